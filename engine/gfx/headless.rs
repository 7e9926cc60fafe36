//! Drawing with no window, for the tests. Nothing is painted, but each text and each filled box is noted.

use macroquad::prelude::{Color, Rect};
use std::cell::{Cell, RefCell};

#[derive(Clone, Debug)]
pub enum Drawn {
    Text(String, Rect),
    Box(Rect, Color),
}

thread_local! {
    static HAS_WINDOW: Cell<bool> = const { Cell::new(true) };
    static DRAWN: RefCell<Vec<Drawn>> = const { RefCell::new(Vec::new()) };
}

/// Runs `draw` with no window, and returns what it drew.
pub fn watch(draw: impl FnOnce()) -> Vec<Drawn> {
    HAS_WINDOW.set(false);
    draw();
    DRAWN.take()
}

pub fn has_window() -> bool {
    HAS_WINDOW.get()
}

/// For calls into macroquad, which panics with no window.
pub fn paint(draw: impl FnOnce()) {
    if has_window() {
        draw();
    }
}

pub fn note(drawn: Drawn) {
    DRAWN.with_borrow_mut(|all| all.push(drawn));
}
