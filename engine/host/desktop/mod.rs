//! Linux, Windows and macOS.

pub mod console;
mod failures;
#[cfg_attr(not(gamepads), path = "no_gamepads.rs")]
mod gamepads;
mod graphics;
mod idle;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod own_console;
pub mod screenshot;
mod signals;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use super::disk::{ROOM_FOR_RUNS, Storage};
pub use super::native::{Clip, date_and_time, now_s, sleep_until};
pub use super::system_fonts::draw_letters;
pub use failures::watch_the_game;
pub use gamepads::Gamepads;
pub use graphics::has_gpu;
#[cfg(not(windows))]
pub use macroquad::window::set_fullscreen;
#[cfg(windows)]
pub use windows::set_fullscreen;

use super::controls::{Controls, Device};
use super::{canvas::Quality, disk};
use crate::formats::text;
use macroquad::miniquad;
use macroquad::miniquad::conf::{LinuxBackend, WaylandDecorations};
use macroquad::texture::Image;
use std::io::Write;
use std::path::PathBuf;

#[cfg(all(windows, target_arch = "aarch64"))]
compile_error!(
    "On Windows for ARM miniquad gets no input. Build for x86-64, which runs there too: \
     `rustup target add x86_64-pc-windows-msvc`, and then add `--target x86_64-pc-windows-msvc`."
);

pub const CAN_QUIT: bool = true;
pub const HAS_COMMAND_LINE: bool = true;
pub const TAKES_FILES: bool = true;
pub const EXPORT_LABEL: &str = "Save the replay";
pub const STARTS_FULLSCREEN_IF_SAVED: bool = true;

/// Readies the program for a window, and chooses what kind.
pub fn before_window(conf: &mut miniquad::conf::Conf, quality: Option<Quality>) {
    #[cfg(windows)]
    own_console::close();
    failures::watch();
    signals::listen();
    let only_wayland = graphics::lacks_x11() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    conf.platform.linux_backend = if only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    // miniquad fails where libdecor is installed without a plugin.
    conf.platform.wayland_decorations = WaylandDecorations::ServerWithMiniquadFallback;
    if graphics::smooths_edges(quality) {
        conf.sample_count = 4;
    }
}

/// Readies the new window, and returns the frame rate that it should not pass.
pub fn window_opened() -> u32 {
    // SAFETY: nothing else uses macroquad's context meanwhile.
    if !unsafe { macroquad::window::get_internal_gl() }.quad_context.info().features.instancing {
        failures::no_window("this OpenGL is too old to draw many copies of a model at once");
    }
    failures::window_is_open();
    #[cfg(target_os = "linux")]
    {
        x11::outlive_errors();
        x11::note_key_places();
        x11::scale_window(pixels_per_point());
    }
    #[cfg(windows)]
    windows::take_over(pixels_per_point());
    // An input method would take W, A, S and D to spell words with.
    miniquad::window::set_ime_enabled(false);
    // A GPU waits for the display by itself, and the cap is only for when vsync is forced off. Software never waits.
    if has_gpu() { 250 } else { 60 }
}

/// Whether something other than the window's own button has told the game to close.
fn must_close() -> bool {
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

/// Adds signals, and the files that have been dropped.
pub fn poll(controls: &mut Controls) {
    controls.frame.quit |= must_close();
    #[cfg(windows)]
    let dropped = windows::take_dropped_files();
    #[cfg(not(windows))]
    let dropped = macroquad::input::get_dropped_files()
        .into_iter()
        .map(|file| (file.path.unwrap_or_default(), file.bytes.ok_or("it cannot be read".to_owned())));
    for (path, bytes) in dropped {
        let bytes =
            if path.is_dir() { Err("it is a folder; mark it with `verify` or the web page".into()) } else { bytes };
        controls.frame.files.push((text::path(path.file_name().unwrap_or_default()), bytes));
    }
    // macOS reports a window that moves, as on its way to full screen, as having lost focus, and never takes it back.
    #[cfg(target_os = "macos")]
    if !controls.focused && macos::is_key_window() {
        controls.focused = true;
        controls.frame.interrupted = false;
    }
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

/// A notice goes to the terminal too. The name of a screen does not.
pub fn announce(text: &str, screen: Option<&str>) {
    if screen.is_none() {
        console::notify(text);
    }
}

pub fn suspend_audio(_: &mut quad_snd::AudioContext, _: bool) {}

pub fn close(stats: Option<String>, screenshot: Option<(PathBuf, Image)>, saved: Result<(), String>) {
    if let Some(stats) = stats {
        writeln!(std::io::stdout(), "{stats}").ok();
    }
    let photographed = screenshot.map_or(Ok(()), |(path, screen)| screenshot::write(&path, &screen));
    if let Err(problem) = saved.and(photographed) {
        console::exit(&problem);
    }
    // Exit here, or miniquad would go on to talk to a display that has gone.
    if display_is_lost() {
        console::exit("the display was lost");
    }
}
