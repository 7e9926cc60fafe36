//! Whether a GPU or the processor paints the pixels.

use crate::host::canvas::Quality;
use macroquad::miniquad::gl::glGetString;
use std::ffi::CStr;

const GL_RENDERER: u32 = 0x1f01;

/// Whether the window that is about to open should be multisampled. Software cannot afford that.
pub fn smooths_edges(asked: Option<Quality>) -> bool {
    // Under Wayland alone, miniquad aborts if it cannot be.
    if lacks_x11() {
        return false;
    }
    match asked {
        Some(quality) => quality == Quality::High,
        None => coming_renderer().is_some_and(|name| !names_software(&name)),
    }
}

pub fn lacks_x11() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none()
}

/// Whether a GPU draws the open window.
pub fn has_gpu() -> bool {
    // SAFETY: a GL context is current, so this is a string that lives as long as it does.
    !names_software(&unsafe { CStr::from_ptr(glGetString(GL_RENDERER).cast()) }.to_string_lossy())
}

fn names_software(renderer: &str) -> bool {
    include_str!("../../../assets/software-renderers.txt").lines().any(|name| renderer.contains(name))
}

/// The name of what would draw a new window, or `None` if nothing would.
fn coming_renderer() -> Option<String> {
    #[cfg(target_os = "linux")]
    return super::x11::renderer();
    #[cfg(windows)]
    return super::windows::renderer();
    // Every Mac has a GPU.
    #[cfg(not(any(target_os = "linux", windows)))]
    Some("Apple".into())
}
