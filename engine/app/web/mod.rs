//! The page's way in: its link, and its marking.

mod marking;

use super::{link, program::Program, setup::Setup};
use crate::host::{platform::page, window::WindowOptions};
use crate::sim::seed::Seed;
use std::cell::RefCell;

// JavaScript cannot hold a Rust value, so the work in hand waits here between questions.
thread_local!(static PILE: RefCell<marking::Pile> = RefCell::default());

/// A page without WebGL gets no window, but can still mark.
pub fn read_request(program: Program) -> Option<(Setup, WindowOptions)> {
    PILE.with_borrow_mut(|pile| pile.program = program.clone());
    if !page::has_webgl() {
        return None;
    }
    let words = page::texts(page::call("link", &[]).unwrap_or_default());
    Some((link::read(words.as_chunks().0, &program), WindowOptions::default()))
}

/// `askGame` in `bridge.js` calls this. The message's first part is the question.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn answer_page(number: f64) {
    let mut message = page::receive();
    match page::text(&message.remove(0)).as_str() {
        "check_seed" => page::send(page::texts(message).concat().parse::<Seed>().err().as_slice()),
        question => PILE.with_borrow_mut(|pile| pile.answer(question, message, number)),
    }
}
