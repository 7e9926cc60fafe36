//! What happens in both shooters, and how it sounds.

use ufo_arcade::prelude::*;

pub static FIRED: EventKind = EventKind::new("fired", SHOTS).with_voice(Voice::Shot);
pub static HIT: EventKind = EventKind::new("hit", BOOMS).shaking(0.5);
pub static GAME_OVER: EventKind = EventKind::new("game_over", OVER).with_voice(Voice::Alarm).shaking(1.0);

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
/// The notes of the beat.
pub const PULSE: &[&[u8]] = &[
    include_bytes!("../../assets/sounds/pulse1.wav"),
    include_bytes!("../../assets/sounds/pulse2.wav"),
    include_bytes!("../../assets/sounds/pulse3.wav"),
    include_bytes!("../../assets/sounds/pulse4.wav"),
];
