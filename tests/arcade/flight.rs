//! The rule book of the 3D game.

use crate::common::*;
use crate::shooter3d::{Saucer, Shooter3d};
use glam::{Vec3, vec3};

fn over_hills(seed: u64, changes: &str) -> Shooter3d {
    Shooter3d::new(start(THREE_D, seed, changes))
}

/// Flat ground, and no saucers but those that the test places, from the corridor's centre.
fn with_saucers_at(places: &[Vec3], changes: &str) -> Shooter3d {
    let changes = format!("spawns_per_second=0 spawns_gain_per_s=0 spawns_gain_per_point=0 {changes}");
    let mut game = Shooter3d::new(Start { map: map(2, 2, |_, _| 0), ..start(THREE_D, 1, &changes) });
    let centre = game.centre;
    game.saucers.extend(places.iter().map(|&at| Saucer {
        previous: centre + at,
        position: centre + at,
        drift: 0.0,
        gone: false,
    }));
    game
}

/// Plays until the game is over, at most, and returns the names of its events.
fn play(game: &mut Shooter3d, input: Input, ticks: u32) -> Vec<&'static str> {
    let mut names = Vec::new();
    for _ in 0..ticks {
        if !game.over() {
            game.update(input, DT);
            names.extend(game.events.iter().map(|event| event.kind.name));
        }
    }
    names
}

fn shoot_once(game: &mut Shooter3d, ticks: u32) {
    play(game, FIRE, 1);
    play(game, IDLE, ticks);
}

#[test]
fn the_ship_flies_forward_at_its_speed() {
    let mut game = with_saucers_at(&[], "speed_units_per_s=200");
    play(&mut game, IDLE, 120);
    assert_near(game.ship.distance, 400.0, 0.01);
    assert_eq!(game.ship.position, game.centre);
}

#[test]
fn steering_sets_the_rate_of_turn_and_the_ship_goes_where_it_points() {
    let mut game = with_saucers_at(&[], "turn_rad_per_s=0.3 speed_units_per_s=120");
    play(&mut game, Input { x: 100, y: 50, fire: false, ..Input::default() }, 60);
    assert_near(game.heading().distance(glam::vec2(0.3, 0.15)), 0.0, 0.001);
    assert!(game.ship.angles.roll < -0.5, "it banks to the right");
    play(&mut game, IDLE, 90);
    let (now, before) = (game.ship, game.previous_ship);
    let moved = now.position - before.position - Vec3::Z * (now.distance - before.distance) as f32;
    assert_near(moved.distance(now.angles.forward() * 2.0), 0.0, 0.001);
    assert_near(now.angles.roll, 0.0, 0.001);
}

#[test]
fn the_nose_stays_in_its_cone_and_the_ship_in_its_corridor_so_it_never_flips() {
    let mut game = with_saucers_at(&[], "turn_rad_per_s=5 cone_rad=0.5 corridor_units=100");
    play(&mut game, Input { x: -100, y: 100, fire: false, ..Input::default() }, 600);
    assert_eq!((game.ship.angles.yaw, game.ship.angles.pitch), (0.5, 0.5));
    assert_eq!(game.ship.position - game.centre, vec3(-100.0, 100.0, 0.0));
}

#[test]
fn with_no_speed_the_ship_stands_still_and_turns() {
    let mut game = with_saucers_at(&[], "speed_units_per_s=0 turn_rad_per_s=0.2");
    play(&mut game, Input { x: 100, ..IDLE }, 60);
    assert_eq!((game.ship.position, game.ship.distance), (game.centre, 0.0));
    assert_near(game.ship.angles.yaw, -0.2, 0.001);
}

#[test]
fn saucers_appear_far_ahead_on_the_grid_and_approach() {
    for seed in 0..100 {
        let mut game = over_hills(seed, "");
        play(&mut game, IDLE, 1);
        let offset = game.saucers[0].position - game.centre;
        assert!(offset.z == -2000.0 && offset.x.abs() <= 250.0 && offset.y.abs() <= 250.01, "{offset}");
        assert_near((offset / 50.0).distance((offset / 50.0).round()), 0.0, 0.001);
        play(&mut game, IDLE, 60);
        assert_near((game.saucers[0].position - game.centre - offset).distance(Vec3::Z * 120.0), 0.0, 0.01);
    }
}

#[test]
fn there_are_ten_saucers_at_most() {
    let mut game = over_hills(1, "spawns_per_second=100");
    play(&mut game, IDLE, 60);
    assert_eq!(game.saucers.len(), 10);
}

#[test]
fn ever_more_saucers_appear_with_time_and_score() {
    let after_15_s = |changes: &str, score| {
        let mut game = over_hills(1, &format!("enemies=100 spawns_gain_per_s=0 spawns_gain_per_point=0 {changes}"));
        game.score = score;
        play(&mut game, IDLE, 15 * 60 + 5);
        game.saucers.len()
    };
    assert_eq!(after_15_s("spawns_per_second=0.4", 0), 1 + 6);
    assert_eq!(after_15_s("spawns_per_second=0.4 spawns_gain_per_s=0.08", 0), 1 + 6 + 9);
    assert_eq!(after_15_s("spawns_per_second=0.4 spawns_gain_per_point=0.1", 6), 1 + 15);
}

#[test]
fn every_path_clears_the_terrain_even_when_saucers_drift() {
    let mut game =
        over_hills(3, "enemies=200 spawns_per_second=20 invulnerable=true drift_after_s=0 terrain_height_units=2000");
    for _ in 0..3000 {
        game.update(IDLE, DT);
        for Saucer { position, .. } in &game.saucers {
            assert!(position.x.abs() <= 250.0 && position.y - game.ground_under(*position) >= 62.0, "{position}");
        }
    }
    assert!(game.saucers.iter().any(|saucer| saucer.drift.abs() > 100.0));
}

