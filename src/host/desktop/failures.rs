//! Turns the libraries' panics about a missing display or sound device into advice.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn watch() {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let (file, cause) =
            (panic.location().map_or("", |place| place.file()), panic.payload_as_str().unwrap_or_default());
        if !has_window() && (file.contains("miniquad") || file.contains("macroquad")) {
            no_window(if cause.contains("XOpenDisplay") { "there is no display" } else { library_or_opengl(cause) });
        } else {
            usual(panic);
        }
    }));
    crate::host::native::survive_sound_failure();
}

fn library_or_opengl(cause: &str) -> &'static str {
    match cause {
        _ if cause.contains("X11 backend") => "libX11, libXi or libxkbcommon is not installed",
        _ if cause.contains("Wayland backend") => "there is no Wayland display",
        _ => "no usable OpenGL was found",
    }
}

pub fn window_is_open() {
    WINDOW_IS_OPEN.store(true, Relaxed);
}

pub fn has_window() -> bool {
    WINDOW_IS_OPEN.load(Relaxed)
}

pub fn no_window(cause: &str) -> ! {
    exit(&format!(
        "cannot open a window: {cause}.\n\
         It needs a desktop (over SSH, try `ssh -X`) and OpenGL 3: update the graphics driver, or install Mesa\n\
         (Debian: libgl1 libgl1-mesa-dri libxi6 libxkbcommon0) and try LIBGL_ALWAYS_SOFTWARE=1.\n\
         `ufo sim` and `ufo verify` need no window."
    ))
}

/// For bad usage or an unusable file.
pub fn exit(problem: &str) -> ! {
    super::notify(problem);
    std::process::exit(2)
}

/// ALSA prints a page of its own when it finds no sound card.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: quad-snd links ALSA, and in C's calling convention a function may ignore its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
