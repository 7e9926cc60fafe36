//! A player made of code. It looks at the state and returns an `Input`, just as a person does.

use super::camera::Angles;
use super::clock::DT;
use super::game::{Game, World};
use super::geometry::Ray;
use super::input::Input;
use super::shooter2d::{FIELD, Saucer, Shooter2d, in_field};
use super::shooter3d::Shooter3d;
use glam::{Vec2, Vec3, vec2};

/// How many saucers it thinks about, however many there are.
const ATTENTION: usize = 8;

pub fn input(game: &Game) -> Input {
    match &game.world {
        World::TwoD(game) => dodge_and_shoot(game),
        World::ThreeD(game) => aim_and_shoot(game),
    }
}

/// Imagines each way to move for the next half second, and takes the one that is safest and nearest to a shot.
pub fn dodge_and_shoot(game: &Shooter2d) -> Input {
    const STEPS: usize = 10;
    const STEP_S: f32 = 0.05;
    let (rules, turret) = (&game.rules, game.turret.position);
    let saucers = nearest(&game.saucers, turret);

    // Where each saucer will be when a missile fired now has climbed to it.
    let meetings = saucers.iter().flatten().filter(|saucer| saucer.body.position.y < turret.y).map(|&(mut saucer)| {
        let mut missile_y = turret.y - rules.turret_size_px / 2.0;
        for _ in 0..4 * STEPS {
            if missile_y > saucer.body.position.y {
                saucer.advance(rules, game.pace(), STEP_S);
                missile_y -= rules.missile_speed_px_per_s * STEP_S;
            }
        }
        saucer.body.position.x - turret.x
    });
    let to_target = meetings.min_by(|a, b| a.abs().total_cmp(&b.abs()));
    let goal = vec2(to_target.map_or(FIELD.x / 2.0, |x| turret.x + x), 0.8 * FIELD.y);

    let mut future = [saucers; STEPS];
    for step in 0..STEPS {
        future[step] = future[step.saturating_sub(1)];
        future[step].iter_mut().flatten().for_each(|saucer| saucer.advance(rules, game.pace(), STEP_S));
    }
    let touching = (rules.turret_box() + rules.saucer_box()) / 2.0;
    let cost = |steering: &Vec2| {
        let step = (*steering * vec2(1.0, -1.0)).clamp_length_max(1.0) * rules.turret_speed_px_per_s * STEP_S;
        let mut cost = (turret + step).distance(goal);
        for (saucers, steps) in future.iter().zip(1_u8..) {
            let at = in_field(turret + step * f32::from(steps), rules.turret_size());
            for saucer in saucers.iter().flatten() {
                let gap = ((saucer.body.position - at).abs() - touching).max_element();
                cost += (45.0 - gap).max(0.0) * (45.0 - gap) / f32::from(steps);
            }
        }
        cost
    };
    let moves = [0.0, -1.0, 1.0].map(|x| [0.0, -1.0, 1.0].map(|y| (cost(&vec2(x, y)), vec2(x, y))));
    let best = moves.as_flattened().iter().min_by(|a, b| a.0.total_cmp(&b.0));
    let lined_up = to_target.is_some_and(|x| x.abs() < rules.saucer_size_px / 2.0);
    Input::new(best.map_or(Vec2::ZERO, |best| best.1), lined_up && !just_tapped(game.time_s, rules.fire_repeat_s))
}

/// Turns to the nearest saucer that no missile is about to hit.
pub fn aim_and_shoot(game: &Shooter3d) -> Input {
    let (rules, sight) = (&game.rules, game.sight(&game.ship));
    let mut doomed = [false; ATTENTION];
    for missile in game.missiles.iter().flatten().take(ATTENTION) {
        let path =
            Ray { origin: missile.position, direction: missile.velocity - Vec3::Z * rules.saucer_speed_units_per_s };
        if let Some(index @ ..ATTENTION) = game.first_on(path) {
            doomed[index] = true;
        }
    }
    let alive = |index: usize| doomed.get(index) != Some(&true);
    let target =
        game.saucers.iter().enumerate().find(|&(index, saucer)| alive(index) && saucer.position.z < sight.origin.z);
    let goal = target
        .map_or(game.centre - Vec3::Z * rules.spawn_distance_units, |(_, saucer)| game.lead(saucer, sight.origin));

    let (wanted, now) = (Angles::along(goal - sight.origin), Angles::along(sight.direction));
    let mut turn = vec2(now.yaw - wanted.yaw, wanted.pitch - now.pitch) / (rules.turn_rad_per_s * DT).max(1e-6) / 2.0;
    if game.hits_ground_within(0.7) {
        turn.y = 1.0;
    }
    Input::new(turn, game.first_on(sight).is_some_and(alive) && !just_tapped(game.time_s, rules.fire_repeat_s))
}

/// Where holding fire does not repeat, the bot lets go of it for half of every fifth of a second.
fn just_tapped(time_s: f64, fire_repeat_s: f32) -> bool {
    fire_repeat_s == 0.0 && time_s % 0.2 > 0.1
}

fn nearest(saucers: &[Saucer], to: Vec2) -> [Option<Saucer>; ATTENTION] {
    let mut nearest = [(f32::INFINITY, None); ATTENTION];
    for saucer in saucers {
        let distance = saucer.body.position.distance_squared(to);
        if distance < nearest[ATTENTION - 1].0 {
            let place = nearest.partition_point(|other| other.0 <= distance);
            nearest[place..].rotate_right(1);
            nearest[place] = (distance, Some(*saucer));
        }
    }
    nearest.map(|(_, saucer)| saucer)
}
