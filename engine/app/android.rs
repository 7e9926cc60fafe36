//! An app has no command line, so it opens on its title screen.

use super::{program::Program, setup::Setup};
use crate::host::window::WindowOptions;

pub fn read_request(program: Program) -> Option<(Setup, WindowOptions)> {
    Some((Setup::new(&program), WindowOptions::default()))
}
