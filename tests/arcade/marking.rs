//! Student numbers, rosters, copies and grades.

use crate::common::desk::*;
use crate::common::*;
use proptest::prelude::*;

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
        let (mut desk, folder) = desk(Setup { opening: Target::Play(TWO_D), seed: Some(seed(typed)), ..setup() });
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

#[test]
fn a_typed_replays_seed_is_read_as_on_the_command_line_unless_it_is_a_programmers_number() {
    for (typed, meant) in
        [("21_07", "21_07"), ("cs/21_07", "cs/21_07"), ("1_000", "1000"), ("0x1f", "31"), ("'0x1f'", "0x1f")]
    {
        let replay = read_replay(format!("format = 1\ngame = '2d'\nseed = {typed}\ninputs = []").as_bytes());
        assert_eq!(replay.unwrap().seed, seed(meant), "{typed}");
    }
}

/// When runs on these seeds have been handed in.
fn students_with(roster: impl AsRef<[u8]>, seeds: &str, column: Option<&str>) -> Result<Vec<String>, String> {
    let runs =
        Vec::from_iter(seeds.split_whitespace().map(|it| MarkedFile { seed: Some(seed(it)), ..MarkedFile::default() }));
    let students = Roster::read(roster.as_ref(), &runs, column)?.students;
    Ok(students
        .into_iter()
        .map(|it| format!("{}:{}", it.number.map_or("?".into(), |it| it.to_string()), it.name))
        .collect())
}

fn students(roster: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    students_with(roster, "", None)
}

#[test]
fn a_roster_reads_the_same_however_it_was_made() {
    let rosters = [
        "0042,\"Lee, Ann\"\nB7,王小明",
        "0042;Lee, Ann\nB7;王小明\n",
        "0042\tLee, Ann\tann@example.org\nB7\t王小明\t\n",
        "Class 3B, spring 2027\n\nID;Name\n;\n0042;Lee, Ann\n\nB7;王小明\n",
        "Classe 3B;\nNuméro;Nom\n0042;Lee, Ann\nB7;王小明\n",
        "sep=;\nCS101;;\nID;Email;Full name\n'0042;x;Lee, Ann\n=\"B7\";y;王小明",
        "Student ID,Username,Last name,First name\n0042,al,\"Lee,\",Ann\nB7,xm,王小明,",
        "  0042   Lee, Ann\nB7\u{3000}王小明\n",
        "Course: CS101,Fall 2026\nCS101,Fall\n學號,系所名稱,姓名,名次\n0042,x,\"Lee, Ann\",1\nB7,y,王小明,2",
        "CS101 roster\nNumber Name\n0042 Lee, Ann\nB7 王小明\n",
        "1 0042 Lee, Ann\n2 B7 王小明\n",
        "Lee, Ann 0042\n王小明 B7",
    ];
    for roster in rosters {
        let utf16 = Vec::from_iter(format!("\u{feff}{roster}").encode_utf16().flat_map(u16::to_le_bytes));
        for saved in [
            roster.into(),
            format!("\u{feff}{roster}").replace('\n', "\r\n").into(),
            roster.replace('\n', "\r").into(),
            utf16,
        ] {
            for seeds in ["42", "b7", "42 B7 999"] {
                let expected = vec!["0042:Lee, Ann".into(), "B7:王小明".into()];
                assert_eq!(students_with(&saved, seeds, None), Ok(expected), "{roster}");
            }
        }
    }
    for list in ["Students\n7\n8.0\n", "7,\n8,", "7，\n8、"] {
        assert_eq!(students(list), Ok(vec!["7:".into(), "8:".into()]), "{list}");
    }
}

