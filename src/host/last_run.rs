//! The latest run of each game, scoreless or not, for `play --resume`.

use super::platform::{self, Storage};
use crate::sim::{replay::Replay, state::Kind};

/// Holds the name of the game that was played last.
const LATEST: &str = "resume/latest.txt";

pub struct LastRun {
    storage: Storage,
    waiting: Option<Replay>,
}

impl LastRun {
    pub fn new(storage: Storage) -> Self {
        Self { storage, waiting: None }
    }

    /// Takes a run for the next [`LastRun::write`]. Without a command line nobody could resume it, so it is dropped.
    pub fn set(&mut self, replay: Replay) {
        self.waiting = platform::HAS_COMMAND_LINE.then_some(replay);
    }

    pub fn write(&mut self) -> Result<(), String> {
        if let Some(replay) = &self.waiting {
            self.storage.write(&file_of(replay.kind), replay.to_toml().as_bytes())?;
            self.storage.write(LATEST, replay.kind.name.as_bytes())?;
        }
        self.waiting = None;
        Ok(())
    }

    /// Of that game, or else of the one among `games` that was played last.
    pub fn read(&self, game: Option<Kind>, games: &[Kind]) -> Result<Replay, String> {
        const NONE: &str = "there is no run to resume yet; play one without --resume first";
        let latest = String::from_utf8_lossy(&self.storage.read(LATEST)?.unwrap_or_default()).into_owned();
        let file = file_of(game.or(Kind::named(&latest, games)).ok_or(NONE)?);
        let bytes = self.storage.read(&file)?.ok_or(NONE)?;
        Replay::read(&bytes, games).map_err(|problem| format!("{}: {problem}", self.storage.place(&file)))
    }
}

fn file_of(game: Kind) -> String {
    format!("resume/{}.toml", game.name)
}
