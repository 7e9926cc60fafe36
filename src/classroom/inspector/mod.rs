//! Stops time inside the real game: a timeline, a strip of recent frames, and a panel of switches.

mod overlays;
mod rule_editor;
mod strip;

use crate::gfx::canvas::{self, Layout};
use crate::gfx::menu::{Control, Keys, Menu, Row, row};
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{frame::Frame, layers::Layers, palette::*};
use crate::host::timings::Timings;
use crate::sim::controls::{Action, Controls, Device};
use crate::sim::{rules::Rules, run::Run};
use macroquad::prelude::{Rect, Vec2};
use overlays::Overlays;
use rule_editor::RuleEditor;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overlays,
    Updating,
    Drawing,
    Order,
    Rules,
}

const TABS: [Tab; 5] = [Tab::Overlays, Tab::Updating, Tab::Drawing, Tab::Order, Tab::Rules];
const TAB_NAMES: [&str; 5] = ["Overlays", "Layers: updating", "Layers: drawing", "Layers: order", "Rules"];
/// Each with its label and its share of the width.
const BUTTONS: [(Action, &str, f32); 7] = [
    (Action::StepBack, "◀ Tick", 1.0),
    (Action::PlayOrPause, "Pause", 1.4),
    (Action::StepOn, "Tick ▶", 1.0),
    (Action::Slower, "×1/2", 0.8),
    (Action::Faster, "×2", 0.8),
    (Action::TakeOver, "Take over", 1.8),
    (Action::Inspect, "Close", 1.2),
];
/// A jump with [ or ], in ticks.
const JUMP: i32 = 60;

/// What the inspector asks of the run.
pub enum Command {
    Step,
    Seek(u32),
    Rules(Rules),
}

#[derive(Default)]
pub struct Inspector {
    pub paused: bool,
    /// Whether a person is playing, who needs the arrow keys while time runs.
    pub live: bool,
    /// Where the game is drawn.
    pub stage: Rect,
    /// The speed is 2 to this power.
    doublings: i32,
    pub overlays: Overlays,
    tab: usize,
    menu: Menu,
    editor: RuleEditor,
    buttons: [Rect; BUTTONS.len()],
    /// All that is not the stage. A game may have cleared it to a colour of its own.
    backing: [Rect; 2],
    timeline: Rect,
    strip: Rect,
    help: Rect,
}

impl Inspector {
    pub fn new(paused: bool) -> Self {
        let overlays = Overlays { hit_boxes: true, input: true, ..Overlays::default() };
        Self { paused, overlays, ..Self::default() }
    }

    pub fn speed(&self) -> f64 {
        if self.paused { 0.0 } else { 2_f64.powi(self.doublings) }
    }

    /// The action of the button at this place, if one is there.
    pub fn button_at(&self, at: Vec2) -> Option<Action> {
        self.buttons.iter().position(|button| button.contains(at)).map(|index| BUTTONS[index].0)
    }

    pub fn update(&mut self, controls: &Controls, screen: Rect, run: &Run, layers: &mut Layers) -> Option<Command> {
        let panel = self.lay_out(screen);
        let rules = self.update_panel(controls, panel, run, layers);

        // The key that steps also types a number's point.
        let is_a_point = self.editor.is_typing() && controls.frame.text.contains('.');
        let steps = if is_a_point { 0 } else { controls.steps(Action::StepBack, Action::StepOn) };
        self.doublings = (self.doublings + controls.steps(Action::Slower, Action::Faster)).clamp(-3, 3);
        self.paused ^= controls.pressed(Action::PlayOrPause);

        let jumps = controls.steps(Action::JumpBack, Action::JumpOn);
        let scrub =
            controls.pointers.iter().find(|pointer| self.timeline.contains(pointer.start)).map(|pointer| pointer.at);
        let seek = match scrub.or(controls.frame.tap.filter(|&at| self.timeline.contains(at))) {
            Some(at) => Some(strip::tick_at(self.timeline, at.x, run.length())),
            None if controls.pressed(Action::JumpToStart) => Some(0),
            None if controls.pressed(Action::JumpToEnd) => Some(run.length()),
            None => (jumps != 0 || steps < 0).then(|| run.state().tick.saturating_add_signed(jumps * JUMP + steps)),
        };
        self.paused |= seek.is_some() || steps != 0;
        rules.map(Command::Rules).or(seek.map(Command::Seek)).or((steps > 0).then_some(Command::Step))
    }

