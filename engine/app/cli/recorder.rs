//! `--record FILE`. The file holds the latest of the runs that came furthest. What it held before moves aside.

use crate::app::saves::kept::{Progress, Stop};
use crate::app::saves::runs::Recorder;
use crate::formats::text;
use crate::host::{disk, files, platform::console::notify};
use std::path::PathBuf;

pub struct RecordFile {
    path: PathBuf,
    /// The last run that it took.
    held: Option<Stop>,
}

impl RecordFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, held: None }
    }

    /// The user or another process may have changed the file since we wrote it, so look.
    fn still_holds(&self, ours: &Stop) -> bool {
        self.path.is_file() && files::read(&self.path, text::LARGEST_FILE) == Ok(ours.replay.clone().into())
    }
}

impl Recorder for RecordFile {
    fn write(&mut self, stop: &Stop) -> Result<(), String> {
        if self.held.as_ref().is_some_and(|held| held.progress > stop.progress) {
            if stop.progress == Progress::Scored {
                notify(&format!("{} keeps the finished run; this one is under Replays", self.path.display()));
            }
            return Ok(());
        }
        let replaced = self.held.as_ref().filter(|held| stop.replaces(held));
        match (files::is_device(&self.path), replaced) {
            // A pipe cannot take back the start of a run that goes on, so it gets each run only after that.
            (true, Some(_)) => {}
            (true, None) => self.finish()?,
            (false, Some(ours)) if self.still_holds(ours) => disk::write_whole(&self.path, stop.replay.as_bytes())?,
            (false, _) => disk::write_moving_aside(&self.path, stop.replay.as_bytes(), notify)?,
        }
        self.held = Some(stop.clone());
        Ok(())
    }

    fn finish(&mut self) -> Result<(), String> {
        match &self.held {
            Some(held) if files::is_device(&self.path) => disk::write_whole(&self.path, held.replay.as_bytes()),
            _ => Ok(()),
        }
    }
}
