//! The sounds, and the few voices that they share.
//!
//! The mixer has no limiter. So a new sound takes over a voice from an old one, and the voices' volumes add up to
//! no more than the files' peak of 0.9 leaves room for. However much explodes, nothing clips.

/// The number picks a pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Fire(u8),
    Boom(u8),
    Pulse(u8),
    Shield,
    Over,
    Best,
    Menu,
}

pub const VOICE_VOLUMES: [f32; 5] = [0.16, 0.23, 0.23, 0.16, 0.32];

impl Sound {
    /// The voices that it may take.
    pub fn voices(self) -> &'static [usize] {
        match self {
            Sound::Fire(_) => &[0],
            Sound::Boom(_) => &[1, 2],
            Sound::Pulse(_) | Sound::Menu => &[3],
            Sound::Shield | Sound::Over | Sound::Best => &[4],
        }
    }
}
