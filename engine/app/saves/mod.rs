//! All that the game remembers: the save, with its settings and best scores, and the runs.

pub mod kept;
pub mod runs;
pub mod save;

use super::notices::{Notices, Topic};
use crate::formats::replay::Replay;
use crate::formats::save_file::{Score, Settings};
use crate::host::platform::Storage;
use crate::sim::state::Kind;
use kept::{KeptRun, Standing, Stop};
use runs::{Problems, Recorder, Runs};
use save::Save;

pub struct Saves {
    pub save: Save,
    pub runs: Runs,
    pub last_played: Option<Kind>,
    /// The settings at the last attempt to write, or `None` if there has been a new run since.
    last_tried: Option<Settings>,
}

impl Saves {
    /// It sends each best score whose run is outdated to the bottom of its table.
    pub fn open(storage: &Storage, games: &[Kind], recorder: Option<Box<dyn Recorder>>) -> Self {
        let mut save = Save::open(storage.clone());
        let mut runs = Runs::new(storage.clone(), games, recorder);
        let kept = runs.list(save.file());
        for run in &kept {
            let score = save.file().all_scores().find(|score| run.is_behind(score)).cloned();
            save.outdated.extend(score.filter(|_| runs.details(run).is_outdated));
        }
        Self { save, runs, last_played: kept.first().map(|run| run.game), last_tried: None }
    }

    /// Takes a run that has stopped, and enters its score. Returns its place among the best scores, from 0.
    pub fn keep(&mut self, stop: Stop, to_resume: Replay) -> Option<usize> {
        let KeptRun { game, merit, standing, ref date, ref seed, .. } = stop.run;
        if standing == Standing::Ranked && merit.counts(game) {
            self.save.refresh();
            let (points, ticks) = (merit.points, merit.ticks());
            self.save.enter(Score { game: game.name.into(), points, ticks, date: date.clone(), seed: seed.number });
        }
        let place = self.save.best_scores(game.name).position(|best| stop.run.is_behind(best));
        self.runs.add(stop, to_resume);
        self.last_played = Some(game);
        self.last_tried = None;
        place
    }

    pub fn delete(&mut self, run: &KeptRun, notices: &mut Notices) {
        match self.runs.delete(run) {
            // Without the run, nothing would show any more that its score is outdated.
            Ok(()) => self.save.remove_outdated(|score| run.is_behind(score)),
            Err(problem) => notices.fail(Topic::Replay, format!("Cannot delete that replay: {problem}")),
        }
        // There may now be room for a run that waits.
        self.write(notices);
    }

    /// Writes if there is a new run or setting, and tells the player of any failure.
    pub fn write_news(&mut self, notices: &mut Notices) {
        if self.last_tried.as_ref() == Some(&self.save.settings) {
            return;
        }
        self.last_tried = Some(self.save.settings.clone());
        let mut problems = self.write(notices);
        if let Some(problem) = problems.remove(&Topic::Record) {
            notices.fail(Topic::Record, format!("Cannot record: {problem}"));
        }
        if let Some(problem) = problems.remove(&Topic::Save) {
            notices.fail(Topic::Save, problem);
        }
    }

    /// Writes all that waits, and takes back the errors that no longer hold.
    pub fn write(&mut self, notices: &mut Notices) -> Problems {
        // The scores go first, so that a disk that is nearly full still takes them, and again once runs have made room.
        self.save.write().ok();
        let mut problems = self.runs.write(self.save.file());
        if let Err(problem) = self.save.write() {
            problems.entry(Topic::Save).or_insert(format!("Cannot save: {problem}. You can play on."));
        }
        for topic in [Topic::Save, Topic::Record].into_iter().filter(|topic| !problems.contains_key(topic)) {
            notices.resolve(topic);
        }
        if let Some(name) = self.save.set_aside.take() {
            notices.fail(Topic::DamagedSave, format!("The save was damaged. It is kept as {name}."));
        }
        problems
    }

    /// The last attempt. It says how `--record` went.
    pub fn close(&mut self, notices: &mut Notices) -> Result<(), String> {
        let mut problems = self.write(notices);
        if self.runs.unsaved().count() > 0 || self.save.write().is_err() {
            notices.pass_on("saving failed once more, so what was not saved is lost");
        }
        problems.remove(&Topic::Record).map_or_else(|| self.runs.finish_recording(), Err)
    }
}
