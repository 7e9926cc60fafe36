//! `play --resume`: the last run's inputs under today's code.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::KeyCode::*;
use std::path::Path;
use ufo_arcade::prelude::*;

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
const NEARER_WALL: u8 = 4;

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
        VERSION != NO_WALL && self.x >= if VERSION == NEARER_WALL { 200.0 } else { 300.0 }
    }
}

fn open<G: Game>(folder: &Path, opening: Target) -> Desk {
    let mut program = Program::new("Walk", "walk");
    program.add_game::<G>();
    Desk::new(folder, Setup { opening, ..Setup::new(&program) })
}

/// Holds Right for that many ticks, or to the end.
fn walk<G: Game>(ticks: u32) -> (Desk, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = open::<G>(folder.path(), Target::Play(kind_of::<G>(&Extras::NONE)));
    desk.key(Right, true);
    desk.frames(ticks);
    (desk, folder)
}

fn resume<G: Game>(folder: &Path) -> Desk {
    let last =
        Runs::new(platform::Storage(folder.into()), &[kind_of::<G>(&Extras::NONE)], None).read_to_resume(None).unwrap();
    let mut desk = open::<G>(folder, Target::Resume(last.into()));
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
    desk.close();
    let before = files(folder.path());

    let mut desk = resume::<Walk<FASTER>>(folder.path());
    assert!(desk.shows("now different: score 3 at tick 151, game over. Before, it stopped with 3 at tick 301"));
    desk.press(&[Home, P]);
    desk.frames(200);
    desk.close();
    let desk = resume::<Walk<FIRST>>(folder.path());
    assert!(desk.shows("the same as before: score 3 at tick 301") && desk.shows("x 299 → 300"));
    desk.close();
    assert_eq!(files(folder.path()), before);
}

#[test]
fn playing_on_makes_a_run_of_its_own_that_is_practice_and_resumes_in_turn() {
    let (desk, folder) = walk::<Walk<FIRST>>(400);
    desk.close();
    let kept = files(&folder.path().join("runs"));
    let mut desk = resume::<Walk<NO_WALL>>(folder.path());
    desk.press(&[P]);
    desk.key(Right, true);
    desk.frames(100);
    desk.close();
    let runs = files(&folder.path().join("runs"));
    assert_eq!((runs.len(), &runs[0]), (2, &kept[0]));
    assert_says(&runs[1].0, &["score4_practice"]);
    assert_eq!(resume::<Walk<NO_WALL>>(folder.path()).state().game.score(), 4);
}

#[test]
fn a_scoreless_run_resumes_and_can_be_taken_over() {
    let (desk, folder) = walk::<Walk<FIRST>>(50);
    desk.close();
    let mut desk = resume::<Walk<FIRST>>(folder.path());
    assert!(desk.shows("score 0 at tick 51, still playing"));
    desk.press(&[PageUp, T]);
    assert_eq!(desk.app.speed(), 1.0);
}

#[test]
fn a_panic_resumes_through_its_tick_once_it_is_mended() {
    let (mut desk, folder) = walk::<Walk<PANICS>>(20);
    desk.press(&[Space]);
    desk.close();
    assert_eq!(resume::<Walk<PANICS>>(folder.path()).state().tick, 21);
    assert_eq!(resume::<Walk<FIRST>>(folder.path()).state().tick, 22);
}

#[test]
fn each_game_has_a_last_run_with_the_rules_that_it_changed() {
    let folder = tempfile::tempdir().unwrap();
    let read = |game| Runs::new(platform::Storage(folder.path().into()), &BOTH, None).read_to_resume(game);
    assert_says(&read(None).unwrap_err(), &["no run to resume"]);
    for kind in BOTH {
        play_and_close(folder.path(), playing(kind, "missiles=7"), 1);
    }
    assert_eq!(read(None).unwrap().kind, THREE_D);
    assert_eq!(read(Some(TWO_D)).unwrap().rules.changed("2d"), rules(TWO_D, "missiles=7").changed("2d"));
}

#[test]
fn a_chosen_seed_stays_chosen() {
    let folder = tempfile::tempdir().unwrap();
    play_and_close(folder.path(), Setup { seed: "b7".parse().ok(), ..playing(TWO_D, "") }, 1);
    let last = Runs::new(platform::Storage(folder.path().into()), &BOTH, None).read_to_resume(None).unwrap();
    let mut desk = Desk::new(folder.path(), Setup { opening: Target::Resume(last.into()), ..setup() });
    desk.press(&[Tab, Escape]);
    desk.click("Start again");
    assert_eq!(desk.app.run().unwrap().start().seed.to_string(), "b7");
}

#[test]
fn after_an_edit_the_old_runs_lose_their_star_and_their_places_until_it_is_undone() {
    fn win<G: Game>(folder: &Path) -> Desk {
        let mut desk = open::<G>(folder, Target::Play(kind_of::<G>(&Extras::NONE)));
        desk.key(Right, true);
        desk.die();
        desk.key(Right, false);
        desk.wait(3.0);
        desk
    }
    fn page<G: Game>(folder: &Path, name: &str) -> Desk {
        let mut desk = open::<G>(folder, Target::Title);
        desk.click(name);
        desk
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    (0..10).for_each(|_| drop(win::<Walk<FIRST>>(folder)));
    assert!(page::<Walk<FASTER>>(folder, "Best scores").shows("1.   3 in an older game"), "a default has changed");

    assert_eq!(win::<Walk<NEARER_WALL>>(folder).heading(), "New best!");
    let desk = page::<Walk<NEARER_WALL>>(folder, "Best scores");
    assert!(desk.shows("1.   Score 2") && desk.shows("10.   3 in an older game"));
    assert!(page::<Walk<FIRST>>(folder, "Best scores").shows("10.   Score 3"), "undoing the edit brings all ten back");
    let mut desk = page::<Walk<NEARER_WALL>>(folder, "Replays");
    assert!(desk.shows("Score 2 ★") && desk.shows("Score 3  (older game)") && !desk.shows("Score 3 ★"));
    desk.click("WALK Score 3");
    desk.click("Save the replay");
    assert_says(&desk.notices()[0], &["no longer verifies"]);
    for row in ["Back", "WALK Score 3", "Delete", "Delete it for good"] {
        desk.click(row);
    }
    desk.press(&[Down, Down]);
    for row in ["WALK Score 3", "Delete", "Delete it for good"] {
        desk.click(row);
    }
    assert!(!page::<Walk<NEARER_WALL>>(folder, "Best scores").shows("Score 3"), "a score goes with its outdated run");

    let desk = page::<Walk<FIRST>>(folder, "Best scores");
    assert!(desk.shows("8.   Score 3"));
}
