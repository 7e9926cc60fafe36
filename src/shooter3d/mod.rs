//! The 3D game: fly down a corridor over endless terrain and let no saucer past. This file hands it to the loop.

mod aim;
mod bot;
mod draw;
mod extras;
mod logic;
mod rules;
mod sights;

pub use extras::EXTRAS;
pub use logic::{Saucer, Shooter3d};
pub use rules::Rules3d;

use crate::shared::{history::History, music};
use ufo_arcade::prelude::*;

impl Game for Shooter3d {
    const NAME: &str = "3d";
    const GOAL: &str = "Let no saucer past, and keep off the ground.";
    const RULES: &str = include_str!("../../assets/rules/default.toml");
    const CAMERA: Option<fn(&Self, f32) -> Camera> = Some(draw::chase);

    fn new(start: Start) -> Self {
        let history = History::new(&start, extras::HASHED_RULES);
        Shooter3d::with_rules(start.read_rules(), start.rng(), start.map, history)
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.step(input, dt);
        self.skill.count(self.score, &self.missiles, &mut self.events, dt);
        extras::add_tick(self);
    }

    fn draw(&self, frame: &Frame) {
        draw::models(self, frame);
    }

    fn layers() -> Vec<Layer> {
        vec![
            Layer::new("Sky", draw::sky),
            Layer::new("Starfield", draw::stars),
            Layer::new("Terrain", draw::terrain),
            Layer::new("Sprites", Self::draw),
            Layer::new("Particles", draw::particles),
            Layer::new("HUD", sights::draw),
            Layer::new("Play timer", |_: &Self, frame| hud::timer(frame)),
            Layer::overlay("Pool slots", draw::pool_slots, true),
            Layer::overlay("Aim ray", draw::aim_ray, false),
            Layer::overlay("Ground grid", draw::grid, false),
        ]
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn over(&self) -> bool {
        self.shields == 0
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(music::FLYING.at_score(self.score))
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        let rules = &self.rules;
        let sphere =
            |previous, position, radius, role| HitBox { previous, position, size: 2.0 * Vec2::splat(radius), role };
        let mut spheres =
            vec![sphere(self.previous_ship.position, self.ship.position, rules.ship_radius_units, Role::Player)];
        for missile in self.missiles.iter().flatten() {
            spheres.push(sphere(missile.previous, missile.position, rules.missile_radius_units, Role::Shot));
        }
        for saucer in &self.saucers {
            spheres.push(sphere(saucer.previous, saucer.position, rules.saucer_radius_units, Role::Enemy));
        }
        spheres
    }

    /// The cone in which the nose can turn is spread over the field.
    fn steering(&self) -> Option<Steering> {
        let px_per_rad = FIELD / 2.0 / self.rules.cone_rad;
        let position = FIELD / 2.0 + self.heading() * vec2(1.0, -1.0) * px_per_rad;
        Some(Steering { position, speed_px_per_s: self.rules.turn_rad_per_s * px_per_rad })
    }

    fn bot(&self) -> Input {
        bot::aim_and_shoot(self)
    }
}
