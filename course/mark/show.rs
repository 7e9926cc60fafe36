//! Plays one project, or publishes all of a class's as one site.

use super::compiler::{CHECKOUT, Compiler};
use super::project::Project;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use ufo_arcade::internals::for_tests::text;

const INDEX: &str = include_str!("arcade.html");

/// With `watch`, its best replay.
pub fn play(project: &Project, watch: bool) -> Result<bool, Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let source = project.copy_to(scratch.path(), "")?;
    let program = Compiler::for_this_computer()?.build(&source, "game", &["-Copt-level=1"])??;
    let mut game = Command::new(&program);
    if watch {
        game.arg("watch").arg(project.best_replay(&program)??.0);
    }
    Ok(game.status()?.success())
}

/// The site names each game, and no student.
pub fn publish(projects: &[Project], folder: &Path) -> Result<bool, Box<dyn Error>> {
    let folder = std::path::absolute(folder)?;
    if fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some()) {
        return Err(format!("{} is not empty; delete it, or choose another name", text::path(&folder)).into());
    }
    fs::create_dir_all(&folder)?;
    let compiler = Compiler::for_the_web()?;
    let mut cards = Vec::new();
    for project in projects {
        let scratch = tempfile::tempdir()?;
        let name = format!("game{}", cards.len() + 1);
        let wasm = match compiler.build(&project.copy_to(scratch.path(), "")?, "game", &[])? {
            Ok(wasm) => wasm,
            Err(problem) => {
                eprintln!("left out {}: {problem}", text::path(&project.file));
                continue;
            }
        };
        let mut script = Command::new("bash");
        script.arg("build-web.sh").arg("--page").arg(wasm).arg(project.text_of("NAME")).arg(&folder).arg(&name);
        if !script.current_dir(CHECKOUT).status().map_err(|error| format!("cannot run bash: {error}"))?.success() {
            return Err("build-web.sh has failed".into());
        }
        eprintln!("{name}.html is {}", text::path(&project.file));
        let [title, goal] =
            ["NAME", "GOAL"].map(|text| project.text_of(text).replace('&', "&amp;").replace('<', "&lt;"));
        cards.push(format!("<a href=\"{name}.html\"><h2>{title}</h2><p>{goal}</p></a>"));
    }
    fs::write(folder.join("index.html"), INDEX.replace("@GAMES@", &cards.join("\n")))?;
    println!("{}  to open from a disk, or for any static host", text::path(folder.join("index.html")));
    Ok(cards.len() == projects.len())
}
