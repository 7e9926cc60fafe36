//! A table as a spreadsheet reads it.

/// The leading mark tells Excel that the names are UTF-8.
pub fn to_csv(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    writer.write_record(columns).expect(IN_MEMORY);
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).expect(IN_MEMORY);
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

/// For `--out`, before any work is done. Only an earlier table with these very columns may be replaced.
#[cfg(not(target_arch = "wasm32"))]
pub fn check_output(path: &std::path::Path, columns: &[&str]) -> Result<(), String> {
    use crate::host::{disk, files};
    disk::check_writable(path)?;
    let header = to_csv(columns, []);
    match files::read_start(path, header.len()) {
        Some(start) if !start.is_empty() && start != header => {
            Err(format!("--out {}: that file is no such table, so it stays; choose another name", path.display()))
        }
        _ => Ok(()),
    }
}
