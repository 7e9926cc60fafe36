//! What all the screens share.

use super::launch::{Launch, Outside};
use super::notices::{Notices, Topic};
use super::{program::Program, session::Session};
use crate::gfx::{canvas, frame::Options, ground::Ground};
use crate::host::runs::{Problems, Runs};
use crate::host::{files::RulesSource, platform, store::Store, timings::Timings};
use crate::sim::controls::{Action, Controls, Device};
use crate::sim::heightmap::HeightMap;
use crate::sim::replay::{CHOSEN_SEED, THE_BOT};
use crate::sim::state::{Kind, Start};
use crate::sim::{canvas::Canvas, event::Sound, rules::Rules, seed::Seed};
use macroquad::math::Rect;
use std::{collections::BTreeMap, sync::Arc};

/// What only a kept run's file can tell.
#[derive(Clone, Default)]
pub struct Details {
    pub changed_rules: Vec<String>,
    /// Whether the game has been edited since, so that the run no longer verifies, or no longer has the usual rules.
    pub is_outdated: bool,
}

/// The choices for the next game, the save, and the way back to the player: sounds and notices.
pub struct Context {
    pub program: Program,
    pub outside: Outside,
    pub seed: Option<Seed>,
    pub bot: bool,
    /// Whether the next game opens in the inspector.
    pub inspect: bool,
    pub slowed: bool,
    pub rules: Rules,
    pub rules_source: RulesSource,
    pub ground: Ground,
    pub store: Store,
    pub runs: Runs,
    /// Of the kept runs that have been looked at, by their paths.
    pub details: BTreeMap<String, Details>,
    pub built_in_map: Arc<HeightMap>,
    pub sounds: Vec<Sound>,
    pub notices: Notices,
    pub status: String,
    pub timings: Timings,
    pub canvas: Canvas,
    /// The canvas, less the notices.
    pub screen: Rect,
    pub device: Device,
    pub focused: bool,
    pub now_s: f64,
    /// When the player was last firing or steering.
    pub hands_on_at_s: f64,
    pub last_played: Option<Kind>,
    hands_on: bool,
}

impl Context {
    pub fn new(launch: Launch) -> Self {
        let mut store = Store::open(launch.outside.storage.clone());
        store.adjust_for_now(|settings| {
            settings.mute |= launch.mute;
            settings.fullscreen = launch.fullscreen || (settings.fullscreen && platform::STARTS_FULLSCREEN_IF_SAVED);
        });
        Self {
            store,
            runs: Runs::new(launch.outside.storage.clone(), launch.program.games(), launch.recorder),
            details: BTreeMap::new(),
            built_in_map: HeightMap::built_in(),
            program: launch.program,
            outside: launch.outside,
            seed: launch.seed,
            bot: launch.bot,
            inspect: launch.inspect,
            slowed: launch.slowed,
            rules: launch.rules,
            rules_source: launch.rules_source,
            ground: launch.ground,
            sounds: Vec::new(),
            notices: Notices::default(),
            status: String::new(),
            timings: Timings::default(),
            canvas: Canvas::default(),
            screen: Rect::default(),
            device: Device::Keys,
            focused: true,
            now_s: 0.0,
            hands_on_at_s: f64::NEG_INFINITY,
            last_played: None,
            hands_on: false,
        }
    }

    /// Notes what every screen needs to know, and obeys the actions that work on all of them.
    pub fn update(&mut self, controls: &mut Controls) {
        // The player may have been scoring in another window.
        if controls.focused && !self.focused {
            self.store.refresh();
        }
        self.canvas = controls.canvas;
        self.device = controls.device;
        self.focused = controls.focused;
        self.now_s = controls.now_s;
        // A still screen has no frames while a finger rests on it, so the frame in which it lifts counts too.
        if self.hands_on || controls.is_playing() {
            self.hands_on_at_s = self.now_s;
        }
        self.hands_on = controls.is_playing();

        if controls.pressed(Action::FullScreen) {
            self.store.settings.fullscreen = !self.store.settings.fullscreen;
        }
        // A browser does not pass on the Esc that leaves full screen, but the player meant it to pause.
        if controls.frame.left_fullscreen {
            self.store.settings.fullscreen = false;
            controls.frame.interrupted = true;
        }
        if controls.pressed(Action::Mute) {
            self.store.settings.mute = !self.store.settings.mute;
            self.tell(if self.store.settings.mute { "Sound off" } else { "Sound on" }.into());
        }
    }

