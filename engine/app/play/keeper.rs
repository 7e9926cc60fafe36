//! Follows one run: why it is practice, and how much of it has been kept.

use crate::app::saves::kept::{KeptRun, Progress, Standing, Stop};
use crate::app::{resume, saves::Saves, setup::Setup};
use crate::formats::replay::{Reason, Replay};
use crate::host::platform;
use crate::sim::{hash::Hash, merit::Merit, run::Run, state::Start};

#[derive(Default)]
pub struct Keeper {
    /// Whether the run has been played on since it was last kept.
    pub unsaved: bool,
    /// Its place among the best scores, from 0.
    pub place: Option<usize>,
    /// Why it does not count for the best scores.
    pub practice: Vec<Reason>,
    /// The points that it took over from the run that it branched off. They are no reason to keep it.
    inherited: u32,
    /// As it was when it last stopped, if it got a file then.
    pub kept: Option<KeptRun>,
}

impl Keeper {
    pub fn new(start: &Start, setup: &Setup) -> Self {
        Self { practice: setup.why_practice(start), ..Self::default() }
    }

    /// For a run that goes on from a replay. If the bot played that, it had a hand in this too.
    pub fn after(replay: &Replay, start: &Start, reason: Reason, setup: &Setup) -> Self {
        let mut keeper = Self::new(start, setup);
        if replay.practice.contains(&Reason::Bot) && !setup.bot {
            keeper.practice.push(Reason::Bot);
        }
        keeper.practice.push(reason);
        keeper
    }

    pub fn add_reasons(&mut self, reasons: &[Reason]) {
        let new = Vec::from_iter(reasons.iter().filter(|reason| !self.practice.contains(reason)).cloned());
        self.practice.extend(new);
    }

    /// Makes the run practice from here on. What was played before is kept as a run of its own.
    pub fn mark_practice(&mut self, reason: Reason, run: &mut Run, saves: &mut Saves) {
        if !self.practice.contains(&reason) {
            self.keep(run, saves);
            self.begin_at(run);
            self.practice.push(reason);
        }
    }

    /// Whatever is played from this tick on is a new run, which replaces nothing.
    pub fn begin_at(&mut self, run: &Run) {
        self.kept = None;
        self.place = None;
        self.inherited = run.state().game.score();
    }

    pub fn progress(&self, run: &Run) -> Progress {
        match &run.state().game {
            game if game.over() => Progress::Ended,
            game if game.score() > self.inherited => Progress::Scored,
            _ => Progress::Begun,
        }
    }

    /// Keeps the run so far, in place of its earlier part, if there is anything new.
    pub fn keep(&mut self, run: &mut Run, saves: &mut Saves) {
        if !std::mem::take(&mut self.unsaved) {
            return;
        }
        let Start { kind: game, seed, .. } = run.start().clone();
        let merit = Merit::of(game, run.state());
        let (date, time) = platform::date_and_time();
        let standing = self.standing(run.start());
        let kept =
            KeptRun { number: saves.runs.next_number(), date, time, game, seed, merit, standing, old_file: None };
        // A score that has fallen since a pause must not replace the replay behind a best score.
        let earlier_part = self.kept.take().filter(|earlier| earlier.merit <= merit);
        let progress = self.progress(run);
        self.kept = (progress > Progress::Begun).then(|| kept.clone());
        let replay = Replay::of(run, self.practice.clone());
        let stop = Stop { run: kept, progress, earlier_part, replay: replay.to_toml() };
        self.place = saves.keep(stop, resume::to_keep(replay, run));
    }

    fn standing(&self, start: &Start) -> Standing {
        let is_help = |reason: &Reason| !matches!(reason, Reason::ChosenSeed | Reason::ChangedRules | Reason::OtherMap);
        match &self.practice[..] {
            [] => Standing::Ranked,
            [Reason::ChosenSeed] => Standing::Chosen,
            reasons if !reasons.contains(&Reason::ChosenSeed) => Standing::Practice,
            reasons if reasons.iter().any(is_help) => Standing::Helped,
            _ => {
                let mut fingerprint = if start.kind.is_3d { start.map.fingerprint } else { Hash::default() };
                fingerprint.add_text(&start.rules.changed(start.kind.name).concat());
                Standing::Varied(fingerprint.0 as u32)
            }
        }
    }
}
