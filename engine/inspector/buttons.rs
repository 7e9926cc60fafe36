//! The inspector's row of buttons. Each does what a key does.

use crate::gfx::text::{self, CENTRE};
use crate::gfx::{layout::Layout, palette::*};
use crate::host::controls::{Action, Controls, Device};
use macroquad::math::Rect;

/// Each with its label and its share of the width, in eighths.
const BUTTONS: [(Action, &str, f32); 7] = [
    (Action::StepBack, "◀ Tick", 1.0),
    (Action::PlayOrPause, "", 1.4),
    (Action::StepOn, "Tick ▶", 1.0),
    (Action::Slower, "×1/2", 0.8),
    (Action::Faster, "×2", 0.8),
    (Action::TakeOver, "Take over", 1.8),
    (Action::Inspect, "Close", 1.2),
];
/// A step button that is held waits this long, and then repeats this often.
const REPEAT_AFTER_S: f64 = 0.4;
const REPEAT_S: f64 = 0.05;

#[derive(Default)]
pub struct Buttons {
    areas: [Rect; BUTTONS.len()],
    /// While a step is held: when it next repeats.
    pub repeat_at_s: Option<f64>,
}

impl Buttons {
    pub fn lay_out(&mut self, mut bar: Rect) {
        let unit = bar.w / 8.0;
        self.areas = BUTTONS.map(|(_, _, width)| bar.cut_left(width * unit));
    }

    /// Adds the actions of the buttons that are pressed to the frame's.
    pub fn press(&mut self, controls: &mut Controls) {
        let mut held = None;
        for ((action, ..), area) in BUTTONS.into_iter().zip(self.areas) {
            let is_a_step = matches!(action, Action::StepBack | Action::StepOn);
            let presses = if is_a_step { &controls.frame.downs[..] } else { controls.frame.tap.as_slice() };
            if presses.iter().any(|&at| area.contains(at)) {
                controls.act(action);
            }
            // A keyboard repeats by itself.
            let by_pad = controls.device == Device::Gamepad && controls.held(action);
            if is_a_step && (by_pad || controls.pointers.iter().any(|it| area.contains(it.start))) {
                held = Some(action);
            }
        }
        self.repeat_at_s = match (held, self.repeat_at_s) {
            (None, _) => None,
            (Some(_), None) => Some(controls.now_s + REPEAT_AFTER_S),
            (Some(_), Some(due_s)) if controls.now_s < due_s => Some(due_s),
            (Some(action), Some(_)) => {
                controls.act(action);
                Some(controls.now_s + REPEAT_S)
            }
        };
    }

    /// `play` is the label of the button that plays and pauses.
    pub fn draw(&self, play: &str, is_usable: impl Fn(Action) -> bool) {
        for area in self.areas {
            area.inset(2.0, 1.0).fill(PLUM);
        }
        for ((action, label, _), area) in BUTTONS.into_iter().zip(self.areas) {
            let label = if action == Action::PlayOrPause { play } else { label };
            let opacity = if is_usable(action) { 1.0 } else { 0.35 };
            text::line(label, area.inset(5.0, 0.0), 17.0, SNOW.with_alpha(opacity), CENTRE);
        }
    }
}
