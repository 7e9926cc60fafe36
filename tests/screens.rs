//! The whole program but its drawing: real screens, fed with keys, fingers and files.

mod common;

use common::*;
use macroquad::miniquad::{EventHandler, KeyCode, KeyCode::*, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, vec2};
use proptest::prelude::*;
use std::path::Path;
use ufo_arcade::host::controls::{Controls, Device};
use ufo_arcade::host::files::{Recorder, RulesSource};
use ufo_arcade::host::platform::Storage;
use ufo_arcade::host::store::Store;
use ufo_arcade::host::timings::Timings;
use ufo_arcade::screens::{App, Launch, Start};
use ufo_arcade::sim::clock::Clock;
use ufo_arcade::sim::game::{Game, Kind, World};
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::marking::{Marker, Row};
use ufo_arcade::sim::replay::Replay;
use ufo_arcade::sim::rules::Rules;
use ufo_arcade::view::canvas::Canvas;

/// The loop, without a window.
struct Desk {
    app: App,
    controls: Controls,
    clock: Clock,
    frame_s: f64,
}

impl Desk {
    fn new(folder: &Path, launch: Launch) -> Self {
        let app = App::with_storage(Launch { export: |name, _| Ok(name.into()), ..launch }, Storage(folder.into()));
        let mut desk =
            Self { app, controls: Controls::new(Device::Keys), clock: Clock::default(), frame_s: 1.0 / 60.0 };
        desk.frames(1);
        desk
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update(&mut self.controls, &Timings::default());
            (0..self.clock.ticks_due(self.frame_s, self.app.speed())).for_each(|_| self.app.tick());
            self.controls.begin_frame();
        }
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            [true, false].into_iter().for_each(|down| self.controls.key(key, down, Device::Keys));
            self.frames(1);
        }
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.controls.touch_event(phase, finger, x, y);
        self.frames(1);
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.controls.frame.files.push((name.into(), Ok(bytes.into())));
        self.frames(1);
        assert_says(self.app.status(), &["Loading"]);
        self.frames(1);
    }

    /// Holds fire and sweeps from side to side until the result shows.
    fn play_to_the_end(&mut self) {
        self.controls.key(Space, true, Device::Keys);
        for (_, key) in (0..5000).zip([Left, Right].into_iter().cycle()) {
            if !self.game().over() {
                self.controls.key(key, true, Device::Keys);
                self.frames(40);
                self.controls.key(key, false, Device::Keys);
            }
        }
        self.frames(100);
    }

    fn game(&self) -> &Game {
        self.app.run().unwrap().game()
    }

    fn last_input(&self) -> Input {
        *self.app.run().unwrap().inputs().last().unwrap()
    }
}

fn playing(kind: Kind, changes: &str) -> Launch {
    Launch { start: Start::Play(kind), seed: Some(3), rules: rules(kind, changes), ..Launch::default() }
}

fn desk(launch: Launch) -> (Desk, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Desk::new(folder.path(), launch), folder)
}

fn verify(path: &Path) -> Row {
    let row = Marker::new(hills()).mark("file", Ok(std::fs::read(path).unwrap()));
    assert_eq!(row.error, None);
    row
}

#[test]
fn from_the_title_to_game_over_and_again_with_the_score_kept() {
    let (mut desk, folder) = desk(Launch::default());
    desk.frames(4000);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0, "the title's bot saves nothing");
    desk.press(&[Enter]);
    // The seed is random, and now and then a run scores nothing.
    for _ in 0..20 {
        desk.play_to_the_end();
        if desk.game().score() == 0 {
            desk.press(&[Enter]);
        }
    }
    let score = desk.game().score();
    assert_says(desk.app.status(), &["New best!", &format!("Score {score}.")]);
    assert_eq!(Store::open(Storage(folder.path().into())).save.best(Kind::TwoD), score);
    assert_eq!(verify(&folder.path().join("best-2d.toml")).score, Some(score));
    desk.frames(400);
    assert!(desk.app.is_still() && desk.game().over(), "a held fire key does not skip the result");
    desk.press(&[Enter]);
    assert_eq!((desk.app.status(), desk.game().tick), ("Playing 2D", 1));
}

