//! What a game shows of its controls: its goal, a line about them, buttons for fingers, and the pointer.

use crate::gfx::layout::{Layout, around};
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{materials::draw_shapes, palette::*, sprite::DISC};
use crate::host::controls::{Controls, Device};
use crate::host::zones::{self, Zone};
use crate::session::{Driver, Mode, Session};
use crate::sim::{FIELD, state::Kind, uses::Uses};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

/// The hint is bright for this long, and then fades back.
const FRESH_TICKS: u32 = 6 * 60;

/// Under the HUD's right end, well away from both thumbs.
fn pause_button(screen: Rect) -> Rect {
    Rect::new(screen.w - 62.0, screen.y + 70.0, 56.0, 56.0)
}

pub fn pause_touched(controls: &Controls, screen: Rect) -> bool {
    let button = pause_button(screen);
    controls.device == Device::Touch && controls.frame.downs.iter().any(|&at| button.contains(at))
}

pub fn draw(session: &Session, mut screen: Rect, device: Device) {
    let Kind { uses, goal, is_3d, .. } = session.run.start().kind;
    let fresh = session.run.state().tick < FRESH_TICKS;
    let touch = device == Device::Touch;
    let is_upright = screen.h > screen.w;
    if touch {
        let centre = pause_button(screen).center();
        DISC.draw(0, centre, Vec2::splat(40.0), INDIGO.with_alpha(0.7));
        for x in [-5.0, 5.0] {
            around(centre + vec2(x, 0.0), vec2(5.0, 16.0)).fill(SNOW);
        }
    }
    let hint = match (session.is_live(), device) {
        (true, Device::Touch) if !fresh => String::new(),
        (true, _) => how_to_play(uses, device),
        (false, Device::Keys | Device::Mouse) => "Watching  ·  T take over  ·  Tab inspector  ·  Esc pause".into(),
        (false, Device::Touch) => "Watching  ·  Pause for the inspector".into(),
        (false, Device::Gamepad) => "Watching  ·  LT take over  ·  Y inspector  ·  Start pause".into(),
    };
    if session.mode == Mode::Waiting {
        let area = around(screen.center() - vec2(0.0, 0.12 * screen.h), vec2(screen.w, 150.0));
        return draw_ready(area, goal, &hint);
    }
    let (size, opacity) = if fresh { (17.0, 1.0) } else { (14.0, 0.6) };
    let mut line = |height| screen.cut_bottom(height).inset(10.0, 0.0);
    // A 3D game's player is near the bottom of the picture, so it has only one line there, and its goal is soon gone.
    if is_3d {
        say(&hint.replace('\n', " "), line(26.0), size, SNOW.with_alpha(opacity));
        if session.run.state().tick < FRESH_TICKS / 3 && !goal.is_empty() {
            let band = Rect { y: screen.y + 70.0, h: 34.0, ..screen };
            draw_shapes(|| band.fill(NIGHT.with_alpha(0.55)));
            say(goal, band.inset(10.0, 0.0), 20.0, AMBER);
        }
        return;
    }
    say(&hint, line(if touch || hint.contains('\n') { 48.0 } else { 30.0 }), size, SNOW.with_alpha(opacity));
    if fresh && !goal.is_empty() {
        say(goal, line(36.0), 20.0, AMBER);
    }
    if fresh && touch && is_upright {
        say("Turn the screen sideways for a larger picture.", line(30.0), 17.0, CYAN);
    }
}

fn draw_ready(mut area: Rect, goal: &str, how_to_play: &str) {
    area.fill(NIGHT.with_alpha(0.8));
    area = area.inset(12.0, 8.0);
    say(goal, area.cut_top(54.0), 26.0, AMBER);
    say(how_to_play, area.cut_top(46.0), 17.0, SNOW);
    say("Use a control to start.", area, 20.0, CYAN);
}

