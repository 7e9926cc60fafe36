//! Whose each file is. A run is that of the student whose number is its seed, unless it bears another student's name.

use super::{file::MarkedFile, file_names, roster::Student};
use std::collections::HashMap;

/// A student is known here by their place in the roster.
pub struct Class<'a> {
    pub students: &'a [Student],
    by_number: HashMap<u64, usize>,
    by_seed: HashMap<u64, Vec<&'a MarkedFile>>,
    /// For each row, the students whose name is in its path.
    names: Vec<Vec<usize>>,
    /// For each student, the file with their name that says most about them.
    named_file: HashMap<usize, &'a MarkedFile>,
}

impl<'a> Class<'a> {
    pub fn new(students: &'a [Student], rows: &'a [MarkedFile]) -> Self {
        let numbers = students.iter().enumerate().filter_map(|(index, it)| Some((it.number.as_ref()?.number, index)));
        let names = file_names::find(students, rows);
        let mut by_seed: HashMap<u64, Vec<&MarkedFile>> = HashMap::new();
        let mut named_file = HashMap::new();
        for row in rows {
            if let Some(seed) = &row.seed {
                by_seed.entry(seed.number).or_default().push(row);
            }
            for &student in &names[row.index] {
                if row.is_replay() || !named_file.contains_key(&student) {
                    named_file.insert(student, row);
                }
            }
        }
        Self { students, by_number: numbers.collect(), by_seed, names, named_file }
    }

    /// The student whose number is its seed.
    pub fn owner_of(&self, row: &MarkedFile) -> Option<usize> {
        self.by_number.get(&row.seed.as_ref()?.number).copied()
    }

    pub fn runs_on_number_of(&self, student: usize) -> impl DoubleEndedIterator<Item = &'a MarkedFile> {
        self.students[student].number.iter().flat_map(|number| self.by_seed.get(&number.number)).flatten().copied()
    }

    pub fn is_named_for(&self, row: &MarkedFile, student: usize) -> bool {
        self.names[row.index].contains(&student)
    }

    pub fn may_be_from(&self, row: &MarkedFile, student: usize) -> bool {
        self.names[row.index].is_empty() || self.is_named_for(row, student)
    }

    /// Another file with the same run. One's own file, handed in twice, is no copy.
    pub fn copy_of(&self, row: &MarkedFile, student: usize) -> Option<String> {
        if !self.is_named_for(row, student) || row.same_as.is_none() {
            return row.same_as.clone();
        }
        let mut copies = self.runs_on_number_of(student).filter(|other| other.first_alike == row.first_alike);
        copies.find(|other| !self.is_named_for(other, student)).map(|other| other.file.clone())
    }

    pub fn why_missing(&self, student: usize) -> String {
        if self.students[student].number.is_none() {
            return "this row has no student number".into();
        }
        let mut reasons = Vec::new();
        if let Some(row) = self.runs_on_number_of(student).next() {
            let sender = self.describe(self.names[row.index][0]);
            reasons.push(format!("the run on their number was handed in by {sender}: {}", row.file));
        }
        match self.named_file.get(&student) {
            Some(row @ MarkedFile { file, seed: Some(seed), .. }) => reasons.push(match self.owner_of(row) {
                Some(owner) => format!("their file is on the number of {}: {file}", self.describe(owner)),
                None => format!("their file has another seed, {seed}: {file}"),
            }),
            Some(MarkedFile { file, error: Some(error), .. }) => {
                reasons.push(format!("their file is no use ({error}): {file}"))
            }
            _ => {}
        }
        if reasons.is_empty() { "no run has this seed".into() } else { reasons.join("; ") }
    }

    fn describe(&self, student: usize) -> String {
        let Student { number, name, .. } = &self.students[student];
        format!("{} {name}", number.as_ref().map(ToString::to_string).unwrap_or_default()).trim().into()
    }
}
