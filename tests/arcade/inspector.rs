//! The inspector, worked by keys, a mouse and fingers.

use crate::common::desk::*;
use crate::common::*;
use crate::shooter2d::Shooter2d;
use macroquad::miniquad::{EventHandler, KeyCode::*, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, vec2};

fn watching(changes: &str, at: u32) -> Setup {
    let replay = Replay::of(&mut bot_run(start(TWO_D, 5, changes), 900), Vec::new());
    Setup { opening: Target::Watch(replay.into(), Some(at)), ..setup() }
}

/// With the Rules tab open on that rule.
fn editing(setup: Setup, name: &str) -> (Desk, tempfile::TempDir) {
    let row = setup.rules.of("2d").position(|rule| rule.name == name).unwrap();
    let (mut desk, folder) = desk(setup);
    desk.frames(20);
    if !desk.shows("Take over") {
        desk.press(&[Tab]);
    }
    desk.press(&[Left]);
    desk.press(&vec![Down; row + 1]);
    (desk, folder)
}

fn rule(desk: &Desk, name: &str) -> f64 {
    desk.app.run().unwrap().start().rules.of("2d").find(|rule| rule.name == name).unwrap().value
}

/// A point or a comma is also a key that steps.
fn type_in(desk: &mut Desk, text: &str) {
    for character in text.chars() {
        desk.controls.char_event(character, Default::default(), false);
        desk.press(&[match character {
            '.' => Period,
            ',' => Comma,
            '-' => Minus,
            _ => Key1,
        }]);
    }
}

fn click_on_thing(desk: &mut Desk, index: usize) {
    let place = desk.state().game.hit_boxes()[index].position;
    let options = DrawOptions::default();
    let (at, _) = Frame::new(desk.state(), 0, 1.0, desk.stage(), &options).project(place).unwrap();
    desk.click_at(at);
}

fn tap(desk: &mut Desk, at: Vec2) {
    [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| desk.touch(phase, 1, at.x, at.y));
}

#[test]
fn the_state_shows_what_changed_in_this_tick_however_it_was_reached() {
    let run = bot_run(start(TWO_D, 5, ""), 900);
    let (hit_tick, _) = run.marks()[2];
    for (opens_at, keys) in [(hit_tick, &[][..]), (hit_tick - 1, &[PageDown]), (hit_tick + 60, &[LeftBracket])] {
        let (mut desk, _folder) = desk(watching("", opens_at));
        desk.press(keys);
        desk.wait(0.1);
        for row in ["score 2 → 3 *", "saucers 3 items *", "over false", "hit *", "rng … *"] {
            assert!(desk.shown().iter().any(|(text, _)| text.ends_with(row)), "{row}: {:#?}", desk.shown());
        }
        desk.press(&[PageDown]);
        desk.wait(0.1);
        assert!(desk.shows("score 3") && !desk.shows("score 3 *") && !desk.shows("rng … *") && desk.is_still());
    }
}

#[test]
fn a_branch_opens_by_keys_and_shows_a_step_that_was_steered() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab, Down, Right]);
    desk.key(D, true);
    desk.press(&[PageDown]);
    desk.wait(0.1);
    assert!(desk.shows("position.x 300 → 305 *") && desk.shows("position.y 400"), "{:#?}", desk.shown());
    desk.press(&[Enter]);
    desk.wait(0.1);
    assert!(!desk.shows("position.x"));
}

#[test]
fn pointing_finds_a_thing_in_both_games_and_in_a_crowd() {
    for (kind, changes) in [(TWO_D, ""), (THREE_D, "spawns_per_second=2")] {
        let (mut desk, _folder) = desk(playing(kind, changes));
        desk.frames(100);
        desk.press(&[Tab]);
        click_on_thing(&mut desk, 3);
        let x = desk.state().game.hit_boxes()[3].position.x;
        let is_its_x = |text: &str| {
            let number = text.strip_prefix("position.x").map(|text| text.trim_end_matches(" *").rsplit(' ').next());
            number.flatten().is_some_and(|number| (number.parse::<f32>().unwrap() - x).abs() < 0.01)
        };
        assert!(desk.shows("[2]") && desk.shown().iter().any(|(text, _)| is_its_x(text)), "{:#?}", desk.shown());
        click_on_thing(&mut desk, 0);
        desk.press(&[PageDown]);
        assert_eq!(desk.last_input(), IDLE, "pointing does not steer");
    }
    let (mut desk, _folder) = desk(playing(TWO_D, "enemies=100000 invulnerable=true"));
    desk.frames(30);
    desk.press(&[Tab]);
    click_on_thing(&mut desk, 1 + 73_512);
    desk.wait(0.1);
    assert!(desk.shows("[73512] … *"), "{:#?}", desk.shown());
}

