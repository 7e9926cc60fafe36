//! `verify`: finds a class's files, has them marked, and prints the result.

use super::commands::{print, print_json};
use super::{args::VerifyArgs, outputs};
use crate::app::setup::Setup;
use crate::formats::{documents, file_type, picture, text};
use crate::host::{disk, files, platform::console::notify};
use crate::marking;
use crate::marking::grades::{self, Grade, Homework, Judgement};
use crate::marking::sheet::{self, Cells};
use crate::marking::{MarkedFile, Marker, Verdict, roster::Roster};
use std::path::{Path, PathBuf};

/// `inputs` are the rules file and the map, if there are any. Returns the exit status.
pub fn run(args: &VerifyArgs, setup: &Setup, mut inputs: Vec<PathBuf>) -> Result<i32, String> {
    let read_roster = |path: &Path| files::load(path, text::LARGEST_FILE, |bytes| Ok(bytes.to_vec()));
    let roster = args.roster.as_deref().map(read_roster).transpose()?;
    let homework = Homework {
        game: args.game.as_ref().map(|name| setup.program.game(name)).transpose()?,
        min_score: args.min_score.unwrap_or(0),
        rules: setup.rules.clone(),
        map: setup.map.name.clone(),
        map_row: None,
    };
    inputs.extend(args.roster.clone());
    if let Some(out) = &args.out {
        outputs::check_apart("--out", out, &inputs)?;
        outputs::check_table(out, &file_columns())?;
    }
    // A mistyped folder, or one that is still packed, must not look like a class that handed nothing in.
    if roster.is_some() {
        for path in &args.paths {
            check_usable(path).map_err(|problem| format!("{}: {problem}", text::path(path)))?;
        }
    }
    inputs.extend(args.out.clone());
    let rows = mark(&args.paths, &inputs, Marker::new(setup.program.games(), setup.map.clone()));
    let Some((path, bytes)) = args.roster.as_ref().zip(roster) else { return report_files(&rows, args) };
    let roster = Roster::read(&bytes, &rows, args.column.as_deref());
    let roster = roster.map_err(|problem| format!("{}: {problem}", text::path(path)))?;
    notify(&roster.note);
    report_students(&homework.grade(&roster.students, &rows), args)
}

/// Both tables have these.
fn file_columns() -> Vec<&'static str> {
    MarkedFile::default().cells().columns()
}

fn check_usable(path: &Path) -> Result<(), String> {
    if !path.exists() {
        return Err("there is no such file or folder".into());
    }
    documents::refuse(&files::read_start(path, documents::START_BYTES).unwrap_or_default())
}

/// The command's `own_files` and its earlier tables may lie in the class's folder, and get no row.
fn mark(paths: &[PathBuf], own_files: &[PathBuf], mut marker: Marker) -> Vec<MarkedFile> {
    let own_files = Vec::from_iter(own_files.iter().map(|path| disk::real_path(path)));
    let is_wanted = |entry: &walkdir::DirEntry| {
        let is_litter = marking::is_litter(&entry.file_name().to_string_lossy());
        let is_table = entry.file_type().is_file() && outputs::is_table(entry.path(), &file_columns());
        entry.depth() == 0 || !(is_litter || is_table || own_files.contains(&disk::real_path(entry.path())))
    };
    let mut found = Vec::new();
    for root in paths {
        let entries = walkdir::WalkDir::new(root).follow_links(true).sort_by_file_name();
        for entry in entries.into_iter().filter_entry(is_wanted) {
            let (path, bytes, expected) = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) if entry.depth() == 0 => (root.clone(), read(root), true),
                Ok(entry) if entry.file_type().is_file() => (entry.path().into(), read(entry.path()), false),
                Ok(entry) => (entry.into_path(), Err("not a plain file".into()), false),
                Err(error) => {
                    let problem = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    (error.path().unwrap_or(root).into(), Err(problem), true)
                }
            };
            marker.add(&text::path(&path), bytes, expected);
            found.push(path);
        }
    }
    while let Some(index) = marker.next_picture() {
        if let Ok(bytes) = files::read(&found[index], picture::LARGEST_FILE) {
            marker.try_as_map(index, &bytes);
        }
    }
    marker.finish()
}

