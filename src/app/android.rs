//! An app has no command line, so it opens on its title screen.

use super::{launch::Launch, program::Program};
use crate::host::window::Options;

pub fn read_request(program: Program) -> Option<(Launch, Options)> {
    Some((Launch::new(&program), Options::default()))
}
