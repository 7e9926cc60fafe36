//! Reads and writes rules. A game's `RULES` is the one list of keys, defaults, ranges and meanings; a user's file or
//! `--set` changes only the keys that it names.

use super::{text, toml_text};
use crate::sim::heightmap::HeightMap;
use crate::sim::rules::{Rule, Rules, Type};
use crate::sim::state::{Kind, Start};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

impl Rule {
    /// From a line such as `enemies = 3  # 0 to 100000. Saucers in play.`
    fn declared(game: &'static str, name: &'static str, rest_of_line: &'static str) -> Option<Self> {
        let (value, help) = rest_of_line.split_once("# ")?;
        let (kind, default) = read_value(value)?;
        let (min, max) = if kind == Type::Switch { ("0", "1") } else { help.split(". ").next()?.split_once(" to ")? };
        let max: f64 = max.trim().trim_end_matches('.').parse().ok()?;
        let min: f64 = min.parse().ok()?;
        // A range with fractions takes fractions, however the default is written.
        let kind = if min.fract() == 0.0 && max.fract() == 0.0 { kind } else { Type::Number };
        (min..=max).contains(&default).then_some(Self { game, name, kind, value: default, default, min, max, help })
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let fits = |&(kind, value): &(Type, f64)| {
            (kind == Type::Switch) == (self.kind == Type::Switch)
                && (self.kind == Type::Number || value.fract() == 0.0)
                && (self.min..=self.max).contains(&value)
        };
        let Some((_, value)) = read_value(&text.to_ascii_lowercase()).filter(fits) else {
            let accepted = match self.kind {
                Type::Switch => "true or false".into(),
                Type::Whole => format!("a whole number from {} to {}", self.min, self.max),
                Type::Number => format!("a number from {} to {}", self.min, self.max),
            };
            let advice = toml_text::number_advice(text);
            return Err(format!("{} must be {accepted}, not `{}`{advice}", self.key(), text::excerpt(text.trim(), 40)));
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

impl Start {
    /// With the default rules and the built-in map.
    #[doc(hidden)]
    pub fn usual(kind: Kind, seed: u64) -> Self {
        Self { kind, seed: seed.into(), rules: Rules::defaults(&[kind]), map: HeightMap::built_in() }
    }
}

impl Rules {
    /// Games that share a file each have a table in it.
    pub fn defaults(games: &[Kind]) -> Self {
        let mut rules = Vec::new();
        for &Kind { name: game, rules: text, .. } in games {
            let file = DeTable::parse(text).unwrap_or_else(|error| panic!("the rules of {game}: {error}"));
            let own_table = file.get_ref().get(game).and_then(|table| table.get_ref().as_table());
            let mut lines = Vec::from_iter(own_table.unwrap_or(file.get_ref()));
            lines.sort_unstable_by_key(|(name, _)| name.span().start);
            for (name, value) in lines {
                let rest_of_line = text[value.span().start..].lines().next().unwrap_or_default();
                let Some(rule) = Rule::declared(game, &text[name.span()], rest_of_line) else {
                    panic!(
                        "the rules of {game}: write `{name} = VALUE  # MIN to MAX. Meaning.`, with the value in that range"
                    )
                };
                rules.push(rule);
            }
        }
        Self(rules)
    }

    /// These rules, changed by a user's file.
    pub fn with_file(mut self, bytes: &[u8]) -> Result<Self, String> {
        let text = toml_text::in_lower_case(&toml_text::read(bytes)?);
        for (game, table) in toml_text::parse(&text)?.get_ref() {
            if !self.has_game(game.get_ref()) {
                let found = text::excerpt(game.get_ref(), 40);
                let problem = format!("found `{found}`, but {}", self.where_rules_stand());
                return Err(text::at_line(&text, game.span().start, &problem));
            }
            self.set_table(game.get_ref(), table, &text)?;
        }
        Ok(self)
    }

    /// Changes a game's rules by a table of `text`. A key in it may start with a game's name, as one for `--set` does.
    pub fn set_table(&mut self, game: &str, table: &Spanned<DeValue>, text: &str) -> Result<(), String> {
        let no_table = || text::at_line(text, table.span().start, "rules stand in a table, one to a line");
        for (name, value) in table.get_ref().as_table().ok_or_else(no_table)? {
            if value.get_ref().is_table() && self.has_game(name.get_ref()) {
                self.set_table(name.get_ref(), value, text)?;
            } else {
                let set = self.set(&format!("{game}.{name}"), &text[value.span()]);
                set.map_err(|problem| text::at_line(text, name.span().start, &problem))?;
            }
        }
        Ok(())
    }

    fn has_game(&self, name: &str) -> bool {
        self.0.iter().any(|rule| rule.game.eq_ignore_ascii_case(name))
    }

    /// Changes one rule, such as `2d.enemies`, to a value written as TOML. With one game, `enemies` is enough.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let games = self.games();
        let only_game = if let [game] = games[..] { game } else { "" };
        let (game, name) = key.split_once('.').unwrap_or((only_game, key));
        let game = games.into_iter().find(|known| known.eq_ignore_ascii_case(game)).unwrap_or_default();
        if let Some(rule) = self.0.iter_mut().find(|rule| rule.game == game && rule.name.eq_ignore_ascii_case(name)) {
            return rule.set(value);
        }
        let names: Vec<_> = self.of(game).map(|rule| rule.name).collect();
        let advice = match self.0.iter().find(|rule| rule.name == name).or(self.0.first()) {
            None => "this game has no rules".into(),
            Some(rule) if names.is_empty() => format!("a key starts with its game's name, as in {}", rule.key()),
            Some(_) => format!("the {game} rules are {}", names.join(", ")),
        };
        Err(format!("there is no rule `{}`; {advice}", text::excerpt(key, 40)))
    }

    /// Applies one `KEY=VALUE`.
    pub fn assign(&mut self, setting: &str) -> Result<(), String> {
        let setting = text::plain(setting);
        let (key, value) = setting.split_once('=').ok_or("write KEY=VALUE")?;
        self.set(key.trim(), value)
    }

    /// All the rules as a commented file.
    pub fn to_toml(&self) -> String {
        let mut tables = Vec::new();
        for game in self.games() {
            let mut table = heading(game) + "\n";
            for rule in self.of(game) {
                table += &format!("{:<36} # {}\n", rule.line(), rule.help);
            }
            tables.push(table);
        }
        tables.join("\n")
    }

    /// The names of the games that have rules.
    fn games(&self) -> Vec<&'static str> {
        self.0.chunk_by(|a, b| a.game == b.game).map(|rules| rules[0].game).collect()
    }

    fn where_rules_stand(&self) -> String {
        let headings = Vec::from_iter(self.games().into_iter().map(heading)).join(" or ");
        if self.0.is_empty() { "this game has no rules".into() } else { format!("rules stand under {headings}") }
    }
}

/// A name with a space or an accent needs quotes.
fn heading(game: &str) -> String {
    if game.is_ascii() && !game.contains(' ') { format!("[{game}]") } else { format!("[\"{game}\"]") }
}
