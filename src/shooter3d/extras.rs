//! What this game has beyond the `Game` trait: a demo, a longer ending, a hash of its own, and help with huge crowds.

use super::logic::{Missile, Saucer, Ship, Shooter3d};
use crate::shared::report_positions;
use ufo_arcade::extras::{Extras, Hash, Load, fingerprint};
use ufo_arcade::prelude::*;

pub const EXTRAS: Extras<Shooter3d> = Extras {
    ending: Some(|game| game.skill.summary(game.last_harm)),
    demo: Some(include_str!("../../assets/replays/demo-3d.toml")),
    code: Some(fingerprint(&[include_str!("logic.rs"), include_str!("../shared/grid.rs")])),
    hash: Some(hash),
    report: Some(report),
    load: Some(|game| Load { things: game.saucers.len() + game.missiles.len(), searching: game.grid.work }),
};

// Released replays were recorded with the hash below, in place of the usual one of all fields, so leave it as it is, odd
// as its numbers are. Add nothing for a new rule, event or field: its effect on the positions and the score is enough.
pub const HASHED_RULES: &str = "
    enemies missiles shields invulnerable grace_s speed_units_per_s turn_rad_per_s cone_rad bank_rad bank_s
    ship_radius_units corridor_units corridor_height_units lift_units lift_rad missile_speed_units_per_s
    missile_range_units missile_radius_units fire_repeat_s saucer_radius_units saucer_speed_units_per_s
    saucer_clearance_units spawn_distance_units spawn_grid_units spawn_spread_units spawns_per_second
    spawns_gain_per_s spawns_gain_per_point drift_after_s drift_gain_units_per_s terrain_size_units
    terrain_height_units";
const EVENTS: [(&str, u8); 6] =
    [("fired", 0), ("hit", 1), ("rammed", 2), ("grounded", 3), ("passed", 4), ("game_over", 5)];

pub fn add_tick(game: &mut Shooter3d) {
    game.history.add_tick(&game.events, &EVENTS, game.heading() / game.rules.cone_rad);
}

fn hash(game: &Shooter3d) -> Hash {
    let mut hash = game.history.hash(game.score, game.shields == 0);
    let Ship { position, angles, distance, .. } = game.ship;
    hash.add_floats(&[position.x, position.y, angles.yaw, angles.pitch, angles.roll]);
    hash.add_floats(&[game.grace_left_s, game.spawns_due, game.trigger.cooldown_s]);
    hash.add(distance.to_bits());
    hash.add(game.shields);
    hash.add(game.trigger.was_held);
    for Missile { position: p, velocity: v, range_left, .. } in game.missiles.iter().flatten() {
        hash.add_floats(&[p.x, p.y, p.z, v.x, v.y, v.z, *range_left]);
    }
    for Saucer { position, drift, .. } in &game.saucers {
        hash.add_floats(&[position.x, position.y, position.z, *drift]);
    }
    hash.add(game.rng.clone().random::<u64>());
    hash
}

fn report(game: &Shooter3d) -> String {
    let in_world = |at: Vec3| (at.x, at.y, f64::from(at.z) - game.ship.distance);
    let enemies = game.saucers.iter().map(|saucer| in_world(saucer.position)).collect();
    let missiles = game.missiles.iter().flatten().map(|missile| in_world(missile.position)).collect();
    let positions = report_positions(in_world(game.ship.position), enemies, missiles);
    format!(r#""shields":{},{positions}"#, game.shields)
}
