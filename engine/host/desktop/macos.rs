//! What miniquad does not offer on macOS.

use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, msg_send, sel, sel_impl};

/// Whether the keys go to the game's window.
pub fn is_key_window() -> bool {
    // SAFETY: this is the main thread, and the view lives as long as the program. A message to no window gives `NO`.
    unsafe {
        let window: ObjcId = msg_send![macroquad::miniquad::window::apple_view(), window];
        let is_key: BOOL = msg_send![window, isKeyWindow];
        is_key != NO
    }
}
