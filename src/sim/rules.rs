//! Every gameplay number. `assets/rules/default.toml` is the one list of keys, defaults, ranges and meanings;
//! a user's file or `--set` changes only the keys that it names.

use super::text;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

const DEFAULT: &str = include_str!("../../assets/rules/default.toml");
pub const CLASSIC: &str = include_str!("../../assets/rules/classic.toml");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// True or false, kept as 1 or 0.
    Switch,
    Whole,
    Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// "2d" or "3d".
    pub game: &'static str,
    pub name: &'static str,
    pub kind: Type,
    pub value: f64,
    pub default: f64,
    pub min: f64,
    pub max: f64,
    /// The comment on its line.
    pub help: &'static str,
}

impl Rule {
    /// From a line such as `enemies = 3  # 0 to 100000. Saucers in play.`
    fn declared(game: &'static str, name: &'static str, rest_of_line: &'static str) -> Option<Self> {
        let (value, help) = rest_of_line.split_once("# ")?;
        let (kind, default) = read_value(value)?;
        let (min, max) = if kind == Type::Switch { ("0", "1") } else { help.split_once(". ")?.0.split_once(" to ")? };
        Some(Self { game, name, kind, value: default, default, min: min.parse().ok()?, max: max.parse().ok()?, help })
    }

    pub fn key(&self) -> String {
        format!("{}.{}", self.game, self.name)
    }

    /// The value as TOML.
    pub fn text(&self) -> String {
        match self.kind {
            Type::Switch => (self.value != 0.0).to_string(),
            Type::Whole => self.value.to_string(),
            Type::Number => format!("{:?}", self.value),
        }
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let fits = |&(kind, value): &(Type, f64)| {
            (kind == Type::Switch) == (self.kind == Type::Switch)
                && (self.kind == Type::Number || value.fract() == 0.0)
                && (self.min..=self.max).contains(&value)
        };
        let Some((_, value)) = read_value(text).filter(fits) else {
            let accepted = match self.kind {
                Type::Switch => "true or false".into(),
                Type::Whole => format!("a whole number from {} to {}", self.min, self.max),
                Type::Number => format!("a number from {} to {}", self.min, self.max),
            };
            return Err(format!("{} must be {accepted}, not `{}`", self.key(), text::excerpt(text.trim(), 40)));
        };
        self.value = value;
        Ok(())
    }
}

fn read_value(text: &str) -> Option<(Type, f64)> {
    match DeValue::parse(text.trim()).ok()?.into_inner() {
        DeValue::Boolean(on) => Some((Type::Switch, on.into())),
        DeValue::Integer(n) => Some((Type::Whole, i64::from_str_radix(n.as_str(), n.radix()).ok()? as f64)),
        DeValue::Float(x) => Some((Type::Number, x.as_str().parse().ok()?)),
        _ => None,
    }
}

/// The rules of both games, in the order of the defaults' file.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules(Vec<Rule>);

impl Default for Rules {
    fn default() -> Self {
        let file = DeTable::parse(DEFAULT).expect("assets/rules/default.toml should be TOML");
        let mut rules = Vec::new();
        for (game, table) in file.get_ref() {
            for (name, value) in table.get_ref().as_table().into_iter().flatten() {
                let line = DEFAULT[value.span().start..].lines().next().unwrap_or_default();
                let rule = Rule::declared(&DEFAULT[game.span()], &DEFAULT[name.span()], line).unwrap_or_else(|| {
                    panic!("assets/rules/default.toml: write `{name} = VALUE  # MIN to MAX. Meaning.`")
                });
                rules.push((name.span().start, rule));
            }
        }
        rules.sort_unstable_by_key(|(place, _)| *place);
        Self(rules.into_iter().map(|(_, rule)| rule).collect())
    }
}

impl Rules {
    /// The defaults, changed by a user's file.
    pub fn from_file(bytes: &[u8]) -> Result<Self, String> {
        Self::default().with_file(bytes)
    }

