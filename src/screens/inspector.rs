//! Stops time inside the real game: a timeline, a strip of recent frames, and a panel of switches.

use super::context::Context;
use super::menu::{Control, Keys, Menu, Row, row};
use super::rule_editor::RuleEditor;
use crate::effects::layers::{Layers, Part};
use crate::host::timings::Timings;
use crate::sim::controls::{Action, Controls};
use crate::sim::rules::Rules;
use crate::sim::run::Run;
use crate::view::canvas::Layout;
use crate::view::overlays::Overlays;
use crate::view::palette::*;
use crate::view::text::CENTRE;
use crate::view::{View, strip};
use macroquad::prelude::Rect;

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
/// A jump with [ or ], in ticks.
const JUMP: i32 = 60;

/// What the inspector asks of the run.
pub enum Command {
    Step,
    Seek(u32),
    TakeOver,
    Rules(Rules),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Back,
    Pause,
    Forward,
    Slower,
    Faster,
    TakeOver,
    Close,
}

#[derive(Default)]
pub struct Inspector {
    pub paused: bool,
    /// Where the game is drawn.
    pub stage: Rect,
    /// The speed is 2 to this power.
    doublings: i32,
    overlays: Overlays,
    show_input: bool,
    tab: usize,
    menu: Menu,
    editor: RuleEditor,
    buttons: Vec<(Button, Rect)>,
    timeline: Rect,
    strip: Rect,
    help: Rect,
    live: bool,
}

impl Inspector {
    pub fn new(paused: bool) -> Self {
        let overlays = Overlays { hit_boxes: true, pool: true, ..Overlays::default() };
        Self { paused, overlays, show_input: true, ..Self::default() }
    }

    pub fn speed(&self) -> f64 {
        if self.paused { 0.0 } else { 2_f64.powi(self.doublings) }
    }

    pub fn overlays(&self, run: &Run) -> Overlays {
        let last_input = run.game().tick.checked_sub(1).and_then(|tick| run.inputs().get(tick as usize));
        Overlays { input: self.show_input.then(|| last_input.copied().unwrap_or_default()), ..self.overlays }
    }

    /// `live` says whether a person is playing, who needs the arrow keys while time runs.
    pub fn update(
        &mut self,
        controls: &Controls,
        screen: Rect,
        run: &Run,
        layers: &mut Layers,
        live: bool,
    ) -> Option<Command> {
        self.live = live;
        let panel = self.lay_out(screen);
        let rules = self.update_panel(controls, panel, run, layers);

        let tapped = |button| {
            self.buttons
                .iter()
                .any(|&(other, area)| other == button && controls.frame.tap.is_some_and(|at| area.contains(at)))
        };
        let by_buttons = |less, more| i32::from(tapped(more)) - i32::from(tapped(less));
        // The key that steps also types a number's point.
        let is_a_point = self.editor.is_typing() && controls.frame.text.contains('.');
        let by_keys = if is_a_point { 0 } else { controls.steps(Action::StepBack, Action::StepOn) };
        let steps = by_buttons(Button::Back, Button::Forward) + by_keys;
        let faster = by_buttons(Button::Slower, Button::Faster) + controls.steps(Action::Slower, Action::Faster);
        let (toggle, take_over, close) = (
            tapped(Button::Pause) || controls.pressed(Action::PlayOrPause),
            tapped(Button::TakeOver),
            tapped(Button::Close),
        );
        self.doublings = (self.doublings + faster).clamp(-3, 3);
        self.paused ^= toggle;

        let (now, jumps) = (run.game().tick, controls.steps(Action::JumpBack, Action::JumpOn));
        let scrub =
            controls.pointers.iter().find(|pointer| self.timeline.contains(pointer.start)).map(|pointer| pointer.at);
        let seek = match scrub.or(controls.frame.tap.filter(|&at| self.timeline.contains(at))) {
            Some(at) => Some(strip::tick_at(self.timeline, at.x, run.length())),
            None if controls.pressed(Action::JumpToStart) => Some(0),
            None if controls.pressed(Action::JumpToEnd) => Some(run.length()),
            None => (jumps != 0 || steps < 0).then(|| now.saturating_add_signed(jumps * JUMP + steps)),
        };
        self.paused |= seek.is_some() || steps != 0;
        let pressed = if steps > 0 {
            Some(Command::Step)
        } else if take_over {
            Some(Command::TakeOver)
        } else {
            close.then_some(Command::Close)
        };
        rules.map(Command::Rules).or(seek.map(Command::Seek)).or(pressed)
    }

