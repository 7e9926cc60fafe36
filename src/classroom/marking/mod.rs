//! Marking a class's replays. The command line and the page both use it.

mod class;
mod copies;
mod file_names;
pub mod grades;
mod marker;
pub mod roster;
mod row;
mod table;

pub use marker::{Marker, is_litter};
pub use row::{COLUMNS, Row, Verdict, summary, to_csv};
