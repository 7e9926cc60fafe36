//! What a command line or a link has asked for, and so what the next game starts from.

use super::{program::Program, saves::runs::Recorder, target::Target};
use crate::formats::replay::Reason;
use crate::host::{files::RulesSource, platform};
use crate::sim::state::{Kind, Start};
use crate::sim::{hash::Hash, heightmap::HeightMap, rules::Rules, seed::Seed};
use image::RgbaImage;
use std::{rc::Rc, sync::Arc};

pub struct Setup {
    pub program: Program,
    pub opening: Target,
    pub seed: Option<Seed>,
    pub bot: bool,
    /// Whether the next game opens in the inspector.
    pub inspect: bool,
    pub fullscreen: bool,
    pub mute: bool,
    /// Whether the frame rate is capped so low that the game must run slowly.
    pub slowed: bool,
    pub rules: Rules,
    pub rules_source: RulesSource,
    pub map: Arc<HeightMap>,
    /// The player's own picture for the ground.
    pub drape: Option<Rc<RgbaImage>>,
    pub recorder: Option<Box<dyn Recorder>>,
    pub outside: Outside,
}

/// The ways out of the program, for which a test puts in its own.
pub struct Outside {
    pub storage: platform::Storage,
    /// Hands a named replay to the user, and says where it went.
    pub export: fn(&platform::Storage, &str, &str) -> Result<String, String>,
    /// Passes on a notice, or the name of a new screen along with that screen's id.
    pub announce: fn(&str, Option<&str>),
    pub random_seed: fn() -> u64,
}

impl Setup {
    /// For the title screen.
    pub fn new(program: &Program) -> Self {
        let storage = platform::storage(program.save_name);
        Self {
            program: program.clone(),
            opening: Target::Title,
            seed: None,
            bot: false,
            inspect: false,
            fullscreen: false,
            mute: false,
            slowed: false,
            rules: program.default_rules(),
            rules_source: RulesSource::default(),
            map: HeightMap::built_in(),
            drape: None,
            recorder: None,
            outside: Outside { storage, export: platform::export, announce: platform::announce, random_seed },
        }
    }

    /// For a new game: with the chosen seed, or else a random one.
    pub fn start(&self, kind: Kind) -> Start {
        let seed = self.seed.clone().unwrap_or_else(|| (self.outside.random_seed)().into());
        Start { kind, seed, rules: self.rules.clone(), map: self.map.clone() }
    }

    /// Why a game with this start would not count for the best scores.
    pub fn why_practice(&self, start: &Start) -> Vec<Reason> {
        let reasons = [
            (!start.rules.changed(start.kind.name).is_empty(), Reason::ChangedRules),
            (self.seed.as_ref() == Some(&start.seed), Reason::ChosenSeed),
            (start.kind.is_3d && !start.map.built_in, Reason::OtherMap),
            (self.bot, Reason::Bot),
            (self.slowed, Reason::SlowMotion),
        ];
        reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect()
    }

    pub fn has_usual_rules_and_map(&self) -> bool {
        let has_usual_rules = self.program.games().iter().all(|game| self.rules.changed(game.name).is_empty());
        has_usual_rules && self.map.built_in && self.drape.is_none()
    }

    pub fn reset_map(&mut self) {
        self.map = HeightMap::built_in();
        self.drape = None;
    }
}

/// From the time of day.
fn random_seed() -> u64 {
    let mut random = Hash(macroquad::miniquad::date::now().to_bits());
    random.add(platform::now_s().to_bits());
    random.0 % 1_000_000_000
}
