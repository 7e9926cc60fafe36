//! How the program was started, and what all its screens share.

use super::labs::LabKind;
use crate::effects::sound::Sound;
use crate::host::controls::{Controls, Device};
use crate::host::files::{Recorder, RulesSource};
use crate::host::platform::{self, Storage};
use crate::host::store::{Slot, Store};
use crate::host::timings::Timings;
use crate::sim::game::{Kind, Setup};
use crate::sim::hash::Hash;
use crate::sim::heightmap::HeightMap;
use crate::sim::replay::Replay;
use crate::sim::rules::Rules;
use crate::view::canvas::{Layout, outline};
use crate::view::palette::*;
use crate::view::text::CENTRE;
use crate::view::{self, View};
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
    /// Whether the frame rate is capped so low that the game must run slowly.
    pub slowed: bool,
    pub rules: Rules,
    pub rules_source: RulesSource,
    pub map: Arc<HeightMap>,
    pub drape: Option<Rc<image::RgbaImage>>,
    pub recorder: Option<Recorder>,
    /// Hands a named replay to the user, and says where it went.
    pub export: fn(&str, &str) -> Result<String, String>,
    /// What was wrong with the link, for the first screen to show.
    pub problem: Option<String>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            start: Start::Title,
            seed: None,
            bot: false,
            inspect: false,
            fullscreen: false,
            slowed: false,
            rules: Rules::default(),
            rules_source: RulesSource::default(),
            map: HeightMap::built_in(),
            drape: None,
            recorder: None,
            export: platform::export,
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

/// The launch's choices as they now stand, the save, and the way back to the player: sounds and notices.
pub struct Context {
    pub launch: Launch,
    pub store: Store,
    pub sounds: Vec<Sound>,
    pub device: Device,
    pub focused: bool,
    pub fps: f32,
    /// The length of the last frame in which time ran.
    pub frame_s: f32,
    pub status: String,
    /// How the last write to `--record` went.
    pub recorded: Result<(), String>,
    notice: Option<(String, f64)>,
}

impl Context {
    pub fn new(mut launch: Launch, storage: Storage) -> Self {
        let store = Store::open(storage);
        launch.fullscreen |= store.save.settings.fullscreen && platform::STARTS_FULLSCREEN_IF_SAVED;
        let (sounds, device, status) = (Vec::new(), Device::Keys, String::new());
        Self {
            launch,
            store,
            sounds,
            device,
            focused: true,
            fps: 0.0,
            frame_s: 0.0,
            status,
            recorded: Ok(()),
            notice: None,
        }
    }

    pub fn update(&mut self, controls: &Controls, timings: &Timings) {
        (self.device, self.focused, self.fps) = (controls.device, controls.focused, timings.fps());
        self.frame_s = timings.recent.last().filter(|_| self.focused).map_or(0.0, |frame| frame.seconds().min(0.1));
        self.notice.take_if(|(_, until_s)| *until_s < platform::now_s());
    }

    /// Writes the settings if they have changed, and passes on any trouble with the save.
    pub fn keep_settings(&mut self) {
        self.store.keep_settings();
        if let Some(trouble) = self.store.trouble.take() {
            self.notify(trouble);
        }
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        (self.launch.fullscreen, self.store.save.settings.fullscreen) = (on, on);
    }

    /// For a new game: with the chosen seed, or else one from the time of day.
    pub fn setup(&self, kind: Kind) -> Setup {
        let mut random = Hash(macroquad::miniquad::date::now().to_bits());
        random.add(platform::now_s().to_bits());
        Setup {
            kind,
            seed: self.launch.seed.unwrap_or(random.0 % 1_000_000_000),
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

    /// One of the player's own, or with no slot the bot's.
    pub fn replay(&self, slot: Option<Slot>, kind: Kind) -> Option<Vec<u8>> {
        match slot {
            Some(slot) => self.store.replay(slot, kind),
            None => Some(built_in_replay(kind).into()),
        }
    }

    /// The player's settings, as drawing needs them.
    pub fn look(&self) -> view::game::Options {
        let settings = &self.store.save.settings;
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

    /// Shows a message for long enough to read it.
    pub fn notify(&mut self, notice: String) {
        platform::notify(&notice);
        self.notice = Some((notice.clone(), platform::now_s() + 2.5 + notice.len() as f64 / 15.0));
        self.announce(notice);
    }

    /// Along the top of `area`.
    pub fn draw_notice(&self, view: &View, area: Rect) {
        let Some((notice, _)) = &self.notice else { return };
        let width = (view.text.width(notice, 17.0) + 30.0).min(area.w - 20.0).min(700.0);
        let height = (view.text.height(notice, width - 24.0, 17.0) + 16.0).min(view.canvas.size.y / 2.0);
        let area = Rect::new(area.center().x - width / 2.0, area.y + 8.0, width, height);
        area.fill(NIGHT);
        outline(area, 1.5, AMBER);
        view.text.paragraph(notice, area.inset(12.0, 6.0), 17.0, SNOW, CENTRE);
    }
}