#[test]
fn a_run_that_loses_focus_is_saved_at_once_and_its_later_score_replaces_that() {
    let (mut desk, folder) = desk(Launch { start: Start::Play(Kind::ThreeD), ..Launch::default() });
    for score in 1..=2 {
        // A gamepad in the bot's hands is still a person, as far as the game can tell.
        for _ in 0..6000 {
            if desk.game().score() < score {
                let input = ufo_arcade::sim::bot::input(desk.game());
                desk.controls.stick = input.steering();
                desk.controls.key(Space, input.fire, Device::Gamepad);
                desk.frames(1);
            }
        }
        desk.controls.window_minimized_event();
        desk.frames(1);
        let store = Store::open(Storage(folder.path().into()));
        assert_eq!(Vec::from_iter(store.save.scores(Kind::ThreeD).map(|score| score.points)), [score]);
        assert_eq!(verify(&folder.path().join("best-3d.toml")).score, Some(score));
        desk.press(&[Escape]);
    }
}

#[test]
fn practice_stays_out_of_the_table() {
    let (mut desk, folder) = desk(Launch { bot: true, ..playing(Kind::TwoD, "missiles=77") });
    desk.frames(900);
    desk.press(&[Tab, PageUp, T, Minus, PageDown]);
    assert!(desk.game().score() > 0);
    desk.app.close().unwrap();
    assert_eq!(Store::open(Storage(folder.path().into())).save.best(Kind::TwoD), 0);
    let practice = verify(&folder.path().join("last-2d.toml")).practice.unwrap();
    assert_eq!(practice, "changed rules, a chosen seed, the bot, a rewind, slow motion, stepping");
}

#[test]
fn only_really_going_back_in_a_live_run_is_a_rewind() {
    let (mut desk, folder) = desk(playing(Kind::TwoD, ""));
    desk.press(&[Tab, End, RightBracket, Tab]);
    desk.play_to_the_end();
    desk.press(&[Tab, PageUp, PageUp, PageDown, End, Tab]);
    desk.frames(100);
    assert!(desk.app.status().starts_with("Game over") && !desk.app.status().contains("rewind"));
    desk.press(&[Tab, LeftBracket, T]);
    desk.app.close().unwrap();
    assert!(verify(&folder.path().join("last-2d.toml")).practice.unwrap().ends_with("a chosen seed, a rewind"));
}

#[test]
fn a_rule_changed_while_watching_leaves_the_other_games_alone() {
    let replay =
        Replay::read(Replay::of(&mut bot_run(setup(Kind::TwoD, 5, ""), 60), None).to_toml().as_bytes()).unwrap();
    assert_eq!(replay.rules.changed("3d"), [""; 0]);
    let launch = Launch { start: Start::Watch(replay.into(), Some(30)), ..playing(Kind::ThreeD, "shields=77") };
    let (expected, (mut desk, _folder)) = (launch.rules.changed("3d"), desk(launch));
    desk.press(&[Left, Down, Right, Escape, Escape, Back, Down, Enter]);
    assert_eq!((desk.app.status(), desk.app.run().unwrap().setup().rules.changed("3d")), ("Playing 3D", expected));
}

#[test]
fn losing_focus_or_the_gamepad_pauses_and_leaves_nothing_stuck() {
    for interrupt in [Controls::window_minimized_event, Controls::interrupt] {
        let (mut desk, _folder) = desk(playing(Kind::TwoD, ""));
        desk.controls.key(Left, true, Device::Keys);
        desk.controls.set_stick(Vec2::Y);
        desk.touch(TouchPhase::Started, 1, 400.0, 300.0);
        assert_eq!(desk.last_input(), Input { x: -100, y: 100, fire: true });
        interrupt(&mut desk.controls);
        desk.frames(30);
        assert_eq!((desk.app.status(), desk.game().tick, desk.app.is_still()), ("Paused", 2, true));
        desk.press(&[Escape]);
        desk.frames(5);
        assert_eq!((desk.last_input(), desk.game().tick), (IDLE, 8));
    }
}

