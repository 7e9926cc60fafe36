//! Finds the files that have a student's name or number in their path, as course sites put it there.

use super::{roster::Student, row::Row};
use crate::sim::hash::Hash;
use std::collections::BTreeMap;

pub struct FileNames {
    /// For each row, the hashes of the words in its path.
    paths: Vec<Vec<u64>>,
    rows_by_word: BTreeMap<u64, Vec<usize>>,
}

impl FileNames {
    pub fn new(rows: &[Row]) -> Self {
        let paths = Vec::from_iter(rows.iter().map(|row| words(&row.file)));
        let mut rows_by_word: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (index, path) in paths.iter().enumerate() {
            for &word in path {
                rows_by_word.entry(word).or_default().push(index);
            }
        }
        Self { paths, rows_by_word }
    }

    pub fn rows_of(&self, student: &Student) -> Vec<usize> {
        let mut found = Vec::new();
        for spelling in spellings(student) {
            let wanted = words(&spelling);
            let rows_with = |word| self.rows_by_word.get(word).map_or(&[][..], Vec::as_slice);
            // A path must have all the words, so only those with the rarest one need a look.
            let candidates = wanted.iter().map(rows_with).min_by_key(|rows| rows.len()).unwrap_or_default();
            for &row in candidates {
                if self.paths[row].windows(wanted.len()).any(|part| part == wanted) {
                    found.push(row);
                }
            }
        }
        found
    }
}

/// The course site Canvas runs a name together, with the family name first.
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