    /// Shares out the screen, and returns the panel's part: beside the game, or under it on a tall screen.
    fn lay_out(&mut self, mut screen: Rect) -> Rect {
        let short = screen.h < 480.0;
        let mut panel = if screen.w > screen.h {
            screen.cut_right((0.34 * screen.w).min(300.0))
        } else {
            screen.cut_bottom(0.33 * screen.h)
        };
        self.backing = [panel, screen];
        panel = panel.inset(5.0, 4.0);
        self.help = panel.cut_bottom((0.2 * panel.h).max(56.0));
        self.strip = screen.cut_bottom(if short { 76.0 } else { 122.0 }).inset(6.0, 2.0);
        let mut bar = screen.cut_bottom(36.0).inset(4.0, 1.0);
        self.timeline = screen.cut_bottom(if short { 38.0 } else { 46.0 }).inset(6.0, 0.0);
        self.stage = self.backing[1].cut_top(screen.h);
        let unit = bar.w / 8.0;
        self.buttons = BUTTONS.map(|(_, _, width)| bar.cut_left(width * unit));
        panel
    }

    /// Returns the rules if the player has changed one.
    fn update_panel(&mut self, controls: &Controls, panel: Rect, run: &Run, layers: &mut Layers) -> Option<Rules> {
        let tab = TABS[self.tab];
        let mut moves = vec![0; layers.picture.len()];
        let mut rows = vec![row("", Control::choice(&mut self.tab, &TAB_NAMES))];
        let switch = |label, on| -> Row { row(label, Control::Switch(on)) };
        let on = &mut self.overlays;
        let picture = layers.picture.iter_mut();
        match tab {
            Tab::Overlays => {
                rows.push(switch("Hit boxes and spheres", &mut on.hit_boxes));
                rows.push(switch("Velocities", &mut on.velocities));
                rows.push(switch("Previous and current", &mut on.ghosts));
                rows.push(switch("This tick's Input", &mut on.input));
                rows.extend(layers.overlays.iter_mut().map(|layer| switch(layer.name, &mut layer.visible)));
                if run.start().kind.is_3d {
                    rows.extend([switch("Wireframe", &mut on.wireframe), switch("Chunks", &mut on.chunks)]);
                }
            }
            Tab::Updating => rows.extend(picture.map(|layer| switch(layer.name, &mut layer.enabled))),
            Tab::Drawing => rows.extend(picture.map(|layer| switch(layer.name, &mut layer.visible))),
            Tab::Order => {
                for (place, (layer, by)) in (1..).zip(picture.zip(&mut moves)) {
                    rows.push(row(format!("{:9}", layer.name), Control::Stepper(place.to_string(), by)));
                }
            }
            Tab::Rules => rows.extend(self.editor.rows(run.start(), self.menu.selected.checked_sub(1))),
        }
        let keys = if self.live && !self.paused { Keys::None } else { Keys::ArrowsAndEnter };
        self.menu.update(rows, panel, 30.0, controls, keys);

        if let Some(from) = moves.iter().position(|&by| by != 0) {
            let to = from.saturating_add_signed(moves[from].signum() as isize).min(moves.len() - 1);
            layers.picture.swap(from, to);
            self.menu.selected = to + 1;
        }
        self.editor.update(controls, run.start(), self.menu.selected.checked_sub(1).filter(|_| tab == Tab::Rules))
    }

    pub fn draw_overlays(&self, frame: &Frame, run: &Run, layers: &Layers) {
        let last_input = run.state().tick.checked_sub(1).and_then(|tick| run.inputs().get(tick as usize));
        layers.overlays.iter().for_each(|layer| layer.draw(frame));
        self.overlays.draw(frame, last_input.copied().unwrap_or_default());
        canvas::select();
    }

    pub fn draw(&self, run: &Run, seeking: Option<u32>, timings: &Timings, device: Device) {
        self.backing.iter().for_each(|area| area.fill(canvas::backdrop()));
        self.buttons.iter().for_each(|area| area.inset(2.0, 1.0).fill(PLUM));
        for ((action, label, _), area) in BUTTONS.into_iter().zip(self.buttons) {
            let label = if action == Action::PlayOrPause && self.paused { "Play" } else { label };
            let usable = action != Action::TakeOver || !(self.live || run.state().game.over());
            text::line(label, area.inset(5.0, 0.0), 17.0, SNOW.with_alpha(if usable { 1.0 } else { 0.35 }), CENTRE);
        }
        let speed = if self.doublings < 0 {
            format!("×1/{}", 1 << -self.doublings)
        } else {
            format!("×{}", 1 << self.doublings)
        };
        let state = match seeking {
            Some(tick) => format!("Seeking {tick}…"),
            None if self.paused => format!("Paused, {speed}"),
            None => format!("Running, {speed}"),
        };
        strip::timeline(self.timeline, run, &state);
        strip::frames(self.strip, &timings.recent);
        self.menu.draw(true);
        let keys = "P play or pause  ·  PgUp PgDn step\n- + speed  ·  [ ] Home End jump\nT take over  ·  Tab close\nWhen paused: arrows, Enter";
        let pointer = "Drag along the timeline to go to any moment. Then take over, and play on from there.";
        let hint = device.pick([keys, pointer, pointer, "X play or pause  ·  LB RB step\nLT take over  ·  Y close"]);
        text::paragraph(self.editor.help().unwrap_or(hint), self.help, 15.0, dim(), CENTRE);
    }
}
