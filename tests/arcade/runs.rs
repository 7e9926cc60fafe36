//! No run is ever lost, whatever the player does next.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::{EventHandler, KeyCode::*, TouchPhase};
use proptest::prelude::*;
use std::fs;
use std::path::Path;

/// As `?play=2d` asks for.
fn ranked() -> Setup {
    Setup { opening: Target::Play(TWO_D), ..setup() }
}

/// As `?play=2d&seed=1042` asks for.
fn homework(seed: u64) -> Setup {
    Setup { seed: Some(seed.into()), ..ranked() }
}

fn scores(folder: &Path) -> Vec<u32> {
    kept(folder).iter().flat_map(|run| run.score).collect()
}

#[test]
fn the_result_stays_until_the_player_stops_and_chooses() {
    type Fire = fn(&mut Desk, macroquad::math::Vec2);
    let ways: [(&str, Fire); 4] = [
        ("Space", |desk, _| desk.press(&[Space])),
        ("a click", |desk, at| desk.click_at(at)),
        ("a tap", |desk, at| {
            [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|it| desk.touch(it, 1, at.x, at.y))
        }),
        ("a gamepad's A", |desk, _| {
            [true, false].into_iter().for_each(|down| desk.pad(0, down));
            desk.frames(1);
        }),
    ];
    for (way, fire) in ways {
        for gap_s in [0.1, 0.5, 1.0] {
            let (mut desk, _folder) = desk(playing(TWO_D, ""));
            desk.die();
            // All down the screen, and for longer than the explosion keeps it moving.
            for step in 0..(12.0 / gap_s) as u16 {
                fire(&mut desk, macroquad::math::vec2(400.0, 280.0 + f32::from(step % 6) * 40.0));
                desk.wait(gap_s);
                assert!(desk.app.run().is_some_and(|run| run.state().game.over()), "{way} every {gap_s} s");
            }
            assert_eq!(desk.heading(), "Game over");
            desk.wait(1.3);
            let again = desk.place_of("Play again");
            fire(&mut desk, again);
            assert_eq!(desk.heading(), "Playing 2D", "{way}");
        }
    }
}

#[test]
fn what_is_held_through_death_chooses_nothing() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.die();
    // A held key repeats.
    for _ in 0..100 {
        desk.key(Down, true);
        desk.wait(0.03);
    }
    desk.key(Down, false);
    let title = desk.place_of("Title screen");
    desk.touch(TouchPhase::Started, 1, title.x, title.y);
    desk.wait(20.0);
    desk.touch(TouchPhase::Ended, 1, title.x, title.y);
    desk.wait(2.0);
    assert_eq!(desk.heading(), "Game over");
    desk.press(&[Enter]);
    assert_eq!(desk.heading(), "Playing 2D", "the selection is still on the first row");
}

#[test]
fn enter_plays_again_at_once_unless_it_was_meant_for_another_row() {
    for (keys, heading) in [(&[Enter][..], "Playing 2D"), (&[Down, Down, Enter], "Game over")] {
        let (mut desk, _folder) = desk(playing(TWO_D, ""));
        desk.die();
        desk.key(Space, true);
        desk.wait(3.0);
        desk.press(keys);
        assert_eq!(desk.heading(), heading);
    }
}

#[test]
fn nothing_scoreless_pushes_a_run_out() {
    let (mut desk, folder) = desk(homework(1042));
    let mut other_tab = Desk::new(folder.path(), homework(1042));
    let score = desk.score_and_die(3);
    let before = kept(folder.path());
    desk.click("Play again");
    for _ in 0..30 {
        desk.leave();
        desk.click("Play 2D");
        play_and_close(folder.path(), homework(1042), 0);
    }
    other_tab.controls.window_minimized_event();
    other_tab.frames(1);
    other_tab.close();
    assert_eq!((scores(folder.path()), &kept(folder.path())[0].hash), (vec![score], &before[0].hash));
}

