//! What a game shows of its controls: a line about them, and a pause button for fingers.

use crate::gfx::layout::{Layout, around};
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{palette::*, sprite::DISC};
use crate::host::controls::{Controls, Device};
use macroquad::prelude::{Rect, Vec2, vec2};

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

/// `playing` is false while the bot or a replay plays.
pub fn draw(mut screen: Rect, device: Device, tick: u32, playing: bool) {
    let fresh = tick < FRESH_TICKS;
    let touch = device == Device::Touch;
    if touch {
        let centre = pause_button(screen).center();
        DISC.draw(0, centre, Vec2::splat(40.0), INDIGO.with_alpha(0.7));
        for x in [-5.0, 5.0] {
            around(centre + vec2(x, 0.0), vec2(5.0, 16.0)).fill(SNOW);
        }
    }
    let hint = match (playing, device) {
        (true, Device::Keys) => "Arrows or WASD steer  ·  Space fire  ·  Esc pause  ·  Tab inspector",
        (true, Device::Mouse) => "Mouse steer  ·  Click fire  ·  Right-click pause",
        (true, Device::Touch) if fresh => "Drag one thumb anywhere to steer.\nTap or hold the other to fire.",
        (true, Device::Touch) => "",
        (true, Device::Gamepad) => "Stick steer  ·  A fire  ·  Start pause",
        (false, Device::Keys | Device::Mouse) => "Watching  ·  T take over  ·  Tab inspector  ·  Esc pause",
        (false, Device::Touch) => "Watching  ·  Pause for the inspector",
        (false, Device::Gamepad) => "Watching  ·  LT take over  ·  Y inspector  ·  Start pause",
    };
    let area = screen.cut_bottom(if touch { 48.0 } else { 30.0 }).inset(10.0, 0.0);
    let (size, opacity) = if fresh { (17.0, 1.0) } else { (14.0, 0.6) };
    text::paragraph(hint, area.offset(Vec2::splat(1.5)), size, NIGHT.with_alpha(opacity), CENTRE);
    text::paragraph(hint, area, size, SNOW.with_alpha(opacity), CENTRE);
}
