//! Files that the user drops or chooses. The page reads them; what they are, and how large they may be, is said here.

use super::page;
use crate::host::files::too_large;
use crate::screens::is_text;
use crate::sim::{heightmap, marking, text};

/// A name, and the bytes or why there are none.
pub type File = (String, Result<Vec<u8>, String>);

pub fn take_files() -> Vec<File> {
    files_in(page::call("takeFiles", &[]).unwrap_or_default())
}

/// A file travels as three parts: its name, its problem (empty for none) and its bytes.
pub fn files_in(message: page::Message) -> Vec<File> {
    let mut parts = message.into_iter();
    let next_file = || {
        let (name, problem, bytes) = (parts.next()?, parts.next()?, parts.next()?);
        Some((page::text(&name), if problem.is_empty() { Ok(bytes) } else { Err(page::text(&problem)) }))
    };
    std::iter::from_fn(next_file).collect()
}

/// Receives a path. Answers with the file's kind, and with why it must not be read (empty if it may be).
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn judge_file(size: f64) {
    let path = page::texts(page::receive()).concat();
    let kind = if marking::is_litter(&path) {
        "litter"
    } else if marking::is_replay_name(&path) {
        "replay"
    } else if is_text(&path) {
        "text"
    } else {
        "other"
    };
    let limit = if is_text(&path) { text::LARGEST_FILE } else { heightmap::LARGEST_FILE };
    page::send(&[kind, &if size > limit as f64 { too_large(limit) } else { String::new() }]);
}
