//! Finds what a class has handed in.

use super::compiler::CHECKOUT;
use super::project::{Project, walk};
use std::path::{Path, PathBuf, absolute};
use ufo_arcade::internals::for_tests::{files, text};

const LARGEST_ANSWER: usize = 1_000_000;

pub fn read(path: &Path) -> Result<String, String> {
    Ok(text::decode(&files::read(path, LARGEST_ANSWER)?)?.into_owned())
}

/// All that gets a row: each Rust file, also with the `.txt` that Notepad adds; each archive or document that may hide
/// one; and each student's folder that has none of those. The documents beside a project are part of that.
pub fn find(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut found = Vec::new();
    let mut folders = Vec::new();
    for entry in walk(folder) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => found.push(entry.into_path()),
            Ok(entry) => folders.extend((entry.depth() == 1).then(|| entry.into_path())),
            Err(error) if error.depth() == 0 => return Err(error.to_string()),
            Err(error) => found.extend(error.path().map(PathBuf::from)),
        }
    }
    let is_source = |path: &Path| ends_with(path, &[".rs", ".rs.txt"]) || !path.exists();
    found.retain(|path| !is_source(path) || !is_an_example(path));
    let projects = Vec::from_iter(
        found.iter().filter(|path| is_source(path)).filter_map(|path| Project::new(path, &read(path).ok()?)),
    );
    let is_in_a_project =
        |path: &Path| absolute(path).is_ok_and(|path| projects.iter().any(|it| path.starts_with(&it.folder)));

    let mut answers = Vec::new();
    for path in found {
        let is_document = ends_with(&path, &[".txt", ".rtf", ".doc", ".docx"]);
        if is_source(&path) || ends_with(&path, &[".zip", ".7z", ".rar"]) || (is_document && !is_in_a_project(&path)) {
            answers.push(path);
        } else if !is_in_a_project(&path) {
            eprintln!("skipped {}", text::excerpt(&text::path(&path), 300));
        }
    }
    if answers.is_empty() {
        return Err(format!("found no student's .rs file in {}", folder.display()));
    }
    folders.retain(|folder| !is_in_a_project(folder) && !answers.iter().any(|answer| answer.starts_with(folder)));
    answers.extend(folders);
    answers.sort();
    Ok(answers)
}

/// Whether it is a copy of one of the course's own, under the same name.
fn is_an_example(path: &Path) -> bool {
    let ours = Path::new(CHECKOUT).join("examples").join(path.file_name().unwrap_or_default());
    read(&ours).is_ok_and(|example| read(path) == Ok(example))
}

fn ends_with(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| text::path(path).to_lowercase().ends_with(ending))
}
