//! What the game remembers between runs: the settings and each game's ten best scores.
//!
//! A student's fork may share the file and add to it. Whatever this game does not understand is carried along as it
//! was written.

use super::toml_text;
use crate::sim::merit::Merit;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

pub const FORMAT: i64 = 1;
pub const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// In percent.
    pub volume: f32,
    /// In percent of that.
    pub music_volume: f32,
    pub mute: bool,
    pub shake: bool,
    pub reduced_flashing: bool,
    pub invert_pitch: bool,
    pub fullscreen: bool,
    /// In percent.
    pub text_size: f32,
    pub frame_rate: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80.0,
            music_volume: 70.0,
            mute: false,
            shake: true,
            reduced_flashing: false,
            invert_pitch: false,
            fullscreen: false,
            text_size: 100.0,
            frame_rate: false,
        }
    }
}

impl Settings {
    /// Takes the settings one at a time, so that an unusable value costs only itself.
    fn read(stored: &Table) -> Self {
        let mut settings = Self::default();
        for name in to_table(&settings).keys() {
            let Some(value) = stored.get(name) else { continue };
            let mut trial = to_table(&settings);
            trial.insert(name.clone(), value.clone());
            if let Some(usable) = trial.try_into().ok().filter(Self::is_in_range) {
                settings = usable;
            }
        }
        settings
    }

    fn is_in_range(&self) -> bool {
        [self.volume, self.music_volume].iter().all(|volume| (0.0..=100.0).contains(volume))
            && (100.0..=150.0).contains(&self.text_size)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub game: String,
    pub points: u32,
    /// The time in which a race was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    pub date: String,
    /// Tells runs apart.
    pub seed: u64,
}

impl Score {
    pub fn merit(&self) -> Merit {
        Merit::new(self.points, self.ticks)
    }
}

/// One of the file's `[[scores]]`.
#[derive(Clone, Debug)]
struct Entry {
    /// `None` if it is not a score as we write them.
    score: Option<Score>,
    written: Value,
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    settings: Table,
    /// The best first.
    entries: Vec<Entry>,
    /// The format's number, and any key that we do not know.
    rest: Table,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

impl Default for SaveFile {
    fn default() -> Self {
        let rest = Table::from_iter([("format".to_string(), Value::from(FORMAT))]);
        Self { settings: to_table(&Settings::default()), entries: Vec::new(), rest }
    }
}

impl SaveFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = toml_text::read(bytes).or(Err(Unreadable::Damaged))?;
        let tree = toml_text::parse(&text).or(Err(Unreadable::Damaged))?;
        let mut rest = Table::deserialize(toml::Deserializer::from(tree)).or(Err(Unreadable::Damaged))?;
        match rest.get("format").and_then(Value::as_integer) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        let Value::Table(settings) = rest.remove("settings").unwrap_or(Table::new().into()) else {
            return Err(Unreadable::Damaged);
        };
        let Value::Array(scores) = rest.remove("scores").unwrap_or(Value::Array(Vec::new())) else {
            return Err(Unreadable::Damaged);
        };
        let mut entries = Vec::new();
        for written in scores {
            entries.push(Entry { score: written.clone().try_into().ok(), written });
        }
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.merit()));
        Ok(Self { settings, entries, rest })
    }

    pub fn to_toml(&self) -> String {
        let mut file = self.rest.clone();
        let scores = self.entries.iter().map(|entry| entry.written.clone()).collect();
        file.insert("settings".into(), Value::Table(self.settings.clone()));
        file.insert("scores".into(), Value::Array(scores));
        file.to_string()
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.settings)
    }

    /// Writes each setting that differs between `from` and `to`, and leaves the others alone.
    pub fn change_settings(&mut self, from: &Settings, to: &Settings) {
        let before = to_table(from);
        for (name, value) in to_table(to) {
            if before[&name] != value {
                self.settings.insert(name, value);
            }
        }
    }

    pub fn all_scores(&self) -> impl Iterator<Item = &Score> {
        self.entries.iter().flat_map(|entry| &entry.score)
    }

    /// The best first.
    pub fn scores(&self, game: &str) -> impl Iterator<Item = &Score> {
        self.all_scores().filter(move |score| score.game.eq_ignore_ascii_case(game))
    }

    /// Enters a score, if it is among its game's best. It replaces a lower one from earlier in the same run, and a
    /// tie goes to the earlier run. The `outdated` scores have ten places of their own, in case the edit is undone.
    pub fn enter(&mut self, score: Score, outdated: &[Score]) {
        let game = &score.game.clone();
        let earlier = self.scores(game).find(|other| other.seed == score.seed).cloned();
        match earlier {
            Some(earlier) if earlier.merit() >= score.merit() => return,
            Some(earlier) => self.remove(&earlier),
            None => {}
        }
        let place = self.entries.partition_point(|other| other.merit() >= score.merit());
        self.entries.insert(place, Entry { written: to_table(&score).into(), score: Some(score) });
        let (old, current): (Vec<_>, Vec<_>) = self.scores(game).cloned().partition(|score| outdated.contains(score));
        for pushed_out in current.iter().skip(SCORES_KEPT).chain(old.iter().skip(SCORES_KEPT)) {
            self.remove(pushed_out);
        }
    }

    pub fn remove(&mut self, score: &Score) {
        self.entries.retain(|entry| entry.score.as_ref() != Some(score));
    }
}

impl Entry {
    fn merit(&self) -> Merit {
        self.score.as_ref().map(Score::merit).unwrap_or_default()
    }
}

fn to_table(fields: &impl Serialize) -> Table {
    Table::try_from(fields).expect("a save holds nothing that TOML cannot")
}