#[test]
fn a_number_is_read_as_people_type_it() {
    for (typed, value) in [(".5", 0.5), ("1,5", 1.5), ("2.", 2.0), ("007", 7.0), ("0,125", 0.125)] {
        let (mut desk, _folder) = editing(playing(TWO_D, ""), "fade_in_s");
        type_in(&mut desk, typed);
        desk.controls.mouse_motion_event(700.0, 50.0);
        desk.frames(1);
        assert_eq!(desk.state().tick, 21, "typing does not step");
        desk.press(&[Enter]);
        assert_eq!((rule(&desk, "fade_in_s"), rule(&desk, "enemies")), (value, 3.0), "{typed}");
    }
}

#[test]
fn a_bad_number_changes_nothing_and_its_error_goes() {
    for (typed, error) in
        [("1,000", "1000 or 1.000"), ("2.5", "whole number"), ("1..", "not a number"), ("5-", "not a")]
    {
        for way_out in [Escape, Backspace] {
            let (mut desk, _folder) = editing(playing(TWO_D, ""), "enemies");
            type_in(&mut desk, typed);
            desk.press(&[Enter]);
            assert!(desk.shows(error), "{typed}");
            desk.press(&[way_out]);
            assert!(!desk.shows(error) && desk.shows("Take over"));
            assert_eq!((rule(&desk, "enemies"), desk.state().tick), (3.0, 21));
        }
    }
}

#[test]
fn a_step_up_and_a_step_down_return_to_the_default() {
    for default in default_rules().of("2d").filter(|rule| rule.min < rule.default && rule.default < rule.max) {
        let (mut desk, _folder) = editing(Setup { opening: Target::Play(TWO_D), ..setup() }, default.name);
        for keys in [[Right, Left], [Left, Right]] {
            desk.press(&keys[..1]);
            assert_ne!(rule(&desk, default.name), default.value);
            desk.press(&keys[1..]);
            assert_eq!(rule(&desk, default.name), default.value, "{}", default.name);
        }
    }
}

#[test]
fn a_finger_types_on_the_keypad_and_a_tap_on_a_label_changes_nothing() {
    let (mut desk, _folder) = editing(playing(TWO_D, ""), "enemies");
    let y = desk.place_of("enemies ").y;
    tap(&mut desk, vec2(540.0, y));
    tap(&mut desk, vec2(730.0, y));
    assert_eq!((rule(&desk, "enemies"), desk.state().tick), (3.0, 21));
    for key in ["4", "9", "←", "2", "OK"] {
        let at = desk.place_of(key);
        tap(&mut desk, at);
    }
    assert_eq!(rule(&desk, "enemies"), 42.0);
}

#[test]
fn back_to_the_defaults_leaves_a_run_that_has_them() {
    let (mut desk, _folder) = editing(Setup { opening: Target::Play(TWO_D), ..setup() }, "enemies");
    let rows = default_rules().of("2d").position(|rule| rule.name == "enemies").unwrap() + 2;
    let to_the_defaults = [vec![Up; rows], vec![Enter]].concat();
    desk.press(&to_the_defaults);
    assert_eq!(desk.state().tick, 21);
    desk.press(&[vec![Down; rows], vec![Right], to_the_defaults].concat());
    assert_eq!((desk.state().tick, rule(&desk, "enemies")), (0, 3.0));
}

