//! The rule book of the 2D game.

mod common;

use crate::shared::events::{FIRED, GAME_OVER, HIT};
use crate::shooter2d::{Missile, Saucer, Shooter2d};
use common::*;
use glam::{Vec2, vec2};

fn seeded(seed: u64, changes: &str) -> Shooter2d {
    Shooter2d::new(start(TWO_D, seed, changes))
}

fn missile_at(place: Vec2) -> Option<Missile> {
    Some(Missile { body: Body::at(place), age_s: 0.0 })
}

fn game(changes: &str) -> Shooter2d {
    seeded(1, changes)
}

/// A game whose saucers are solid and hover at these places.
fn with_saucers_at(places: &[Vec2], changes: &str) -> Shooter2d {
    let mut game = game(&format!("enemies={} {changes}", places.len()));
    for (saucer, &place) in game.saucers.iter_mut().zip(places) {
        *saucer = Saucer { body: Body::at(place), velocity: Vec2::ZERO, solid: true, ..*saucer };
    }
    game
}

/// Plays until the game is over, at most, and counts the events of one kind.
fn count(game: &mut Shooter2d, kind: &EventKind, input: Input, ticks: u32) -> usize {
    let mut count = 0;
    for _ in 0..ticks {
        if !game.over {
            game.update(input, DT);
            count += game.events.iter().filter(|event| event.kind == kind).count();
        }
    }
    count
}

fn play(game: &mut Shooter2d, input: Input, ticks: u32) {
    count(game, &FIRED, input, ticks);
}

fn in_the_air(game: &Shooter2d) -> usize {
    game.missiles.iter().flatten().count()
}

#[test]
fn the_turret_starts_in_its_place_and_moves_at_its_speed() {
    let mut game = game("enemies=0");
    assert_eq!(game.turret.position(), vec2(300.0, 400.0));
    play(&mut game, Input { x: 100, ..IDLE }, 60);
    play(&mut game, Input { y: 50, ..IDLE }, 60);
    assert_near(game.turret.position().distance(vec2(600.0, 250.0)), 0.0, 0.01);
}

#[test]
fn a_diagonal_is_no_faster() {
    let mut game = game("enemies=0");
    play(&mut game, Input { x: 100, y: 100, fire: false, ..Input::default() }, 60);
    assert_near(game.turret.position().distance(vec2(300.0, 400.0)), 300.0, 0.01);
}

#[test]
fn the_turret_stops_on_release() {
    let mut game = game("enemies=0");
    play(&mut game, Input { x: -100, ..IDLE }, 10);
    let released_at = game.turret.position();
    play(&mut game, IDLE, 30);
    assert_eq!(game.turret.position(), released_at);
}

#[test]
fn the_turret_stays_in_the_field() {
    let mut game = game("enemies=0 turret_size_px=50");
    play(&mut game, Input { x: -100, y: 100, fire: false, ..Input::default() }, 300);
    assert_eq!(game.turret.position(), vec2(25.0, 25.0));
    play(&mut game, Input { x: 100, y: -100, fire: false, ..Input::default() }, 300);
    assert_eq!(game.turret.position(), FIELD - 25.0);
}

#[test]
fn a_missile_leaves_the_muzzle_straight_up() {
    let mut game = game("enemies=0 turret_size_px=50 missile_speed_px_per_s=600");
    game.update(FIRE, DT);
    assert_eq!(game.missiles[0].unwrap().body.drawn_at(0.0), vec2(300.0, 375.0));
    play(&mut game, Input { x: 100, ..IDLE }, 9);
    assert_near(game.missiles[0].unwrap().body.position().distance(vec2(300.0, 275.0)), 0.0, 0.01);
}

#[test]
fn missiles_move_once_a_tick_however_many_saucers_there_are() {
    let height_after_five_ticks = |saucers| {
        let mut game = game(&format!("enemies={saucers}"));
        play(&mut game, FIRE, 5);
        game.missiles[0].unwrap().body.position().y
    };
    assert_eq!(height_after_five_ticks(0), height_after_five_ticks(20));
}

#[test]
fn each_press_fires_once_however_quick() {
    let mut game = game("enemies=0 fire_repeat_s=1");
    for presses in 1..=4 {
        play(&mut game, FIRE, 1);
        play(&mut game, IDLE, 1);
        assert_eq!(in_the_air(&game), presses);
    }
}

#[test]
fn holding_fire_repeats_fast_enough_to_empty_the_pool() {
    let mut game = game("enemies=0");
    play(&mut game, FIRE, 40);
    assert_eq!(in_the_air(&game), 5);
}

