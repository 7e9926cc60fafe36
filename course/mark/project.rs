//! A student's own game: one Rust file, in a folder of its own with its pictures, sounds and replay.

use super::compiler::{CHECKOUT, Compiler};
use super::{Mark, limits};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fs, io};
use ufo_arcade::internals::for_tests::{Reason, is_litter};

pub struct Project {
    pub file: PathBuf,
    pub folder: PathBuf,
    source: String,
}

impl Project {
    /// `None` unless the source implements `Game`. A file in `examples` or `src` belongs to the folder above that.
    pub fn new(file: &Path, source: &str) -> Option<Self> {
        let file = std::path::absolute(file).ok().filter(|_| source.contains("Game for "))?;
        let folder =
            file.ancestors().skip(1).find(|folder| !folder.ends_with("examples") && !folder.ends_with("src"))?;
        Some(Self { folder: folder.into(), file, source: source.into() })
    }

    /// The text of a constant, such as `NAME`.
    pub fn text_of(&self, constant: &str) -> &str {
        self.source.split(&format!("const {constant}:")).nth(1).and_then(|rest| rest.split('"').nth(1)).unwrap_or("")
    }

    /// Writes its source into `scratch`, with the whole path of each file that it includes.
    pub fn copy_to(&self, scratch: &Path, addition: &str) -> io::Result<PathBuf> {
        let mut source = self.source.clone();
        for call in ["include_bytes!", "include_str!"].iter().flat_map(|name| self.source.split(name).skip(1)) {
            let written = call.split('"').nth(1).unwrap_or_default();
            if let Some(found) = self.find(written) {
                source = source.replace(&format!("\"{written}\""), &format!("{found:?}"));
            }
        }
        let path = scratch.join("project.rs");
        fs::write(&path, source + "\n" + addition)?;
        Ok(path)
    }

    /// The one file in the student's folder whose path ends most like this, or else one of the course's own assets.
    fn find(&self, written: &str) -> Option<PathBuf> {
        let written = written.replace("\\\\", "/");
        let likeness = |path: &PathBuf| {
            let pairs = path.iter().rev().zip(written.rsplit('/'));
            // Of files that are equally like it, the one that is where the source says comes first.
            let is_there = self.file.with_file_name(&written).canonicalize().ok() == path.canonicalize().ok();
            (pairs.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count(), is_there)
        };
        let mut files = Vec::from_iter(self.files().filter(|path| likeness(path).0 > 0));
        files.sort_by_key(likeness);
        match &files[..] {
            [.., second, best] if likeness(second) == likeness(best) => None,
            [.., best] => Some(best.clone()),
            [] => {
                Some(Path::new(CHECKOUT).join("examples").join(&written)).filter(|_| written.starts_with("../assets/"))
            }
        }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        walk(&self.folder).flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
    }

    /// It passes if it builds, no test fails, and a recorded replay verifies.
    pub fn mark(&self, compiler: &Compiler) -> io::Result<Mark> {
        let scratch = tempfile::tempdir()?;
        let source = self.copy_to(scratch.path(), include_str!("memory.rs"))?;
        let game = match compiler.build(&source, "game", &["-Copt-level=1"])? {
            Ok(game) => game,
            Err(problem) => return Ok(Mark::from(Err(problem))),
        };
        let tests = match compiler.build(&source, "tests", &["--test"])? {
            Ok(tests) => count_tests(&tests)?,
            Err(problem) => Err(format!("with its tests, {problem}")),
        };
        let replay = self.best_replay(&game)?;
        let score = replay.as_ref().ok().map(|(_, score)| *score);
        Ok(Mark { score, tests: tests.clone().ok(), verdict: tests.and(replay).map(|_| ()) })
    }

    /// Of the replays that verify, the one with the highest score.
    pub fn best_replay(&self, game: &Path) -> io::Result<Result<(PathBuf, u64), String>> {
        let is_replay = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.contains(".toml") && name != "cargo.toml"
        };
        let mut best = Err("it has no replay".to_string());
        for path in self.files().filter(is_replay) {
            let outcome = limits::run_theirs(game, &["verify".as_ref(), "--json".as_ref(), path.as_os_str()])?;
            match (outcome.and_then(|(_, output)| verified_score(&output)), &best) {
                (Ok(score), Ok((_, best_score))) if score <= *best_score => {}
                (Ok(score), _) => best = Ok((path, score)),
                (Err(problem), Err(_)) => best = Err(format!("its replay fails: {problem}")),
                (Err(_), Ok(_)) => {}
            }
        }
        Ok(best)
    }
}

/// In the order of their names, without what a build or a system has left there.
pub fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> + use<> {
    walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(is_litter(&name) || name == "target" || name == ".git")
    })
}

fn count_tests(program: &Path) -> io::Result<Result<u64, String>> {
    Ok(limits::run_theirs(program, &["--nocapture", "--test-threads=1"])?
        .and_then(|(passed, output)| {
            let count =
                output.rsplit_once("test result: ok. ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
            let name = output.split_once("thread '").and_then(|(_, rest)| rest.split('\'').next()).unwrap_or_default();
            count.filter(|_| passed).ok_or(format!("{name}: {}", limits::complaint(&output)))
        })
        .map_err(|problem| format!("a test fails: {problem}")))
}

/// From what `verify --json` has printed, among anything that the game prints itself.
fn verified_score(output: &str) -> Result<u64, String> {
    let row = output.lines().rev().flat_map(serde_json::from_str::<Value>).find(|row| row["verdict"].is_string());
    let row = row.ok_or_else(|| limits::complaint(output))?;
    if row["practice"].as_str().is_some_and(|reasons| reasons.contains(&Reason::list(&[Reason::Bot]))) {
        return Err("the bot played it".into());
    }
    let score = row["score"].as_u64().filter(|_| row["verdict"] == "verified");
    score.ok_or(row["error"].as_str().unwrap_or("it was typed, not recorded").into())
}
