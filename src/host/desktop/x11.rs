//! Two things that miniquad does not offer on X11: a look into the event queue, and a way to outlive errors.

use libloading::Library;
use std::ffi::{c_int, c_void};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The mouse moves, enters or leaves.
const MOUSE_PASSES: std::ops::RangeInclusive<c_int> = 6..=8;
/// Raw mouse motion, which arrives wherever on the screen the mouse is.
const GENERIC: c_int = 35;

type Display = *mut c_void;
/// The first field of every event is its type.
type Visitor = extern "C" fn(Display, &c_int, &mut Search) -> c_int;
type ErrorHandler = extern "C" fn(Display, *mut c_void) -> c_int;
type LossHandler = extern "C" fn(Display) -> c_int;
type ExitHandler = extern "C" fn(Display, *mut c_void);

static DISPLAY_IS_LOST: AtomicBool = AtomicBool::new(false);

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
    let (display, x11) = display().zip(X11.as_ref())?;
    let (mut search, mut event) = (Search { focused, found: false }, [0_u64; 24]);
    // SAFETY: the signature is Xlib's, this is the window's thread, and `event` has an XEvent's size.
    unsafe {
        let check = x11.get::<extern "C" fn(Display, &mut [u64; 24], Visitor, &mut Search) -> c_int>(b"XCheckIfEvent");
        check.ok()?(display, &mut event, visit, &mut search);
    }
    Some(search.found)
}

/// By itself Xlib ends the program at any error, and with it the run in play. Once the window is open, an error is
/// about some other program's window, as in a drop, or else the display has gone and the game should close itself.
pub fn outlive_errors() {
    extern "C" fn ignore_error(_: Display, _: *mut c_void) -> c_int {
        0
    }
    extern "C" fn note_loss(_: Display) -> c_int {
        DISPLAY_IS_LOST.store(true, Relaxed);
        0
    }
    extern "C" fn stay_alive(_: Display, _: *mut c_void) {}

    let Some((display, x11)) = display().zip(X11.as_ref()) else { return };
    // SAFETY: the signatures are Xlib's, and the library stays loaded.
    unsafe {
        if let Ok(set) = x11.get::<extern "C" fn(ErrorHandler) -> *mut c_void>(b"XSetErrorHandler") {
            set(ignore_error);
        }
        // Xlib has had the second of these since version 1.7.
        if let Ok(on_loss) = x11.get::<extern "C" fn(LossHandler) -> *mut c_void>(b"XSetIOErrorHandler")
            && let Ok(on_exit) = x11.get::<extern "C" fn(Display, ExitHandler, *mut c_void)>(b"XSetIOErrorExitHandler")
        {
            on_loss(note_loss);
            on_exit(display, stay_alive, std::ptr::null_mut());
        }
    }
}

pub fn display_is_lost() -> bool {
    DISPLAY_IS_LOST.load(Relaxed)
}

/// `None` if the window is not an X11 one.
fn display() -> Option<Display> {
    // SAFETY: the signature is GLX's.
    let current = unsafe { GL.as_ref()?.get::<extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()? };
    Some(current()).filter(|display| !display.is_null())
}
