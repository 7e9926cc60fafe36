//! The ways to lose a shield.

use crate::sim::event::{EventKind, Voice};

const SOUND: &[&[u8]] = &[include_bytes!("../../../assets/sounds/shield.wav")];
pub static RAMMED: EventKind = EventKind::new("rammed", SOUND).with_voice(Voice::Alarm).shaking(0.9);
pub static GROUNDED: EventKind = EventKind::new("grounded", SOUND).with_voice(Voice::Alarm).shaking(0.9);
pub static PASSED: EventKind = EventKind::new("passed", SOUND).with_voice(Voice::Alarm).shaking(0.9);

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub enum Harm {
    Rammed,
    Grounded,
    Passed,
}

impl Harm {
    pub fn event(self) -> &'static EventKind {
        match self {
            Harm::Rammed => &RAMMED,
            Harm::Grounded => &GROUNDED,
            Harm::Passed => &PASSED,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Harm::Rammed => "You rammed a saucer",
            Harm::Grounded => "You hit the ground",
            Harm::Passed => "A saucer got past",
        }
    }
}
