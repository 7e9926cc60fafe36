//! What this game has beyond the `Game` trait: a demo, a longer ending, a hash of its own, and help with huge crowds.

use super::logic::Shooter2d;
use crate::shared::report_positions;
use ufo_arcade::extras::{Extras, Hash, Load, fingerprint};
use ufo_arcade::prelude::*;

pub const EXTRAS: Extras<Shooter2d> = Extras {
    ending: Some(|game| game.skill.summary("A saucer touched you")),
    demo: Some(include_str!("../../assets/replays/demo-2d.toml")),
    code: Some(fingerprint(&[
        include_str!("logic.rs"),
        include_str!("saucer.rs"),
        include_str!("crowd.rs"),
        include_str!("rules.rs"),
        include_str!("../shared/grid.rs"),
    ])),
    hash: Some(hash),
    report: Some(report),
    load: Some(|game| Load { things: game.saucers.len() + game.missiles.len(), searching: game.crowd.work() }),
};

// Released replays were recorded with the hash below, in place of the usual one of all fields, so leave it as it is, odd
// as its numbers are. Add nothing for a new rule, event or field: its effect on the positions and the score is enough.
pub const HASHED_RULES: &str = "
    enemies missiles invulnerable turret_start_x_px turret_start_y_px turret_speed_px_per_s turret_size_px
    missile_speed_px_per_s missile_width_px fire_repeat_s saucer_size_px saucer_slowest_px_per_s
    saucer_fastest_px_per_s saucer_hit_box turret_hit_box fade_in_s spawn_distance_px calm_start_s pace_start
    pace_per_s pace_per_point pace_per_s_alive pace_cap";
const EVENTS: [(&str, u8); 3] = [("fired", 0), ("hit", 1), ("game_over", 5)];

pub fn add_tick(game: &mut Shooter2d) {
    let aim = (game.turret.position() / FIELD * 2.0 - 1.0) * vec2(1.0, -1.0);
    game.history.add_tick(&game.events, &EVENTS, aim);
}

fn hash(game: &Shooter2d) -> Hash {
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

fn report(game: &Shooter2d) -> String {
    let place = |body: Body| body.position().to_array();
    let enemies = game.saucers.iter().map(|saucer| place(saucer.body)).collect();
    let missiles = game.missiles.iter().flatten().map(|missile| place(missile.body)).collect();
    report_positions(place(game.turret), enemies, missiles)
}
