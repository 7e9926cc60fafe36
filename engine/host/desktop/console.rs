//! The program's own lines on standard error, or in a box if nobody would see those.

use std::io::Write;
use std::path::PathBuf;

/// As its file is called, such as `ufo`.
pub fn program_name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Passes on what the window has just told the player.
pub fn notify(notice: &str) {
    writeln!(std::io::stderr(), "{}: {notice}", program_name()).ok();
}

/// For bad usage or an unusable file.
pub fn exit(problem: &str) -> ! {
    notify(problem);
    tell_if_unseen(problem);
    std::process::exit(2)
}

/// Only a double click on Windows leaves standard error unseen.
pub fn tell_if_unseen(_problem: &str) {
    #[cfg(windows)]
    super::own_console::tell(_problem, &program_name());
}