#[test]
fn a_kept_run_is_listed_and_can_be_watched_and_saved_from_each_of_its_pages() {
    let (mut desk, _folder) = desk(homework(1042));
    let score = desk.score_and_die(2);
    desk.click("Save the replay");
    let original = last_download();
    assert!(original.0.starts_with(&format!("ufo-2d-seed1042-score{score}-")));
    desk.click("Title screen");
    desk.click("Replays");
    desk.click(&format!("2D Score {score} ★ Seed 1042 {}", chrono::Local::now().format("%Y")));
    assert!(desk.shows("Practice: a chosen seed."));
    desk.click("Save the replay");
    assert_eq!(last_download(), original);

    desk.click("Watch");
    assert_says(desk.status(), &["Replay verified"]);
    desk.press(&[Escape]);
    desk.click("Save the replay");
    assert_eq!(last_download(), original);
    desk.click("Resume");
    desk.die();
    desk.wait(2.0);
    desk.click("Save the replay");
    assert_eq!(last_download(), original);
}

#[test]
fn saving_a_forged_replay_neither_mends_it_nor_lets_it_name_the_file() {
    let mut forged = Replay::of(&mut bot_run(start(TWO_D, 5, ""), 60), Vec::new());
    forged.result.as_mut().unwrap().hash = "../../王/12".into();
    let (mut desk, _folder) = desk(setup());
    desk.drop_file("run.toml", forged.to_toml());
    desk.press(&[Escape]);
    desk.click("Save the replay");
    assert_eq!(last_download(), ("ufo-2d-seed5-score0-12.toml".into(), forged.to_toml()));
}

#[test]
fn taking_over_a_kept_run_leaves_it_as_it_was() {
    let (mut desk, folder) = desk(homework(1042));
    desk.score_and_die(3);
    let original = kept(folder.path()).remove(0);
    for row in ["Title screen", "Replays", "2D Score", "Watch"] {
        desk.click(row);
    }
    desk.press(&[T]);
    desk.score(1);
    desk.leave();
    let runs = kept(folder.path());
    assert_eq!((runs.len(), runs[0].score, &runs[1].hash), (2, Some(1), &original.hash));
}

#[test]
fn a_kept_run_plays_once_its_map_is_dropped() {
    let map: Vec<u8> = (0..=255).collect();
    let (mut desk, folder) = desk(setup());
    desk.drop_file("slope.raw", map.clone());
    desk.score(1);
    desk.close();

    let mut desk = Desk::new(folder.path(), setup());
    for row in ["Replays", "3D Score 1", "Watch"] {
        desk.click(row);
    }
    assert_says(&desk.notices()[0], &["needs the height map slope.raw"]);
    desk.drop_file("wrong.raw", [0, 1, 2, 3]);
    desk.drop_file("slope.raw", map);
    desk.frames(1);
    assert_says(&desk.notices()[0], &["Replay verified: score 1,"]);
}

#[test]
fn a_run_is_written_whenever_it_stops_in_place_of_its_own_earlier_part() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("run.toml");
    play_and_close(folder.path(), ranked(), 1);
    let setup = Setup { recorder: Some(Box::new(RecordFile::new(record.clone()))), ..ranked() };
    let mut desk = Desk::with_layer(folder.path(), setup, "HUD");
    let stops: [fn(&mut Desk); 3] = [
        |desk| desk.press(&[Escape]),
        |desk| desk.press(&[Tab]),
        |desk| {
            desk.controls.window_minimized_event();
            desk.frames(1);
        },
    ];
    for (stop, points) in stops.into_iter().zip([2, 4, 6]) {
        desk.score(points);
        stop(&mut desk);
        // The power could fail now.
        let score = desk.state().game.score();
        assert_eq!((scores(folder.path()), best_scores(folder.path(), TWO_D)), (vec![score, 1], vec![score, 1]));
        assert_eq!(verify(fs::read(&record).unwrap()).score, Some(score));
        desk.press(&[Escape]);
        assert!(desk.shows("★ NEW BEST"), "the run is not its own rival");
    }
    assert!(!folder.path().join("run-1.toml").exists());
}

