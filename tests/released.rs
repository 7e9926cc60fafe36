//! What users stored with a release opens in every later one. Each folder of `tests/released` was written by the
//! release that it is named for, and is never written again.

use serde_json::Value;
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
        assert_eq!(ok, true, "{row}\nIn a game of your own that plays differently on purpose, delete this test.");
    }
}

#[test]
fn the_released_rules_file_gives_each_of_its_values() {
    let written: toml::Table = std::fs::read_to_string(released("rules.toml")).unwrap().parse().unwrap();
    let read: toml::Table = ufo("rules --rules rules.toml").parse().unwrap();
    assert_eq!(written["2d"]["enemies"], 6.into());
    for (game, rules) in &written {
        for (name, value) in rules.as_table().unwrap() {
            assert_eq!(&read[game][name], value, "{game}.{name}");
        }
    }
}

#[test]
fn the_released_save_opens_whole() {
    let save = ufo_arcade::host::save::Save::read(&std::fs::read(released("data/save.toml")).unwrap()).unwrap();
    assert_eq!(save.to_toml(), std::fs::read_to_string(released("data/save.toml")).unwrap());
}
