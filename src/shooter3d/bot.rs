//! A player made of code. It looks at the game and returns an `Input`, just as a person does.

use super::logic::Shooter3d;
use crate::shared::tapping;
use ufo_arcade::prelude::*;

/// How many saucers and missiles it thinks about, however many there are.
const ATTENTION: usize = 8;

/// Turns to the nearest saucer that no missile is about to hit.
pub fn aim_and_shoot(game: &Shooter3d) -> Input {
    let rules = &game.rules;
    let sight = game.sight(&game.ship);
    let mut doomed = [false; ATTENTION];
    for missile in game.missiles.iter().flatten().take(ATTENTION) {
        let direction = missile.velocity - Vec3::Z * rules.saucer_speed_units_per_s;
        if let Some(index @ ..ATTENTION) = game.first_on(Ray { origin: missile.position, direction }) {
            doomed[index] = true;
        }
    }
    let alive = |index: usize| doomed.get(index) != Some(&true);
    let target =
        game.saucers.iter().enumerate().find(|&(index, saucer)| alive(index) && saucer.position.z < sight.origin.z);
    let goal = match target {
        Some((_, saucer)) => game.lead(saucer, sight.origin),
        None => game.centre - Vec3::Z * rules.spawn_distance_units,
    };

    let wanted = Angles::along(goal - sight.origin);
    let now = Angles::along(sight.direction);
    let turn_rad_per_tick = (rules.turn_rad_per_s * DT).max(1e-6);
    // Half of the way in each tick.
    let mut turn = vec2(now.yaw - wanted.yaw, wanted.pitch - now.pitch) / turn_rad_per_tick / 2.0;
    if game.hits_ground_within(0.7) {
        turn.y = 1.0;
    }
    let lined_up = game.first_on(sight).is_some_and(alive);
    tapping(Input::new(turn, lined_up), game.time_s, rules.fire_repeat_s)
}
