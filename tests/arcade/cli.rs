//! The real binary, with no display and no sound device.

use crate::common::*;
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
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["ok"])), [true, true, false, false]);
    assert_eq!((&rows[2]["verdict"], &rows[3]["verdict"]), (&json!("other"), &json!("failed")));
    assert_eq!(
        (&rows[0]["score"], &rows[0]["hash"], &rows[1]["same_as"]),
        (&played["score"], &played["hash"], &rows[0]["file"])
    );
    assert!(rows[0]["changed_rules"].as_array().unwrap().contains(&json!("2d.missiles=77")));
    assert_says(&ufo(folder.path(), "verify class --csv", 1).0, &["\u{feff}file,ok", "王 c"]);
    ufo(folder.path(), "verify run.toml", 0);

    fs::write(class.join("a/empty.toml"), "").unwrap();
    let (table, _) = ufo(folder.path(), "verify class missing.toml", 2);
    assert_says(&table, &["the file is empty", "missing.toml", "same as", "essay.docx", "2 of 5 verified"]);
}

#[test]
fn verify_marks_a_roster_in_one_step_and_can_be_run_twice() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("class")).unwrap();
    fs::write(at("class/roster.csv"), "ID;Name\nB11902042;王小明\n202100420042;=Ann\n7;Bo\n").unwrap();
    let typed =
        |seed| format!("format = 1\ngame = \"2d\"\nseed = {seed}\ninputs = [[9, 0, 0, 1]]\n[rules]\nmissiles = 2");
    fs::write(at("class/run.txt"), typed("b11902042")).unwrap();
    fs::write(at("class/more.txt"), typed("202100420042")).unwrap();
    let command = "verify class --roster class/roster.csv --game 2D --set 2d.missiles=2";

    let rows = objects(ufo(folder.path(), &format!("{command} --json"), 1));
    let seen = Vec::from_iter(rows.iter().map(|row| json!([row["student"], row["result"], row["seed"]])));
    let expected =
        json!([["B11902042", "pass", "b11902042"], ["202100420042", "pass", 202100420042_u64], ["7", "missing", null]]);
    assert_eq!(json!(seen), expected);
    assert!(rows[2].get("score").is_some());
    for _ in 0..2 {
        let (table, notices) = ufo(folder.path(), &format!("{command} --out class/marks.csv"), 1);
        assert_says(&(table + &notices), &["2 pass, 0 fail, 1 missing\n", "column 1, `ID`"]);
        let csv = fs::read_to_string(at("class/marks.csv")).unwrap();
        assert_says(&csv, &["\u{feff}student,name,result,why,file,", "王小明,pass", "\n'202100420042,'=Ann,pass"]);
        assert_eq!(csv, ufo(folder.path(), &format!("{command} --csv"), 1).0);
    }
    // As a spreadsheet saves it, with a correction.
    let corrected =
        fs::read_to_string(at("class/marks.csv")).unwrap()[3..].replace(',', ";").replace("missing", "pass");
    fs::write(at("class/marks.csv"), &corrected).unwrap();
    for _ in 0..2 {
        assert_says(&ufo(folder.path(), &format!("{command} --out class/marks.csv"), 1).0, &["1 missing\n"]);
    }
    assert_eq!(
        (fs::read_to_string(at("class/marks-1.csv")).unwrap(), at("class/marks-2.csv").exists()),
        (corrected, false)
    );

    fs::write(at("gradebook.csv"), "student,mark\n7,A\n").unwrap();
    for (rest, why) in [("--out gradebook.csv", "so it stays"), ("--out class/roster.csv", "also uses")] {
        assert_says(&ufo(folder.path(), &format!("{command} {rest}"), 2).1, &[why]);
    }
    // No rows make no table.
    fs::create_dir(at("empty")).unwrap();
    for _ in 0..3 {
        ufo(folder.path(), "verify empty --out empty/marks", 2);
    }
    assert_eq!(fs::read_dir(at("empty")).unwrap().count(), 0);
    assert_says(&ufo(folder.path(), "verify clas --roster class/roster.csv", 2).1, &["clas: there is no"]);
    assert_says(&ufo(folder.path(), "verify class --min-score 3", 2).1, &["--roster"]);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf_8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    for name in [b"\xa4\xfd.toml", b"\xa7\xf5.toml"] {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    assert_says(&ufo(folder.path(), "verify .", 2).0, &["\\xa4\\xfd.toml", "\\xa7\\xf5.toml"]);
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
        ("sim", &["2d and 3d"]),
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

/// Every file in the folder, with its bytes.
fn contents(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut files =
        Vec::from_iter(entries.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())));
    files.sort();
    files
}

