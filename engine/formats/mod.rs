//! Bytes and text into values, and back: replays, rules, seeds, the save, pictures, sounds and maps. It opens no file.

pub mod documents;
pub mod file_type;
pub mod heightmap;
pub mod picture;
pub mod replay;
mod rules;
pub mod save_file;
mod seed;
pub mod sheet;
#[cfg(not(target_arch = "wasm32"))]
pub mod sound;
mod terraces;
pub mod text;
pub mod toml_text;