#[test]
fn a_saucer_in_any_corner_can_be_shot() {
    for (x, y) in [(-250.0, -100.0), (250.0, -100.0), (-250.0, 250.0), (250.0, 250.0)] {
        let mut game = with_saucers_at(&[vec3(x, y, -2000.0)], "");
        game.saucers[0].drift = 90.0;
        for _ in 0..900 {
            game.update(game.bot(), DT);
        }
        assert_eq!((game.score, game.shields), (1, 3));
    }
}

#[test]
fn a_missile_leaves_the_launcher_along_the_aim_at_its_speed_relative_to_the_ship() {
    let mut game = with_saucers_at(&[], "");
    play(&mut game, Input { x: 100, y: 100, fire: false, ..Input::default() }, 40);
    play(&mut game, FIRE, 1);
    let (aim, missile) = (game.ship.angles.forward(), game.missiles[0].unwrap());
    assert_near(missile.previous.distance(game.ship.position + aim * 12.0), 0.0, 0.001);
    let before = missile.position - game.ship.position;
    play(&mut game, IDLE, 30);
    assert_near((game.missiles[0].unwrap().position - game.ship.position - before).distance(aim * 300.0), 0.0, 0.02);
}

#[test]
fn missiles_come_from_a_pool_and_expire_by_range_in_any_direction() {
    for (x, y) in [(0, 0), (100, 0), (-100, 0), (0, 100)] {
        let mut game = with_saucers_at(&[], "missiles=3 cone_rad=1.2 turn_rad_per_s=20 missile_range_units=1200");
        play(&mut game, Input { x, y, fire: false, ..Input::default() }, 10);
        assert_eq!(play(&mut game, FIRE, 110), ["fired"; 3]);
        play(&mut game, IDLE, 60);
        assert_eq!(game.missiles, [None; 3]);
    }
}

#[test]
fn a_missile_expires_on_the_ground() {
    let mut game = with_saucers_at(&[], "speed_units_per_s=0 turn_rad_per_s=20");
    play(&mut game, Input { y: -100, ..IDLE }, 10);
    shoot_once(&mut game, 20);
    assert!(game.missiles[0].is_some());
    play(&mut game, IDLE, 25);
    assert!(game.missiles[0].is_none());
}

#[test]
fn a_hit_is_generous_and_the_crosshair_agrees() {
    for (x, hit) in [(0.0, true), (39.0, true), (41.0, false)] {
        let mut game = with_saucers_at(&[vec3(x, 0.0, -1000.0)], "");
        assert_eq!(game.on_target(game.sight(&game.ship)), hit);
        shoot_once(&mut game, 120);
        assert_eq!((game.score, game.saucers.len()), if hit { (1, 0) } else { (0, 1) });
    }
}

#[test]
fn a_missile_of_any_speed_destroys_only_the_first_saucer() {
    for speed in [600, 50_000, 1_000_000] {
        let mut game =
            with_saucers_at(&[Vec3::Z * -900.0, Vec3::Z * -1500.0], &format!("missile_speed_units_per_s={speed}"));
        shoot_once(&mut game, 120);
        assert_eq!((game.score, game.saucers.len()), (1, 1));
        assert!(game.saucers[0].position.z < -1200.0);
    }
}

#[test]
fn ramming_a_saucer_or_letting_it_past_costs_a_shield() {
    for (x, what) in [(30.0, "rammed"), (100.0, "passed")] {
        let mut game = with_saucers_at(&[vec3(x, 0.0, -100.0)], "");
        assert_eq!(play(&mut game, IDLE, 120), [what]);
        assert_eq!((game.shields, game.score, game.saucers.len()), (2, 0, 0));
    }
}

#[test]
fn the_ground_costs_a_shield_and_lifts_the_ship_clear() {
    let mut game = with_saucers_at(&[], "");
    while play(&mut game, Input { y: -100, ..IDLE }, 1).is_empty() {}
    assert_eq!((game.events[0].kind.name, game.shields), ("grounded", 2));
    assert_eq!(play(&mut game, IDLE, 300), [""; 0]);
    assert!(game.ship.position.y > 50.0);
}

#[test]
fn a_moment_of_grace_follows_a_lost_shield_and_the_third_ends_the_game() {
    let mut game = with_saucers_at(&[-100.0, -160.0, -400.0, -700.0].map(|z| vec3(200.0, 0.0, z)), "grace_s=1");
    assert_eq!(play(&mut game, IDLE, 600), ["passed", "passed", "passed", "game_over"]);
    assert!(game.over() && game.time_s > 6.0);
}

#[test]
fn a_player_who_does_nothing_loses_within_a_minute() {
    for seed in 0..20 {
        assert_eq!(play(&mut over_hills(seed, ""), IDLE, 3600).last(), Some(&"game_over"));
    }
}

#[test]
fn precision_holds_after_an_hour_of_flight() {
    let mut game = with_saucers_at(&[], "speed_units_per_s=240");
    play(&mut game, IDLE, 3600 * 60);
    assert_near(game.ship.distance, 864_000.0, 0.2);
    assert_near(game.ship.distance - game.previous_ship.distance, 4.0, 1e-5);
    let at = game.centre + vec3(39.9, 0.0, -1000.0);
    game.saucers.push(Saucer { previous: at, position: at, drift: 0.0, gone: false });
    shoot_once(&mut game, 120);
    assert_eq!(game.score, 1);
}
