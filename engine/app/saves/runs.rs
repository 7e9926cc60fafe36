//! Writes each run to its places: the folder of kept runs, the slot for `--resume`, and the file of `--record`.
//! What cannot be written waits in memory for the next attempt.
//!
//! A run that scored or ended is kept. When room runs out the oldest go, but never one on a chosen seed or behind a
//! best score.

use super::kept::{FOLDER, KeptRun, Progress, Standing, Stop};
use crate::app::notices::Topic;
use crate::formats::{replay::Replay, save_file::SaveFile};
use crate::host::platform::{self, Storage};
use crate::sim::{merit::Merit, state::Kind};
use std::collections::HashMap;

/// Holds the name of the game that was played last.
const LATEST_GAME: &str = "resume/latest.txt";
/// Making room for a run leaves this many bytes over, for its score.
const SPARE_BYTES: u64 = 4000;
/// A list waits no longer than this for one run to be played again. One that holds until then is taken to verify.
const LONGEST_CHECK_S: f64 = 0.05;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Folder,
    Resume,
    Record,
}

/// The first thing that went wrong with the storage, and with the file of `--record`.
pub type Problems = HashMap<Topic, String>;

/// Takes each stop of a run, in order. Only the command line has one, for `--record`.
pub trait Recorder {
    fn write(&mut self, stop: &Stop) -> Result<(), String>;
    /// Once no run can go on.
    fn finish(&mut self) -> Result<(), String>;
}

/// What only a kept run's file can tell.
#[derive(Clone, Default)]
pub struct Details {
    pub changed_rules: Vec<String>,
    /// Whether the game has been edited since, so that the run no longer verifies, or no longer has the usual rules.
    pub is_outdated: bool,
}

pub struct Runs {
    storage: Storage,
    games: Vec<Kind>,
    recorder: Option<Box<dyn Recorder>>,
    /// The earliest first.
    waiting: Vec<(Place, Stop)>,
    /// Of the runs that have been looked at, by their paths.
    details: HashMap<String, Details>,
}

impl Runs {
    pub fn new(storage: Storage, games: &[Kind], recorder: Option<Box<dyn Recorder>>) -> Self {
        Self { storage, games: games.into(), recorder, waiting: Vec::new(), details: HashMap::new() }
    }

    /// Takes a run that has stopped, for the next [`Runs::write`].
    pub fn add(&mut self, new: Stop, to_resume: Replay) {
        if new.progress > Progress::Begun {
            self.hold(Place::Folder, new.clone());
        }
        if platform::HAS_COMMAND_LINE {
            self.waiting.retain(|(place, other)| *place != Place::Resume || other.run.game != new.run.game);
            self.hold(Place::Resume, Stop { replay: to_resume.to_toml(), ..new.clone() });
        }
        if self.recorder.is_some() {
            self.hold(Place::Record, new);
        }
    }

    fn hold(&mut self, place: Place, mut new: Stop) {
        if let Some(index) = self.waiting.iter().position(|(other, old)| *other == place && new.replaces(old)) {
            new.earlier_part = self.waiting.remove(index).1.earlier_part;
        }
        self.waiting.push((place, new));
    }

    /// Writes all that waits. A run that fails does not hold back the others, which may be smaller.
    pub fn write(&mut self, save: &SaveFile) -> Problems {
        let mut problems = Problems::default();
        for (place, stop) in std::mem::take(&mut self.waiting) {
            let (topic, mut outcome) = match (place, &mut self.recorder) {
                (Place::Folder, _) => (Topic::Save, self.write_to_folder(&stop, save)),
                (Place::Resume, _) => (Topic::Save, self.write_to_resume(&stop)),
                // The file must get the runs in their order.
                (Place::Record, Some(recorder)) if !problems.contains_key(&Topic::Record) => {
                    (Topic::Record, recorder.write(&stop))
                }
                (Place::Record, _) => (Topic::Record, Err(String::new())),
            };
            if outcome.is_err() {
                self.waiting.push((place, stop));
            } else if place == Place::Folder {
                outcome = self.trim(&stop.run, save);
            }
            if let Err(problem) = outcome {
                problems.entry(topic).or_insert(problem);
            }
        }
        problems
    }

