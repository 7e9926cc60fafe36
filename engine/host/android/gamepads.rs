//! Gamepads, which miniquad does not pass on. The other half is `assets/android/Gamepads.java`.

use crate::host::{controls::Controls, devices::pad_buttons};
use macroquad::math::{Vec2, vec2};
use std::ffi::c_void;
use std::sync::Mutex;

/// Each change since the last frame: the player, the buttons that are down, and the stick.
static CHANGES: Mutex<Vec<(usize, u32, Vec2)>> = Mutex::new(Vec::new());

// SAFETY: Java looks for this name, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn Java_arcade_Gamepads_padChanged(_: *mut c_void, _: *mut c_void, player: u32, down: u32, x: f32, y: f32) {
    CHANGES.lock().unwrap().push((player as usize, down, vec2(x, -y)));
}

#[derive(Default)]
pub struct Gamepads {
    buttons: [u32; 2],
}

impl Gamepads {
    pub fn poll(&mut self, controls: &mut Controls) {
        for (player, buttons, stick) in CHANGES.lock().unwrap().drain(..) {
            pad_buttons(controls, player, std::mem::replace(&mut self.buttons[player], buttons), buttons);
            controls.set_stick(player, stick);
        }
    }
}
