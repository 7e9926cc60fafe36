//! Keeps what a run leaves behind: its score, unless it was practice, and its replay.

use super::context::Context;
use crate::host::platform;
use crate::host::save::Score;
use crate::sim::game::{Kind, Setup};
use crate::sim::replay::Replay;
use crate::sim::run::Run;

#[derive(Default)]
pub struct Keeper {
    /// Whether the run has been played on since it was last kept.
    pub unsaved: bool,
    /// Its place among the best scores, from 0.
    pub place: Option<usize>,
    /// Why it does not count for the best scores.
    practice: Vec<&'static str>,
}

impl Keeper {
    pub fn new(setup: &Setup, context: &Context) -> Self {
        let reasons = [
            (!setup.rules.changed(setup.kind.name()).is_empty(), "changed rules"),
            (context.launch.seed.is_some(), "a chosen seed"),
            (setup.kind == Kind::ThreeD && !setup.map.built_in, "another map"),
            (context.launch.bot, "the bot"),
            (context.launch.slowed, "slow motion"),
        ];
        let practice = reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect();
        Self { practice, ..Self::default() }
    }

    pub fn mark_practice(&mut self, reason: &'static str) {
        if !self.practice.contains(&reason) {
            self.practice.push(reason);
        }
    }

    /// Why the run is practice, if it is.
    pub fn practice(&self) -> Option<String> {
        (!self.practice.is_empty()).then(|| self.practice.join(", "))
    }

    /// Saves and records a run that has ended, or is being left.
    pub fn keep(&mut self, run: &mut Run, context: &mut Context) {
        let Some(replay) = self.save(run, context) else { return };
        self.unsaved = false;
        if let Some(recorder) = &mut context.launch.recorder {
            context.recorded = recorder.write(&replay, run.outcome().score);
            if let Err(problem) = &context.recorded {
                context.notify(format!("Cannot record: {problem}"));
            }
        }
    }

    /// Saves the score so far and then the replay, and returns the replay, if there is anything new.
    pub fn save(&mut self, run: &mut Run, context: &mut Context) -> Option<String> {
        if !self.unsaved {
            return None;
        }
        let (game, seed, points) = (run.setup().kind, run.setup().seed, run.game().score());
        let counts = self.practice.is_empty() && points > 0;
        self.place =
            if counts { context.store.keep_score(Score { game, points, date: platform::today(), seed }) } else { None };
        let replay = Replay::of(run, self.practice()).to_toml();
        context.store.keep_replay(game, &replay, (self.place == Some(0)).then_some(points));
        Some(replay)
    }

    /// Hands the replay to the user under a name of its own, and says how that went.
    pub fn export(&self, run: &mut Run, context: &Context) -> String {
        let (replay, outcome) = (Replay::of(run, self.practice()), run.outcome());
        let name = format!(
            "ufo-{}-seed{}-score{}-{}.toml",
            replay.kind.name(),
            replay.seed,
            outcome.score,
            &outcome.hash[..8]
        );
        (context.launch.export)(&name, &replay.to_toml())
            .unwrap_or_else(|problem| format!("Cannot save the replay: {problem}"))
    }
}
