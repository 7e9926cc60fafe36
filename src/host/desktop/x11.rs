//! Two things that miniquad does not offer on X11: a look into the event queue, and a way to outlive an error.

use libloading::Library;
use std::ffi::{c_int, c_void};
use std::sync::LazyLock;

/// The mouse moves, enters or leaves.
const MOUSE_PASSES: std::ops::RangeInclusive<c_int> = 6..=8;
/// Raw mouse motion, which arrives wherever on the screen the mouse is.
const GENERIC: c_int = 35;

type Display = *mut c_void;
/// The first field of every event is its type.
type Visitor = extern "C" fn(Display, &c_int, &mut Search) -> c_int;
type ErrorHandler = extern "C" fn(Display, *mut c_void) -> c_int;

// SAFETY: these are the system's own libraries, which miniquad loads too.
static X11: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libX11.so.6").ok() });
static GL: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libGL.so.1").ok() });

struct Search {
    focused: bool,
    found: bool,
}

/// Whether an event waits that is worth a frame. `None` if the window is not an X11 one.
pub fn has_event(focused: bool) -> Option<bool> {
    extern "C" fn visit(_: Display, kind: &c_int, search: &mut Search) -> c_int {
        search.found |= *kind != GENERIC && (search.focused || !MOUSE_PASSES.contains(kind));
        // No match, so that the event stays in the queue for miniquad.
        0
    }
    let (gl, x11) = GL.as_ref().zip(X11.as_ref())?;
    let (mut search, mut event) = (Search { focused, found: false }, [0_u64; 24]);
    // SAFETY: the signatures are GLX's and Xlib's, this is the window's thread, and `event` has an XEvent's size.
    unsafe {
        let display = gl.get::<extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
        let check = x11.get::<extern "C" fn(Display, &mut [u64; 24], Visitor, &mut Search) -> c_int>(b"XCheckIfEvent");
        check.ok().filter(|_| !display.is_null())?(display, &mut event, visit, &mut search);
    }
    Some(search.found)
}

/// By itself Xlib ends the program at any error. Once the window is open, an error is about some other program's
/// window, as in a drop, and no reason to lose a game.
pub fn ignore_errors() {
    extern "C" fn handle(_: Display, _: *mut c_void) -> c_int {
        0
    }
    // SAFETY: the signature is Xlib's, and the library stays loaded.
    let set = X11
        .as_ref()
        .and_then(|x11| unsafe { x11.get::<extern "C" fn(ErrorHandler) -> *mut c_void>(b"XSetErrorHandler").ok() });
    set.map(|set| set(handle));
}