    pub fn window(&self) -> Rect {
        canvas::area_of(self.canvas)
    }

    /// Writes all that is new, and tells the player what could not be written.
    pub fn write(&mut self) {
        let Problems { save, record } = self.write_quietly(false);
        if let Some(problem) = record {
            self.fail(Topic::Record, format!("Cannot record: {problem}"));
        }
        if let Some(problem) = save {
            self.fail(Topic::Save, problem);
        }
    }

    /// As [`Context::write`], but it returns the problems. For trying again, when the player has heard of them.
    pub fn write_quietly(&mut self, is_closing: bool) -> Problems {
        // The scores go first, so that a disk that is nearly full still takes them, and again once runs have made room.
        self.store.write().ok();
        let mut problems = self.runs.write(self.store.save(), is_closing);
        if let Err(problem) = self.store.write() {
            problems.save.get_or_insert(format!("Cannot save: {problem}. You can play on."));
        }
        if problems.save.is_none() {
            self.notices.resolve(Topic::Save);
        }
        if problems.record.is_none() {
            self.notices.resolve(Topic::Record);
        }
        if let Some(name) = self.store.set_aside.take() {
            self.fail(Topic::DamagedSave, format!("The save was damaged. It is kept as {name}."));
        }
        problems
    }

    /// Why a game with this start would not count for the best scores.
    pub fn why_practice(&self, start: &Start) -> Vec<&'static str> {
        let reasons = [
            (!start.rules.changed(start.kind.name).is_empty(), "changed rules"),
            (self.seed.as_ref() == Some(&start.seed), CHOSEN_SEED),
            (start.kind.is_3d && !start.map.built_in, "another map"),
            (self.bot, THE_BOT),
            (self.slowed, "slow motion"),
        ];
        reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect()
    }

    /// For a new game: with the chosen seed, or else a random one.
    pub fn start(&self, kind: Kind) -> Start {
        let seed = self.seed.clone().unwrap_or_else(|| (self.outside.random_seed)().into());
        Start { kind, seed, rules: self.rules.clone(), map: self.ground.map.clone() }
    }

    pub fn is_standard_game(&self) -> bool {
        let has_usual_rules = self.program.games().iter().all(|game| self.rules.changed(game.name).is_empty());
        has_usual_rules && self.ground.map.built_in && self.ground.drape.is_none()
    }

    pub fn use_standard_game(&mut self) {
        self.rules = Kind::default_rules(self.program.games());
        self.ground = Ground::default();
    }

    /// The player's settings, as drawing needs them.
    pub fn look(&self) -> Options {
        let settings = &self.store.settings;
        let fps = settings.frame_rate.then(|| self.timings.fps());
        let drape = self.ground.drape.clone();
        Options { shake: settings.shake, flashes: !settings.reduced_flashing, fps, drape, ..Options::default() }
    }

    pub fn tell_of_fault(&mut self, session: &mut Session) {
        if let Some(fault) = session.take_fault(&self.outside.storage) {
            self.fail(Topic::Game, fault);
        }
    }

    pub fn announce(&mut self, status: String) {
        platform::announce(&status);
        self.status = status;
    }

    /// Shows news, which passes.
    pub fn tell(&mut self, news: String) {
        self.pass_on(&news);
        self.notices.tell(news);
    }

    /// Shows an error, which stays.
    pub fn fail(&mut self, topic: Topic, error: String) {
        self.pass_on(&error);
        self.notices.fail(topic, error);
    }

    /// Tells the terminal and a screen reader, but shows no bar in the window.
    pub fn pass_on(&mut self, notice: &str) {
        (self.outside.notify)(notice);
        self.announce(notice.into());
    }
}
