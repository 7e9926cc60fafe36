//! The real binary, with no display and no sound device.

mod common;

use common::*;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ufo"));
    command.args(line.split(' ').map(|word| if word == "RULES" { RULES_FILE } else { word }));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Checks the exit status, and returns standard output and standard error.
#[track_caller]
fn ufo(folder: &Path, line: &str, status: i32) -> (String, String) {
    let output = command(folder, line).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "ufo {line}\n{out}{err}");
    (out, err)
}

fn objects((out, _): (String, String)) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn sim_traces_every_tick_from_0() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "format = 1\ngame = \"2d\"\nseed = 7\ninputs = [[30, -100, 0, 0], [1, 0, 0, 1]]\n[rules]\nturret_speed_px_per_s = 60\nturret_start_x_px = 99\nmissiles = 5").unwrap();
    let trace = objects(ufo(folder.path(), "sim --replay a.toml --trace", 0));
    assert_eq!((trace.len(), &trace[0]["tick"], &trace[31]["events"]), (32, &json!(0), &json!(["fired"])));
    assert_eq!((&trace[31]["player"][0], &trace[31]["missiles"][0][0]), (&json!(69.0), &json!(69.0)));

    let end =
        &objects(ufo(folder.path(), "sim 3d --rules RULES --ticks 60 --set 3d.speed_units_per_s=100 3d.enemies=1", 0))
            [0];
    assert_near(end["player"][2].as_f64().unwrap(), -100.0, 0.01);
    assert_near(end["enemies"][0][2].as_f64().unwrap(), -1982.0, 0.01);
    assert_eq!(objects(ufo(folder.path(), "sim 2d --rules RULES", 0))[0]["over"], true);
}

#[test]
fn verify_marks_a_classes_download() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    let played = &objects(ufo(
        folder.path(),
        "sim 2d --bot --seed 4 --ticks 700 --rules RULES --set 2d.missiles=77 --record run.toml",
        0,
    ))[0];
    let replay = fs::read_to_string(folder.path().join("run.toml")).unwrap();
    let forged = replay.replace("seed = 4", "seed = 5");
    for (name, text) in [
        ("a/run.toml", &*replay),
        ("b/RUN.TOML.txt", &replay),
        ("b/._RUN.toml", "x"),
        ("__MACOSX/a/run.toml", "x"),
        ("b/essay.docx", "x"),
        ("王 c/run.toml", &forged),
    ] {
        fs::create_dir_all(class.join(name).parent().unwrap()).unwrap();
        fs::write(class.join(name), text).unwrap();
    }
    let rows = objects(ufo(folder.path(), "verify class --json", 1));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["ok"])), [true, true, false]);
    assert_eq!(
        (&rows[0]["score"], &rows[0]["hash"], &rows[1]["same_as"]),
        (&played["score"], &played["hash"], &rows[0]["file"])
    );
    assert!(rows[0]["changed_rules"].as_array().unwrap().contains(&json!("2d.missiles=77")));
    assert_says(&ufo(folder.path(), "verify class --csv", 1).0, &["\u{feff}file,ok", "王 c"]);
    ufo(folder.path(), "verify run.toml", 0);

    fs::write(class.join("a/empty.toml"), "").unwrap();
    let (table, notices) = ufo(folder.path(), "verify class missing.toml", 2);
    assert_says(&table, &["the file is empty", "missing.toml", "same as", "2 of 5 verified"]);
    assert_says(&notices, &["skipped", "essay.docx"]);
}

#[test]
fn heightmap_describes_a_file_and_a_replay_asks_for_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hill.raw"), [0, 51, 102, 255]).unwrap();
    let expected = json!({ "width": 2, "height": 2, "bits": 8, "min": 0.0, "max": 1.0, "mean": 0.4, "at": 0.2 });
    assert_eq!(objects(ufo(folder.path(), "heightmap hill.raw --at 1,0 --json", 0)), [expected]);
    ufo(folder.path(), "sim 3d --ticks 9 --heightmap hill.raw --record run.toml", 0);
    assert_says(&ufo(folder.path(), "sim --replay run.toml", 2).1, &["needs the height map hill.raw"]);
    ufo(folder.path(), "verify run.toml --heightmap hill.raw", 0);
}

#[test]
fn bad_usage_names_the_place_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.toml"), "[2d]\nenemies = -1\n").unwrap();
    fs::write(folder.path().join("hill.raw"), [0; 4]).unwrap();
    for (line, parts) in [
        ("play 2d --rules bad.toml", &["bad.toml: line 2", "2d.enemies", "0 to 100000"][..]),
        ("rules --rules nowhere.toml", &["nowhere.toml"]),
        ("sim 2d --set enemies=3", &["--set enemies=3", "2d.enemies"]),
        ("sim 2d --set 2d.enemies", &["KEY=VALUE"]),
        ("play 4d", &["2d and 3d"]),
        ("lab physics", &["loop, collision"]),
        ("play 2d --size 0x5", &["--size", "from 1"]),
        ("play 2d --record no/such/folder.toml", &["folder.toml"]),
        ("watch bad.toml", &["bad.toml", "not a replay"]),
        ("heightmap hill.raw --at 2,0", &["outside the map"]),
    ] {
        let (out, err) = ufo(folder.path(), line, 2);
        assert_says(&err, parts);
        assert_eq!(out, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_try() {
    let (_, err) = ufo(Path::new("."), "play 2d", 2);
    assert_says(&err, &["cannot open a window", "ufo sim"]);
    assert!(!err.contains("panic"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let mut sim = command(Path::new("."), "sim 2d --trace --set 2d.invulnerable=true")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(sim.stdout.take());
    let output = sim.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
