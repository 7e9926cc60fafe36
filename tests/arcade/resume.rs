//! `play --resume`: the last run's inputs under today's code.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::KeyCode::*;
use std::path::Path;
use ufo_arcade::app::launch::{Launch, Opening};
use ufo_arcade::host::{last_run::LastRun, platform::Storage};
use ufo_arcade::prelude::*;
use ufo_arcade::{Program, any_game::kind_of};

/// It walks right, scores at each 100 pixels, and ends at a wall. `VERSION` stands for an edit of its source.
#[derive(Clone, Serialize)]
struct Walk<const VERSION: u8> {
    x: f32,
    speed: f32,
}

const FIRST: u8 = 0;
const FASTER: u8 = 1;
const NO_WALL: u8 = 2;
const PANICS: u8 = 3;

#[derive(Deserialize)]
struct WalkRules {
    speed: f32,
}

impl<const VERSION: u8> Game for Walk<VERSION> {
    const NAME: &str = "walk";
    const RULES: &str = if VERSION == FASTER { "speed = 2.0  # 0 to 9" } else { "speed = 1.0  # 0 to 9" };

    fn new(start: Start) -> Self {
        Self { x: 0.0, speed: start.read_rules::<WalkRules>().speed }
    }

    fn update(&mut self, input: Input, _: f32) {
        assert!(VERSION != PANICS || !input.fire);
        self.x += self.speed * input.direction().x;
    }

    fn draw(&self, _: &Frame) {}

    fn score(&self) -> u32 {
        self.x as u32 / 100
    }

    fn over(&self) -> bool {
        VERSION != NO_WALL && self.x >= 300.0
    }
}

fn open<G: Game>(folder: &Path, opening: Opening) -> Desk {
    let mut program = Program::new("Walk", "walk");
    program.add_game::<G>();
    Desk::new(folder, Launch { opening, ..Launch::new(&program) })
}

/// Holds Right for that many ticks, or to the end.
fn walk<G: Game>(ticks: u32) -> (Desk, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = open::<G>(folder.path(), Opening::Play(kind_of::<G>()));
    desk.key(Right, true);
    desk.frames(ticks);
    (desk, folder)
}

fn resume<G: Game>(folder: &Path) -> Desk {
    let last = LastRun::new(Storage(folder.into())).read(None, &[kind_of::<G>()]).unwrap();
    let mut desk = open::<G>(folder, Opening::Resume(last.into()));
    desk.wait(0.1);
    assert!(desk.is_still() && desk.shows("State"));
    desk
}

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.flat_map(|entry| Some((entry.path().display().to_string(), std::fs::read(entry.path()).ok()?))).collect()
}

#[test]
fn the_same_keys_play_under_todays_code_and_defaults_and_looking_changes_no_file() {
    let (desk, folder) = walk::<Walk<FIRST>>(400);
    desk.app.close().unwrap();
    let before = files(folder.path());

    let mut desk = resume::<Walk<FASTER>>(folder.path());
    assert!(desk.shows("now different: score 3 at tick 151, game over. Before, it stopped with 3 at tick 301"));
    desk.press(&[Home, P]);
    desk.frames(200);
    desk.app.close().unwrap();
    let desk = resume::<Walk<FIRST>>(folder.path());
    assert!(desk.shows("the same as before: score 3 at tick 301") && desk.shows("x 299 → 300"));
    desk.app.close().unwrap();
    assert_eq!(files(folder.path()), before);
}

#[test]
fn playing_on_makes_a_run_of_its_own_that_is_practice_and_resumes_in_turn() {
    let (desk, folder) = walk::<Walk<FIRST>>(400);
    desk.app.close().unwrap();
    let kept = files(&folder.path().join("runs"));
    let mut desk = resume::<Walk<NO_WALL>>(folder.path());
    desk.press(&[P]);
    desk.key(Right, true);
    desk.frames(100);
    desk.app.close().unwrap();
    let runs = files(&folder.path().join("runs"));
    assert_eq!((runs.len(), &runs[0]), (2, &kept[0]));
    assert_says(&runs[1].0, &["score4_practice"]);
    assert_eq!(resume::<Walk<NO_WALL>>(folder.path()).state().game.score(), 4);
}

#[test]
fn a_scoreless_run_resumes_and_can_be_taken_over() {
    let (desk, folder) = walk::<Walk<FIRST>>(50);
    desk.app.close().unwrap();
    let mut desk = resume::<Walk<FIRST>>(folder.path());
    assert!(desk.shows("score 0 at tick 51, still playing"));
    desk.press(&[PageUp, T]);
    assert_eq!(desk.app.speed(), 1.0);
}

#[test]
fn a_panic_resumes_through_its_tick_once_it_is_mended() {
    let (mut desk, folder) = walk::<Walk<PANICS>>(20);
    desk.press(&[Space]);
    desk.app.close().unwrap();
    assert_eq!(resume::<Walk<PANICS>>(folder.path()).state().tick, 21);
    assert_eq!(resume::<Walk<FIRST>>(folder.path()).state().tick, 22);
}

#[test]
fn each_game_has_a_last_run_with_the_rules_that_it_changed() {
    let folder = tempfile::tempdir().unwrap();
    let read = |game| LastRun::new(Storage(folder.path().into())).read(game, &BOTH);
    assert_says(&read(None).unwrap_err(), &["no run to resume"]);
    for kind in BOTH {
        play_and_close(folder.path(), playing(kind, "missiles=7"), 1);
    }
    assert_eq!(read(None).unwrap().kind, THREE_D);
    assert_eq!(read(Some(TWO_D)).unwrap().rules.changed("2d"), rules(TWO_D, "missiles=7").changed("2d"));
}
