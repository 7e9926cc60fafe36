//! Linux, Windows and macOS.

pub mod console;
mod failures;
#[cfg(feature = "gamepad")]
mod gamepads;
mod idle;
pub mod screenshot;
mod signals;
#[cfg(target_os = "linux")]
mod x11;

pub use super::disk::{Storage, write_moving_aside, write_whole};
pub use super::native::{can_play, date_and_time, now_s, sleep_until, take_handed_in};
#[cfg(not(feature = "gamepad"))]
pub use super::no_gamepads::Gamepads;
pub use super::system_fonts::draw_letters;
pub use console::notify;
#[cfg(feature = "gamepad")]
pub use gamepads::Gamepads;
pub use macroquad::window::set_fullscreen;

use super::disk;
use crate::sim::controls::{Device, File};
use macroquad::miniquad::{self, conf::LinuxBackend};
use macroquad::texture::Image;
use std::io::Write;
use std::path::PathBuf;

pub const CAN_QUIT: bool = true;
pub const HAS_COMMAND_LINE: bool = true;
pub const TAKES_FILES: bool = true;
pub const EXPORT_LABEL: &str = "Save the replay";
pub const STARTS_FULLSCREEN_IF_SAVED: bool = true;

/// Readies the program for a window, and says what kind.
pub fn before_window() -> miniquad::conf::Platform {
    failures::watch();
    signals::listen();
    let only_wayland = std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let linux_backend = if only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    miniquad::conf::Platform { linux_backend, ..Default::default() }
}

/// Readies the new window, and returns the frame rate that it should not pass.
pub fn window_opened() -> u32 {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: nothing else uses macroquad's context meanwhile.
    if !unsafe { macroquad::window::get_internal_gl() }.quad_context.info().features.instancing {
        failures::no_window("this OpenGL is too old to draw many copies of a model at once");
    }
    failures::window_is_open();
    #[cfg(target_os = "linux")]
    x11::outlive_errors();
    // X11 alone opens the window in physical pixels, which is tiny on a high-DPI screen.
    let dpi = pixels_per_point();
    let (width, height) = miniquad::window::screen_size();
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

/// Whether something other than the window's own button has told the game to close.
pub fn must_close() -> bool {
    signals::received() || display_is_lost()
}

fn display_is_lost() -> bool {
    #[cfg(target_os = "linux")]
    return x11::display_is_lost();
    #[cfg(not(target_os = "linux"))]
    false
}

pub fn rest(focused: bool, until_s: f64, mut has_news: impl FnMut() -> bool) {
    idle::rest(focused, || now_s() >= until_s || must_close() || has_news());
}

/// Only a browser needs this. Here [`rest`] watches the time.
pub fn wake_at(_: f64) {}

pub fn first_device() -> Device {
    Device::Keys
}

pub fn pixels_per_point() -> f32 {
    miniquad::window::dpi_scale()
}

pub fn storage(name: &str) -> Storage {
    let data = directories::BaseDirs::new().map(|folders| folders.data_dir().to_owned());
    Storage(data.unwrap_or_default().join(name))
}

pub fn take_files() -> Vec<File> {
    let named = |file: macroquad::DroppedFile| {
        let name = crate::sim::text::path(file.path.unwrap_or_default().file_name().unwrap_or_default());
        (name, file.bytes.ok_or("it cannot be read".into()))
    };
    macroquad::input::get_dropped_files().into_iter().map(named).collect()
}

/// Hands a replay to the user, and says where it went.
pub fn export(storage: &Storage, name: &str, replay: &str) -> Result<String, String> {
    let downloads = directories::UserDirs::new()
        .map(|folders| folders.download_dir().map_or(folders.home_dir().join("Downloads"), PathBuf::from));
    let folder = downloads.filter(|folder| folder.is_dir()).unwrap_or_else(|| storage.0.join("replays"));
    disk::make_folder(&folder)?;
    let path = disk::write_beside(&folder.join(name), replay.as_bytes())?;
    Ok(format!("Saved {}", path.display()))
}

/// Names the screen for a screen reader, which only the web page has.
pub fn announce(_: &str) {}

pub fn suspend_audio(_: &mut quad_snd::AudioContext, _: bool) {}

pub fn close(stats: Option<String>, screenshot: Option<(PathBuf, Image)>, saved: Result<(), String>) {
    if let Some(stats) = stats {
        writeln!(std::io::stdout(), "{stats}").ok();
    }
    let photographed = screenshot.map_or(Ok(()), |(path, screen)| screenshot::write(&path, &screen));
    if let Err(problem) = saved.and(photographed) {
        console::exit(&problem);
    }
    // miniquad would go on to talk to it.
    if display_is_lost() {
        console::exit("the display was lost");
    }
}
