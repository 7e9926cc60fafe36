//! What users stored with a release opens in every later one. Each folder of `tests/released` was written by the
//! release that it is named for, by its version or its commit, and is never written again.

use crate::common::desk::*;
use crate::common::*;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0").join(name)
}

fn ufo(line: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_ufo")).args(line.split(' ')).current_dir(released("")).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn every_released_replay_verifies() {
    let rows = ufo("verify replays data/best-2d.toml data/best-3d.toml data/last-2d.toml data/last-3d.toml \
         --heightmap hills.raw --json");
    assert_eq!(rows.lines().count(), 11);
    for row in rows.lines() {
        let ok = &serde_json::from_str::<Value>(row).unwrap()["ok"];
        assert_eq!(
            ok, true,
            "{row}\nSee `cargo test --test golden`. If your game differs on purpose, delete this test."
        );
    }
}

#[test]
fn a_replay_finds_the_reading_of_its_map_that_it_was_recorded_on() {
    assert_says(&ufo("verify on-maps ../../cases/maps"), &["5 of 5 verified"]);
    for map in ["exif6.jpg", "be.r16", "terrain-rgb.png", "128x64.r16", "terraces.png"] {
        let given = format!("on-maps/{map}.toml --heightmap ../../cases/maps/{map}");
        assert_says(&ufo(&format!("verify {given}")), &["1 of 1 verified"]);
        assert_says(&ufo(&format!("sim --replay {given}")), &["\"tick\":240"]);

        let (mut desk, _folder) = desk(setup());
        desk.drop_file("run.toml", fs::read(released(&format!("on-maps/{map}.toml"))).unwrap());
        desk.drop_file(map, case(&format!("maps/{map}")));
        desk.frames(1);
        assert_says(&desk.notices().concat(), &["Replay verified"]);
    }
}

#[test]
fn the_released_rules_file_gives_each_of_its_values() {
    let written: toml::Table = fs::read_to_string(released("rules.toml")).unwrap().parse().unwrap();
    let read: toml::Table = ufo("rules --rules rules.toml").parse().unwrap();
    assert_eq!(written["2d"]["enemies"], 6.into());
    for (game, rules) in &written {
        for (name, value) in rules.as_table().unwrap() {
            assert_eq!(&read[game][name], value, "{game}.{name}");
        }
    }
}

#[test]
fn the_released_save_opens_whole_and_stays_whole_when_it_is_written_again() {
    let folder = copy_of("data");
    let mut desk = Desk::new(folder.path(), setup());
    assert!(desk.notices().is_empty());
    desk.click("Settings");
    for row in ["Sound volume 60%", "Screen shake Off", "Reduced flashing On", "Text size 125%"] {
        assert!(desk.shows(row), "{row}");
    }
    desk.click("Inverted pitch");
    desk.click("Inverted pitch");
    assert!(has_a_newer_rule() || BOTH.map(|game| best_scores(folder.path(), game)) == [vec![4, 2], vec![1]]);
    let table = |path: PathBuf| fs::read_to_string(path).unwrap().parse::<toml::Table>().unwrap();
    assert_eq!(table(folder.path().join("save.toml")), table(released("data/save.toml")));
}

