//! Keeps what a run leaves behind: its replay if it scored, and its score unless it was practice.

use super::{context::Context, resume};
use crate::host::kept::{Label, Standing};
use crate::host::platform;
use crate::host::runs::RunId;
use crate::host::save::Score;
use crate::sim::hash::Hash;
use crate::sim::replay::{CHOSEN_SEED, Replay, THE_BOT, names_the_bot};
use crate::sim::run::Run;
use crate::sim::state::Start;

#[derive(Default)]
pub struct RunKeeper {
    /// Whether the run has been played on since it was last kept.
    pub unsaved: bool,
    /// Whether the game has ended since the run was begun or taken over.
    pub has_ended: bool,
    /// Its place among the best scores, from 0.
    pub place: Option<usize>,
    /// Why it does not count for the best scores.
    practice: Vec<&'static str>,
    /// Whether the player asked for this very seed, as for homework.
    on_chosen_seed: bool,
    /// Whether it was anything but a person playing straight through, by the rules that it began with.
    helped: bool,
    /// The points that it took over from the run that it branched off. They are no reason to keep it.
    inherited: u32,
    /// The id under which it has been kept so far, and the score that it had then.
    id: Option<RunId>,
    kept_score: u32,
}

impl RunKeeper {
    pub fn new(start: &Start, context: &Context) -> Self {
        let reasons = [
            (!start.rules.changed(start.kind.name).is_empty(), "changed rules"),
            (context.seed.is_some(), CHOSEN_SEED),
            (start.kind.is_3d && !start.map.built_in, "another map"),
            (context.bot, THE_BOT),
            (context.slowed, "slow motion"),
        ];
        let practice = reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect();
        let on_chosen_seed = context.seed.as_ref() == Some(&start.seed);
        Self { practice, on_chosen_seed, helped: context.bot || context.slowed, ..Self::default() }
    }

    pub fn resumed(start: &Start, context: &Context) -> Self {
        let mut keeper = Self::new(start, context);
        keeper.practice.push("resumed");
        Self { helped: true, ..keeper }
    }

    /// For a run that goes on from a replay. If the bot played that, this run is marked as the bot's too.
    pub fn after(mut self, replay: &Replay) -> Self {
        if names_the_bot(replay.practice.as_deref()) {
            self.practice.push(THE_BOT);
        }
        self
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
        self.id = None;
        self.place = None;
        self.inherited = run.state().game.score();
    }

    /// Why the run is practice, if it is.
    pub fn practice(&self) -> Option<String> {
        (!self.practice.is_empty()).then(|| self.practice.join(", "))
    }

    /// Saves and records the run so far, in place of its earlier part, if there is anything new.
    pub fn keep(&mut self, run: &mut Run, context: &mut Context) {
        if !self.unsaved {
            return;
        }
        self.unsaved = false;
        let game = run.start().kind;
        let seed = run.start().seed.clone();
        // Past the limits of a recording, the game scores on.
        let score = run.state().game.score().max(run.outcome().score);
        // A score that has fallen since a pause must not replace the replay behind a best score.
        if score < self.kept_score {
            self.id = None;
        }
        self.kept_score = score;
        let id = *self.id.get_or_insert_with(|| context.new_run_id());
        let has_scored = score > self.inherited;
        let replay = Replay::of(run, self.practice());
        let toml = replay.to_toml();
        context.last_run.set(resume::to_keep(replay, run));
        let standing = self.standing(run.start());
        let (date, time) = platform::date_and_time();

        if let Some(recorder) = &mut context.recorder {
            recorder.add(id, toml.clone(), has_scored);
        }
        let is_ranked = has_scored && standing == Standing::Ranked;
        if is_ranked {
            context.store.enter(Score { game: game.name.into(), points: score, date: date.clone(), seed: seed.number });
        }
        if has_scored {
            context.runs.add(id, Label { number: 0, date, time, game, seed: seed.clone(), score, standing }, toml);
        }
        context.write();
        let place = context.store.save().scores(game.name).position(|it| it.seed == seed.number && it.points == score);
        self.place = place.filter(|_| is_ranked);
    }

    fn standing(&self, start: &Start) -> Standing {
        match self.practice[..] {
            [] => Standing::Ranked,
            _ if !self.on_chosen_seed => Standing::Practice,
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
