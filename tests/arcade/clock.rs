//! Frames of any length become even ticks, and no tap falls between them.

use crate::common::*;
use crate::shared::events::FIRED;
use macroquad::miniquad::EventHandler;
use macroquad::prelude::{KeyCode, Vec2};
use rand::SeedableRng;
use ufo_arcade::prelude::{Rng, between};

const RATES: [f64; 5] = [30.0, 59.94, 60.0, 144.0, 240.0];

/// The measured lengths of a steady display's frames: each reading of the time is up to `jitter_s` out.
fn frames(hz: f64, jitter_s: f32, seconds: f64) -> Vec<f64> {
    let mut rng = Rng::seed_from_u64(1);
    let readings: Vec<f64> = (0..=(hz * seconds) as u32)
        .map(|frame| f64::from(frame) / hz + f64::from(between(&mut rng, -jitter_s, jitter_s)))
        .collect();
    readings.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// For each frame: its ticks, and the game time that it shows, in ticks.
fn show(clock: &mut Clock, frames: &[f64]) -> Vec<(u32, f64)> {
    let mut total = 0;
    let mut frame = |&frame_s| {
        let ticks = clock.ticks_due(frame_s, 1.0);
        total += ticks;
        (ticks, f64::from(total) + f64::from(clock.alpha()))
    };
    frames.iter().map(&mut frame).collect()
}

#[test]
fn game_time_keeps_to_real_time_at_any_rate() {
    for hz in RATES.into_iter().chain([15.0, 50.0, 57.0, 64.0, 75.0, 1000.0]) {
        for jitter_s in [0.0, 0.0004] {
            let frames = frames(hz, jitter_s, 600.0);
            assert_near(show(&mut Clock::default(), &frames).last().unwrap().1, 60.0 * frames.iter().sum::<f64>(), 3.0);
        }
    }
}

#[test]
fn steady_motion_looks_even_despite_jitter() {
    for hz in RATES {
        for pair in show(&mut Clock::default(), &frames(hz, 0.0015, 60.0))[30..].windows(2) {
            assert_near((pair[1].1 - pair[0].1) * hz / 60.0, 1.0, 0.06);
        }
    }
}

#[test]
fn jitter_around_60_hz_causes_no_double_ticks() {
    let ticks = |hz| show(&mut Clock::default(), &frames(hz, 0.002, 100.0)).into_iter().map(|(ticks, _)| ticks);
    assert!(ticks(60.0).all(|ticks| ticks == 1));
    // This display really is slower, by one frame in a thousand.
    assert!(ticks(59.94).all(|ticks| ticks > 0) && ticks(59.94).filter(|&ticks| ticks > 1).count() <= 6);
}

#[test]
fn a_browsers_whole_milliseconds_cause_no_double_ticks() {
    let frames: Vec<f64> = [0.017, 0.016, 0.017].repeat(2000);
    assert!(show(&mut Clock::default(), &frames).iter().all(|&(ticks, _)| ticks == 1));
}

#[test]
fn a_stall_does_not_fast_forward_and_time_never_runs_backwards() {
    for hz in RATES {
        let mut clock = Clock::default();
        show(&mut clock, &frames(hz, 0.001, 1.0));
        assert!(clock.ticks_due(5.0, 1.0) <= 7);
        let alpha = clock.alpha();
        assert_eq!((clock.ticks_due(-3600.0, 1.0), clock.alpha()), (0, alpha));
        assert_near(show(&mut clock, &frames(hz, 0.001, 10.0)).last().unwrap().1, 600.0, 4.0);
    }
}

#[test]
fn speed_scales_game_time() {
    for (speed, expected) in [(0.0, 0), (0.125, 75), (8.0, 4800)] {
        let mut clock = Clock::default();
        assert_eq!((0..600).map(|_| clock.ticks_due(1.0 / 60.0, speed)).sum::<u32>(), expected);
    }
}

/// Taps a key down and up within one frame, every `gap_s`, 100 times. Returns the shots and the ticks of steering.
fn tap(key: KeyCode, hz: f64, gap_s: f64) -> (usize, usize) {
    let mut game = State::new(&start(TWO_D, 1, "enemies=0 missiles=100"));
    let (mut clock, mut controls, mut pilot) = (Clock::default(), Controls::new(Device::Keys), Pilot::default());
    let (mut now_s, mut taps, mut shots, mut steered) = (0.0, 0, 0, 0);
    for frame_s in frames(hz, 0.001, 101.0 * gap_s + 1.0) {
        now_s += frame_s;
        controls.begin_frame();
        if taps < 100 && now_s >= f64::from(taps) * gap_s {
            controls.key_down_event(key, Default::default(), false);
            controls.key_up_event(key, Default::default());
            taps += 1;
        }
        pilot.read_buttons(&controls, true);
        for _ in 0..clock.ticks_due(frame_s, 1.0) {
            let input = pilot.tick(&game);
            game.step(input);
            shots += game.events.iter().filter(|event| *event.kind == FIRED).count();
            steered += usize::from(input.x != 0);
        }
    }
    (shots, steered)
}

#[test]
fn a_hundred_taps_shorter_than_a_frame_each_reach_exactly_one_tick() {
    for (hz, gap_s) in RATES.into_iter().flat_map(|hz| [(hz, 0.21), (hz, 0.04)]) {
        assert_eq!((tap(KeyCode::Space, hz, gap_s), tap(KeyCode::Left, hz, gap_s)), ((100, 0), (0, 100)), "at {hz} Hz");
    }
}

#[test]
fn a_stick_has_a_dead_zone_and_still_reaches_full() {
    let dead_zone = |stick| {
        let mut controls = Controls::default();
        controls.set_stick(0, stick);
        controls.stick(0)
    };
    assert_eq!(dead_zone(Vec2::splat(0.1)), Vec2::ZERO);
    assert_near(dead_zone(Vec2::X * 0.6).x, 0.5, 0.001);
    assert_eq!(dead_zone(Vec2::NEG_Y), Vec2::NEG_Y);
}
