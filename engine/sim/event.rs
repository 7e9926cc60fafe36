//! What a tick reports. Sounds and effects follow these, and nothing that they do comes back into the game.

use glam::{Vec2, Vec3};
use std::panic::Location;

/// Something that can happen in a game, with how it sounds and feels. Each is a `static`.
#[derive(Debug)]
pub struct EventKind {
    /// Kinds that have the same name count as equal.
    pub name: &'static str,
    #[doc(hidden)]
    pub sound: Sound,
    /// From 0 to 1.
    pub shake: f32,
}

impl EventKind {
    /// With any number of WAV, Ogg Vorbis or MP3 files, from `include_bytes!`. They take turns, so that repeats don't
    /// grate.
    #[track_caller]
    pub const fn new(name: &'static str, files: &'static [&'static [u8]]) -> Self {
        Self { name, sound: Sound::new(files, Voice::Effect), shake: 0.0 }
    }

    /// Makes it shake the picture, by a strength from 0 to 1.
    pub const fn shaking(self, shake: f32) -> Self {
        Self { shake, ..self }
    }

    /// Makes it sound with another voice than [`Voice::Effect`].
    pub const fn with_voice(self, voice: Voice) -> Self {
        Self { sound: Sound { voice, ..self.sound }, ..self }
    }

    pub(crate) fn is_alarm(&self) -> bool {
        self.sound.voice == Voice::Alarm
    }

    /// One such event, at a place on the field.
    pub fn at(&'static self, place: Vec2) -> Event {
        self.at_3d(place.extend(0.0))
    }

    /// One such event, at a place in a 3D world.
    pub fn at_3d(&'static self, place: Vec3) -> Event {
        Event { kind: self, at: place }
    }
}

impl PartialEq for EventKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Something that has happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// What has happened.
    pub kind: &'static EventKind,
    /// Where it happened. In a 2D game z is 0.
    pub at: Vec3,
}

/// So that a game may derive `Serialize` with a list of these in it. The list is empty between ticks.
impl serde::Serialize for Event {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub files: &'static [&'static [u8]],
    pub voice: Voice,
    /// Where the source names it, for a message about a file that cannot be read.
    pub place: &'static Location<'static>,
}

impl Sound {
    #[track_caller]
    pub const fn new(files: &'static [&'static [u8]], voice: Voice) -> Self {
        Self { files, voice, place: Location::caller() }
    }
}

/// A tune for [`Game::music`](crate::Game::music). Each is a `static`.
pub struct Music {
    #[doc(hidden)]
    pub file: &'static [u8],
    pub(crate) place: &'static Location<'static>,
}

impl Music {
    /// A WAV, Ogg Vorbis or MP3 file of at most ten minutes, from `include_bytes!`.
    #[track_caller]
    pub const fn new(file: &'static [u8]) -> Self {
        Self { file, place: Location::caller() }
    }
}

/// A new sound cuts off an older one with the same voice, so however much explodes, nothing clips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// Quiet, for what happens all the time.
    Shot,
    /// Two of these can sound at once.
    Effect,
    /// Quiet, for a note or a menu.
    Beat,
    /// Loud. Its event also flashes the screen, and has a tall mark on the inspector's timeline.
    Alarm,
}