#[test]
fn a_changed_rule_leaves_a_replay_playing_and_a_person_in_charge() {
    let (mut desk, _folder) = editing(watching("", 30), "missiles");
    desk.press(&[Right]);
    assert!(desk.shows("inputs now play by the changed rules"));
    assert_eq!((desk.state().tick, rule(&desk, "missiles"), desk.app.run().unwrap().length()), (30, 6.0, 900));

    let (mut desk, _folder) = editing(Setup { bot: true, ..playing(TWO_D, "") }, "missiles");
    desk.press(&[T, P, Right, P]);
    desk.frames(120);
    assert!(desk.app.run().unwrap().inputs().iter().all(|input| *input == IDLE));
}

#[test]
fn death_says_so_and_its_button_plays_the_run_again() {
    let (mut desk, _folder) = desk(Setup { inspect: true, ..playing(TWO_D, "") });
    desk.die();
    desk.wait(0.1);
    assert!(desk.shows("Game over") && !desk.shows("Paused") && desk.is_still());
    desk.click("Replay");
    assert!(desk.state().tick < 5 && desk.app.speed() == 1.0);
}

#[test]
fn it_remembers_its_tab_and_switches_when_closed_and_in_the_next_game() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab, Right, Down, Down, Down, Enter, Tab, Escape]);
    desk.click("Start again");
    desk.press(&[Tab]);
    assert!(desk.shows("Velocities On"));
}

#[test]
fn a_finger_steers_paused_steps_and_a_held_button_repeats() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab]);
    for (phase, x) in [(TouchPhase::Started, 100.0), (TouchPhase::Moved, 200.0), (TouchPhase::Ended, 200.0)] {
        desk.touch(phase, 1, x, 200.0);
    }
    let button = desk.place_of("Tick ▶");
    tap(&mut desk, button);
    assert_eq!((desk.state().tick, desk.last_input().x), (2, 100));
    desk.touch(TouchPhase::Started, 1, button.x, button.y);
    desk.wait(1.0);
    desk.touch(TouchPhase::Ended, 1, button.x, button.y);
    let tick = desk.state().tick;
    desk.wait(1.0);
    assert!((10..18).contains(&tick) && desk.state().tick == tick, "{tick}");
}

#[test]
fn only_really_going_back_in_a_live_run_is_a_rewind() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab, End, RightBracket, Tab]);
    desk.score_and_die(2);
    desk.press(&[Tab, PageUp, PageUp, PageDown, End, Tab]);
    desk.frames(100);
    assert!(desk.status().starts_with("Game over") && !desk.status().contains("rewind"));
    desk.press(&[Tab, LeftBracket, T, Escape, Escape]);
    assert!(desk.save_the_replay().cells().text("practice").ends_with("a chosen seed, a rewind"));
}

#[test]
fn a_rule_changed_while_watching_leaves_the_other_games_alone() {
    let replay =
        read_replay(Replay::of(&mut bot_run(start(TWO_D, 5, ""), 60), Vec::new()).to_toml().as_bytes()).unwrap();
    assert_eq!(replay.rules.changed("3d"), [""; 0]);
    let setup = Setup { opening: Target::Watch(replay.into(), Some(30)), ..playing(THREE_D, "shields=77") };
    let (expected, (mut desk, _folder)) = (setup.rules.changed("3d"), desk(setup));
    desk.press(&[Left, Down, Right, Escape, Escape, Back, Down, Enter]);
    assert_eq!((desk.status(), desk.app.run().unwrap().start().rules.changed("3d")), ("Playing 3D", expected));
}

#[test]
fn asking_for_the_inspector_opens_it_on_the_first_game_and_its_buttons_work() {
    let (mut desk, _folder) = desk(Setup { inspect: true, ..setup() });
    desk.click("Play 2D");
    assert_eq!(desk.status(), "Playing 2D, inspector open");
    desk.frames(20);
    let mut click = |button| {
        desk.click(button);
        (desk.state().tick, desk.app.speed())
    };
    let (paused_at, _) = click("Pause");
    assert_eq!(["◀ Tick", "◀ Tick", "Tick ▶"].map(&mut click), [1, 2, 1].map(|ticks| (paused_at - ticks, 0.0)));
    assert_eq!(["×2", "Take over"].map(|button| click(button).1), [0.0, 2.0]);
    click("Close");
    assert_eq!(desk.status(), "Playing 2D");
}