#[test]
fn a_gamepad_works_the_menus_steers_by_degrees_and_leaves_with_back() {
    let (mut desk, _folder) = desk(Launch::default());
    let push = |desk: &mut Desk, button| {
        [true, false].into_iter().for_each(|down| desk.controls.pad_button(button, down));
        desk.frames(1);
    };
    desk.controls.set_stick(Vec2::NEG_Y);
    desk.frames(3);
    push(&mut desk, 0);
    desk.controls.set_stick(vec2(0.6, 0.0));
    desk.frames(1);
    assert_eq!((desk.app.status(), desk.last_input()), ("Playing 3D", Input { x: 50, ..IDLE }));
    for screen in ["Paused", "Title screen"] {
        push(&mut desk, 8);
        assert_eq!(desk.app.status(), screen);
    }
    push(&mut desk, 8);
    assert!(!desk.app.is_running());
}

#[test]
fn the_mouse_steers_and_fires_once_it_has_clicked() {
    for kind in Kind::BOTH {
        let (mut desk, _folder) = desk(playing(kind, "invulnerable=true"));
        desk.controls.mouse_motion_event(600.0, 150.0);
        desk.frames(1);
        assert_eq!(desk.last_input(), IDLE, "a nudged mouse does not take the game from the keys");
        desk.controls.mouse_button_down_event(MouseButton::Left, 600.0, 150.0);
        desk.frames(150);
        assert!(desk.last_input().fire);
        assert_near(desk.game().aim().distance(vec2(0.5, 0.5)), 0.0, 0.01);
        desk.controls.mouse_motion_event(100.0, 150.0);
        desk.press(&[Space]);
        assert_eq!(desk.last_input().x, -100, "a key that does not steer leaves the mouse in charge");
        desk.controls.key(D, true, Device::Keys);
        desk.controls.mouse_button_down_event(MouseButton::Left, 100.0, 150.0);
        desk.frames(1);
        assert_eq!(desk.last_input().x, 100, "a click does not take over from a held key");
    }
}

#[test]
fn a_click_on_the_inspector_neither_steers_nor_fires() {
    let (mut desk, _folder) = desk(Launch { inspect: true, ..playing(Kind::TwoD, "") });
    desk.controls.mouse_button_down_event(MouseButton::Left, 700.0, 80.0);
    for x in [700.0, 100.0] {
        desk.controls.mouse_motion_event(x, 80.0);
        desk.frames(1);
        assert_eq!(desk.last_input(), IDLE);
    }
}

#[test]
fn one_finger_drags_while_the_other_fires_whichever_lands_first() {
    for (steering, firing) in [(1, 2), (2, 1)] {
        let (mut desk, _folder) = desk(playing(Kind::TwoD, ""));
        let start = desk.game().aim();
        [1, 2].into_iter().for_each(|finger| desk.touch(TouchPhase::Started, finger, 100.0, 500.0));
        desk.touch(TouchPhase::Moved, steering, 180.0, 500.0);
        desk.frames(60);
        assert_near((desk.game().aim() - start).distance(vec2(0.5, 0.0)), 0.0, 0.01);
        assert_eq!(desk.last_input(), FIRE);
        desk.touch(TouchPhase::Cancelled, firing, 100.0, 500.0);
        assert_eq!(desk.last_input(), IDLE);
    }
}

#[test]
fn the_inverted_pitch_setting_turns_up_into_down() {
    let (mut desk, _folder) = desk(playing(Kind::ThreeD, ""));
    desk.press(&[Up]);
    assert_eq!(desk.last_input().y, 100);
    desk.press(&[Escape, Up, Up, Enter, Down, Down, Down, Down, Enter, Escape, Escape, Up]);
    assert_eq!((desk.app.settings().invert_pitch, desk.last_input().y), (true, -100));
}

