//! `ufo verify` for the page. `assets/web/marking.js` calls these for one file at a time, between frames.

use crate::app::program::Program;
use crate::classroom::marking::grades::{self, Grade, Homework};
use crate::classroom::marking::{self, Marker, Row, Verdict, roster::Roster};
use crate::host::{files::too_large, platform::page};
use crate::sim::{
    file_type,
    heightmap::{BUILT_IN, HeightMap},
    picture,
    state::Kind,
    text,
};
use std::cell::RefCell;

thread_local! {
    // JavaScript cannot hold a Rust value, so the work in hand waits here between calls.
    pub static PROGRAM: RefCell<Program> = RefCell::default();
    static MARKER: RefCell<Option<Marker>> = const { RefCell::new(None) };
    static ROWS: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
}

/// Receives a file's start. Answers with "litter", "text", "picture" or "document", and with why the rest must not be
/// read (empty if it may be).
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn judge_file(size: f64) {
    let Some((path, start)) = page::files(page::receive()).pop() else { return };
    let start = start.unwrap_or_default();
    let (kind, limit) = if marking::is_litter(&path) {
        ("litter", 0)
    } else if file_type::may_be_text(&path, &start) {
        ("text", text::LARGEST_FILE)
    } else if picture::is_picture(&path, &start) {
        ("picture", picture::LARGEST_FILE)
    } else {
        ("document", usize::MAX)
    };
    page::send(&[kind, &if size > limit as f64 { too_large(limit) } else { String::new() }]);
}

/// Receives a file. Answers with one empty part if it is a replay.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn is_replay() {
    if let Some((path, Ok(bytes))) = page::files(page::receive()).pop()
        && file_type::of(&path, &bytes) == Ok(file_type::FileType::Replay)
    {
        page::send(&[""]);
    }
}

/// Forgets the last pile. Answers with the games' names.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_begin() {
    let program = PROGRAM.with_borrow(Program::clone);
    MARKER.set(Some(Marker::new(program.games(), HeightMap::built_in())));
    page::send(&Vec::from_iter(program.games().iter().map(|game| game.name)));
}

/// Receives the next file.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_add() {
    let Some((path, bytes)) = page::files(page::receive()).pop() else { return };
    MARKER.with_borrow_mut(|marker| marker.as_mut().map(|marker| marker.add(&path, bytes, false)));
}

/// Receives the whole picture that it last asked for, if any. Answers with the number of the next picture that it
/// wants, or with nothing once the pile is marked.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_find_maps(picture: usize) {
    let Some(mut marker) = MARKER.take() else { return };
    if let Some((_, Ok(bytes))) = page::files(page::receive()).pop() {
        marker.try_as_map(picture, &bytes);
    }
    match marker.next_picture() {
        Some(next) => {
            page::send(&[next.to_string()]);
            MARKER.set(Some(marker));
        }
        None => ROWS.set(marker.finish()),
    }
}

/// Answers with the number of each file that is the map of a replay.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_maps() {
    ROWS.with_borrow(|rows| {
        rows.iter().filter(|row| row.verdict == Verdict::Map).for_each(|row| page::send(&[row.index.to_string()]))
    });
}

/// Receives the roster, its column, the game, the least score, the rules and the number of the map's file, as the teacher has typed them. Answers with what is
/// wrong with those, and if nothing is, with a note, the summary, the CSV and the cells of each [`line`].
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_report() {
    let Ok([roster, column, game, min_score, rules, map]) = <[String; 6]>::try_from(page::texts(page::receive()))
    else {
        return;
    };
    ROWS.with_borrow(|rows| {
        if roster.trim().is_empty() {
            return report_files(rows);
        }
        let roster = Roster::read(roster.as_bytes(), rows, Some(column.trim()).filter(|it| !it.is_empty()))
            .map_err(|problem| format!("The roster: {problem}"));
        match roster.and_then(|roster| {
            Ok((
                roster,
                read_homework(&game, &min_score, &rules, map.parse().ok().and_then(|index: usize| rows.get(index)))?,
            ))
        }) {
            Ok((roster, homework)) => report_students(&roster, &homework, rows),
            Err(problem) => page::send(&[problem]),
        }
    });
}

/// `settings` are as in a link or after `--set`, and may start with `classic`.
fn read_homework(game: &str, min_score: &str, settings: &str, map: Option<&Row>) -> Result<Homework, String> {
    let program = PROGRAM.with_borrow(Program::clone);
    let mut rules = Kind::default_rules(program.games());
    let settings = Vec::from_iter(settings.split('=').map(str::trim)).join("=");
    for setting in settings.split_whitespace() {
        match program.classic_rules.filter(|_| setting.eq_ignore_ascii_case("classic")) {
            Some(classic) => rules = rules.with_file(classic.as_bytes())?,
            None => rules.assign(setting).map_err(|problem| format!("The rules: {problem}"))?,
        }
    }
    let min_score = text::plain(min_score);
    let min_score = if min_score.trim().is_empty() { Ok(0) } else { min_score.trim().parse() };
    let min_score = min_score.or(Err("The least score must be a whole number"))?;
    let map_name = map.map_or(BUILT_IN, Row::file_name).into();
    Ok(Homework {
        game: Kind::named(game, program.games()),
        min_score,
        rules,
        map: map_name,
        map_row: map.map(|row| row.index),
    })
}

fn report_files(rows: &[Row]) {
    page::send(&["", "", &marking::summary(rows), &page::text(&marking::to_csv(rows))]);
    for row in rows {
        line([row.verdict.name(), "", "", row.error.as_deref().unwrap_or_default()], Some(row));
    }
}

fn report_students(roster: &Roster, homework: &Homework, rows: &[Row]) {
    let grades = homework.grade(&roster.students, rows);
    let csv = page::text(&grades::to_csv(&grades));
    page::send(&["", &format!("In the roster, {}.", roster.note), &grades::summary(&grades), &csv]);
    for Grade { is_on_roster, student, name, result, why, row } in &grades {
        let result = if *is_on_roster { result.name() } else { "nobody's" };
        line([result, student, name, why], row.as_ref());
    }
}

/// Sends the result, the student, their name and why; then the run's game, score, seed, copy and notes; and then the
/// numbers of its file and of its map's.
fn line(judgement: [&str; 4], row: Option<&Row>) {
    let index = row.map(|row| row.index);
    let row = row.cloned().unwrap_or_default();
    let [_, _, game, _, score, _, seed, _, _, _, same_as, ..] = row.cells();
    let number = |index: Option<usize>| index.map(|index| index.to_string()).unwrap_or_default();
    page::send(&judgement);
    page::send(&[game, score, seed, same_as, row.notes().join("\n"), number(index), number(row.map_row)]);
}
