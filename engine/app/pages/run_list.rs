//! The rows of the Replays page. There may be thousands, so only those in view are filled in.

use crate::app::saves::kept::{KeptRun, Standing};
use crate::app::{saves::Saves, target::Target};
use crate::gfx::menu::{Menu, Row, Shows};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A list that is no longer than this needs no filter.
const SHORT_LIST: usize = 8;

#[derive(Default)]
pub struct RunList {
    runs: Vec<KeptRun>,
    /// The runs that each filter lets through, by their places in `runs`.
    groups: Vec<Vec<usize>>,
    /// Each filter's place in `groups`, and its name.
    filters: Vec<(usize, String)>,
    filter: usize,
}

impl RunList {
    /// The filters are: all runs, each game's ranked runs, each chosen seed, and each day.
    pub fn new(runs: Vec<KeptRun>) -> Self {
        let mut contests: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        let mut days: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, run) in runs.iter().enumerate() {
            days.entry(run.date.clone()).or_default().push(index);
            let name = match run.standing {
                Standing::Practice => continue,
                Standing::Ranked => run.game.name.to_uppercase(),
                _ => format!("Seed {}", run.seed.to_string().to_uppercase()),
            };
            contests.entry(name + ", best first").or_default().push(index);
        }
        for group in contests.values_mut() {
            group.sort_unstable_by_key(|&index| (Reverse(runs[index].merit), runs[index].number));
        }
        let all = (format!("All {} runs", runs.len()), Vec::from_iter(0..runs.len()));
        let (names, groups): (Vec<_>, _) = [all].into_iter().chain(contests).chain(days).unzip();
        Self { runs, groups, filters: names.into_iter().enumerate().collect(), filter: 0 }
    }

    pub fn add_rows(&mut self, menu: &mut Menu) -> Option<Target> {
        if self.has_filter() {
            menu.choice("", &mut self.filter, &self.filters);
        }
        let mut target = None;
        for &index in &self.groups[self.filter] {
            if menu.button("") {
                target = Some(Target::Run(self.runs[index].clone()));
            }
        }
        target
    }

    /// Once the menu has laid its rows out.
    pub fn fill_in(&self, menu: &mut Menu, saves: &mut Saves) {
        for (row, _) in menu.cells() {
            let place = row.checked_sub(self.has_filter().into());
            if let Some(&index) = place.and_then(|place| self.groups[self.filter].get(place)) {
                menu.rows[row] = self.row_of(&self.runs[index], saves);
            }
        }
    }

    fn has_filter(&self) -> bool {
        self.runs.len() > SHORT_LIST
    }

    fn row_of(&self, run: &KeptRun, saves: &mut Saves) -> Row {
        let details = saves.runs.details(run);
        let mark = match details.is_outdated {
            true => "  (older game)",
            false if self.is_best(run, saves) => " ★",
            false => "",
        };
        let mut below = vec![format!("Seed {}", run.seed)];
        below.extend(details.changed_rules.iter().map(|rule| rule[run.game.name.len() + 1..].into()));
        let is_unsaved = saves.runs.unsaved().any(|stop| stop.run == *run);
        let right = if is_unsaved { "NOT SAVED".into() } else { run.date.clone() };
        Row {
            label: format!("{} {}{mark}", run.game.name.to_uppercase(), run.merit),
            shows: Shows::Corners { below: below.join("  ·  "), right, below_right: run.time.clone() },
        }
    }

    /// Whether it has the game's best score, or the best on its chosen seed and rules. A tie goes to the earlier run.
    fn is_best(&self, run: &KeptRun, saves: &mut Saves) -> bool {
        let task = |run: &KeptRun| (run.game, run.seed.number, run.standing);
        let rank = |run: &KeptRun| (run.merit, Reverse(run.number));
        let beats_it = |other: &&KeptRun| rank(other) > rank(run) && task(other) == task(run);
        match run.standing {
            Standing::Ranked => saves.save.best_scores(run.game.name).next().is_some_and(|best| run.is_behind(best)),
            Standing::Chosen | Standing::Varied(_) => {
                self.runs.iter().filter(beats_it).all(|other| saves.runs.details(other).is_outdated)
            }
            Standing::Helped | Standing::Practice => false,
        }
    }
}
