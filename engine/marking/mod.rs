//! Marking a class's replays. The command line and the page both use it.

mod class;
mod copies;
mod file;
mod file_names;
pub mod grades;
mod marker;
pub mod roster;
pub mod sheet;
mod table;

pub use file::{MarkedFile, Verdict, summary};
pub use marker::{Marker, is_litter};
