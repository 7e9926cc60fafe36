//! A class list, typed or saved by a spreadsheet or a course site.
//!
//! The student column is the one that holds the runs' seeds. What is above its heading is a title, and every row below
//! it is a student.

use super::file::MarkedFile;
use super::table::{self, Line, number_in};
use crate::formats::text;
use crate::sim::seed::Seed;
use std::collections::{BTreeMap, HashMap, HashSet};

const HOW_TO_CHOOSE: &str = if cfg!(target_arch = "wasm32") { "fill in Column" } else { "choose one with --column" };

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub number: Option<Seed>,
    pub name: String,
    /// Some course sites name a file by this.
    pub login: String,
}

#[derive(Debug)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Which column was used, and what was taken for a title.
    pub note: String,
}

/// A column that has something in it that could be a student's number.
#[derive(Default)]
struct Column {
    index: usize,
    numbers: HashSet<u64>,
    /// The lines that those stand on.
    rows: Vec<usize>,
    /// How many of those are the seed of a run.
    seeds: usize,
    /// The line of the first seed, or else of the last number.
    sample: usize,
    /// The line of its heading.
    heading: Option<usize>,
}

impl Roster {
    /// `chosen` is the student column's heading or its place from 1, if the teacher has named it.
    pub fn read(bytes: &[u8], runs: &[MarkedFile], chosen: Option<&str>) -> Result<Self, String> {
        let lines = table::read(bytes)?;
        let columns = columns_of(&lines, &runs.iter().flat_map(|run| &run.seed).map(|seed| seed.number).collect());
        let column = choose(&columns, chosen, &lines);
        refuse_rounded(&lines, column.as_ref().ok().filter(|column| column.seeds > 0 || chosen.is_some()).copied())?;
        let column = column?;
        let (top, body) = lines.split_at(column.heading.map_or(0, |heading| heading + 1));
        let name_columns = name_columns(top.last(), &lines[column.sample], column.index);

        let login_column = top.last().and_then(|line| line.cells.iter().position(|cell| heads_logins(cell)));
        let mut students = Vec::new();
        let mut names = HashMap::new();
        for line in body {
            let number = number_in(line.cell(column.index));
            let name = Vec::from_iter(name_columns.iter().map(|&index| line.cell(index))).join(" ");
            let name = if number.is_some() { text::excerpt(name.trim(), 200) } else { line.text() };
            if let Some(number) = &number
                && let Some(other) = names.insert(number.number, name.clone()).filter(|other| *other != name)
            {
                return Err(line.problem(&format!("{name} has the same number as {other}: {number}")));
            }
            students.push(Student { number, name, login: login_column.map_or("", |index| line.cell(index)).into() });
        }
        let mut note = format!("the student numbers are in {}", column.name(&lines));
        if let [titles @ .., _] = top
            && !titles.is_empty()
        {
            note += &format!(
                ", under the title: {}",
                text::excerpt(&Vec::from_iter(titles.iter().map(Line::text)).join(" | "), 500)
            );
        }
        Ok(Self { students, note })
    }
}

impl Column {
    fn title<'a>(&self, lines: &'a [Line]) -> &'a str {
        self.heading.map_or("", |heading| lines[heading].cell(self.index))
    }

    /// The first line on which it has a student's number, and not a course's code.
    fn first_student(&self, lines: &[Line]) -> usize {
        let is_students = |cell: &str| !cell.contains(char::is_alphabetic) || shape(cell) == self.shape(lines);
        self.rows.iter().copied().find(|&row| is_students(lines[row].cell(self.index))).unwrap_or(self.sample)
    }

    fn shape(&self, lines: &[Line]) -> String {
        shape(lines[self.sample].cell(self.index))
    }

    fn name(&self, lines: &[Line]) -> String {
        match self.title(lines) {
            "" => format!("column {}", self.index + 1),
            title => format!("column {}, `{}`", self.index + 1, text::excerpt(title, 60)),
        }
    }
}

/// `B1102` and `D0417` have the same.
fn shape(number: &str) -> String {
    number.replace(char::is_alphabetic, "A").replace(char::is_numeric, "0")
}

