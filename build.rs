//! Fingerprints the game code for replays, passes on `app.env`, and lets Linux link without ALSA's -dev package.

use std::{env, fs, io, path::Path};

#[allow(dead_code)]
#[path = "src/sim/hash.rs"]
mod hash;

/// The files in `src/sim` that decide what a game does.
const GAME_CODE: [&str; 13] = [
    "camera",
    "clock",
    "event",
    "game",
    "geometry",
    "grid",
    "hash",
    "heightmap",
    "input",
    "mod",
    "shooter2d",
    "shooter3d",
    "terrain",
];

fn main() -> io::Result<()> {
    let mut fingerprint = hash::Hash::default();
    for name in GAME_CODE {
        let path = format!("src/sim/{name}.rs");
        println!("cargo::rerun-if-changed={path}");
        // Without white space, a checkout with Windows line ends counts as the same code.
        fs::read(path)?.into_iter().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| fingerprint.add(byte));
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
