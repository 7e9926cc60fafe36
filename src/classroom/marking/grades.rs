//! One result for each student: their best run, held against what was set.

use super::class::Class;
use super::roster::Student;
use super::row::{self, Row, Verdict};
use crate::classroom::sheet;
use crate::sim::{replay::names_the_bot, rules::Rules, state::Kind};
use serde::Serialize;

/// What the teacher has set.
pub struct Homework {
    pub game: Option<Kind>,
    pub min_score: u32,
    pub rules: Rules,
    /// The name of the map that a 3D run must be on, and its row if it is one of the files.
    pub map: String,
    pub map_row: Option<usize>,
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
    /// False for a file that belongs to nobody.
    #[serde(skip)]
    pub is_on_roster: bool,
    pub student: String,
    pub name: String,
    pub result: Mark,
    pub why: String,
    /// The run that it goes by.
    #[serde(skip)]
    pub row: Option<Row>,
}

impl Homework {
    /// The students in their order, and then the files that belong to none of them.
    pub fn grade(&self, students: &[Student], rows: &[Row]) -> Vec<Grade> {
        let class = Class::new(students, rows);
        let mut grades = Vec::from_iter((0..students.len()).map(|student| self.grade_student(student, &class)));
        for row in rows.iter().filter(|row| row.verdict != Verdict::Map && class.owner_of(row).is_none()) {
            let unknown = row.seed.as_ref().map(|seed| format!("nobody on the roster has the seed {seed}"));
            let why = Vec::from_iter(unknown.into_iter().chain(row.error.clone())).join("; ");
            let (student, name) = Default::default();
            grades.push(Grade { is_on_roster: false, student, name, result: Mark::Fail, why, row: Some(row.clone()) });
        }
        grades
    }

    fn grade_student(&self, student: usize, class: &Class) -> Grade {
        let merit = |row: &&Row| (self.faults(row).is_empty(), row.ok, row.score, class.is_named_for(row, student));
        // Of equals `max_by_key` gives the last, so going backwards gives the first.
        let best =
            class.runs_on_number_of(student).rev().filter(|row| class.may_be_from(row, student)).max_by_key(merit);
        let (result, why) = match best.map(|row| (row, self.faults(row))) {
            Some((row, faults)) if faults.is_empty() && row.verdict == Verdict::Typed => (Mark::Pass, "typed".into()),
            Some((_, faults)) if faults.is_empty() => (Mark::Pass, String::new()),
            Some((_, faults)) => (Mark::Fail, faults.join("; ")),
            None => (Mark::Missing, class.why_missing(student)),
        };
        let row = best.map(|row| Row { same_as: class.copy_of(row, student), ..row.clone() });
        let Student { number, name } = class.students[student].clone();
        Grade {
            is_on_roster: true,
            student: number.map(|it| it.to_string()).unwrap_or_default(),
            name,
            result,
            why,
            row,
        }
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
            && (*map != self.map || row.map_row != self.map_row)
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

pub fn summary(grades: &[Grade]) -> String {
    let (numbered, others): (Vec<_>, Vec<_>) = grades.iter().partition(|grade| !grade.student.is_empty());
    let count = |result| numbered.iter().filter(|grade| grade.result == result).count();
    let mut summary =
        format!("{} pass, {} fail, {} missing", count(Mark::Pass), count(Mark::Fail), count(Mark::Missing));
    let strays = others.iter().filter(|grade| !grade.is_on_roster).count();
    if others.len() > strays {
        summary += &format!(", {} with no number", others.len() - strays);
    }
    match strays {
        0 => summary,
        1 => summary + ", and 1 file of nobody's",
        _ => summary + &format!(", and {strays} files of nobody's"),
    }
}

pub fn columns() -> Vec<&'static str> {
    [&["student", "name", "result", "why"], &row::COLUMNS[..]].concat()
}

pub fn to_csv(grades: &[Grade]) -> Vec<u8> {
    let cells = |Grade { student, name, result, why, row, .. }: &Grade| {
        let run = row.as_ref().map(Row::cells).unwrap_or_default();
        [student.clone(), name.clone(), result.name().into(), why.clone()].into_iter().chain(run).collect()
    };
    sheet::to_csv(&columns(), grades.iter().map(cells))
}
