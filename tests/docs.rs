//! The docs cannot go stale: `cargo test --test docs` checks their links and commands.

mod common;

use common::{shared, shooter2d, shooter3d};

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each Markdown page, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let hidden = |entry: &walkdir::DirEntry| {
        ["target", "dist", "node_modules", ".git"].iter().any(|name| entry.file_name() == *name)
    };
    let paths = walkdir::WalkDir::new(".")
        .into_iter()
        .filter_entry(|entry| !hidden(entry))
        .map(|entry| entry.unwrap().into_path());
    let pages = paths
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()));
    pages.collect()
}

/// The text outside code blocks, and each block with the text before it.
fn blocks(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let parts: Vec<&str> = text.split("```").collect();
    parts.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect::<Vec<_>>().into_iter()
}

fn links(prose: &str) -> impl Iterator<Item = &str> {
    prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap())
}

/// Everything in `code` marks, and each line of a shell block.
fn snippets(text: &str) -> impl Iterator<Item = &str> {
    blocks(text).flat_map(|(prose, block)| {
        let lines = block.and_then(|block| block.strip_prefix("sh\n")).unwrap_or_default().lines();
        prose.split('`').skip(1).step_by(2).chain(lines.map(|line| line.split(" #").next().unwrap().trim()))
    })
}

fn beside(page: &Path, link: &str) -> PathBuf {
    if link.is_empty() { page.into() } else { page.parent().unwrap().join(link) }
}

#[test]
fn every_link_and_every_named_file_leads_somewhere() {
    let anchor = |line: &str| {
        line.trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let mut checked = 0;
    for (page, text) in pages() {
        for link in blocks(&text).flat_map(|(prose, _)| links(prose)).filter(|link| !link.starts_with("https://")) {
            if link.starts_with("../dist/ufo.html") {
                continue;
            }
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = beside(&page, file);
            assert!(target.exists(), "{}: {link}", page.display());
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(heading.is_empty() || has_heading(), "{}: {link}", page.display());
            checked += 1;
        }
        let folders = ["src/", "assets/", "tests/", "docs/", "course/", "examples/", ".ci/", "./"];
        for path in snippets(&text)
            .filter_map(|snippet| snippet.split(' ').next())
            .filter(|word| folders.iter().any(|it| word.starts_with(it)))
        {
            assert!(
                path.contains("NAME") || path.contains('*') || Path::new(path).exists(),
                "{}: {path}",
                page.display()
            );
        }
    }
    assert!(checked > 50);
}

/// Runs each `ufo` command among the files that the docs imagine. With no display, one that gets as far as wanting
/// a window has had all its arguments accepted.
#[test]
fn every_command_works() {
    let folder = tempfile::tempdir().unwrap();
    for inner in ["class", "assets/replays"] {
        fs::create_dir_all(folder.path().join(inner)).unwrap();
    }
    let (replay, picture) = ("assets/replays/demo-2d.toml", "assets/terrain/valley.png");
    let files = [
        (replay, "run.toml"),
        (replay, "class/run.toml"),
        (replay, "typed.toml"),
        (replay, replay),
        (picture, "hills.png"),
        (picture, "grass.png"),
        ("assets/rules/classic.toml", "mine.toml"),
    ];
    let mut checked = 0;
    for (page, text) in pages() {
        for snippet in snippets(&text) {
            let words: Vec<&str> = snippet.split_whitespace().take_while(|word| !matches!(*word, ">" | "|")).collect();
            match &words[..] {
                // A command's bare name, or one with PLACEHOLDERS, is not meant to be run.
                ["ufo", _] => {}
                _ if words.iter().any(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase())) => {}
                ["ufo", args @ ..] | ["cargo", "run", "--", args @ ..] => {
                    files.iter().for_each(|(from, to)| assert!(fs::copy(from, folder.path().join(to)).is_ok()));
                    fs::write(folder.path().join("roster.csv"), "1042").unwrap();
                    let mut ufo = Command::new(env!("CARGO_BIN_EXE_ufo"));
                    let output = ufo
                        .args(args)
                        .current_dir(&folder)
                        .env_remove("DISPLAY")
                        .env_remove("WAYLAND_DISPLAY")
                        .output()
                        .unwrap();
                    let notices = String::from_utf8_lossy(&output.stderr);
                    assert!(
                        output.status.code().is_some_and(|code| code < 2)
                            || ["cannot open a window", "no run to resume"].iter().any(|it| notices.contains(it)),
                        "{}: {snippet}\n{notices}",
                        page.display()
                    );
                    checked += 1;
                }
                ["cargo", "test", "--test", "arcade", module] => {
                    assert!(Path::new(&format!("tests/arcade/{module}.rs")).exists(), "{snippet}")
                }
                ["cargo", "test", "--test", name, ..] => {
                    let is_in = |folder| Path::new(&format!("{folder}/{name}.rs")).exists();
                    assert!(is_in("tests") || is_in("course/exercises/checks"), "{snippet}")
                }
                ["cargo", "bench", "--bench", name, ..] => {
                    assert!(Path::new(&format!("benches/{name}.rs")).exists(), "{snippet}")
                }
                [key] if key.starts_with("2d.") || key.starts_with("3d.") => {
                    let (rules, key) = (common::default_rules(), key.split('=').next().unwrap());
                    assert!(rules.of(&key[..2]).any(|rule| rule.key() == key), "{}: {snippet}", page.display());
                }
                _ => {}
            }
        }
    }
    assert!(checked > 20);
}

#[test]
fn every_link_to_the_game_opens_what_it_asks_for() {
    let mut checked = 0;
    for (page, text) in pages() {
        for rest in text.split("ufo.html?").skip(1).chain(text.split("index.html?").skip(1)) {
            // The page asks for an empty seed.
            let query = format!("{}&", rest.split(['`', '"', ')', ' ']).next().unwrap()).replace("&seed&", "&seed=B7&");
            if let common::Target::BadLink(problem) = common::open_link(query.trim_end_matches('&')).opening {
                panic!("{}: {problem}", page.display());
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}
