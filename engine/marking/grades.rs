//! One result for each student: their best run, held against what was set.

use super::file::{MarkedFile, Verdict};
use super::sheet::{Cell, Cells};
use super::{class::Class, roster::Student};
use crate::formats::replay::Reason;
use crate::sim::{rules::Rules, state::Kind};

/// What the teacher has set.
pub struct Homework {
    pub game: Option<Kind>,
    pub min_score: u32,
    pub rules: Rules,
    /// The name of the map that a 3D run must be on, and its row if it is one of the files.
    pub map: String,
    pub map_row: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Judgement {
    Pass,
    #[default]
    Fail,
    Missing,
}

impl Judgement {
    pub fn name(self) -> &'static str {
        match self {
            Judgement::Pass => "pass",
            Judgement::Fail => "fail",
            Judgement::Missing => "missing",
        }
    }
}

#[derive(Debug, Default)]
pub struct Grade {
    /// False for a file that belongs to nobody.
    pub is_on_roster: bool,
    pub student: String,
    pub name: String,
    pub result: Judgement,
    pub why: String,
    /// The run that it goes by.
    pub row: Option<MarkedFile>,
}

impl Homework {
    /// The students in their order, and then the files that belong to none of them.
    pub fn grade(&self, students: &[Student], rows: &[MarkedFile]) -> Vec<Grade> {
        let class = Class::new(students, rows);
        let mut grades = Vec::from_iter((0..students.len()).map(|student| self.grade_student(student, &class)));
        for row in rows.iter().filter(|row| row.verdict != Verdict::Map && class.owner_of(row).is_none()) {
            let unknown = row.seed.as_ref().map(|seed| format!("nobody on the roster has the seed {seed}"));
            let why = Vec::from_iter(unknown.into_iter().chain(row.error.clone())).join("; ");
            grades.push(Grade { result: Judgement::Fail, why, row: Some(row.clone()), ..Grade::default() });
        }
        grades
    }

    fn grade_student(&self, student: usize, class: &Class) -> Grade {
        let merit = |row: &&MarkedFile| {
            (self.faults(row).is_empty(), row.error.is_none(), row.merit, class.is_named_for(row, student))
        };
        // Of equals `max_by_key` gives the last, so going backwards gives the first.
        let best =
            class.runs_on_number_of(student).rev().filter(|row| class.may_be_from(row, student)).max_by_key(merit);
        let (result, why) = match best.map(|row| (row, self.faults(row))) {
            Some((row, faults)) if faults.is_empty() && row.verdict == Verdict::Typed => {
                (Judgement::Pass, "typed".into())
            }
            Some((_, faults)) if faults.is_empty() => (Judgement::Pass, String::new()),
            Some((_, faults)) => (Judgement::Fail, faults.join("; ")),
            None => (Judgement::Missing, class.why_missing(student)),
        };
        let row = best.map(|row| MarkedFile { same_as: class.copy_of(row, student), ..row.clone() });
        let Student { number, name, .. } = class.students[student].clone();
        let student = number.map(|it| it.to_string()).unwrap_or_default();
        Grade { is_on_roster: true, student, name, result, why, row }
    }

    fn faults(&self, row: &MarkedFile) -> Vec<String> {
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
        if row.practice.contains(&Reason::Bot) {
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
    let [pass, fail, missing] = [Judgement::Pass, Judgement::Fail, Judgement::Missing].map(count);
    let mut summary = format!("{pass} pass, {fail} fail, {missing} missing");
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

impl Grade {
    pub fn cells(&self) -> Cells {
        let own =
            [("student", &*self.student), ("name", &self.name), ("result", self.result.name()), ("why", &self.why)];
        let mut cells = Vec::from(own.map(|(column, text)| (column, Cell::Text(text.into()))));
        let Cells(of_file) = self.row.clone().unwrap_or_default().cells();
        cells.extend(
            of_file.into_iter().map(|(column, cell)| (column, if self.row.is_some() { cell } else { Cell::Empty })),
        );
        Cells(cells)
    }
}
