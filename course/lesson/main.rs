//! `cargo lesson 7.2`: writes the whole file as it is after that part of a lesson.

mod parts;

use clap::Parser;
use std::path::{Path, PathBuf};
use std::{fs, io::Write};

/// Writes the whole file as it is after a part of a lesson, into `examples`.
#[derive(Parser)]
#[command(name = "cargo lesson", bin_name = "cargo lesson")]
struct Options {
    /// The number in its heading, such as 7.2
    #[arg(required_unless_present = "all")]
    part: Option<String>,
    /// Write every part into this folder
    #[arg(long, value_name = "FOLDER")]
    all: Option<PathBuf>,
}

fn main() {
    if let Err(problem) = write(Options::parse()) {
        eprintln!("cargo lesson: {problem}");
        std::process::exit(2);
    }
}

fn write(Options { part, all }: Options) -> Result<(), String> {
    let parts = parts::all();
    let example = |part: &str| format!("lesson_{}", part.replace('.', "_"));
    if let Some(folder) = all {
        return parts.iter().try_for_each(|(part, program)| write_new(&folder.join(example(part) + ".rs"), program));
    }
    let names = Vec::from_iter(parts.iter().map(|(name, _)| name.as_str())).join(" ");
    let found = parts.iter().find(|(name, _)| Some(name) == part.as_ref());
    let (part, program) = found.ok_or(format!("the parts are {names}"))?;
    let name = example(part);
    write_new(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("examples/{name}.rs")), program)?;
    println!("It is in examples/{name}.rs. Run it with: cargo run --example {name}");
    println!("Your own file is unchanged. To go on from here, copy this one over it.");
    Ok(())
}

/// A file that is there already may hold a student's own work.
fn write_new(path: &Path, program: &str) -> Result<(), String> {
    if fs::read_to_string(path).is_ok_and(|there| there == program) {
        return Ok(());
    }
    let written = fs::File::create_new(path).and_then(|mut file| file.write_all(program.as_bytes()));
    written.map_err(|error| format!("{}: {error}", path.display()))
}
