//! `cargo mark FOLDER`: checks every exercise and project that a class has handed in, and prints a CSV.

mod answers;
mod compiler;
mod exercise;
mod limits;
mod project;
mod show;

use answers::read;
use clap::Parser;
use compiler::Compiler;
use project::Project;
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use ufo_arcade::internals::for_tests::text;
use ufo_arcade::internals::for_tests::{outputs, sheet, sheet::Cell, sheet::Cells};

const COLUMNS: [&str; 5] = ["file", "result", "why", "score", "tests"];

/// Checks every exercise and project in a folder, and prints a CSV with `file`, `result`, `why`, `score` and `tests`.
///
/// It RUNS THE STUDENTS' CODE on this computer, with your rights.
#[derive(Parser)]
#[command(name = "cargo mark", bin_name = "cargo mark")]
#[command(after_help = "Exit status: 0 all pass, 1 some fail, 2 bad usage.")]
struct Options {
    /// The class's unpacked download, or one student's folder
    folder: PathBuf,
    /// Write the CSV to this file
    #[arg(long, value_name = "FILE", group = "job")]
    out: Option<PathBuf>,
    /// Play the folder's one project
    #[arg(long, group = "job")]
    play: bool,
    /// Watch the replay of the folder's one project
    #[arg(long, group = "job")]
    watch: bool,
    /// Make a web arcade of all the projects, in this new folder
    #[arg(long, value_name = "SITE", group = "job")]
    publish: Option<PathBuf>,
}

pub struct Mark {
    /// The error says why it fails.
    verdict: Result<(), String>,
    /// Of a project: its replay's score, and how many tests it has.
    score: Option<u64>,
    tests: Option<u64>,
}

impl From<Result<(), String>> for Mark {
    fn from(verdict: Result<(), String>) -> Self {
        Self { verdict, score: None, tests: None }
    }
}

fn main() -> ExitCode {
    match obey(Options::parse()) {
        Ok(all_pass) => ExitCode::from(u8::from(!all_pass)),
        Err(problem) => {
            eprintln!("cargo mark: {problem}");
            ExitCode::from(2)
        }
    }
}

fn obey(Options { folder, out, play, watch, publish }: Options) -> Result<bool, Box<dyn Error>> {
    let answers = answers::find(&folder)?;
    let projects = Vec::from_iter(answers.iter().filter_map(|path| Project::new(path, &read(path).ok()?)));
    if let Some(path) = &out {
        outputs::check_table(path, &COLUMNS[..3])?;
    }
    eprintln!("cargo mark: this runs the students' code on this computer, with your rights. Ctrl-C stops it.");
    match (publish, &projects[..]) {
        (None, _) if !play && !watch => mark_all(&answers, &projects, out),
        (_, []) => Err(format!("found no project in {}", text::path(&folder)).into()),
        (Some(site), _) => show::publish(&projects, &site),
        (None, [project]) => show::play(project, watch),
        (None, _) => {
            Err(format!("there are {} projects; name one student's folder, or its file", projects.len()).into())
        }
    }
}

fn mark_all(answers: &[PathBuf], projects: &[Project], out: Option<PathBuf>) -> Result<bool, Box<dyn Error>> {
    let compiler = Compiler::for_this_computer()?;
    let mut rows = Vec::new();
    let mut passes = 0;
    for (number, path) in (1..).zip(answers) {
        let name = text::path(path);
        let Mark { verdict, score, tests } =
            mark(path, projects, &compiler).map_err(|error| format!("cannot run a check: {error}"))?;
        let result = if verdict.is_ok() { "pass" } else { "fail" };
        eprintln!("{number} of {}: {result} {}", answers.len(), text::excerpt(&name, 300));
        passes += usize::from(verdict.is_ok());
        let words = [name, result.into(), verdict.err().unwrap_or_default()].map(Cell::Text);
        let numbers = [score, tests].map(|number| number.map_or(Cell::Empty, Cell::Number));
        rows.push(Cells(COLUMNS.into_iter().zip(words.into_iter().chain(numbers)).collect()));
    }
    let csv = sheet::to_csv(&rows);
    match out {
        Some(path) => outputs::write_table(&path, &csv, |news| eprintln!("cargo mark: {news}"))?,
        None => std::io::stdout().write_all(&csv)?,
    }
    Ok(passes == answers.len())
}

/// The error is ours, not the student's.
fn mark(path: &Path, projects: &[Project], compiler: &Compiler) -> std::io::Result<Mark> {
    if path.is_dir() {
        return Ok(Err("it has no Rust file of the student's own".into()).into());
    }
    let source = match read(path) {
        Ok(source) => source,
        Err(problem) => return Ok(Err(problem).into()),
    };
    let Some(project) = Project::new(path, &source) else {
        return Ok(match exercise::which(path, &source) {
            Ok(name) => exercise::check(name, &source, compiler)?.into(),
            Err(problem) => Err(problem).into(),
        });
    };
    // It could take another student's pictures or replay.
    if projects.iter().any(|other| other.file != project.file && other.file.starts_with(&project.folder)) {
        return Ok(Err(
            "another project is in its folder; give each a folder of its own, or mark this file alone".into()
        )
        .into());
    }
    project.mark(compiler)
}
