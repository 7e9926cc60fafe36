//! For Android, where miniquad passes on only a direction pad, as arrow keys, and for a build without gamepads.

#[derive(Default)]
pub struct Gamepads {}

impl Gamepads {
    pub fn poll(&mut self, _: &mut super::controls::Controls) {}
}