#[test]
fn the_student_column_is_the_one_that_holds_the_seeds() {
    let read =
        |name, seeds, column| students_with(case(&format!("rosters/{name}")), seeds, column).map(|it| it.join("|"));
    let seeds = "20270101 20270103 S10 S11";
    for (name, expected) in [
        ("moodle.csv", "20270101:A Alpha|20270102:B Beta|20270103:G Gamma"),
        ("brightspace.csv", "20270101:Alpha A|20270102:Beta B|20270103:Gamma G"),
        ("name-first.csv", "20270101:Alpha|20270102:Beta|20270103:Gamma"),
        ("short-numbers.txt", "S9:Alpha|S10:Beta|S11:Gamma"),
        ("no-number.txt", "20270101:Alpha|?:Beta B|20270103:Gamma"),
    ] {
        assert_eq!([read(name, seeds, None), read(name, "", None)], [Ok(expected.into()), Ok(expected.into())]);
    }
    for (name, heading, expected) in [
        ("seat-numbers.csv", "Student Number", "20270101:Alpha|20270102:Beta|20270103:Gamma"),
        (
            "canvas.csv",
            "SIS User ID",
            "(read only)|20270101:Alpha, A|20270102:Beta, B|20270103:Gamma, G|?:Student, Test",
        ),
    ] {
        assert_says(&read(name, seeds, None).unwrap(), &[expected]);
        assert_says(&read(name, "20270101 20270103 1 901", None).unwrap(), &[expected]);
        assert_says(&read(name, "", None).unwrap_err(), &[heading, "--column"]);
        assert_says(&read(name, "", Some(heading)).unwrap(), &[expected]);
    }
    for name in ["one-line.txt", "side-by-side.csv"] {
        for seeds in [seeds, "20270101", "20270101 20270102 20270103", ""] {
            assert_says(&read(name, seeds, None).unwrap_err(), &["more than one column"]);
        }
    }
    for roster in ["Monday,Tuesday\n101,102\n103,104", "Partner,Name,ID\n103,Ann,101\n101,Cy,103"] {
        assert_says(&students_with(roster, "101 103", None).unwrap_err(), &["more than one column"]);
    }
    assert_eq!(read("side-by-side.csv", "", Some("4")).unwrap().matches("202701").count(), 2);
}

#[test]
fn every_row_below_the_heading_has_its_row() {
    for (roster, expected) in [
        ("ID,Name\nB7,\n1001,Bo\n1002,Cy", "B7:|1001:Bo|1002:Cy"),
        ("B11902042 Ann Lee\n1001\n1002", "B11902042:|1001:|1002:"),
        ("7,Ann\n\n8 9,Bo\n1002,Cy", "7:Ann|?:8 9 Bo|1002:Cy"),
        ("ID,Name\n,Ann\n1002,Cy\n1002,Cy\nTotal,", "?:Ann|1002:Cy|1002:Cy|?:Total"),
        ("Username,Name\nalee,Ann\n1002,Cy", "?:alee Ann|1002:Cy"),
        ("ID,Who\n1001,Bo\nleft,Di,in May\n1002,Cy,resit", "1001:Bo|?:left Di in May|1002:Cy"),
        ("Group A\n1001,Bo\nID,Name\n1002,Cy", "?:Group A|1001:Bo|?:ID Name|1002:Cy"),
        ("10 01,Bo\n1002,Cy", "?:10 01 Bo|1002:Cy"),
        ("Teacher name,Smith\nID,Student\n1002,Cy,resit\n1003,Di", "1002:Cy|1003:Di"),
        ("ID,Name,Address\n1002,Cy,\"Flat 2\nHigh St, 12\"\n1003,Di,", "1002:Cy|1003:Di"),
        ("Group A\n7 Ann\nGroup B\n1002 Cy", "?:Group A|7:Ann|?:Group B|1002:Cy"),
    ] {
        assert_eq!(
            students_with(roster, "1002", None).unwrap().join("|"),
            expected.replace("B11902042:", "B11902042:Ann Lee")
        );
    }
}

#[test]
fn a_roster_that_could_lose_a_student_is_refused_with_its_line() {
    for (roster, parts) in [
        (&b"No.,ID,Name\n1,1.19020E+11,Ann"[..], &["line 2", "rounded"][..]),
        (b"No.,ID,Name\n1,1.19e+11,Ann", &["line 2", "rounded"]),
        (b"7,\"Ann\n8,Bo\n9,Cy", &["line 1", "never closed"]),
        (b"7,\"Ann\n8\n9", &["line 1", "never closed"]),
        (b"7,\"Ann\n8,Bo\n9,\"Cy", &["line 1", "never closed"]),
        (b"7,Ann\n007,Bo", &["line 2", "same number as Ann"]),
        (b"7,Ann\n8,Zo\xeb", &["line 2", "CSV UTF-8"]),
        (b"Ann\nBo", &["no student number"]),
        (b"PK\x03\x04..xl/workbook.xml", &["spreadsheet", "CSV"]),
    ] {
        assert_says(&students(roster).unwrap_err(), parts);
    }
}

