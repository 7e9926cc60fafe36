//! The arcade's three tunes. They are played into a WAV file when first needed, so they add nothing to a download.

use std::sync::OnceLock;
use ufo_arcade::prelude::Music;

const RATE_HZ: u32 = 22_050;
/// From each of these scores on, a tune is faster and has more drums.
const URGENT_FROM: [u32; 4] = [0, 10, 30, 60];

/// Eight bars of eight steps. A note is in semitones above A, `-` holds it, and `.` is a rest.
pub struct Tune {
    melody: &'static str,
    /// The lowest note of each bar's chord.
    roots: [i8; 8],
    beats_per_minute: f32,
    files: [OnceLock<Music>; URGENT_FROM.len()],
}

pub static TITLE: Tune = Tune::new(
    "7 - - 3 5 - 7 -   8 - - 7 3 - - .   10 - - 7 3 - 7 -   5 - - 2 - - . .
     7 - - 3 5 - 7 -   12 - - 8 7 - 8 -   5 - 8 - 12 - 10 8   7 - - - - - . .",
    [0, -4, 3, -2, 0, -4, 5, 7],
    88.0,
);
pub static GUARDING: Tune = Tune::new(
    "0 . 0 3 7 - 5 3   0 . 0 3 7 - 10 7   8 - 7 8 3 - . 0   2 - 5 - 10 - 7 5
     0 . 0 3 7 - 5 3   12 - 10 7 10 - 7 .   8 - 5 8 12 - 10 8   7 - 2 - 7 . . .",
    [0, 0, -4, -2, 0, 3, 5, 7],
    112.0,
);
pub static FLYING: Tune = Tune::new(
    "12 - - - 7 - 10 12   14 - - 10 5 - - .   12 - - 8 3 - 8 12   10 - - - - - . .
     15 - - 14 12 - 7 -   10 - - 14 17 - 14 -   15 - 12 - 8 - 12 -   14 - - - 10 - 14 -",
    [0, -2, -4, -2, 0, -2, -4, -2],
    120.0,
);

impl Tune {
    const fn new(melody: &'static str, roots: [i8; 8], beats_per_minute: f32) -> Self {
        Self { melody, roots, beats_per_minute, files: [const { OnceLock::new() }; _] }
    }

    pub fn at_score(&'static self, score: u32) -> &'static Music {
        let urgency = URGENT_FROM.partition_point(|&from| from <= score) - 1;
        self.files[urgency].get_or_init(|| Music::new(wav(&self.play(urgency)).leak()))
    }

    fn play(&self, urgency: usize) -> Vec<f32> {
        let steps = Vec::from_iter(self.melody.split_whitespace());
        let step_samples = (30.0 * RATE_HZ as f32 / (self.beats_per_minute + 16.0 * urgency as f32)) as usize;
        let mut samples = vec![0.0; steps.len() * step_samples];
        for (step, note) in steps.iter().enumerate() {
            // `semitones` count from the A of 440 Hz.
            let mut add = |wave, semitones: i8, length_steps: f32, volume| {
                let place = &mut samples[step * step_samples..][..(length_steps * step_samples as f32) as usize];
                add_note(place, wave, 440.0 * 2_f32.powf(f32::from(semitones) / 12.0), volume);
            };
            let root = self.roots[step / 8];
            if let Ok(note) = note.parse() {
                let held = steps[step + 1..].iter().take_while(|later| **later == "-").count();
                add(reed, note, 1.0 + held as f32, 0.26);
            }
            if urgency > 0 || step % 2 == 0 {
                add(reed, root - 36 + [0, 12][step % 2], if urgency > 0 { 0.9 } else { 1.8 }, 0.26);
            }
            add(triangle, root + [-12, -5, 0, -5][step % 4], 0.8, 0.12);
            if urgency > 0 && step % [4, 2][urgency / 2] == 0 {
                add(triangle, -34, 0.5, 0.24);
            }
            if urgency > 2 || (urgency > 1 && step % 2 == 1) {
                add(noise, 0, 0.25, 0.09);
            }
        }
        samples
    }
}

/// It rises quickly and fades to nothing, so it does not click. A wave is given the cycles since the note began.
fn add_note(samples: &mut [f32], wave: fn(f32) -> f32, pitch_hz: f32, volume: f32) {
    let (cycles_per_sample, fade_per_sample) = (pitch_hz / RATE_HZ as f32, 1.0 / samples.len() as f32);
    for (index, sample) in samples.iter_mut().enumerate() {
        let age = index as f32;
        *sample += wave(age * cycles_per_sample) * volume * (age / 80.0).min(1.0 - age * fade_per_sample);
    }
}

fn triangle(cycles: f32) -> f32 {
    4.0 * (cycles - (cycles as u32) as f32 - 0.5).abs() - 1.0
}

/// Between a triangle and a square.
fn reed(cycles: f32) -> f32 {
    (2.5 * triangle(cycles)).clamp(-1.0, 1.0)
}

fn noise(cycles: f32) -> f32 {
    triangle(cycles * cycles * 977.0)
}

/// One channel of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let bytes = 2 * samples.len() as u32;
    let format = [16, 0x0001_0001, RATE_HZ, 2 * RATE_HZ, 0x0010_0002].map(u32::to_le_bytes).concat();
    let mut file =
        [b"RIFF", &(36 + bytes).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &bytes.to_le_bytes()].concat();
    for sample in samples {
        file.extend_from_slice(&((sample * 32767.0) as i16).to_le_bytes());
    }
    file
}
