//! A player made of code. It looks at the game and returns an `Input`, just as a person does.

use super::logic::Shooter2d;
use super::saucer::{Saucer, in_field};
use crate::shared::tapping;
use ufo_arcade::prelude::*;

/// How many saucers it thinks about, however many there are.
const ATTENTION: usize = 8;
/// It looks this many steps ahead.
const STEPS: usize = 10;
const STEP_S: f32 = 0.05;
/// A saucer that comes nearer than this frightens it.
const SAFE_GAP_PX: f32 = 45.0;

type Nearest = [Option<Saucer>; ATTENTION];

/// Imagines each way to move for the next half second, and takes the one that is safest and nearest to a shot.
pub fn dodge_and_shoot(game: &Shooter2d) -> Input {
    let turret = game.turret.position();
    let saucers = nearest(&game.saucers, turret);
    let above = saucers.iter().flatten().filter(|saucer| saucer.body.position().y < turret.y);
    let to_target = above.map(|&saucer| meeting_x(game, saucer) - turret.x).min_by(|a, b| a.abs().total_cmp(&b.abs()));
    let goal = vec2(to_target.map_or(FIELD.x / 2.0, |x| turret.x + x), 0.8 * FIELD.y);

    let future = foresee(game, saucers);
    let mut best = Vec2::ZERO;
    let mut lowest_cost = f32::INFINITY;
    // Standing still comes first, so that it wins a tie.
    for x in [0.0, -1.0, 1.0] {
        for y in [0.0, -1.0, 1.0] {
            let cost = cost(game, vec2(x, y), goal, &future);
            if cost < lowest_cost {
                lowest_cost = cost;
                best = vec2(x, y);
            }
        }
    }
    let lined_up = to_target.is_some_and(|x| x.abs() < game.rules.saucer_size_px / 2.0);
    tapping(Input::new(best, lined_up), game.time_s, game.rules.fire_repeat_s)
}

/// These saucers after each of the next steps.
fn foresee(game: &Shooter2d, mut saucers: Nearest) -> [Nearest; STEPS] {
    let mut future = [saucers; STEPS];
    for moment in &mut future {
        for saucer in saucers.iter_mut().flatten() {
            saucer.advance(&game.rules, game.base_pace(), STEP_S);
        }
        *moment = saucers;
    }
    future
}

/// Where a saucer will be when a missile fired now has climbed to it.
fn meeting_x(game: &Shooter2d, mut saucer: Saucer) -> f32 {
    let mut missile_y = game.turret.position().y - game.rules.turret_size_px / 2.0;
    for _ in 0..4 * STEPS {
        if missile_y > saucer.body.position().y {
            saucer.advance(&game.rules, game.base_pace(), STEP_S);
            missile_y -= game.rules.missile_speed_px_per_s * STEP_S;
        }
    }
    saucer.body.position().x
}

/// How bad it is to steer this way: the distance left to the goal, plus a fright for each near miss.
fn cost(game: &Shooter2d, steering: Vec2, goal: Vec2, future: &[Nearest]) -> f32 {
    let rules = &game.rules;
    let step = Input::new(steering, false).direction() * rules.turret_speed_px_per_s * STEP_S;
    let mut cost = (game.turret.position() + step).distance(goal);
    for (saucers, steps) in future.iter().zip(1_u8..) {
        let at = in_field(game.turret.position() + step * f32::from(steps), rules.turret_size());
        for saucer in saucers.iter().flatten() {
            let touching = (rules.turret_box() + saucer.box_size(rules)) / 2.0;
            let gap = ((saucer.body.position() - at).abs() - touching).max_element();
            let fright = (SAFE_GAP_PX - gap).max(0.0);
            cost += fright * fright / f32::from(steps);
        }
    }
    cost
}

fn nearest(saucers: &[Saucer], to: Vec2) -> Nearest {
    let mut nearest = [(f32::INFINITY, None); ATTENTION];
    for saucer in saucers {
        let distance = saucer.body.position().distance_squared(to);
        if distance < nearest[ATTENTION - 1].0 {
            let place = nearest.partition_point(|other| other.0 <= distance);
            nearest[place..].rotate_right(1);
            nearest[place] = (distance, Some(*saucer));
        }
    }
    nearest.map(|(_, saucer)| saucer)
}