#[test]
fn the_released_best_and_last_runs_are_listed_and_nothing_pushes_them_out() {
    let folder = copy_of("data");
    let mut desk = Desk::new(folder.path(), setup());
    desk.click("Replays");
    assert!(has_a_newer_rule() || (desk.shows("2D Score 4 ★") && desk.shows("3D Score 1 ★")));
    for (row, about, file) in [
        ("2D Score 4", "Seed 69729275. Played: 2027-01-02", "best-2d.toml"),
        ("2D Score 2", "Seed 719269331. Played: 2027-01-02", "last-2d.toml"),
        ("3D Score 1", "Seed 5152956. Played: 2027-01-02", "best-3d.toml"),
        ("3D Score 0", "Seed 884649128. Played: no date", "last-3d.toml"),
    ] {
        desk.click(row);
        assert!(desk.shows(about));
        desk.click("Save the replay");
        let [saved, original] = [last_download().1.into_bytes(), fs::read(released("data").join(file)).unwrap()];
        assert_eq!(read_replay(&saved).unwrap(), read_replay(&original).unwrap());
        desk.click("Back");
    }
    for _ in 0..25 {
        play_and_close(folder.path(), Setup { opening: Target::Play(TWO_D), ..setup() }, 1);
    }
    let seeds = Vec::from_iter(kept(folder.path()).iter().map(seed_of));
    assert!(seeds.ends_with(&[719269331, 69729275, 884649128, 5152956]));
}

#[test]
fn a_released_run_that_is_both_best_and_last_is_one_run() {
    let folder = copy_of("data");
    fs::copy(released("data/best-2d.toml"), folder.path().join("last-2d.toml")).unwrap();
    assert_eq!(kept(folder.path()).len(), 3);
    let mut desk = Desk::new(folder.path(), setup());
    for row in ["Replays", "2D Score 4", "Delete", "Delete it for good"] {
        desk.click(row);
    }
    assert_eq!(kept(folder.path()).len(), 2);
}

#[test]
fn lettered_seeds_and_maps_that_are_now_refused_still_verify() {
    assert_says(&ufo("verify ../bdb78de/replays ../bdb78de/data/runs"), &["14 of 14 verified"]);
    assert_says(&ufo("verify ../bdb78de/on-maps ../../cases/maps"), &["4 of 4 verified"]);
    for map in ["float-65.raw", "oblong-128x64.raw", "signed.r16", "terraces.png"] {
        let given = format!("../bdb78de/on-maps/{map}.toml --heightmap ../../cases/maps/{map}");
        assert_says(&ufo(&format!("sim --replay {given}")), &["\"tick\":240"]);
    }
}

/// True in a student's copy that has a new mechanic. The released runs are then of an older game, and hold no place.
fn has_a_newer_rule() -> bool {
    let read = |game: Kind| read_replay(&fs::read(released(&format!("data/best-{}.toml", game.name))).unwrap());
    BOTH.iter().any(|&game| !read(game).unwrap().rules.changed(game.name).is_empty())
}

fn copy_of(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in walkdir::WalkDir::new(released(name)).min_depth(1).into_iter().map(Result::unwrap) {
        let copy = folder.path().join(entry.path().strip_prefix(released(name)).unwrap());
        if entry.path().is_dir() { fs::create_dir(copy) } else { fs::copy(entry.path(), copy).map(drop) }.unwrap();
    }
    folder
}

fn resume(folder: &Path, setup: Setup, game: Option<Kind>) -> Desk {
    let last = Runs::new(platform::Storage(folder.into()), &BOTH, None).read_to_resume(game).unwrap();
    let mut desk = Desk::new(folder, Setup { opening: Target::Resume(last.into()), ..setup });
    desk.wait(0.2);
    desk
}

#[test]
fn the_released_folder_of_runs_is_listed_and_its_last_runs_resume() {
    let folder = copy_of("../bdb78de/data");
    assert_eq!(kept(folder.path()).len(), 8);
    assert!(has_a_newer_rule() || best_scores(folder.path(), TWO_D) == [5, 4]);
    let mut desk = Desk::new(folder.path(), setup());
    desk.click("Replays");
    let rows = desk.rows();
    let (row, _) = rows.iter().find(|(row, _)| row.contains("Seed cs/21_07")).unwrap();
    assert_says(row, &["2D Score 3 ★", "missiles=9", "2027-01-04 20:10"]);
    for game in [None, Some(THREE_D)] {
        let news = if has_a_newer_rule() { "Resumed" } else { "the same as before: score 6" };
        assert!(resume(folder.path(), setup(), game).shows(news));
    }
}