#[test]
fn what_was_earned_before_a_rewind_stays_and_so_does_each_future_that_is_cut_off() {
    let (mut desk, folder) = desk(ranked());
    let mut endings = Vec::new();
    for points in [8, 5, 2] {
        desk.score(points);
        endings.insert(0, desk.state().game.score());
        desk.press(&[Tab, Home, T, Tab]);
    }
    desk.close();
    assert_eq!(best_scores(folder.path(), TWO_D), endings[2..]);
    assert_eq!(scores(folder.path()), endings);
}

#[test]
fn every_student_under_one_login_keeps_their_runs_and_finds_them() {
    let folder = tempfile::tempdir().unwrap();
    for student in 1..=11 {
        for points in [2, 4, 3] {
            play_and_close(folder.path(), homework(student), points);
        }
    }
    play_and_close(folder.path(), Setup { bot: true, ..homework(1) }, 9);
    assert_eq!(kept(folder.path()).len(), 34);

    let mut desk = Desk::new(folder.path(), setup());
    desk.click("Replays");
    assert!(desk.shows("Back") && !desk.shows("Score 4 ★ Seed 1 "), "the way back needs no scrolling");
    desk.press(&[PageDown, PageDown, PageDown, PageDown]);
    assert!(desk.shows("Score 4 ★ Seed 1 "));
    desk.press(&[Home, Right]);
    let rows = Vec::from_iter(desk.rows().into_iter().map(|(text, _)| text));
    let expected = ["Seed 1, best first", "2D Score 9 Seed 1 ", "2D Score 4 ★ Seed 1 ", "2D Score 3 Seed 1 "];
    assert!(rows.iter().zip(expected).all(|(row, start)| row.starts_with(start)), "{rows:?}");
}

#[test]
fn a_run_that_ends_is_kept_without_a_point_and_one_that_is_left_says_why_it_is_not() {
    let (mut desk, folder) = desk(playing(TWO_D, "missiles=7"));
    desk.press(&[Escape]);
    assert!(desk.shows("It is kept once it scores or ends."));
    desk.click("Start again");
    desk.score_and_die(0);
    assert_eq!(scores(folder.path()), [0]);
    desk.click("Title screen");
    desk.click("Replays");
    let time = KeptRun::from_file_name(&only_name(folder.path()), &BOTH).unwrap().time;
    assert!(desk.shows("missiles=7") && desk.shows(&time));
}

fn only_name(folder: &Path) -> String {
    let names = Vec::from_iter(fs::read_dir(folder.join("runs")).unwrap().map(|entry| entry.unwrap().file_name()));
    assert_eq!(names.len(), 1, "{names:?}");
    names[0].to_string_lossy().into()
}

#[test]
fn looking_back_is_the_same_run_and_no_help() {
    for (setup, standing) in [(ranked(), "ranked"), (homework(7), "chosen")] {
        let (mut desk, folder) = desk(setup);
        desk.score(1);
        desk.press(&[Tab, PageUp, PageDown, Tab]);
        desk.score(3);
        desk.press(&[Tab, LeftBracket, Tab]);
        desk.frames(70);
        desk.click("Resume");
        let score = desk.score_and_die(5);
        assert!(only_name(folder.path()).ends_with(&format!("score{score}_{standing}.toml")));
    }
}

/// Adds a run of this many megabytes, which takes no real room.
fn plant(folder: &Path, number: u32, standing: &str, megabytes: u64) -> std::path::PathBuf {
    let path = folder.join(format!("runs/{number:06}_2027-01-02_09h05_2d_seed{number}_score1_{standing}.toml"));
    fs::File::create(&path).unwrap().set_len(megabytes * 1_000_000).unwrap();
    path
}