    /// Shares out the screen, and returns the panel's part: beside the game, or under it on a tall screen.
    fn lay_out(&mut self, mut screen: Rect) -> Rect {
        let short = screen.h < 480.0;
        let mut panel = if screen.w > screen.h {
            screen.cut_right((0.34 * screen.w).min(300.0))
        } else {
            screen.cut_bottom(0.33 * screen.h)
        }
        .inset(5.0, 4.0);
        self.help = panel.cut_bottom((0.2 * panel.h).max(56.0));
        self.strip = screen.cut_bottom(if short { 76.0 } else { 122.0 }).inset(6.0, 2.0);
        let mut bar = screen.cut_bottom(36.0).inset(4.0, 1.0);
        self.timeline = screen.cut_bottom(if short { 38.0 } else { 46.0 }).inset(6.0, 0.0);
        self.stage = screen;
        use Button::*;
        let (widths, unit) = (
            [(Back, 1.0), (Pause, 1.4), (Forward, 1.0), (Slower, 0.8), (Faster, 0.8), (TakeOver, 1.8), (Close, 1.2)],
            bar.w / 8.0,
        );
        self.buttons = widths.map(|(button, width)| (button, bar.cut_left(width * unit))).into();
        panel
    }

    /// Returns the rules if the player has changed one.
    fn update_panel(&mut self, controls: &Controls, panel: Rect, run: &Run, layers: &mut Layers) -> Option<Rules> {
        let (tab, mut moves, order) = (TABS[self.tab], [0; Part::ALL.len()], layers.by_draw_order());
        let mut rows = vec![row("", Control::Choice(&mut self.tab, &TAB_NAMES))];
        let switch = |label, on| -> Row { row(label, Control::Switch(on)) };
        let on = &mut self.overlays;
        match tab {
            Tab::Overlays => rows.extend([
                switch("Hit boxes and spheres", &mut on.hit_boxes),
                switch("Velocities", &mut on.velocities),
                switch("Previous and current", &mut on.ghosts),
                switch("Pool slots", &mut on.pool),
                switch("This tick's Input", &mut self.show_input),
                switch("Aim ray", &mut on.aim_ray),
                switch("Ground grid", &mut layers[Part::Grid].visible),
                switch("Wireframe (3D)", &mut on.wireframe),
                switch("Chunks (3D)", &mut on.chunks),
            ]),
            Tab::Updating => {
                rows.extend(layers.0.iter_mut().map(|layer| switch(layer.part.name(), &mut layer.enabled)))
            }
            Tab::Drawing => rows.extend(layers.0.iter_mut().map(|layer| switch(layer.part.name(), &mut layer.visible))),
            Tab::Order => rows.extend(order.iter().zip(&mut moves).map(|(layer, by)| {
                row(format!("{:9}", layer.part.name()), Control::Stepper((layer.draw_order + 1).to_string(), by))
            })),
            Tab::Rules => rows.extend(self.editor.rows(run.setup(), self.menu.selected.checked_sub(1))),
        }
        let keys = if self.live && !self.paused { Keys::None } else { Keys::ArrowsAndEnter };
        self.menu.update(rows, panel, 30.0, controls, keys);

        for (layer, by) in order.iter().zip(moves).filter(|(_, by)| *by != 0) {
            if layers.reorder(layer.part, by.signum() as isize) {
                self.menu.selected = layers[layer.part].draw_order + 1;
            }
        }
        self.editor.update(controls, run.setup(), self.menu.selected.checked_sub(1).filter(|_| tab == Tab::Rules))
    }

    pub fn draw(&self, view: &View, run: &Run, seeking: Option<u32>, timings: &Timings, context: &Context) {
        self.buttons.iter().for_each(|(_, area)| area.inset(2.0, 1.0).fill(PLUM));
        for &(button, area) in &self.buttons {
            let label = match button {
                Button::Back => "◀ Tick",
                Button::Pause if self.paused => "Play",
                Button::Pause => "Pause",
                Button::Forward => "Tick ▶",
                Button::Slower => "×1/2",
                Button::Faster => "×2",
                Button::TakeOver => "Take over",
                Button::Close => "Close",
            };
            let usable = button != Button::TakeOver || !(self.live || run.game().over());
            view.text.line(label, area.inset(5.0, 0.0), 17.0, SNOW.with_alpha(if usable { 1.0 } else { 0.35 }), CENTRE);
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
        strip::timeline(view, self.timeline, run, &state);
        strip::frames(view, self.strip, &timings.recent);
        self.menu.draw(view, true);
        let keys = "P play or pause  ·  PgUp PgDn step\n- + speed  ·  [ ] Home End jump\nT take over  ·  Tab close\nWhen paused: arrows, Enter";
        let pointer = "Drag along the timeline to go to any moment. Then take over, and play on from there.";
        let hint = context.hint([keys, pointer, pointer, "X play or pause  ·  LB RB step\nLT take over  ·  Y close"]);
        view.text.paragraph(self.editor.help().unwrap_or(hint), self.help, 15.0, dim(), CENTRE);
    }
}