/// The whole of a text, but only the start of a picture or a document.
fn read(path: &Path) -> Result<Vec<u8>, String> {
    match files::read_start(path, documents::START_BYTES) {
        Some(start) if !file_type::may_be_text(&text::path(path), &start) => Ok(start),
        _ => files::read(path, text::LARGEST_FILE),
    }
}

fn report_files(rows: &[MarkedFile], args: &VerifyArgs) -> Result<i32, String> {
    hand_over(&Vec::from_iter(rows.iter().map(MarkedFile::cells)), table_of_files(rows), args)?;
    let status = |row: &MarkedFile| match (row.verdict, row.score) {
        (Verdict::Failed, None) => 2,
        (Verdict::Failed, Some(_)) => 1,
        _ => 0,
    };
    rows.iter().filter(|row| row.is_replay()).map(status).max().ok_or("found no replay to verify".into())
}

fn report_students(grades: &[Grade], args: &VerifyArgs) -> Result<i32, String> {
    hand_over(&Vec::from_iter(grades.iter().map(Grade::cells)), table_of_students(grades), args)?;
    let all_pass = grades.iter().all(|grade| !grade.is_on_roster || grade.result == Judgement::Pass);
    Ok(if all_pass { 0 } else { 1 })
}

fn hand_over(rows: &[Cells], table: String, args: &VerifyArgs) -> Result<(), String> {
    match &args.out {
        _ if rows.is_empty() => Ok(()),
        Some(path) => outputs::write_table(path, &sheet::to_csv(rows), notify).and_then(|()| print(table)),
        None if args.json => rows.iter().try_for_each(print_json),
        None if args.csv => print(sheet::to_csv(rows)),
        None => print(table),
    }
}

/// In both tables the names come last, because Chinese ones are wider than they count.
fn table_of_files(rows: &[MarkedFile]) -> String {
    let width = rows.iter().flat_map(|row| row.game).map(|name| name.chars().count()).fold(4, usize::max);
    let line = |[result, game, score, ticks, seed, file]: [&str; 6]| {
        format!("{result:<6}  {game:<width$} {score:>7} {ticks:>7} {seed:>12}  {}\n", text::excerpt(file, 1000))
    };
    let mut table = line(["RESULT", "GAME", "SCORE", "TICKS", "SEED", "FILE"]);
    for row in rows {
        let cells = row.cells();
        let [game, score, ticks, seed] = ["game", "score", "ticks", "seed"].map(|column| cells.text(column));
        let result = match row.verdict {
            Verdict::Verified => "ok",
            Verdict::Failed => "FAILED",
            verdict => verdict.name(),
        };
        table += &line([result, &game, &score, &ticks, &seed, &row.file]);
        table += &indented(row.error.iter().map(|error| format!("error: {error}")).chain(row.notes()), 41 + width);
    }
    table + &marking::summary(rows) + "\n"
}

fn table_of_students(grades: &[Grade]) -> String {
    let width = grades.iter().map(|grade| grade.student.chars().count()).fold(7, usize::max);
    let line = |[result, score, student, name]: [&str; 4]| {
        format!("{result:<7} {score:>6}  {student:<width$}  {}", text::excerpt(name, 1000)).trim_end().to_owned() + "\n"
    };
    let mut table = line(["RESULT", "SCORE", "STUDENT", "NAME"]);
    for Grade { is_on_roster, student, name, result, why, row } in grades {
        let row = row.as_ref();
        let score = row.and_then(|row| row.score).map(|score| score.to_string()).unwrap_or_default();
        let file = row.map_or("", |row| &row.file);
        table += &line([result.name(), &score, student, if *is_on_roster { name } else { file }]);
        let mut notes = vec![why.clone()];
        if *result == Judgement::Fail && *is_on_roster {
            notes.push(format!("file: {file}"));
        }
        notes.extend(row.map(MarkedFile::notes).unwrap_or_default());
        table += &indented(notes.into_iter().filter(|note| !note.is_empty()), 20 + width);
    }
    table + &grades::summary(grades) + "\n"
}

fn indented(notes: impl Iterator<Item = String>, indent: usize) -> String {
    notes.map(|note| format!("{:indent$}{}\n", "", text::excerpt(&note, 1000))).collect()
}
