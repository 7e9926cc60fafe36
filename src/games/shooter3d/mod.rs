//! The 3D game: fly down a corridor over endless terrain and let no saucer past. This file hands it to the loop.

mod aim;
mod bot;
mod draw;
mod harm;
mod hash;
mod hud;
mod logic;
mod rules;

pub use logic::{Saucer, Shooter3d};
pub use rules::Rules3d;

use super::shared::{events::PULSE, history::History, report::Report};
use crate::game::Game;
use crate::gfx::{self, frame::Frame, layers::Layer};
use crate::sim::body::{HitBox, Role};
use crate::sim::event::{Event, Sound};
use crate::sim::input::{Input, Steering};
use crate::sim::state::{Load, Start};
use crate::sim::{camera::Camera, canvas::FIELD, hash::Hash};
use glam::{Vec2, Vec3, vec2};

impl Game for Shooter3d {
    const NAME: &str = "3d";
    const RULES: &str = include_str!("../../../assets/rules/default.toml");
    const DEMO: Option<&str> = Some(include_str!("../../../assets/replays/demo-3d.toml"));
    const CODE: &str = env!("UFO_CODE");
    const BEAT: Option<Sound> = Some(PULSE);
    const CAMERA: Option<fn(&Self, f32) -> Camera> = Some(draw::chase);

    fn new(start: Start) -> Self {
        Shooter3d::with_rules(start.read_rules(), start.rng(), start.map.clone(), History::new(&start, hash::RULES))
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.step(input, dt);
        hash::add_tick(self);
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
            Layer::new("HUD", hud::draw),
            Layer::new("Play timer", |_: &Self, frame| gfx::hud::timer(frame)),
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

    fn ending(&self) -> &str {
        self.last_harm
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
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

    fn hash(&self) -> Hash {
        hash::of(self)
    }

    fn report(&self) -> impl serde::Serialize {
        let in_world = |at: Vec3| (at.x, at.y, f64::from(at.z) - self.ship.distance);
        let enemies = self.saucers.iter().map(|saucer| in_world(saucer.position)).collect();
        let missiles = self.missiles.iter().flatten().map(|missile| in_world(missile.position)).collect();
        Report { shields: Some(self.shields), player: in_world(self.ship.position), enemies, missiles }
    }

    fn load(&self) -> Option<Load> {
        Some(Load { things: self.saucers.len() + self.missiles.len(), searching: self.grid.work })
    }
}
