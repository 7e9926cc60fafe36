//! Gamepads, through gilrs. One may be plugged in at any time.

use crate::sim::controls::Controls;

#[cfg(not(feature = "gamepad"))]
pub struct Gamepads;

#[cfg(not(feature = "gamepad"))]
impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn poll(&mut self, _: &mut Controls) {}
}

/// `None` where the system offers no gamepads at all.
#[cfg(feature = "gamepad")]
pub struct Gamepads(Option<gilrs::Gilrs>);

#[cfg(feature = "gamepad")]
impl Gamepads {
    pub fn open() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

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
            match event {
                EventType::Disconnected => controls.interrupt(),
                // Another program may have the player's attention, and the same gamepad.
                _ if !controls.focused => {}
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let number = BUTTONS.iter().position(|&other| other == button).unwrap_or(usize::MAX);
                    crate::host::devices::pad_button(controls, number, matches!(event, EventType::ButtonPressed(..)));
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    controls.set_stick(
                        [Axis::LeftStickX, Axis::LeftStickY].map(|axis| gilrs.gamepad(id).value(axis)).into(),
                    );
                }
                _ => {}
            }
        }
    }
}