    /// Every rule that can be 0 or false is. A full set of rules starts from here, so that a mechanic which is
    /// added to the game later stays out of it.
    pub fn switched_off() -> Self {
        Self(
            Self::default()
                .0
                .into_iter()
                .map(|rule| if rule.min == 0.0 { Rule { value: 0.0, ..rule } } else { rule })
                .collect(),
        )
    }

    pub fn with_file(mut self, bytes: &[u8]) -> Result<Self, String> {
        let text = text::decode(bytes)?;
        let file = DeTable::parse(&text).map_err(|error| text::toml_problem(&text, &error))?;
        for (game, table) in file.get_ref() {
            let known = self.of(game.get_ref()).next().is_some();
            let table = table.get_ref().as_table().filter(|_| known).ok_or_else(|| {
                let found = text::excerpt(game.get_ref(), 40);
                text::at_line(&text, game.span().start, &format!("found `{found}`, but rules stand under [2d] or [3d]"))
            })?;
            for (name, value) in table {
                let set = self.set(&format!("{game}.{name}"), &text[value.span()]);
                set.map_err(|problem| text::at_line(&text, name.span().start, &problem))?;
            }
        }
        Ok(self)
    }

    /// Whether a file is meant as rules, and not as a replay.
    pub fn is_rules_file(bytes: &[u8]) -> bool {
        let starts_a_table =
            |line: &str| ["[2d]", "[3d]", "2d.", "3d."].iter().any(|start| line.trim_start().starts_with(start));
        text::decode(bytes).is_ok_and(|text| text.lines().any(starts_a_table))
    }

    /// Changes one rule, such as `2d.enemies`, to a value written as TOML.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if let Some(rule) = self.0.iter_mut().find(|rule| key.split_once('.') == Some((rule.game, rule.name))) {
            return rule.set(value);
        }
        let game = key.split_once('.').map_or("", |(game, _)| game);
        let names: Vec<_> = self.of(game).map(|rule| rule.name).collect();
        let key = text::excerpt(key, 40);
        Err(match names[..] {
            [] => format!("there is no rule `{key}`; keys start with 2d. or 3d., as in 2d.enemies"),
            _ => format!("there is no rule `{key}`; the {game} rules are {}", names.join(", ")),
        })
    }

    /// Takes one game's rules from another set.
    pub fn copy(&mut self, game: &str, from: &Rules) {
        for (ours, theirs) in self.0.iter_mut().zip(&from.0).filter(|(rule, _)| rule.game == game) {
            ours.value = theirs.value;
        }
    }

    /// Applies one `KEY=VALUE`.
    pub fn assign(&mut self, setting: &str) -> Result<(), String> {
        let (key, value) = setting.split_once('=').ok_or("write KEY=VALUE, as in 2d.enemies=20")?;
        self.set(key.trim(), value)
    }

    pub fn of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Rule> {
        self.0.iter().filter(move |rule| rule.game == game)
    }

    /// `key=value` for each of a game's rules that differs from its default.
    pub fn changed(&self, game: &str) -> Vec<String> {
        let changed = self.of(game).filter(|rule| rule.value != rule.default);
        changed.map(|rule| format!("{}={}", rule.key(), rule.text())).collect()
    }

    /// One game's rules as the lines of a TOML table.
    pub fn table(&self, game: &str) -> String {
        self.of(game).map(|rule| format!("{} = {}\n", rule.name, rule.text())).collect()
    }

    /// One game's rules as the struct that the game reads.
    pub fn read<T: DeserializeOwned>(&self, game: &str) -> T {
        toml::from_str(&self.table(game)).expect("assets/rules/default.toml should have each field of the game's rules")
    }

    /// All the rules as a commented file.
    pub fn to_toml(&self) -> String {
        let line = |rule: &Rule| format!("{:<36} # {}\n", format!("{} = {}", rule.name, rule.text()), rule.help);
        ["2d", "3d"].map(|game| format!("[{game}]\n{}", self.of(game).map(line).collect::<String>())).join("\n")
    }
}
