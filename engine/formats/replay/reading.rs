//! From a replay's file, recorded or typed.

use super::columns::{self, Column, FIRST_THREE};
use super::{MapId, Reason, Replay};
use crate::formats::{text, toml_text};
use crate::sim::run::{MOST_TICKS, Outcome};
use crate::sim::{input::Input, rules::Rules, seed::Seed, state::Kind};
use serde::{Deserialize, de::IgnoredAny};
use std::ops::Range;
use toml::de::DeValue;
use toml_parser::lexer::TokenKind;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    game: String,
    #[serde(rename = "seed")]
    _seed: IgnoredAny,
    #[serde(rename = "columns")]
    _columns: Option<IgnoredAny>,
    #[serde(rename = "inputs")]
    _inputs: IgnoredAny,
    map: Option<MapId>,
    code: Option<String>,
    practice: Option<String>,
    #[serde(default)]
    checkpoints: Vec<(u32, String)>,
    result: Option<Outcome>,
}

impl Replay {
    /// It must be of one of `games`.
    pub fn read(bytes: &[u8], games: &[Kind]) -> Result<Self, String> {
        let mut text = toml_text::read(bytes)?;
        // A newer format may have any fields, so look at the number before the rest.
        match toml_text::find_value(&text, "format").map(|place| text[place].parse::<i64>()) {
            Some(Ok(1 | 2)) => {}
            Some(Ok(newer @ 3..)) => return Err(format!("format {newer} needs a newer version of the game")),
            _ if text.trim().is_empty() => return Err("the file is empty".into()),
            None if text.contains("format = ") => return Err("delete all that stands before `format`".into()),
            _ => return Err("not a replay: it has no `format = 1`".into()),
        }
        // These are read apart: a student number is seldom good TOML, and a tree of two hours' inputs would take
        // half a gigabyte.
        let seed = take_value(&mut text, "seed", read_seed)?;
        let columns = take_value(&mut text, "columns", read_columns)?.unwrap_or(FIRST_THREE.into());
        let inputs = take_value(&mut text, "inputs", |text, place| read_inputs(text, place, &columns))?;

        let text = toml_text::in_lower_case(&text);
        let broken = |problem| format!("not a whole replay: {problem}");
        let mut tree = toml_text::parse(&text).map_err(broken)?;
        let own_rules = tree.get_mut().remove("rules");
        let file = File::deserialize(toml::Deserializer::from(tree));
        let File { game, map, code, practice, checkpoints, result, .. } =
            file.map_err(|error| broken(toml_text::problem(&text, &error)))?;
        let kind = Kind::named(&game, games).ok_or_else(|| {
            format!("it needs the game `{}`, and this program plays {}", text::excerpt(&game, 40), Kind::list(games))
        })?;
        let mut rules = Rules::defaults(games);
        if let Some(own_rules) = own_rules {
            // A recorded replay lists every rule that its game had, so any other is newer and must be off. A typed one
            // lists only those that it changes.
            if code.is_some() {
                rules.switch_off(kind.name);
            }
            rules.set_table(kind.name, &own_rules, &text)?;
        }
        let practice = practice.map(|words| Reason::read_list(&words)).unwrap_or_default();
        let seed = seed.ok_or("not a whole replay: it has no seed")?;
        let inputs = inputs.ok_or("not a whole replay: it has no inputs")?;
        Ok(Self { kind, seed, rules, inputs, map, code, practice, checkpoints, result })
    }

    /// Whose a file is, even if the rest of it is broken.
    pub fn seed_in(bytes: &[u8]) -> Option<Seed> {
        let text = toml_text::read(bytes).ok()?;
        read_seed(&text, toml_text::find_value(&text, "seed")?).ok()
    }
}

/// Reads a key's value, and leaves a blank string of as many lines in its place.
fn take_value<T>(
    text: &mut String,
    key: &str,
    read: impl Fn(&str, Range<usize>) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let Some(place) = toml_text::find_value(text, key) else { return Ok(None) };
    let value = read(text, place.clone())?;
    let line_ends = String::from_iter(text[place.clone()].matches('\n'));
    text.replace_range(place, &format!("'''{line_ends}'''"));
    Ok(Some(value))
}

