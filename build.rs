//! Passes on `app.env`, and gives each platform what it needs to link.

use std::{env, fs, io, path::Path, process::Command};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=app.env");
    for (name, value) in fs::read_to_string("app.env")?.lines().filter_map(|line| line.split_once('=')) {
        println!("cargo::rustc-env={name}={}", value.trim_matches('"'));
    }

    let os = env::var("CARGO_CFG_TARGET_OS").map_err(io::Error::other)?;
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    // As for gilrs in Cargo.toml.
    println!("cargo::rustc-check-cfg=cfg(gamepads)");
    let has_udev = env::var_os("CARGO_CFG_LINKS_UDEV").or(env::var_os("CARGO_FEATURE_GAMEPAD")).is_some();
    if os == "windows" || os == "macos" || has_udev {
        println!("cargo::rustc-cfg=gamepads");
    }
    // quad-snd links `libasound.so`, a name that only the -dev package has. Point it at the library itself.
    if os == "linux" {
        fs::write(Path::new(&out).join("libasound.so"), "INPUT(libasound.so.2)\n")?;
        println!("cargo::rustc-link-search=native={out}");
    }
    if os == "windows" { add_windows_icon(Path::new(&out)) } else { Ok(()) }
}

/// Microsoft's linker takes the resource as it is. MinGW's needs it turned into an object.
fn add_windows_icon(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/sprites/icon.res");
    let mut icon = std::path::absolute("assets/sprites/icon.res")?;
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "gnu") {
        let windres = if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" };
        let object = out.join("icon.o");
        if !Command::new(windres).arg(&icon).arg(&object).status().is_ok_and(|status| status.success()) {
            println!("cargo::warning={windres} did not run, so the program's file has no icon");
            return Ok(());
        }
        icon = object;
    }
    println!("cargo::rustc-link-arg={}", icon.display());
    Ok(())
}
