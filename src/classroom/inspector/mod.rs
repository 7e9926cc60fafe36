//! Stops time inside the real game: a timeline, a strip of recent frames, and a panel with the game's state.

mod buttons;
mod keypad;
mod overlays;
mod panel;
mod rule_editor;
mod state_tab;
mod strip;
mod tree;

use crate::gfx::canvas::{self, Layout};
use crate::gfx::frame::{Frame, Options};
use crate::gfx::materials;
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{layers::Layers, menu::Keys, palette::*};
use crate::host::timings::Timings;
use crate::sim::controls::{Action, Controls, Device};
use crate::sim::{canvas::FIELD, rules::Rules, run::Run};
use buttons::Buttons;
use macroquad::material::gl_use_material;
use macroquad::prelude::Rect;
use panel::Panel;

/// A jump with [ or ], in ticks.
const JUMP: i32 = 60;
/// The least room in which the notes can stand beside the game.
const NOTES_WIDTH: f32 = 110.0;

/// What the inspector asks of the run.
pub enum Command {
    Step,
    Seek(u32),
    Rules(Rules),
}

/// How a run stands, as far as the inspector cannot tell from the run itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    /// A person is playing, who needs the arrow keys while time runs.
    Live,
    /// The bot, a replay or the run's own past is playing.
    #[default]
    Watching,
    Seeking(u32),
    /// The game is over, or the replay is at its end.
    Ended,
}

/// It keeps its switches while it is closed.
pub struct Inspector {
    pub open: bool,
    pub paused: bool,
    pub status: Status,
    /// Shows in place of the help, until the player's next command.
    pub news: Option<String>,
    /// Where the game is drawn.
    pub stage: Rect,
    /// The speed is 2 to this power.
    doublings: i32,
    panel: Panel,
    buttons: Buttons,
    /// All that is not the stage. A game may have cleared it to a colour of its own.
    backing: [Rect; 3],
    notes: Rect,
    timeline: Rect,
    strip: Rect,
    help: Rect,
}

impl Inspector {
    pub fn new(layers: Layers) -> Self {
        Self {
            open: false,
            paused: false,
            status: Status::default(),
            news: None,
            stage: Rect::default(),
            doublings: 0,
            panel: Panel::new(layers),
            buttons: Buttons::default(),
            backing: [Rect::default(); 3],
            notes: Rect::default(),
            timeline: Rect::default(),
            strip: Rect::default(),
            help: Rect::default(),
        }
    }

    pub fn speed(&self) -> f64 {
        if self.paused { 0.0 } else { 2_f64.powi(self.doublings) }
    }

    /// For when it opens, or is given another run.
    pub fn look_afresh(&mut self) {
        self.panel.state.forget();
    }

    /// When it next needs a frame, although time stands still.
    pub fn still_until_s(&self, run: &Run) -> f64 {
        if self.panel.is_behind(run) { 0.0 } else { self.buttons.repeat_at_s.unwrap_or(f64::INFINITY) }
    }

    /// Its buttons add their actions to `controls`, and typing a number takes the keys out.
    pub fn update(&mut self, controls: &mut Controls, screen: Rect, run: &Run, fps: f32) -> Option<Command> {
        let panel = self.lay_out(screen);
        if let Some(at) = controls.frame.tap.filter(|&at| self.stage.contains(at) && !self.is_steered())
            && let Some(thing) =
                overlays::thing_at(&Frame::new(run.state(), 0, 1.0, self.stage, &Options::default()), at)
            && !self.panel.is_typing()
        {
            self.panel.reveal(run, thing);
        }
        let keys = if self.is_steered() { Keys::None } else { Keys::ArrowsAndEnter };
        let rules = self.panel.update(controls, panel, run, keys);
        self.panel.layers.freeze(run.state(), fps);
        self.paused |= self.panel.is_typing();
        self.buttons.press(controls);

        let command = rules.map(Command::Rules).or(self.work_time(controls, run));
        if command.is_some() || controls.frame.tap.is_some() || controls.has_presses() {
            self.news = None;
        }
        command
    }

    fn work_time(&mut self, controls: &Controls, run: &Run) -> Option<Command> {
        self.doublings = (self.doublings + controls.steps(Action::Slower, Action::Faster)).clamp(-3, 3);
        if controls.pressed(Action::PlayOrPause) {
            self.paused = !self.paused;
            if self.status == Status::Ended {
                return Some(Command::Seek(0));
            }
        }
        let steps = controls.steps(Action::StepBack, Action::StepOn);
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
        match seek {
            Some(tick) => Some(Command::Seek(tick)),
            None if steps > 0 => Some(Command::Step),
            None => None,
        }
    }

    fn is_steered(&self) -> bool {
        self.status == Status::Live && !self.paused
    }

