//! A class list, typed or saved by a spreadsheet. Its first column is the student's number.

use super::table::{self, Line};
use crate::sim::{seed::Seed, text};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub number: Seed,
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The rows that were taken for a title, a header or the like, so that no student is left out unseen.
    pub skipped: Vec<String>,
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let (lines, is_plain) = table::read(bytes)?;
        if let Some(line) = lines.iter().find(|line| is_rounded(&line.cells[0])) {
            let problem =
                format!("a spreadsheet has rounded `{}`. Make that column text, and save it again", line.text());
            return Err(line.problem(&problem));
        }
        let (top, body) = lines.split_at(first_student(&lines, is_plain)?);
        let header = top.iter().rfind(|line| is_header(line)).map_or(&[][..], |line| &line.cells);
        check_first_column(header, body)?;
        let mut name_columns = Vec::from_iter((1..header.len()).filter(|&column| heads_names(&header[column])));
        if name_columns.is_empty() {
            name_columns.push(1);
        }

        let mut roster = Self { students: Vec::new(), skipped: top.iter().map(Line::text).collect() };
        let mut names = BTreeMap::new();
        for line in body {
            let parts = name_columns.iter().filter_map(|&column| line.cells.get(column).map(String::as_str));
            let name = text::excerpt(Vec::from_iter(parts).join(" ").trim(), 200);
            match number_in(line) {
                Some(number) => match names.insert(number.number, name.clone()) {
                    None => roster.students.push(Student { number, name }),
                    Some(other) if other == name => {}
                    Some(other) => {
                        return Err(line.problem(&format!("{name} has the same number as {other}: {number}")));
                    }
                },
                None if line.cells == header || is_remark(line, is_plain) => roster.skipped.push(line.text()),
                None => return Err(no_number(line)),
            }
        }
        Ok(roster)
    }

    pub fn note(&self) -> Option<String> {
        let skipped = text::excerpt(&self.skipped.join(" | "), 500);
        (!skipped.is_empty()).then(|| format!("these rows of the roster are not students: {skipped}"))
    }
}

/// The rows above it are titles and a header. In doubt a row is a student, who then at least shows as missing.
fn first_student(lines: &[Line], is_plain: bool) -> Result<usize, String> {
    let next_number = |from: usize| (from..lines.len()).find(|&index| number_in(&lines[index]).is_some());
    let Some(mut first) = next_number(0) else { return Ok(lines.len()) };
    // A title such as "CS101" reads as a number too. It gives itself away by having a shape that no later row has.
    if let Some(second) = next_number(first + 1) {
        let title = &lines[first];
        let is_unique = lines[second..].iter().all(|line| shape(&line.cells[0]) != shape(&title.cells[0]));
        let digits = title.cells[0].matches(char::is_numeric).count();
        let is_course_code =
            digits <= 4 && title.cells[0].starts_with(char::is_alphabetic) && is_alone(title, is_plain);
        let has_header_above = lines[..first].iter().any(is_header);
        if is_unique && (lines[first..second].iter().any(is_header) || (is_course_code && !has_header_above)) {
            first = second;
        }
    }
    let header = lines[..first].iter().rposition(is_header);
    // A header in another language may stand right above the students. It has no digit where they have their number.
    let is_title = |line: &&Line| is_alone(line, is_plain) || is_words(&line.cells[0]);
    match header {
        Some(header) => Ok(header + 1),
        None => lines[..first].iter().find(|line| !is_title(line)).map_or(Ok(first), |line| Err(no_number(line))),
    }
}

fn check_first_column(header: &[String], body: &[Line]) -> Result<(), String> {
    let has_numbers = body.iter().any(|line| number_in(line).is_some());
    let only_counts = (1..).zip(body).all(|(count, line)| line.cells[0] == count.to_string());
    let heads_numbers = |heading: &&String| has_word(heading, &["id", "學號", "学号"]) && !heads_names(heading);
    match header.iter().skip(1).find(heads_numbers) {
        Some(heading) if only_counts || !has_numbers => {
            Err(format!("the student numbers must be the first column. Move `{}` there", text::excerpt(heading, 60)))
        }
        _ if has_numbers => Ok(()),
        _ => Err("its first column holds no student number".into()),
    }
}

fn no_number(line: &Line) -> String {
    line.problem(&format!("`{}` does not start with a student number. Give it one, or delete the row", line.text()))
}

/// Spreadsheets keep a number as text with `'` or `="…"`.
fn number_in(line: &Line) -> Option<Seed> {
    line.cells[0].trim_start_matches(['\'', '=']).trim_matches('"').parse().ok()
}

/// As in `1.19020E+11`.
fn is_rounded(cell: &str) -> bool {
    cell.split_once("E+").is_some_and(|(_, power)| power.parse::<u8>().is_ok())
}

/// Which of its characters are digits.
fn shape(cell: &str) -> Vec<bool> {
    cell.chars().map(char::is_numeric).collect()
}

fn is_words(cell: &str) -> bool {
    !cell.is_empty() && !cell.contains(char::is_numeric)
}

fn is_alone(line: &Line, is_plain: bool) -> bool {
    is_plain || line.cells[1..].iter().all(String::is_empty)
}

/// Such as "Group B" or "Total: 30".
fn is_remark(line: &Line, is_plain: bool) -> bool {
    let has_a_name = !is_plain && line.cells[1..].iter().any(|cell| cell.contains(char::is_alphabetic));
    !has_a_name && line.cells[0].split([' ', ':']).next().is_some_and(is_words)
}

fn is_header(line: &Line) -> bool {
    let is_heading = |cell: &String| heads_names(cell) || has_word(cell, &["id", "number", "學號", "学号"]);
    !line.cells[0].contains(char::is_numeric) && line.cells.iter().any(is_heading)
}

/// There may be two such columns, for the given and the family name.
fn heads_names(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let is_of_a_person =
        !["user", "login", "course", "class", "group", "section"].iter().any(|it| heading.contains(it));
    let is_chinese = ["姓", "名", "名字", "姓氏"].contains(&heading.as_str()) || heading.contains("姓名");
    is_chinese || (heading.ends_with("name") && is_of_a_person)
}

fn has_word(text: &str, words: &[&str]) -> bool {
    text.to_lowercase().split(|letter: char| !letter.is_alphanumeric()).any(|word| words.contains(&word))
}
