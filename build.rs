//! Fingerprints the game code for replays, passes on `app.env`, and lets Linux link without ALSA's -dev package.

use std::{env, fs, io, path::Path};

#[allow(dead_code)]
#[path = "src/sim/hash.rs"]
mod hash;

/// Adds a file, or all that a folder holds.
fn add(path: &Path, fingerprint: &mut hash::Hash) -> io::Result<()> {
    if path.is_file() {
        // Without white space, a checkout with Windows line ends counts as the same code.
        fs::read(path)?.into_iter().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| fingerprint.add(byte));
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| entry.is_dir() || entry.extension().is_some_and(|extension| extension == "rs"));
    entries.sort();
    entries.iter().try_for_each(|entry| add(entry, fingerprint))
}

fn main() -> io::Result<()> {
    let mut fingerprint = hash::Hash::default();
    for folder in ["src/sim", "src/games"] {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut fingerprint)?;
    }
    println!("cargo::rustc-env=UFO_CODE={fingerprint}");

    println!("cargo::rerun-if-changed=app.env");
    for (name, value) in fs::read_to_string("app.env")?.lines().filter_map(|line| line.split_once('=')) {
        println!("cargo::rustc-env={name}={}", value.trim_matches('"'));
    }

    // quad-snd links `libasound.so`, a name that only the -dev package has. Point it at the library itself.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        let out = env::var("OUT_DIR").map_err(io::Error::other)?;
        fs::write(Path::new(&out).join("libasound.so"), "INPUT(libasound.so.2)\n")?;
        println!("cargo::rustc-link-search=native={out}");
    }
    Ok(())
}
