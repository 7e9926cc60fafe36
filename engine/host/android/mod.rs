//! Android. The other half is `assets/android/GameActivity.java`, which owns the surface and passes on its events.

mod gamepads;

pub use super::disk::{ROOM_FOR_RUNS, Storage};
pub use super::native::{Clip, date_and_time, now_s, sleep_until};
pub use super::system_fonts::draw_letters;
pub use gamepads::Gamepads;
pub use macroquad::window::set_fullscreen;

use super::canvas::Quality;
use super::controls::{Controls, Device};
use macroquad::miniquad;
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env, ndk_sys, ndk_utils};
use macroquad::texture::Image;
use std::ffi::{CString, c_char, c_int};
use std::path::PathBuf;
use std::sync::{Condvar, LazyLock, Mutex};
use std::time::Duration;

pub const CAN_QUIT: bool = true;
pub const HAS_COMMAND_LINE: bool = false;
pub const TAKES_FILES: bool = false;
pub const EXPORT_LABEL: &str = "Share the replay";
pub const STARTS_FULLSCREEN_IF_SAVED: bool = true;

/// Wakes the resting game. `RUNG` remembers a ring that came just before it fell asleep.
static BELL: Condvar = Condvar::new();
static RUNG: Mutex<bool> = Mutex::new(false);

/// The activity enters here. `build-android.sh` links the program as a library, so this runs its `main`, which returns
/// at once: miniquad runs the game on a thread of its own.
// SAFETY: miniquad looks for this name, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    unsafe extern "C" {
        fn main(count: c_int, arguments: *const *const c_char) -> c_int;
    }
    // Standard error leads nowhere on a phone.
    std::panic::set_hook(Box::new(|panic| log(ndk_sys::android_LogPriority_ANDROID_LOG_ERROR, &panic.to_string())));
    // SAFETY: Rust gives every program this function, and with a count of 0 it reads no arguments.
    unsafe { main(0, std::ptr::null()) };
}

/// Its edges are not smoothed: a phone's pixels are too small to show steps, and miniquad aborts where it cannot.
pub fn before_window(conf: &mut miniquad::conf::Conf, _: Option<Quality>) {
    super::native::survive_sound_failure(|notice| announce(notice, None));
    // miniquad's panic hook would replace ours. Its `blocking_event_loop` stays off, and `rest` waits instead: on
    // Android that loop queues two frames for each touch, and later input waits behind them, ever longer.
    conf.platform.android_panic_hook = false;
}

/// Readies the new window, and returns the frame rate that it should not pass.
pub fn window_opened() -> u32 {
    // miniquad asks only for OpenGL ES 2, and every draw call would crash on a phone that gives no more.
    // SAFETY: nothing else uses macroquad's context meanwhile.
    if !unsafe { macroquad::window::get_internal_gl() }.quad_context.info().features.instancing {
        call_activity("refuseOldGraphics");
        loop {
            std::thread::park();
        }
    }
    // Events from before this moment are lost, and the player may have left while the game was loading.
    call_activity("gameIsListening");
    // The display sets the pace. This only holds back a frame whose surface has gone.
    250
}

pub fn has_gpu() -> bool {
    true
}

pub fn first_device() -> Device {
    Device::Touch
}

/// miniquad says 1 on every phone, so the activity leaves the real density in the environment.
pub fn pixels_per_point() -> f32 {
    static DENSITY: LazyLock<f32> =
        LazyLock::new(|| from_activity("GAME_DENSITY").parse().expect("the density should be a number"));
    *DENSITY
}

/// Sleeps until `until_s` or the activity's next event, so that a still picture or a hidden game costs no battery.
pub fn rest(_: bool, until_s: f64, mut has_news: impl FnMut() -> bool) {
    if !has_news() {
        let longest = Duration::try_from_secs_f64((until_s - now_s()).max(0.0)).unwrap_or(Duration::MAX);
        let (mut rung, _) = BELL.wait_timeout_while(RUNG.lock().unwrap(), longest, |rung| !*rung).unwrap();
        *rung = false;
    }
}

/// The activity calls this after each event that it gives to miniquad.
// SAFETY: Java looks for this name, and nothing else defines it. In C's calling convention a function may ignore its
// arguments.
#[unsafe(no_mangle)]
extern "C" fn Java_arcade_GameActivity_wakeGame() {
    *RUNG.lock().unwrap() = true;
    BELL.notify_one();
}

pub fn storage(name: &str) -> Storage {
    Storage(PathBuf::from(from_activity("GAME_FILES")).join(name))
}

/// All that happens on a phone comes as one of miniquad's events.
pub fn poll(_: &mut Controls) {}

/// Puts a replay where `ReplayProvider.java` serves it from, and has the activity offer it to other apps.
pub fn export(_: &Storage, name: &str, replay: &str) -> Result<String, String> {
    Storage(from_activity("GAME_SHARED").into()).write(name, replay.as_bytes())?;
    let c_name = CString::new(name).map_err(|error| error.to_string())?;
    // SAFETY: as in `call_activity`. Java copies the name, and the copy is let go of after the call.
    unsafe {
        let env = attach_jni_env();
        let java_name = (**env).NewStringUTF.unwrap()(env, c_name.as_ptr());
        ndk_utils::call_void_method!(env, ACTIVITY, "share", "(Ljava/lang/String;)V", java_name);
        (**env).DeleteLocalRef.unwrap()(env, java_name);
    }
    Ok(format!("Sharing {name}"))
}

/// Logs a notice, or the name of a new screen.
pub fn announce(text: &str, screen: Option<&str>) {
    use ndk_sys::{android_LogPriority_ANDROID_LOG_DEBUG as DEBUG, android_LogPriority_ANDROID_LOG_INFO as INFO};
    log(if screen.is_some() { DEBUG } else { INFO }, text);
}

/// Even a stream of silence would keep the phone awake.
pub fn suspend_audio(context: &mut quad_snd::AudioContext, suspend: bool) {
    if suspend { context.pause() } else { context.resume() }
}

/// miniquad's own `quit` does nothing on Android.
pub fn close(_: Option<String>, _: Option<(PathBuf, Image)>, _: Result<(), String>) {
    call_activity("quit");
}

fn from_activity(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("the activity should have set {name}"))
}

/// Calls a method of `GameActivity` that takes and returns nothing.
fn call_activity(method: &str) {
    // SAFETY: miniquad set `ACTIVITY` before it started the game and never changes it, and `attach_jni_env` gives this
    // thread's own environment.
    unsafe {
        let env = attach_jni_env();
        ndk_utils::call_void_method!(env, ACTIVITY, method, "()V");
    }
}

/// Writes to the log that `adb logcat -s ufo` shows.
fn log(priority: ndk_sys::android_LogPriority, text: &str) {
    let text = CString::new(text).unwrap_or_default();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { ndk_sys::__android_log_write(priority as _, c"ufo".as_ptr(), text.as_ptr()) };
}
