//! Turns a person's keys, stick, mouse or fingers into one `Input` a tick.

use super::cursor::Cursor;
use crate::gfx::frame::field_in;
use crate::host::controls::{Action, Controls, Device, Direction::*, Pointer};
use crate::host::{latch::Latch, zones, zones::Zone};
use crate::sim::input::{Input, Steering};
use crate::sim::{run::Run, state::State, uses::Uses};
use macroquad::prelude::{Rect, Vec2, vec2};

/// A finger's drag of this many canvas units goes from the middle of the field, or the cone, to its edge.
const DRAG_2D: Vec2 = vec2(160.0, 120.0);
const DRAG_3D: Vec2 = vec2(260.0, 260.0);
/// Where a pointer works as a stick, this much of the way to the edge is full steering.
const STICK_REACH: f32 = 0.3;

#[derive(Default)]
pub struct Pilot {
    /// In a game that only points, the second button on the screen is a switch: while it is on, a finger is that button.
    pub finger_is_second: bool,
    players: [Hands; 2],
    cursor: Cursor,
    uses: Uses,
    /// For a player who likes up to be down.
    inverted: bool,
    paused: bool,
    last_input: Input,
}

/// What one player holds.
#[derive(Default)]
struct Hands {
    directions: [Latch; 4],
    fire: Latch,
    second: Latch,
    stick: Vec2,
    /// Where the mouse or a finger wants [`Steering::aim`] to be.
    goal: Option<Vec2>,
}

