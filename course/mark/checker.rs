//! Builds one answer with its check, and runs it.
//!
//! Cargo goes by files' dates, so it could reuse another student's build. The compiler is therefore called directly, in
//! a new folder for each answer.

use super::limits;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use ufo_arcade::internals::for_tests::text::excerpt;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
/// Those that an answer may use.
const LIBRARIES: [&str; 5] = ["ufo_arcade", "glam", "macroquad", "rand", "serde"];
const LONGEST_BUILD: Duration = Duration::from_secs(60);
const LONGEST_RUN: Duration = Duration::from_secs(10);

pub struct Checker {
    /// They tell the compiler where the libraries are.
    flags: BTreeSet<String>,
}

impl Checker {
    /// Asks Cargo for the libraries that it has just built for this very program.
    pub fn new() -> Result<Self, String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--example", "mark", "--message-format", "json"]).current_dir(CHECKOUT);
        let output = cargo.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run cargo: {error}"))?;
        if !output.status.success() {
            return Err("the game does not build".into());
        }
        let mut flags = BTreeSet::new();
        for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten() {
            let texts = |key: &str| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
            flags.extend(texts("linked_paths").map(|path| format!("-L{path}")));
            let name = message["target"]["name"].as_str().unwrap_or_default();
            for file in texts("filenames") {
                flags.extend(Path::new(file).parent().map(|folder| format!("-Ldependency={}", folder.display())));
                if LIBRARIES.contains(&name) && file.ends_with(".rlib") {
                    flags.insert(format!("--extern={name}={file}"));
                }
            }
        }
        Ok(Self { flags })
    }

    /// The inner error says why the answer fails.
    pub fn check(&self, exercise: &str, source: &str) -> io::Result<Result<(), String>> {
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path();
        let check = format!("checks/{exercise}.rs");
        let check_source = std::fs::read_to_string(Path::new(CHECKOUT).join("course/exercises").join(&check))?;
        std::fs::create_dir(folder.join("checks"))?;
        std::fs::write(folder.join(&check), check_source + include_str!("memory.rs"))?;
        std::fs::write(folder.join(format!("{exercise}.rs")), source)?;

        let program = folder.join("check").with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--test", "--edition=2024", "--error-format=short", "--cap-lints=allow"]).args(&self.flags);
        rustc.arg(folder.join(&check)).arg("-o").arg(&program).current_dir(CHECKOUT);
        match limits::run(rustc, folder, LONGEST_BUILD)? {
            Ok((true, _)) => {}
            Ok((false, output)) => return Ok(Err(format!("it does not compile: {}", first_error(&output)))),
            Err(limit) => return Ok(Err(format!("the compiler {limit}"))),
        }
        let mut test = Command::new(&program);
        test.args(["--exact", exercise, "--nocapture"]).env("RUST_BACKTRACE", "0").current_dir(folder);
        Ok(match limits::run(test, folder, LONGEST_RUN)? {
            Ok((true, output)) if output.contains("test result: ok. 1 passed") => Ok(()),
            Ok((_, output)) => Err(complaint(&output)),
            Err(limit) => Err(format!("it {limit}: is there a loop that never ends?")),
        })
    }
}

/// Without the scratch folder's path.
fn first_error(output: &str) -> String {
    let line = output.lines().find(|line| line.contains("error")).unwrap_or_default();
    let file_end = line.find(".rs:").unwrap_or(0);
    excerpt(&line[line[..file_end].rfind(['/', '\\']).map_or(0, |slash| slash + 1)..], 300)
}

/// A panic's message stands on the line after its place.
fn complaint(output: &str) -> String {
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
