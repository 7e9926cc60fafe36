//! No score is ever lost.

use crate::common::*;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn open(folder: &Path) -> Save {
    Save::open(platform::Storage(folder.into()))
}

/// Returns its place in the table.
fn keep(store: &mut Save, score: Score) -> Result<Option<usize>, String> {
    store.enter(score.clone());
    store.write().map(|()| store.file().scores(&score.game).position(|entered| *entered == score))
}

fn score(game: &str, points: u32) -> Score {
    Score { game: game.into(), points, ticks: None, date: "2027-01-02".into(), seed: points.into() }
}

fn points(store: &Save) -> Vec<u32> {
    store.file().scores("2d").map(|score| score.points).collect()
}

fn best(store: &Save) -> u32 {
    points(store).first().copied().unwrap_or(0)
}

#[test]
fn each_game_keeps_its_ten_best_and_the_settings_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    keep(&mut store, score("3d", 1)).unwrap();
    let places =
        [5, 9, 7, 11, 12, 13, 14, 15, 16, 17, 6, 2].map(|points| keep(&mut store, score("2d", points)).unwrap());
    assert_eq!((places[1], places[2], places[10], places[11]), (Some(0), Some(1), Some(9), None));
    store.settings.volume = 30.0;
    store.write().unwrap();

    let store = open(folder.path());
    assert_eq!(points(&store), [17, 16, 15, 14, 13, 12, 11, 9, 7, 6]);
    assert_eq!((store.file().scores("3d").count(), store.settings.volume), (1, 30.0));
}

#[test]
fn a_save_of_format_1_opens_whole_however_it_was_saved() {
    let text = "format = 1\n[settings]\nvolume = 40\ninvert_pitch = true\n[[scores]]\ngame = \"3d\"\npoints = 12\ndate = \"2027-01-02\"\nseed = 12\n";
    for save in as_people_save(text).iter().map(|bytes| SaveFile::read(bytes).unwrap()) {
        assert_eq!((save.settings().volume, save.settings().invert_pitch), (40.0, true));
        assert_eq!(Vec::from_iter(save.scores("3d")), [&score("3d", 12)]);
    }
}

#[test]
fn two_copies_keep_both_scores_and_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(folder.path()), open(folder.path()));
    one.settings.mute = true;
    one.write().unwrap();
    std::thread::scope(|threads| {
        threads.spawn(|| (1..=5).for_each(|points| assert!(keep(&mut one, score("2d", points)).unwrap().is_some())));
        threads.spawn(|| (6..=10).for_each(|points| assert!(keep(&mut other, score("2d", points)).unwrap().is_some())));
    });
    other.settings.shake = false;
    other.write().unwrap();
    let store = open(folder.path());
    assert_eq!((points(&store).len(), store.settings.mute, store.settings.shake), (10, true, false));
}

#[test]
fn a_damaged_save_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in [(1, "format = 1\n[[scores]]\npoin"), (2, "\0\0\0"), (3, "")] {
        fs::write(folder.path().join("save.toml"), damage).unwrap();
        let mut store = open(folder.path());
        keep(&mut store, score("2d", 3)).unwrap();
        assert_eq!(store.set_aside, Some(format!("save-damaged-{number}.toml")));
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
    assert_says(&keep(&mut store, score("2d", 3)).unwrap_err(), &["newer version"]);
    assert_eq!(points(&store), [3]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn what_a_fork_has_added_stays_and_an_unusable_setting_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.toml");
    let forked = r#"format = 1
        first_played = 2027-01-02
        [settings]
        difficulty = "hard"
        volume = "loud"
        text_size = 900
        shake = false
        [settings.keys]
        bomb = "B"
        [medals]
        gold = 2
        [[scores]]
        game = "2d"
        points = 9
        date = "2027-01-02"
        seed = 9
        initials = "ABC"
        [[scores]]
        game = "pong"
        points = 11"#;
    fs::write(&path, forked).unwrap();
    let mut store = open(folder.path());
    assert_eq!((store.settings.volume, store.settings.text_size, store.settings.shake), (80.0, 100.0, false));
    store.settings.mute = true;
    assert_eq!((keep(&mut store, score("2d", 3)), store.set_aside), (Ok(Some(1)), None));

    let mut written: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(written["settings"].as_table_mut().unwrap().remove("mute"), Some(true.into()));
    assert_eq!(written["scores"].as_array_mut().unwrap().remove(1)["points"], 3.into());
    assert_eq!(written, forked.parse().unwrap());
}

#[test]
fn what_cannot_be_saved_is_said_and_goes_along_with_the_next_attempt() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut store = open(&folder);
    // A file in the folder's place stops even the administrator.
    fs::write(&folder, "").unwrap();
    store.settings.volume = 10.0;
    assert_says(&keep(&mut store, score("2d", 3)).unwrap_err(), &["data"]);
    fs::remove_file(&folder).unwrap();
    keep(&mut store, score("2d", 2)).unwrap();
    assert_eq!((points(&open(&folder)), open(&folder).settings.volume), (vec![3, 2], 10.0));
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
            let better = score("2d", best(&store) + 1);
            keep(&mut store, better).unwrap();
            eprintln!();
        }
        return;
    }
    let (folder, mut highest) = (tempfile::tempdir().unwrap(), 0);
    for attempt in 0..200 {
        let mut writer = start_writer(folder.path());
        std::thread::sleep(std::time::Duration::from_micros(17 * attempt));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let store = open(folder.path());
        assert!(best(&store) > highest);
        highest = best(&store);
        assert_eq!(points(&store), Vec::from_iter((1..=highest).rev().take(10)));
    }
}
