//! A table as a spreadsheet reads it.

#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Cell {
    Empty,
    Flag(bool),
    Number(u64),
    Text(String),
    List(Vec<String>),
}

/// A row: each cell with the name of its column.
pub struct Cells(pub Vec<(&'static str, Cell)>);

impl Cell {
    pub fn text(&self) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Flag(flag) => flag.to_string(),
            Cell::Number(number) => number.to_string(),
            Cell::Text(text) => text.clone(),
            Cell::List(items) => items.join(" "),
        }
    }
}

impl Cells {
    pub fn columns(&self) -> Vec<&'static str> {
        self.0.iter().map(|(column, _)| *column).collect()
    }

    pub fn text(&self, column: &str) -> String {
        self.0.iter().find(|(name, _)| *name == column).map(|(_, cell)| cell.text()).unwrap_or_default()
    }
}

impl serde::Serialize for Cells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(column, cell)| (column, cell)))
    }
}

/// The leading mark tells Excel that the names are UTF-8.
pub fn to_csv(rows: &[Cells]) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    if let Some(first) = rows.first() {
        writer.write_record(first.columns()).expect(IN_MEMORY);
    }
    for Cells(row) in rows {
        writer.write_record(row.iter().map(|(_, cell)| as_text(cell.text()))).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

/// An apostrophe stops a spreadsheet from running a cell as a formula, or from turning a student number into
/// `1.19E+11`, a date, or a number without its zeros.
fn as_text(cell: String) -> String {
    const MOST_DIGITS_SHOWN: usize = 11;
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let looks_numeric = cell.starts_with(|c: char| c.is_ascii_digit())
        && (cell.parse::<f64>().is_ok() || cell.chars().all(|c| c.is_ascii_digit() || "-./".contains(c)));
    let is_plain =
        cell.len() <= MOST_DIGITS_SHOWN && cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell);
    let would_change = looks_numeric && !is_plain;
    if formula || would_change { format!("'{cell}") } else { cell }
}
