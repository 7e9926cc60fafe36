//! One result for each student: their best run, held against what was set.

use super::file_names::FileNames;
use super::roster::Student;
use super::row::{self, Row, Verdict};
use crate::classroom::sheet;
use crate::sim::{replay::names_the_bot, rules::Rules, state::Kind};
use serde::Serialize;
use std::collections::BTreeMap;

/// What the teacher has set.
pub struct Homework {
    pub game: Option<Kind>,
    pub min_score: u32,
    pub rules: Rules,
    /// The name of the map that a 3D run must be on.
    pub map: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Pass,
    Fail,
    Missing,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Mark::Pass => "pass",
            Mark::Fail => "fail",
            Mark::Missing => "missing",
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Grade {
    /// Empty for a file that belongs to nobody.
    pub student: String,
    pub name: String,
    pub result: Mark,
    pub why: String,
    /// Which of the rows it goes by.
    #[serde(skip)]
    pub row: Option<usize>,
}

impl Homework {
    /// The students in their order, and then the files that belong to none of them.
    pub fn grade(&self, students: &[Student], rows: &[Row]) -> Vec<Grade> {
        let mut by_seed: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            if let Some(seed) = &row.seed {
                by_seed.entry(seed.number).or_default().push(index);
            }
        }
        let file_names = FileNames::new(rows);
        let mut grades = Vec::new();
        // Each student takes their rows out of `by_seed`, so the rows that stay there are nobody's.
        for student in students {
            let own = by_seed.get_mut(&student.number.number).map(std::mem::take).unwrap_or_default();
            grades.push(self.grade_student(student, &own, &file_names.rows_of(student), rows));
        }
        let is_taken = |row: &Row| row.seed.as_ref().is_some_and(|seed| by_seed[&seed.number].is_empty());
        for (index, row) in rows.iter().enumerate() {
            if row.verdict == Verdict::Map || is_taken(row) {
                continue;
            }
            let mut reasons = Vec::new();
            if let Some(seed) = &row.seed {
                reasons.push(format!("nobody on the roster has the seed {seed}"));
            }
            reasons.extend(row.error.clone());
            grades.push(Grade {
                student: String::new(),
                name: String::new(),
                result: Mark::Fail,
                why: reasons.join("; "),
                row: Some(index),
            });
        }
        grades
    }

    /// `own` are the rows with their seed. Those `named` after them only break a tie, or hint at a missing run.
    fn grade_student(&self, student: &Student, own: &[usize], named: &[usize], rows: &[Row]) -> Grade {
        let merit = |&index: &usize| {
            let row = &rows[index];
            (self.faults(row).is_empty(), row.ok, row.score, named.contains(&index))
        };
        // Of equals `max_by_key` gives the last, so going backwards gives the first.
        let best = own.iter().copied().rev().max_by_key(merit);
        let (result, why) = match best.map(|index| (&rows[index], self.faults(&rows[index]))) {
            Some((row, faults)) if faults.is_empty() && row.verdict == Verdict::Typed => (Mark::Pass, "typed".into()),
            Some((_, faults)) if faults.is_empty() => (Mark::Pass, String::new()),
            Some((_, faults)) => (Mark::Fail, faults.join("; ")),
            None => {
                let named = named.iter().map(|&index| &rows[index]);
                (Mark::Missing, why_missing(named.max_by_key(|row| row.is_replay())))
            }
        };
        Grade { student: student.number.to_string(), name: student.name.clone(), result, why, row: best }
    }

    fn faults(&self, row: &Row) -> Vec<String> {
        let mut faults = Vec::from_iter(row.error.clone());
        let (Some(game), Some(rules), Some(score)) = (row.game, &row.rules, row.score) else { return faults };
        if let Some(wanted) = self.game.filter(|wanted| wanted.name != game) {
            faults.push(format!("the wrong game: {game}, not {}", wanted.name));
        }
        let differences = rules.differences(game, &self.rules);
        if !differences.is_empty() {
            faults.push(format!("other rules than those set: {}", differences.join(" ")));
        }
        if let Some(map) = &row.map
            && (*map != self.map || row.map_row.is_some())
        {
            faults.push(format!("another map than the one set: {map}"));
        }
        if names_the_bot(row.practice.as_deref()) {
            faults.push("the bot played it".into());
        }
        if score < self.min_score {
            faults.push(format!("a score of {score}, below {}", self.min_score));
        }
        faults
    }
}

fn why_missing(named: Option<&Row>) -> String {
    match named {
        Some(Row { file, seed: Some(seed), .. }) => format!("their file has another seed, {seed}: {file}"),
        Some(Row { file, error: Some(error), .. }) => format!("their file is no use ({error}): {file}"),
        _ => "no run has this seed".into(),
    }
}

pub fn summary(grades: &[Grade]) -> String {
    let count = |result| grades.iter().filter(|grade| !grade.student.is_empty() && grade.result == result).count();
    let summary = format!("{} pass, {} fail, {} missing", count(Mark::Pass), count(Mark::Fail), count(Mark::Missing));
    match grades.iter().filter(|grade| grade.student.is_empty()).count() {
        0 => summary,
        1 => summary + ", and 1 file of nobody's",
        strays => summary + &format!(", and {strays} files of nobody's"),
    }
}

pub fn columns() -> Vec<&'static str> {
    [&["student", "name", "result", "why"], &row::COLUMNS[..]].concat()
}

pub fn to_csv(grades: &[Grade], rows: &[Row]) -> Vec<u8> {
    let cells = |Grade { student, name, result, why, row }: &Grade| {
        let run = row.map(|index| rows[index].cells()).unwrap_or_default();
        [student.clone(), name.clone(), result.name().into(), why.clone()].into_iter().chain(run).collect()
    };
    sheet::to_csv(&columns(), grades.iter().map(cells))
}