#[test]
fn holding_fire_does_not_repeat_when_the_rules_say_so() {
    assert_eq!(count(&mut game("enemies=0 fire_repeat_s=0"), &FIRED, FIRE, 300), 1);
}

#[test]
fn a_sixth_missile_waits_for_a_free_slot() {
    let mut game = game("enemies=0 missile_speed_px_per_s=100 fire_repeat_s=0.05");
    let pool = game.missiles.as_ptr();
    assert_eq!(count(&mut game, &FIRED, FIRE, 220), 5);
    // The first one leaves the field after 3.7 seconds.
    assert_eq!(count(&mut game, &FIRED, FIRE, 7), 1);
    assert_eq!((game.missiles.as_ptr(), game.missiles.len()), (pool, 5));
}

#[test]
fn saucers_always_move_on_both_axes_and_never_too_fast() {
    for seed in 0..100 {
        let mut game = seeded(seed, "pace_start=1 pace_cap=1");
        game.update(IDLE, DT);
        assert_eq!(game.saucers.len(), 3);
        for speed in game.saucers.iter().map(|saucer| saucer.velocity.abs()) {
            assert!(speed.min_element() >= 70.0 && speed.max_element() <= 180.0, "{speed}");
        }
        assert!(game.saucers.iter().all(|saucer| saucer.body.motion().y > 1.0));
    }
}

#[test]
fn a_saucer_bounces_off_all_four_edges() {
    let mut game = game("enemies=1 invulnerable=true saucer_size_px=60");
    let (mut least, mut most) = (FIELD, Vec2::ZERO);
    for _ in 0..3600 {
        game.update(IDLE, DT);
        (least, most) = (least.min(game.saucers[0].body.position()), most.max(game.saucers[0].body.position()));
    }
    assert_eq!((least, most), (vec2(30.0, 15.0), vec2(770.0, 585.0)));
}

#[test]
fn a_hit_uses_up_the_missile_destroys_one_saucer_and_scores_one_point() {
    let mut game = with_saucers_at(&[vec2(300.0, 200.0), vec2(300.0, 200.0)], "");
    game.update(FIRE, DT);
    assert_eq!(count(&mut game, &HIT, IDLE, 30), 1);
    assert_eq!((game.score, in_the_air(&game), game.saucers.len()), (1, 0, 2));
    assert_eq!(game.saucers.iter().filter(|saucer| saucer.solid).count(), 1);
}

#[test]
fn two_missiles_cannot_score_one_saucer() {
    let mut game = with_saucers_at(&[vec2(300.0, 200.0)], "fade_in_s=0");
    game.missiles[..2].fill(missile_at(vec2(300.0, 210.0)));
    game.update(IDLE, DT);
    assert_eq!((game.score, in_the_air(&game)), (1, 1));
}

#[test]
fn no_missile_tunnels_and_the_nearer_saucer_is_hit() {
    for speed in [450, 9_000, 60_000, 1_000_000] {
        let mut game =
            with_saucers_at(&[vec2(300.0, 100.0), vec2(300.0, 250.0)], &format!("missile_speed_px_per_s={speed}"));
        game.update(FIRE, DT);
        play(&mut game, IDLE, 30);
        assert_eq!((game.score, game.saucers[0].solid, game.saucers[1].solid), (1, true, false), "at {speed} px/s");
    }
}

#[test]
fn no_saucer_tunnels_through_a_missile_or_the_turret() {
    let fast = "pace_start=1 pace_cap=1 saucer_fastest_px_per_s=30000";
    let mut game = with_saucers_at(&[vec2(50.0, 200.0), vec2(50.0, 400.0)], fast);
    game.saucers.iter_mut().for_each(|saucer| saucer.velocity.x = 30_000.0);
    game.missiles[0] = missile_at(vec2(300.0, 200.0));
    game.update(IDLE, DT);
    assert_eq!((game.score, game.over), (1, true));
}

#[test]
fn a_saucer_that_is_faster_than_any_rule_says_still_touches() {
    for crowd in [0, 3000] {
        let mut places = vec![vec2(50.0, 200.0), vec2(50.0, 400.0)];
        places.extend(vec![vec2(400.0, 580.0); crowd]);
        let mut game = with_saucers_at(&places, "pace_start=1 pace_cap=1");
        game.saucers[..2].iter_mut().for_each(|saucer| saucer.velocity.x = 40_000.0);
        game.missiles[0] = missile_at(vec2(120.0, 200.0));
        game.update(IDLE, DT);
        assert_eq!((game.score, game.over), (1, true), "beside {crowd} others");
    }
}

