//! `ufo verify` for the page. `assets/web/marking.js` asks about one file at a time, between frames.

use crate::app::program::Program;
use crate::formats::file_type::{self, FileType};
use crate::formats::{heightmap::BUILT_IN, picture, text};
use crate::host::files::too_large;
use crate::host::platform::{page, page::Message};
use crate::marking;
use crate::marking::grades::{self, Grade, Homework};
use crate::marking::sheet::{self, Cells};
use crate::marking::{MarkedFile, Marker, Verdict, roster::Roster};
use crate::sim::{heightmap::HeightMap, rules::Rules, state::Kind};

/// The files that are being marked.
#[derive(Default)]
pub struct Pile {
    pub program: Program,
    marker: Marker,
    rows: Vec<MarkedFile>,
}

impl Pile {
    /// Most questions come with a file, and two with a `number` too.
    pub fn answer(&mut self, question: &str, message: Message, number: f64) {
        let games = self.program.games();
        if question == "report" {
            return self.report(page::texts(message).as_chunks().0);
        }
        match (question, page::files(message).pop()) {
            ("judge_file", Some((path, start))) => judge_file(&path, &start.unwrap_or_default(), number),
            ("is_replay", Some((path, Ok(bytes)))) if file_type::of(&path, &bytes) == Ok(FileType::Replay) => {
                page::send(&["yes"]);
            }
            ("begin", _) => {
                self.marker = Marker::new(games, HeightMap::built_in());
                page::send(&Vec::from_iter(games.iter().map(|game| game.name)));
            }
            ("add", Some((path, bytes))) => self.marker.add(&path, bytes, false),
            // It is given the picture that it last asked for, and asks for the next, until the pile is marked.
            ("find_maps", picture) => {
                if let Some((_, Ok(bytes))) = picture {
                    self.marker.try_as_map(number as usize, &bytes);
                }
                match self.marker.next_picture() {
                    Some(next) => page::send(&[next.to_string()]),
                    None => self.rows = std::mem::take(&mut self.marker).finish(),
                }
            }
            ("maps", _) => {
                let maps = self.rows.iter().filter(|row| row.verdict == Verdict::Map);
                page::send(&Vec::from_iter(maps.map(|row| row.index.to_string())));
            }
            _ => {}
        }
    }

    /// Answers with what is wrong with the page's form. If nothing is, it goes on with a note, the summary and the CSV,
    /// and then with the rows as [`send_row`] sends them.
    fn report(&self, form: &[[String; 2]]) {
        let field = |name: &str| form.iter().find(|[key, _]| key == name).map_or("", |[_, value]| value.as_str());
        if field("roster").trim().is_empty() {
            report_files(&self.rows);
        } else if let Err(problem) = report_students(&field, &self.rows, &self.program) {
            page::send(&[problem]);
        }
    }
}

/// Answers with "litter", "text", "picture" or "document", and with why the rest must not be read (empty if it may be).
fn judge_file(path: &str, start: &[u8], size: f64) {
    let (kind, limit) = if marking::is_litter(path) {
        ("litter", 0)
    } else if file_type::may_be_text(path, start) {
        ("text", text::LARGEST_FILE)
    } else if picture::is_picture(path, start) {
        ("picture", picture::LARGEST_FILE)
    } else {
        ("document", usize::MAX)
    };
    page::send(&[kind, &if size > limit as f64 { too_large(limit) } else { String::new() }]);
}

fn report_files(rows: &[MarkedFile]) {
    let cells = Vec::from_iter(rows.iter().map(MarkedFile::cells));
    page::send(&["", "", &marking::summary(rows), &page::text(&sheet::to_csv(&cells))]);
    for (row, cells) in rows.iter().zip(&cells) {
        send_row(row.verdict.name(), cells, Some(row));
    }
}

fn report_students<'a>(field: &dyn Fn(&str) -> &'a str, rows: &[MarkedFile], program: &Program) -> Result<(), String> {
    let column = Some(field("column").trim()).filter(|column| !column.is_empty());
    let roster =
        Roster::read(field("roster").as_bytes(), rows, column).map_err(|problem| format!("The roster: {problem}"))?;
    let min_score = text::plain(field("score"));
    let min_score = if min_score.trim().is_empty() { Ok(0) } else { min_score.trim().parse() };
    let map = field("map").parse().ok().and_then(|index: usize| rows.get(index));
    let homework = Homework {
        game: Kind::named(field("game"), program.games()),
        min_score: min_score.or(Err("The least score must be a whole number"))?,
        rules: read_rules(field("rules"), program).map_err(|problem| format!("The rules: {problem}"))?,
        map: map.map_or(BUILT_IN, MarkedFile::file_name).into(),
        map_row: map.map(|row| row.index),
    };
    let grades = homework.grade(&roster.students, rows);
    let cells = Vec::from_iter(grades.iter().map(Grade::cells));
    let note = format!("In the roster, {}.", roster.note);
    page::send(&["", &note, &grades::summary(&grades), &page::text(&sheet::to_csv(&cells))]);
    for (grade, cells) in grades.iter().zip(&cells) {
        send_row(if grade.is_on_roster { grade.result.name() } else { "nobody's" }, cells, grade.row.as_ref());
    }
    Ok(())
}

/// `settings` are as after `--set`, and may start with `classic`.
fn read_rules(settings: &str, program: &Program) -> Result<Rules, String> {
    let mut rules = program.default_rules();
    for setting in Vec::from_iter(settings.split('=').map(str::trim)).join("=").split_whitespace() {
        match program.rules_named(setting) {
            Some(named) => rules = named,
            None => rules.assign(setting)?,
        }
    }
    Ok(rules)
}

/// As pairs of a name and a text. A row starts with `mark`, and has the table's columns and three more.
fn send_row(mark: &str, Cells(cells): &Cells, file: Option<&MarkedFile>) {
    page::send(&["mark", mark]);
    for (column, cell) in cells {
        page::send(&[*column, &cell.text()]);
    }
    if let Some(file) = file {
        page::send(&["notes", &file.notes().join("\n"), "file_number", &file.index.to_string()]);
        page::send(&["map_number", &file.map_row.map(|index| index.to_string()).unwrap_or_default()]);
    }
}
