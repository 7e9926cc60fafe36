//! What miniquad does not offer on X11: a look into the event queue, the keys' places, the screen's size, the
//! renderer's name, and a way to outlive errors.

use crate::host::key_places;
use libloading::Library;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::window;
use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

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
/// Makes an event from the server's bytes, of which the first is its type and the second its key.
type Unpacker = extern "C" fn(Display, *mut c_void, &[u8; 32]) -> c_int;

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
    let mut search = Search { focused, found: false };
    let mut event = [0_u64; 24];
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

/// From now on, tells `key_places` of each key event as it arrives.
pub fn note_key_places() {
    const KEY_DOWN: u8 = 2;
    const KEY_UP: u8 = 3;
    const SPACE_BAR: u8 = 65;
    static USUAL: OnceLock<Unpacker> = OnceLock::new();
    extern "C" fn unpack(display: Display, event: *mut c_void, bytes: &[u8; 32]) -> c_int {
        key_places::expect(bytes[1], bytes[0] & 0x7f == KEY_DOWN);
        USUAL.get().map_or(0, |usual| usual(display, event, bytes))
    }

    let Some((display, x11)) = display().zip(X11.as_ref()) else { return };
    // SAFETY: the signatures are Xlib's, which has one unpacker for both events.
    unsafe {
        // A Mac's X server numbers its keys otherwise.
        if let Ok(number_of) = x11.get::<extern "C" fn(Display, c_ulong) -> u8>(b"XKeysymToKeycode")
            && number_of(display, ' ' as c_ulong) == SPACE_BAR
            && let Ok(set) = x11.get::<extern "C" fn(Display, c_int, Unpacker) -> Unpacker>(b"XESetWireToEvent")
        {
            for kind in [KEY_DOWN, KEY_UP] {
                USUAL.set(set(display, kind.into(), unpack)).ok();
            }
        }
    }
}

/// X11 opens the window in physical pixels, which is tiny on a high-DPI screen.
pub fn scale_window(dpi: f32) {
    let Some(screen) = screen_size() else { return };
    let asked = Vec2::from(window::screen_size());
    let size = asked * dpi.min((0.9 * screen / asked).min_element()).max(1.0);
    if size != asked {
        window::set_window_size(size.x as u32, size.y as u32);
    }
}

fn screen_size() -> Option<Vec2> {
    let (display, x11) = display().zip(X11.as_ref())?;
    // SAFETY: the signature is Xlib's.
    let side = |name: &[u8]| unsafe { Some(x11.get::<extern "C" fn(Display, c_int) -> c_int>(name).ok()?(display, 0)) };
    Some(vec2(side(b"XDisplayWidth")? as f32, side(b"XDisplayHeight")? as f32))
}

/// What would draw a window, before there is one. A driver that is not Mesa gives only its maker's name.
pub fn renderer() -> Option<String> {
    const VENDOR: c_int = 1;
    const EXTENSIONS: c_int = 3;
    const DEVICE: c_int = 0x8184;
    type Query = extern "C" fn(Display, c_int, c_int, c_int) -> *const c_char;
    let (x11, gl) = X11.as_ref().zip(GL.as_ref())?;
    // SAFETY: the signatures are Xlib's and GLX's, and each text is null or lives as long as the display.
    unsafe {
        let read = |text: *const c_char| (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned());
        // It stays open. Closing it would unload the driver, which the window is about to need.
        let display = x11.get::<extern "C" fn(*const c_char) -> Display>(b"XOpenDisplay").ok()?(std::ptr::null());
        if display.is_null() {
            return None;
        }
        let about = gl.get::<extern "C" fn(Display, c_int) -> *const c_char>(b"glXGetClientString").ok()?;
        if !read(about(display, EXTENSIONS))?.contains("GLX_MESA_query_renderer") {
            return read(about(display, VENDOR));
        }
        let find = gl.get::<extern "C" fn(*const c_char) -> Option<Query>>(b"glXGetProcAddress").ok()?;
        read(find(c"glXQueryRendererStringMESA".as_ptr())?(display, 0, 0, DEVICE))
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
