//! Sheets, sounds and models, as a student brings them.

use crate::common::sprite_sheet::{Grid, Sheet};
use crate::common::{assert_says, cases, mesh::Mesh, sound};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use std::f64::consts::TAU;

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn each_frame_has_only_its_own_colour_up_to_a_pixel_beyond_its_edge(
        columns in 2..6_u32, rows in 1..5_u32, gap in 0..3_u32, side in 1..9_u32, has_last_gap: bool,
    ) {
        let (grid, cell, cut_off) = (Grid { columns, rows, gap }, side + gap, if has_last_gap { 0 } else { gap });
        let picture = RgbaImage::from_fn(columns * cell - cut_off, rows * cell - cut_off, |x, y| {
            let is_gap = x % cell >= side || y % cell >= side;
            Rgba([(y / cell * columns + x / cell) as u8, is_gap.into(), 0, 255])
        });
        prop_assume!(!has_last_gap || gap < columns.min(rows));
        prop_assert_eq!(grid.misfit(picture.width(), picture.height()), Ok(None));
        let Sheet { pixels, sources, .. } = Sheet::cut(&picture, grid);
        for (frame, source) in sources.iter().enumerate() {
            let (left, top) = (source.x * pixels.width() as f32, source.y * pixels.height() as f32);
            for (x, y) in (0..side + 2).flat_map(|x| (0..side + 2).map(move |y| (x, y))) {
                prop_assert_eq!(pixels[(left.round() as u32 + x - 1, top.round() as u32 + y - 1)].0, [frame as u8, 0, 0, 255]);
            }
        }
    }

    #[test]
    fn no_damage_makes_a_sound_panic(file in 0..2_usize, length in 0..6000_usize, changes: [(u8, u8); 3]) {
        let whole: [&[u8]; 2] = [include_bytes!("../../assets/examples/hop.ogg"), include_bytes!("../../assets/examples/jump.wav")];
        let mut damaged = whole[file][..length].to_vec();
        changes.into_iter().filter(|&(at, _)| usize::from(at) < length).for_each(|(at, byte)| damaged[usize::from(at)] = byte);
        if let Ok(wav) = sound::to_plain_wav(damaged.leak(), false) {
            prop_assert!(!samples(&wav).is_empty());
        }
    }
}

#[test]
fn a_sheet_that_does_not_fit_its_grid_is_told_of() {
    let grid = Grid { columns: 30, rows: 33, gap: 0 };
    assert_says(&grid.misfit(538, 592).unwrap().unwrap(), &["538x592", "30 columns", ".gap("]);
    assert_eq!(Grid { gap: 2, ..grid }.misfit(538, 592), Ok(None));
    assert!(grid.misfit(16, 16).is_err());
}

fn tone(rate_hz: u32, pitch_hz: f64, frames: u32) -> &'static [u8] {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate_hz,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..frames {
        wav.write_sample(0.5 * (TAU * pitch_hz * f64::from(frame) / f64::from(rate_hz)).cos() as f32).unwrap();
    }
    wav.finalize().unwrap();
    file.into_inner().leak()
}

fn samples(wav: &[u8]) -> Vec<f64> {
    let wav = hound::WavReader::new(wav).unwrap();
    assert_eq!(wav.spec().sample_rate, 44_100);
    wav.into_samples::<i16>().map(|sample| f64::from(sample.unwrap()) / 32768.0).collect()
}

/// In a pure tone, each sample follows from its two neighbours. This is the most by which one does not.
fn roughness(samples: &[f64], pitch_hz: f64) -> f64 {
    let turn = 2.0 * (TAU * pitch_hz / 44_100.0).cos();
    samples.windows(3).map(|near| (near[0] + near[2] - turn * near[1]).abs()).fold(0.0, f64::max)
}

#[test]
fn a_tone_at_any_rate_keeps_its_pitch_and_length_and_stays_pure() {
    for rate_hz in [8000, 22_050, 44_100, 48_000, 96_000] {
        let played = samples(&sound::to_plain_wav(tone(rate_hz, 1000.0, rate_hz / 5), false).unwrap());
        assert_eq!(played.len(), 8820);
        assert!(roughness(&played[400..8400], 1000.0) < 0.002 && played[400..8400].iter().any(|&sample| sample > 0.49));
    }
}

#[test]
fn every_kind_of_file_gives_the_same_tone() {
    let files: [&[u8]; 4] = [
        include_bytes!("../common/media/tone.mp3"),
        include_bytes!("../common/media/mu-law.wav"),
        include_bytes!("../common/media/adpcm.wav"),
        include_bytes!("../common/media/ima-adpcm.wav"),
    ];
    for file in files {
        let played = samples(&sound::to_plain_wav(file, false).unwrap());
        let rises = played[4410..17_640].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((149..=151).contains(&rises), "0.3 s at 500 Hz had {rises} waves");
    }
}

#[test]
fn a_loop_has_no_click_where_it_starts_again() {
    for rate_hz in [22_050, 44_100] {
        let played = samples(&sound::to_plain_wav(tone(rate_hz, 500.0, rate_hz), true).unwrap());
        let around_the_end = [&played[played.len() - 500..], &played[..500]].concat();
        assert!(roughness(&around_the_end, 500.0) < 0.002, "{}", roughness(&around_the_end, 500.0));
    }
}

#[test]
fn what_is_no_sound_gets_a_message() {
    assert_says(&sound::to_plain_wav(b"<html>", false).unwrap_err(), &["not a whole WAV, Ogg Vorbis or MP3"]);
    assert_says(&sound::to_plain_wav(tone(1000, 100.0, 601_000), true).unwrap_err(), &["ten minutes"]);
}

#[test]
fn a_model_without_normals_gets_them() {
    let mesh = Mesh::from_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", "").unwrap();
    assert!(mesh.vertices.iter().all(|vertex| vertex.normal == glam::Vec3::Z));
    assert_says(&Mesh::from_obj("newmtl red\nKd 1 0 0", "").err().unwrap(), &["OBJ file comes first"]);
}
