//! The whole program and its real loop, with no window. A test does what a player does, and reads what is drawn.

use super::picture::{self, Seen, What};
use super::*;
use macroquad::miniquad::{EventHandler, KeyCode, KeyCode::*, MouseButton, TouchPhase};
use std::cell::{Cell, RefCell};
use std::path::Path;
use ufo_arcade::internals::for_labs::canvas;
use ufo_arcade::prelude::{Layer, Rect, Vec2};

thread_local!(static DOWNLOAD: RefCell<Option<(String, String)>> = const { RefCell::new(None) });
thread_local!(static STATUS: RefCell<String> = const { RefCell::new(String::new()) });
thread_local!(static SEEDS: Cell<u64> = const { Cell::new(500) });

/// The name and the text of the replay that was last saved as a file.
pub fn last_download() -> (String, String) {
    DOWNLOAD.take().expect("no replay was saved")
}

pub struct Desk {
    pub app: App,
    pub controls: Controls,
    pub frame_s: f64,
    clock: Clock,
    drawn: Vec<headless::Drawn>,
    status: String,
}

impl Desk {
    /// A game's own layers call macroquad, which needs a window, so they draw nothing here.
    pub fn new(folder: &Path, setup: Setup) -> Self {
        Self::with_layer(folder, setup, "")
    }

    /// One layer draws all the same. It may call only the library.
    pub fn with_layer(folder: &Path, mut setup: Setup, name: &str) -> Self {
        for layers in &mut setup.program.layers {
            layers
                .picture
                .iter_mut()
                .chain(&mut layers.overlays)
                .filter(|layer| layer.name != name)
                .for_each(Layer::blank);
        }
        let announce = |text: &str, _: Option<&str>| STATUS.set(text.into());
        let export = |_: &platform::Storage, name: &str, replay: &str| {
            DOWNLOAD.set(Some((name.into(), replay.into())));
            Ok(format!("Saved {name}"))
        };
        let random_seed = || {
            SEEDS.set(SEEDS.get() + 1);
            SEEDS.get()
        };
        let outside = Outside { storage: platform::Storage(folder.into()), export, announce, random_seed };
        let app = App::new(Setup { outside, ..setup });
        let mut desk = Self {
            app,
            controls: Controls::new(Device::Keys),
            frame_s: 1.0 / 60.0,
            clock: Clock::default(),
            drawn: Vec::new(),
            status: String::new(),
        };
        desk.frames(1);
        desk
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.controls.now_s += self.frame_s;
            self.controls.frame_s = self.frame_s;
            self.drawn = headless::watch(|| frame(&mut self.app, &mut self.clock, &mut self.controls));
            let heard = STATUS.take();
            if !heard.is_empty() {
                self.status = heard;
            }
            self.controls.begin_frame();
        }
    }

    /// Lets time pass. As in a real window, one frame follows any input, and then a still screen gets none until it
    /// asks for one.
    pub fn wait(&mut self, seconds: f64) {
        let end_s = self.controls.now_s + seconds;
        self.frames(1);
        while self.controls.now_s < end_s {
            let wakes_at_s = self.app.still_until_s().unwrap_or(0.0).max(self.controls.now_s);
            self.controls.now_s = wakes_at_s.min(end_s);
            if wakes_at_s < end_s {
                self.frames(1);
            }
        }
    }

    pub fn key(&mut self, key: KeyCode, down: bool) {
        if down {
            self.controls.key_down_event(key, Default::default(), false);
        } else {
            self.controls.key_up_event(key, Default::default());
        }
    }

    /// By its number on the web's standard gamepad, where A is 0.
    pub fn pad(&mut self, button: usize, down: bool) {
        pad_button(&mut self.controls, 0, button, down);
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            [true, false].into_iter().for_each(|down| self.key(key, down));
            self.frames(1);
        }
    }

    pub fn touch(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.controls.touch_event(phase, finger, x, y);
        self.frames(1);
    }

    /// `at` is in canvas units.
    pub fn click_at(&mut self, at: Vec2) {
        let Vec2 { x, y } = at * self.controls.canvas.scale;
        self.controls.mouse_motion_event(x, y);
        self.controls.mouse_button_down_event(MouseButton::Left, x, y);
        self.frames(1);
        self.controls.mouse_button_up_event(MouseButton::Left, x, y);
        self.frames(1);
    }

    /// Clicks the row that starts with this text.
    #[track_caller]
    pub fn click(&mut self, row: &str) {
        // Any sooner, and it could be the second half of a double click.
        self.controls.now_s += 0.6;
        self.click_at(self.place_of(row));
    }

    /// From the title screen. A newcomer's game waits for a key, so this presses two that cancel out.
    pub fn play(&mut self, game: &str) {
        self.click(&format!("Play {game}"));
        [(Up, true), (Down, true), (Up, false), (Down, false)].into_iter().for_each(|(key, down)| self.key(key, down));
        self.frames(1);
    }

    #[track_caller]
    pub fn place_of(&self, row: &str) -> Vec2 {
        let rows = self.rows();
        let found = rows.iter().find(|(text, _)| text.starts_with(row));
        found.unwrap_or_else(|| panic!("no `{row}` in {rows:#?}")).1.center()
    }

    pub fn seen(&self) -> Vec<Seen> {
        picture::read(&self.drawn, self.controls.canvas.area())
    }

    /// All the texts but the notices, each with its place.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        self.seen().into_iter().filter(|it| it.what != What::Notice).map(|it| (it.text, it.place)).collect()
    }

    /// The menu's rows and the buttons.
    pub fn rows(&self) -> Vec<(String, Rect)> {
        self.seen().into_iter().filter(|it| it.what == What::Row).map(|it| (it.text, it.place)).collect()
    }

    /// The part of a wide window that the inspector leaves to the game.
    pub fn stage(&self) -> Rect {
        let backing = |drawn: &headless::Drawn| match *drawn {
            headless::Drawn::Box(place, color) if color == canvas::backdrop() => Some(place),
            _ => None,
        };
        let [panel, _, notes] = Vec::from_iter(self.drawn.iter().filter_map(backing))[..] else {
            panic!("no inspector")
        };
        Rect::new(0.0, 0.0, panel.x, notes.y)
    }

    /// What a screen reader last heard.
    pub fn status(&self) -> &str {
        &self.status
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.controls.frame.files.push((name.into(), Ok(bytes.into())));
        self.frames(1);
        assert_says(&self.notices().concat(), &["Loading"]);
        self.frames(1);
    }

    /// Plays until the score is this high. A gamepad in the bot's hands is a person, as far as the game can tell.
    pub fn score(&mut self, points: u32) {
        while self.state().game.score() < points {
            self.check_that_it_can_go_on();
            let input = self.state().game.bot();
            self.controls.sticks[0] = input.steering();
            self.pad(0, input.fire);
            self.frames(1);
        }
        self.controls.sticks[0] = Vec2::ZERO;
        self.pad(0, false);
    }

    /// Does nothing until the game ends.
    pub fn die(&mut self) {
        while !self.state().game.over() {
            self.check_that_it_can_go_on();
            self.frames(1);
        }
    }

    fn check_that_it_can_go_on(&self) {
        assert!(self.app.speed() > 0.0 && !self.state().game.over(), "the game has stopped");
        assert!(self.state().tick < 100_000, "the game gets nowhere");
    }

    /// Waits for the result too, and returns the score. A missile that was in the air may have added to it.
    pub fn score_and_die(&mut self, points: u32) -> u32 {
        self.score(points);
        self.die();
        self.wait(2.0);
        self.state().game.score()
    }

    pub fn close(mut self) {
        self.app.close().unwrap();
    }

    /// From a game in play to the title screen.
    pub fn leave(&mut self) {
        self.press(&[Escape]);
        self.click("Title screen");
    }

    /// From a page that offers it. The file must verify.
    pub fn save_the_replay(&mut self) -> MarkedFile {
        self.click("Save the replay");
        verify(last_download().1)
    }

    pub fn shows(&self, words: &str) -> bool {
        self.shown().iter().any(|(text, _)| text.contains(words))
    }

    /// The first words of the status.
    pub fn heading(&self) -> &str {
        self.status().split(". ").next().unwrap()
    }

    pub fn notices(&self) -> Vec<String> {
        self.seen().into_iter().filter(|it| it.what == What::Notice).map(|it| it.text).collect()
    }

    pub fn is_still(&self) -> bool {
        self.app.still_until_s().is_some()
    }

    pub fn aim(&self) -> Vec2 {
        self.state().game.steering().unwrap().aim()
    }

    pub fn state(&self) -> &State {
        self.app.run().unwrap().state()
    }

    pub fn last_input(&self) -> Input {
        *self.app.run().unwrap().inputs().last().unwrap()
    }
}

