//! All that a game hears from its player: one small `Input` a tick.

use super::{clock::DT, geometry::FIELD};
use glam::{Vec2, vec2};

/// Keyboard, mouse, touch, gamepad, bot and replay all make these, and the game cannot tell them apart.
///
/// To make one for a test or a bot, name only what you need: `Input { fire: true, ..Input::default() }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// From -100 (left) to 100 (right).
    pub x: i8,
    /// From -100 (down) to 100 (up).
    pub y: i8,
    /// Whether fire is held: Space, the left mouse button, a finger, or a gamepad's A.
    pub fire: bool,
    /// Whether the second button is held. Like the pointer and the other player, it must be in the game's `USES`.
    pub second: bool,
    // These two are public only because `..Input::default()` needs that.
    #[doc(hidden)]
    pub pointer_px: (i16, i16),
    /// The four fields above, for player 1.
    #[doc(hidden)]
    pub other_player: (i8, i8, bool, bool),
}

/// On each axis a pointer is at most this far from the field's corner.
pub(crate) const POINTER_REACH_PX: i16 = 9999;

impl Input {
    /// From steering in -1..=1 on each axis.
    pub fn new(steering: Vec2, fire: bool) -> Self {
        let percent = (steering.clamp(Vec2::NEG_ONE, Vec2::ONE) * 100.0).round();
        Self { x: percent.x as i8, y: percent.y as i8, fire, ..Self::default() }
    }

    /// One input that holds those of players 0 and 1.
    pub fn of_two(first: Input, other: Input) -> Self {
        Self { other_player: (other.x, other.y, other.fire, other.second), ..first }
    }

    /// The same input, with the pointer at a place on the field.
    pub fn pointing_at(self, place: Vec2) -> Self {
        let whole = |px: f32| (px as i16).clamp(-POINTER_REACH_PX, POINTER_REACH_PX);
        Self { pointer_px: (whole(place.x), whole(place.y)), ..self }
    }

    /// Where the mouse or the finger is, or was last, in the field's pixels.
    pub fn pointer(self) -> Vec2 {
        vec2(self.pointer_px.0.into(), self.pointer_px.1.into())
    }

    /// What player 0 or player 1 does. They share the pointer.
    pub fn player(self, player: usize) -> Input {
        assert!(player < 2, "the players are 0 and 1, not {player}");
        let (x, y, fire, second) = [(self.x, self.y, self.fire, self.second), self.other_player][player];
        Self { x, y, fire, second, pointer_px: self.pointer_px, ..Self::default() }
    }

    /// From -1 to 1 on each axis, with right and **up** positive.
    pub fn steering(self) -> Vec2 {
        vec2(self.x.into(), self.y.into()) / 100.0
    }

    /// The way to move on the field, where y runs **down**. A diagonal is no longer than a straight line.
    pub fn direction(self) -> Vec2 {
        (self.steering() * vec2(1.0, -1.0)).clamp_length_max(1.0)
    }
}

/// What the stick moves, so that a mouse or a finger can lead it to a place on the field.
#[derive(Clone, Copy, Debug)]
pub struct Steering {
    /// Where it is on the field.
    pub position: Vec2,
    /// At full steering. It is 0 on an axis along which the thing cannot move.
    pub speed_px_per_s: Vec2,
}

impl Steering {
    /// The position, from -1 to 1 with right and up positive.
    pub fn aim(self) -> Vec2 {
        (self.position / FIELD * 2.0 - 1.0) * vec2(1.0, -1.0)
    }

    /// The steering that brings [`Steering::aim`] to `goal` as soon as it can.
    pub fn towards(self, goal: Vec2) -> Vec2 {
        let full_step = self.speed_px_per_s * DT * 2.0 / FIELD;
        let can_move = full_step.cmpgt(Vec2::splat(1e-6));
        let ticks_away = Vec2::select(can_move, (goal - self.aim()) / full_step, Vec2::ZERO);
        // Both axes shrink alike, so that it goes in a straight line.
        ticks_away / ticks_away.abs().max_element().max(1.0)
    }
}

/// Turns a held fire button into shots: one for each press, then one every `repeat_s`.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Trigger {
    /// Whether the button was down in the last tick.
    pub was_held: bool,
    /// The time until holding repeats.
    pub cooldown_s: f32,
}

impl Trigger {
    /// Whether to shoot in this tick. With a `repeat_s` of 0, holding does not repeat.
    pub fn pulled(&mut self, held: bool, repeat_s: f32, dt: f32) -> bool {
        self.cooldown_s = (self.cooldown_s - dt).max(0.0);
        let pressed = held && !self.was_held;
        let repeats = held && repeat_s > 0.0 && self.cooldown_s == 0.0;
        self.was_held = held;
        if pressed || repeats {
            self.cooldown_s = repeat_s;
        }
        pressed || repeats
    }
}
