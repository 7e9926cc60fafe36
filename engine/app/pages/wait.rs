//! What fires and steers also works a menu. So the result's rows ignore input until the player has let go.

use crate::host::controls::{Action, Controls, Direction};
use macroquad::math::{Rect, Vec2};

const LET_GO_S: f64 = 1.2;
/// The rows must also have been in view for this long.
const IN_VIEW_S: f64 = 0.4;

#[derive(Default)]
pub struct Wait {
    /// At the soonest. `None` once it is over.
    pub ends_at_s: Option<f64>,
    /// Whether the player has tried to move the selection meanwhile.
    pub has_moved_too_soon: bool,
    /// When anything that fires was last down, before this frame.
    hands_on_at_s: f64,
    /// The last press, if it was a tap on the first row.
    last_tap: Option<Vec2>,
    /// Whether that tap was meant for the row.
    is_tapping: bool,
}

impl Wait {
    pub fn from(now_s: f64) -> Self {
        Self { ends_at_s: Some(now_s + IN_VIEW_S), ..Self::default() }
    }

    /// Once a frame.
    pub fn update(&mut self, controls: &Controls, first_row: Rect) {
        let Some(ends_at_s) = self.ends_at_s else { return };
        // A slow second tap on the same spot of the first row is no firing, so it does not make the wait longer.
        if controls.starts_to_play() {
            let tap = controls.frame.downs.first().copied().filter(|&at| first_row.contains(at));
            let is_slow = controls.now_s > self.hands_on_at_s + LET_GO_S / 2.0;
            self.is_tapping = is_slow && tap.zip(self.last_tap).is_some_and(|(at, last)| at.distance(last) < 40.0);
            self.last_tap = tap;
        }
        self.hands_on_at_s = controls.hands_on_at_s;
        let let_go_at_s = if self.is_tapping { 0.0 } else { controls.hands_on_at_s + LET_GO_S };
        self.ends_at_s = Some(ends_at_s.max(let_go_at_s)).filter(|&at_s| controls.now_s < at_s);
        for way in [Direction::Up, Direction::Down] {
            self.has_moved_too_soon |= controls.pressed(Action::Choose(way)) || controls.pressed(Action::Steer(way));
        }
    }
}
