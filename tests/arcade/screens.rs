//! The whole program but its drawing: real screens, fed with keys, fingers and files.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::{EventHandler, KeyCode::*, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, vec2};
use proptest::prelude::*;

#[test]
fn from_the_title_to_game_over_and_again_with_the_score_kept() {
    let (mut desk, folder) = desk(setup());
    desk.frames(4000);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0, "the title's bot saves nothing");
    desk.press(&[Enter, Space]);
    let score = desk.score_and_die(2);
    assert_says(desk.status(), &["New best!", &format!("Score {score}.")]);
    assert_eq!(best_scores(folder.path(), TWO_D), [score]);
    desk.press(&[Enter]);
    assert_eq!((desk.status(), desk.state().tick), ("Playing 2D", 1));
}

#[test]
fn practice_stays_out_of_the_table() {
    let (mut desk, folder) = desk(Setup { bot: true, ..playing(TWO_D, "missiles=77") });
    desk.frames(900);
    desk.press(&[Tab, PageUp, T, Minus, PageDown, P]);
    desk.score(desk.state().game.score() + 1);
    desk.close();
    assert!(best_scores(folder.path(), TWO_D).is_empty());
    let practice = kept(folder.path()).remove(0).cells().text("practice");
    assert_eq!(practice, "changed rules, a chosen seed, the bot, a rewind, slow motion, stepping");
}

#[test]
fn losing_focus_or_the_gamepad_pauses_and_leaves_nothing_stuck() {
    for interrupt in [Controls::window_minimized_event, Controls::interrupt] {
        let (mut desk, _folder) = desk(playing(TWO_D, ""));
        desk.key(Left, true);
        desk.controls.set_stick(0, Vec2::Y);
        desk.touch(TouchPhase::Started, 1, 400.0, 300.0);
        assert_eq!(desk.last_input(), Input { x: -100, y: 100, fire: true, ..Input::default() });
        interrupt(&mut desk.controls);
        desk.frames(30);
        assert_eq!((desk.heading(), desk.state().tick, desk.is_still()), ("Paused", 2, true));
        desk.press(&[Escape]);
        desk.frames(5);
        assert_eq!((desk.last_input(), desk.state().tick), (IDLE, 8));
    }
}

#[test]
fn a_gamepad_works_the_menus_steers_by_degrees_and_leaves_with_back() {
    let (mut desk, _folder) = desk(setup());
    let push = |desk: &mut Desk, button| {
        [true, false].into_iter().for_each(|down| desk.pad(button, down));
        desk.frames(1);
    };
    desk.controls.set_stick(0, Vec2::NEG_Y);
    desk.frames(3);
    push(&mut desk, 0);
    desk.controls.set_stick(0, vec2(0.6, 0.0));
    desk.frames(1);
    assert_eq!((desk.status(), desk.last_input()), ("Playing 3D", Input { x: 50, ..IDLE }));
    for screen in ["Paused", "Title screen"] {
        push(&mut desk, 8);
        assert_eq!(desk.heading(), screen);
    }
    push(&mut desk, 8);
    assert!(!desk.app.is_running());
}

#[test]
fn letting_go_of_one_button_leaves_another_with_the_same_action_held() {
    const A: usize = 0;
    const RT: usize = 7;
    const PAD_LEFT: usize = 14;
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.pad(RT, true);
    desk.pad(PAD_LEFT, true);
    for down in [true, false] {
        desk.pad(A, down);
        desk.frames(3);
    }
    desk.press(&[Space, Left]);
    desk.frames(3);
    assert_eq!(desk.last_input(), Input { x: -100, ..FIRE });
}

