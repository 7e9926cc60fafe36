//! Linux, Windows and macOS.

mod cli;
mod commands;
mod failures;
mod gamepads;
mod idle;
#[cfg(target_os = "linux")]
mod x11;

pub use super::native::{Storage, can_play, now_s, sleep_until, today};
pub use cli::main;
pub use gamepads::Gamepads;
pub use idle::rest;
pub use macroquad::window::set_fullscreen;

use super::controls::Device;
use macroquad::miniquad::{self, conf::LinuxBackend};
use macroquad::texture::Image;
use std::io::Write;
use std::path::PathBuf;

pub const CAN_QUIT: bool = true;
pub const CAN_EXPORT: bool = true;
pub const STARTS_FULLSCREEN_IF_SAVED: bool = true;

pub fn window_conf() -> miniquad::conf::Platform {
    let only_wayland = std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let linux_backend = if only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    miniquad::conf::Platform { linux_backend, ..Default::default() }
}

/// Readies the new window, and returns the frame rate that it should not pass.
pub fn window_opened() -> u32 {
    const GL_RENDERER: u32 = 0x1f01;
    if !crate::view::gpu::with_gl(|gl| gl.info().features.instancing) {
        failures::no_window("this OpenGL is too old to draw many copies of a model at once");
    }
    failures::window_is_open();
    #[cfg(target_os = "linux")]
    x11::ignore_errors();
    // X11 alone opens the window in physical pixels, which is tiny on a high-DPI screen.
    let (dpi, (width, height)) = (pixels_per_point(), miniquad::window::screen_size());
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_some() && dpi > 1.0 {
        miniquad::window::set_window_size((width * dpi) as u32, (height * dpi) as u32);
    }
    // An input method would take W, A, S and D to spell words with.
    miniquad::window::set_ime_enabled(false);
    // SAFETY: a GL context is current, so this is a string that lives as long as it does.
    let renderer = unsafe { std::ffi::CStr::from_ptr(miniquad::gl::glGetString(GL_RENDERER).cast()) }.to_string_lossy();
    // A GPU waits for the display by itself, and the cap is only for when vsync is forced off. Software never waits.
    if ["llvmpipe", "softpipe", "Software", "Basic Render"].iter().any(|name| renderer.contains(name)) {
        60
    } else {
        250
    }
}

pub fn first_device() -> Device {
    Device::Keys
}

pub fn pixels_per_point() -> f32 {
    miniquad::window::dpi_scale()
}

pub fn storage() -> Storage {
    let data = directories::BaseDirs::new().map(|folders| folders.data_dir().to_owned());
    Storage(data.unwrap_or_default().join(super::SAVE_NAME))
}

pub fn take_files() -> Vec<(String, Result<Vec<u8>, String>)> {
    let named = |file: macroquad::DroppedFile| {
        let name = file.path.unwrap_or_default().file_name().unwrap_or_default().to_string_lossy().into();
        (name, file.bytes.ok_or("it cannot be read".into()))
    };
    macroquad::input::get_dropped_files().into_iter().map(named).collect()
}

/// Hands a replay to the user, and says where it went.
pub fn export(name: &str, replay: &str) -> Result<String, String> {
    let downloads = directories::UserDirs::new().and_then(|folders| folders.download_dir().map(PathBuf::from));
    let folder =
        downloads.filter(|folder| folder.is_dir()).map_or_else(|| Storage(storage().0.join("replays")), Storage);
    folder.write(name, replay.as_bytes()).map(|()| format!("Saved {}", folder.0.join(name).display()))
}

/// Names the screen for a screen reader, which only the web page has.
pub fn announce(_: &str) {}

/// Passes on what the window has just told the player.
pub fn notify(notice: &str) {
    writeln!(std::io::stderr(), "ufo: {notice}").ok();
}

pub fn suspend_audio(_: &mut quad_snd::AudioContext, _: bool) {}

pub fn close(stats: Option<String>, screenshot: Option<(PathBuf, Image)>, saved: Result<(), String>) {
    if let Some(stats) = stats {
        writeln!(std::io::stdout(), "{stats}").ok();
    }
    let photographed = screenshot.map_or(Ok(()), |(path, Image { bytes, width, height })| {
        // OpenGL's rows run from the bottom, and its alpha means nothing on a screen.
        let rows = bytes.chunks(4 * usize::from(width).max(1)).rev();
        let pixels: Vec<u8> = rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
        let format = image::ImageFormat::from_path(&path).unwrap_or(image::ImageFormat::Png);
        let written =
            image::save_buffer_with_format(&path, &pixels, width.into(), height.into(), image::ColorType::Rgb8, format);
        written.map_err(|error| format!("{}: {error}", path.display()))
    });
    if let Err(problem) = saved.and(photographed) {
        failures::exit(&problem);
    }
}
