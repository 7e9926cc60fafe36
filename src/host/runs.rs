//! The replays in the storage: a file for each run that scored. A run that cannot be written waits in memory.

use super::kept::{self, KeptRun, Label, Standing};
use super::platform::Storage;
use super::save::Save;
use crate::sim::replay::Replay;
use std::collections::BTreeMap;

const FOLDER: &str = "runs";
/// Where version 0.1.0 kept its runs. They are listed, and nothing pushes them out.
const RELEASED_FILES: [&str; 4] = ["last-2d.toml", "last-3d.toml", "best-2d.toml", "best-3d.toml"];

/// Tells this process's runs apart. A run is written each time that it stops, in place of its own earlier part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(pub u32);

impl RunId {
    /// What the run is listed as while it has no file.
    fn stand_in_name(self) -> String {
        format!("waiting {}", self.0)
    }
}

struct Waiting {
    id: RunId,
    run: KeptRun,
    replay: String,
}

pub struct Runs {
    storage: Storage,
    /// The earliest first.
    waiting: Vec<Waiting>,
    /// The file that holds each run so far.
    written: BTreeMap<RunId, String>,
}

impl Runs {
    pub fn new(storage: Storage) -> Self {
        Self { storage, waiting: Vec::new(), written: BTreeMap::new() }
    }

    /// Takes a run for the next [`Runs::write`], which gives the label its number.
    pub fn add(&mut self, id: RunId, label: Label, replay: String) {
        self.waiting.retain(|waiting| waiting.id != id);
        self.waiting.push(Waiting { id, run: KeptRun { file: id.stand_in_name(), label }, replay });
    }

    /// Writes the runs that wait. One that fails does not hold back the others, which may be smaller.
    pub fn write(&mut self) -> Result<(), String> {
        let mut outcome = Ok(());
        for waiting in std::mem::take(&mut self.waiting) {
            if let Err(problem) = self.write_one(&waiting) {
                outcome = Err(problem);
                self.waiting.push(waiting);
            }
        }
        outcome
    }

    /// Nothing is removed until the new file is whole.
    fn write_one(&mut self, waiting: &Waiting) -> Result<(), String> {
        let _lock = self.storage.lock()?;
        let number = self.stored()?.first().map_or(1, |latest| latest.label.number.saturating_add(1));
        let file = format!("{FOLDER}/{}", Label { number, ..waiting.run.label.clone() }.file_name());
        self.storage.write(&file, waiting.replay.as_bytes())?;
        // A file that will not go only takes up room, so that is no failure.
        if let Some(earlier_part) = self.written.insert(waiting.id, file.clone()).filter(|earlier| *earlier != file) {
            self.storage.remove(&earlier_part).ok();
        }
        for run in kept::surplus(&self.stored().unwrap_or_default()) {
            self.storage.remove(&run.file).ok();
        }
        Ok(())
    }

    /// Every run, with the latest first. The save has the dates of the released ones.
    pub fn list(&self, save: &Save) -> Vec<KeptRun> {
        let is_outdated = |run: &KeptRun| self.waiting.iter().any(|new| self.written.get(&new.id) == Some(&run.file));
        let mut runs: Vec<KeptRun> = self.waiting.iter().rev().map(|waiting| waiting.run.clone()).collect();
        runs.extend(self.stored().unwrap_or_default().into_iter().filter(|run| !is_outdated(run)));
        let mut seen = Vec::new();
        for file in RELEASED_FILES {
            // The last run may also be the best.
            if let Some(replay) = self.read(file).ok().filter(|replay| !seen.contains(replay)) {
                runs.push(KeptRun { file: file.into(), label: released_label(&replay, save) });
                seen.push(replay);
            }
        }
        runs
    }

    pub fn read(&self, file: &str) -> Result<Replay, String> {
        match self.waiting.iter().find(|waiting| waiting.run.file == file) {
            Some(waiting) => Replay::read(waiting.replay.as_bytes()),
            None => Replay::read(&self.storage.read(self.stored_name(file))?.ok_or("it is no longer there")?),
        }
    }

    pub fn delete(&mut self, file: &str) -> Result<(), String> {
        // Two released files with the same run are listed as one.
        let replay = self.read(file).ok().filter(|_| RELEASED_FILES.contains(&file));
        for twin in RELEASED_FILES {
            if replay.is_some() && self.read(twin).ok() == replay {
                self.storage.remove(twin)?;
            }
        }
        self.waiting.retain(|waiting| waiting.run.file != file);
        self.storage.remove(self.stored_name(file))
    }

    /// A run that was listed while it waited may have been written since.
    fn stored_name<'a>(&'a self, file: &'a str) -> &'a str {
        self.written.iter().find(|(id, _)| id.stand_in_name() == file).map_or(file, |(_, name)| name)
    }

    /// The latest first.
    fn stored(&self) -> Result<Vec<KeptRun>, String> {
        let mut runs = Vec::new();
        for name in self.storage.list(FOLDER)? {
            if let Some(label) = Label::from_file_name(&name) {
                runs.push(KeptRun { file: format!("{FOLDER}/{name}"), label });
            }
        }
        runs.sort_by_key(|run| std::cmp::Reverse(run.label.number));
        Ok(runs)
    }
}

/// It has a date only if it is among the best scores.
fn released_label(replay: &Replay, save: &Save) -> Label {
    let entered = save.scores(replay.kind).find(|score| score.seed == replay.seed);
    Label {
        number: 0,
        date: entered.map_or("no date".into(), |score| score.date.clone()),
        time: String::new(),
        game: replay.kind,
        seed: replay.seed,
        score: replay.result.as_ref().map_or(0, |result| result.score),
        standing: if replay.practice.is_none() { Standing::Ranked } else { Standing::Practice },
    }
}
