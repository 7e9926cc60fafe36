//! Gamepads, which the page merges into one. A browser tells their state, so the presses are worked out here.

use super::page;
use crate::host::{controls::Controls, devices::pad_button};
use macroquad::math::vec2;

#[derive(Default)]
pub struct Gamepads {
    /// One bit for each button that was down at the last look.
    buttons: u32,
}

impl Gamepads {
    pub fn poll(&mut self, controls: &mut Controls) {
        if page::pad_pulled_out() {
            controls.interrupt();
        }
        let buttons = page::pad_buttons();
        let changed = buttons ^ self.buttons;
        self.buttons = buttons;
        // Another program may have the player's attention, and the same gamepad.
        if controls.focused {
            for number in (0..u32::BITS as usize).filter(|number| changed & (1 << number) != 0) {
                pad_button(controls, number, buttons & (1 << number) != 0);
            }
            controls.set_stick(vec2(page::pad_axis(0), -page::pad_axis(1)));
        }
    }
}
