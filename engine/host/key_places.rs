//! X11 names a key by its letter in the layout, where other platforms name it by its place. This makes it do the same.

use macroquad::miniquad::KeyCode::{self, *};
use std::cell::RefCell;
use std::collections::VecDeque;

/// The rows of a US keyboard, each with X11's number for its first key.
const ROWS: [(u8, &[KeyCode]); 4] = [
    (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];

thread_local! {
    /// The events that X11 has received and miniquad has yet to pass on: a key's number, and whether it went down.
    static COMING: RefCell<VecDeque<(u8, bool)>> = RefCell::default();
}

/// Notes a key event as it comes from the X server.
#[cfg(target_os = "linux")]
pub fn expect(number: u8, down: bool) {
    COMING.with_borrow_mut(|coming| coming.push_back((number, down)));
}

/// The key at the place of the one that miniquad has `named`. Call it once for each key event.
pub fn of(named: KeyCode, down: bool) -> KeyCode {
    let next = COMING.with_borrow_mut(|coming| coming.pop_front_if(|(_, went_down)| *went_down == down));
    let Some((number, _)) = next else { return named };
    let in_row = |(first, row): (u8, &[KeyCode])| row.get(usize::from(number.checked_sub(first)?)).copied();
    ROWS.into_iter().find_map(in_row).unwrap_or(named)
}
