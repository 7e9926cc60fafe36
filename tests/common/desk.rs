//! The whole program but its drawing. A test does what a player does, and reads what a player sees.

use super::{assert_says, launch, mark, rules};
use macroquad::miniquad::{EventHandler, KeyCode, KeyCode::*, MouseButton, TouchPhase};
use macroquad::prelude::Vec2;
use std::cell::{Cell, RefCell};
use std::path::Path;
use ufo_arcade::app::App;
use ufo_arcade::app::launch::{Launch, Opening, Outside};
use ufo_arcade::classroom::marking::Row;
use ufo_arcade::host::platform::Storage;
use ufo_arcade::sim::clock::Clock;
use ufo_arcade::sim::controls::{Controls, Device};
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::state::{Kind, State};

thread_local!(static DOWNLOAD: RefCell<Option<(String, String)>> = const { RefCell::new(None) });
thread_local!(static SEEDS: Cell<u64> = const { Cell::new(500) });

/// The name and the text of the replay that was last saved as a file.
pub fn last_download() -> (String, String) {
    DOWNLOAD.take().expect("no replay was saved")
}

/// The loop, without a window.
pub struct Desk {
    pub app: App,
    pub controls: Controls,
    pub frame_s: f64,
    clock: Clock,
}

impl Desk {
    pub fn new(folder: &Path, launch: Launch) -> Self {
        let export = |_: &Storage, name: &str, replay: &str| {
            DOWNLOAD.set(Some((name.into(), replay.into())));
            Ok(format!("Saved {name}"))
        };
        let random_seed = || {
            SEEDS.set(SEEDS.get() + 1);
            SEEDS.get()
        };
        let outside =
            Outside { storage: Storage(folder.into()), export, notify: |notice| println!("{notice}"), random_seed };
        let app = App::new(Launch { outside, ..launch });
        let mut desk =
            Self { app, controls: Controls::new(Device::Keys), frame_s: 1.0 / 60.0, clock: Clock::default() };
        desk.frames(1);
        desk
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.controls.now_s += self.frame_s;
            self.controls.frame_s = self.frame_s;
            self.app.take_controls(&mut self.controls);
            for _ in 0..self.clock.ticks_due(self.frame_s, self.app.speed()) {
                let input = self.app.next_input();
                self.app.update_game(input);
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
        ufo_arcade::host::devices::pad_button(&mut self.controls, button, down);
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

    #[track_caller]
    pub fn place_of(&self, row: &str) -> Vec2 {
        let shown = self.app.shown();
        let found = shown.iter().skip(2).find(|(text, _)| text.starts_with(row));
        found.unwrap_or_else(|| panic!("no `{row}` in {shown:#?}")).1.center()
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
            self.controls.stick = input.steering();
            self.pad(0, input.fire);
            self.frames(1);
        }
        self.controls.stick = Vec2::ZERO;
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

    /// From a game in play to the title screen.
    pub fn leave(&mut self) {
        self.press(&[Escape]);
        self.click("Title screen");
    }

    /// From a page that offers it. The file must verify.
    pub fn save_the_replay(&mut self) -> Row {
        self.click("Save the replay");
        verify(last_download().1)
    }

    pub fn shows(&self, words: &str) -> bool {
        self.app.shown().iter().any(|(text, _)| text.contains(words))
    }

    /// The first words of what a screen reader last heard.
    pub fn heading(&self) -> &str {
        self.app.status().split(". ").next().unwrap()
    }

    pub fn notices(&self) -> Vec<String> {
        self.app.notices().into_iter().map(|(text, _)| text).collect()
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
pub fn playing(kind: Kind, changes: &str) -> Launch {
    Launch { opening: Opening::Play(kind), seed: Some(3.into()), rules: rules(kind, changes), ..launch() }
}

/// On a computer where the game has never run.
pub fn desk(launch: Launch) -> (Desk, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Desk::new(folder.path(), launch), folder)
}

pub fn verify(replay: impl Into<Vec<u8>>) -> Row {
    let row = mark(replay);
    assert_eq!(row.error, None);
    row
}

/// Returns the run's seed.
pub fn play_and_close(folder: &Path, launch: Launch, points: u32) -> u64 {
    let mut desk = Desk::new(folder, launch);
    desk.score(points);
    let seed = desk.app.run().unwrap().start().seed.number;
    desk.app.close().unwrap();
    seed
}

/// Starts the game afresh, and saves and verifies every run on its Replays page, from the top.
pub fn kept(folder: &Path) -> Vec<Row> {
    let mut desk = Desk::new(folder, launch());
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
    let mut desk = Desk::new(folder, launch());
    desk.click("Best scores");
    if !desk.shows(&game.name.to_uppercase()) {
        desk.press(&[Right]);
        desk.frames(1);
    }
    let points = |row: &str| row.split("Score ").nth(1)?.split(' ').next()?.parse().ok();
    desk.app.shown().iter().filter_map(|(row, _)| points(row)).collect()
}