#[test]
fn the_mouse_steers_and_fires_once_it_has_clicked() {
    for kind in BOTH {
        let (mut desk, _folder) = desk(playing(kind, "invulnerable=true"));
        desk.controls.mouse_motion_event(600.0, 150.0);
        desk.frames(1);
        assert_eq!(desk.last_input(), IDLE, "a nudged mouse does not take the game from the keys");
        desk.controls.mouse_button_down_event(MouseButton::Left, 600.0, 150.0);
        desk.frames(150);
        assert!(desk.last_input().fire);
        assert_near(desk.aim().distance(vec2(0.5, 0.5)), 0.0, 0.01);
        desk.controls.mouse_motion_event(100.0, 150.0);
        desk.press(&[Space]);
        assert_eq!(desk.last_input().x, -100, "a key that does not steer leaves the mouse in charge");
        desk.key(D, true);
        desk.controls.mouse_button_down_event(MouseButton::Left, 100.0, 150.0);
        desk.frames(1);
        assert_eq!(desk.last_input().x, 100, "a click does not take over from a held key");
    }
}

#[test]
fn one_finger_drags_while_the_other_fires_whichever_lands_first() {
    for (steering, firing) in [(1, 2), (2, 1)] {
        let (mut desk, _folder) = desk(playing(TWO_D, ""));
        let start = desk.aim();
        [1, 2].into_iter().for_each(|finger| desk.touch(TouchPhase::Started, finger, 100.0, 500.0));
        desk.touch(TouchPhase::Moved, steering, 180.0, 500.0);
        desk.frames(60);
        assert_near((desk.aim() - start).distance(vec2(0.5, 0.0)), 0.0, 0.01);
        assert_eq!(desk.last_input(), FIRE);
        desk.touch(TouchPhase::Cancelled, firing, 100.0, 500.0);
        assert_eq!(desk.last_input(), IDLE);
    }
}

#[test]
fn the_inverted_pitch_setting_turns_up_into_down() {
    let (mut desk, _folder) = desk(playing(THREE_D, ""));
    desk.press(&[Up]);
    assert_eq!(desk.last_input().y, 100);
    desk.press(&[Escape, Up, Up, Enter, Down, Down, Down, Down, Enter, Escape, Escape, Up]);
    assert_eq!((desk.app.settings().invert_pitch, desk.last_input().y), (true, -100));
}

#[test]
fn saving_the_rules_file_reloads_it_and_a_broken_one_keeps_the_old_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, "[2d]\nenemies = 1\n").unwrap();
    let mut rules_source = files::RulesSource::new(Some(path.clone()), vec!["2d.missiles=99".into()]);
    let mut desk = Desk::new(
        folder.path(),
        Setup { rules: rules_source.load(default_rules()).unwrap(), rules_source, ..playing(TWO_D, "") },
    );
    let changed = |desk: &Desk| desk.app.run().unwrap().start().rules.changed("2d");
    desk.frames(20);
    std::fs::write(&path, "[2d]\nenemies = 222\n").unwrap();
    assert!(desk.app.has_news());
    desk.frames(1);
    assert_eq!((changed(&desk), desk.state().tick), (vec!["2d.enemies=222".into(), "2d.missiles=99".into()], 1));
    std::fs::write(&path, "[2d]\nenemies = lots\n").unwrap();
    desk.frames(1);
    assert_says(desk.status(), &["mine.toml", "line 2", "old rules stay"]);
    assert_eq!((changed(&desk).len(), desk.state().tick, desk.app.has_news()), (2, 2, false));
    std::fs::write(&path, "[2d]\nenemies = 2\n").unwrap();
    desk.frames(1);
    assert_eq!(desk.notices(), ["Reloaded the rules"], "an error that has been put right goes");
}

#[test]
fn best_scores_opens_on_the_game_last_played() {
    let (mut desk, folder) = desk(setup());
    for (game, score) in [("3D", 0), ("2D", 0), ("3D", 1)] {
        desk.play(game);
        desk.score(score);
        desk.leave();
        desk.click("Best scores");
        assert!(desk.shows(&format!("{game} game")));
        desk.click("Back");
    }
    let mut next_day = Desk::new(folder.path(), setup());
    next_day.click("Best scores");
    assert!(next_day.shows("3D game"));
}

