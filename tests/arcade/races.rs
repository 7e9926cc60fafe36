//! A game that is ranked by its time, and the inspector's paths.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::KeyCode::*;
use std::path::Path;
use ufo_arcade::prelude::{Deserialize, HitBox, Role, Serialize, Uses, Vec2, vec2};

/// Right wins at 60 pixels, and left loses at once. Waiting scores.
#[derive(Clone, Serialize)]
struct Dash {
    runner: Body,
    waited: u32,
    speed: f32,
}

#[derive(Deserialize)]
struct DashRules {
    speed: f32,
}

impl Game for Dash {
    const NAME: &str = "dash";
    const RACE: bool = true;
    const RULES: &str = "speed = 1.0  # 0 to 100";

    fn new(start: Start) -> Self {
        Self { runner: Body::at(Vec2::ZERO), waited: 0, speed: start.read_rules::<DashRules>().speed }
    }

    fn update(&mut self, input: Input, _: f32) {
        self.runner.move_by(vec2(self.speed * input.direction().x, 0.0));
        self.waited += u32::from(input.x == 0);
    }

    fn draw(&self, _: &Frame) {}

    fn score(&self) -> u32 {
        self.waited
    }

    fn over(&self) -> bool {
        self.won() || self.runner.position().x < 0.0
    }

    fn won(&self) -> bool {
        self.runner.position().x >= 60.0
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        vec![self.runner.hit_box(Vec2::ONE, Role::Player)]
    }
}

/// Waits until that tick, and then holds a key until the result shows.
fn race(folder: &Path, waits: u32, key: macroquad::miniquad::KeyCode) -> Desk {
    let mut desk = Desk::new(folder, own_setup::<Dash>(Target::Play(kind_of::<Dash>(&Extras::NONE))));
    desk.frames(waits - desk.state().tick);
    desk.key(key, true);
    desk.die();
    desk.key(key, false);
    desk.wait(2.0);
    desk
}

#[test]
fn the_fastest_win_is_the_best_and_a_loss_is_not_ranked() {
    let folder = tempfile::tempdir().unwrap();
    assert_says(race(folder.path(), 30, Right).status(), &["New best!. Time 0:01.50."]);
    assert_eq!(race(folder.path(), 60, Right).heading(), "Game over");
    assert_eq!(race(folder.path(), 3, Left).heading(), "Game over");
    let mut desk = race(folder.path(), 15, Right);
    assert_eq!(desk.heading(), "New best!");

    desk.click("Title screen");
    desk.click("Best scores");
    for row in ["1.   Time 0:01.25", "2.   Time 0:01.50", "3.   Time 0:02.00", "4. -"] {
        assert!(desk.shows(row), "{row} in {:?}", desk.shown());
    }
    let mut next_day = Desk::new(folder.path(), own_setup::<Dash>(Target::Title));
    next_day.click("Replays");
    assert!(next_day.shows("Time 0:01.25 ★") && next_day.shows("Score 3"));
}

#[test]
fn a_changed_rule_plays_a_resumed_runs_inputs_again_and_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    race(folder.path(), 10, Right).close();
    let kept = std::fs::read_dir(folder.path().join("runs")).unwrap().next().unwrap().unwrap().path();
    let last = Replay::read(&std::fs::read(kept).unwrap(), &[kind_of::<Dash>(&Extras::NONE)]).unwrap();
    let mut desk = Desk::new(folder.path(), own_setup::<Dash>(Target::Resume(last.into())));
    desk.frames(3);
    for (speed, tick) in [(30, 12), (1, 70)] {
        desk.drop_file("rules.toml", format!("[dash]\nspeed = {speed}"));
        desk.frames(3);
        assert_eq!((desk.state().tick, desk.state().game.over()), (tick, true));
    }
}

#[test]
fn a_students_best_race_is_the_fastest_and_not_the_one_with_most_points() {
    let kind = kind_of::<Dash>(&Extras::NONE);
    let mut marker = Marker::new(&[kind], hills());
    for (name, waits) in [("slow.toml", 30), ("fast.toml", 10)] {
        let inputs = [vec![IDLE; waits], vec![Input { x: 100, ..IDLE }; 60]].concat();
        let replay = Replay::of(&mut Run::with_inputs(Start::usual(kind, 7), inputs), Vec::new());
        marker.add(name, Ok(replay.to_toml().into()), false);
    }
    let rows = marker.finish();
    let rules = Start::usual(kind, 7).rules;
    let homework = Homework { game: None, min_score: 0, rules, map: "built-in".into(), map_row: None };
    let grades = homework.grade(&Roster::read(b"7", &rows, None).unwrap().students, &rows);
    assert_eq!(grades[0].row.as_ref().unwrap().file, "fast.toml");
}

#[test]
fn runs_that_differ_only_in_the_pointer_are_no_copies() {
    #[derive(Clone, Serialize)]
    struct Chase(Vec2);
    impl Game for Chase {
        const NAME: &str = "chase";
        const USES: Uses = Uses::new().pointer("lead");
        fn new(_: Start) -> Self {
            Chase(Vec2::ZERO)
        }
        fn update(&mut self, input: Input, _: f32) {
            self.0 += input.pointer();
        }
        fn draw(&self, _: &Frame) {}
    }
    let kind = kind_of::<Chase>(&Extras::NONE);
    let mut marker = Marker::new(&[kind], hills());
    for (name, y) in [("a", 1.0), ("b", 2.0), ("c", 1.0)] {
        let inputs = Vec::from_iter((0..20).map(|x| IDLE.pointing_at(vec2(x as f32, y))));
        let replay = Replay::of(&mut Run::with_inputs(Start::usual(kind, 7), inputs), Vec::new());
        marker.add(name, Ok(replay.to_toml().into()), false);
    }
    let same_as = Vec::from_iter(marker.finish().into_iter().map(|row| row.same_as));
    assert_eq!(same_as, [Some("c".into()), None, Some("a".into())]);
}
