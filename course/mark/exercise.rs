//! Builds an answer to an exercise with its check, and runs that.

use super::compiler::{CHECKOUT, Compiler};
use super::limits;
use std::path::Path;
use std::{fs, io};

/// Each exercise, and the function that its answer has.
const EXERCISES: [(&str, &str); 9] = [
    ("frame", "frame"),
    ("ticks", "ticks_due"),
    ("tap", "presses"),
    ("pool", "fire"),
    ("sweep", "hits"),
    ("rewind", "game_at"),
    ("camera", "on_screen"),
    ("light", "brightness"),
    ("ground", "height"),
];

/// By the function that it holds, because course sites rename files. Its name settles any doubt.
pub fn which(path: &Path, source: &str) -> Result<&'static str, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let clues = |(exercise, function): (&str, &str)| {
        let has_function = source.contains(&format!("pub fn {function}("));
        2 * u8::from(has_function) + u8::from(name.split(|c: char| !c.is_alphabetic()).any(|word| word == exercise))
    };
    let best = EXERCISES.into_iter().max_by_key(|&exercise| clues(exercise)).filter(|&exercise| clues(exercise) > 0);
    best.map(|(exercise, _)| exercise).ok_or("it is no project, and none of the exercises".into())
}

/// The inner error says why the answer fails.
pub fn check(exercise: &str, source: &str, compiler: &Compiler) -> io::Result<Result<(), String>> {
    let scratch = tempfile::tempdir()?;
    let name = format!("checks/{exercise}.rs");
    let check = scratch.path().join(&name);
    let check_source = fs::read_to_string(Path::new(CHECKOUT).join("course/exercises").join(name))?;
    fs::create_dir(scratch.path().join("checks"))?;
    fs::write(&check, check_source + include_str!("memory.rs"))?;
    fs::write(scratch.path().join(format!("{exercise}.rs")), source)?;
    let program = match compiler.build(&check, "check", &["--test"])? {
        Ok(program) => program,
        Err(problem) => return Ok(Err(problem)),
    };
    Ok(limits::run_theirs(&program, &["--exact", exercise, "--nocapture"])?.and_then(|(passed, output)| {
        if passed && output.contains("test result: ok. 1 passed") { Ok(()) } else { Err(limits::complaint(&output)) }
    }))
}
