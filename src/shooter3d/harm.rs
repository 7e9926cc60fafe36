//! The ways to lose a shield.

use ufo_arcade::prelude::*;

const SOUND: &[&[u8]] = &[include_bytes!("../../assets/sounds/shield.wav")];
pub static RAMMED: EventKind = EventKind::new("rammed", SOUND).with_voice(Voice::Alarm).shaking(0.9);
pub static GROUNDED: EventKind = EventKind::new("grounded", SOUND).with_voice(Voice::Alarm).shaking(0.9);
pub static PASSED: EventKind = EventKind::new("passed", SOUND).with_voice(Voice::Alarm).shaking(0.9);