fn columns_of(lines: &[Line], seeds: &HashSet<u64>) -> Vec<Column> {
    let mut columns: BTreeMap<usize, Column> = BTreeMap::new();
    for (row, line) in lines.iter().enumerate() {
        for (index, cell) in line.cells.iter().enumerate() {
            let Some(seed) = number_in(cell) else { continue };
            let column = columns.entry(index).or_insert_with(|| Column { index, ..Column::default() });
            column.rows.push(row);
            if column.seeds == 0 {
                column.sample = row;
            }
            column.seeds += usize::from(column.numbers.insert(seed.number) && seeds.contains(&seed.number));
        }
    }
    let says_name = Vec::from_iter((0..lines.len()).filter(|&row| lines[row].cells.iter().any(|it| heads_names(it))));
    let filled = |line: &Line| line.cells.iter().filter(|cell| !cell.is_empty()).count();
    let filled_cells = Vec::from_iter(lines.iter().map(filled));
    for column in columns.values_mut() {
        // The heading is above every student. It says "name", or else it is the first row as full as a student's.
        let first = column.first_student(lines);
        let fewest = column.rows.iter().filter(|&&row| row >= first).map(|&row| filled_cells[row]).min();
        let first_full = filled_cells[..first].iter().position(|&filled| Some(filled) >= fewest);
        let heading = says_name.iter().copied().rfind(|&row| row < first).or(first_full);
        column.heading = heading.filter(|&heading| is_words(lines[heading].cell(column.index)));
    }
    columns.into_values().collect()
}

fn choose<'a>(columns: &'a [Column], chosen: Option<&str>, lines: &[Line]) -> Result<&'a Column, String> {
    let names = |columns: &[&Column]| Vec::from_iter(columns.iter().take(10).map(|it| it.name(lines))).join("; ");
    let best = columns
        .iter()
        .rev()
        .max_by_key(|it| (it.seeds, it.numbers.len()))
        .ok_or("it holds no student number, which has a digit, and no space or comma")?;
    if let Some(chosen) = chosen.map(str::trim) {
        let is_chosen =
            |it: &&Column| chosen.parse() == Ok(it.index + 1) || it.title(lines).eq_ignore_ascii_case(chosen);
        let all = names(&Vec::from_iter(columns));
        return columns.iter().find(is_chosen).ok_or(format!("its numbers are not in that column, but in {all}"));
    }
    // Of two lists side by side, one must not be lost because nobody on it has handed in.
    let is_second_list = |it: &Column| it.shape(lines) == best.shape(lines) && !it.numbers.is_subset(&best.numbers);
    let is_as_good = |it: &Column| it.seeds == best.seeds && 2 * it.numbers.len() > best.numbers.len();
    let differs =
        |it: &Column, row: usize| number_in(lines[row].cell(it.index)) != number_in(lines[row].cell(best.index));
    let is_rival = |it: &Column| is_second_list(it) || (is_as_good(it) && it.rows.iter().any(|&row| differs(it, row)));
    match Vec::from_iter(columns.iter().filter(|it| it.index == best.index || is_rival(it)))[..] {
        [only] => Ok(only),
        ref several => Err(format!(
            "more than one column holds numbers: {}. Put them all in one, or {HOW_TO_CHOOSE}",
            names(several)
        )),
    }
}

fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && number_in(cell).is_none()
}

/// A spreadsheet shows a long number as `1.19020E+11`, and saves that. With no `column`, any cell may be a student's.
fn refuse_rounded(lines: &[Line], column: Option<&Column>) -> Result<(), String> {
    for line in lines {
        for (index, cell) in line.cells.iter().enumerate() {
            let is_rounded = cell.to_uppercase().split_once("E+").is_some_and(|(_, power)| power.parse::<u8>().is_ok());
            if is_rounded && column.is_none_or(|column| column.index == index) {
                let cell = text::excerpt(cell, 60);
                return Err(line.problem(&format!(
                    "a spreadsheet has rounded `{cell}`. Make that column text, and save it again"
                )));
            }
        }
    }
    Ok(())
}

/// Those whose heading says so, or else the first in which a student has words.
fn name_columns(heading: Option<&Line>, student: &Line, numbers: usize) -> Vec<usize> {
    let headings = heading.map_or(&[][..], |line| &line.cells);
    let named = Vec::from_iter((0..headings.len()).filter(|&index| index != numbers && heads_names(&headings[index])));
    if named.is_empty() {
        vec![student.cells.iter().position(|cell| is_words(cell)).unwrap_or(numbers + 1)]
    } else {
        named
    }
}

/// There may be two such columns, for the given and the family name.
fn heads_names(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let is_of_a_person =
        !["user", "login", "course", "class", "group", "section"].iter().any(|it| heading.contains(it));
    let is_chinese = ["姓", "名", "名字", "姓氏"].contains(&heading.as_str()) || heading.contains("姓名");
    is_chinese || heading == "student" || (heading.ends_with("name") && is_of_a_person)
}

fn heads_logins(heading: &str) -> bool {
    ["username", "loginid"].iter().any(|it| heading.to_lowercase().replace(' ', "").ends_with(it))
}
