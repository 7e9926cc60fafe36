//! Typing a lesson as it is written leads to the next step. `course/teacher/check.sh` then compiles each part on the way.

use std::fs;
use std::path::{Path, PathBuf};

/// The files of a folder whose names go on with a number after `start`, in the order of those.
fn numbered(folder: &str, start: &str) -> Vec<PathBuf> {
    let number = |path: &PathBuf| -> Option<u32> {
        path.file_name()?.to_str()?.strip_prefix(start)?.split(['-', '_']).next()?.parse().ok()
    };
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| number(path).is_some());
    paths.sort_by_key(number);
    paths
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn keep_for_compiling(name: &str, program: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("parts");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{name}.rs")), program).unwrap();
}

/// Each piece of a diff must fit in exactly one place, so that a student cannot mistake it.
fn type_in(mut program: String, diff: &str) -> String {
    for piece in
        format!("\n{}", diff.strip_suffix('\n').unwrap()).split("\n@@").filter(|piece| !piece.trim().is_empty())
    {
        let (_heading, lines) = piece.split_once('\n').unwrap();
        let without = |mark: char| {
            let kept = lines.split('\n').filter(|line| !line.starts_with(mark));
            String::from_iter(kept.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())))
        };
        let old = without('+');
        assert_eq!(program.matches(&old).count(), 1, "this fits no place, or several:\n@@{piece}");
        program = program.replace(&old, &without('-'));
    }
    program
}

#[test]
fn each_lesson_leads_from_one_step_to_the_next() {
    let steps = numbered("examples", "step");
    assert_eq!(steps.len(), 10);
    let mut program = String::new();
    for (number, (lesson, step)) in (1..).zip(numbered("course", "")[1..].iter().zip(steps)) {
        for (part, diff) in (1..).zip(blocks(&fs::read_to_string(lesson).unwrap(), "diff")) {
            program = type_in(program, diff);
            keep_for_compiling(&format!("lesson{number}_part{part}"), &program);
        }
        let step = fs::read_to_string(step).unwrap();
        assert_eq!(program, step.split_once("\n\n").unwrap().1, "{}", lesson.display());
    }
}

#[test]
fn the_steps_are_short_and_plain() {
    for (number, path) in (1..).zip(numbered("examples", "step")) {
        let step = fs::read_to_string(&path).unwrap();
        assert!(step.lines().count() <= 220, "{}", path.display());
        for advanced in ["(|", ", |", "= |", ".iter(", ".iter_mut(", ".map(", "&& let"] {
            assert!(!step.contains(advanced), "{} has {advanced}", path.display());
        }
        assert_eq!(step.contains("ufo_arcade"), number > 6);
    }
}

#[test]
fn the_compiler_complains_as_lesson_0_says() {
    let lesson = fs::read_to_string("course/0-rust.md").unwrap();
    let program = blocks(&lesson, "rust")[0];
    let folder = tempfile::tempdir().unwrap();
    let complaints = |program: &str| {
        fs::write(folder.path().join("hello.rs"), program).unwrap();
        let mut rustc = std::process::Command::new("rustc");
        let output = rustc.args(["--edition=2024", "--emit=metadata", "hello.rs"]).current_dir(&folder).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert_eq!(complaints(program), "");
    let mistakes = Vec::from_iter(lesson.lines().filter(|line| line.starts_with("| `") && line.contains("` to `")));
    assert!(mistakes.len() >= 8);
    for mistake in mistakes {
        let quoted = Vec::from_iter(mistake.split('`').skip(1).step_by(2));
        let said = complaints(&program.replace(quoted[0], quoted[1]));
        assert!(said.contains(quoted[2]), "{mistake}\n{said}");
    }
}
