//! What the game remembers between runs: the settings and each game's ten best scores.

use crate::sim::game::Kind;
use crate::sim::text;
use serde::{Deserialize, Serialize};

pub const FORMAT: i64 = 1;
pub const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// In percent.
    pub volume: f32,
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
    pub fn loudness(&self) -> f32 {
        if self.mute { 0.0 } else { self.volume / 100.0 }
    }

    /// These settings, with each one that differs between `from` and `to` as it is in `to`.
    pub fn with_changes(&self, from: &Self, to: &Self) -> Self {
        let [mut ours, from, to] = [self, from, to].map(|settings| toml::Table::try_from(settings).unwrap_or_default());
        ours.extend(to.into_iter().filter(|(name, value)| from.get(name) != Some(value)));
        ours.try_into().unwrap_or_default()
    }

    pub fn text_scale(&self) -> f32 {
        self.text_size / 100.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub game: Kind,
    pub points: u32,
    pub date: String,
    /// Tells two runs with the same points apart.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: i64,
    #[serde(default)]
    pub settings: Settings,
    /// The best first.
    #[serde(default)]
    scores: Vec<Score>,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

impl Default for Save {
    fn default() -> Self {
        Self { format: FORMAT, settings: Settings::default(), scores: Vec::new() }
    }
}

impl Save {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            format: i64,
        }
        let text = text::decode(bytes).or(Err(Unreadable::Damaged))?;
        if toml::from_str(&text).is_ok_and(|header: Header| header.format > FORMAT) {
            return Err(Unreadable::Newer);
        }
        let mut save =
            toml::from_str(&text).ok().filter(|save: &Self| save.format == FORMAT).ok_or(Unreadable::Damaged)?;
        let (settings, usual) = (&mut save.settings, Settings::default());
        settings.volume = if (0.0..=100.0).contains(&settings.volume) { settings.volume } else { usual.volume };
        settings.text_size =
            if (100.0..=150.0).contains(&settings.text_size) { settings.text_size } else { usual.text_size };
        save.scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        Ok(save)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a save holds nothing that TOML cannot")
    }

    pub fn scores(&self, game: Kind) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| score.game == game)
    }

    pub fn best(&self, game: Kind) -> u32 {
        self.scores(game).next().map_or(0, |score| score.points)
    }

    /// Enters a score, if it is among its game's best and not there already. A tie goes to the earlier one.
    pub fn enter(&mut self, score: Score) {
        if !self.scores.contains(&score) {
            let (game, mut count) = (score.game, 0);
            self.scores.insert(self.scores.partition_point(|other| other.points >= score.points), score);
            self.scores.retain(|other| {
                count += usize::from(other.game == game);
                other.game != game || count <= SCORES_KEPT
            });
        }
    }
}