fn read_seed(text: &str, place: Range<usize>) -> Result<Seed, String> {
    let written = &text[place.clone()];
    let has_thousands = written.contains('_') && written.split('_').skip(1).all(|group| group.len() == 3);
    let seed = match whole_number(written) {
        // These are plainly a programmer's numbers. Any other is read as `--seed` reads it.
        Some(number) if has_thousands || written.contains(['x', 'o', 'b']) => number.to_string().parse(),
        // A long one is written on several lines, which backslashes join.
        _ => written.replace("\\\n", "").trim_matches(['"', '\'']).parse(),
    };
    seed.map_err(|advice| text::at_line(text, place.start, &format!("for the seed, {advice}")))
}

/// From a text such as `"ticks, x, y, fire, second"`.
fn read_columns(text: &str, place: Range<usize>) -> Result<Vec<Column>, String> {
    let written = text[place.clone()].replace("\\\n", "").replace("\\u0020", "").to_ascii_lowercase();
    let mut names = written.trim_matches(['"', '\'']).split(',').map(str::trim);
    let advice =
        format!("`columns` is a text with `ticks` and then any of these, once each: {}", columns::NAMES.join(", "));
    let problem = || text::at_line(text, place.start, &advice);
    names.next().filter(|first| *first == "ticks").ok_or_else(problem)?;
    let mut columns = Vec::new();
    for name in names {
        columns.push(Column::named(name).filter(|column| !columns.contains(column)).ok_or_else(problem)?);
    }
    Ok(columns)
}

fn read_inputs(text: &str, place: Range<usize>, columns: &[Column]) -> Result<Vec<Input>, String> {
    let list = &text[place.clone()];
    let mut inputs = Vec::new();
    let mut row = Vec::new();
    let mut depth = 0;
    for (kind, word) in toml_text::tokens(list) {
        let at_line = |problem: &str| text::at_line(text, place.start + word.start, problem);
        match (kind, depth) {
            (TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment | TokenKind::Comma, _) => {}
            (TokenKind::LeftSquareBracket, 0 | 1) => depth += 1,
            (TokenKind::Atom, 2) if row.len() <= columns.len() => {
                row.push(whole_number(&list[word.clone()]).ok_or_else(|| at_line(&how_to_write_a_row(columns)))?)
            }
            (TokenKind::RightSquareBracket, 2) => {
                add_row(&row, columns, &mut inputs).map_err(|problem| at_line(&problem))?;
                row.clear();
                depth = 1;
            }
            (TokenKind::RightSquareBracket, 1) => depth = 0,
            (TokenKind::Eof, 0) if !list.is_empty() => {}
            (TokenKind::Eof, _) => return Err(format!("not a whole replay: {}", at_line("the inputs are cut off"))),
            _ => return Err(at_line(&how_to_write_a_row(columns))),
        }
    }
    Ok(inputs)
}

/// TOML also has `1_000` and `0x10`.
fn whole_number(word: &str) -> Option<i64> {
    const LONGEST: usize = 70;
    if let Ok(number) = word.parse() {
        return Some(number);
    }
    if word.len() > LONGEST {
        return None;
    }
    let DeValue::Integer(number) = DeValue::parse(word).ok()?.into_inner() else { return None };
    i64::from_str_radix(number.as_str(), number.radix()).ok()
}

fn add_row(row: &[i64], columns: &[Column], inputs: &mut Vec<Input>) -> Result<(), String> {
    let (ticks, input) = match row {
        [ticks, numbers @ ..] if *ticks >= 0 && numbers.len() == columns.len() => {
            (*ticks, columns::input_from(columns, numbers))
        }
        _ => return Err(how_to_write_a_row(columns)),
    };
    let input = input.map_err(|column| {
        let (least, most) = column.range().into_inner();
        format!("{}, and {} goes from {least} to {most}", how_to_write_a_row(columns), column.name())
    })?;
    if ticks > i64::from(MOST_TICKS) - inputs.len() as i64 {
        return Err("longer than the limit of two hours".into());
    }
    inputs.resize(inputs.len() + ticks as usize, input);
    Ok(())
}

fn how_to_write_a_row(columns: &[Column]) -> String {
    let names = Vec::from_iter(columns.iter().map(|column| column.name())).join(", ");
    format!("an input is [ticks, {names}] in whole numbers, with ticks from 0")
}