fn say(words: &str, area: Rect, size: f32, color: Color) {
    text::paragraph(words, area.offset(Vec2::splat(1.5)), size, NIGHT.with_alpha(color.a), CENTRE);
    text::paragraph(words, area, size, color, CENTRE);
}

fn how_to_play(uses: Uses, device: Device) -> String {
    // Given what works the stick, the pointer, fire and the second button.
    let list = |names: [&str; 4], then: &str| {
        let verbs = [uses.stick, uses.pointer, uses.fire, uses.second];
        let parts = names.into_iter().zip(verbs).filter_map(|(name, verb)| Some(format!("{name} {}", verb?)));
        Vec::from_iter(parts.chain([then.into()]).filter(|part| !part.is_empty())).join("  ·  ")
    };
    let points = uses.pointer.is_some();
    let mouse_pause = if uses.second.is_some() { "Esc pause" } else { "Right-click pause" };
    match device {
        Device::Touch => by_touch(uses),
        Device::Gamepad => list([if points { "Direction pad" } else { "Stick" }, "Stick", "A", "B"], "Start pause"),
        _ if uses.players == 2 && !uses.only_points() => {
            let left = list(["WASD", "Mouse", "Space", "X"], "");
            format!("Player 1: {left}\nPlayer 2: {}", list(["Arrows", "Mouse", "Enter", "L"], "Esc pause"))
        }
        _ if points => list(["WASD", "Mouse", "Click", "Right-click"], "Esc pause  ·  Tab inspector"),
        Device::Keys => list(["Arrows or WASD", "", "Space", "X"], "Esc pause  ·  Tab inspector"),
        Device::Mouse => list(["Mouse", "", "Click", "Right-click"], mouse_pause),
    }
}

/// The buttons have their own labels.
fn by_touch(uses: Uses) -> String {
    let place = if uses.players == 2 { "on your half" } else { "anywhere" };
    match (uses.pointer, uses.stick, uses.fire) {
        (Some(point), _, fire) => format!("Touch to {}.", fire.unwrap_or(point)),
        (None, Some(steer), Some(fire)) => {
            format!("Drag one thumb {place} to {steer}.\nTap or hold the other to {fire}.")
        }
        (None, Some(steer), None) => format!("Drag a thumb {place} to {steer}."),
        (None, None, Some(fire)) => format!("Tap {place} to {fire}."),
        (None, None, None) => String::new(),
    }
}

/// The buttons for fingers, and the pointer where no mouse or finger shows it. The game's `field` is on the `stage`.
pub fn draw_controls(session: &Session, stage: Rect, field: Rect, device: Device) {
    let uses = session.run.start().kind.uses;
    let is_shown = session.is_live() && matches!(device, Device::Mouse | Device::Touch);
    if let Some(input) = session.run.last_input().filter(|_| uses.pointer.is_some() && !is_shown) {
        let at = field.center() + (input.pointer() - FIELD / 2.0) * field.h / FIELD.y;
        DISC.draw(0, at, Vec2::splat(16.0), NIGHT.with_alpha(0.8));
        DISC.draw(0, at, Vec2::splat(10.0), if input.fire || input.second { AMBER } else { SNOW });
    }
    let Driver::Person(pilot) = &session.driver else { return };
    for (zone, area) in zones::buttons(uses, stage).into_iter().filter(|_| device == Device::Touch && session.is_live())
    {
        let (fill, ink) = if pilot.finger_is_second { (AMBER, NIGHT) } else { (INDIGO.with_alpha(0.7), SNOW) };
        DISC.draw(0, area.center(), 0.8 * area.size(), SNOW.with_alpha(0.3));
        DISC.draw(0, area.center(), 0.75 * area.size(), fill);
        let verb = if zone == Zone::Stick { uses.stick } else { uses.second };
        text::line(&verb.unwrap_or_default().to_uppercase(), area.inset(0.2 * area.w, 0.0), 18.0, ink, CENTRE);
    }
}
