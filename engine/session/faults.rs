//! Help with a game's `update` that has panicked.

use crate::formats::replay::Replay;
use crate::host::platform::Storage;
use crate::sim::run::Run;
use std::path::PathBuf;

/// If `update` has panicked, writes the inputs that led to it, and says how to open them.
pub fn explain_panic(run: &mut Run, storage: &Storage) -> Option<String> {
    let panic = run.panic.take()?;
    let tick = run.length();
    // It claims no result, because its last tick has none until the fault is mended.
    let mut replay = Replay::of(run, Vec::new()).without_claims();
    replay.inputs.push(panic.input);
    let name = format!("panics/seed{}-tick{}.toml", replay.seed.to_name(), tick + 1);
    let advice = match storage.write(&name, replay.to_toml().as_bytes()) {
        Ok(()) => format!("To open the tick before: {} watch {} --at {tick}", command(), quoted(&storage.place(&name))),
        Err(problem) => format!("Its inputs could not be saved: {problem}"),
    };
    Some(format!("`update` panicked in tick {}: {}. {advice}", tick + 1, panic.message))
}

/// What starts this program again. If Cargo started it, that also builds the mended code.
fn command() -> String {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if std::env::var_os("CARGO").is_none() {
        quoted(&program.to_string_lossy())
    } else if program.parent().is_some_and(|folder| folder.ends_with("examples")) {
        format!("cargo run --example {} --", program.file_stem().unwrap_or_default().display())
    } else {
        "cargo run --".into()
    }
}

/// As one word for a shell.
fn quoted(text: &str) -> String {
    match text {
        _ if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) => text.into(),
        _ if cfg!(windows) => format!("\"{text}\""),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
