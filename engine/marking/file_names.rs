//! Finds the students whose name or number is in a file's path, as course sites put it there.

use super::{file::MarkedFile, roster::Student};
use std::collections::HashMap;

/// In bytes. A shorter number or name could as well be a year, the count of a download, or a word such as "max" or "mark".
const SHORTEST: usize = 5;
const MOST_WORDS: usize = 8;

/// For each row, the students that it is named for, by their places in the roster.
pub fn find(students: &[Student], rows: &[MarkedFile]) -> Vec<Vec<usize>> {
    let mut by_spelling: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, student) in students.iter().enumerate() {
        for spelling in spellings(student) {
            by_spelling.entry(spelling).or_default().push(index);
        }
    }
    // A folder that holds runs on several seeds is the class's own, and may be named for the teacher.
    let first = rows.first().map_or("", |row| &row.file);
    let seeds = Vec::from_iter(rows.iter().flat_map(|row| &row.seed));
    let mut folders = first.rmatch_indices(['/', '\\']).map(|(end, _)| &first[..=end]);
    let folder = folders.find(|folder| rows.iter().all(|row| row.file.starts_with(folder)));
    let folder = folder.filter(|_| seeds.iter().any(|seed| *seed != seeds[0])).unwrap_or_default();
    let named_in = |row: &MarkedFile| {
        let words = words(&row.file[folder.len()..]);
        let phrases = (1..=MOST_WORDS).flat_map(|count| words.windows(count)).map(<[_]>::concat);
        // The run's own seed says nothing of who handed it in, and Li Wei is not meant by Li Wei Chen.
        let seed = row.seed.as_ref().map(|seed| self::words(&seed.to_string()).concat());
        let found = Vec::from_iter(phrases.filter(|it| by_spelling.contains_key(it) && Some(it) != seed.as_ref()));
        let longest = found.iter().filter(|&it| !found.iter().any(|other| other != it && other.contains(it)));
        longest.flat_map(|phrase| &by_spelling[phrase]).copied().collect()
    };
    rows.iter().map(named_in).collect()
}

/// Each with its words run together. A name may start with any of its words, as with the family name.
fn spellings(student: &Student) -> Vec<String> {
    let Some(number) = student.number.as_ref().map(ToString::to_string) else { return Vec::new() };
    let mut spellings = vec![words(&number).concat(), words(&student.login).concat()];
    let mut name = words(student.name.split('(').next().unwrap_or_default());
    for _ in 0..name.len().min(MOST_WORDS) {
        name.rotate_left(1);
        spellings.push(name.concat());
    }
    let is_code = |it: &str| it.contains(char::is_alphabetic) && it.contains(char::is_numeric);
    spellings.retain(|spelling| spelling.len() >= SHORTEST || is_code(spelling));
    spellings
}

/// Whole words, so that Ann is not found in Joanna.
fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_uppercase).collect()
}