    /// Shares out the screen, and returns the panel's part: beside the game, or under it on a tall screen.
    fn lay_out(&mut self, mut screen: Rect) -> Rect {
        let short = screen.h < 480.0;
        let is_wide = screen.w > screen.h;
        let mut panel =
            if is_wide { screen.cut_right((0.36 * screen.w).min(320.0)) } else { screen.cut_bottom(0.36 * screen.h) };
        let mut below = screen.cut_bottom(if short || !is_wide { 146.0 } else { 190.0 });
        // What the overlays have to say stands in the margin that the field leaves, or else under the field.
        let margin = screen.w - screen.letterbox(FIELD).w;
        let notes = if margin >= NOTES_WIDTH { screen.cut_left(margin.min(170.0)) } else { screen.cut_bottom(26.0) };
        self.backing = [panel, below, notes];
        self.stage = screen;
        self.notes = notes.inset(6.0, 2.0);
        self.timeline = below.cut_top(if short { 38.0 } else { 44.0 }).inset(6.0, 0.0);
        self.buttons.lay_out(below.cut_top(36.0).inset(4.0, 1.0));
        self.strip = below.inset(6.0, 2.0);
        panel = panel.inset(5.0, 4.0);
        self.help = panel.cut_bottom((0.16 * panel.h).max(if is_wide { 64.0 } else { 40.0 }));
        panel
    }

    /// Draws the game through its own layers, and itself around that.
    pub fn draw(&self, run: &Run, alpha: f32, look: Options, timings: &Timings, device: Device) {
        let Panel { layers, overlays, .. } = &self.panel;
        let (input_note, notes) = overlays::share(self.notes);
        // A stopped picture leaves out the frame rate and interpolation, so that a tick always looks the same.
        let is_stopped = self.paused || matches!(self.status, Status::Seeking(_));
        let fps = (!is_stopped).then(|| timings.fps());
        let options = Options { wireframe: overlays.wireframe, best: 0, fps, notes, ..look };
        let frame = Frame::new(run.state(), 0, if is_stopped { 1.0 } else { alpha }, self.stage, &options);
        layers.draw(&frame);
        // A game with a camera of its own may have drawn outside the stage.
        gl_use_material(&materials::FLAT);
        for area in self.backing {
            area.fill(canvas::backdrop());
        }
        canvas::select();
        for layer in &layers.overlays {
            layer.draw(&frame);
        }
        overlays.draw(&frame);
        canvas::select();
        overlays.draw_input(run, input_note);

        let is_usable = |action| match action {
            Action::TakeOver => self.status != Status::Live && !run.state().game.over(),
            Action::StepOn => self.status != Status::Ended,
            _ => true,
        };
        self.buttons.draw(self.play_label(), is_usable);
        strip::timeline(self.timeline, run, &self.status_text(run, timings));
        strip::frames(self.strip, &timings.recent);
        self.panel.draw();
        let color = if self.news.is_some() || self.panel.is_typing() { AMBER } else { dim() };
        text::paragraph(&self.help_text(run, device), self.help, 15.0, color, CENTRE);
    }

    /// Its texts, each with its place.
    pub fn shown(&self, run: &Run, timings: &Timings, device: Device) -> Vec<(String, Rect)> {
        let texts = vec![(self.status_text(run, timings), self.timeline), (self.help_text(run, device), self.help)];
        [texts, self.buttons.shown(self.play_label()), self.panel.shown()].concat()
    }

    fn play_label(&self) -> &'static str {
        match self.status {
            Status::Ended => "Replay",
            _ if self.paused => "Play",
            _ => "Pause",
        }
    }

    fn status_text(&self, run: &Run, timings: &Timings) -> String {
        let speed = match self.doublings {
            ..0 => format!("×1/{}", 1 << -self.doublings),
            _ => format!("×{}", 1 << self.doublings),
        };
        match self.status {
            Status::Seeking(tick) => format!("Seeking {tick}…"),
            Status::Ended if run.state().game.over() => "Game over".into(),
            Status::Ended => "Replay ended".into(),
            _ if self.paused => format!("Paused, {speed}"),
            _ if timings.is_running_slowly() => "RUNNING SLOWLY".into(),
            Status::Live | Status::Watching => format!("Running, {speed}"),
        }
    }

    fn help_text(&self, run: &Run, device: Device) -> String {
        let ended = "Step back or drag the timeline to see how it ended. Then take over, and play on from there.";
        let hints = match self.status {
            Status::Ended => [ended; 4],
            _ => [
                "P play or pause  ·  PgUp PgDn step\n- + speed  ·  [ ] Home End jump\nT take over  ·  Tab close\nWhen paused: arrows, Enter",
                "Drag the timeline to any moment. While paused, click a thing to find its fields.",
                "While paused, tap a thing to find its fields, or drag on the game to steer the next steps.",
                "X play or pause  ·  LB RB step\nLT take over  ·  Y close",
            ],
        };
        self.news.clone().or(self.panel.help(run, device)).unwrap_or(device.pick(hints).into())
    }
}
