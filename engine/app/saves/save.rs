//! Keeps the save so that no score is ever lost: to a crash, to a second copy of the game, or to a bad disk.

use crate::formats::save_file::{SaveFile, Score, Settings, Unreadable};
use crate::host::platform::Storage;

const SAVE: &str = "save.toml";

pub struct Save {
    /// This copy of the game keeps its own settings while it runs.
    pub settings: Settings,
    /// The name under which a damaged save was set aside, until the player has been told.
    pub set_aside: Option<String>,
    /// The scores whose runs no longer verify, because the game has been edited.
    pub outdated: Vec<Score>,
    removed: Vec<Score>,
    /// As it was last read, with our own scores entered.
    file: SaveFile,
    storage: Storage,
    /// The settings as they were last read or written. Where ours differ, this copy of the game changed them.
    stored_settings: Settings,
    /// Whether the file lacks one of our scores, or could not be read.
    is_behind: bool,
}

impl Save {
    /// Only reads. If the save is unusable, the first [`Save::write`] deals with that.
    pub fn open(storage: Storage) -> Self {
        let (file, is_behind) = match storage.read(SAVE).map(|bytes| bytes.as_deref().map(SaveFile::read)) {
            Ok(None) => (SaveFile::default(), false),
            Ok(Some(Ok(save))) => (save, false),
            Ok(Some(Err(_))) | Err(_) => (SaveFile::default(), true),
        };
        let settings = file.settings();
        Self {
            stored_settings: settings.clone(),
            settings,
            set_aside: None,
            outdated: Vec::new(),
            removed: Vec::new(),
            file,
            storage,
            is_behind,
        }
    }

    /// Changes settings for this run of the game alone, as `--mute` does.
    pub fn adjust_for_now(&mut self, adjust: impl Fn(&mut Settings)) {
        adjust(&mut self.settings);
        adjust(&mut self.stored_settings);
    }

    pub fn file(&self) -> &SaveFile {
        &self.file
    }

    /// Takes a score for the next [`Save::write`].
    pub fn enter(&mut self, score: Score) {
        self.file.enter(score, &self.outdated);
        self.is_behind = true;
    }

    /// A game's scores that still count, the best first.
    pub fn best_scores(&self, game: &str) -> impl Iterator<Item = &Score> {
        self.file.scores(game).filter(|score| !self.outdated.contains(score))
    }

    pub fn remove_outdated(&mut self, is_it: impl Fn(&Score) -> bool) {
        if let Some(score) = self.outdated.iter().find(|score| is_it(score)) {
            self.file.remove(score);
            self.removed.push(score.clone());
            self.is_behind = true;
        }
    }

    /// Takes in the scores that other copies of the game have written.
    pub fn refresh(&mut self) {
        if let Ok(Some(bytes)) = self.storage.read(SAVE)
            && let Ok(stored) = SaveFile::read(&bytes)
        {
            self.merge(stored);
        }
    }

    /// Writes what is new, if anything is. After a failure it is still new, and goes along with the next attempt.
    pub fn write(&mut self) -> Result<(), String> {
        if !self.is_behind && self.settings == self.stored_settings {
            return Ok(());
        }
        // Read the save afresh, under the lock, because another copy of the game may have added to it.
        let _lock = self.storage.lock()?;
        if let Some(bytes) = self.storage.read(SAVE)? {
            match SaveFile::read(&bytes) {
                Ok(stored) => self.merge(stored),
                Err(Unreadable::Newer) => return Err("the save is from a newer version of the game".into()),
                Err(Unreadable::Damaged) => self.put_aside(&bytes)?,
            }
        }
        let mut changed = self.file.clone();
        changed.change_settings(&self.stored_settings, &self.settings);
        self.storage.write(SAVE, changed.to_toml().as_bytes())?;
        self.file = changed;
        self.stored_settings = self.settings.clone();
        self.is_behind = false;
        Ok(())
    }

    fn merge(&mut self, mut stored: SaveFile) {
        for score in self.file.all_scores() {
            stored.enter(score.clone(), &self.outdated);
        }
        for score in &self.removed {
            stored.remove(score);
        }
        self.file = stored;
    }

    fn put_aside(&mut self, damaged: &[u8]) -> Result<(), String> {
        let is_free = |name: &String| self.storage.read(name).is_ok_and(|old| old.is_none_or(|old| old == damaged));
        let mut names = (1..1000).map(|number| format!("save-damaged-{number}.toml"));
        let name = names.find(is_free).ok_or("the save is damaged")?;
        self.storage.write(&name, damaged)?;
        self.set_aside = Some(name);
        Ok(())
    }
}