#[test]
fn when_room_runs_out_the_oldest_go_but_never_homework_or_a_best_score() {
    let folder = tempfile::tempdir().unwrap();
    play_and_close(folder.path(), ranked(), 2);
    let best = folder.path().join("runs").join(only_name(folder.path()));
    let copy = folder.path().join("runs/my copy.toml");
    fs::write(&copy, "mine").unwrap();
    let standings = ["chosen", "practice", "helped", "ranked", "varied0000002a", "practice", "ranked"];
    let planted = Vec::from_iter((2..).zip(standings).map(|(number, it)| plant(folder.path(), number, it, 17)));
    play_and_close(folder.path(), ranked(), 1);
    assert_eq!(Vec::from_iter(planted.iter().map(|path| path.exists())), [true, false, true, false, true, true, true]);
    assert!(best.exists() && copy.exists());

    plant(folder.path(), 50, "chosen", 60);
    let mut desk = Desk::new(folder.path(), homework(99));
    desk.score_and_die(1);
    assert_says(&desk.notices()[0], &["100 MB", "Delete some"]);
    assert_eq!(fs::read_dir(folder.path().join("runs")).unwrap().count(), 10, "nothing goes in vain");
}

#[test]
fn an_unfinished_restart_does_not_displace_a_finished_recording() {
    for points in [0, 2] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("hw.toml");
        let mut desk =
            Desk::new(folder.path(), Setup { recorder: Some(Box::new(RecordFile::new(path.clone()))), ..homework(3) });
        desk.score_and_die(0);
        let finished = fs::read(&path).unwrap();
        desk.press(&[Enter]);
        desk.frames(19);
        desk.score(points);
        desk.close();
        assert_eq!((fs::read(&path).unwrap(), scores(folder.path()).len()), (finished, 1 + usize::from(points > 0)));
    }
}

#[test]
fn a_double_tap_chooses_only_once() {
    let (mut desk, _folder) = desk(homework(1042));
    desk.leave();
    let reset = desk.place_of("Reset the seed");
    desk.click("Play 2D");
    desk.press(&[Escape]);
    let title = desk.place_of("Title screen");
    assert!(title.distance(reset) < 60.0);
    desk.wait(1.0);
    for at in [title, title + (reset - title).clamp_length_max(30.0)] {
        desk.touch(TouchPhase::Started, 1, at.x, at.y);
        desk.touch(TouchPhase::Ended, 1, at.x, at.y);
        desk.wait(0.2);
    }
    assert!(desk.shows("seed 1042") && desk.heading() == "Title screen" && desk.app.is_running());
}

#[test]
fn the_title_says_practice_only_of_the_games_whose_runs_are() {
    let (mut desk, _folder) = desk(setup());
    desk.drop_file("texture.png", case("maps/terrain-rgb.png"));
    assert!(!desk.shows("practice") && desk.shows("Reset rules and map"));
    desk.drop_file("rules.toml", "[3d]\nmissiles = 1");
    assert!(desk.shows("3D runs are practice: changed rules.") && !desk.shows("2D runs"));
}

#[test]
fn homework_with_its_own_rules_outlasts_any_amount_of_experimenting_on_its_seed() {
    let (mut desk, folder) = desk(playing(TWO_D, "missiles=1"));
    desk.score(1);
    desk.press(&[Escape]);
    let homework = desk.save_the_replay();
    for missiles in 2..30 {
        desk.drop_file("rules.toml", format!("[2d]\nmissiles = {missiles}"));
        desk.score(2);
    }
    desk.close();
    assert!(kept(folder.path()).iter().any(|run| run.hash == homework.hash));
}

