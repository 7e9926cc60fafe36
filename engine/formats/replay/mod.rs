//! A run's start and inputs, what it claims they lead to, and whether that holds. See `docs/replays.md`.

mod columns;
mod practice;
mod reading;
mod writing;

pub use {columns::Column, practice::Reason};

use super::{heightmap::BUILT_IN, text};
use crate::sim::run::{MOST_WORK, Outcome, Run, TICKS_PER_CHECKPOINT};
use crate::sim::state::{Kind, Start};
use crate::sim::{heightmap::HeightMap, input::Input, rules::Rules, seed::Seed};
use serde::Deserialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapId {
    pub name: String,
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub kind: Kind,
    pub seed: Seed,
    pub rules: Rules,
    /// One for each tick.
    pub inputs: Vec<Input>,
    pub map: Option<MapId>,
    pub code: Option<String>,
    /// Why the run does not count for the table of best scores.
    pub practice: Vec<Reason>,
    pub checkpoints: Vec<(u32, String)>,
    pub result: Option<Outcome>,
}

impl Replay {
    /// The whole of a run, wherever in it the game now stands.
    pub fn of(run: &mut Run, practice: Vec<Reason>) -> Self {
        let result = Some(run.outcome());
        let Start { kind, seed, rules, map } = run.start().clone();
        let ticks = (1..).map(|count| count * TICKS_PER_CHECKPOINT);
        Self {
            kind,
            seed,
            rules,
            inputs: run.inputs().to_vec(),
            map: kind.is_3d.then(|| MapId { name: map.name.clone(), fingerprint: map.fingerprint.to_string() }),
            code: Some(code_of(kind)),
            practice,
            checkpoints: ticks.zip(run.checkpoints()).map(|(tick, hash)| (tick, hash.to_string())).collect(),
            result,
        }
    }

    /// Its start and inputs alone, to be played by other code or rules. It claims nothing.
    pub fn without_claims(self) -> Self {
        Self { code: None, result: None, checkpoints: Vec::new(), ..self }
    }

    /// Whether it claims nothing, as when someone has typed it.
    pub fn is_typed(&self) -> bool {
        self.code.is_none() && self.result.is_none() && self.checkpoints.is_empty()
    }

    /// The reading of `offered` that it was recorded on, if any. One that names no map takes whichever is offered.
    pub fn match_map(&self, offered: &Arc<HeightMap>) -> Option<Arc<HeightMap>> {
        let Some(needed) = &self.map else { return Some(offered.clone()) };
        let mut readings = std::iter::successors(Some(offered), |map| map.plainer_reading.as_ref());
        readings.find(|map| map.fingerprint.to_string().eq_ignore_ascii_case(&needed.fingerprint)).cloned()
    }

    /// `offered` or else the built-in map, whichever it was recorded on.
    pub fn find_map(&self, offered: &Arc<HeightMap>) -> Result<Arc<HeightMap>, String> {
        let Some(MapId { name, fingerprint }) = &self.map else { return Ok(offered.clone()) };
        let needed = format!("{} ({})", text::excerpt(name, 80), text::excerpt(fingerprint, 16));
        let found = self.match_map(offered).or_else(|| self.match_map(&HeightMap::built_in()));
        found.ok_or(format!("it needs the height map {needed}; open the two together, or use --heightmap"))
    }

    /// Its run, at tick 0.
    pub fn begin(&self, offered: &Arc<HeightMap>) -> Result<Run, String> {
        let map = self.find_map(offered)?;
        let start = Start { kind: self.kind, seed: self.seed.clone(), rules: self.rules.clone(), map };
        let run = Run::with_inputs(start, self.inputs.clone());
        // This much is known without playing.
        let least_work = run.state().game.load().things as u64 * u64::from(run.length().saturating_sub(1));
        if least_work >= MOST_WORK { Err(too_much_work()) } else { Ok(run) }
    }

    /// Fails if a run that has been played to its end stopped early: in a panic, or at the limit on work.
    pub fn check_end(&self, run: &Run) -> Result<(), String> {
        match &run.panic {
            Some(panic) => Err(format!("`update` panicked in tick {}: {}", run.length() + 1, panic.message)),
            None if run.inputs().len() < self.inputs.len() && !run.state().game.over() => Err(too_much_work()),
            None => Ok(()),
        }
    }

    /// What to tell someone who opens it, given its run played to the end. It is an error if the file lies.
    pub fn verdict(&self, run: &mut Run) -> Result<String, String> {
        let Outcome { score, hash, .. } = run.outcome();
        match self.check_end(run).and_then(|()| self.check(run)) {
            Ok(()) if self.is_typed() => Ok(format!("A typed replay: score {score}, hash {hash}")),
            Ok(()) => Ok(format!("Replay verified: score {score}, hash {hash}")),
            Err(problem) => Err(format!("This replay does not hold: {problem}")),
        }
    }

    /// Whether other code recorded it, and today's plays it differently. At each checkpoint it asks whether to `go_on`,
    /// and gives up if not. It cannot tell of a run on a map of the player's own.
    pub fn is_outdated(&self, go_on: impl Fn() -> bool) -> bool {
        let Ok(mut run) = self.begin(&HeightMap::built_in()) else {
            return self.map.as_ref().is_some_and(|map| map.name == BUILT_IN);
        };
        if self.kind.code.is_some() && self.code == Some(code_of(self.kind)) {
            return false;
        }
        for (tick, hash) in &self.checkpoints {
            run.seek(*tick, u64::MAX);
            let differs = !has_checkpoint(&run, *tick, hash);
            if differs || !go_on() {
                return differs;
            }
        }
        self.check(&mut run).is_err()
    }

    /// Compares what the file claims with what its run really does.
    pub fn check(&self, run: &mut Run) -> Result<(), String> {
        if self.is_typed() {
            return Ok(());
        }
        let played = run.outcome();
        let claimed = self.result.as_ref().ok_or("it has no [result] to check, so it was cut off")?;
        let problem = match self.checkpoints.iter().find(|(tick, hash)| !has_checkpoint(run, *tick, hash)) {
            Some((tick, _)) => format!("the game first differs at the checkpoint of tick {tick}"),
            None if (claimed.ticks, claimed.score) != (played.ticks, played.score) => format!(
                "it claims {} points in {} ticks, but its inputs earn {} in {}",
                claimed.score, claimed.ticks, played.score, played.ticks
            ),
            None if !claimed.hash.eq_ignore_ascii_case(&played.hash) => {
                format!("the game differs at its end, tick {}", played.ticks)
            }
            None => return Ok(()),
        };
        Err(match &self.code {
            Some(code) if *code != code_of(self.kind) => problem + "; other game code recorded it",
            Some(code) if code.is_empty() => problem + "; has `update` changed since it was recorded?",
            _ => problem,
        })
    }
}

/// It is empty for a game with no fingerprint.
fn code_of(kind: Kind) -> String {
    kind.code.map(|code| code.to_string()).unwrap_or_default()
}

fn has_checkpoint(run: &Run, tick: u32, hash: &str) -> bool {
    if tick == 0 || !tick.is_multiple_of(TICKS_PER_CHECKPOINT) {
        return false;
    }
    let index = (tick / TICKS_PER_CHECKPOINT - 1) as usize;
    run.checkpoints().get(index).is_some_and(|ours| ours.to_string().eq_ignore_ascii_case(hash))
}

fn too_much_work() -> String {
    "past the limit on work: too many things in play, for too long".into()
}
