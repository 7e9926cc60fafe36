//! The files that a command is asked to write. Each is checked at the start, while nothing can be lost.

use crate::formats::{replay::Replay, text};
use crate::host::{disk, files, platform::screenshot};
use crate::sim::state::Kind;
use std::path::{Path, PathBuf};

/// Refuses an output that is one of the `others`, which the same command reads or writes.
pub fn check_apart(option: &str, output: &Path, others: &[PathBuf]) -> Result<(), String> {
    for other in others {
        // Opening a pipe to compare it would wait for its other end.
        let are_linked = output.is_file() && other.is_file() && same_file::is_same_file(output, other).unwrap_or(false);
        if are_linked || disk::real_path(output) == disk::real_path(other) {
            return refuse(option, output, "this command also uses that file; choose another name");
        }
    }
    Ok(())
}

pub fn check_record(path: &Path, games: &[Kind]) -> Result<(), String> {
    // Another process may be about to move the file aside.
    let _lock = disk::lock_folder_of(path);
    disk::check_writable(path)?;
    if holds_something(path)
        && let Err(why) = files::read(path, text::LARGEST_FILE).and_then(|bytes| Replay::read(&bytes, games))
    {
        return refuse(
            "--record",
            path,
            &format!("that file is no replay of ours, so it stays; choose another name ({why})"),
        );
    }
    Ok(())
}

pub fn check_screenshot(path: &Path) -> Result<(), String> {
    let is_picture = || {
        let reader = image::io::Reader::open(path).and_then(image::io::Reader::with_guessed_format);
        reader.is_ok_and(|reader| reader.into_dimensions().is_ok())
    };
    if screenshot::encode(&image::RgbImage::new(1, 1), path).is_err() {
        return refuse(
            "--screenshot",
            path,
            "cannot write that kind of picture; end the name in .png, .jpg, .bmp or .tga",
        );
    }
    disk::check_writable(path)?;
    if holds_something(path) && !is_picture() {
        return refuse("--screenshot", path, "that file is no picture, so it stays; choose another name");
    }
    Ok(())
}

/// Whether a file is a table with these columns, even after a teacher has corrected it and saved it again.
pub fn is_table(path: &Path, columns: &[&str]) -> bool {
    let start = files::read_start(path, 1000).unwrap_or_default();
    let start = String::from_utf8_lossy(&start);
    start.lines().next().is_some_and(|header| columns.iter().all(|column| header.contains(column)))
}

/// For `--out`, before any work is done.
pub fn check_table(path: &Path, columns: &[&str]) -> Result<(), String> {
    disk::check_writable(path)?;
    if holds_something(path) && !is_table(path, columns) {
        return refuse("--out", path, "that file is no such table, so it stays; choose another name");
    }
    Ok(())
}

/// An earlier table may hold a teacher's corrections, so one that differs moves aside.
pub fn write_table(path: &Path, csv: &[u8], notify: fn(&str)) -> Result<(), String> {
    let is_there = files::read_start(path, csv.len() + 1).is_some_and(|earlier| earlier == csv);
    if is_there { Ok(()) } else { disk::write_moving_aside(path, csv, notify) }
}

fn refuse(option: &str, path: &Path, why: &str) -> Result<(), String> {
    Err(format!("{option} {}: {why}", path.display()))
}

fn holds_something(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0)
}
