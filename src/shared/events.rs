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

/// The notes of the beat.
pub const PULSE: &[&[u8]] = &[
    include_bytes!("../../assets/sounds/pulse1.wav"),
    include_bytes!("../../assets/sounds/pulse2.wav"),
    include_bytes!("../../assets/sounds/pulse3.wav"),
    include_bytes!("../../assets/sounds/pulse4.wav"),
];