impl Pilot {
    /// Once a frame, first. While time stands still, a press counts only for a step in the same frame.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.players = self.players.each_ref().map(|hands| Hands { goal: hands.goal, ..Hands::default() });
            self.cursor.forget_clicks();
        }
    }

    /// Once a frame. The arrow keys steer too, unless the inspector's menu needs them.
    pub fn read_buttons(&mut self, controls: &Controls, arrows_steer: bool) {
        for player in 0..self.uses.players {
            let mut fire = self.touches(controls, Zone::Field(player));
            let mut second = self.touches(controls, Zone::Second(player));
            if self.uses.only_points() {
                self.finger_is_second ^= std::mem::take(&mut second).0 % 2 == 1;
                if self.finger_is_second && controls.device == Device::Touch {
                    second = std::mem::take(&mut fire);
                }
            }
            let hands = &mut self.players[player];
            feed(&mut hands.fire, fire, controls.button(player, Action::Fire));
            feed(&mut hands.second, second, controls.button(player, Action::Second));
            for (latch, way) in hands.directions.iter_mut().zip([Left, Right, Down, Up]) {
                let arrow = if arrows_steer { controls.button(player, Action::Choose(way)) } else { (0, false) };
                feed(latch, arrow, controls.button(player, Action::Steer(way)));
            }
            hands.stick = controls.stick(player);
        }
    }

    /// How many clicks or fingers have come down in a zone, and whether one is held there that is not busy steering.
    fn touches(&self, controls: &Controls, zone: Zone) -> (u8, bool) {
        // A click beside the field points at nothing.
        let points = self.uses.pointer.is_some() && zone == Zone::Field(0);
        let area = if points { self.cursor.field } else { controls.stage };
        let downs = controls.frame.downs.iter().filter(|&&at| area.contains(at) && controls.zone_at(at) == zone);
        let is_busy = |pointer: &Pointer| pointer.steers && matches!(zone, Zone::Field(_)) && !points;
        let is_held = controls.pointers.iter().any(|it| it.zone == zone && area.contains(it.start) && !is_busy(it));
        (downs.count() as u8, is_held)
    }

    /// Once a frame, before the buttons. The game may show on only a part of the `screen`.
    pub fn read_pointers(&mut self, controls: &Controls, run: &Run, screen: Rect, invert_pitch: bool) {
        let Controls { uses, stage, .. } = *controls;
        self.uses = uses;
        let is_3d = run.start().kind.is_3d;
        self.inverted = is_3d && invert_pitch;
        let field = if is_3d { stage } else { field_in(stage) };
        let up = vec2(1.0, -self.pitch_sign());
        let finger_in =
            |zone| controls.pointers.iter().find(|it| it.zone == zone && it.steers && stage.contains(it.start));
        if uses.pointer.is_some() {
            self.cursor.read(controls, field);
            let stick = zones::buttons(uses, stage).into_iter().find(|(zone, _)| *zone == Zone::Stick);
            let push = |(finger, (_, area)): (&Pointer, (_, Rect))| (finger.at - area.center()) / area.w * up;
            self.players[0].goal = finger_in(Zone::Stick).zip(stick).map(push);
            return;
        }
        // Beside the inspector, the mouse steers only while it is not working that.
        // While it is paused a click points at a thing, and only a held button steers.
        let is_on_game = |click| stage.contains(click) && stage.contains(controls.mouse);
        let is_for_game =
            |click| stage == screen || (is_on_game(click) && !(self.paused && controls.pointers.is_empty()));
        let mouse_steers = uses.players == 1 && controls.steering_click.is_some_and(is_for_game);
        let steering = self.steering(run.state());
        let reach = Vec2::splat(if steering.is_some() { 1.0 } else { STICK_REACH });
        for (player, hands) in self.players.iter_mut().enumerate() {
            hands.goal = if mouse_steers {
                Some(((controls.mouse - field.center()) / (field.size() / 2.0) * up).clamp(Vec2::NEG_ONE, Vec2::ONE))
            } else if let Some(finger) = finger_in(Zone::Field(player)) {
                // A finger drags from wherever it came down, so that it need not cover the action.
                let from = hands.goal.or(steering.map(Steering::aim)).unwrap_or_default();
                let full_drag = if is_3d { DRAG_3D } else { DRAG_2D };
                Some((from + finger.moved / full_drag * up).clamp(-reach, reach))
            } else {
                // While paused the goal stays, so that the finger can lift and press the step button.
                hands.goal.filter(|_| self.paused && controls.device == Device::Touch)
            };
        }
    }

    /// What a pointer can lead to a place. With more than one thing to steer or point with, each works as a stick.
    fn steering(&self, state: &State) -> Option<Steering> {
        state.game.steering().filter(|_| self.uses.players == 1 && self.uses.pointer.is_none())
    }

    fn pitch_sign(&self) -> f32 {
        if self.inverted { -1.0 } else { 1.0 }
    }

    /// Once a tick.
    pub fn tick(&mut self, state: &State) -> Input {
        let mut inputs = [Input::default(); 2];
        let mut push = Vec2::ZERO;
        let (steering, pitch_sign) = (self.steering(state), self.pitch_sign());
        for (hands, input) in self.players.iter_mut().zip(&mut inputs).take(self.uses.players) {
            let [left, right, down, up] = hands.directions.each_mut().map(|latch| f32::from(latch.tick()));
            let (mut keys, mut stick) = (vec2(right - left, up - down), hands.stick);
            // A gamepad's stick moves the pointer. So do the keys, if they have nothing to steer.
            if self.uses.pointer.is_some() {
                push += std::mem::take(&mut stick);
            }
            if self.uses.only_points() {
                push += std::mem::take(&mut keys);
            }
            let way = match (hands.goal, steering) {
                (None, _) => (keys + stick) * vec2(1.0, pitch_sign),
                (Some(goal), Some(steering)) => steering.towards(goal),
                (Some(goal), None) => goal / STICK_REACH,
            };
            *input = Input { second: hands.second.tick(), ..Input::new(way, hands.fire.tick()) };
        }
        let mut input = Input::of_two(inputs[0], inputs[1]);
        if self.uses.pointer.is_some() {
            let is_click = (input.fire && !self.last_input.fire) || (input.second && !self.last_input.second);
            input = input.pointing_at(self.cursor.tick(push * vec2(1.0, -1.0), is_click));
        }
        self.last_input = input;
        input
    }
}

/// Gives a latch the presses of two buttons that do the same.
fn feed(latch: &mut Latch, (presses, held): (u8, bool), (more_presses, also_held): (u8, bool)) {
    latch.frame(presses + more_presses, held || also_held);
}
