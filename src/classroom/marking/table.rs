//! From a pasted or saved list to rows of cells.

use crate::sim::text;

const MOST_ROWS: usize = 100_000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub struct Line {
    pub number: usize,
    /// There is at least one, and they are not all empty.
    pub cells: Vec<String>,
}

impl Line {
    pub fn problem(&self, problem: &str) -> String {
        format!("line {}: {problem}", self.number)
    }

    pub fn text(&self) -> String {
        text::excerpt(self.cells.join(" ").trim(), 60)
    }
}

/// Also says whether it is a plain list, whose lines are cut at their first space.
pub fn read(bytes: &[u8]) -> Result<(Vec<Line>, bool), String> {
    let mut text = text::decode(bytes)?;
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(text::at_line(&text, at, "this is not UTF-8. Save the list as CSV UTF-8"));
    }
    if !text.contains(SEPARATORS) {
        text = text.replace(['，', '、', '；'], ",").into();
    }
    let separator = separator_of(&text);
    let is_plain = separator == ' ';
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(if is_plain { b'\t' } else { separator as u8 });
    let mut lines = Vec::new();
    for record in format.from_reader(text.as_bytes()).into_byte_records().flatten() {
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        let blank_lines = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let mut cells = Vec::from_iter(record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()));
        if is_plain && let Some((number, name)) = cells.join(" ").trim().split_once(char::is_whitespace) {
            cells = vec![number.into(), name.trim().into()];
        }
        let line = Line { number: start.line() as usize + blank_lines, cells };
        let starts_a_row = |line: &str| line.split(separator).next().is_some_and(|it| it.contains(char::is_numeric));
        let runs_on = |cell: &String| cell.lines().skip(1).any(|line| line.contains(separator) && starts_a_row(line));
        if line.cells.iter().any(runs_on) {
            return Err(line.problem("a quotation mark is never closed"));
        }
        if line.cells.iter().any(|cell| !cell.is_empty()) {
            lines.push(line);
        }
        if lines.len() > MOST_ROWS {
            return Err(format!("past the limit of {MOST_ROWS} rows"));
        }
    }
    Ok((lines, is_plain))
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
    [' ']
        .into_iter()
        .chain(SEPARATORS)
        .filter(|separator| count(separator) > 0)
        .max_by_key(count)
        .or_else(|| text.chars().find(|letter| SEPARATORS.contains(letter)))
        .unwrap_or(' ')
}
