//! Turns a person's keys, stick, mouse or fingers into one `Input` a tick.

use crate::sim::controls::{Action, Controls, Device, Direction::*};
use crate::sim::game::{Game, World};
use crate::sim::input::{Input, Latch};
use crate::view::game::field_in;
use macroquad::prelude::{Rect, Vec2, vec2};

/// A finger's drag of this many canvas units goes from the middle of the field, or the cone, to its edge.
const DRAG_2D: Vec2 = vec2(160.0, 120.0);
const DRAG_3D: Vec2 = vec2(260.0, 260.0);

#[derive(Default)]
pub struct Pilot {
    directions: [Latch; 4],
    fire: Latch,
    stick: Vec2,
    /// Where the mouse or a finger wants [`Game::aim`] to be.
    goal: Option<Vec2>,
    /// Up or down, as the player likes it.
    pitch: f32,
}

impl Pilot {
    /// Once a frame. `area` is the part of the `screen` that shows the game, and `arrows` says whether the
    /// arrow keys are the game's.
    pub fn frame(
        &mut self,
        controls: &Controls,
        game: &Game,
        area: Rect,
        screen: Rect,
        arrows: bool,
        invert_pitch: bool,
    ) {
        for (latch, way) in self.directions.iter_mut().zip([Left, Right, Down, Up]) {
            let mut presses = controls.presses(Action::Steer(way));
            let mut held = controls.held(Action::Steer(way));
            if arrows {
                presses += controls.presses(Action::Choose(way));
                held |= controls.held(Action::Choose(way));
            }
            latch.frame(presses, held);
        }
        let pointers = || controls.pointers.iter().filter(|pointer| area.contains(pointer.start));
        let presses =
            controls.presses(Action::Fire) + controls.frame.downs.iter().filter(|&&at| area.contains(at)).count() as u8;
        self.fire.frame(presses, controls.held(Action::Fire) || pointers().any(|pointer| !pointer.steers));
        self.stick = controls.stick;

        // Beside the inspector, the mouse steers only while it is not working that.
        let whole_screen = area == screen;
        let by_mouse = controls
            .steering_click
            .is_some_and(|click| whole_screen || (area.contains(click) && area.contains(controls.mouse)));
        let (area, full_drag, inverted) = match game.world {
            World::TwoD(_) => (field_in(area), DRAG_2D, false),
            World::ThreeD(_) => (area, DRAG_3D, invert_pitch),
        };
        self.pitch = if inverted { -1.0 } else { 1.0 };
        let up = vec2(1.0, -self.pitch);
        let goal = match controls.device {
            _ if by_mouse => Some((controls.mouse - area.center()) / (area.size() / 2.0) * up),
            // A finger drags from wherever it came down, so that it need not cover the action.
            Device::Touch => {
                let dragged = controls
                    .pointers
                    .iter()
                    .find(|pointer| pointer.steers)
                    .map(|pointer| pointer.moved / full_drag * up);
                dragged.map(|by| self.goal.unwrap_or(game.aim()) + by)
            }
            _ => None,
        };
        self.goal = goal.map(|goal| goal.clamp(Vec2::NEG_ONE, Vec2::ONE));
    }

    /// Once a tick.
    pub fn tick(&mut self, game: &Game) -> Input {
        let [left, right, down, up] = self.directions.each_mut().map(|latch| f32::from(latch.tick()));
        let by_hand = (vec2(right - left, up - down) + self.stick) * vec2(1.0, self.pitch);
        Input::new(self.goal.map_or(by_hand, |goal| game.steer_to(goal)), self.fire.tick())
    }
}