#[test]
fn recording_again_moves_the_earlier_run_aside_even_from_many_processes_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let record = |seed: u32| format!("sim 2d --bot --ticks 300 --seed {seed} --record run.toml");
    let seeds =
        || Vec::from_iter(objects(ufo(folder.path(), "verify . --json", 0)).iter().map(|row| row["seed"].clone()));
    // An empty file, as `mktemp` makes, is nothing to keep.
    fs::write(folder.path().join("run.toml"), "").unwrap();
    (1..=3).for_each(|seed| drop(ufo(folder.path(), &record(seed), 0)));
    assert_eq!(seeds(), [1, 2, 3], "run-1.toml, run-2.toml and run.toml");

    if cfg!(unix) {
        let start =
            |seed| command(folder.path(), &record(seed)).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        for mut process in Vec::from_iter((4..=20).map(start)) {
            assert!(process.wait().unwrap().success());
        }
        let found = seeds();
        assert!((1..=20).all(|seed| found.contains(&json!(seed))), "{found:?}");
    }
}

#[test]
fn an_output_that_would_destroy_a_file_is_refused_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    ufo(folder.path(), "sim 2d --ticks 9 --record run.toml", 0);
    fs::hard_link(folder.path().join("run.toml"), folder.path().join("twin.toml")).unwrap();
    fs::write(folder.path().join("mine.toml"), "[2d]\nenemies = 1\n").unwrap();
    fs::write(folder.path().join("essay.txt"), "My essay").unwrap();
    fs::write(folder.path().join("old.gif"), "GIF89a").unwrap();
    fs::copy("assets/sprites/icon64.png", folder.path().join("map.png")).unwrap();
    let before = contents(folder.path());
    for (line, why) in [
        ("sim --replay run.toml --ticks 3 --record ./run.toml", "also uses"),
        ("sim --replay run.toml --record twin.toml", "also uses"),
        ("sim 2d --rules mine.toml --record mine.toml", "also uses"),
        ("play 2d --rules mine.toml --screenshot mine.toml", "also uses"),
        ("sim 3d --heightmap map.png --record map.png", "also uses"),
        ("play 3d --heightmap map.png --screenshot map.png", "also uses"),
        ("lab terrain --texture map.png --screenshot ./map.png", "also uses"),
        ("watch run.toml --screenshot run.toml", "also uses"),
        ("watch run.toml --heightmap map.png --screenshot map.png", "also uses"),
        ("play 2d --record new.png --screenshot ./new.png", "also uses"),
        ("sim 2d --record essay.txt", "no replay"),
        ("play 2d --record mine.toml", "no replay"),
        ("--screenshot run.toml", "no picture"),
        ("--screenshot old.gif", ".png, .jpg, .bmp or .tga"),
        ("--screenshot new.webp", ".png, .jpg, .bmp or .tga"),
        ("sim 2d --record nowhere/", "nowhere/"),
        ("play 2d --record .", "ufo: .: "),
    ] {
        let (out, err) = ufo(folder.path(), line, 2);
        assert_says(&err, &[why]);
        assert!(out.is_empty() && contents(folder.path()) == before, "{line}");
    }
}

#[test]
#[cfg(unix)]
fn on_a_full_disk_the_old_recording_stays_whole_and_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    ufo(folder.path(), "sim 2d --bot --ticks 300 --record run.toml", 0);
    let before = contents(folder.path());
    // A limit on a file's size, in blocks, fails a write part of the way through, as a full disk does.
    for (room, is_refused_at_the_start) in [(1, true), (10, false)] {
        let script = format!("trap '' XFSZ; ulimit -f {room}; exec \"$0\" sim 3d --bot --ticks 6000 --record run.toml");
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_ufo")]).current_dir(&folder).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.is_empty()), (Some(2), is_refused_at_the_start));
        assert!(contents(folder.path()) == before);
    }
}

#[test]
#[cfg(unix)]
fn recording_goes_through_a_link_and_into_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("run.toml", folder.path().join("link.toml")).unwrap();
    ufo(folder.path(), "sim 2d --ticks 9 --record link.toml", 0);
    ufo(folder.path(), "sim 2d --ticks 5 --record link.toml", 0);
    let rows = objects(ufo(folder.path(), "verify link.toml run.toml run-1.toml --json", 0));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["ticks"])), [5, 5, 9]);
    assert_says(&ufo(folder.path(), "sim 2d --ticks 5 --record /dev/stdout", 0).0, &["[result]"]);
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
