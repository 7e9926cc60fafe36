//! The `[2d]` table of `assets/rules/default.toml`, which explains each number.

use ufo_arcade::prelude::*;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Rules2d {
    pub enemies: u32,
    pub missiles: u32,
    pub invulnerable: bool,
    pub turret_start_x_px: f32,
    pub turret_start_y_px: f32,
    pub turret_speed_px_per_s: f32,
    pub turret_size_px: f32,
    pub missile_speed_px_per_s: f32,
    pub missile_width_px: f32,
    pub fire_repeat_s: f32,
    pub saucer_size_px: f32,
    pub saucer_slowest_px_per_s: f32,
    pub saucer_fastest_px_per_s: f32,
    pub saucer_hit_box: f32,
    pub turret_hit_box: f32,
    pub fade_in_s: f32,
    pub spawn_distance_px: f32,
    pub calm_start_s: f32,
    pub pace_start: f32,
    pub pace_per_s: f32,
    pub pace_per_point: f32,
    pub pace_per_s_alive: f32,
    pub pace_cap: f32,
}

impl Rules2d {
    pub fn turret_size(&self) -> Vec2 {
        Vec2::splat(self.turret_size_px)
    }

    pub fn saucer_size(&self) -> Vec2 {
        vec2(1.0, 0.5) * self.saucer_size_px
    }

    pub fn turret_box(&self) -> Vec2 {
        self.turret_size() * self.turret_hit_box
    }

    pub fn missile_box(&self) -> Vec2 {
        vec2(1.0, 2.0) * self.missile_width_px
    }
}
