//! Types the lessons in, as a student would, to find the whole file after each part.

use std::fs;
use std::ops::Range;
use std::path::Path;

pub const LESSONS: u32 = 11;
const COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/course");

/// Each part's name, such as `7.2`, and its whole file. In a teacher's copy `stretch.7` and the like follow.
pub fn all() -> Vec<(String, String)> {
    let mut parts = Vec::new();
    let mut ends = vec![blocks(&lesson(0), "rust")[0].to_string()];
    let mut program = String::new();
    for number in 1..=LESSONS {
        for (part, diff) in (1..).zip(blocks(&lesson(number), "diff")) {
            program = type_in(program, diff);
            parts.push((format!("{number}.{part}"), program.clone()));
        }
        ends.push(program.clone());
    }
    let answers = fs::read_to_string(Path::new(COURSE).join("teacher/stretch.md")).unwrap_or_default();
    for (number, (end, diff)) in ends.into_iter().zip(blocks(&answers, "diff")).enumerate() {
        parts.push((format!("stretch.{number}"), type_in(end, diff)));
    }
    parts
}

pub fn lesson(number: u32) -> String {
    let mut files = fs::read_dir(COURSE).expect("the course should be here").flatten();
    let file = files.find(|file| file.file_name().to_string_lossy().starts_with(&format!("{number}-")));
    fs::read_to_string(file.expect("each lesson should have a file").path()).expect("a lesson should be text")
}

pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// A diff with no heading is a new file. Each piece must fit in exactly one place, and that place is where it says.
fn type_in(mut program: String, diff: &str) -> String {
    if !diff.starts_with("@@") {
        return without('-', diff);
    }
    for piece in format!("\n{diff}").split("\n@@ ").skip(1) {
        let (heading, lines) = piece.split_once(" @@").expect("a heading should end with @@");
        // A piece's last line may be an empty one, whose line end went to the split.
        let lines = &format!("{}\n", lines.strip_prefix('\n').unwrap_or(lines));
        let lines = if diff.ends_with(piece) { &lines[..lines.len() - 1] } else { lines };
        let whole = |rest: &str| {
            let item = only(items(&program, rest.split(',').next().unwrap_or(rest)), piece);
            let has_lines_above = program[item.clone()].trim_start().starts_with(['#', '/']);
            assert_eq!(has_lines_above, rest.ends_with("above it"), "say what else goes:\n{piece}");
            item
        };
        let place = if let Some(rest) = heading.strip_prefix("delete the whole of ") {
            let item = whole(rest);
            program.replace_range(item.start..item.end + 1, "");
            continue;
        } else if let Some(rest) = heading.strip_prefix("replace the whole of ") {
            whole(rest)
        } else {
            let old = without('+', lines);
            only(program.match_indices(&old).map(|(start, _)| start..start + old.len()).collect(), piece)
        };
        if let Some(name) = heading.strip_prefix("in ").and_then(|rest| rest.split(',').next()) {
            let overlaps = |item: &Range<usize>| item.start < place.end && place.start < item.end;
            assert!(items(&program, name).iter().any(overlaps), "this is not where it says:\n{piece}");
        }
        program.replace_range(place, &without('-', lines));
    }
    program
}

fn only(mut places: Vec<Range<usize>>, piece: &str) -> Range<usize> {
    assert_eq!(places.len(), 1, "this fits no place, or several:\n{piece}");
    places.remove(0)
}

/// The lines that do not have this mark, without their own marks.
fn without(mark: char, lines: &str) -> String {
    lines
        .lines()
        .filter(|line| !line.starts_with(mark))
        .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
        .collect()
}

/// Each block with a name such as `fn draw`: from its comment or attribute to the brace that has its indent.
fn items(program: &str, name: &str) -> Vec<Range<usize>> {
    let lines = Vec::from_iter(program.split_inclusive('\n'));
    let offset = |line: usize| lines[..line].concat().len();
    let mut found = Vec::new();
    for (first, line) in lines.iter().enumerate() {
        let words = line.trim_start();
        if words.trim_start_matches("async ").strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', '(', ':'])) {
            let closing = format!("{}}}", &line[..line.len() - words.len()]);
            let length = lines[first..].iter().position(|line| line.starts_with(&closing)).unwrap_or_default();
            let above = lines[..first].iter().rev().take_while(|line| line.trim_start().starts_with(['#', '/']));
            found.push(offset(first - above.count())..offset(first + length + 1));
        }
    }
    found
}
