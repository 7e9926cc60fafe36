//! `cargo mark FOLDER`: checks every exercise that a class has handed in, and prints a CSV.

mod checker;
mod limits;

use checker::Checker;
use clap::Parser;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use ufo_arcade::internals::for_tests::{files, is_litter, text};
use ufo_arcade::internals::for_tests::{outputs, sheet, sheet::Cell, sheet::Cells};

const COLUMNS: [&str; 3] = ["file", "result", "why"];
const LARGEST_ANSWER: usize = 1_000_000;
/// Each exercise, and the function that its answer has.
const EXERCISES: [(&str, &str); 8] = [
    ("frame", "frame"),
    ("ticks", "ticks_due"),
    ("tap", "presses"),
    ("pool", "fire"),
    ("sweep", "hits"),
    ("rewind", "game_at"),
    ("light", "brightness"),
    ("ground", "height"),
];

/// Checks every exercise in a folder, and prints a CSV with `file`, `result` and `why`.
///
/// It RUNS THE STUDENTS' CODE on this computer, with your rights.
#[derive(Parser)]
#[command(name = "cargo mark", bin_name = "cargo mark")]
#[command(after_help = "Exit status: 0 all pass, 1 some fail, 2 bad usage.")]
struct Options {
    /// The class's unpacked download
    folder: PathBuf,
    /// Write the CSV to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn main() -> ExitCode {
    match mark(Options::parse()) {
        Ok(all_pass) => ExitCode::from(u8::from(!all_pass)),
        Err(problem) => {
            eprintln!("cargo mark: {problem}");
            ExitCode::from(2)
        }
    }
}

fn mark(Options { folder, out }: Options) -> Result<bool, String> {
    let answers = find_answers(&folder)?;
    if let Some(path) = &out {
        outputs::check_table(path, &COLUMNS)?;
    }
    eprintln!("cargo mark: this runs the students' code on this computer, with your rights. Ctrl-C stops it.");
    let checker = Checker::new()?;
    let mut rows = Vec::new();
    let mut passes = 0;
    for (number, path) in (1..).zip(&answers) {
        let name = text::path(path);
        let verdict = check(path, &checker)?;
        let result = if verdict.is_ok() { "pass" } else { "fail" };
        eprintln!("{number} of {}: {result} {}", answers.len(), text::excerpt(&name, 300));
        passes += usize::from(verdict.is_ok());
        let cells = [name, result.into(), verdict.err().unwrap_or_default()].map(Cell::Text);
        rows.push(Cells(COLUMNS.into_iter().zip(cells).collect()));
    }
    let csv = sheet::to_csv(&rows);
    match out {
        Some(path) => outputs::write_table(&path, &csv, |news| eprintln!("cargo mark: {news}"))?,
        None => std::io::stdout().write_all(&csv).map_err(|error| error.to_string())?,
    }
    Ok(passes == answers.len())
}

/// Rust files, also with the `.txt` that Notepad adds, and archives and documents that may hide some.
fn find_answers(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let is_tidy = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(is_litter(&name) || name == "target" || name == ".git")
    };
    let mut answers = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_tidy)
    {
        match entry {
            Ok(entry) if !entry.file_type().is_file() => {}
            Ok(entry) => {
                let name = entry.file_name().to_string_lossy().to_lowercase();
                if [".rs", ".txt", ".zip", ".7z", ".rar", ".rtf", ".doc", ".docx"]
                    .iter()
                    .any(|ending| name.ends_with(ending))
                {
                    answers.push(entry.into_path());
                } else {
                    eprintln!("skipped {}", text::excerpt(&text::path(entry.path()), 300));
                }
            }
            Err(error) if error.depth() == 0 => return Err(error.to_string()),
            Err(error) => answers.extend(error.path().map(PathBuf::from)),
        }
    }
    if answers.is_empty() { Err(format!("found no .rs file in {}", folder.display())) } else { Ok(answers) }
}

/// The outer error is ours, and the inner one the student's.
fn check(path: &Path, checker: &Checker) -> Result<Result<(), String>, String> {
    let source = files::read(path, LARGEST_ANSWER).and_then(|bytes| Ok(text::decode(&bytes)?.into_owned()));
    match source.and_then(|source| Ok((exercise_of(path, &source)?, source))) {
        Ok((exercise, source)) => {
            checker.check(exercise, &source).map_err(|error| format!("cannot run a check: {error}"))
        }
        Err(problem) => Ok(Err(problem)),
    }
}

/// By the function that it holds, because course sites rename files. Its name settles any doubt.
fn exercise_of(path: &Path, source: &str) -> Result<&'static str, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let clues = |(exercise, function): (&str, &str)| {
        let has_function = source.contains(&format!("pub fn {function}("));
        2 * u8::from(has_function) + u8::from(name.split(|c: char| !c.is_alphabetic()).any(|word| word == exercise))
    };
    let best = EXERCISES.into_iter().max_by_key(|&exercise| clues(exercise)).filter(|&exercise| clues(exercise) > 0);
    best.map(|(exercise, _)| exercise).ok_or("it is none of the exercises".into())
}
