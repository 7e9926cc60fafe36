//! Gamepads, which the page merges into one for each player. A browser tells their state, and not their presses.

use super::page;
use crate::host::{controls::Controls, devices::pad_buttons};
use macroquad::math::vec2;

#[derive(Default)]
pub struct Gamepads {
    /// What each player held at the last look.
    buttons: [u32; 2],
}

impl Gamepads {
    pub fn poll(&mut self, controls: &mut Controls) {
        if page::pad_pulled_out() {
            controls.interrupt();
        }
        for player in 0..2 {
            let before = std::mem::replace(&mut self.buttons[player], page::pad_buttons(player));
            // Another program may have the player's attention, and the same gamepad.
            if controls.focused {
                pad_buttons(controls, player, before, self.buttons[player]);
                controls.set_stick(player, vec2(page::pad_axis(player, 0), -page::pad_axis(player, 1)));
            }
        }
    }
}