#[test]
fn rewinding_again_and_again_keeps_only_the_tries_that_score() {
    let (mut desk, folder) = desk(ranked());
    desk.score(3);
    desk.frames(1);
    desk.press(&[Tab]);
    for _ in 0..25 {
        desk.press(&[PageUp, T, P]);
    }
    assert_eq!(scores(folder.path()), [3]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_pipe_gets_a_run_once_however_often_it_pauses() {
    let (reader, writer) = std::io::pipe().unwrap();
    let path = format!("/dev/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&writer));
    let (mut desk, _folder) = desk(Setup { recorder: Some(Box::new(RecordFile::new(path.into()))), ..ranked() });
    for points in 1..=2 {
        desk.score(points);
        desk.press(&[Escape, Escape]);
    }
    desk.close();
    drop(writer);
    assert_eq!(verify(std::io::read_to_string(reader).unwrap()).score, Some(2));
}

#[test]
fn a_run_is_deleted_only_on_a_second_and_different_choice() {
    let folder = tempfile::tempdir().unwrap();
    for points in [1, 2] {
        play_and_close(folder.path(), homework(7), points);
    }
    let mut desk = Desk::new(folder.path(), setup());
    desk.click("Replays");
    desk.click("2D Score 2");
    let delete = desk.place_of("Delete");
    desk.click("Delete");
    desk.click_at(delete);
    desk.press(&[Enter]);
    assert_eq!(scores(folder.path()), [2, 1]);
    desk.click("Delete");
    desk.click("Delete it for good");
    assert_eq!((scores(folder.path()), desk.shows("Score 2")), (vec![1], false));
}

#[test]
fn record_holds_the_latest_run_and_loses_nothing_that_scored_or_is_not_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.toml");
    let mut desk =
        Desk::new(folder.path(), Setup { recorder: Some(Box::new(RecordFile::new(path.clone()))), ..homework(3) });
    for points in [0, 2, 0, 0] {
        desk.score(points);
        desk.press(&[Escape]);
        desk.click("Start again");
    }
    assert_eq!(verify(fs::read(&path).unwrap()).score, Some(2));
    fs::write(&path, "put there since").unwrap();
    desk.score(1);
    desk.close();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((verify(read("run.toml")).score, read("run-1.toml")), (Some(1), "put there since".into()));
}

#[test]
fn what_cannot_be_written_can_still_be_taken_out_and_is_tried_again_on_leaving() {
    let leavings: [fn(Desk); 2] = [
        |desk| desk.close(),
        // All that a tab or an app hears before it is closed.
        |mut desk| {
            desk.controls.window_minimized_event();
            desk.frames(1);
            assert!(!desk.notices().concat().contains("Cannot"));
            assert!(desk.save_the_replay().error.is_none(), "the page that is open finds the run in its new place");
        },
    ];
    for leave in leavings {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("data");
        let recorder = Box::new(RecordFile::new(folder.join("run.toml")));
        let mut desk = Desk::new(&folder, Setup { recorder: Some(recorder), ..ranked() });
        // A file in the folder's place stops even the administrator.
        fs::write(&folder, "").unwrap();
        let first = desk.score_and_die(8);
        desk.click("Play again");
        let second = desk.score_and_die(1);
        for error in ["Cannot save the run", "Cannot record"] {
            assert_says(&desk.notices()[0], &[error]);
            desk.press(&[Escape]);
        }
        for row in ["Title screen", "Replays", &format!("2D Score {first} ")] {
            desk.click(row);
        }
        assert_eq!(desk.save_the_replay().score, Some(first));

        fs::remove_file(&folder).unwrap();
        leave(desk);
        assert_eq!((scores(&folder), best_scores(&folder, TWO_D)), (vec![second, first], vec![first, second]));
        let recorded = ["run-1.toml", "run.toml"].map(|name| verify(fs::read(folder.join(name)).unwrap()).score);
        assert_eq!(recorded, [Some(first), Some(second)]);
    }
}

#[test]
fn tapping_escape_does_not_quit_while_a_run_is_unsaved() {
    for disk_is_freed in [true, false] {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("data");
        let mut desk = Desk::new(&folder, ranked());
        fs::write(&folder, "").unwrap();
        let score = desk.score_and_die(1);
        desk.press(&[Escape; 21]);
        assert!(desk.app.is_running());
        desk.click("Replays");
        assert!(desk.shows("NOT SAVED"));
        desk.click("Back");
        if disk_is_freed {
            fs::remove_file(&folder).unwrap();
            desk.press(&[Escape, Escape]);
            assert_eq!(scores(&folder), [score]);
        } else {
            desk.click("Quit and lose them");
        }
        assert!(!desk.app.is_running());
    }
}

#[test]
fn a_key_from_a_fork_costs_no_score() {
    let folder = tempfile::tempdir().unwrap();
    play_and_close(folder.path(), ranked(), 3);
    let path = folder.path().join("save.toml");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("[settings]", "[settings]\nbombs = true")).unwrap();
    assert!(Desk::new(folder.path(), setup()).notices().is_empty());
    play_and_close(folder.path(), ranked(), 1);
    assert_eq!(best_scores(folder.path(), TWO_D), [3, 1]);
    assert_says(&fs::read_to_string(path).unwrap(), &["bombs = true"]);
}

#[test]
fn a_score_from_another_tab_shows_in_this_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::with_layer(folder.path(), setup(), "HUD");
    play_and_close(folder.path(), ranked(), 1);
    desk.click("Best scores");
    assert!(desk.shows("1.   Score 1"));

    desk.controls.window_minimized_event();
    desk.frames(1);
    play_and_close(folder.path(), ranked(), 2);
    desk.controls.window_restored_event();
    desk.frames(1);
    assert!(desk.shows("1.   Score 2"), "on coming back to a table that was left open");

    desk.click("Back");
    play_and_close(folder.path(), ranked(), 3);
    desk.click("Play 2D");
    assert!(desk.shows("BEST 3"));
    desk.press(&[Escape]);
    play_and_close(folder.path(), ranked(), 4);
    desk.click("Start again");
    assert!(desk.shows("BEST 4"));
}

