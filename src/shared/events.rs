//! What happens in the shooters, and how it sounds.

use ufo_arcade::prelude::*;

pub static FIRED: EventKind = EventKind::new("fired", SHOTS).with_voice(Voice::Shot);
pub static HIT: EventKind = EventKind::new("hit", BOOMS).shaking(0.5);
pub static GAME_OVER: EventKind = EventKind::new("game_over", OVER).with_voice(Voice::Alarm).shaking(1.0);

// The 3D game's ways to lose a shield.
pub static RAMMED: EventKind = EventKind::new("rammed", SHIELD).with_voice(Voice::Alarm).shaking(0.9);
pub static GROUNDED: EventKind = EventKind::new("grounded", SHIELD).with_voice(Voice::Alarm).shaking(0.9);
pub static PASSED: EventKind = EventKind::new("passed", SHIELD).with_voice(Voice::Alarm).shaking(0.9);

const SHOTS: &[&[u8]] = &[
    include_bytes!("../../assets/sounds/fire1.wav"),
    include_bytes!("../../assets/sounds/fire2.wav"),
    include_bytes!("../../assets/sounds/fire3.wav"),
];
const BOOMS: &[&[u8]] = &[
    include_bytes!("../../assets/sounds/boom1.wav"),
    include_bytes!("../../assets/sounds/boom2.wav"),
    include_bytes!("../../assets/sounds/boom3.wav"),
];
const OVER: &[&[u8]] = &[include_bytes!("../../assets/sounds/over.wav")];
const SHIELD: &[&[u8]] = &[include_bytes!("../../assets/sounds/shield.wav")];

/// The notes of a streak, from its second hit upwards.
pub static STREAK: [EventKind; 6] = [
    note(&[include_bytes!("../../assets/sounds/streak1.wav")]),
    note(&[include_bytes!("../../assets/sounds/streak2.wav")]),
    note(&[include_bytes!("../../assets/sounds/streak3.wav")]),
    note(&[include_bytes!("../../assets/sounds/streak4.wav")]),
    note(&[include_bytes!("../../assets/sounds/streak5.wav")]),
    note(&[include_bytes!("../../assets/sounds/streak6.wav")]),
];

const fn note(file: &'static [&'static [u8]]) -> EventKind {
    EventKind::new("streak", file).with_voice(Voice::Beat)
}
