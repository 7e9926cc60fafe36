//! Runs a program that may never stop, or never stop printing.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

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
            break format!("passed the time limit of {} seconds", longest.as_secs());
        } else if output.metadata()?.len() > MOST_OUTPUT {
            break format!("printed more than {} MB", MOST_OUTPUT / 1_000_000);
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    child.kill()?;
    child.wait()?;
    Ok(Err(limit))
}
