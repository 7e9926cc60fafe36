//! Either game behind one face, and the setup that starts it.

use super::clock::DT;
use super::event::Event;
use super::hash::Hash;
use super::heightmap::HeightMap;
use super::input::Input;
use super::rules::Rules;
use super::shooter2d::{FIELD, Shooter2d};
use super::shooter3d::Shooter3d;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The largest whole number that TOML holds.
pub const LARGEST_SEED: u64 = i64::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[serde(rename = "2d", alias = "2D")]
    TwoD,
    #[serde(rename = "3d", alias = "3D")]
    ThreeD,
}

impl Kind {
    pub const BOTH: [Kind; 2] = [Kind::TwoD, Kind::ThreeD];

    pub fn name(self) -> &'static str {
        match self {
            Kind::TwoD => "2d",
            Kind::ThreeD => "3d",
        }
    }
}

impl std::str::FromStr for Kind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::BOTH
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name))
            .ok_or("the games are 2d and 3d".into())
    }
}

/// With the inputs, this is all that decides a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub kind: Kind,
    pub seed: u64,
    pub rules: Rules,
    pub map: Arc<HeightMap>,
}

#[derive(Clone, Debug)]
pub enum World {
    TwoD(Box<Shooter2d>),
    ThreeD(Box<Shooter3d>),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub tick: u32,
    pub world: World,
    /// A hash of the rules and of all that the player has done, so that no change can wash out of the state.
    trail: Hash,
}

impl Game {
    pub fn new(Setup { kind, seed, rules, map }: &Setup) -> Self {
        let world = match kind {
            Kind::TwoD => World::TwoD(Shooter2d::new(rules.read("2d"), *seed).into()),
            Kind::ThreeD => World::ThreeD(Shooter3d::new(rules.read("3d"), *seed, map.clone()).into()),
        };
        let mut trail = Hash::default();
        // A rule that is switched off adds nothing, so a new mechanic leaves old replays' hashes alone.
        for rule in rules.of(kind.name()).filter(|rule| rule.value != 0.0) {
            rule.name.bytes().for_each(|byte| trail.add(byte));
            trail.add(rule.value.to_bits());
        }
        Self { tick: 0, world, trail }
    }

    /// Plays one tick, unless the game is over.
    pub fn step(&mut self, input: Input) {
        if self.over() {
            return;
        }
        self.tick += 1;
        let events = match &mut self.world {
            World::TwoD(game) => game.step(input, DT),
            World::ThreeD(game) => game.step(input, DT),
        };
        events.iter().for_each(|event| self.trail.add(event.what as u64));
        self.trail.add_floats(&self.aim().to_array());
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        match &self.world {
            World::TwoD(game) => &game.events,
            World::ThreeD(game) => &game.events,
        }
    }

    pub fn score(&self) -> u32 {
        match &self.world {
            World::TwoD(game) => game.score,
            World::ThreeD(game) => game.score,
        }
    }

    pub fn over(&self) -> bool {
        match &self.world {
            World::TwoD(game) => game.over,
            World::ThreeD(game) => game.over(),
        }
    }

    pub fn work(&self) -> u64 {
        match &self.world {
            World::TwoD(game) => game.work,
            World::ThreeD(game) => game.work,
        }
    }

    /// Roughly the memory that a copy takes, in bytes.
    pub fn size(&self) -> usize {
        let (saucers, missiles) = match &self.world {
            World::TwoD(game) => (game.rules.enemies, game.rules.missiles),
            World::ThreeD(game) => (game.rules.enemies, game.rules.missiles),
        };
        (1_000 + 37 * saucers + 60 * missiles) as usize
    }

    /// What steering changes, from -1 to 1 with right and up positive: the turret's place in the field, or the
    /// ship's heading in its cone.
    pub fn aim(&self) -> Vec2 {
        match &self.world {
            World::TwoD(game) => (game.turret.position / FIELD * 2.0 - 1.0) * vec2(1.0, -1.0),
            World::ThreeD(game) => game.heading() / game.rules.cone_rad,
        }
    }

    /// The steering that brings [`Game::aim`] to `goal` as soon as it can, for a mouse or a finger.
    pub fn steer_to(&self, goal: Vec2) -> Vec2 {
        let full_step = match &self.world {
            World::TwoD(game) => game.rules.turret_speed_px_per_s * DT * 2.0 / FIELD,
            World::ThreeD(game) => Vec2::splat(game.rules.turn_rad_per_s * DT / game.rules.cone_rad),
        };
        let ticks_away = (goal - self.aim()) / full_step.max(Vec2::splat(1e-6));
        ticks_away / ticks_away.abs().max_element().max(1.0)
    }

    pub fn hash(&self) -> Hash {
        let mut hash = self.trail;
        hash.add(self.tick);
        hash.add(self.score());
        hash.add(self.over());
        match &self.world {
            World::TwoD(game) => game.add_to(&mut hash),
            World::ThreeD(game) => game.add_to(&mut hash),
        }
        hash
    }
}
