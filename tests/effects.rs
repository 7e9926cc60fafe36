//! Effects stay within their limits, whatever the game does.

mod common;

use common::*;
use glam::Vec3;
use ufo_arcade::effects::Effects;
use ufo_arcade::effects::layers::{Layers, Part};
use ufo_arcade::effects::particles::MOST_PARTICLES;
use ufo_arcade::effects::sound::VOICE_VOLUMES;
use ufo_arcade::sim::event::{Event, What};
use ufo_arcade::sim::game::{Game, Kind};

fn start() -> (Game, Effects) {
    let game = Game::new(&setup(Kind::TwoD, 1, ""));
    let effects = Effects::new(&game, Layers::default());
    (game, effects)
}

#[test]
fn a_thousand_kills_in_a_tick_make_only_so_many_particles_and_sounds() {
    let (game, mut effects) = start();
    for _ in 0..10 {
        let mut sounds = Vec::new();
        effects.tick(&game, &[Event { what: What::Hit, at: Vec3::ZERO }; 1000], 60.0, &mut sounds);
        assert!((1..20).contains(&sounds.len()) && (1..=MOST_PARTICLES).contains(&effects.particles.0.len()));
    }
}

#[test]
fn all_the_voices_at_once_do_not_clip() {
    let files = std::fs::read_dir("assets/sounds").unwrap().map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "wav")) {
        let mut wav = hound::WavReader::open(&path).unwrap();
        let full_scale = 2_f32.powi(i32::from(wav.spec().bits_per_sample) - 1);
        let peak = wav.samples::<i32>().map(|sample| sample.unwrap().abs()).max().unwrap() as f32 / full_scale;
        assert_eq!(wav.spec().sample_rate, 44_100, "{} should be 44.1 kHz", path.display());
        assert!(
            peak * VOICE_VOLUMES.iter().sum::<f32>() < 1.0,
            "{} peaks at {peak}; normalise it to 0.9",
            path.display()
        );
    }
}

#[test]
fn the_screen_flashes_less_than_three_times_a_second() {
    let (game, mut effects) = start();
    let mut flashes = |_: &u32| {
        effects.tick(&game, &[Event { what: What::Passed, at: Vec3::ZERO }], 60.0, &mut Vec::new());
        effects.since_flash_s == 0.0
    };
    assert!((1..30).contains(&(0..600).filter(&mut flashes).count()));
}

#[test]
fn stars_fall_two_to_seven_pixels_a_tick_and_come_back_unseen() {
    let (game, mut effects) = start();
    for _ in 0..400 {
        let before = effects.stars.0;
        effects.tick(&game, &[], 60.0, &mut Vec::new());
        for (before, after) in before.iter().zip(&effects.stars.0).map(|(a, b)| (a.position.y, b.position.y)) {
            assert!((1.99..7.01).contains(&(after - before)) || (before > 605.0 && after < -5.0));
        }
    }
}

#[test]
fn a_layer_can_be_frozen_and_moved() {
    let (game, mut effects) = start();
    effects.layers[Part::Stars].enabled = false;
    let star = effects.stars.0[0].position;
    effects.tick(&game, &[], 60.0, &mut Vec::new());
    assert_eq!(effects.stars.0[0].position, star);
    assert!(effects.layers.reorder(Part::Sky, 1) && !effects.layers.reorder(Part::Stars, -1));
    assert_eq!(effects.layers.by_draw_order().map(|layer| layer.part)[..2], [Part::Stars, Part::Sky]);
}
