//! Turns a person's keys, stick, mouse or fingers into one `Input` a tick.

use crate::host::controls::{Controls, Device, STEERING};
use crate::sim::game::{Game, World};
use crate::sim::input::{Input, Latch};
use crate::view::game::field_in;
use macroquad::prelude::{KeyCode::Space, Rect, Vec2, vec2};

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
        for (latch, keys) in self.directions.iter_mut().zip(&STEERING) {
            let keys = if arrows { &keys[..] } else { &keys[..1] };
            latch.frame(controls.presses(keys) as u8, controls.held(keys));
        }
        let grips = || controls.grips.iter().filter(|grip| area.contains(grip.start));
        let presses = controls.presses(&[Space]) + controls.frame.downs.iter().filter(|&&at| area.contains(at)).count();
        self.fire.frame(presses as u8, controls.held(&[Space]) || grips().any(|grip| !grip.steers));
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
                let dragged = controls.grips.iter().find(|grip| grip.steers).map(|grip| grip.moved / full_drag * up);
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