#[test]
fn a_chosen_seed_shows_on_the_title_and_stays_until_it_is_reset() {
    let (mut desk, _folder) = desk(Setup { seed: Some(1042.into()), ..playing(TWO_D, "missiles=1") });
    let seed = |desk: &Desk| desk.app.run().unwrap().start().seed.number;
    desk.leave();
    desk.click("Reset rules and map");
    for game in ["Play 2D", "Play 3D"] {
        assert!(desk.shows("seed 1042"));
        desk.click(game);
        assert_eq!(seed(&desk), 1042);
        desk.leave();
    }
    desk.click("Reset the seed");
    assert!(!desk.shows("seed"));
    desk.press(&[Enter]);
    assert_ne!(seed(&desk), 1042);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn every_seed_comes_back_from_a_replay_and_from_a_kept_name(typed in "[+ 0]?[0-9a-fxo_./學𠀀ßİ７-]{0,45}[0-9]") {
        let Ok(seed) = typed.parse::<Seed>() else { return Ok(()) };
        let replay = Replay::of(&mut bot_run(Start { seed: seed.clone(), ..start(TWO_D, 0, "") }, 1), Vec::new());
        let read = read_replay(replay.to_toml().as_bytes()).unwrap().seed;
        prop_assert_eq!((read.number, read.to_string()), (seed.number, seed.to_string()));

        let (date, time) = ("2027-01-02".into(), "09:05".into());
        let run = KeptRun { number: 1, date, time, game: TWO_D, seed, merit: Merit::new(3, None), standing: Standing::Chosen, old_file: None };
        prop_assert_eq!(KeptRun::from_file_name(&run.path()["runs/".len()..], &BOTH), Some(run));
    }
}

#[test]
fn a_run_that_ends_with_no_point_is_kept_however_it_was_paused() {
    for keys in [&[][..], &[Escape, Escape], &[Tab, Tab], &[Tab, PageUp, T, Tab]] {
        let (mut desk, folder) = desk(playing(TWO_D, ""));
        desk.frames(10);
        desk.press(keys);
        assert_eq!(desk.score_and_die(0), 0);
        desk.close();
        assert_eq!(kept(folder.path()).len(), 1, "{keys:?}");
    }
}

#[test]
fn taking_over_someones_homework_leaves_their_number_behind() {
    let replay = Replay::of(&mut bot_run(start(TWO_D, 1042, ""), 300), vec![Reason::ChosenSeed]);
    let (mut desk, _folder) = desk(Setup { opening: Target::Watch(replay.into(), None), ..setup() });
    desk.frames(10);
    desk.press(&[T, Escape]);
    desk.click("Start again");
    assert_ne!(desk.app.run().unwrap().start().seed.number, 1042);
}
