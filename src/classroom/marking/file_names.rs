//! Finds the files that have a student's name or number in their path, as course sites put it there.

use super::{roster::Student, row::Row};
use crate::sim::hash::Hash;
use std::collections::BTreeMap;

pub struct FileNames {
    paths: Vec<Vec<u64>>,
    rows_by_word: BTreeMap<u64, Vec<usize>>,
}

impl FileNames {
    pub fn new(rows: &[Row]) -> Self {
        let paths = Vec::from_iter(rows.iter().map(|row| words(&row.file)));
        let mut rows_by_word: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (index, path) in paths.iter().enumerate() {
            path.iter().for_each(|&word| rows_by_word.entry(word).or_default().push(index));
        }
        Self { paths, rows_by_word }
    }

    pub fn rows_of(&self, student: &Student) -> Vec<usize> {
        let mut found = Vec::new();
        for label in spellings(student).iter().map(|label| words(label)) {
            let rows_with = |word| self.rows_by_word.get(word).map_or(&[][..], Vec::as_slice);
            let fewest = label.iter().map(rows_with).min_by_key(|rows| rows.len()).unwrap_or_default();
            found.extend(fewest.iter().filter(|&&row| self.paths[row].windows(label.len()).any(|part| part == label)));
        }
        found
    }
}

/// Canvas runs a name together, with the family name first.
fn spellings(student: &Student) -> Vec<String> {
    let mut spellings = vec![student.number.to_string(), student.name.clone()];
    let mut parts = Vec::from_iter(student.name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()));
    for _ in 0..parts.len() {
        parts.rotate_left(1);
        spellings.push(parts.concat());
    }
    spellings
}

/// Whole words, so that Ann is not found in Joanna.
fn words(text: &str) -> Vec<u64> {
    let hash_of = |word: &str| {
        let mut hash = Hash::default();
        hash.add_text(&word.to_uppercase());
        hash.0
    };
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(hash_of).collect()
}
