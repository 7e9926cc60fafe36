//! The page's way in: its link, and its marking.

mod marking;

use super::{link, program::Program, setup::Setup};
use crate::host::{platform::page, window::WindowOptions};
use crate::sim::seed::Seed;

/// A page without WebGL gets no window, but can still mark.
pub fn read_request(program: Program) -> Option<(Setup, WindowOptions)> {
    marking::PROGRAM.set(program.clone());
    if !page::has_webgl() {
        return None;
    }
    let words = page::texts(page::call("link", &[]).unwrap_or_default());
    Some((link::read(words.as_chunks().0, &program), WindowOptions::default()))
}

/// Receives what a student has typed as their number. Answers with what is wrong with it, if anything is.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn check_seed() {
    page::send(page::texts(page::receive()).concat().parse::<Seed>().err().as_slice());
}
