//! A browser. The other half of this module is the page's JavaScript, in `assets/web`.

mod gamepads;
pub mod page;
mod storage;

pub use gamepads::Gamepads;
pub use storage::Storage;

use crate::sim::canvas::Quality;
use crate::sim::controls::{Controls, Device, HandedIn};
use crate::sim::letters::Letters;
use macroquad::miniquad::{self, EventHandler, KeyCode};
use macroquad::texture::Image;
use std::path::{Path, PathBuf};

pub const CAN_QUIT: bool = false;
pub const HAS_COMMAND_LINE: bool = false;
pub const ROOM_FOR_RUNS: Option<u64> = None;
pub const TAKES_FILES: bool = true;
pub const EXPORT_LABEL: &str = "Save the replay";
/// A browser grants full screen only in answer to a key or a click.
pub const STARTS_FULLSCREEN_IF_SAVED: bool = false;

/// A frame comes only when the loop or the page asks for one, so a still screen costs nothing.
pub fn before_window() -> miniquad::conf::Platform {
    miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() }
}

/// No cap on the frame rate: the browser paces the frames.
pub fn window_opened() -> u32 {
    0
}

/// miniquad has no say in that here. The page has chosen, by whether there is a GPU.
pub fn smooths_edges(_: Option<Quality>) -> bool {
    false
}

pub fn has_gpu() -> bool {
    page::has_gpu()
}

/// A page may not sleep. It waits between frames, by not asking for the next.
pub fn sleep_until(_: f64) {}

/// As for [`sleep_until`].
pub fn rest(_: bool, _: f64, _: impl FnMut() -> bool) {}

/// Asks for a frame at that time, in place of any earlier such wish.
pub fn wake_at(time_s: f64) {
    page::wake_at(time_s * 1000.0);
}

/// A page is hidden before it is closed, and the game saves then.
pub fn must_close() -> bool {
    false
}

pub fn first_device() -> Device {
    if page::is_touch_screen() { Device::Touch } else { Device::Keys }
}

/// miniquad asks only once, but zooming changes it.
pub fn pixels_per_point() -> f32 {
    page::pixels_per_point()
}

/// Seconds since the page opened. macroquad's own time comes in whole milliseconds.
pub fn now_s() -> f64 {
    page::now_ms() / 1000.0
}

/// The local date and time, as in `2027-03-09` and `14:05`.
pub fn date_and_time() -> (String, String) {
    let mut parts = page::texts(page::call("dateAndTime", &[]).unwrap_or_default()).into_iter();
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

pub fn set_fullscreen(on: bool) {
    page::set_fullscreen(on);
}

pub fn storage(name: &'static str) -> Storage {
    Storage(name)
}

/// Never reached: a link has no `--record`.
pub fn write_whole(_: &Path, _: &[u8]) -> Result<(), String> {
    Err("a page cannot write to a disk".into())
}

pub fn write_moving_aside(path: &Path, bytes: &[u8], _: fn(&str)) -> Result<(), String> {
    write_whole(path, bytes)
}

/// Adds what the page has seen, and miniquad has no event for.
pub fn poll(controls: &mut Controls) {
    let take = |what| page::call(what, &[]).unwrap_or_default();
    controls.frame.files = page::files(take("takeFiles"));
    let mut handed_in = page::files(take("takeHandedIn")).into_iter();
    controls.frame.handed_in = handed_in.next().map(|replay| HandedIn { replay, map: handed_in.next() });
    controls.frame.left_fullscreen = page::left_fullscreen();
    controls.frame.any |= controls.frame.left_fullscreen;
    if page::went_back() {
        controls.key_down_event(KeyCode::Back, Default::default(), false);
        controls.key_up_event(KeyCode::Back, Default::default());
    }
}

/// In the page's own font.
pub fn draw_letters(text: &str, px: f32) -> Option<Letters> {
    let [measures, coverage] = page::call("drawLetters", &[text, &(px as u32).to_string()]).ok()?.try_into().ok()?;
    let measures = page::text(&measures);
    let (width, advance) = measures.split_once(' ')?;
    Some(Letters { width: width.parse().ok()?, advance: advance.parse().ok()?, coverage })
}

/// Hands a replay to the user, and says where it went.
pub fn export(_: &Storage, name: &str, replay: &str) -> Result<String, String> {
    page::call("download", &[name, replay]).map(|_| format!("Downloading {name}"))
}

/// Names the screen for a screen reader.
pub fn announce(status: &str) {
    page::call("announce", &[status]).ok();
}

/// Says that the next announcement is a passing notice, and not a new screen.
pub fn notify(notice: &str) {
    page::call("notify", &[notice]).ok();
}

pub fn suspend_audio(_: &mut quad_snd::AudioContext, asleep: bool) {
    page::suspend_audio(asleep);
}

/// The browser decodes a sound in its own time, and may fail to.
pub fn can_play(sound: &quad_snd::Sound) -> bool {
    sound.is_loaded()
}

/// Never reached: only the browser closes a page.
pub fn close(_: Option<String>, _: Option<(PathBuf, Image)>, _: Result<(), String>) {}
