//! Sparks, explosions, trails and the rising "+1", for both games. In the 2D game z is unused.

use crate::sim::clock::DT;
use crate::sim::event::{Event, What};
use crate::sim::game::{Game, World};
use crate::sim::{Rng, between};
use glam::{Vec3, vec3};

pub const MOST_PARTICLES: usize = 600;
/// Only this many missiles leave trails, so that a huge pool leaves room for explosions.
const MOST_TRAILS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Flash,
    Explosion,
    Spark,
    Trail,
    Point,
    /// Placed in fractions of the screen, not in the game's world.
    Confetti,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub look: Look,
    pub position: Vec3,
    pub velocity: Vec3,
    pub size: f32,
    pub age_s: f32,
    pub life_s: f32,
    /// From 0 to 1; picks its colour.
    pub hue: f32,
}

#[derive(Default)]
pub struct Particles(pub Vec<Particle>);

impl Particles {
    pub fn tick(&mut self, game: &Game, rng: &mut Rng) {
        for particle in &mut self.0 {
            particle.position += particle.velocity * DT;
            particle.age_s += DT;
            match particle.look {
                Look::Spark => particle.velocity *= 1.0 - 3.0 * DT,
                Look::Confetti => particle.velocity.y += 0.7 * DT,
                _ => {}
            }
        }
        self.0.retain(|particle| particle.age_s < particle.life_s);
        match &game.world {
            _ if game.over() => {}
            World::TwoD(game) => game.missiles.iter().flatten().take(MOST_TRAILS).for_each(|missile| {
                self.add(
                    Look::Trail,
                    missile.previous.extend(0.0) + Vec3::Y * 14.0,
                    scatter(rng) * 25.0,
                    12.0,
                    0.25,
                    rng,
                );
            }),
            World::ThreeD(game) => game.missiles.iter().flatten().take(MOST_TRAILS).for_each(|missile| {
                self.add(Look::Trail, missile.previous, scatter(rng) * 6.0, 9.0, 0.4, rng);
            }),
        }
    }

    pub fn follow(&mut self, Event { what, at }: Event, game: &Game, rng: &mut Rng) {
        // The sizes of a saucer and of the player, and which way is up.
        let (saucer, player, up) = match &game.world {
            World::TwoD(game) => (game.rules.saucer_size_px, game.rules.turret_size_px, Vec3::NEG_Y),
            World::ThreeD(game) => (3.0 * game.rules.saucer_radius_units, 1.5 * game.rules.ship_radius_units, Vec3::Y),
        };
        match what {
            What::Fired => self.add(Look::Flash, at, Vec3::ZERO, 0.8 * player, 0.08, rng),
            What::Hit => {
                self.explode(at, saucer, rng);
                self.add(Look::Point, at + up * saucer / 2.0, up * saucer, 0.0, 0.8, rng);
            }
            What::Rammed => self.explode(at, saucer / 3.0, rng),
            What::Grounded => self.explode(at - up * player / 2.0, player / 2.0, rng),
            What::Passed => {}
            What::GameOver => self.explode(at, 1.8 * player, rng),
        }
    }

    pub fn confetti(&mut self, rng: &mut Rng) {
        for side in [0.0, 1.0].repeat(70) {
            let throw = vec3((0.5 - side) * between(rng, 0.1, 1.0), between(rng, -1.2, -0.5), 0.0);
            self.add(Look::Confetti, vec3(side, 1.0, 0.0), throw, 8.0, 3.0, rng);
        }
    }

    fn explode(&mut self, at: Vec3, size: f32, rng: &mut Rng) {
        self.add(Look::Flash, at, Vec3::ZERO, 2.4 * size, 0.12, rng);
        self.add(Look::Explosion, at, Vec3::ZERO, 1.7 * size, 0.45, rng);
        for _ in 0..24 {
            self.add(Look::Spark, at, scatter(rng) * 5.0 * size, 0.2 * size, between(rng, 0.4, 0.9), rng);
        }
    }

    fn add(&mut self, look: Look, position: Vec3, velocity: Vec3, size: f32, life_s: f32, rng: &mut Rng) {
        if self.0.len() < MOST_PARTICLES {
            self.0.push(Particle { look, position, velocity, size, age_s: 0.0, life_s, hue: between(rng, 0.0, 1.0) });
        }
    }
}

fn scatter(rng: &mut Rng) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| between(rng, -1.0, 1.0))).clamp_length_max(1.0)
}
