//! How the program was started, and what all its screens share.

use super::labs::LabKind;
use super::notices::{Notices, Topic};
use crate::effects::sound::Sound;
use crate::host::files::RulesSource;
use crate::host::platform::{self, Storage};
use crate::host::recorder::Recorder;
use crate::host::runs::{RunId, Runs};
use crate::host::store::Store;
use crate::host::timings::Timings;
use crate::sim::controls::{Controls, Device};
use crate::sim::game::{Kind, Setup};
use crate::sim::hash::Hash;
use crate::sim::heightmap::HeightMap;
use crate::sim::replay::Replay;
use crate::sim::rules::Rules;
use crate::view;
use macroquad::math::Rect;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Default)]
pub enum Start {
    #[default]
    Title,
    Play(Kind),
    /// With the tick on which to open, paused.
    Watch(Box<Replay>, Option<u32>),
    Lab(LabKind),
}

/// What a command line or a link asks for.
pub struct Launch {
    pub start: Start,
    pub seed: Option<u64>,
    pub bot: bool,
    pub inspect: bool,
    pub fullscreen: bool,
    pub mute: bool,
    /// Whether the frame rate is capped so low that the game must run slowly.
    pub slowed: bool,
    pub rules: Rules,
    pub rules_source: RulesSource,
    pub map: Arc<HeightMap>,
    pub drape: Option<Rc<image::RgbaImage>>,
    pub recorder: Option<Recorder>,
    pub outside: Outside,
    /// What was wrong with the link, for the first screen to show.
    pub problem: Option<String>,
}

/// The ways out of the program for which a test puts in its own.
pub struct Outside {
    /// Hands a named replay to the user, and says where it went.
    pub export: fn(&str, &str) -> Result<String, String>,
    /// Passes on what the window has just told the player.
    pub notify: fn(&str),
    pub random_seed: fn() -> u64,
}

/// From the time of day.
fn random_seed() -> u64 {
    let mut random = Hash(macroquad::miniquad::date::now().to_bits());
    random.add(platform::now_s().to_bits());
    random.0 % 1_000_000_000
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            start: Start::Title,
            seed: None,
            bot: false,
            inspect: false,
            fullscreen: false,
            mute: false,
            slowed: false,
            rules: Rules::default(),
            rules_source: RulesSource::default(),
            map: HeightMap::built_in(),
            drape: None,
            recorder: None,
            outside: Outside { export: platform::export, notify: platform::notify, random_seed },
            problem: None,
        }
    }
}

/// The bot's runs, which are also the tests' golden replays.
pub fn built_in_replay(kind: Kind) -> &'static [u8] {
    match kind {
        Kind::TwoD => include_bytes!("../../assets/replays/demo-2d.toml"),
        Kind::ThreeD => include_bytes!("../../assets/replays/demo-3d.toml"),
    }
}

/// How writing went: of the scores, settings and runs, and of the `--record` file.
pub struct Written {
    pub save: Result<(), String>,
    pub record: Result<(), String>,
}

/// The launch's choices as they now stand, the save, and the way back to the player: sounds and notices.
pub struct Context {
    pub launch: Launch,
    pub store: Store,
    pub runs: Runs,
    pub sounds: Vec<Sound>,
    pub notices: Notices,
    /// The window, less the notices.
    pub screen: Rect,
    pub device: Device,
    pub focused: bool,
    pub fps: f32,
    pub now_s: f64,
    /// The length of the last frame in which time ran.
    pub frame_s: f32,
    /// When the player was last firing or steering.
    pub hands_on_at_s: f64,
    pub last_played: Option<Kind>,
    pub status: String,
    hands_on: bool,
    run_ids: u32,
}

impl Context {
    pub fn new(launch: Launch, storage: Storage) -> Self {
        let mut store = Store::open(storage.clone());
        store.adjust_for_now(|settings| {
            settings.mute |= launch.mute;
            settings.fullscreen = launch.fullscreen || (settings.fullscreen && platform::STARTS_FULLSCREEN_IF_SAVED);
        });
        Self {
            launch,
            store,
            runs: Runs::new(storage),
            sounds: Vec::new(),
            notices: Notices::default(),
            screen: Rect::default(),
            device: Device::Keys,
            focused: true,
            fps: 0.0,
            now_s: 0.0,
            frame_s: 0.0,
            hands_on_at_s: f64::NEG_INFINITY,
            last_played: None,
            status: String::new(),
            hands_on: false,
            run_ids: 0,
        }
    }

    pub fn update(&mut self, controls: &Controls, timings: &Timings) {
        // The player may have been scoring in another window.
        if controls.focused && !self.focused {
            self.store.refresh();
        }
        self.device = controls.device;
        self.focused = controls.focused;
        self.now_s = controls.now_s;
        self.fps = timings.fps();
        self.frame_s = timings.recent.last().filter(|_| self.focused).map_or(0.0, |frame| frame.seconds().min(0.1));
        // A still screen has no frames while a finger rests on it, so the frame in which it lifts counts too.
        if self.hands_on || controls.is_playing() {
            self.hands_on_at_s = self.now_s;
        }
        self.hands_on = controls.is_playing();
    }

    pub fn new_run_id(&mut self) -> RunId {
        self.run_ids += 1;
        RunId(self.run_ids)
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
        let save = runs.and(scores);
        let record = self.launch.recorder.as_mut().map_or(Ok(()), Recorder::write);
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
    pub fn setup(&self, kind: Kind) -> Setup {
        Setup {
            kind,
            seed: self.launch.seed.unwrap_or_else(self.launch.outside.random_seed),
            rules: self.launch.rules.clone(),
            map: self.launch.map.clone(),
        }
    }

    pub fn is_standard_game(&self) -> bool {
        Kind::BOTH.iter().all(|kind| self.launch.rules.changed(kind.name()).is_empty())
            && self.launch.map.built_in
            && self.launch.drape.is_none()
    }

    pub fn use_standard_game(&mut self) {
        (self.launch.rules, self.launch.map, self.launch.drape) = (Rules::default(), HeightMap::built_in(), None);
    }

    /// The player's settings, as drawing needs them.
    pub fn look(&self) -> view::game::Options {
        let settings = &self.store.settings;
        let (shake, flashes, frame_rate) = (settings.shake, !settings.reduced_flashing, settings.frame_rate);
        view::game::Options { shake, flashes, frame_rate, drape: self.launch.drape.clone(), ..Default::default() }
    }

    /// Of four wordings, the one for the device that was used last.
    pub fn hint<'a>(&self, [keys, mouse, touch, gamepad]: [&'a str; 4]) -> &'a str {
        match self.device {
            Device::Keys => keys,
            Device::Mouse => mouse,
            Device::Touch => touch,
            Device::Gamepad => gamepad,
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

    fn pass_on(&mut self, notice: &str) {
        (self.launch.outside.notify)(notice);
        self.announce(notice.into());
    }
}
