//! Plays sounds through quad-snd. With no sound device it plays nothing, and the game goes on.
//!
//! The mixer has no limiter. So a new sound takes over a channel from an old one, and the channels' volumes add up to
//! no more than the files' peak of 0.9 leaves room for.

use super::platform;
use crate::sim::event::{Sound, Voice};
use quad_snd::{AudioContext, PlaySoundParams, Playback};
use std::cell::OnceCell;
use std::collections::HashMap;

pub static MENU: Sound = Sound { files: &[include_bytes!("../../assets/sounds/menu.wav")], voice: Voice::Beat };
pub static BEST: Sound = Sound { files: &[include_bytes!("../../assets/sounds/best.wav")], voice: Voice::Alarm };

/// One channel for shots, two for effects, one for the beat and one for alarms.
pub const CHANNEL_VOLUMES: [f32; 5] = [0.16, 0.23, 0.23, 0.16, 0.32];

#[derive(Default)]
pub struct Audio {
    /// Not opened until the game is first unmuted, and then `None` if there is no device.
    device: OnceCell<Option<AudioContext>>,
    /// Under the address of a sound's list of files. The one whose turn it is comes first.
    loaded: HashMap<*const [&'static [u8]], Vec<quad_snd::Sound>>,
    /// A browser decodes in its own time, so a sound's first playing may wait here for a frame or two.
    waiting: Vec<Sound>,
    channels: [Option<Playback>; CHANNEL_VOLUMES.len()],
    effects_played: usize,
    asleep: bool,
}

impl Audio {
    /// `loudness` goes from 0 to 1.
    pub fn play(&mut self, new_sounds: Vec<Sound>, loudness: f32, focused: bool) {
        if loudness > 0.0 {
            // On macOS, quad-snd panics right here if there is no device.
            self.device.get_or_init(|| std::panic::catch_unwind(AudioContext::new).ok());
        }
        let Some(Some(context)) = self.device.get_mut() else { return };
        let should_sleep = !focused;
        if self.asleep != should_sleep {
            self.asleep = should_sleep;
            platform::suspend_audio(context, should_sleep);
        }
        let load = |sound: Sound| sound.files.iter().map(|file| quad_snd::Sound::load(context, file)).collect();
        // A page opens its speakers at a key or a touch, but only once it has a sound.
        self.loaded.entry(MENU.files).or_insert_with(|| load(MENU));

        let sounds = std::mem::take(&mut self.waiting).into_iter().chain(new_sounds);
        for sound in sounds.filter(|sound| focused && loudness > 0.0 && !sound.files.is_empty()) {
            let files = self.loaded.entry(sound.files).or_insert_with(|| load(sound));
            if !platform::can_play(&files[0]) {
                self.waiting.retain(|earlier| earlier.voice != sound.voice);
                self.waiting.push(sound);
                continue;
            }
            let channel = match sound.voice {
                Voice::Shot => 0,
                Voice::Effect => {
                    self.effects_played += 1;
                    1 + self.effects_played % 2
                }
                Voice::Beat => 3,
                Voice::Alarm => 4,
            };
            if let Some(old) = self.channels[channel].take() {
                old.stop(context);
            }
            let volume = CHANNEL_VOLUMES[channel] * loudness;
            self.channels[channel] = Some(files[0].play(context, PlaySoundParams { looped: false, volume }));
            files.rotate_left(1);
        }
    }
}
