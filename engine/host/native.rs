//! What the desktop and Android share: a clock, a calendar, loading sounds, and a way to outlive the sound device.

use crate::formats::sound;
use chrono::Timelike;
use quad_snd::AudioContext;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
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

/// A sound file, which a thread of its own makes ready so that no frame waits for it.
pub struct Clip(Arc<OnceLock<Result<quad_snd::Sound, String>>>);

impl Clip {
    pub fn load(speakers: &Arc<Mutex<AudioContext>>, file: &'static [u8], is_loop: bool) -> Self {
        let clip = Self(Arc::default());
        let (loaded, speakers) = (clip.0.clone(), speakers.clone());
        std::thread::spawn(move || {
            let wav = sound::to_plain_wav(file, is_loop);
            loaded.get_or_init(|| wav.map(|wav| quad_snd::Sound::load(&speakers.lock().unwrap(), &wav)));
        });
        clip
    }

    /// `None` while it cannot play.
    pub fn sound(&self) -> Result<Option<&quad_snd::Sound>, &str> {
        let sound = self.0.get().map(Result::as_ref).transpose().map_err(String::as_str)?;
        Ok(sound.filter(|_| HAS_SOUND.load(Relaxed)))
    }
}
