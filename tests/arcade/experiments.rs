//! What the loop lab and the collision lab claim.

use crate::common::*;
use crate::labs::cubes::{self, Cube};
use crate::labs::experiment::{Experiment, Lane, Machine};
use crate::shooter2d::Shooter2d;

const MACHINE: Machine =
    Machine { display_hz: 144.0, jitter_percent: 10.0, tick_hz: 60.0, tick_cost_ms: 0.0, clamp: true };

fn run(machine: Machine, seconds: f64) -> Experiment {
    let mut experiment = Experiment::new(machine, Shooter2d::new(start(TWO_D, 7, "")));
    experiment.advance(seconds);
    experiment
}

/// The smallest and the largest move of the turret from one frame to the next.
fn moves(lane: &Lane) -> (f32, f32) {
    let moves = lane.plot.iter().zip(lane.plot.iter().skip(1)).skip(40).map(|(a, b)| b.1 - a.1);
    moves.fold((f32::MAX, 0.0), |(least, most), moved| (least.min(moved), most.max(moved)))
}

#[test]
fn a_step_a_frame_runs_at_the_wrong_speed() {
    assert_near(run(MACHINE, 10.0).lanes[0].game.time_s, 24.0, 0.2);
    assert_near(run(Machine { display_hz: 30.0, ..MACHINE }, 10.0).lanes[0].game.time_s, 5.0, 0.2);
}

#[test]
fn a_variable_step_keeps_time_but_drifts() {
    let lane = &run(MACHINE, 30.0).lanes[1];
    assert_near(lane.game.time_s, 30.0, 0.02);
    assert!(!lane.matches_reference() && lane.drift_px() > 1.0);
}

#[test]
fn a_fixed_step_is_true_but_stutters() {
    let lane = &run(MACHINE, 30.0).lanes[2];
    assert_near(lane.game.time_s, 30.0, 0.05);
    assert!(lane.matches_reference());
    assert_eq!(moves(&run(MACHINE, 1.1).lanes[2]), (0.0, 5.0));
}

#[test]
fn a_fixed_step_with_interpolation_is_true_and_smooth() {
    for (display_hz, tick_hz) in [(144.0, 60.0), (60.0, 15.0), (45.0, 120.0)] {
        let machine = Machine { display_hz, tick_hz, ..MACHINE };
        let lane = &run(machine, 30.0).lanes[3];
        assert_near(lane.game.time_s, 30.0, 2.0 / f64::from(tick_hz));
        assert!(lane.matches_reference());
        let (least, most) = moves(&run(machine, 1.1).lanes[3]);
        assert!(most < 1.1 * least, "from {least} to {most} pixels a frame");
    }
}

#[test]
fn only_the_clamp_stops_the_spiral_of_death_and_a_stall_fast_forwarding() {
    let overloaded = Machine { tick_cost_ms: 25.0, ..MACHINE };
    assert!(run(overloaded, 30.0).lanes[3].ticks_in_frame <= 7);
    assert!(run(Machine { clamp: false, ..overloaded }, 30.0).lanes[3].ticks_in_frame > 300);
    for (clamp, game_time_s) in [(true, 5.1), (false, 10.0)] {
        let mut experiment = run(Machine { clamp, ..MACHINE }, 2.0);
        experiment.stall(5.0);
        experiment.advance(8.0);
        assert_near(experiment.lanes[3].game.time_s, game_time_s, 0.05);
    }
}

/// Plays with uneven steps. Says whether cubes ever overlapped each other or a wall, and how often the first turned.
fn bounce(back_up: bool) -> (bool, usize) {
    let (mut cubes, mut overlapped, mut turns) =
        ([Cube::new(-6.0, 5.0), Cube::new(0.5, -3.0), Cube::new(6.0, 7.0)], false, 0);
    for step in 0..5000 {
        cubes::step(&mut cubes, back_up, [0.01, 0.03, 0.02][step % 3]);
        overlapped |= cubes.windows(2).any(|pair| pair[0].bounds().intersects_box(pair[1].bounds()));
        overlapped |= cubes.iter().any(|cube| cube.position.x.abs() >= 9.0);
        turns += usize::from(cubes[0].since_bounce_s == 0.0);
    }
    (overlapped, turns)
}

#[test]
fn cubes_back_up_before_they_reverse_and_so_never_stick() {
    assert!(matches!(bounce(true), (false, 30..300)));
    assert!(bounce(false).0);
}

#[test]
fn cubes_that_have_stuck_come_free_when_backing_up_is_switched_on_again() {
    for steps_without in (50..3000).step_by(50) {
        let mut cubes = [Cube::new(-6.0, 5.0), Cube::new(0.5, -3.0), Cube::new(6.0, 7.0)];
        for step in 0..steps_without + 1000 {
            cubes::step(&mut cubes, step >= steps_without, [0.01, 0.03, 0.02][step % 3]);
        }
        cubes.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        assert!(cubes.iter().all(|cube| cube.position.x.abs() < 9.0), "{cubes:?}");
        assert!(!cubes.windows(2).any(|pair| pair[0].bounds().intersects_box(pair[1].bounds())), "{cubes:?}");
    }
}

#[test]
fn every_lab_resets_and_only_a_knobs_arrows_turn_it() {
    use macroquad::input::KeyCode::*;
    for lab in crate::labs::ALL {
        let (mut desk, _folder) = desk::desk(Setup { opening: Target::Lab(lab), ..setup() });
        let at_first = desk.rows();
        let knobs = ["Display", "Ticks", "Strength", "Pitch", "Model", "Height scale"];
        for (_, row) in at_first.iter().filter(|(text, _)| knobs.iter().any(|knob| text.starts_with(knob))) {
            for along in [0.1, 0.72] {
                desk.click_at(row.center().with_x(row.x + along * row.w));
            }
        }
        assert_eq!(desk.rows(), at_first);
        // A reset keeps the collision lab's scene, which is its first row.
        desk.press(if lab.name == "collision" { &[Down, Right] } else { &[Right, Down, Right] });
        assert_ne!(desk.rows(), at_first);
        desk.frames(1);
        desk.click("Reset");
        desk.frames(1);
        assert_eq!(desk.rows(), at_first);
    }
}
