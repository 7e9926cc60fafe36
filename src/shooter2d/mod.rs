//! The 2D game: a turret, a pool of missiles and bouncing saucers. This file hands it to the loop.
//!
//! Read `logic.rs`, `saucer.rs` and `draw.rs` next. A new rule goes in `assets/rules/default.toml` and `rules.rs`,
//! and a new sound in `shared/events.rs`. `extras.rs` and the `history` are only for old replays and huge crowds.

mod bot;
mod crowd;
pub mod draw;
mod extras;
mod logic;
mod rules;
mod saucer;

pub use extras::EXTRAS;
pub use logic::{Missile, Shooter2d};
pub use rules::Rules2d;
pub use saucer::Saucer;

use crate::shared::{events::FIRED, history::History, music};
use ufo_arcade::prelude::*;

impl Game for Shooter2d {
    const NAME: &str = "2d";
    const GOAL: &str = "Shoot the saucers, and let none touch you.";
    const RULES: &str = include_str!("../../assets/rules/default.toml");

    fn new(start: Start) -> Self {
        Shooter2d::with_rules(start.read_rules(), start.rng(), History::new(&start, extras::HASHED_RULES))
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.step(input, dt);
        self.skill.count(self.score, &self.missiles, &mut self.events, dt);
        extras::add_tick(self);
    }

    fn draw(&self, frame: &Frame) {
        draw::sprites(self, frame.alpha, frame.time_s(), frame.since_s(&FIRED));
    }

    fn layers() -> Vec<Layer> {
        vec![
            Layer::new("Sky", draw::sky),
            Layer::new("Starfield", draw::stars),
            Layer::new("Terrain", draw::ridges),
            Layer::new("Sprites", Self::draw),
            Layer::new("Particles", draw::particles),
            Layer::new("HUD", draw::hud),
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
        self.over
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(music::GUARDING.at_score(self.score))
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        let mut boxes = vec![self.turret.hit_box(self.rules.turret_box(), Role::Player)];
        for missile in self.missiles.iter().flatten() {
            boxes.push(missile.body.hit_box(self.rules.missile_box(), Role::Shot));
        }
        for saucer in &self.saucers {
            let role = if saucer.solid { Role::Enemy } else { Role::Harmless };
            boxes.push(saucer.body.hit_box(saucer.box_size(&self.rules), role));
        }
        boxes
    }

    fn steering(&self) -> Option<Steering> {
        Some(Steering {
            position: self.turret.position(),
            speed_px_per_s: Vec2::splat(self.rules.turret_speed_px_per_s),
        })
    }

    fn bot(&self) -> Input {
        bot::dodge_and_shoot(self)
    }
}
