//! What a file is, by what it holds. A drop, the page and the command line all ask here.

use super::{documents, picture, toml_text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileType {
    Picture,
    Replay,
    Rules,
}

/// The error says what else it is, and what to do.
pub fn of(name: &str, bytes: &[u8]) -> Result<FileType, String> {
    if picture::is_picture(name, bytes) {
        return Ok(FileType::Picture);
    }
    let text = toml_text::read(bytes)?;
    let is_setting = |line: &str| line.starts_with('[') || line.contains('=');
    // A replay that is quoted in an e-mail is still a replay, and its reader says what to delete.
    let has_inputs = text.lines().any(|line| line.trim_start_matches(['>', ' ']).starts_with("inputs = ["));
    if has_inputs || ["format", "inputs"].iter().any(|key| toml_text::find_value(&text, key).is_some()) {
        Ok(FileType::Replay)
    } else if text.trim().is_empty() {
        Err("the file is empty".into())
    } else if toml_text::statements(&text).next().is_none_or(is_setting) {
        Ok(FileType::Rules)
    } else {
        Err("not a picture, a replay or rules".into())
    }
}

/// Whether it must be read as text to say more. The start of the file is enough.
pub fn may_be_text(name: &str, start: &[u8]) -> bool {
    !picture::is_picture(name, start) && documents::refuse(start).is_ok()
}
