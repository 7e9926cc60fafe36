//! Stops time inside the real game: a timeline, a strip of recent frames, and a panel with the game's state.

mod buttons;
mod keypad;
mod overlays;
mod panel;
mod paths;
mod picked;
mod rule_editor;
mod state_tab;
mod strip;
mod tree;

use crate::gfx::frame::{DrawOptions, Frame};
use crate::gfx::palette::*;
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{canvas, headless::paint, layers::Layers, layout::Layout, materials::draw_opaque, menu::Keys};
use crate::host::controls::{Action, Controls, Device};
use crate::host::timings::Timings;
use crate::session::{Mode, Session};
use crate::sim::{FIELD, rules::Rules, run::Run};
use buttons::Buttons;
use macroquad::prelude::Rect;
use panel::Panel;

/// A jump with [ or ], in ticks.
const JUMP: i32 = 60;
/// The least room in which the notes can stand beside the game.
const NOTES_WIDTH: f32 = 110.0;

/// It keeps its switches while it is closed.
#[derive(Default)]
pub struct Inspector {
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
        Self { panel: Panel::new(layers), ..Self::default() }
    }

    /// How fast time goes while it runs.
    pub fn speed(&self) -> f64 {
        2_f64.powi(self.doublings)
    }

    /// For when it opens, or is given another run.
    pub fn look_afresh(&mut self) {
        self.panel.state.forget();
        self.panel.paths = Default::default();
    }

    pub fn show_paths(&mut self) {
        self.panel.overlays.paths = true;
    }

    /// When it next needs a frame, although time stands still.
    pub fn still_until_s(&self, run: &Run) -> f64 {
        if self.panel.is_behind(run) { 0.0 } else { self.buttons.repeat_at_s.unwrap_or(f64::INFINITY) }
    }

    /// Once a frame, after its ticks.
    pub fn follow(&mut self, run: &Run) {
        self.panel.follow(run);
    }

    /// Returns the rules if the player has changed one. Its buttons add their actions to `controls`, and typing a
    /// number takes the keys out.
    pub fn update(&mut self, controls: &mut Controls, screen: Rect, session: &mut Session, fps: f32) -> Option<Rules> {
        let panel = self.lay_out(screen);
        let run = &session.run;
        // A person who is playing needs the arrow keys and the mouse.
        let is_steered = session.is_live() && session.mode.runs();
        if let Some(at) = controls.frame.tap.filter(|&at| self.stage.contains(at) && !is_steered)
            && let Some(thing) =
                overlays::thing_at(&Frame::new(run.state(), 0, 1.0, self.stage, &DrawOptions::default()), at)
            && !self.panel.is_typing()
        {
            self.panel.reveal(run, thing);
        }
        let rules = self.panel.update(controls, panel, run, if is_steered { Keys::None } else { Keys::ArrowsAndEnter });
        self.panel.layers.freeze(run.state(), fps);
        if self.panel.is_typing() {
            session.mode.set_running(false);
        }
        self.buttons.press(controls);
        self.work_time(controls, session);
        if !controls.frame.downs.is_empty() || controls.has_presses() || self.panel.is_typing() {
            self.news = None;
        }
        rules
    }

    fn work_time(&mut self, controls: &Controls, Session { run, mode, .. }: &mut Session) {
        self.doublings = (self.doublings + controls.steps(Action::Slower, Action::Faster)).clamp(-3, 3);
        match *mode {
            Mode::Checking { .. } => return,
            Mode::Ended { .. } if controls.pressed(Action::PlayOrPause) => {
                *mode = Mode::Seeking { tick: 0, then_runs: true }
            }
            _ if controls.pressed(Action::PlayOrPause) => mode.set_running(!mode.runs()),
            _ => {}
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
        match seek {
            Some(tick) if tick < run.state().tick || run.has_future() => {
                *mode = Mode::Seeking { tick: tick.min(run.length()), then_runs: false }
            }
            Some(_) => mode.set_running(false),
            None if steps > 0 && matches!(mode, Mode::Running | Mode::Paused) => *mode = Mode::Stepping,
            None => {}
        }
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

    /// Draws the game through its own layers, and itself around that. Returns where the field is.
    pub fn draw(&self, session: &Session, alpha: f32, look: DrawOptions, timings: &Timings, device: Device) -> Rect {
        let Session { run, mode, .. } = session;
        let has_ended = matches!(mode, Mode::Ended { .. });
        let Panel { layers, overlays, .. } = &self.panel;
        let (input_note, notes) = overlays::share(self.notes);
        // A stopped picture leaves out the frame rate and interpolation, so that a tick always looks the same.
        let is_stopped = *mode != Mode::Running;
        let fps = (!is_stopped).then(|| timings.fps());
        let options = DrawOptions { wireframe: overlays.wireframe, best: 0, best_time: None, fps, notes, ..look };
        let frame = Frame::new(run.state(), 0, if is_stopped { 1.0 } else { alpha }, self.stage, &options);
        layers.draw(&frame);
        // A game that calls macroquad's own `set_camera` may have drawn outside the stage.
        draw_opaque(|| self.backing.iter().for_each(|area| area.fill(canvas::backdrop())));
        canvas::select();
        for layer in &layers.overlays {
            layer.draw(&frame);
        }
        paint(|| overlays.draw(&frame));
        self.panel.paths.draw(&frame);
        self.panel.state.draw_mark(&frame);
        canvas::select();
        overlays.draw_input(run, input_note);

        let is_usable = |action| match action {
            Action::TakeOver => !session.is_live() && !session.is_over(),
            Action::StepOn => !has_ended,
            _ => true,
        };
        let play_label = match mode {
            Mode::Ended { .. } => "Replay",
            _ if mode.runs() => "Pause",
            _ => "Play",
        };
        self.buttons.draw(play_label, is_usable);
        strip::timeline(self.timeline, run, &self.status_text(session, timings));
        strip::frames(self.strip, &timings.recent);
        self.panel.draw();
        let color = if self.news.is_some() || self.panel.is_typing() { AMBER } else { dim() };
        let help = self.news.clone().or(self.panel.help(run, device));
        text::paragraph(help.as_deref().unwrap_or(hint(has_ended, device)), self.help, 15.0, color, CENTRE);
        frame.field
    }

    fn status_text(&self, session: &Session, timings: &Timings) -> String {
        let speed = match self.doublings {
            ..0 => format!("×1/{}", 1 << -self.doublings),
            _ => format!("×{}", 1 << self.doublings),
        };
        match session.mode {
            Mode::Checking { tick, .. } | Mode::Seeking { tick, .. } => format!("Seeking {tick}…"),
            Mode::Ended { .. } if session.is_over() => "Game over".into(),
            Mode::Ended { .. } => "Replay ended".into(),
            Mode::Waiting | Mode::Paused | Mode::Stepping => format!("Paused, {speed}"),
            Mode::Running if timings.is_running_slowly() => "RUNNING SLOWLY".into(),
            Mode::Running => format!("Running, {speed}"),
        }
    }
}

fn hint(has_ended: bool, device: Device) -> &'static str {
    match device {
        _ if has_ended => "Step back or drag the timeline to see how it ended. Then take over, and play on from there.",
        Device::Keys => {
            "P play or pause  ·  PgUp PgDn step\n- + speed  ·  [ ] Home End jump\nT take over  ·  Tab close\nWhen paused: arrows, Enter"
        }
        Device::Mouse => "Drag the timeline to any moment. While paused, click a thing to find its fields.",
        Device::Touch => "While paused, tap a thing to find its fields, or drag on the game to steer the next steps.",
        Device::Gamepad => "X play or pause  ·  LB RB step\nLT take over  ·  Y close",
    }
}
