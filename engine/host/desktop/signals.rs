//! Ctrl-C, SIGTERM and a closed terminal close the game as its window's button does, so that the run is kept.

use crate::host::stalls;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A game that has not closed after this long is ended by force. One that is known to be stuck is ended at once.
const PATIENCE: Duration = Duration::from_secs(10);
/// What a shell reports for a program that Ctrl-C has killed.
const KILLED: i32 = 130;

static RECEIVED: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    // `nohup` starts a program with this signal ignored, so that it outlives its terminal.
    #[cfg(unix)]
    // SAFETY: the default handling runs no code of ours. `signal` returns the handling that it replaces.
    let outlives_terminal = unsafe { libc::signal(libc::SIGHUP, libc::SIG_DFL) } == libc::SIG_IGN;

    // A second signal changes nothing: people press Ctrl-C twice, and a closing terminal sends two.
    let listening = ctrlc::set_handler(|| {
        RECEIVED.store(true, Relaxed);
        let since = Instant::now();
        while since.elapsed() < PATIENCE && !stalls::is_stuck() {
            std::thread::sleep(Duration::from_millis(50));
        }
        std::process::exit(KILLED);
    });
    if let Err(error) = listening {
        super::console::notify(&format!("Ctrl-C will not keep the run: {error}"));
    }

    #[cfg(unix)]
    if outlives_terminal {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

pub fn received() -> bool {
    RECEIVED.load(Relaxed)
}