    pub fn finish_recording(&mut self) -> Result<(), String> {
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.finish())
    }

    fn write_to_resume(&self, Stop { run, replay, .. }: &Stop) -> Result<(), String> {
        let written = self.storage.write(&resume_path(run.game), replay.as_bytes());
        let written = written.and_then(|()| self.storage.write(LATEST_GAME, run.game.name.as_bytes()));
        written.map_err(|problem| format!("Cannot save the run for --resume: {problem}."))
    }

    fn write_to_folder(&self, Stop { run, earlier_part, replay, .. }: &Stop, save: &SaveFile) -> Result<(), String> {
        let mut written = self.storage.write(&run.path(), replay.as_bytes());
        // A browser does not say how much room it gives, until a write fails.
        let bytes = replay.len() as u64 + SPARE_BYTES;
        if written.is_err() && platform::ROOM_FOR_RUNS.is_none() && self.make_room(bytes, run, save) {
            written = self.storage.write(&run.path(), replay.as_bytes());
        }
        written.map_err(|problem| {
            format!("Cannot save the run: {problem}. It stays under Replays until you close the game.")
        })?;
        if let Some(earlier_part) = earlier_part {
            // A file that will not go only takes up room, so that is no failure.
            self.storage.remove(&earlier_part.path()).ok();
        }
        Ok(())
    }

    /// Brings the folder back within its room.
    fn trim(&self, latest: &KeptRun, save: &SaveFile) -> Result<(), String> {
        let Some(room) = platform::ROOM_FOR_RUNS else { return Ok(()) };
        let used: u64 = self.stored().iter().map(|(_, bytes)| bytes).sum();
        if used <= room || self.make_room(used - room, latest, save) {
            return Ok(());
        }
        Err(format!("Runs that must stay fill all {} MB. Delete some under Replays.", room / 1_000_000))
    }

    /// Removes the oldest runs that may go, but only if that frees this many bytes.
    fn make_room(&self, mut bytes: u64, latest: &KeptRun, save: &SaveFile) -> bool {
        let mut going = Vec::new();
        for (run, size) in self.stored().into_iter().rev() {
            let is_protected = run.is_on_a_chosen_seed() || save.all_scores().any(|score| run.is_behind(score));
            if bytes > 0 && !is_protected && run != *latest {
                bytes = bytes.saturating_sub(size);
                going.push(run);
            }
        }
        bytes == 0 && going.iter().all(|run| self.storage.remove(&run.path()).is_ok())
    }

    /// The runs that have not reached the folder yet, with the latest first.
    pub fn unsaved(&self) -> impl Iterator<Item = &Stop> {
        self.waiting.iter().rev().filter(|(place, _)| *place == Place::Folder).map(|(_, stop)| stop)
    }

    /// The number for a new run.
    pub fn next_number(&self) -> u32 {
        let stored = self.stored().first().map_or(0, |(run, _)| run.number);
        self.unsaved().map(|stop| stop.run.number).fold(stored, u32::max).saturating_add(1)
    }

    /// Every run, with the latest first. The save has the dates of those from version 0.1.0.
    pub fn list(&self, save: &SaveFile) -> Vec<KeptRun> {
        let mut runs = Vec::from_iter(self.unsaved().map(|stop| stop.run.clone()));
        for (run, _) in self.stored() {
            if self.unsaved().all(|stop| stop.earlier_part.as_ref() != Some(&run)) {
                runs.push(run);
            }
        }
        let mut old_files = self.old_files();
        // The last run may also be the best.
        old_files.dedup_by(|a, b| a.1 == b.1);
        runs.extend(old_files.into_iter().map(|(file, replay)| old_run(file, &replay, save)));
        runs
    }

    pub fn read(&self, run: &KeptRun) -> Result<Replay, String> {
        match self.unsaved().find(|stop| stop.run == *run) {
            Some(stop) => Replay::read(stop.replay.as_bytes(), &self.games),
            None => self.read_file(&run.path()),
        }
    }

    /// Reads and plays each run only once.
    pub fn details(&mut self, run: &KeptRun) -> Details {
        if let Some(known) = self.details.get(&run.path()) {
            return known.clone();
        }
        let Ok(replay) = self.read(run) else { return self.details.entry(run.path()).or_default().clone() };
        let changed_rules = replay.rules.changed(run.game.name);
        let had_usual_rules = matches!(run.standing, Standing::Ranked | Standing::Chosen);
        let until_s = platform::now_s() + LONGEST_CHECK_S;
        let is_outdated =
            (had_usual_rules && !changed_rules.is_empty()) || replay.is_outdated(|| platform::now_s() < until_s);
        self.details.entry(run.path()).or_insert(Details { changed_rules, is_outdated }).clone()
    }

    pub fn delete(&mut self, run: &KeptRun) -> Result<(), String> {
        let mut paths = vec![run.path()];
        for (_, stop) in self.waiting.extract_if(.., |(place, it)| *place == Place::Folder && it.run == *run) {
            paths = Vec::from_iter(stop.earlier_part.map(|earlier_part| earlier_part.path()));
        }
        if run.old_file.is_some() {
            let replay = self.read(run)?;
            paths.extend(self.old_files().into_iter().filter(|(_, other)| *other == replay).map(|(file, _)| file));
        }
        paths.iter().try_for_each(|path| self.storage.remove(path))
    }

    /// The last run of that game, or else of the game that was played last.
    pub fn read_to_resume(&self, game: Option<Kind>) -> Result<Replay, String> {
        const NONE: &str = "there is no run to resume yet; play one without --resume first";
        let latest = String::from_utf8_lossy(&self.storage.read(LATEST_GAME)?.unwrap_or_default()).into_owned();
        let path = resume_path(game.or(Kind::named(&latest, &self.games)).ok_or(NONE)?);
        let bytes = self.storage.read(&path)?.ok_or(NONE)?;
        Replay::read(&bytes, &self.games).map_err(|problem| format!("{}: {problem}", self.storage.place(&path)))
    }

    fn read_file(&self, path: &str) -> Result<Replay, String> {
        Replay::read(&self.storage.read(path)?.ok_or("it is no longer there")?, &self.games)
    }

    /// Each with its size in bytes, the latest first.
    fn stored(&self) -> Vec<(KeptRun, u64)> {
        let mut runs = Vec::new();
        for (name, bytes) in self.storage.list(FOLDER) {
            runs.extend(KeptRun::from_file_name(&name, &self.games).map(|run| (run, bytes)));
        }
        runs.sort_unstable_by_key(|(run, _)| std::cmp::Reverse(run.number));
        runs
    }

    /// What version 0.1.0 kept. Nothing pushes these out.
    fn old_files(&self) -> Vec<(String, Replay)> {
        let files = self.games.iter().flat_map(|game| ["last", "best"].map(|it| format!("{it}-{}.toml", game.name)));
        files.filter_map(|file| Some((file.clone(), self.read_file(&file).ok()?))).collect()
    }
}

fn resume_path(game: Kind) -> String {
    format!("resume/{}.toml", game.name)
}

/// It has a date only if it is among the best scores.
fn old_run(file: String, replay: &Replay, save: &SaveFile) -> KeptRun {
    let entered = save.scores(replay.kind.name).find(|score| score.seed == replay.seed.number);
    KeptRun {
        number: 0,
        date: entered.map_or("no date".into(), |score| score.date.clone()),
        time: String::new(),
        game: replay.kind,
        seed: replay.seed.clone(),
        merit: Merit::new(replay.result.as_ref().map_or(0, |result| result.score), None),
        standing: if replay.practice.is_empty() { Standing::Ranked } else { Standing::Practice },
        old_file: Some(file),
    }
}
