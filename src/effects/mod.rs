//! What only looks and sounds. It follows the game's events with random numbers of its own, and the game never
//! hears of it.

pub mod layers;
pub mod particles;
pub mod sound;
pub mod stars;

use crate::sim::clock::DT;
use crate::sim::event::{Event, What};
use crate::sim::game::{Game, World};
use crate::sim::{Rng, between};
use glam::{Vec2, vec2};
use layers::{Layers, Part};
use particles::Particles;
use rand::{RngExt, SeedableRng};
use sound::Sound;
use stars::Stars;

/// A tick with a thousand kills shows and sounds like one with this many.
const MOST_EVENTS: usize = 12;
/// The whole screen never flashes more often than this.
const FLASH_GAP_S: f32 = 0.5;

/// What the HUD, the timer and the counter last took from the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readings {
    pub score: u32,
    pub ticks: u32,
    pub fps: f32,
}

pub struct Effects {
    pub layers: Layers,
    pub stars: Stars,
    pub particles: Particles,
    pub readings: Readings,
    /// Which way the picture is thrown, from -1 to 1.
    pub shake: Vec2,
    pub since_shot_s: f32,
    pub since_hit_s: f32,
    pub since_flash_s: f32,
    /// What last cost a shield.
    pub harm: Option<What>,
    shake_strength: f32,
    pulse_due_s: f32,
    pulses: u8,
    rng: Rng,
}

impl Effects {
    pub fn new(game: &Game, layers: Layers) -> Self {
        let mut rng = Rng::seed_from_u64(1);
        let mut effects = Self {
            layers,
            stars: Stars::new(&mut rng),
            particles: Particles::default(),
            readings: Readings::default(),
            shake: Vec2::ZERO,
            since_shot_s: f32::INFINITY,
            since_hit_s: f32::INFINITY,
            since_flash_s: f32::INFINITY,
            harm: None,
            shake_strength: 0.0,
            pulse_due_s: 0.0,
            pulses: 0,
            rng,
        };
        Part::ALL.into_iter().for_each(|part| effects.read(part, game, 0.0));
        effects
    }

    /// Forgets all that is in the air, because the game has jumped to another moment.
    pub fn clear(&mut self, game: &Game) {
        let fps = self.readings.fps;
        *self = Self::new(game, self.layers.clone());
        self.readings.fps = fps;
    }

    /// Follows one tick. `events` is empty when the game itself has stopped.
    pub fn tick(&mut self, game: &Game, events: &[Event], fps: f32, sounds: &mut Vec<Sound>) {
        for since_s in [&mut self.since_shot_s, &mut self.since_hit_s, &mut self.since_flash_s] {
            *since_s += DT;
        }
        // From the end, where the lost shield and the game's end are.
        events.iter().rev().take(MOST_EVENTS).for_each(|event| self.follow(*event, game, sounds));
        self.beat(game, sounds);
        // Squaring keeps small knocks small, and lets a big one die away quickly.
        self.shake_strength = (self.shake_strength.min(1.0) - 1.8 * DT).max(0.0);
        self.shake =
            vec2(between(&mut self.rng, -1.0, 1.0), between(&mut self.rng, -1.0, 1.0)) * self.shake_strength.powi(2);

        for layer in self.layers.by_update_order().into_iter().filter(|layer| layer.enabled) {
            self.layers[layer.part].time_s += f64::from(DT);
            match layer.part {
                Part::Stars => self.stars.tick(&mut self.rng),
                Part::Particles => self.particles.tick(game, &mut self.rng),
                part => self.read(part, game, fps),
            }
        }
    }

    fn read(&mut self, part: Part, game: &Game, fps: f32) {
        match (part, &game.world) {
            (Part::Terrain | Part::Grid, World::ThreeD(game)) => self.layers[part].distance = game.ship.distance,
            (Part::Hud, _) => self.readings.score = game.score(),
            (Part::Timer, _) => self.readings.ticks = game.tick,
            (Part::FrameRate, _) => self.readings.fps = fps,
            _ => {}
        }
    }

    fn follow(&mut self, event: Event, game: &Game, sounds: &mut Vec<Sound>) {
        let pitch = self.rng.random_range(0..3);
        let (sound, shake) = match event.what {
            What::Fired => {
                self.since_shot_s = 0.0;
                (Sound::Fire(pitch), 0.0)
            }
            What::Hit => {
                self.since_hit_s = 0.0;
                (Sound::Boom(pitch), 0.5)
            }
            What::Rammed | What::Grounded | What::Passed => {
                self.harm = Some(event.what);
                (Sound::Shield, 0.9)
            }
            What::GameOver => (Sound::Over, 1.0),
        };
        if !matches!(event.what, What::Fired | What::Hit) && self.since_flash_s > FLASH_GAP_S {
            self.since_flash_s = 0.0;
        }
        if sound != Sound::Shield || !game.over() {
            sounds.push(sound);
        }
        self.shake_strength += shake;
        self.particles.follow(event, game, &mut self.rng);
    }

    /// Four low notes that quicken with the score.
    fn beat(&mut self, game: &Game, sounds: &mut Vec<Sound>) {
        self.pulse_due_s -= DT;
        if self.pulse_due_s <= 0.0 && !game.over() {
            self.pulse_due_s = 0.2 + 0.6 / (1.0 + game.score() as f32 / 20.0);
            sounds.push(Sound::Pulse(self.pulses));
            self.pulses = (self.pulses + 1) % 4;
        }
    }

    pub fn celebrate(&mut self) {
        self.particles.confetti(&mut self.rng);
    }
}