#[test]
fn the_pause_page_shows_the_score() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.score(3);
    desk.press(&[Escape]);
    assert_eq!([&desk.shown()[0].0, &desk.shown()[1].0], ["PAUSED", "3"]);
}

#[test]
fn the_volume_row_plays_a_sound_at_the_new_volume() {
    let (mut desk, _folder) = desk(setup());
    desk.click("Settings");
    desk.app.take_sounds();
    desk.press(&[Left]);
    let mix = desk.app.take_sounds();
    assert_eq!((mix.sounds, mix.loudness), (vec![audio::MENU], 0.7));
}

#[test]
fn starting_muted_shows_as_muted_can_be_undone_and_is_not_remembered() {
    let (mut desk, folder) = desk(Setup { mute: true, ..setup() });
    desk.click("Settings");
    assert!(desk.shows("Mute (M) On") && desk.app.take_sounds().loudness == 0.0);
    desk.click("Screen shake");
    let mut next_day = Desk::new(folder.path(), setup());
    assert_eq!((next_day.app.settings().shake, next_day.app.take_sounds().loudness), (false, 0.8));
    desk.press(&[M]);
    assert!(desk.shows("Mute (M) Off") && desk.app.take_sounds().loudness == 0.8);
}

#[test]
fn a_click_on_a_row_does_not_steer_the_game_that_it_starts() {
    let (mut desk, _folder) = desk(setup());
    for row in ["Play 2D", "Resume", "Start again"] {
        desk.click(row);
        desk.frames(30);
        assert!(desk.app.run().unwrap().inputs().iter().all(|input| *input == IDLE), "{row}");
        desk.press(&[Escape]);
    }
}

#[test]
fn the_mouse_goes_on_steering_after_a_pause() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.click_at(vec2(300.0, 400.0));
    for _ in 0..2 {
        desk.controls.mouse_button_down_event(MouseButton::Right, 300.0, 400.0);
        desk.frames(1);
    }
    desk.controls.mouse_motion_event(700.0, 400.0);
    desk.frames(1);
    assert_eq!(desk.last_input().x, 100);
}

#[test]
fn when_a_browser_leaves_full_screen_by_itself_the_game_pauses() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[F11]);
    desk.controls.frame.left_fullscreen = true;
    desk.frames(1);
    assert_eq!((desk.heading(), desk.app.settings().fullscreen), ("Paused", false));
}

#[test]
fn dropped_files_are_taken_and_bad_ones_change_nothing() {
    let (mut desk, _folder) = desk(setup());
    let map_name = |desk: &Desk| desk.app.run().unwrap().start().map.name.clone();
    desk.drop_file("作業.toml.txt", Replay::of(&mut bot_run(start(THREE_D, 5, ""), 60), Vec::new()).to_toml());
    assert_says(desk.status(), &["needs the height map test.png"]);
    desk.drop_file("colorado hills.RAW", [0, 9, 3, 200]);
    assert_eq!(map_name(&desk), "colorado hills.RAW");
    desk.drop_file("bad.png", "oops");
    assert_says(desk.status(), &["bad.png", "not a picture"]);
    assert_eq!((map_name(&desk).as_str(), desk.state().tick), ("colorado hills.RAW", 3));
    desk.drop_file("rules.toml", "[3d]\nshields = 77");
    assert_eq!(desk.app.run().unwrap().start().rules.changed("3d"), ["3d.shields=77"]);
    desk.drop_file("homework.toml", Replay::of(&mut bot_run(start(TWO_D, 5, ""), 60), Vec::new()).to_toml());
    assert_says(desk.status(), &["Replay verified"]);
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
        let labs = crate::labs::ALL.map(Target::Lab);
        let start = [Target::Title, Target::Play(TWO_D), Target::Play(THREE_D)].into_iter().chain(labs).nth(start).unwrap();
        let (mut desk, folder) = desk(Setup { opening: start, ..setup() });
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
        desk.close();
        // Taking each run out verifies it.
        kept(folder.path());
    }
}
