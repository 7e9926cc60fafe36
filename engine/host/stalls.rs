//! Notices when one of a game's own functions does not return, as in an endless loop.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    New = 1,
    Update,
    Draw,
    Bot,
}

/// The function that is running, or 0.
static RUNNING: AtomicU8 = AtomicU8::new(0);
/// How often the watcher has looked since that function began.
static LOOKS: AtomicU8 = AtomicU8::new(0);

/// Runs one of a game's functions where the watcher can see it.
pub fn call<T>(function: Function, run: impl FnOnce() -> T) -> T {
    // This is dropped in a panic too.
    struct Running;
    impl Drop for Running {
        fn drop(&mut self) {
            RUNNING.store(0, Relaxed);
        }
    }
    LOOKS.store(0, Relaxed);
    RUNNING.store(function as u8, Relaxed);
    let _running = Running;
    run()
}

pub fn is_running(function: Function) -> bool {
    RUNNING.load(Relaxed) == function as u8
}

const LOOKS_PER_S: u8 = 4;
const PATIENCE_S: u8 = 3;

/// Whether the function that is running has been so for too long.
pub fn is_stuck() -> bool {
    RUNNING.load(Relaxed) != 0 && LOOKS.load(Relaxed) >= PATIENCE_S * LOOKS_PER_S
}

/// Starts the watcher. It counts its looks and not the time, so a debugger's breakpoint is no stall.
pub fn watch(notify: fn(&str)) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(std::time::Duration::from_secs(1) / LOOKS_PER_S.into());
            let was_stuck = is_stuck();
            LOOKS.fetch_update(Relaxed, Relaxed, |looks| looks.checked_add(1)).ok();
            if is_stuck() && !was_stuck {
                let name = ["the game", "`new`", "`update`", "`draw`", "`bot`"][usize::from(RUNNING.load(Relaxed))];
                notify(&format!(
                    "{name} has not returned for {PATIENCE_S} seconds. Look for an endless loop. Ctrl-C ends it."
                ));
            }
        }
    });
}
