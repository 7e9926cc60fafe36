//! Runs a program that may never stop, or never stop printing.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use ufo_arcade::internals::for_tests::text::excerpt;

pub const LONGEST_BUILD: Duration = Duration::from_secs(60);
const LONGEST_RUN: Duration = Duration::from_secs(10);
const MOST_OUTPUT: u64 = 20_000_000;

/// Gives whether it succeeded and all that it printed, or else which limit it passed.
pub fn run(mut command: Command, folder: &Path, longest: Duration) -> io::Result<Result<(bool, String), String>> {
    let path = folder.join("output.txt");
    let output = File::create(&path)?;
    let mut child = command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?).spawn()?;
    let began = Instant::now();
    let limit = loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ok((status.success(), String::from_utf8_lossy(&std::fs::read(&path)?).into())));
        } else if began.elapsed() > longest {
            break format!("went over the time limit of {} seconds", longest.as_secs());
        } else if output.metadata()?.len() > MOST_OUTPUT {
            break format!("printed more than {} MB", MOST_OUTPUT / 1_000_000);
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    child.kill()?;
    child.wait()?;
    Ok(Err(limit))
}

/// Runs a student's program in its own folder.
pub fn run_theirs(
    program: &Path,
    arguments: &[impl AsRef<std::ffi::OsStr>],
) -> io::Result<Result<(bool, String), String>> {
    let folder = program.parent().unwrap_or(program);
    let mut command = Command::new(program);
    command.args(arguments).env("RUST_BACKTRACE", "0").current_dir(folder);
    Ok(run(command, folder, LONGEST_RUN)?.map_err(|limit| format!("it {limit}: is there a loop that never ends?")))
}

/// A panic's message stands on the line after its place.
pub fn complaint(output: &str) -> String {
    let mut lines = output.lines();
    match lines
        .find(|line| ["panicked at", "overflowed its stack", "memory allocation"].iter().any(|it| line.contains(it)))
    {
        Some(line) if line.contains("panicked at") => excerpt(lines.next().unwrap_or_default(), 300),
        Some(line) if line.contains("stack") => "it calls itself without end".into(),
        Some(_) => "it ran out of memory: is there a loop that never ends?".into(),
        None => "it stopped before the check was through".into(),
    }
}