#[test]
fn in_a_crowd_a_missile_still_finds_the_one_saucer_in_its_way() {
    for x in (40..760).step_by(37).map(|x| x as f32) {
        let mut places = vec![vec2(400.0, 580.0); 3000];
        places[1234] = vec2(x + 29.0, 100.0);
        let mut game = with_saucers_at(&places, "invulnerable=true pace_start=1 pace_cap=1");
        game.missiles[0] = missile_at(vec2(x, 160.0));
        play(&mut game, IDLE, 10);
        assert!(game.score == 1 && !game.saucers[1234].solid, "at x = {x}");
    }
}

#[test]
fn a_saucer_respawns_at_the_top_away_from_the_turret_with_a_new_velocity() {
    for (seed, x) in (0..200).map(|seed| (seed, 30.0 + 3.7 * seed as f32)) {
        let mut game = seeded(seed, &format!("enemies=1 turret_start_x_px={x} turret_start_y_px=100"));
        let old = Saucer { body: Body::at(vec2(x, 40.0)), solid: true, ..game.saucers[0] };
        game.saucers[0] = old;
        assert_eq!(count(&mut game, &HIT, FIRE, 1), 1);
        let new = game.saucers[0];
        assert!(
            (new.body.position().x - x).abs() >= 197.0 && new.body.position().y == 16.0,
            "{new:?} by a turret at {x}"
        );
        assert!(new.velocity != old.velocity && !new.solid);
        assert_eq!(new.body.drawn_at(0.0), new.body.drawn_at(1.0), "nothing is drawn on the way there");
    }
}

#[test]
fn a_saucer_is_harmless_and_untouchable_while_it_fades_in() {
    let mut game = with_saucers_at(&[vec2(300.0, 400.0), vec2(300.0, 200.0)], "fade_in_s=1");
    game.saucers.iter_mut().for_each(|saucer| saucer.solid = false);
    play(&mut game, FIRE, 58);
    assert_eq!((game.score, game.over), (0, false));
    play(&mut game, FIRE, 20);
    assert_eq!(game.score, 1);
    assert!(!game.over, "the one on top of the turret never turns solid there");
}

#[test]
fn one_touch_ends_the_game() {
    let mut game = with_saucers_at(&[vec2(400.0, 400.0)], "");
    assert_eq!(count(&mut game, &GAME_OVER, Input { x: 100, ..IDLE }, 60), 1);
    assert!(game.over && game.turret.position().x < 400.0);
}

#[test]
fn hit_boxes_are_smaller_than_the_sprites() {
    // The sprites overlap within 60 pixels, and the boxes within 36.6.
    for (gap, over) in [(38.0, false), (36.0, true)] {
        let mut game = with_saucers_at(&[vec2(300.0 + gap, 400.0)], "");
        game.update(IDLE, DT);
        assert_eq!(game.over, over);
    }
}

#[test]
fn saucers_quicken_with_time_score_and_age_up_to_a_cap() {
    let pace_with = |changes: &str, score| {
        let mut game = with_saucers_at(
            &[vec2(50.0, 50.0)],
            &format!("pace_per_s=0 pace_per_point=0 pace_per_s_alive=0 {changes}"),
        );
        (game.saucers[0].velocity.x, game.score) = (10.0, score);
        play(&mut game, IDLE, 600);
        game.saucers[0].body.motion().x / DT / 10.0
    };
    assert_near(pace_with("", 0), 0.5, 0.01);
    assert_near(pace_with("pace_per_s=0.1", 0), 1.5, 0.01);
    assert_near(pace_with("pace_per_point=0.1", 20), 2.5, 0.01);
    assert_near(pace_with("pace_per_s_alive=0.2", 0), 2.5, 0.01);
    assert_near(pace_with("pace_per_s=1 pace_cap=3", 0), 3.0, 0.01);
}

#[test]
fn the_first_ten_seconds_are_forgiving() {
    let ended = (0..200).filter(|&seed| count(&mut seeded(seed, ""), &GAME_OVER, IDLE, 590) > 0);
    assert_eq!(ended.count(), 0);
}

#[test]
fn no_corner_is_safe() {
    for (seed, (x, y)) in (0..40).zip([(-100, -100), (100, -100), (-100, 100), (100, 100)].into_iter().cycle()) {
        assert_eq!(
            count(&mut seeded(seed, ""), &GAME_OVER, Input { x, y, fire: true, ..Input::default() }, 5 * 3600),
            1
        );
    }
}

#[test]
fn dodging_without_firing_does_not_last() {
    let mut game = game("");
    while !game.over && game.time_s < 600.0 {
        game.update(Input { fire: false, ..game.bot() }, DT);
    }
    assert!(game.over);
}
