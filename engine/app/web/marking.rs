//! `ufo verify` for the page. `assets/web/marking.js` calls these for one file at a time, between frames.

use crate::app::program::Program;
use crate::formats::{file_type, heightmap::BUILT_IN, picture};
use crate::host::{files::too_large, platform::page};
use crate::marking;
use crate::marking::grades::{self, Grade, Homework};
use crate::marking::sheet::{self, Cells};
use crate::marking::{MarkedFile, Marker, Verdict, roster::Roster};
use crate::sim::{heightmap::HeightMap, rules::Rules, state::Kind};
use std::cell::RefCell;

thread_local! {
    // JavaScript cannot hold a Rust value, so the work in hand waits here between calls.
    pub static PROGRAM: RefCell<Program> = RefCell::default();
    static MARKER: RefCell<Option<Marker>> = const { RefCell::new(None) };
    static ROWS: RefCell<Vec<MarkedFile>> = const { RefCell::new(Vec::new()) };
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

/// Receives the fields of the page's form. Answers with what is wrong with them. If nothing is, it goes on with a note,
/// the summary and the CSV, and then with the rows as [`send_row`] sends them.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_report() {
    let form = page::texts(page::receive());
    let field =
        |name: &str| form.as_chunks().0.iter().find(|[key, _]| key == name).map_or("", |[_, value]| value.as_str());
    ROWS.with_borrow(|rows| {
        if field("roster").trim().is_empty() {
            report_files(rows);
        } else if let Err(problem) = report_students(&field, rows) {
            page::send(&[problem]);
        }
    });
}

fn report_files(rows: &[MarkedFile]) {
    let cells = Vec::from_iter(rows.iter().map(MarkedFile::cells));
    page::send(&["", "", &marking::summary(rows), &page::text(&sheet::to_csv(&cells))]);
    for (row, cells) in rows.iter().zip(&cells) {
        send_row(row.verdict.name(), cells, Some(row));
    }
}

fn report_students<'a>(field: &dyn Fn(&str) -> &'a str, rows: &[MarkedFile]) -> Result<(), String> {
    let column = Some(field("column").trim()).filter(|column| !column.is_empty());
    let roster =
        Roster::read(field("roster").as_bytes(), rows, column).map_err(|problem| format!("The roster: {problem}"))?;
    let program = PROGRAM.with_borrow(Program::clone);
    let min_score = text::plain(field("score"));
    let min_score = if min_score.trim().is_empty() { Ok(0) } else { min_score.trim().parse() };
    let map = field("map").parse().ok().and_then(|index: usize| rows.get(index));
    let homework = Homework {
        game: Kind::named(field("game"), program.games()),
        min_score: min_score.or(Err("The least score must be a whole number"))?,
        rules: read_rules(field("rules"), &program).map_err(|problem| format!("The rules: {problem}"))?,
        map: map.map_or(BUILT_IN, MarkedFile::file_name).into(),
        map_row: map.map(|row| row.index),
    };
    let grades = homework.grade(&roster.students, rows);
    let cells = Vec::from_iter(grades.iter().map(Grade::cells));
    let note = format!("In the roster, {}.", roster.note);
    page::send(&["", &note, &grades::summary(&grades), &page::text(&sheet::to_csv(&cells))]);
    for (grade, cells) in grades.iter().zip(&cells) {
        send_row(if grade.is_on_roster { grade.result.name() } else { "nobody's" }, cells, grade.row.as_ref());
    }
    Ok(())
}

/// `settings` are as after `--set`, and may start with `classic`.
fn read_rules(settings: &str, program: &Program) -> Result<Rules, String> {
    let mut rules = program.default_rules();
    for setting in Vec::from_iter(settings.split('=').map(str::trim)).join("=").split_whitespace() {
        match program.rules_named(setting) {
            Some(named) => rules = named,
            None => rules.assign(setting)?,
        }
    }
    Ok(rules)
}

/// As pairs of a name and a text. A row starts with `mark`, and has the table's columns and three more.
fn send_row(mark: &str, Cells(cells): &Cells, file: Option<&MarkedFile>) {
    page::send(&["mark", mark]);
    for (column, cell) in cells {
        page::send(&[*column, &cell.text()]);
    }
    if let Some(file) = file {
        page::send(&["notes", &file.notes().join("\n"), "file_number", &file.index.to_string()]);
        page::send(&["map_number", &file.map_row.map(|index| index.to_string()).unwrap_or_default()]);
    }
}
