//! Keeps the save so that no score is ever lost: to a crash, to a second copy of the game, or to a bad disk.

use super::platform::Storage;
use super::save::{Save, Score, Settings, Unreadable};
use crate::sim::game::Kind;
use crate::sim::replay::Replay;

const SAVE: &str = "save.toml";

/// The replays that are kept of each game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Best,
    Last,
}

impl Slot {
    pub fn name(self) -> &'static str {
        match self {
            Slot::Best => "best",
            Slot::Last => "last",
        }
    }
}

pub struct Store {
    pub save: Save,
    /// What the player should be told about the last attempt to read or write.
    pub trouble: Option<String>,
    storage: Storage,
    /// Whether the last attempt to write the save succeeded.
    in_step: bool,
    /// The settings as they were last read or written. Where ours differ, this copy of the game changed them.
    stored_settings: Settings,
    /// The settings as we last tried to write them, so that a failure is not repeated in every frame.
    tried_settings: Settings,
}

impl Store {
    pub fn open(storage: Storage) -> Self {
        let mut store = Self {
            save: Save::default(),
            trouble: None,
            in_step: true,
            storage,
            stored_settings: Settings::default(),
            tried_settings: Settings::default(),
        };
        // Starting up writes nothing, unless a damaged save has to be set aside.
        match store.storage.read(SAVE).map(|bytes| bytes.as_deref().map(Save::read)) {
            Ok(None) => {}
            Ok(Some(Ok(save))) => (store.stored_settings, store.save) = (save.settings.clone(), save),
            _ => store.sync(),
        }
        store.tried_settings = store.save.settings.clone();
        store
    }

    /// Writes the settings, if they have changed.
    pub fn keep_settings(&mut self) {
        if self.save.settings != self.tried_settings {
            self.sync();
            self.tried_settings = self.save.settings.clone();
        }
    }

    /// Enters a score and returns its place, from 0, if it has one.
    pub fn keep_score(&mut self, score: Score) -> Option<usize> {
        self.save.enter(score.clone());
        self.sync();
        self.save.scores(score.game).position(|other| other.seed == score.seed)
    }

    /// Replays lie apart from the save, so that a full disk never costs a score. `best` has the points of a run that
    /// heads the table.
    pub fn keep_replay(&mut self, game: Kind, replay: &str, best: Option<u32>) {
        // A table that was begun afresh, or could not be read, does not know of the best run that is stored.
        let stored_points = || Some(Replay::read(&self.replay(Slot::Best, game)?).ok()?.result?.score);
        let is_best = self.in_step && best.is_some() && best >= stored_points();
        for slot in [Slot::Best, Slot::Last].into_iter().filter(|&slot| is_best || slot == Slot::Last) {
            if let Err(error) = self.storage.write(&replay_name(slot, game), replay.as_bytes()) {
                self.trouble.get_or_insert(format!("Cannot save the replay: {error}"));
            }
        }
    }

    pub fn replay(&self, slot: Slot, game: Kind) -> Option<Vec<u8>> {
        self.storage.read(&replay_name(slot, game)).ok().flatten()
    }

    /// What cannot be written stays in memory, and goes along with the next attempt.
    fn sync(&mut self) {
        let written = self.merge_and_write();
        self.in_step = written.is_ok();
        if let Err(problem) = written {
            self.trouble = Some(format!("Cannot save: {problem}. You can play on."));
        }
    }

    /// Reads the save afresh, under a lock, because another copy of the game may have added to it.
    fn merge_and_write(&mut self) -> Result<(), String> {
        let _lock = self.storage.lock()?;
        let mut merged = match self.storage.read(SAVE)?.map(|bytes| (Save::read(&bytes), bytes)) {
            None => self.save.clone(),
            Some((Ok(save), _)) => save,
            Some((Err(Unreadable::Newer), _)) => return Err("the save is from a newer version of the game".into()),
            Some((Err(Unreadable::Damaged), bytes)) => {
                let mut names = (1..1000).map(|number| format!("save-damaged-{number}.toml"));
                let name = names.find(|name| self.storage.read(name) == Ok(None)).ok_or("the save is damaged")?;
                self.storage.write(&name, &bytes)?;
                self.trouble = Some(format!("The save was damaged. It is kept as {name}."));
                self.save.clone()
            }
        };
        Kind::BOTH.into_iter().flat_map(|game| self.save.scores(game)).for_each(|score| merged.enter(score.clone()));
        // Our settings stay ours while we run, but only a change made here overwrites another copy's.
        let ours = self.save.settings.clone();
        merged.settings = merged.settings.with_changes(&self.stored_settings, &ours);
        let written = self.storage.write(SAVE, merged.to_toml().as_bytes());
        self.save = merged;
        self.save.settings = ours;
        written.map(|()| self.stored_settings = self.save.settings.clone())
    }
}

fn replay_name(slot: Slot, game: Kind) -> String {
    format!("{}-{}.toml", slot.name(), game.name())
}
