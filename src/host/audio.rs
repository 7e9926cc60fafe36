//! Plays the sounds through quad-snd. With no sound device it plays nothing, and the game goes on.

use super::platform;
use crate::effects::sound::{Sound, VOICE_VOLUMES};
use quad_snd::{AudioContext, PlaySoundParams, Playback};
use std::cell::OnceCell;

const FILES: [(Sound, &[u8]); 14] = [
    (Sound::Fire(0), include_bytes!("../../assets/sounds/fire1.wav")),
    (Sound::Fire(1), include_bytes!("../../assets/sounds/fire2.wav")),
    (Sound::Fire(2), include_bytes!("../../assets/sounds/fire3.wav")),
    (Sound::Boom(0), include_bytes!("../../assets/sounds/boom1.wav")),
    (Sound::Boom(1), include_bytes!("../../assets/sounds/boom2.wav")),
    (Sound::Boom(2), include_bytes!("../../assets/sounds/boom3.wav")),
    (Sound::Pulse(0), include_bytes!("../../assets/sounds/pulse1.wav")),
    (Sound::Pulse(1), include_bytes!("../../assets/sounds/pulse2.wav")),
    (Sound::Pulse(2), include_bytes!("../../assets/sounds/pulse3.wav")),
    (Sound::Pulse(3), include_bytes!("../../assets/sounds/pulse4.wav")),
    (Sound::Shield, include_bytes!("../../assets/sounds/shield.wav")),
    (Sound::Over, include_bytes!("../../assets/sounds/over.wav")),
    (Sound::Best, include_bytes!("../../assets/sounds/best.wav")),
    (Sound::Menu, include_bytes!("../../assets/sounds/menu.wav")),
];

type Device = (AudioContext, Vec<quad_snd::Sound>);

#[derive(Default)]
pub struct Audio {
    /// Not opened until the game is first unmuted, and then `None` if there is no device.
    device: OnceCell<Option<Device>>,
    voices: [Option<Playback>; VOICE_VOLUMES.len()],
    /// Counts sounds, so that they take turns at the voices that they share.
    turns: [usize; VOICE_VOLUMES.len()],
    asleep: bool,
}

fn open_device() -> Option<Device> {
    // On macOS, quad-snd panics right here if there is no device.
    let context = std::panic::catch_unwind(AudioContext::new).ok()?;
    let sounds = FILES.iter().map(|(_, wav)| quad_snd::Sound::load(&context, wav)).collect();
    Some((context, sounds))
}

impl Audio {
    /// `loudness` goes from 0 to 1.
    pub fn play(&mut self, sounds: Vec<Sound>, loudness: f32, focused: bool) {
        if loudness > 0.0 {
            self.device.get_or_init(open_device);
        }
        let Some(Some((context, loaded))) = self.device.get_mut() else { return };
        let asleep = !focused;
        if self.asleep != asleep {
            self.asleep = asleep;
            platform::suspend_audio(context, asleep);
        }
        for sound in sounds.into_iter().filter(|_| focused && loudness > 0.0) {
            let file = FILES.iter().zip(&*loaded).find(|((name, _), _)| *name == sound);
            let Some((_, file)) = file.filter(|(_, file)| platform::can_play(file)) else { continue };
            let (choices, turn) = (sound.voices(), &mut self.turns[sound.voices()[0]]);
            *turn += 1;
            let voice = choices[*turn % choices.len()];
            if let Some(old) = self.voices[voice].take() {
                old.stop(context);
            }
            let volume = VOICE_VOLUMES[voice] * loudness;
            self.voices[voice] = Some(file.play(context, PlaySoundParams { looped: false, volume }));
        }
    }
}