/// On seed 3, by the tests' own rules.
pub fn playing(kind: Kind, changes: &str) -> Setup {
    Setup { opening: Target::Play(kind), seed: Some(3.into()), rules: rules(kind, changes), ..setup() }
}

/// On a computer where the game has never run.
pub fn desk(setup: Setup) -> (Desk, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Desk::new(folder.path(), setup), folder)
}

pub fn verify(replay: impl Into<Vec<u8>>) -> MarkedFile {
    let row = mark(replay);
    assert_eq!(row.error, None);
    row
}

/// Returns the run's seed.
pub fn play_and_close(folder: &Path, setup: Setup, points: u32) -> u64 {
    let mut desk = Desk::new(folder, setup);
    desk.score(points);
    let seed = desk.app.run().unwrap().start().seed.number;
    desk.close();
    seed
}

/// Starts the game afresh, and saves and verifies every run on its Replays page, from the top.
pub fn kept(folder: &Path) -> Vec<MarkedFile> {
    let mut desk = Desk::new(folder, setup());
    desk.click("Replays");
    let mut runs = Vec::new();
    if desk.shows("All ") {
        desk.press(&[Down]);
    }
    desk.press(&[Enter]);
    // The bot's runs come last, and play at once.
    while desk.app.run().is_none() {
        runs.push(desk.save_the_replay());
        desk.press(&[Escape, Down, Enter]);
    }
    runs
}

/// Starts the game afresh, and reads a game's Best scores page.
pub fn best_scores(folder: &Path, game: Kind) -> Vec<u32> {
    let mut desk = Desk::new(folder, setup());
    desk.click("Best scores");
    if !desk.shows(&game.name.to_uppercase()) {
        desk.press(&[Right]);
        desk.frames(1);
    }
    let points = |row: &str| row.split("Score ").nth(1)?.split(' ').next()?.parse().ok();
    desk.shown().iter().filter_map(|(row, _)| points(row)).collect()
}

/// The program of a game of one's own.
pub fn own_setup<G: Game>(opening: Target) -> Setup {
    let mut program = Program::new(G::NAME, "unused");
    program.add_game::<G>();
    Setup { opening, ..Setup::new(&program) }
}

pub fn playing_own<G: Game>() -> (Desk, tempfile::TempDir) {
    desk(own_setup::<G>(Target::Play(kind_of::<G>(&Extras::NONE))))
}
