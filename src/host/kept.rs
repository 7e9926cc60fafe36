//! The runs that the game keeps: how each one's file is named, and which of them stay.
//!
//! The name says all that the Replays page and the choice of what stays need. So the folder is its own index, and no
//! crash or second copy of the game can put the two out of step.

use super::save::SCORES_KEPT;
use crate::sim::{seed::Seed, state::Kind};
use std::cmp::Reverse;

const LATEST_KEPT: usize = 20;
/// How many chosen seeds keep their best run.
const GROUPS_KEPT: usize = 10;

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

/// What a file's name says about the run in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Rises with each run. It gives the order, because a classroom's clocks are often wrong.
    pub number: u32,
    /// As in `2027-03-09`.
    pub date: String,
    /// As in `14:05`.
    pub time: String,
    pub game: Kind,
    pub seed: Seed,
    pub score: u32,
    pub standing: Standing,
}

impl Label {
    /// As in `000012_2027-03-09_14h05_2d_seed1042_score37_chosen.toml`.
    pub fn file_name(&self) -> String {
        let Self { number, date, score, .. } = self;
        let seed = self.seed.to_name();
        let time = self.time.replace(':', "h");
        let standing = match self.standing {
            Standing::Ranked => "ranked".into(),
            Standing::Chosen => "chosen".into(),
            Standing::Varied(fingerprint) => format!("varied{fingerprint:08x}"),
            Standing::Helped => "helped".into(),
            Standing::Practice => "practice".into(),
        };
        format!("{number:06}_{date}_{time}_{}_seed{seed}_score{score}_{standing}.toml", self.game.name)
    }

    /// Whether no other of these runs beats it at the same task: the game's best score, or a chosen seed with the same
    /// rules. A run that had help is never a best.
    pub fn is_own_best<'a>(&self, mut runs: impl Iterator<Item = &'a Label>) -> bool {
        let is_rival = |other: &Label| match self.standing {
            Standing::Ranked => other.game == self.game,
            _ => same_seed(self, other),
        };
        let is_helped = matches!(self.standing, Standing::Helped | Standing::Practice);
        !is_helped && !runs.any(|other| other.standing == self.standing && is_rival(other) && other.score > self.score)
    }

    /// `None` for a name that the game did not give, such as that of a user's copy.
    pub fn from_file_name(name: &str, games: &[Kind]) -> Option<Self> {
        let parts: Vec<&str> = name.strip_suffix(".toml")?.split('_').collect();
        let [number, date, time, ref game @ .., seed, score, standing] = parts[..] else { return None };
        let label = Self {
            number: number.parse().ok()?,
            date: date.into(),
            time: time.replace('h', ":"),
            game: Kind::named(&game.join("_"), games)?,
            seed: Seed::from_name(seed.strip_prefix("seed")?)?,
            score: score.strip_prefix("score")?.parse().ok()?,
            standing: match standing {
                "ranked" => Standing::Ranked,
                "chosen" => Standing::Chosen,
                "helped" => Standing::Helped,
                "practice" => Standing::Practice,
                varied => Standing::Varied(u32::from_str_radix(varied.strip_prefix("varied")?, 16).ok()?),
            },
        };
        (label.file_name() == name).then_some(label)
    }
}

/// Of these runs, with the latest first, the ones that may go.
pub fn surplus(runs: &[Label]) -> Vec<&Label> {
    let with_standing =
        |wanted: fn(Standing) -> bool| -> Vec<&Label> { runs.iter().filter(|run| wanted(run.standing)).collect() };
    let ranked = with_standing(|standing| standing == Standing::Ranked);
    let chosen = with_standing(|standing| standing == Standing::Chosen);
    let varied = with_standing(|standing| matches!(standing, Standing::Varied(_)));
    let however_played =
        with_standing(|standing| matches!(standing, Standing::Chosen | Standing::Varied(_) | Standing::Helped));

    let mut staying: Vec<&Label> = runs.iter().take(LATEST_KEPT).collect();
    for of_one_game in latest_groups(&ranked, |a, b| a.game == b.game) {
        staying.extend(best_first(of_one_game).into_iter().take(SCORES_KEPT));
    }
    // Three contests, so that a higher score with help or easier rules does not push out the run to hand in.
    let mut contests = latest_groups(&however_played, same_seed);
    contests.extend(latest_groups(&chosen, same_seed));
    contests.extend(latest_groups(&varied, |a, b| same_seed(a, b) && a.standing == b.standing));
    for entrants in contests {
        // The latest run is the only record of how lately the seed was chosen.
        staying.push(entrants[0]);
        staying.push(best_first(entrants)[0]);
    }
    runs.iter().filter(|run| !staying.contains(run)).collect()
}

fn same_seed(a: &Label, b: &Label) -> bool {
    a.game == b.game && a.seed == b.seed
}

/// Sorts runs into groups, and returns the groups that were played last. Each keeps the order of `runs`.
fn latest_groups<'a>(runs: &[&'a Label], together: fn(&Label, &Label) -> bool) -> Vec<Vec<&'a Label>> {
    let mut groups: Vec<Vec<&Label>> = Vec::new();
    for &run in runs {
        if let Some(group) = groups.iter_mut().find(|group| together(group[0], run)) {
            group.push(run);
        } else if groups.len() < GROUPS_KEPT {
            groups.push(vec![run]);
        }
    }
    groups
}

/// A tie goes to the earlier run, as it does in the best scores.
fn best_first(mut runs: Vec<&Label>) -> Vec<&Label> {
    runs.sort_by_key(|run| (Reverse(run.score), run.number));
    runs
}
