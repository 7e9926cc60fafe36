//! Rests while the picture is still.
//!
//! miniquad reads the window's events only between frames, and its own way to wait cannot be woken by a gamepad or
//! a file. With a GPU, a few cheap frames a second solve that. Without one every frame is dear, so on X11, where the
//! lab machines are, we look into the event queue ourselves and draw only when there is something in it.

use std::time::Duration;

const NAP: Duration = Duration::from_millis(15);

/// Returns when `has_news` says so, or the window may have an event.
pub fn rest(focused: bool, mut has_news: impl FnMut() -> bool) {
    #[cfg(target_os = "linux")]
    let has_event = || x11::has_event(focused);
    #[cfg(not(target_os = "linux"))]
    let has_event = || None::<bool>;

    let blind_naps = if focused { 3 } else { 12 };
    for naps in 0..250 {
        if has_news() || has_event().unwrap_or(naps >= blind_naps) {
            return;
        }
        std::thread::sleep(NAP);
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use libloading::Library;
    use std::ffi::{c_int, c_void};
    use std::sync::LazyLock;

    const MOTION: c_int = 6;
    /// Raw mouse motion, which arrives wherever on the screen the mouse is.
    const GENERIC: c_int = 35;

    type Display = *mut c_void;
    /// The first field of every event is its type.
    type Visitor = extern "C" fn(Display, &c_int, &mut Search) -> c_int;

    struct Search {
        focused: bool,
        found: bool,
    }

    extern "C" fn visit(_: Display, kind: &c_int, search: &mut Search) -> c_int {
        search.found |= *kind != GENERIC && (*kind != MOTION || search.focused);
        // No match, so that the event stays in the queue for miniquad.
        0
    }

    /// `None` if the window is not an X11 one.
    pub fn has_event(focused: bool) -> Option<bool> {
        // SAFETY: miniquad has already loaded both libraries, so opening them runs nothing.
        static LIBRARIES: LazyLock<Option<(Library, Library)>> =
            LazyLock::new(|| unsafe { Library::new("libGL.so.1").ok().zip(Library::new("libX11.so.6").ok()) });
        let (gl, x11) = LIBRARIES.as_ref()?;
        let (mut search, mut event) = (Search { focused, found: false }, [0_u64; 24]);
        // SAFETY: the signatures are GLX's and Xlib's, this is the window's thread, and `event` has an XEvent's size.
        unsafe {
            let display = gl.get::<extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
            let check =
                x11.get::<extern "C" fn(Display, &mut [u64; 24], Visitor, &mut Search) -> c_int>(b"XCheckIfEvent");
            check.ok().filter(|_| !display.is_null())?(display, &mut event, visit, &mut search);
        }
        Some(search.found)
    }
}
