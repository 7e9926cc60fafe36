//! Turns a person's keys, stick, mouse or fingers into one `Input` a tick.

use crate::gfx::frame::field_in;
use crate::host::controls::{Action, Controls, Device, Direction::*};
use crate::host::latch::Latch;
use crate::sim::input::{Input, Steering};
use crate::sim::{run::Run, state::State};
use macroquad::prelude::{Rect, Vec2, vec2};

/// A finger's drag of this many canvas units goes from the middle of the field, or the cone, to its edge.
const DRAG_2D: Vec2 = vec2(160.0, 120.0);
const DRAG_3D: Vec2 = vec2(260.0, 260.0);
/// Where a pointer works as a stick, this much of the way to the edge is full steering.
const STICK_REACH: f32 = 0.3;

#[derive(Default)]
pub struct Pilot {
    directions: [Latch; 4],
    fire: Latch,
    stick: Vec2,
    /// Where the mouse or a finger wants [`Steering::aim`] to be.
    goal: Option<Vec2>,
    /// For a player who likes up to be down.
    inverted: bool,
    paused: bool,
}

impl Pilot {
    /// Once a frame, first. While time stands still, a press counts only for a step in the same frame.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            *self = Self { goal: self.goal, paused, ..Self::default() };
        }
    }

    /// Once a frame. `area` shows the game. The arrow keys steer too, unless the inspector's menu needs them.
    pub fn read_buttons(&mut self, controls: &Controls, area: Rect, arrows_steer: bool) {
        for (latch, way) in self.directions.iter_mut().zip([Left, Right, Down, Up]) {
            let mut presses = controls.presses(Action::Steer(way));
            let mut held = controls.held(Action::Steer(way));
            if arrows_steer {
                presses += controls.presses(Action::Choose(way));
                held |= controls.held(Action::Choose(way));
            }
            latch.frame(presses, held);
        }
        let clicks = controls.frame.downs.iter().filter(|&&at| area.contains(at)).count() as u8;
        let is_clicking = controls.pointers.iter().any(|pointer| area.contains(pointer.start) && !pointer.steers);
        self.fire.frame(controls.presses(Action::Fire) + clicks, controls.held(Action::Fire) || is_clicking);
        self.stick = controls.stick;
    }

    /// Once a frame. `area` is the part of the `screen` that shows the game.
    pub fn read_pointers(&mut self, controls: &Controls, run: &Run, area: Rect, screen: Rect, invert_pitch: bool) {
        let is_3d = run.start().kind.is_3d;
        self.inverted = is_3d && invert_pitch;
        let up = vec2(1.0, -self.pitch_sign());
        // Beside the inspector, the mouse steers only while it is not working that.
        // While it is paused a click points at a thing, and only a held button steers.
        let is_on_game = |click| area.contains(click) && area.contains(controls.mouse);
        let is_for_game =
            |click| area == screen || (is_on_game(click) && !(self.paused && controls.pointers.is_empty()));
        let finger = controls.pointers.iter().find(|pointer| pointer.steers && area.contains(pointer.start));
        let goal = if controls.steering_click.is_some_and(is_for_game) {
            let field = if is_3d { area } else { field_in(area) };
            Some((controls.mouse - field.center()) / (field.size() / 2.0) * up)
        } else {
            // A finger drags from wherever it came down, so that it need not cover the action.
            let from = self.goal.or(run.state().game.steering().map(Steering::aim)).unwrap_or_default();
            let full_drag = if is_3d { DRAG_3D } else { DRAG_2D };
            let dragged = finger.map(|finger| from + finger.moved / full_drag * up);
            // While paused the goal stays, so that the finger can lift and press the step button.
            dragged.or(self.goal.filter(|_| self.paused && controls.device == Device::Touch))
        };
        self.goal = goal.map(|goal| goal.clamp(Vec2::NEG_ONE, Vec2::ONE));
    }

    fn pitch_sign(&self) -> f32 {
        if self.inverted { -1.0 } else { 1.0 }
    }

    /// Once a tick.
    pub fn tick(&mut self, state: &State) -> Input {
        let [left, right, down, up] = self.directions.each_mut().map(|latch| f32::from(latch.tick()));
        let steering = match (self.goal, state.game.steering()) {
            (None, _) => (vec2(right - left, up - down) + self.stick) * vec2(1.0, self.pitch_sign()),
            (Some(goal), Some(steering)) => steering.towards(goal),
            (Some(goal), None) => goal / STICK_REACH,
        };
        Input::new(steering, self.fire.tick())
    }
}
