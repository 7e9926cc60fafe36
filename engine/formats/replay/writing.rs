//! To a replay's file.

use super::columns::{Column, FIRST_THREE};
use super::{MapId, Reason, Replay};
use crate::sim::{input::Input, run::Outcome};

/// E-mail wraps a longer line, in the middle of a number.
const LONGEST_LINE: usize = 72;

impl Replay {
    pub fn to_toml(&self) -> String {
        let columns = Column::needed(self.kind.uses, &self.inputs);
        let format = if columns == FIRST_THREE { 1 } else { 2 };
        let mut file = format!("format = {format}\n");
        file += &text_line("game", self.kind.name);
        if self.seed.is_plain() {
            file += &format!("seed = {}\n", self.seed);
        } else {
            file += &text_line("seed", &self.seed.to_string());
        }
        if let Some(code) = &self.code {
            file += &text_line("code", code);
        }
        if !self.practice.is_empty() {
            file += &text_line("practice", &Reason::list(&self.practice));
        }
        if let Some(MapId { name, fingerprint }) = &self.map {
            file += &text_line("map.name", name);
            file += &text_line("map.fingerprint", fingerprint);
        }
        let names = format!("ticks, {}", Vec::from_iter(columns.iter().map(|column| column.name())).join(", "));
        let rows = in_lines(self.inputs.chunk_by(|a, b| a == b).map(|same| row(same, &columns)), "\n");
        if format == 1 {
            file += &format!("inputs = [  # {names}\n{rows}]\n");
        } else {
            file += &format!("{}inputs = [\n{rows}]\n", text_line("columns", &names));
        }
        let checkpoints = self.checkpoints.iter().map(|(tick, hash)| format!("[{tick},{}],", quoted(hash)));
        file += &format!("checkpoints = [\n{}]\n", in_lines(checkpoints, "\n"));
        // A replay that names no code lists only its changed rules, and takes the others from the game that reads it.
        let rules = self.rules.of(self.kind.name).filter(|rule| self.code.is_some() || rule.value != rule.default);
        file += &format!("\n[rules]\n{}", String::from_iter(rules.map(|rule| rule.line() + "\n")));
        if let Some(Outcome { ticks, score, hash }) = &self.result {
            file += &format!("\n[result]\nticks = {ticks}\nscore = {score}\n{}", text_line("hash", hash));
        }
        file
    }
}

/// With no spaces: two hours in which every tick differs must still fit the limit on a file's size.
fn row(same_inputs: &[Input], columns: &[Column]) -> String {
    let mut row = format!("[{}", same_inputs.len());
    for column in columns {
        row += &format!(",{}", column.of(same_inputs[0]));
    }
    row + "],"
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// A long text takes several lines. A backslash joins them, and swallows any plain space after it.
fn text_line(key: &str, text: &str) -> String {
    let line = format!("{key} = {}", quoted(text));
    if line.len() <= LONGEST_LINE {
        return line + "\n";
    }
    let escaped = |letter: char| {
        let is_special = letter.is_control() || letter == '"' || letter == '\\';
        if is_special { format!("\\u{:04x}", letter as u32) } else { letter.into() }
    };
    let lines = in_lines(text.chars().map(escaped), "\\\n");
    let lines = format!("\\\n{lines}").replace("\n ", "\n\\u0020");
    format!("{key} = \"\"\"{lines}\"\"\"\n")
}

/// Leaves room for `line_end`, and for an escaped space.
fn in_lines(items: impl Iterator<Item = String>, line_end: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() <= LONGEST_LINE - 6 => *line += &item,
            _ => lines.push(item),
        }
    }
    lines.into_iter().map(|line| line + line_end).collect()
}
