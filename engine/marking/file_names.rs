//! Finds the students whose name or number is in a file's path, as course sites put it there.

use super::{file::MarkedFile, roster::Student};
use std::collections::HashMap;

/// A shorter number of plain digits could as well be a year, a week or the count of a download.
const FEWEST_DIGITS: usize = 5;
const MOST_WORDS: usize = 8;

/// For each row, the students that it is named for, by their places in the roster.
pub fn find(students: &[Student], rows: &[MarkedFile]) -> Vec<Vec<usize>> {
    let mut by_spelling: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, student) in students.iter().enumerate() {
        for spelling in spellings(student) {
            by_spelling.entry(spelling).or_default().push(index);
        }
    }
    // The class's own folder may be named for the teacher.
    let first = rows.first().map_or("", |row| &row.file);
    let mut folders = first.rmatch_indices(['/', '\\']).map(|(end, _)| &first[..=end]);
    let folder = folders.find(|folder| rows.iter().all(|row| row.file.starts_with(folder))).unwrap_or_default();
    let named_in = |row: &MarkedFile| {
        let words = words(&row.file[folder.len()..]);
        let phrases = (1..=MOST_WORDS).flat_map(|count| words.windows(count));
        phrases.filter_map(|phrase| by_spelling.get(&phrase.concat())).flatten().copied().collect()
    };
    rows.iter().map(named_in).collect()
}

/// Each with its words run together. A name may start with any of its words, as with the family name.
fn spellings(student: &Student) -> Vec<String> {
    let Some(number) = student.number.as_ref().map(ToString::to_string) else { return Vec::new() };
    let is_telling = number.len() >= FEWEST_DIGITS || number.contains(char::is_alphabetic);
    let mut spellings = Vec::from_iter(is_telling.then(|| words(&number).concat()));
    let mut name = words(&student.name);
    for _ in 0..name.len().min(MOST_WORDS) {
        name.rotate_left(1);
        spellings.push(name.concat());
    }
    spellings
}

/// Whole words, so that Ann is not found in Joanna.
fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_uppercase).collect()
}
