//! A run that the game keeps, and how its file is named.
//!
//! The name says all that is needed to list the runs and to choose which may go. So the folder is its own index, and
//! no crash or second copy of the game can put the two out of step.

use crate::formats::save_file::Score;
use crate::sim::{merit::Merit, seed::Seed, state::Kind};

pub const FOLDER: &str = "runs";

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Begun,
    Scored,
    Ended,
}

/// What a run may be the best of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It counts for the best scores.
    Ranked,
    /// On a chosen seed, as homework is, with the usual rules and map and no help.
    Chosen,
    /// As `Chosen`, but begun with other rules or another map. The number is their fingerprint.
    Varied(u32),
    /// On a chosen seed, with help such as the bot, a rewind or a rule changed on the spot.
    Helped,
    Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptRun {
    /// Rises with each run. It gives the order, because a classroom's clocks are often wrong.
    pub number: u32,
    /// As in `2027-03-09`.
    pub date: String,
    /// As in `14:05`.
    pub time: String,
    pub game: Kind,
    pub seed: Seed,
    pub merit: Merit,
    pub standing: Standing,
    /// Its file, if version 0.1.0 kept it.
    pub old_file: Option<String>,
}

impl KeptRun {
    /// As in `runs/000012_2027-03-09_14h05_2d_seed1042_score37_chosen.toml`. A race that was won in 900 ticks has
    /// `score37in900`.
    pub fn path(&self) -> String {
        if let Some(file) = &self.old_file {
            return file.clone();
        }
        let Self { number, date, merit, .. } = self;
        let score = merit.points.to_string() + &merit.ticks().map(|ticks| format!("in{ticks}")).unwrap_or_default();
        let seed = self.seed.to_name();
        let time = self.time.replace(':', "h");
        let standing = match self.standing {
            Standing::Ranked => "ranked".into(),
            Standing::Chosen => "chosen".into(),
            Standing::Varied(fingerprint) => format!("varied{fingerprint:08x}"),
            Standing::Helped => "helped".into(),
            Standing::Practice => "practice".into(),
        };
        format!("{FOLDER}/{number:06}_{date}_{time}_{}_seed{seed}_score{score}_{standing}.toml", self.game.name)
    }

    /// `None` for a name that the game did not give, such as that of a user's copy.
    pub fn from_file_name(name: &str, games: &[Kind]) -> Option<Self> {
        let parts: Vec<&str> = name.strip_suffix(".toml")?.split('_').collect();
        let [number, date, time, ref game @ .., seed, score, standing] = parts[..] else { return None };
        let mut numbers = score.strip_prefix("score")?.split("in").map(|number| number.parse().ok());
        let run = Self {
            number: number.parse().ok()?,
            date: date.into(),
            time: time.replace('h', ":"),
            game: Kind::named(&game.join("_"), games)?,
            seed: Seed::from_name(seed.strip_prefix("seed")?)?,
            merit: Merit::new(numbers.next()??, numbers.next().flatten()),
            standing: match standing {
                "ranked" => Standing::Ranked,
                "chosen" => Standing::Chosen,
                "helped" => Standing::Helped,
                "practice" => Standing::Practice,
                varied => Standing::Varied(u32::from_str_radix(varied.strip_prefix("varied")?, 16).ok()?),
            },
            old_file: None,
        };
        run.path().ends_with(name).then_some(run)
    }

    pub fn is_on_a_chosen_seed(&self) -> bool {
        !matches!(self.standing, Standing::Ranked | Standing::Practice)
    }

    pub fn is_behind(&self, score: &Score) -> bool {
        self.standing == Standing::Ranked
            && (self.seed.number, self.merit) == (score.seed, score.merit())
            && self.game.name.eq_ignore_ascii_case(&score.game)
    }
}

/// A run as it stood when it stopped: at its end, or on a pause.
#[derive(Clone)]
pub struct Stop {
    pub run: KeptRun,
    pub progress: Progress,
    /// The same run at its last stop.
    pub earlier_part: Option<KeptRun>,
    pub replay: String,
}

impl Stop {
    /// Whether nothing is lost if this takes the other's place.
    pub fn replaces(&self, other: &Stop) -> bool {
        other.progress == Progress::Begun || self.earlier_part.as_ref() == Some(&other.run)
    }
}
