//! `--record FILE`. The file holds the latest run, and what it held before moves aside to a numbered name.

use super::runs::RunId;
use super::{files, platform};
use crate::sim::text;
use std::collections::VecDeque;
use std::path::PathBuf;

struct Recording {
    id: RunId,
    replay: String,
    has_scored: bool,
}

pub struct Recorder {
    path: PathBuf,
    /// The earliest first.
    waiting: VecDeque<Recording>,
    written: Option<Recording>,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, waiting: VecDeque::new(), written: None }
    }

    /// Takes a run for the next [`Recorder::write`].
    pub fn add(&mut self, id: RunId, replay: String, has_scored: bool) {
        self.waiting.retain(|earlier| !earlier.gives_way_to(id));
        self.waiting.push_back(Recording { id, replay, has_scored });
    }

    /// Writes the runs that wait, in order. After a failure they wait for the next attempt.
    pub fn write(&mut self) -> Result<(), String> {
        // A pipe cannot take back the start of a run that goes on.
        if files::is_device(&self.path) { Ok(()) } else { self.finish() }
    }

    /// As [`Recorder::write`], once no run can go on.
    pub fn finish(&mut self) -> Result<(), String> {
        while let Some(next) = self.waiting.front() {
            if self.may_overwrite(next.id) {
                platform::write_whole(&self.path, next.replay.as_bytes())?;
            } else {
                platform::write_moving_aside(&self.path, next.replay.as_bytes(), platform::notify)?;
            }
            self.written = self.waiting.pop_front();
        }
        Ok(())
    }

    /// The user or another process may have changed the file since we wrote it, so look.
    fn may_overwrite(&self, id: RunId) -> bool {
        let Some(ours) = &self.written else { return false };
        ours.gives_way_to(id)
            && self.path.is_file()
            && files::read(&self.path, text::LARGEST_FILE).is_ok_and(|bytes| bytes == ours.replay.as_bytes())
    }
}

impl Recording {
    /// It is not worth a file of its own if it scored nothing, or is only the start of that run.
    fn gives_way_to(&self, id: RunId) -> bool {
        !self.has_scored || self.id == id
    }
}
