//! Every gameplay number, with its default and its range.

use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// True or false, kept as 1 or 0.
    Switch,
    Whole,
    Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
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

    /// As for `--set`.
    pub fn setting(&self) -> String {
        format!("{}={}", self.key(), self.text())
    }

    /// As a line of a TOML table.
    pub fn line(&self) -> String {
        format!("{} = {}", self.name, self.text())
    }
}

/// The rules of all a program's games, in the order in which they are declared.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules(pub(crate) Vec<Rule>);

impl Rules {
    /// Sets each of a game's rules to 0 or false, if it can be. A recorded replay's rules start from here, so that a
    /// mechanic which is added to the game later stays out of it.
    pub fn switch_off(&mut self, game: &str) {
        for rule in self.0.iter_mut().filter(|rule| rule.game == game && (rule.min..=rule.max).contains(&0.0)) {
            rule.value = 0.0;
        }
    }

    /// Takes one game's rules from another set.
    pub fn copy(&mut self, game: &str, from: &Rules) {
        for (ours, theirs) in self.0.iter_mut().filter(|rule| rule.game == game).zip(from.of(game)) {
            ours.value = theirs.value;
        }
    }

    pub fn of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Rule> {
        self.0.iter().filter(move |rule| rule.game == game)
    }

    /// `key=value` for each of a game's rules that differs from its default.
    pub fn changed(&self, game: &str) -> Vec<String> {
        let changed = self.of(game).filter(|rule| rule.value != rule.default);
        changed.map(Rule::setting).collect()
    }

    /// `key=value` for each of a game's rules that differs from that in `others`.
    pub fn differences(&self, game: &str, others: &Rules) -> Vec<String> {
        let differing = self.of(game).zip(others.of(game)).filter(|(ours, theirs)| ours.value != theirs.value);
        differing.map(|(rule, _)| rule.setting()).collect()
    }

    /// One game's rules as the struct that the game reads.
    pub fn read<T: DeserializeOwned>(&self, game: &str) -> T {
        toml::from_str(&String::from_iter(self.of(game).map(|rule| rule.line() + "\n")))
            .unwrap_or_else(|error| panic!("the rules of {game}: {error}"))
    }
}
