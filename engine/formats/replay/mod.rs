//! A run as a text file. See `docs/replays.md`.

mod practice;
mod reading;
mod record;
mod writing;

pub use practice::Reason;
pub use record::{MapId, Replay};
