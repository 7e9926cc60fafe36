//! A run as a text file. See `docs/replays.md`.

mod reading;
mod record;
mod writing;

pub use record::{CHOSEN_SEED, FORMAT, MapId, Replay, THE_BOT, names_the_bot};
