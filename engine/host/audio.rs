//! Plays sounds and music through quad-snd. With no sound device it plays nothing, and the game goes on.
//!
//! The mixer has no limiter. So a new sound takes over a channel from an old one, and the channels' volumes add up to
//! no more than the files' peak of 0.9 leaves room for. Music takes its share of that room from them.

use super::platform::{self, Clip};
use super::problems;
use crate::sim::event::{Music, Sound, Voice};
use quad_snd::{AudioContext, PlaySoundParams, Playback};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub static MENU: Sound = Sound::new(&[include_bytes!("../../assets/sounds/menu.wav")], Voice::Beat);
pub static BEST: Sound = Sound::new(&[include_bytes!("../../assets/sounds/best.wav")], Voice::Alarm);

/// One channel for shots, two for effects, one for notes and one for alarms.
pub const CHANNEL_VOLUMES: [f32; 5] = [0.16, 0.23, 0.23, 0.16, 0.32];
/// Music's share at its loudest.
const MUSIC_VOLUME: f32 = 0.35;
/// A sound that has had to wait for longer than this is dropped.
const LATEST_S: f64 = 0.3;

/// What the game wants heard in a frame.
#[derive(Default)]
pub struct Mix {
    pub sounds: Vec<Sound>,
    pub tune: Option<Tune>,
    /// Of all, and of the music within that, from 0 to 1.
    pub loudness: f32,
    pub music_loudness: f32,
}

#[derive(Clone, Copy)]
pub struct Tune {
    pub music: &'static Music,
    /// A tune that is not heard is loaded all the same, to be ready.
    pub is_heard: bool,
    /// The game's. When that goes back, the tune starts again.
    pub tick: u32,
}

#[derive(Default)]
pub struct Audio {
    /// Not opened until the game is first unmuted, and then `None` if there is no device.
    speakers: OnceCell<Option<Arc<Mutex<AudioContext>>>>,
    /// Under the address of a sound's list of files. The one whose turn it is comes first.
    effects: HashMap<*const [&'static [u8]], Vec<Clip>>,
    tunes: HashMap<*const Music, Clip>,
    /// Files are decoded on the side, so a sound's first playing may wait for a frame or two. Each has its time.
    waiting: Vec<(Sound, f64)>,
    channels: [Option<Playback>; CHANNEL_VOLUMES.len()],
    effects_played: usize,
    playing_tune: Option<(Tune, Playback)>,
    asleep: bool,
}

impl Audio {
    pub fn play(&mut self, Mix { sounds, tune, loudness, music_loudness }: Mix, focused: bool) {
        if loudness > 0.0 {
            // On macOS, quad-snd panics right here if there is no device.
            let open = || std::panic::catch_unwind(AudioContext::new).ok();
            self.speakers.get_or_init(|| open().map(|context| Arc::new(context.into())));
        }
        let Some(Some(speakers)) = self.speakers.get().cloned() else { return };
        let is_away = !focused;
        if self.asleep != is_away {
            self.asleep = is_away;
            platform::suspend_audio(&mut speakers.lock().unwrap(), self.asleep);
        }
        let now_s = platform::now_s();
        self.waiting.retain(|&(_, since_s)| now_s < since_s + LATEST_S);
        self.waiting.extend(sounds.into_iter().filter(|_| focused && loudness > 0.0).map(|sound| (sound, now_s)));
        // A page opens its speakers at a key or a touch, but only once it has a sound.
        for sound in self.waiting.iter().map(|(sound, _)| sound).chain([&MENU]) {
            let load = || sound.files.iter().map(|file| Clip::load(&speakers, file, false)).collect();
            self.effects.entry(sound.files).or_insert_with(load);
        }
        if let Some(Tune { music, .. }) = tune {
            self.tunes.entry(music).or_insert_with(|| Clip::load(&speakers, music.file, true));
        }
        // A long file takes a moment to hand over.
        let Ok(context) = speakers.try_lock() else { return };
        let music_share = if tune.is_some() { MUSIC_VOLUME * music_loudness } else { 0.0 };
        self.play_tune(&context, tune, loudness * music_share);
        for (sound, since_s) in std::mem::take(&mut self.waiting) {
            if !self.play_effect(&context, sound, loudness * (1.0 - music_share)) {
                self.waiting.push((sound, since_s));
            }
        }
    }

    /// Returns false if it is not ready.
    fn play_effect(&mut self, context: &AudioContext, sound: Sound, loudness: f32) -> bool {
        let Some(clips) = self.effects.get_mut(&(sound.files as *const _)).filter(|clips| !clips.is_empty()) else {
            return true;
        };
        match clips[0].sound() {
            Ok(None) => return false,
            Err(problem) => problems::report_file("sound", sound.place, problem),
            Ok(Some(clip)) => {
                self.effects_played += usize::from(sound.voice == Voice::Effect);
                let channel = match sound.voice {
                    Voice::Shot => 0,
                    Voice::Effect => 1 + self.effects_played % 2,
                    Voice::Beat => 3,
                    Voice::Alarm => 4,
                };
                if let Some(old) = self.channels[channel].take() {
                    old.stop(context);
                }
                let volume = CHANNEL_VOLUMES[channel] * loudness;
                self.channels[channel] = Some(clip.play(context, PlaySoundParams { looped: false, volume }));
            }
        }
        clips.rotate_left(1);
        true
    }

    /// quad-snd cannot pause, so a tune that is not heard plays on in silence.
    fn play_tune(&mut self, context: &AudioContext, tune: Option<Tune>, volume: f32) {
        let clip = tune.and_then(|Tune { music, .. }| {
            let clip = self.tunes[&(music as *const _)].sound();
            clip.inspect_err(|problem| problems::report_file("Music", music.place, problem)).ok()?
        });
        // One tune plays on until the next is ready, so that there is no hole between them.
        let has_ended = |(old, _): &mut (Tune, Playback)| {
            tune.is_none_or(|new| new.tick < old.tick || (clip.is_some() && !std::ptr::eq(new.music, old.music)))
        };
        if let Some((_, playback)) = self.playing_tune.take_if(has_ended) {
            playback.stop(context);
        }
        let Some(tune) = tune else { return };
        match (&mut self.playing_tune, clip) {
            (Some((old, playback)), _) => {
                old.tick = tune.tick;
                playback.set_volume(context, if tune.is_heard { volume } else { 0.0 });
            }
            (None, Some(clip)) if tune.is_heard => {
                self.playing_tune = Some((tune, clip.play(context, PlaySoundParams { looped: true, volume })));
            }
            (None, _) => {}
        }
    }
}
