//! What the desktop and Android share: a clock, a calendar, and a way to outlive the sound.

use chrono::Timelike;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

static HAS_SOUND: AtomicBool = AtomicBool::new(true);

/// Seconds from some moment. Unlike macroquad's time, it never jumps when the computer's clock is set.
pub fn now_s() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn sleep_until(time_s: f64) {
    std::thread::sleep(Duration::from_secs_f64((time_s - now_s()).max(0.0)));
}

/// The local date and time, as in `2027-03-09` and `14:05`.
pub fn date_and_time() -> (String, String) {
    let now = chrono::Local::now();
    (now.date_naive().to_string(), format!("{:02}:{:02}", now.hour(), now.minute()))
}

/// quad-snd panics when no sound device works. From now on that only silences the game. Other panics go on to the
/// hook that was there before.
pub fn survive_sound_failure(notify: fn(&str)) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        if !(file.contains("quad-snd") && file.ends_with("_snd.rs")) {
            return usual(panic);
        }
        HAS_SOUND.store(false, Relaxed);
        notify("no sound device works, so the game is silent");
        // If quad-snd's thread went on, each later call would complain, or `panic = "abort"` would end the game.
        // So it sleeps for good.
        while std::thread::current().name() != Some("main") {
            std::thread::park();
        }
    }));
}

pub fn can_play(_: &quad_snd::Sound) -> bool {
    HAS_SOUND.load(Relaxed)
}
