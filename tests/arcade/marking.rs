//! Student numbers, rosters, copies and grades.

use crate::common::desk::*;
use crate::common::*;
use proptest::prelude::*;
use ufo_arcade::app::launch::{Launch, Opening};
use ufo_arcade::classroom::marking::grades::{Homework, Mark};
use ufo_arcade::classroom::marking::{Row, roster::Roster, to_csv};
use ufo_arcade::sim::controls::HandedIn;
use ufo_arcade::sim::state::{Kind, Start};
use ufo_arcade::sim::{input::Input, replay::Replay, run::Run, seed::Seed};

fn seed(typed: &str) -> Seed {
    typed.parse().unwrap()
}

#[test]
fn a_student_number_is_one_seed_however_it_is_typed() {
    for (a, b) in [
        ("B11902042", " b11902042 "),
        ("42", "00042"),
        ("Ｂ１２", "B12"),
        ("099999999999999999999", "99999999999999999999"),
    ] {
        assert_eq!(seed(a), seed(b));
    }
    assert_ne!(seed("B11902042"), seed("B11902043"));
    // Replays depend on these.
    assert_eq!([seed("1042").number, seed("B11902042").number], [1042, 115705649086149865]);
    for typed in ["", "-1", "Jane", "1 2", "7.", "<1>", &"1".repeat(41)] {
        assert!(typed.parse::<Seed>().is_err(), "{typed}");
    }
}

#[test]
fn the_game_shows_and_keeps_a_number_as_it_was_typed() {
    for typed in ["b11902042", "0042", "cs/21_07", "學1"] {
        let (mut desk, folder) = desk(Launch { opening: Opening::Play(TWO_D), seed: Some(seed(typed)), ..launch() });
        desk.score(1);
        desk.leave();
        assert!(desk.shows(&format!("on seed {typed},")));
        desk.click("Replays");
        assert!(desk.shows(&format!("Seed {typed}")));
        assert_eq!(kept(folder.path())[0].seed.as_ref().unwrap().to_string(), typed);
        assert!(!last_name(&mut desk).contains('/'));
    }
}

fn last_name(desk: &mut Desk) -> String {
    desk.click("2D");
    desk.click("Save the replay");
    last_download().0
}

fn students(roster: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let students = Roster::read(roster.as_ref())?.students;
    Ok(students.iter().map(|student| format!("{}:{}", student.number, student.name)).collect())
}

#[test]
fn a_roster_reads_the_same_however_it_was_made() {
    let rosters = [
        "0042,\"Lee, Ann\"\nB7,王小明",
        "0042;Lee, Ann\nB7;王小明\n",
        "0042\tLee, Ann\tann@example.org\nB7\t王小明\t\n",
        "Class 3B, spring 2027\n\nID;Name\n;\n0042;Lee, Ann\n\nB7;王小明\nTotal;2\n",
        "sep=;\nCS101;;\nID;Email;Full name\n'0042;x;Lee, Ann\n=\"B7\";y;王小明\n0042;x;Lee, Ann",
        "Student ID,Username,Last name,First name\n0042,al,\"Lee,\",Ann\nB7,xm,王小明,",
        "  0042   Lee, Ann\nB7\u{3000}王小明\n",
        "Course: CS101,Fall 2026\nCS101,Fall\n學號,系所名稱,姓名,名次\n0042,x,\"Lee, Ann\",1\nB7,y,王小明,2\nTotal: 2,",
        "Group A\n0042 Lee, Ann\nGroup B\nB7 王小明\nTotal",
        "CS101 Fall roster\n0042 Lee, Ann\nB7 王小明",
        "CS101 roster\nNumber Name\n0042 Lee, Ann\nB7 王小明\n",
    ];
    for roster in rosters {
        let utf16 = Vec::from_iter(format!("\u{feff}{roster}").encode_utf16().flat_map(u16::to_le_bytes));
        for saved in [
            roster.into(),
            format!("\u{feff}{roster}").replace('\n', "\r\n").into(),
            roster.replace('\n', "\r").into(),
            utf16,
        ] {
            assert_eq!(students(saved), Ok(vec!["0042:Lee, Ann".into(), "B7:王小明".into()]), "{roster}");
        }
    }
    for list in ["Students\n7\n8.0\n", "CS101 roster\n7\n8", "7,\n8,", "7，\n8、"] {
        assert_eq!(students(list), Ok(vec!["7:".into(), "8:".into()]), "{list}");
    }
}

#[test]
fn a_first_student_who_is_unlike_the_others_is_no_title() {
    for roster in ["ID,Name\nB7,\n1001,Bo\n1002,Cy", "B11902042 Ann Lee\n1001\n1002", "7,Ann\n1001,Bo\n1002,Cy"] {
        assert_eq!(students(roster).unwrap().len(), 3, "{roster}");
    }
}

