//! Effects stay within their limits, whatever the game does.

mod common;

use crate::shared::events::{FIRED, HIT};
use common::desk::*;
use common::*;

const CROWD: &str = "enemies=5000 missiles=1000 fire_repeat_s=0.001 fade_in_s=0 invulnerable=true";

fn explosions(state: &State, stopped_ticks: u32) -> Vec<f32> {
    let options = DrawOptions::default();
    let frame = Frame::new(state, stopped_ticks, 1.0, Default::default(), &options);
    frame.events(&HIT).map(|event| event.age_s).collect()
}

#[test]
fn a_kill_in_every_tick_makes_only_so_many_explosions() {
    let mut state = State::new(&start(TWO_D, 1, CROWD));
    for _ in 0..300 {
        state.step(Input { x: 30, y: 0, fire: true, ..Input::default() });
        assert!(explosions(&state, 0).len() <= 24);
        let options = DrawOptions::default();
        let since_shot_s = Frame::new(&state, 0, 1.0, Default::default(), &options).since_s(&FIRED);
        assert!(since_shot_s < 1.5 * DT, "a shot in each tick is not yet too many");
    }
    assert!(state.game.score() > 100);
}

#[test]
fn a_rewind_brings_back_its_ticks_effects_and_they_fade_when_the_game_stops() {
    let mut run = bot_run(start(TWO_D, 1, ""), 900);
    let (hit_tick, _) = run.marks()[2];
    run.seek(hit_tick + 5, u64::MAX);
    assert_near(*explosions(run.state(), 0).last().unwrap(), 0.1, 0.001);
    assert_near(*explosions(run.state(), 6).last().unwrap(), 0.2, 0.001);
    assert!(explosions(run.state(), 60).is_empty());
}

#[test]
fn a_seek_is_silent() {
    use macroquad::input::KeyCode::*;
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.score(3);
    desk.press(&[Tab]);
    assert!(!desk.app.take_sounds().sounds.is_empty());
    desk.press(&[Home, End]);
    assert!(desk.app.take_sounds().sounds.is_empty() && desk.state().game.score() == 3);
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
            peak * audio::CHANNEL_VOLUMES.iter().sum::<f32>() < 1.0,
            "{} peaks at {peak}; normalise it to 0.9",
            path.display()
        );
    }
}

#[test]
fn the_screen_flashes_less_than_three_times_a_second() {
    let rules = "shields=100 grace_s=0 spawn_distance_units=100 saucer_speed_units_per_s=600 spawns_per_second=9";
    let mut state = State::new(&start(THREE_D, 1, rules));
    let options = DrawOptions { flashes: true, ..DrawOptions::default() };
    let mut strengths = Vec::new();
    for _ in 0..600 {
        state.step(IDLE);
        strengths.push(Frame::new(&state, 0, 1.0, Default::default(), &options).flash());
    }
    let flashes = strengths.windows(2).filter(|pair| pair[1] > pair[0]).count();
    assert!((1..30).contains(&flashes) && state.as_game::<crate::shooter3d::Shooter3d>().shields < 40);
}
