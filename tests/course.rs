//! Typing a lesson as it is written leads to the next step. `course/teacher/check.sh` then compiles each part on the way.

#[path = "../course/lesson/parts.rs"]
mod parts;

use parts::blocks;
use std::fs;
use std::path::{Path, PathBuf};

fn steps() -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("step"));
    paths.sort();
    paths
}

#[test]
fn each_lesson_leads_to_its_step_and_has_an_answer_to_its_stretch() {
    let parts = parts::all();
    assert_eq!(steps().len(), parts::LESSONS as usize);
    for (number, step) in (1..).zip(steps()) {
        let (_, last) = parts.iter().rfind(|(name, _)| name.starts_with(&format!("{number}."))).unwrap();
        assert_eq!(last, fs::read_to_string(step).unwrap().split_once("\n\n").unwrap().1, "lesson {number}");
    }
    let answers = parts.iter().filter(|(name, _)| name.starts_with("stretch")).count();
    assert!(answers == steps().len() + 1 || !Path::new("course/teacher").exists());
}

#[test]
fn each_lesson_has_a_diagram_and_each_part_is_small_and_has_its_number_and_picture() {
    for number in 1..=parts::LESSONS {
        let lesson = parts::lesson(number);
        assert!(lesson.split("## Build").next().unwrap().contains("](diagrams/"), "lesson {number}");
        for (part, text) in (1..).zip(lesson.split("\n### ").skip(1)) {
            assert!(
                text.starts_with(&format!("{number}.{part} "))
                    && text.contains(&format!("pictures/{number}-{part}.png"))
            );
            let [diff] = blocks(text, "diff")[..] else { panic!("part {number}.{part} should have one diff") };
            assert!(diff.lines().filter(|line| line.starts_with(['+', '-'])).count() <= 55, "part {number}.{part}");
        }
    }
}

#[test]
fn the_steps_are_short_and_plain() {
    for (number, path) in (1..).zip(steps()) {
        let step = fs::read_to_string(&path).unwrap();
        assert!(step.lines().count() <= 230, "{}", path.display());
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
