//! For a build without gamepads.

#[derive(Default)]
pub struct Gamepads {}

impl Gamepads {
    pub fn poll(&mut self, _: &mut crate::host::controls::Controls) {}
}
