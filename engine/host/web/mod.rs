//! A browser. The other half of this module is the page's JavaScript, in `assets/web`.

mod gamepads;
pub mod page;
mod storage;

pub use gamepads::Gamepads;
pub use page::{has_gpu, pixels_per_point, set_fullscreen};
pub use storage::Storage;

use super::canvas::Quality;
use super::controls::{Controls, Device, HandedIn};
use super::letters::{Letters, PEN};
use macroquad::miniquad::{self, EventHandler, KeyCode};
use quad_snd::AudioContext;
use std::sync::{Arc, Mutex};

pub const CAN_QUIT: bool = false;
pub const HAS_COMMAND_LINE: bool = false;
pub const ROOM_FOR_RUNS: Option<u64> = None;
pub const TAKES_FILES: bool = true;
pub const EXPORT_LABEL: &str = "Save the replay";
/// A browser grants full screen only in answer to a key or a click.
pub const STARTS_FULLSCREEN_IF_SAVED: bool = false;

/// A frame comes only when the loop or the page asks for one, so a still screen costs nothing.
pub fn before_window(conf: &mut miniquad::conf::Conf, _: Option<Quality>) {
    conf.platform.blocking_event_loop = true;
}

/// No cap on the frame rate: the browser paces the frames.
pub fn window_opened() -> u32 {
    0
}

/// At once, or at that time in place of any earlier such wish.
pub fn ask_for_frame(at_s: Option<f64>) {
    match at_s {
        Some(time_s) => page::wake_at(time_s * 1000.0),
        None => miniquad::window::schedule_update(),
    }
}

pub fn first_device() -> Device {
    if page::is_touch_screen() { Device::Touch } else { Device::Keys }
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

pub fn storage(name: &'static str) -> Storage {
    Storage(name)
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
    let [size, left, top] = [px, PEN.0, PEN.1].map(|number| number.to_string());
    let [measures, coverage] = page::call("drawLetters", &[text, &size, &left, &top]).ok()?.try_into().ok()?;
    let measures = page::text(&measures);
    let (width, advance) = measures.split_once(' ')?;
    Some(Letters { width: width.parse().ok()?, advance: advance.parse().ok()?, coverage })
}

/// Hands a replay to the user, and says where it went.
pub fn export(_: &Storage, name: &str, replay: &str) -> Result<String, String> {
    page::call("download", &[name, replay]).map(|_| format!("Downloading {name}"))
}

/// Tells a screen reader of a notice, or of a new screen. The page's scripts go by that screen's id.
pub fn announce(text: &str, screen: Option<&str>) {
    page::call("announce", &[text, screen.unwrap_or_default()]).ok();
}

pub fn suspend_audio(_: &mut AudioContext, asleep: bool) {
    page::suspend_audio(asleep);
}

/// A sound file, which the browser decodes in its own time.
pub struct Clip {
    sound: quad_snd::Sound,
    file: &'static [u8],
}

impl Clip {
    pub fn load(_: &Arc<Mutex<AudioContext>>, file: &'static [u8], _: bool) -> Self {
        // On the web a context holds nothing.
        Self { sound: quad_snd::Sound::load(&AudioContext, file), file }
    }

    /// `None` while it cannot play.
    pub fn sound(&self) -> Result<Option<&quad_snd::Sound>, &str> {
        if page::sound_has_failed(self.file.as_ptr() as usize) {
            return Err("this browser cannot read it. Every browser reads MP3, and WAV of 16 bits");
        }
        Ok(self.sound.is_loaded().then_some(&self.sound))
    }
}
