//! What all the screens share.

use super::launch::{Launch, Outside};
use super::notices::{Notices, Topic};
use super::{program::Program, session::Session};
use crate::gfx::{canvas, frame::Options, ground::Ground};
use crate::host::last_run::LastRun;
use crate::host::runs::{RunId, Runs};
use crate::host::{files::RulesSource, platform, recorder::Recorder, store::Store, timings::Timings};
use crate::sim::controls::{Action, Controls, Device};
use crate::sim::state::{Kind, Start};
use crate::sim::{canvas::Canvas, event::Sound, rules::Rules, seed::Seed};
use macroquad::math::Rect;

/// How writing went: of the scores, settings and runs, and of the `--record` file.
pub struct Written {
    pub save: Result<(), String>,
    pub record: Result<(), String>,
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
    pub last_run: LastRun,
    pub recorder: Option<Recorder>,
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
    last_run_id: u32,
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
            runs: Runs::new(launch.outside.storage.clone(), launch.program.games()),
            last_run: LastRun::new(launch.outside.storage.clone()),
            program: launch.program,
            outside: launch.outside,
            seed: launch.seed,
            bot: launch.bot,
            inspect: launch.inspect,
            slowed: launch.slowed,
            rules: launch.rules,
            rules_source: launch.rules_source,
            ground: launch.ground,
            recorder: launch.recorder,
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
            last_run_id: 0,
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

    pub fn new_run_id(&mut self) -> RunId {
        self.last_run_id += 1;
        RunId(self.last_run_id)
    }

    /// Writes all that is new, and tells the player what could not be written.
    pub fn write(&mut self) {
        let Written { save, record } = self.write_quietly();
        if let Err(problem) = record {
            self.fail(Topic::Record, format!("Cannot record: {problem}"));
        }
        if let Err(error) = save {
            self.fail(Topic::Save, error);
        }
    }

    /// As [`Context::write`], but without telling of a failure. For trying again, when the player has heard of it.
    pub fn write_quietly(&mut self) -> Written {
        // The scores go first: they are small, so a disk that is nearly full still takes them.
        let scores = self.store.write().map_err(|problem| format!("Cannot save: {problem}. You can play on."));
        let runs = self.runs.write().map_err(|problem| {
            format!("Cannot save the run: {problem}. It stays under Replays until you close the game.")
        });
        let last_run = self.last_run.write().map_err(|problem| format!("Cannot save the run for --resume: {problem}."));
        let save = runs.and(scores).and(last_run);
        let record = self.recorder.as_mut().map_or(Ok(()), Recorder::write);
        if save.is_ok() {
            self.notices.resolve(Topic::Save);
        }
        if record.is_ok() {
            self.notices.resolve(Topic::Record);
        }
        if let Some(name) = self.store.set_aside.take() {
            self.fail(Topic::DamagedSave, format!("The save was damaged. It is kept as {name}."));
        }
        Written { save, record }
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
