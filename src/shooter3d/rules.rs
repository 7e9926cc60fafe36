//! The `[3d]` table of `assets/rules/default.toml`, which explains each number.

use ufo_arcade::prelude::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Rules3d {
    pub enemies: u32,
    pub missiles: u32,
    pub shields: u32,
    pub invulnerable: bool,
    pub grace_s: f32,
    pub speed_units_per_s: f32,
    pub turn_rad_per_s: f32,
    pub cone_rad: f32,
    pub bank_rad: f32,
    pub bank_s: f32,
    pub ship_radius_units: f32,
    pub corridor_units: f32,
    pub corridor_height_units: f32,
    pub lift_units: f32,
    pub lift_rad: f32,
    pub missile_speed_units_per_s: f32,
    pub missile_range_units: f32,
    pub missile_radius_units: f32,
    pub fire_repeat_s: f32,
    pub saucer_radius_units: f32,
    pub saucer_speed_units_per_s: f32,
    pub saucer_clearance_units: f32,
    pub spawn_distance_units: f32,
    pub spawn_grid_units: f32,
    pub spawn_spread_units: f32,
    pub spawns_per_second: f32,
    pub spawns_gain_per_s: f32,
    pub spawns_gain_per_point: f32,
    pub drift_after_s: f32,
    pub drift_gain_units_per_s: f32,
    pub terrain_size_units: f32,
    pub terrain_height_units: f32,
}
