//! Turns the libraries' panics about a missing window, display or sound device into advice.

use super::console::{exit, notify, program_name, tell_if_unseen};
use super::graphics::lacks_x11;
use crate::formats::text;
use crate::host::stalls::{self, Function};
use crate::sim::run::{NEEDS_A_WINDOW, why};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const NO_OPENGL: &str = "no usable OpenGL was found";

/// True until the window is open, or we have said why it is not.
static OPENING: AtomicBool = AtomicBool::new(true);

/// For any command. With no window, macroquad's calls fail in an assertion that says nothing.
pub fn watch_the_game() {
    stalls::watch(notify);
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if stalls::is_running(Function::New) && why(panic.payload()) == NEEDS_A_WINDOW {
            exit(&format!("`new` panicked: {NEEDS_A_WINDOW}."));
        }
        usual(panic);
    }));
}

pub fn watch() {
    #[cfg(target_os = "linux")]
    {
        silence_alsa();
        explain_xlibs_exit();
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        let cause = panic.payload_as_str().unwrap_or_default();
        if OPENING.swap(false, Relaxed) && (file.contains("miniquad") || file.contains("macroquad")) {
            no_window(&format!("{}. The library says: {}", likely_cause(cause), text::excerpt(cause, 300)));
        }
        usual(panic);
        tell_if_unseen(&panic.to_string());
    }));
    crate::host::native::survive_sound_failure(notify);
}

fn likely_cause(cause: &str) -> &'static str {
    match cause {
        _ if cause.contains("XOpenDisplay") => "there is no display",
        _ if cause.contains("X11 backend") => "libX11, libXi or libxkbcommon is not installed",
        _ if cause.contains("Wayland backend") => "there is no Wayland display, or libwayland or libEGL is missing",
        _ if lacks_x11() => "Wayland without XWayland did not work",
        _ => NO_OPENGL,
    }
}

pub fn window_is_open() {
    OPENING.store(false, Relaxed);
}

pub fn no_window(cause: &str) -> ! {
    OPENING.store(false, Relaxed);
    exit(&advice(cause))
}

fn advice(cause: &str) -> String {
    let remedy = if cfg!(target_os = "linux") {
        "It needs a desktop (over SSH, try `ssh -X`) and OpenGL 3: update the graphics driver, or install Mesa\n\
         (Debian: libgl1 libgl1-mesa-dri libxi6 libxkbcommon0) and try LIBGL_ALWAYS_SOFTWARE=1."
    } else {
        "It needs OpenGL 3, which a virtual machine or a remote desktop may lack. Update the graphics driver."
    };
    let name = program_name();
    format!(
        "cannot open a window: {cause}.\n{remedy}\n\
         Or play in a browser, by opening {name}.html. `{name} sim` and `{name} verify` need no window."
    )
}

/// When the driver refuses an OpenGL context, Xlib prints some numbers and calls C's `exit`. miniquad leaves no
/// chance to prevent that, but there is time to add advice.
#[cfg(target_os = "linux")]
fn explain_xlibs_exit() {
    extern "C" fn explain() {
        if OPENING.load(Relaxed) {
            notify(&advice(NO_OPENGL));
            // SAFETY: the program is already exiting, and this only changes its status.
            unsafe { libc::_exit(2) };
        }
    }
    // SAFETY: `explain` lasts as long as the program.
    unsafe { libc::atexit(explain) };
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