#[test]
fn the_hash_is_the_same_at_every_frame_rate_with_the_inspector_open_or_shut() {
    for kind in Kind::BOTH {
        let expected = bot_run(ufo_arcade::sim::game::Setup { map: Launch::default().map, ..setup(kind, 3, "") }, 600)
            .game()
            .hash();
        for (hz, inspect) in [(30.0, true), (59.94, false), (144.0, true), (240.0, false)] {
            let (mut desk, _folder) = desk(Launch { bot: true, inspect, ..playing(kind, "") });
            desk.frame_s = 1.0 / hz;
            desk.frames((11.0 * hz) as u32);
            assert_eq!(desk.app.run().unwrap().checkpoints(), [expected]);
        }
    }
}

#[test]
fn the_inspector_steps_scrubs_and_changes_speed() {
    let (mut desk, _folder) = desk(Launch { bot: true, ..playing(Kind::TwoD, "") });
    desk.frames(299);
    desk.press(&[Tab]);
    let hash = desk.game().hash();
    desk.press(&[PageUp, PageUp, PageUp, PageDown]);
    assert_eq!((desk.game().tick, desk.app.is_still()), (298, true));
    desk.press(&[Home, Equal, Equal, Equal, Equal, P]);
    assert_eq!(desk.game().tick, 8);
    desk.frames(100);
    assert_eq!(desk.game().hash(), hash, "it stops where it catches up with the present");
    desk.touch(TouchPhase::Started, 1, 264.0, 430.0);
    assert_eq!(desk.game().tick, 150);
}

#[test]
fn taking_over_a_replay_makes_a_new_run_that_verifies() {
    let replay = Replay::of(&mut bot_run(setup(Kind::TwoD, 5, ""), 900), None);
    let (mut desk, folder) =
        desk(Launch { start: Start::Watch(replay.clone().into(), Some(300)), ..Launch::default() });
    assert_says(desk.app.status(), &["Replay verified", &replay.result.unwrap().hash]);
    assert_eq!((desk.game().tick, desk.app.is_still()), (300, true));
    desk.press(&[P, Space, Left, P, T]);
    assert_eq!(desk.last_input(), IDLE, "what was pressed while watching is not played");
    desk.app.close().unwrap();
    let row = verify(&folder.path().join("last-2d.toml"));
    assert_eq!((row.ticks, row.practice), (Some(304), Some("taken over from a replay".into())));
}

#[test]
fn a_rule_changed_in_the_inspector_restarts_on_the_same_seed() {
    let (mut desk, _folder) = desk(playing(Kind::TwoD, ""));
    let saucers = |desk: &Desk| if let World::TwoD(game) = &desk.game().world { game.saucers.len() } else { 0 };
    desk.frames(50);
    desk.press(&[Tab, Left, Down, Right]);
    assert_eq!((saucers(&desk), desk.game().tick, desk.app.run().unwrap().setup().seed), (4, 0, 3));
    desk.controls.frame.text = "250".into();
    desk.press(&[Enter]);
    assert_eq!(saucers(&desk), 250);
}

#[test]
fn saving_the_rules_file_reloads_it_and_a_broken_one_keeps_the_old_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, "[2d]\nenemies = 1\n").unwrap();
    let mut rules_source = RulesSource::new(Some(path.clone()), vec!["2d.missiles=99".into()]);
    let mut desk = Desk::new(
        folder.path(),
        Launch { rules: rules_source.load().unwrap(), rules_source, ..playing(Kind::TwoD, "") },
    );
    let changed = |desk: &Desk| desk.app.run().unwrap().setup().rules.changed("2d");
    desk.frames(20);
    std::fs::write(&path, "[2d]\nenemies = 222\n").unwrap();
    assert!(desk.app.has_news());
    desk.frames(1);
    assert_eq!((changed(&desk), desk.game().tick), (vec!["2d.enemies=222".into(), "2d.missiles=99".into()], 1));
    std::fs::write(&path, "[2d]\nenemies = lots\n").unwrap();
    desk.frames(1);
    assert_says(desk.app.status(), &["mine.toml", "line 2", "old rules stay"]);
    assert_eq!((changed(&desk).len(), desk.game().tick, desk.app.has_news()), (2, 2, false));
}