#[test]
fn a_roster_that_could_lose_a_student_is_refused_with_its_line() {
    for (roster, parts) in [
        (&b"ID,Name\n1.19020E+11,Ann"[..], &["line 2", "rounded"][..]),
        (b"7,Ann\n\n8 9,Bo", &["line 3", "`8 9 Bo`"]),
        (b"8 9,Bo\n7,Ann", &["line 1", "`8 9 Bo`"]),
        (b"7,Ann\n,Bo", &["line 2", "`Bo` does not start"]),
        (b"ID,Name\n,Ann\n7,Bo", &["line 2", "`Ann`"]),
        (b"Username,Name\nalee,Ann\nbwu2,Bo", &["line 2", "`alee Ann`"]),
        (b"7,\"Ann\n8,Bo\n9,Cy", &["line 1", "never closed"]),
        (b"No.,Student ID,Name\n1,1001,Ann\n2,1002,Bo", &["Move `Student ID`"]),
        (b"First name,Last name,ID number\nAnn,Lee,1001", &["Move `ID number`"]),
        (b"7,Ann\n007,Bo", &["line 2", "same number as Ann"]),
        (b"7,Ann\n8,Zo\xeb", &["line 2", "CSV UTF-8"]),
        (b"Ann,7\nBo,8", &["first column"]),
        (b"PK\x03\x04..xl/workbook.xml", &["spreadsheet", "CSV"]),
    ] {
        assert_says(&students(roster).unwrap_err(), parts);
    }
}

fn run_of(kind: Kind, number: &str, ticks: u32, changes: &[&str]) -> Replay {
    let mut start = Start { seed: seed(number), rules: default_rules(), ..Start::usual(kind, 0) };
    changes.iter().for_each(|change| start.rules.assign(change).unwrap());
    Replay::of(&mut bot_run(start, ticks), Some("a chosen seed".into()))
}

#[test]
fn each_planted_problem_fails_the_right_student() {
    let good = |number| run_of(TWO_D, number, 900, &[]);
    let file = |replay: Replay| replay.to_toml().into_bytes();
    let mut forged = good("S6");
    forged.result.as_mut().unwrap().score = 999;
    let rows = mark_all(&[
        ("twocopier_22_run.toml", file(good("S1"))),
        ("Author One_21_file/first try.txt", file(run_of(TWO_D, "s1", 5, &[]))),
        ("Author One_21_file/run.txt", file(good("S1"))),
        ("Author One_21_file/cheat.toml", file(run_of(TWO_D, "S1", 3000, &["2d.missiles=9"]))),
        ("a", file(run_of(THREE_D, "S3", 900, &[]))),
        ("b", file(run_of(TWO_D, "S4", 900, &["2d.invulnerable=true"]))),
        ("c", file(run_of(TWO_D, "S5", 5, &[]))),
        ("d", file(forged)),
        ("e", file(Replay { practice: Some("a chosen seed, the bot".into()), ..good("S7") })),
        ("f", file(good("S8"))[..300].into()),
        ("s9_work.zip", b"PK\x03\x04".into()),
        ("g", file(good("S10").without_claims())),
        ("h", file(good("S99"))),
    ]);
    let roster = Roster::read(b"S1,Author One\nS2,Copier Two\nS3\nS4\nS5\nS6\nS7\nS8\nS9\nS10\nS11").unwrap();
    let homework = Homework { game: Some(TWO_D), min_score: 1, rules: default_rules(), map: "built-in".into() };
    let grades = homework.grade(&roster.students, &rows);
    let expected = [
        ("S1", Mark::Pass, ""),
        ("S2", Mark::Missing, "another seed, S1: twocopier_22_run.toml"),
        ("S3", Mark::Fail, "the wrong game"),
        ("S4", Mark::Fail, "2d.invulnerable=true"),
        ("S5", Mark::Fail, "a score of 0, below 1"),
        ("S6", Mark::Fail, "claims 999"),
        ("S7", Mark::Fail, "the bot"),
        ("S8", Mark::Fail, "cut off"),
        ("S9", Mark::Missing, "Unpack it"),
        ("S10", Mark::Pass, "typed"),
        ("S11", Mark::Missing, "no run"),
        ("", Mark::Fail, "Unpack it"),
        ("", Mark::Fail, "nobody on the roster has the seed S99"),
    ];
    assert_eq!(grades.len(), expected.len());
    for (grade, (student, result, why)) in grades.iter().zip(expected) {
        assert!(grade.student == student && grade.result == result && grade.why.contains(why), "{grade:?}");
    }
    assert_eq!(grades[0].row, Some(2));
}

#[test]
fn the_usual_rules_fail_when_others_were_set() {
    let rows = mark_all(&[
        ("a", run_of(TWO_D, "1", 9, &[]).to_toml()),
        ("b", run_of(TWO_D, "2", 9, &["2d.missiles=77"]).to_toml()),
    ]);
    let homework = Homework { game: None, min_score: 0, rules: rows[1].rules.clone().unwrap(), map: "built-in".into() };
    let grades = homework.grade(&Roster::read(b"1\n2").unwrap().students, &rows);
    assert_eq!([grades[0].result, grades[1].result], [Mark::Fail, Mark::Pass]);
}

