//! Rests while the picture is still.
//!
//! miniquad reads the window's events only between frames, and its own way to wait cannot be woken by a gamepad or
//! a file. With a GPU, a few cheap frames a second solve that. Without one every frame is dear, so on X11, where the
//! lab machines are, we look into the event queue ourselves and draw only when there is something in it.

use std::time::Duration;

const NAP: Duration = Duration::from_millis(15);
const MOST_NAPS: u32 = 250;

/// Returns when `is_due` says so, or the window may have an event.
pub fn rest(focused: bool, mut is_due: impl FnMut() -> bool) {
    #[cfg(target_os = "linux")]
    let has_event = || super::x11::has_event(focused);
    #[cfg(not(target_os = "linux"))]
    let has_event = || None::<bool>;

    // Where the queue cannot be seen, assume an event after this many naps.
    let blind_naps = if focused { 3 } else { 12 };
    for naps in 0..MOST_NAPS {
        if is_due() || has_event().unwrap_or(naps >= blind_naps) {
            return;
        }
        std::thread::sleep(NAP);
    }
}
