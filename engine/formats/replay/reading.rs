//! From a replay's file, recorded or typed.

use super::{FORMAT, MapId, Reason, Replay};
use crate::formats::{text, toml_text};
use crate::sim::run::{MOST_TICKS, Outcome};
use crate::sim::{input::Input, rules::Rules, seed::Seed, state::Kind};
use serde::{Deserialize, de::IgnoredAny};
use std::ops::Range;
use toml::de::DeValue;
use toml_parser::lexer::TokenKind;

const HOW_TO_WRITE_AN_INPUT: &str =
    "an input is [ticks, x, y, fire], with ticks from 0, x and y from -100 to 100, and fire 0 or 1";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    game: String,
    #[serde(rename = "seed")]
    _seed: IgnoredAny,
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
        match toml_text::find_value(&text, "format").map(|place| text[place].parse()) {
            Some(Ok(FORMAT)) => {}
            Some(Ok(newer @ FORMAT..)) => return Err(format!("format {newer} needs a newer version of the game")),
            _ if text.trim().is_empty() => return Err("the file is empty".into()),
            None if text.contains("format = ") => return Err("delete all that stands before `format`".into()),
            _ => return Err(format!("not a replay: it has no `format = {FORMAT}`")),
        }
        // These two are read apart: a student number is seldom good TOML, and a tree of two hours' inputs would take
        // half a gigabyte.
        let seed = take_value(&mut text, "seed", read_seed)?;
        let inputs = take_value(&mut text, "inputs", read_inputs)?;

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

type Reader<T> = fn(&str, Range<usize>) -> Result<T, String>;

/// Reads a key's value, and leaves a blank string of as many lines in its place.
fn take_value<T>(text: &mut String, key: &str, read: Reader<T>) -> Result<Option<T>, String> {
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

fn read_inputs(text: &str, place: Range<usize>) -> Result<Vec<Input>, String> {
    let list = &text[place.clone()];
    let mut inputs = Vec::new();
    let mut row = Vec::new();
    let mut depth = 0;
    for (kind, word) in toml_text::tokens(list) {
        let at_line = |problem| text::at_line(text, place.start + word.start, problem);
        match (kind, depth) {
            (TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment | TokenKind::Comma, _) => {}
            (TokenKind::LeftSquareBracket, 0 | 1) => depth += 1,
            (TokenKind::Atom, 2) if row.len() < 4 => row.push(whole_number(&list[word.clone()])),
            (TokenKind::RightSquareBracket, 2) => {
                add_row(&row, &mut inputs).map_err(at_line)?;
                row.clear();
                depth = 1;
            }
            (TokenKind::RightSquareBracket, 1) => depth = 0,
            (TokenKind::Eof, 0) if !list.is_empty() => {}
            (TokenKind::Eof, _) => return Err(format!("not a whole replay: {}", at_line("the inputs are cut off"))),
            _ => return Err(at_line(HOW_TO_WRITE_AN_INPUT)),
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

fn add_row(row: &[Option<i64>], inputs: &mut Vec<Input>) -> Result<(), &'static str> {
    let &[Some(ticks @ 0..), Some(x @ -100..=100), Some(y @ -100..=100), Some(fire @ 0..=1)] = row else {
        return Err(HOW_TO_WRITE_AN_INPUT);
    };
    if ticks > i64::from(MOST_TICKS) - inputs.len() as i64 {
        return Err("longer than the limit of two hours");
    }
    inputs.resize(inputs.len() + ticks as usize, Input { x: x as i8, y: y as i8, fire: fire == 1 });
    Ok(())
}
