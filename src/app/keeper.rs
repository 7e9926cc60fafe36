//! Keeps what a run leaves behind: its replay if it scored or ended, and its score unless it was practice.

use super::{context::Context, resume};
use crate::host::kept::{KeptRun, Progress, Standing, Stop};
use crate::host::platform;
use crate::host::save::Score;
use crate::sim::hash::Hash;
use crate::sim::replay::{CHOSEN_SEED, Replay, THE_BOT, names_the_bot};
use crate::sim::run::Run;
use crate::sim::state::Start;

#[derive(Default)]
pub struct RunKeeper {
    /// Whether the run has been played on since it was last kept.
    pub unsaved: bool,
    /// Its place among the best scores, from 0.
    pub place: Option<usize>,
    /// Why it does not count for the best scores.
    practice: Vec<&'static str>,
    /// Whether it was anything but a person playing straight through, by the rules that it began with.
    helped: bool,
    /// The points that it took over from the run that it branched off. They are no reason to keep it.
    inherited: u32,
    /// As it was when it last stopped.
    kept: Option<KeptRun>,
}

impl RunKeeper {
    pub fn new(start: &Start, context: &Context) -> Self {
        Self { practice: context.why_practice(start), helped: context.bot || context.slowed, ..Self::default() }
    }

    /// For a run that goes on from a replay, and so has had help. It takes over that replay's bot and chosen seed.
    pub fn after(replay: &Replay, start: &Start, reason: &'static str, context: &mut Context) -> Self {
        if replay.practice.as_ref().is_some_and(|why| why.contains(CHOSEN_SEED)) {
            context.seed.get_or_insert(replay.seed.clone());
        }
        let mut practice = context.why_practice(start);
        if names_the_bot(replay.practice.as_deref()) && !practice.contains(&THE_BOT) {
            practice.push(THE_BOT);
        }
        practice.push(reason);
        Self { practice, helped: true, ..Self::default() }
    }

    /// Makes the run practice from here on. What was played before is kept as a run of its own.
    pub fn mark_practice(&mut self, reason: &'static str, run: &mut Run, context: &mut Context) {
        if !self.practice.contains(&reason) {
            self.branch(run, context);
            self.practice.push(reason);
        }
        self.helped = true;
    }

    /// Keeps the run so far for good. Whatever is played from now on is kept beside it.
    pub fn branch(&mut self, run: &mut Run, context: &mut Context) {
        self.keep(run, context);
        self.kept = None;
        self.place = None;
        self.inherited = run.state().game.score();
    }

    /// Why the run is practice, if it is.
    pub fn practice(&self) -> Option<String> {
        (!self.practice.is_empty()).then(|| self.practice.join(", "))
    }

    pub fn progress(&self, run: &Run) -> Progress {
        match &run.state().game {
            game if game.over() => Progress::Ended,
            game if game.score() > self.inherited => Progress::Scored,
            _ => Progress::Begun,
        }
    }

    /// Saves and records the run so far, in place of its earlier part, if there is anything new.
    pub fn keep(&mut self, run: &mut Run, context: &mut Context) {
        if !std::mem::take(&mut self.unsaved) {
            return;
        }
        let Start { kind: game, seed, .. } = run.start().clone();
        let score = run.state().game.score();
        // A score that has fallen since a pause must not replace the replay behind a best score.
        let earlier_part = self.kept.take().filter(|earlier| earlier.score <= score);
        let number = context.runs.next_number();
        let standing = self.standing(run.start());
        let (date, time) = platform::date_and_time();
        if standing == Standing::Ranked && score > 0 {
            context.store.enter(Score { game: game.name.into(), points: score, date: date.clone(), seed: seed.number });
        }
        let kept = KeptRun { number, date, time, game, seed, score, standing, old_file: None };
        let progress = self.progress(run);
        let replay = Replay::of(run, self.practice());
        let stop = Stop { run: kept.clone(), progress, earlier_part, replay: replay.to_toml() };
        context.runs.add(stop, resume::to_keep(replay, run));
        context.write();
        self.place = context.store.best_scores(game.name).position(|best| kept.is_behind(best));
        self.kept = Some(kept);
    }

    fn standing(&self, start: &Start) -> Standing {
        match self.practice[..] {
            [] => Standing::Ranked,
            _ if !self.practice.contains(&CHOSEN_SEED) => Standing::Practice,
            _ if self.helped => Standing::Helped,
            [CHOSEN_SEED] => Standing::Chosen,
            _ => {
                let mut fingerprint = if start.kind.is_3d { start.map.fingerprint } else { Hash::default() };
                fingerprint.add_text(&start.rules.changed(start.kind.name).concat());
                Standing::Varied(fingerprint.0 as u32)
            }
        }
    }
}
