//! What a command line or a link asks for.

use super::program::Program;
use crate::classroom::lab::LabKind;
use crate::gfx::ground::Ground;
use crate::host::{files::RulesSource, platform, recorder::Recorder};
use crate::sim::{hash::Hash, replay::Replay, rules::Rules, seed::Seed, state::Kind};

pub enum Opening {
    Title,
    Play(Kind),
    /// With the tick on which to open, paused.
    Watch(Box<Replay>, Option<u32>),
    /// The last run.
    Resume(Box<Replay>),
    Lab(LabKind),
}

pub struct Launch {
    pub program: Program,
    pub opening: Opening,
    pub seed: Option<Seed>,
    pub bot: bool,
    pub inspect: bool,
    pub fullscreen: bool,
    pub mute: bool,
    /// Whether the frame rate is capped so low that the game must run slowly.
    pub slowed: bool,
    pub rules: Rules,
    pub rules_source: RulesSource,
    pub ground: Ground,
    pub recorder: Option<Recorder>,
    pub outside: Outside,
    /// What was wrong with the link, for the first screen to show.
    pub problem: Option<String>,
}

/// The ways out of the program for which a test puts in its own.
pub struct Outside {
    pub storage: platform::Storage,
    /// Hands a named replay to the user, and says where it went.
    pub export: fn(&platform::Storage, &str, &str) -> Result<String, String>,
    /// Passes on what the window has just told the player.
    pub notify: fn(&str),
    pub random_seed: fn() -> u64,
}

impl Launch {
    /// For the title screen.
    pub fn new(program: &Program) -> Self {
        let storage = platform::storage(program.save_name);
        Self {
            program: program.clone(),
            opening: Opening::Title,
            seed: None,
            bot: false,
            inspect: false,
            fullscreen: false,
            mute: false,
            slowed: false,
            rules: Kind::default_rules(program.games()),
            rules_source: RulesSource::default(),
            ground: Ground::default(),
            recorder: None,
            outside: Outside { storage, export: platform::export, notify: platform::notify, random_seed },
            problem: None,
        }
    }
}

/// From the time of day.
fn random_seed() -> u64 {
    let mut random = Hash(macroquad::miniquad::date::now().to_bits());
    random.add(platform::now_s().to_bits());
    random.0 % 1_000_000_000
}
