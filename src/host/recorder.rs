//! `--record FILE`. The file holds the latest of the runs that came furthest. What it held before moves aside.

use super::kept::{Progress, Stop};
use super::{files, platform};
use crate::sim::text;
use std::path::PathBuf;

pub struct Recorder {
    pub path: PathBuf,
    furthest: Progress,
    written: Option<Stop>,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, furthest: Progress::Begun, written: None }
    }

    /// Whether a run that has come this far belongs in the file.
    pub fn takes(&mut self, progress: Progress) -> bool {
        if progress == Progress::Scored && self.furthest == Progress::Ended {
            platform::notify(&format!("{} keeps the finished run; this one is under Replays", self.path.display()));
        }
        self.furthest = self.furthest.max(progress);
        progress == self.furthest
    }

    /// A pipe cannot take back the start of a run that goes on.
    pub fn can_write(&self, is_closing: bool) -> bool {
        is_closing || !files::is_device(&self.path)
    }

    pub fn write(&mut self, stop: &Stop) -> Result<(), String> {
        // The user or another process may have changed the file since we wrote it, so look.
        let holds = |ours: &Stop| {
            self.path.is_file() && files::read(&self.path, text::LARGEST_FILE) == Ok(ours.replay.clone().into())
        };
        if self.written.as_ref().is_some_and(|ours| stop.replaces(ours) && holds(ours)) {
            platform::write_whole(&self.path, stop.replay.as_bytes())?;
        } else {
            platform::write_moving_aside(&self.path, stop.replay.as_bytes(), platform::notify)?;
        }
        self.written = Some(stop.clone());
        Ok(())
    }
}
