//! Builds one student's file.
//!
//! Cargo goes by files' dates, so it could reuse another student's build. The compiler is therefore called directly, in
//! a new folder for each file.

use super::limits;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use ufo_arcade::internals::for_tests::text::excerpt;

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
/// Those that a student may use.
const LIBRARIES: [&str; 6] = ["ufo_arcade", "glam", "macroquad", "quad_snd", "rand", "serde"];
const WEB: &str = "--target=wasm32-unknown-unknown";

pub struct Compiler {
    /// They say where the libraries are, and what to build for.
    flags: BTreeSet<String>,
}

impl Compiler {
    /// With the libraries that Cargo has just built for this very program.
    pub fn for_this_computer() -> Result<Self, String> {
        Self::new(&["--example", "mark"], &["-Cdebug-assertions"])
    }

    /// As the profile `web` in Cargo.toml.
    pub fn for_the_web() -> Result<Self, String> {
        let flags =
            [WEB, "-Copt-level=s", "-Clto", "-Cpanic=abort", "-Cstrip=symbols", "-Clink-arg=--import-undefined"];
        Self::new(&["--lib", "--profile=web", WEB], &flags)
    }

    fn new(to_build: &[&str], flags: &[&str]) -> Result<Self, String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "--quiet", "--message-format=json-render-diagnostics"])
            .args(to_build)
            .current_dir(CHECKOUT);
        let output = cargo.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run cargo: {error}"))?;
        if !output.status.success() {
            return Err("the library does not build".into());
        }
        let mut flags = BTreeSet::from_iter(flags.iter().map(|flag| flag.to_string()));
        for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten() {
            let texts = |key: &str| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
            flags.extend(texts("linked_paths").map(|path| format!("-L{path}")));
            let name = message["target"]["name"].as_str().unwrap_or_default();
            for file in texts("filenames") {
                flags.extend(Path::new(file).parent().map(|folder| format!("-Ldependency={}", folder.display())));
                if LIBRARIES.contains(&name) && (file.ends_with(".rlib") || file.ends_with(".rmeta")) {
                    flags.insert(format!("--extern={name}={file}"));
                }
            }
        }
        Ok(Self { flags })
    }

    /// Builds the program `name` beside its source. The inner error says why it does not build.
    pub fn build(&self, source: &Path, name: &str, flags: &[&str]) -> io::Result<Result<PathBuf, String>> {
        let folder = source.parent().unwrap_or(source);
        let program = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--error-format=short", "--cap-lints=allow"]).args(flags).args(&self.flags);
        // So that a message, or a published game, does not name this computer's folders.
        rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
        rustc.arg(source).arg("-o").arg(&program).current_dir(CHECKOUT);
        Ok(match limits::run(rustc, folder, limits::LONGEST_BUILD)? {
            Ok((true, _)) => Ok(program),
            Ok((false, output)) => Err(format!(
                "it does not compile: {}",
                first_error(&output.replace(&folder.join("").display().to_string(), ""))
            )),
            Err(limit) => Err(format!("the compiler {limit}")),
        })
    }
}

/// Without its folder.
fn first_error(output: &str) -> String {
    let line = output.lines().find(|line| line.contains("error")).unwrap_or_default();
    let file_end = line.find(".rs:").unwrap_or(0);
    excerpt(&line[line[..file_end].rfind(['/', '\\']).map_or(0, |slash| slash + 1)..], 300)
}
