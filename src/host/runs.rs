//! The replays in the storage: a file for each run that scored. A run that cannot be written waits in memory.

use super::kept::{self, Label, Standing};
use super::platform::Storage;
use super::save::Save;
use crate::sim::{replay::Replay, state::Kind};
use std::collections::BTreeMap;

const FOLDER: &str = "runs";
const GONE: &str = "it is no longer there";

/// Tells this process's runs apart. A run is written each time that it stops, in place of its own earlier part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(pub u32);

/// A run as the Replays page lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptRun {
    pub label: Label,
    place: Place,
}

impl KeptRun {
    pub fn is_written(&self) -> bool {
        !matches!(self.place, Place::Waiting(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Place {
    /// In the folder, under its label's name.
    Folder,
    /// In this file of version 0.1.0.
    OldFile(String),
    /// In memory when it was listed. It may have been written since.
    Waiting(RunId),
}

struct Waiting {
    label: Label,
    replay: String,
}

pub struct Runs {
    storage: Storage,
    games: Vec<Kind>,
    waiting: BTreeMap<RunId, Waiting>,
    /// The label of the file that holds each run so far.
    written: BTreeMap<RunId, Label>,
}

impl Runs {
    pub fn new(storage: Storage, games: &[Kind]) -> Self {
        Self { storage, games: games.into(), waiting: BTreeMap::new(), written: BTreeMap::new() }
    }

    /// Takes a run for the next [`Runs::write`], which gives the label its number.
    pub fn add(&mut self, id: RunId, label: Label, replay: String) {
        self.waiting.insert(id, Waiting { label, replay });
    }

    /// Writes the runs that wait. One that fails does not hold back the others, which may be smaller.
    pub fn write(&mut self) -> Result<(), String> {
        let mut outcome = Ok(());
        for (id, waiting) in std::mem::take(&mut self.waiting) {
            if let Err(problem) = self.write_one(id, &waiting) {
                outcome = Err(problem);
                self.waiting.insert(id, waiting);
            }
        }
        outcome
    }

    pub fn are_all_written(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Nothing is removed until the new file is whole.
    fn write_one(&mut self, id: RunId, waiting: &Waiting) -> Result<(), String> {
        let _lock = self.storage.lock()?;
        let mut stored = self.stored()?;
        let number = stored.first().map_or(1, |latest| latest.number.saturating_add(1));
        let label = Label { number, ..waiting.label.clone() };
        self.storage.write(&path_of(&label), waiting.replay.as_bytes())?;

        // A file that will not go only takes up room, so that is no failure.
        if let Some(earlier_part) = self.written.insert(id, label.clone())
            && stored.contains(&earlier_part)
        {
            stored.retain(|run| *run != earlier_part);
            self.storage.remove(&path_of(&earlier_part)).ok();
        }
        stored.insert(0, label);
        for run in kept::surplus(&stored) {
            self.storage.remove(&path_of(run)).ok();
        }
        Ok(())
    }

    /// Every run, with the latest first. The save has the dates of those from version 0.1.0.
    pub fn list(&self, save: &Save) -> Vec<KeptRun> {
        let mut runs = Vec::new();
        for (&id, waiting) in self.waiting.iter().rev() {
            runs.push(KeptRun { label: waiting.label.clone(), place: Place::Waiting(id) });
        }
        for label in self.stored().unwrap_or_default() {
            let is_an_earlier_part = self.waiting.keys().any(|id| self.written.get(id) == Some(&label));
            if !is_an_earlier_part {
                runs.push(KeptRun { label, place: Place::Folder });
            }
        }
        // The last run may also be the best.
        let mut seen = Vec::new();
        for file in self.old_files() {
            if let Ok(replay) = self.read_file(&file)
                && !seen.contains(&replay)
            {
                runs.push(KeptRun { label: old_label(&replay, save), place: Place::OldFile(file) });
                seen.push(replay);
            }
        }
        runs
    }

    pub fn read(&self, run: &KeptRun) -> Result<Replay, String> {
        match run.place {
            Place::Folder => self.read_file(&path_of(&run.label)),
            Place::OldFile(ref file) => self.read_file(file),
            Place::Waiting(id) => match self.waiting.get(&id) {
                Some(waiting) => Replay::read(waiting.replay.as_bytes(), &self.games),
                None => self.read_file(&path_of(self.written.get(&id).ok_or(GONE)?)),
            },
        }
    }

    pub fn delete(&mut self, run: &KeptRun) -> Result<(), String> {
        match run.place {
            Place::Folder => self.storage.remove(&path_of(&run.label)),
            Place::OldFile(ref file) => {
                let replay = self.read_file(file)?;
                for other in self.old_files() {
                    if self.read_file(&other).is_ok_and(|other| other == replay) {
                        self.storage.remove(&other)?;
                    }
                }
                Ok(())
            }
            Place::Waiting(id) => {
                self.waiting.remove(&id);
                self.written.remove(&id).map_or(Ok(()), |label| self.storage.remove(&path_of(&label)))
            }
        }
    }

    fn read_file(&self, path: &str) -> Result<Replay, String> {
        Replay::read(&self.storage.read(path)?.ok_or(GONE)?, &self.games)
    }

    /// Where version 0.1.0 kept its runs. They are listed, and nothing pushes them out.
    fn old_files(&self) -> Vec<String> {
        let files = |which| self.games.iter().map(move |game| format!("{which}-{}.toml", game.name));
        files("last").chain(files("best")).collect()
    }

    /// The latest first.
    fn stored(&self) -> Result<Vec<Label>, String> {
        let names = self.storage.list(FOLDER)?;
        let mut labels: Vec<Label> = names.iter().filter_map(|name| Label::from_file_name(name, &self.games)).collect();
        labels.sort_by_key(|label| std::cmp::Reverse(label.number));
        Ok(labels)
    }
}

fn path_of(label: &Label) -> String {
    format!("{FOLDER}/{}", label.file_name())
}

/// It has a date only if it is among the best scores.
fn old_label(replay: &Replay, save: &Save) -> Label {
    let entered = save.scores(replay.kind.name).find(|score| score.seed == replay.seed.number);
    Label {
        number: 0,
        date: entered.map_or("no date".into(), |score| score.date.clone()),
        time: String::new(),
        game: replay.kind,
        seed: replay.seed.clone(),
        score: replay.result.as_ref().map_or(0, |result| result.score),
        standing: if replay.practice.is_none() { Standing::Ranked } else { Standing::Practice },
    }
}
