//! Gamepads, through gilrs. One may be plugged in at any time.

use crate::host::{controls::Controls, devices::pad_button};

/// `None` where the system offers no gamepads at all.
pub struct Gamepads(Option<gilrs::Gilrs>);

impl Default for Gamepads {
    fn default() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }
}

impl Gamepads {
    pub fn poll(&mut self, controls: &mut Controls) {
        use gilrs::{Axis, Button::*, EventType};
        // In the order of the web's standard gamepad, which `pad_button` follows.
        const BUTTONS: [gilrs::Button; 16] = [
            South,
            East,
            West,
            North,
            LeftTrigger,
            RightTrigger,
            LeftTrigger2,
            RightTrigger2,
            Select,
            Start,
            LeftThumb,
            RightThumb,
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
        ];
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let player = gilrs.gamepads().position(|(other, _)| other == id).unwrap_or(0) % 2;
            match event {
                EventType::Disconnected => controls.interrupt(),
                // Another program may have the player's attention, and the same gamepad.
                _ if !controls.focused => {}
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let number = BUTTONS.iter().position(|&other| other == button).unwrap_or(usize::MAX);
                    pad_button(controls, player, number, matches!(event, EventType::ButtonPressed(..)));
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let pad = gilrs.gamepad(id);
                    controls.set_stick(player, glam::vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)));
                }
                _ => {}
            }
        }
    }
}
