//! No score is ever lost.

mod common;

use common::*;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use ufo_arcade::host::platform::Storage;
use ufo_arcade::host::save::{Save, Score};
use ufo_arcade::host::store::{Slot, Store};
use ufo_arcade::sim::game::Kind;
use ufo_arcade::sim::replay::Replay;

fn open(folder: &Path) -> Store {
    Store::open(Storage(folder.into()))
}

fn score(game: Kind, points: u32) -> Score {
    Score { game, points, date: "2027-01-02".into(), seed: points.into() }
}

fn points(store: &Store) -> Vec<u32> {
    store.save.scores(Kind::TwoD).map(|score| score.points).collect()
}

#[test]
fn each_game_keeps_its_ten_best_and_the_settings_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    store.keep_score(score(Kind::ThreeD, 1));
    let places = [5, 9, 7, 11, 12, 13, 14, 15, 16, 17, 6, 2].map(|points| store.keep_score(score(Kind::TwoD, points)));
    assert_eq!((places[1], places[2], places[10], places[11]), (Some(0), Some(1), Some(9), None));
    store.save.settings.volume = 30.0;
    store.keep_settings();

    let store = open(folder.path());
    assert_eq!(points(&store), [17, 16, 15, 14, 13, 12, 11, 9, 7, 6]);
    assert_eq!((store.save.best(Kind::ThreeD), store.save.settings.volume, store.trouble), (1, 30.0, None));
}

#[test]
fn a_save_of_format_1_opens_whole_however_it_was_saved() {
    let text = "format = 1\n[settings]\nvolume = 40\ninvert_pitch = true\n[[scores]]\ngame = \"3d\"\npoints = 12\ndate = \"2027-01-02\"\nseed = 12\n";
    for save in as_people_save(text).iter().map(|bytes| Save::read(bytes).unwrap()) {
        assert_eq!((save.settings.volume, save.settings.invert_pitch), (40.0, true));
        assert_eq!(Vec::from_iter(save.scores(Kind::ThreeD)), [&score(Kind::ThreeD, 12)]);
    }
}

#[test]
fn two_copies_keep_both_scores_and_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(folder.path()), open(folder.path()));
    one.save.settings.mute = true;
    one.keep_settings();
    std::thread::scope(|threads| {
        threads.spawn(|| (1..=5).for_each(|points| assert!(one.keep_score(score(Kind::TwoD, points)).is_some())));
        threads.spawn(|| (6..=10).for_each(|points| assert!(other.keep_score(score(Kind::TwoD, points)).is_some())));
    });
    other.save.settings.shake = false;
    other.keep_settings();
    let store = open(folder.path());
    assert_eq!((points(&store).len(), store.save.settings.mute, store.save.settings.shake), (10, true, false));
}

#[test]
fn a_damaged_save_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in [(1, "format = 1\n[[scores]]\npoin"), (2, "\0\0\0"), (3, "")] {
        fs::write(folder.path().join("save.toml"), damage).unwrap();
        let mut store = open(folder.path());
        assert_says(store.trouble.as_ref().unwrap(), &["damaged"]);
        store.keep_score(score(Kind::TwoD, 3));
        assert_eq!(fs::read_to_string(folder.path().join(format!("save-damaged-{number}.toml"))).unwrap(), damage);
        assert_eq!(points(&open(folder.path())), [3]);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("save.toml"), "format = 2\nmedals = [1, 2]\n");
    fs::write(&path, newer).unwrap();
    let mut store = open(folder.path());
    assert_eq!(store.keep_score(score(Kind::TwoD, 3)), Some(0));
    assert_says(&store.trouble.unwrap(), &["Cannot save", "newer version"]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_lesser_run_does_not_replace_the_best_replay_when_the_table_is_lost() {
    let best = Replay::of(&mut bot_run(setup(Kind::TwoD, 1, ""), 900), None).to_toml();
    for (save, stored) in [("damaged", &*best), ("format = 2", "format = 2")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("save.toml"), save).unwrap();
        fs::write(folder.path().join("best-2d.toml"), stored).unwrap();
        let mut store = open(folder.path());
        assert_eq!(store.keep_score(score(Kind::TwoD, 1)), Some(0));
        store.keep_replay(Kind::TwoD, "lesser", Some(1));
        let kept = [Slot::Best, Slot::Last].map(|slot| store.replay(slot, Kind::TwoD).unwrap());
        assert_eq!(kept, [stored.as_bytes(), b"lesser"]);
    }
}

#[test]
fn what_cannot_be_saved_is_said_and_goes_along_with_the_next_attempt() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut store = open(&folder);
    // A file in the folder's place stops even the administrator.
    fs::write(&folder, "").unwrap();
    store.save.settings.volume = 10.0;
    store.keep_settings();
    assert_eq!(store.keep_score(score(Kind::TwoD, 3)), Some(0));
    assert_says(&store.trouble.take().unwrap(), &["Cannot save"]);
    fs::remove_file(&folder).unwrap();
    store.keep_score(score(Kind::TwoD, 2));
    assert_eq!((points(&open(&folder)), open(&folder).save.settings.volume), (vec![3, 2], 10.0));
}

/// Starts this test program again as a copy of the game that saves ever better scores, and waits for its first.
fn start_writer(folder: &Path) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(["being_killed", "--nocapture"])
        .env("WRITE_SCORES_TO", folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut writer = command.spawn().unwrap();
    BufReader::new(writer.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    writer
}

#[test]
fn being_killed_in_a_write_leaves_the_old_save_or_the_new_one() {
    if let Some(folder) = std::env::var_os("WRITE_SCORES_TO") {
        let mut store = open(folder.as_ref());
        for _ in 0..10_000 {
            store.keep_score(score(Kind::TwoD, store.save.best(Kind::TwoD) + 1));
            eprintln!();
        }
        return;
    }
    let (folder, mut best) = (tempfile::tempdir().unwrap(), 0);
    for attempt in 0..200 {
        let mut writer = start_writer(folder.path());
        std::thread::sleep(std::time::Duration::from_micros(17 * attempt));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let store = open(folder.path());
        assert!(store.trouble.is_none() && store.save.best(Kind::TwoD) > best);
        best = store.save.best(Kind::TwoD);
        assert_eq!(points(&store), Vec::from_iter((1..=best).rev().take(10)));
    }
}
