//! The hash that released replays were recorded with. Leave it as it is: a new rule, event or field needs no place
//! here, because whatever it does to a game shows in these.

use super::logic::Shooter2d;
use crate::sim::{canvas::FIELD, hash::Hash};
use glam::{Vec2, vec2};
use rand::RngExt;

pub const RULES: &str = "
    enemies missiles invulnerable turret_start_x_px turret_start_y_px turret_speed_px_per_s turret_size_px
    missile_speed_px_per_s missile_width_px fire_repeat_s saucer_size_px saucer_slowest_px_per_s
    saucer_fastest_px_per_s saucer_hit_box turret_hit_box fade_in_s spawn_distance_px calm_start_s pace_start
    pace_per_s pace_per_point pace_per_s_alive pace_cap";
const EVENTS: [(&str, u8); 3] = [("fired", 0), ("hit", 1), ("game_over", 5)];

pub fn add_tick(game: &mut Shooter2d) {
    let aim = (game.turret.position() / FIELD * 2.0 - 1.0) * vec2(1.0, -1.0);
    game.history.add_tick(&game.events, &EVENTS, aim);
}

pub fn of(game: &Shooter2d) -> Hash {
    let mut hash = game.history.hash(game.score, game.over);
    hash.add_floats(&[game.turret.position().x, game.turret.position().y, game.trigger.cooldown_s]);
    hash.add(game.trigger.was_held);
    for slot in &game.missiles {
        hash.add_floats(&slot.map_or(Vec2::NEG_ONE, |missile| missile.body.position()).to_array());
    }
    for saucer in &game.saucers {
        let position = saucer.body.position();
        hash.add_floats(&[position.x, position.y, saucer.velocity.x, saucer.velocity.y, saucer.age_s]);
        hash.add(saucer.solid);
    }
    hash.add(game.rng.clone().random::<u64>());
    hash
}