fn homework() -> Homework {
    Homework { game: None, min_score: 0, rules: default_rules(), map: "built-in".into(), map_row: None }
}

fn grade(homework: Homework, roster: &str, rows: &[MarkedFile]) -> Vec<Grade> {
    homework.grade(&Roster::read(roster.as_bytes(), rows, None).unwrap().students, rows)
}

#[test]
fn a_file_with_another_students_name_is_no_pass_and_ones_own_file_twice_is_no_copy() {
    let run = |number| run_of(TWO_D, number, 900, &[]).to_toml();
    let rows = mark_all(&[
        ("Beta B/alphaa_901_run.toml", run("102")),
        ("Beta B/Gamma G_3/run (1).toml", run("103")),
        ("Beta B/Gamma G_3/run.toml", run("103")),
        ("Beta B/deltad_1.toml", run("104")),
        ("Beta B/deltad_2.toml", run("104")),
        ("Beta B/epsilone_1.toml", run("104")),
        ("Beta B/week 101.toml", run("106")),
    ]);
    let grades =
        grade(homework(), "101,A Alpha\n102,B Beta\n103,G Gamma\n104,D Delta\n105,E Epsilon\n106,Z Zeta", &rows);
    let results = Vec::from_iter(grades.iter().map(|grade| grade.result.name()));
    assert_eq!(results, ["missing", "missing", "pass", "pass", "missing", "pass"]);
    assert_says(&grades[0].why, &["on the number of 102 B Beta", "alphaa_901"]);
    assert_says(&grades[1].why, &["handed in by 101 A Alpha", "alphaa_901"]);
    assert_says(&grades[4].why, &["on the number of 104 D Delta"]);
    let copies = [2, 3].map(|index| grades[index].row.clone().unwrap().same_as);
    assert_eq!(copies, [None, Some("Beta B/epsilone_1.toml".into())]);
}

#[test]
fn a_run_is_not_its_seeds_students_only_if_its_path_surely_names_another() {
    let roster = "ID,Name,Username\n20271,Ann Smith,asmith\n20272,Li Wei,\n20273,Li Wei Chen (Leo),\n20274,Max,";
    for (file, student, result) in [
        ("smithann_901_20272.toml", 1, "missing"),
        ("class/Ann Smith_123_assignsubmission_file/hw.toml", 1, "missing"),
        ("UFO_asmith_attempt_1.toml", 1, "missing"),
        ("Li Wei Chen_1.toml", 1, "missing"),
        ("20271.toml", 1, "missing"),
        ("Li Wei Chen_1.toml", 2, "pass"),
        ("Ann Smith and Li Wei.toml", 1, "pass"),
        ("max score.toml", 1, "pass"),
    ] {
        let rows = mark_all(&[(file, run_of(TWO_D, ["20271", "20272", "20273"][student], 60, &[]).to_toml())]);
        assert_eq!(grade(homework(), roster, &rows)[student].result.name(), result, "{file}");
    }
}

