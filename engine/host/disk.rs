//! Writing to a disk, on the desktop and on Android. Whenever the game is killed or the disk fills up, a file holds
//! either all of its old bytes or all of its new ones.

use super::files::is_device;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The kept runs of one program take at most this many bytes.
pub const ROOM_FOR_RUNS: Option<u64> = Some(100_000_000);

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write(path, bytes, |_| Ok(())).map_err(|error| problem(path, &error))
}

/// As [`write_whole`], but a file that is in the way moves to a numbered name, and `notify` is told which.
pub fn write_moving_aside(path: &Path, bytes: &[u8], notify: fn(&str)) -> Result<(), String> {
    let _lock = lock_folder_of(path);
    let move_aside = |file: &Path| match file.metadata() {
        Ok(about) if about.len() > 0 => {
            let aside = numbered(file);
            fs::rename(file, &aside)?;
            notify(&format!("the earlier {} is now {}", path.display(), aside.display()));
            Ok(())
        }
        _ => Ok(()),
    };
    write(path, bytes, move_aside).map_err(|error| problem(path, &error))
}

/// Two processes may name the same file. Where a folder cannot be opened, as on Windows, they are left to chance.
pub fn lock_folder_of(path: &Path) -> Option<File> {
    File::open(real_path(path).with_file_name(".")).map(locked).ok()
}

/// Writes to `path`, or to a numbered name if another file is there. Returns which.
pub fn write_beside(path: &Path, bytes: &[u8]) -> Result<PathBuf, String> {
    let is_taken = path.exists() && !fs::read(path).is_ok_and(|old| old == bytes);
    let path = if is_taken { numbered(path) } else { path.into() };
    write_whole(&path, bytes).map(|()| path)
}

/// Tries out a write, and leaves the file as it was, or absent.
pub fn check_writable(path: &Path) -> Result<(), String> {
    let check = || {
        // Replacing a file takes no notice of its being read-only, so ask. A pipe would wait for its reader.
        if path.is_file() || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            File::options().append(true).open(path)?;
        }
        if is_device(path) { Ok(()) } else { draft(&real_path(path), &[b' '; 4096])?.discard() }
    };
    check().map_err(|error| problem(path, &error))
}

/// The file that a path leads to through any links, whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.set_file_name(target);
    }
    let through_folder = || Some(path.with_file_name(".").canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(through_folder).unwrap_or(path)
}

/// `make_way` runs once the new bytes are safely on the disk, just before they take the file's name.
fn write(path: &Path, bytes: &[u8], make_way: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    if is_device(path) {
        return fs::write(path, bytes);
    }
    let path = real_path(path);
    let draft = draft(&path, bytes)?;
    make_way(&path)?;
    draft.commit()
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    // Some disks say only now that they are full.
    draft.sync_all()?;
    Ok(draft)
}

/// The first of `NAME-1.toml`, `NAME-2.toml` and so on that is free.
fn numbered(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        if path.with_file_name(&name).symlink_metadata().is_err() {
            return path.with_file_name(name);
        }
        number += 1;
    }
}

pub fn make_folder(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(|error| problem(folder, &error))
}

fn problem(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// A folder of small files. A name may start with a subfolder, as in `runs/first.toml`.
#[derive(Clone)]
pub struct Storage(pub PathBuf);

impl Storage {
    pub fn place(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.0.join(name);
        unless_absent(&path, fs::read(&path))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        make_folder(folder)?;
        // The user did not name the file, and can do something only about its folder.
        write(&path, bytes, |_| Ok(())).map_err(|error| problem(folder, &error))
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        let path = self.0.join(name);
        unless_absent(&path, fs::remove_file(&path)).map(drop)
    }

    /// The name of each file in a subfolder, and its size in bytes.
    pub fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        entries
            .map(|it| (it.file_name().to_string_lossy().into(), it.metadata().map_or(0, |about| about.len())))
            .collect()
    }

    /// Keeps other copies of the game out until the result is dropped, or this copy dies.
    pub fn lock(&self) -> Result<File, String> {
        make_folder(&self.0)?;
        File::create(self.0.join("lock")).map(locked).map_err(|error| problem(&self.0, &error))
    }
}

/// Locks the file until it is dropped. Some file systems cannot, and saving without a lock is better than not saving.
fn locked(file: File) -> File {
    file.lock().ok();
    file
}

fn unless_absent<T>(path: &Path, outcome: io::Result<T>) -> Result<Option<T>, String> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(problem(path, &error)),
    }
}
