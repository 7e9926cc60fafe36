//! The menu pages.

pub mod contents;
mod layout;
mod page;
mod run_list;

pub use page::{Page, PageKind};
