//! From a pasted or saved list to rows of cells.

use crate::formats::text;
use crate::sim::seed::Seed;

const MOST_ROWS: usize = 100_000;

pub struct Line {
    pub number: usize,
    /// They are not all empty.
    pub cells: Vec<String>,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn problem(&self, problem: &str) -> String {
        format!("line {}: {problem}", self.number)
    }

    pub fn text(&self) -> String {
        text::excerpt(&Vec::from_iter(self.cells.join(" ").split_whitespace()).join(" "), 60)
    }
}

/// Spreadsheets and course sites keep a number as text with `'`, `="…"` or `#`.
pub fn number_in(cell: &str) -> Option<Seed> {
    cell.trim_start_matches(['\'', '=', '#']).trim_matches('"').parse().ok()
}

/// The lines that are not empty. They are cut at the sign that sets the most numbers apart.
pub fn read(bytes: &[u8]) -> Result<Vec<Line>, String> {
    let text = text::decode(bytes)?.replace(['，', '、', '；'], ",");
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(text::at_line(&text, at, "this is not UTF-8. Save the list as CSV UTF-8"));
    }
    if text.lines().filter(|line| !line.is_empty()).count() > MOST_ROWS {
        return Err(format!("past the limit of {MOST_ROWS} rows"));
    }
    let lines_with_a_number = |&sign: &char| {
        let has_a_number = |line: &&str| match sign {
            ' ' => line.split_whitespace().any(|word| number_in(word).is_some()),
            _ => line.split(sign).any(|cell| number_in(cell.trim()).is_some()),
        };
        text.lines().filter(has_a_number).count()
    };
    // Of equals, this gives the last.
    match [' ', ',', ';', '\t'].into_iter().filter(|&sign| text.contains(sign)).max_by_key(lines_with_a_number) {
        None | Some(' ') => Ok(read_plain(&text)),
        Some(sign) => read_csv(&text, sign),
    }
}

/// In a plain list each number is a cell, and so are the words between two numbers.
fn read_plain(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let words = Vec::from_iter(line.split_whitespace());
        let cells = words.chunk_by(|a, b| number_in(a).is_none() && number_in(b).is_none());
        lines.push(Line { number, cells: cells.map(|words| words.join(" ")).collect() });
    }
    lines
}

fn read_csv(text: &str, sign: char) -> Result<Vec<Line>, String> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(sign as u8).from_reader(text.as_bytes());
    let mut lines = Vec::new();
    for record in reader.into_records().flatten() {
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        let blank_lines = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let cells = Vec::from_iter(record.iter().map(|cell| cell.trim().to_owned()));
        let line = Line { number: start.line() as usize + blank_lines, cells };
        // A cell of several lines that is not in the text between its own two marks has swallowed those lines.
        let is_closed =
            |cell: &str| text[start.byte() as usize..].contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if record.iter().any(|cell| cell.trim_end().contains('\n') && !is_closed(cell)) {
            return Err(line.problem("a quotation mark is never closed"));
        }
        if line.cells.iter().any(|cell| !cell.is_empty()) {
            lines.push(line);
        }
    }
    Ok(lines)
}