fn run_of(kind: Kind, number: &str, ticks: u32, changes: &[&str]) -> Replay {
    let mut start = Start { seed: seed(number), rules: default_rules(), ..Start::usual(kind, 0) };
    changes.iter().for_each(|change| start.rules.assign(change).unwrap());
    Replay::of(&mut bot_run(start, ticks), vec![Reason::ChosenSeed])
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
        ("e", file(Replay { practice: vec![Reason::ChosenSeed, Reason::Bot], ..good("S7") })),
        ("f", file(good("S8"))[..300].into()),
        ("s9_work.zip", b"PK\x03\x04".into()),
        ("g", file(good("S10").without_claims())),
        ("h", file(good("S99"))),
    ]);
    let roster = "S1,Author One\nS2,Copier Two\nS3\nS4\nS5\nS6\nS7\nS8\nS9\nS10\nS11";
    let grades = grade(Homework { game: Some(TWO_D), min_score: 1, ..homework() }, roster, &rows);
    let expected = [
        ("S1", Judgement::Pass, ""),
        ("S2", Judgement::Missing, "the number of S1 Author One: twocopier_22_run.toml"),
        ("S3", Judgement::Fail, "the wrong game"),
        ("S4", Judgement::Fail, "2d.invulnerable=true"),
        ("S5", Judgement::Fail, "a score of 0, below 1"),
        ("S6", Judgement::Fail, "claims 999"),
        ("S7", Judgement::Fail, "the bot"),
        ("S8", Judgement::Fail, "cut off"),
        ("S9", Judgement::Missing, "Unpack it"),
        ("S10", Judgement::Pass, "typed"),
        ("S11", Judgement::Missing, "no run"),
        ("", Judgement::Fail, "Unpack it"),
        ("", Judgement::Fail, "nobody on the roster has the seed S99"),
    ];
    assert_eq!(grades.len(), expected.len());
    for (grade, (student, result, why)) in grades.iter().zip(expected) {
        assert!(grade.student == student && grade.result == result && grade.why.contains(why), "{grade:?}");
    }
    assert_eq!(grades[0].row.as_ref().unwrap().index, 2);
}

#[test]
fn the_usual_rules_fail_when_others_were_set() {
    let rows = mark_all(&[
        ("a", run_of(TWO_D, "1", 9, &[]).to_toml()),
        ("b", run_of(TWO_D, "2", 9, &["2d.missiles=77"]).to_toml()),
    ]);
    let grades = grade(Homework { rules: rows[1].rules.clone().unwrap(), ..homework() }, "1\n2", &rows);
    assert_eq!([grades[0].result, grades[1].result], [Judgement::Fail, Judgement::Pass]);
}

#[test]
fn a_flight_passes_only_on_the_map_that_was_set() {
    let mut start = Start::usual(THREE_D, 1);
    start.map = HeightMap::decode("flat.raw", &[0; 4]).unwrap().into();
    let rows = mark_all(&[
        ("run", Replay::of(&mut bot_run(start, 9), Vec::new()).to_toml().into_bytes()),
        ("flat.raw", vec![0; 4]),
    ]);
    let grades = grade(homework(), "1", &rows);
    let on_that_map = Homework { map: "flat.raw".into(), map_row: Some(1), ..homework() };
    assert_eq!(grade(on_that_map, "1", &rows)[0].result, Judgement::Pass);
    assert!(rows[0].error.is_none() && grades.len() == 1);
    assert_says(&grades[0].why, &["another map", "flat.raw"]);
}

#[test]
fn taking_over_from_the_bot_does_not_hide_it() {
    let (mut desk, _folder) = desk(setup());
    desk.drop_file("run.toml", Replay { practice: vec![Reason::Bot], ..run_of(TWO_D, "1", 900, &[]) }.to_toml());
    desk.frames(60);
    desk.press(&[macroquad::input::KeyCode::T, macroquad::input::KeyCode::Escape]);
    assert_says(&desk.save_the_replay().cells().text("practice"), &["the bot", "taken over"]);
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
            Replay::of(&mut Run::with_inputs(start(TWO_D, 1, "invulnerable=true"), inputs), Vec::new()).to_toml()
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
    let row =
        |file: &str| MarkedFile { file: file.into(), hash: Some("1234567890123e12".into()), ..MarkedFile::default() };
    let rows =
        ["王小明, 3班.toml", "=1+1.toml", "@x.toml", "-2.toml", "123456789012", "12345678901", "12E3", "0042", "3/4"]
            .map(row);
    let csv = String::from_utf8(sheet::to_csv(&rows.map(|row| row.cells()))).unwrap();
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
        let mut replay = read_replay(typed.as_bytes()).unwrap().begin(&HeightMap::built_in()).unwrap();
        replay.outcome().hash
    });
    let (mut desk, _folder) = desk(setup());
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