#[test]
fn record_holds_the_latest_run_even_if_closed_mid_game_and_loses_no_earlier_score() {
    let folder = tempfile::tempdir().unwrap();
    let recorder = Recorder::new(folder.path().join("run.toml")).ok();
    let mut desk = Desk::new(folder.path(), Launch { bot: true, recorder, ..playing(Kind::TwoD, "") });
    desk.frames(599);
    desk.press(&[Escape, Down, Enter]);
    desk.app.close().unwrap();
    assert_eq!(["run-1.toml", "run.toml"].map(|name| verify(&folder.path().join(name)).ticks), [Some(600), Some(1)]);
}

#[test]
fn dropped_files_are_taken_and_bad_ones_change_nothing() {
    let (mut desk, _folder) = desk(Launch::default());
    let map_name = |desk: &Desk| desk.app.run().unwrap().setup().map.name.clone();
    desk.drop_file("作業.toml.txt", Replay::of(&mut bot_run(setup(Kind::ThreeD, 5, ""), 60), None).to_toml());
    assert_says(desk.app.status(), &["needs the height map test.png"]);
    desk.drop_file("colorado hills.RAW", [0, 9, 3, 200]);
    assert_eq!(map_name(&desk), "colorado hills.RAW");
    desk.drop_file("bad.png", "oops");
    assert_says(desk.app.status(), &["bad.png", "not a picture"]);
    assert_eq!((map_name(&desk).as_str(), desk.game().tick), ("colorado hills.RAW", 3));
    desk.drop_file("rules.toml", "[3d]\nshields = 77");
    assert_eq!(desk.app.run().unwrap().setup().rules.changed("3d"), ["3d.shields=77"]);
    desk.drop_file("homework.toml", Replay::of(&mut bot_run(setup(Kind::TwoD, 5, ""), 60), None).to_toml());
    assert_says(desk.app.status(), &["Replay verified"]);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn mashing_everything_at_any_size_breaks_nothing_and_every_run_verifies(
        start in 0..7_usize,
        size in prop::sample::select(vec![vec2(1.0, 1.0), vec2(800.0, 600.0), vec2(360.0, 640.0), vec2(4000.0, 3.0)]),
        actions in prop::collection::vec((0..34_usize, 0.0..1.0_f32, 0.0..1.0_f32), 300),
    ) {
        let keys = [Up, Down, Down, Left, Right, Enter, Enter, Space, Escape, Tab, P, T, PageUp, PageDown, Home, End, Minus, Equal, LeftBracket, Backspace, W, A, F11];
        let labs = ufo_arcade::screens::labs::LabKind::ALL.map(Start::Lab);
        let start = [Start::Title, Start::Play(Kind::TwoD), Start::Play(Kind::ThreeD)].into_iter().chain(labs).nth(start).unwrap();
        let (mut desk, folder) = desk(Launch { start, rules: Rules::default(), ..Launch::default() });
        desk.controls.canvas = Canvas::new(size, 1.0, 1.5);
        for (action, x, y) in actions {
            let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended];
            match action {
                ..23 => desk.press(&[keys[action]]),
                23..29 => desk.touch(phases[action % 3], action as u64 % 2, x * size.x, y * size.y),
                29..32 => [phases[0], phases[2]].into_iter().for_each(|phase| desk.touch(phase, 5, x * size.x, y * size.y)),
                _ => desk.frames((200.0 * x) as u32),
            }
        }
        desk.app.close().unwrap();
        ["last-2d.toml", "last-3d.toml"].map(|name| folder.path().join(name)).iter().filter(|path| path.exists()).for_each(|path| drop(verify(path)));
    }
}
