//! What the desktop and Android share: a clock, a calendar, a folder of files, and a way to outlive the sound.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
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

pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}

/// quad-snd panics when no sound device works. From now on that only silences the game. Other panics go on to the
/// hook that was there before.
pub fn survive_sound_failure() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        if !(file.contains("quad-snd") && file.ends_with("_snd.rs")) {
            return usual(panic);
        }
        HAS_SOUND.store(false, Relaxed);
        super::platform::notify("no sound device works, so the game is silent");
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

/// Whenever the game is killed, the file holds either all of the old bytes or all of the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| problem(path, &error))
}

fn problem(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// A folder of small files.
pub struct Storage(pub PathBuf);

impl Storage {
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.0.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(problem(&self.0.join(name), &error)),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        fs::create_dir_all(&self.0).map_err(|error| problem(&self.0, &error))?;
        write_whole(&self.0.join(name), bytes)
    }

    /// Keeps other copies of the game out until the result is dropped, or this copy dies.
    pub fn lock(&self) -> Result<File, String> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock")));
        // Some file systems have no locks. Saving without one is better than not saving.
        file.inspect(|file| drop(file.lock())).map_err(|error| problem(&self.0, &error))
    }
}
