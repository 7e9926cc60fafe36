//! The files that a user names: reading them within a limit, and watching a rules file.

use crate::formats::text;
use crate::sim::rules::Rules;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Refuses a file of more than `limit` bytes without reading it all.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    let length = file.metadata().map_or(0, |about| about.len());
    if length > limit as u64 {
        return Err(too_large(limit));
    }
    // A pipe has no length to ask for.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// `None` for what is no plain file, or cannot be read.
pub fn read_start(path: &Path, length: usize) -> Option<Vec<u8>> {
    if !path.is_file() {
        return None;
    }
    let mut start = Vec::new();
    std::fs::File::open(path).ok()?.take(length as u64).read_to_end(&mut start).ok()?;
    Some(start)
}

pub fn too_large(limit: usize) -> String {
    format!("larger than the limit of {} MB", limit / 1_000_000)
}

/// Such as a pipe or a terminal, which can be written to but not replaced.
pub fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir())
}

/// Reads a file and makes something of it. Any problem comes back with the file's path in front.
pub fn load<T>(path: &Path, limit: usize, make: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
    read(path, limit).and_then(|bytes| make(&bytes)).map_err(|problem| format!("{}: {problem}", text::path(path)))
}

/// Where the rules come from: `--rules` and `--set`.
#[derive(Clone, Debug, Default)]
pub struct RulesSource {
    pub file: Option<PathBuf>,
    pub settings: Vec<String>,
    last_seen: Option<(SystemTime, u64)>,
}

impl RulesSource {
    pub fn new(file: Option<PathBuf>, settings: Vec<String>) -> Self {
        Self { file, settings, last_seen: None }
    }

    /// Changes `rules` by the file, and then by the settings.
    pub fn load(&mut self, mut rules: Rules) -> Result<Rules, String> {
        self.last_seen = self.stamp();
        if let Some(path) = &self.file {
            rules = load(path, text::LARGEST_FILE, |bytes| rules.with_file(bytes))?;
        }
        for setting in &self.settings {
            rules.assign(setting).map_err(|problem| format!("--set {}: {problem}", text::excerpt(setting, 60)))?;
        }
        Ok(rules)
    }

    /// Whether the file has been saved since it was loaded. An editor may remove or empty it for a moment while it
    /// saves, so that does not count.
    pub fn has_changed(&self) -> bool {
        let stamp = self.stamp();
        stamp != self.last_seen && stamp.is_some_and(|(_, length)| length > 0)
    }

    /// When the file was last saved, and its length.
    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let about = self.file.as_ref()?.metadata().ok().filter(|about| about.is_file())?;
        Some((about.modified().ok()?, about.len()))
    }
}
