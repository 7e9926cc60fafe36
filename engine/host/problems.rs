//! What is wrong with a game's own files and calls. Each problem is told once, and the game plays on.

use std::cell::RefCell;
use std::panic::Location;

thread_local! {
    /// Each with whether it has been told.
    static PROBLEMS: RefCell<Vec<(String, bool)>> = const { RefCell::new(Vec::new()) };
}

pub fn report(problem: String) {
    PROBLEMS.with_borrow_mut(|all| {
        if all.iter().all(|(known, _)| *known != problem) {
            all.push((problem, false));
        }
    });
}

/// `include_bytes!` gives a file no name, so it goes by its `place` in the source.
pub fn report_file(what: &str, place: &Location, problem: &str) {
    report(format!("The {what} in {}, line {}: {problem}.", place.file(), place.line()));
}

pub fn take_new() -> Vec<String> {
    let mut new = Vec::new();
    PROBLEMS.with_borrow_mut(|all| {
        for (problem, is_told) in all.iter_mut().filter(|(_, is_told)| !is_told) {
            new.push(problem.clone());
            *is_told = true;
        }
    });
    new
}
