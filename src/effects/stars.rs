//! The starfield: coloured stars that fall through the 2D field.

use crate::sim::clock::{DT, TICKS_PER_S};
use crate::sim::shooter2d::FIELD;
use crate::sim::{Rng, between};
use glam::{Vec2, vec2};

/// A star leaves and re-enters this far outside the field, where nobody sees it jump.
const MARGIN_PX: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Star {
    pub position: Vec2,
    pub speed_px_per_s: f32,
    /// From 0 to 1; picks its colour.
    pub hue: f32,
}

pub struct Stars(pub [Star; 128]);

impl Stars {
    pub fn new(rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|_| Star {
            position: vec2(between(rng, 0.0, FIELD.x), between(rng, 0.0, FIELD.y)),
            speed_px_per_s: between(rng, 2.0, 7.0) * TICKS_PER_S as f32,
            hue: between(rng, 0.0, 1.0),
        }))
    }

    pub fn tick(&mut self, rng: &mut Rng) {
        for star in &mut self.0 {
            star.position.y += star.speed_px_per_s * DT;
            if star.position.y > FIELD.y + MARGIN_PX {
                star.position = vec2(between(rng, 0.0, FIELD.x), -MARGIN_PX);
            }
        }
    }
}