#[test]
fn a_click_on_the_inspector_neither_steers_nor_fires() {
    let (mut desk, _folder) = desk(Setup { inspect: true, ..playing(TWO_D, "") });
    desk.controls.mouse_button_down_event(MouseButton::Left, 700.0, 80.0);
    for x in [700.0, 100.0] {
        desk.controls.mouse_motion_event(x, 80.0);
        desk.frames(1);
        assert_eq!(desk.last_input(), IDLE);
    }
}

#[test]
fn the_hash_is_the_same_at_every_frame_rate_with_the_inspector_open_or_shut() {
    for kind in BOTH {
        let expected = bot_run(Start { map: setup().map, ..start(kind, 3, "") }, 600).state().game.hash();
        for (hz, inspect) in [(30.0, true), (59.94, false), (144.0, true), (240.0, false)] {
            let (mut desk, _folder) = desk(Setup { bot: true, inspect, ..playing(kind, "") });
            desk.frame_s = 1.0 / hz;
            desk.frames((11.0 * hz) as u32);
            assert_eq!(desk.app.run().unwrap().checkpoints(), [expected]);
        }
    }
}

#[test]
fn the_inspector_steps_scrubs_and_changes_speed() {
    let (mut desk, _folder) = desk(Setup { bot: true, ..playing(TWO_D, "") });
    desk.frames(299);
    desk.press(&[Tab]);
    let hash = desk.state().game.hash();
    desk.press(&[PageUp, PageUp, PageUp, PageDown]);
    desk.frames(1);
    assert_eq!((desk.state().tick, desk.is_still()), (298, true));
    desk.press(&[Home, Equal, Equal, Equal, Equal, P]);
    assert_eq!(desk.state().tick, 8);
    desk.frames(100);
    assert_eq!(desk.state().game.hash(), hash, "it stops where it catches up with the present");
    let (_, label) = desk.shown().into_iter().find(|(text, _)| text.starts_with("Tick 300 of")).unwrap();
    desk.touch(TouchPhase::Started, 1, desk.stage().center().x, label.bottom() + 10.0);
    assert_eq!(desk.state().tick, 150);
}

#[test]
fn taking_over_a_replay_makes_a_new_run_that_verifies() {
    let replay = Replay::of(&mut bot_run(start(TWO_D, 5, ""), 900), Vec::new());
    let (mut desk, _folder) = desk(Setup { opening: Target::Watch(replay.clone().into(), Some(300)), ..setup() });
    assert_says(desk.status(), &["Replay verified", &replay.result.unwrap().hash]);
    desk.frames(1);
    assert_eq!((desk.state().tick, desk.is_still()), (300, true));
    desk.press(&[P, Space, Left, P, T]);
    assert_eq!(desk.last_input(), IDLE, "what was pressed while watching is not played");
    desk.press(&[Escape, Escape]);
    let row = desk.save_the_replay();
    assert_eq!((row.ticks, row.practice.last()), (Some(305), Some(&Reason::TakenOver)));
}

#[test]
fn a_rule_changed_in_the_inspector_restarts_on_the_same_seed() {
    let (mut desk, _folder) = editing(playing(TWO_D, ""), "enemies");
    let saucers = |desk: &Desk| desk.state().as_game::<Shooter2d>().saucers.len();
    desk.press(&[Right]);
    assert_eq!((saucers(&desk), desk.state().tick, desk.app.run().unwrap().start().seed.number), (4, 0, 3));
    desk.controls.frame.text = "250".into();
    desk.press(&[Enter]);
    assert_eq!(saucers(&desk), 250);
}

#[test]
fn pointing_at_a_thing_does_not_steer_there_afterwards() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab]);
    desk.click_at(macroquad::math::vec2(60.0, 60.0));
    desk.press(&[P]);
    desk.frames(5);
    assert_eq!(desk.last_input(), IDLE);
}

#[test]
fn each_quick_click_on_a_rules_arrow_steps_it() {
    let (mut desk, _folder) = editing(playing(TWO_D, ""), "enemies");
    let (_, row) = desk.rows().into_iter().find(|(text, _)| text.contains("enemies")).unwrap();
    for _ in 0..3 {
        desk.click_at(macroquad::math::vec2(row.right() - 12.0, row.center().y));
    }
    assert_eq!(rule(&desk, "enemies"), 6.0);
}