#[test]
fn a_flight_on_a_map_of_ones_own_fails() {
    let mut start = Start::usual(THREE_D, 1);
    start.map = ufo_arcade::sim::heightmap::HeightMap::decode("flat.raw", &[0; 4]).unwrap().into();
    let rows =
        mark_all(&[("run", Replay::of(&mut bot_run(start, 9), None).to_toml().into_bytes()), ("flat.raw", vec![0; 4])]);
    let homework = Homework { game: None, min_score: 0, rules: default_rules(), map: "built-in".into() };
    let grades = homework.grade(&Roster::read(b"1").unwrap().students, &rows);
    assert!(rows[0].ok && grades.len() == 1);
    assert_says(&grades[0].why, &["another map", "flat.raw"]);
}

#[test]
fn taking_over_from_the_bot_does_not_hide_it() {
    let (mut desk, _folder) = desk(launch());
    desk.drop_file("run.toml", Replay { practice: Some("the bot".into()), ..run_of(TWO_D, "1", 900, &[]) }.to_toml());
    desk.frames(60);
    desk.press(&[macroquad::input::KeyCode::T, macroquad::input::KeyCode::Escape]);
    assert_says(&desk.save_the_replay().practice.unwrap(), &["the bot", "taken over"]);
}

#[test]
fn copies_are_marked_on_all_their_rows() {
    let names = ["a-original.toml", "b-one-digit.toml", "c-one-tick-short.toml"];
    let rows = mark_all(&names.map(|name| (name, case(&format!("copies/{name}")))));
    assert_eq!(Vec::from_iter(rows.iter().flat_map(|row| row.same_as.as_deref())), [names[1], names[0], names[0]]);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_cut_copy_is_found_and_a_classmate_on_the_same_seed_is_not(inputs in any_inputs(), others in any_inputs(), cut: usize) {
        // Everybody starts by doing nothing.
        let file = |inputs: &[Input]| {
            let inputs = [&[IDLE; 20], &[FIRE; 20], &[IDLE; 20], inputs].concat();
            Replay::of(&mut Run::with_inputs(setup(TWO_D, 1, "invulnerable=true"), inputs), None).to_toml()
        };
        let copy = file(&inputs[..1 + cut % inputs.len()]);
        let rows = mark_all(&[("copy", copy), ("classmate", file(&others)), ("author", file(&inputs))]);
        let same_as = Vec::from_iter(rows.iter().map(|row| row.same_as.as_deref()));
        prop_assert_eq!(same_as, [Some("author"), None, Some("copy")]);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_roster_gets_an_answer(roster in "[0-9Ba王E+.,;\t\"' \r\n=]{0,40}") {
        prop_assert!(students(roster).map_or_else(|problem| !problem.is_empty(), |students| !students.is_empty()));
    }
}

#[test]
fn the_csv_opens_right_in_a_spreadsheet_and_no_name_becomes_a_formula() {
    let row = |file: &str| Row { file: file.into(), hash: Some("1234567890123e12".into()), ..Row::default() };
    let rows =
        ["王小明, 3班.toml", "=1+1.toml", "@x.toml", "-2.toml", "123456789012", "12345678901", "12E3", "0042", "3/4"]
            .map(row);
    let csv = String::from_utf8(to_csv(&rows)).unwrap();
    assert!(csv.starts_with("\u{feff}file,ok,"));
    assert_says(
        &csv,
        &["\r\n\"王小明, 3班.toml\",false,", "\n'=1+1.toml", "\n'@x.toml", "\n'-2.toml", ",'1234567890123e12,"],
    );
    assert_says(&csv, &["\n'123456789012,", "\n12345678901,", "\n'12E3,", "\n'0042,", "\n'3/4,"]);
}

#[test]
fn a_watched_row_plays_as_it_was_marked_whatever_came_before() {
    let own_map = || ("hills.r16".to_string(), Ok(case("maps/le.r16")));
    let typed = "format = 1\ngame = \"3d\"\nseed = 7\ninputs = [[900, 0, -100, 0]]";
    let verdict = format!("hash {}", {
        let mut replay =
            read_replay(typed.as_bytes()).unwrap().begin(&ufo_arcade::sim::heightmap::HeightMap::built_in()).unwrap();
        replay.outcome().hash
    });
    let (mut desk, _folder) = desk(launch());
    desk.controls.frame.files.push(own_map());
    desk.drop_file("texture.png", case("maps/terrain-rgb.png"));
    desk.drop_file("broken.toml", "format = 1");
    let mut watch = |replay: &str, map| {
        desk.controls.frame.handed_in = Some(HandedIn { replay: ("run.toml".into(), Ok(replay.into())), map });
        desk.frames(3);
        (desk.notices().concat(), desk.app.run().is_some(), desk.shows("Reset rules and map"))
    };
    assert!(!watch(typed, Some(own_map())).0.contains(&verdict));
    let (notices, ..) = watch(typed, None);
    assert!(notices.starts_with("A typed replay") && notices.ends_with(&verdict), "{notices}");
    let (notices, is_playing, is_changed) = watch("[2d]\nenemies = 9", None);
    assert!(notices.contains("not a replay") && !notices.contains("hash") && !is_playing && !is_changed, "{notices}");
}
