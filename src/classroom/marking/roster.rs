//! A class list, typed or saved by a spreadsheet. Its first column is the student's number.

use crate::sim::{seed::Seed, text};
use std::collections::BTreeMap;

const MOST_STUDENTS: usize = 100_000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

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
        let text = text::decode(bytes)?;
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(text::at_line(&text, at, "this is not UTF-8. Save the list as CSV UTF-8"));
        }
        let mut roster = Self::default();
        let mut name_columns = vec![1];
        let mut names = BTreeMap::new();
        let separator = separator_of(&text);
        let mut rows = rows_of(&text, separator).peekable();
        while let Some((offset, cells)) = rows.next() {
            let at_line = |problem: String| text::at_line(&text, offset, &problem);
            let first = text::excerpt(&cells[0], 60);
            let may_be_title = roster.students.is_empty() && (separator == ' ' || filled(&cells) == 1);
            let is_title = may_be_title && rows.peek().is_some_and(|(_, next)| is_title_above(&cells, next));
            let is_header = cells[0].is_empty() && roster.students.is_empty();
            let may_be_skipped = may_be_title || is_header || is_heading(&cells[0]);
            match read_number(&cells[0]) {
                _ if is_rounded(&cells[0]) => {
                    return Err(at_line(format!(
                        "a spreadsheet has rounded `{first}`. Make that column text, and save it again"
                    )));
                }
                Ok(number) if !is_title => {
                    let parts = name_columns.iter().filter_map(|&column| cells.get(column).map(String::as_str));
                    let name = text::excerpt(Vec::from_iter(parts).join(" ").trim(), 200);
                    match names.insert(number.number, name.clone()) {
                        None => roster.students.push(Student { number, name }),
                        Some(other) if other == name => {}
                        Some(other) => return Err(at_line(format!("{name} has the same number as {other}: {number}"))),
                    }
                }
                Err(_) if !may_be_skipped => {
                    return Err(at_line(format!("`{first}` is no student number, which the first column must be")));
                }
                _ => {
                    let with_names = Vec::from_iter((1..cells.len()).filter(|&column| heads_names(&cells[column])));
                    if roster.students.is_empty() && !with_names.is_empty() {
                        name_columns = with_names;
                    }
                    roster.skipped.push(text::excerpt(cells.join(" ").trim(), 60));
                }
            }
            if roster.students.len() + roster.skipped.len() > MOST_STUDENTS {
                return Err(format!("past the limit of {MOST_STUDENTS} rows"));
            }
        }
        if roster.students.is_empty() { Err("its first column holds no student number".into()) } else { Ok(roster) }
    }

    pub fn note(&self) -> Option<String> {
        let skipped = text::excerpt(&self.skipped.join(" | "), 500);
        (!skipped.is_empty()).then(|| format!("these rows of the roster are not students: {skipped}"))
    }
}

/// The sign that follows most of the numbers, or a space for a plain list. A name may hold any of the others.
fn separator_of(text: &str) -> char {
    let after_number = |line: &str| {
        let end = line.find(|letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter))?;
        let next = line[end..].trim_start_matches(' ').chars().next()?;
        line[..end].contains(char::is_numeric).then_some(if SEPARATORS.contains(&next) { next } else { ' ' })
    };
    let found = Vec::from_iter(text.lines().filter_map(|line| after_number(line.trim_start())));
    let count = |separator: &char| found.iter().filter(|&other| other == separator).count();
    [' '].into_iter().chain(SEPARATORS).filter(|separator| count(separator) > 0).max_by_key(count).unwrap_or(' ')
}

/// The cells of each row that is not blank, with the place where it starts.
fn rows_of(text: &str, separator: char) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(if separator == ' ' { b'\t' } else { separator as u8 });
    let records = format.from_reader(text.as_bytes()).into_byte_records().flatten();
    let rows = records.map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blank_lines = text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        let mut cells = Vec::from_iter(record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()));
        if separator == ' '
            && let Some((number, name)) = cells.join(" ").trim().split_once(char::is_whitespace)
        {
            cells = vec![number.into(), name.trim().into()];
        }
        (start + blank_lines, cells)
    });
    rows.filter(|(_, cells)| filled(cells) > 0)
}

/// Spreadsheets keep a number as text with `'` or `="…"`, and some add `.0` to one.
fn read_number(cell: &str) -> Result<Seed, String> {
    let bare = cell.trim_start_matches(['\'', '=']).trim_matches('"');
    bare.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(bare).parse()
}

/// As in `1.19020E+11`.
fn is_rounded(cell: &str) -> bool {
    cell.split_once("E+").is_some_and(|(_, power)| power.parse::<u8>().is_ok())
}

/// A title such as CS101 could pass for a number. But a header follows it, or a row of another shape.
fn is_title_above(row: &[String], next: &[String]) -> bool {
    let is_unlike = filled(row) != filled(next) && row[0].len() != next[0].len();
    is_heading(&next[0]) || (is_unlike && row[0].contains(char::is_alphabetic))
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_heading(cell: &str) -> bool {
    !cell.is_empty() && !cell.contains(char::is_numeric)
}

/// There may be two such columns, for the given and the family name.
fn heads_names(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    has(&["name", "姓", "名"]) && !has(&["user", "login", "course", "class", "group", "section"])
}
