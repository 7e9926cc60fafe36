//! The shape of the source: which way imports run, what stays pure, and how much a student must read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each part of `src` may import those in its list.
const MAY_IMPORT: [(&str, &[&str]); 12] = [
    ("sim", &[]),
    ("gfx", &["sim"]),
    ("host", &["sim"]),
    ("game", &["sim", "gfx"]),
    ("any_game", &["sim", "game"]),
    ("games", &["sim", "gfx", "game"]),
    ("prelude", &["sim", "gfx", "game"]),
    ("classroom", &["sim", "gfx", "host", "game", "any_game", "games"]),
    ("app", &["sim", "gfx", "host", "game", "any_game", "classroom"]),
    ("game_loop", &["sim", "host", "app"]),
    ("lib", &["gfx", "host", "game", "app", "game_loop"]),
    ("main", &[]),
];

/// Every file of `src`, without its comments.
fn sources() -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let code = |path: &Path| {
        let text = std::fs::read_to_string(path).unwrap();
        Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
    };
    paths.filter(|path| path.is_file()).map(|path| (path.clone(), code(&path))).collect()
}

/// Every path such as `crate::sim::run::Run`, with the braces of a `use` multiplied out.
fn paths_in(code: &str) -> Vec<Vec<String>> {
    let spaced = code.replace("::", " § ").replace('{', " { ").replace('}', " } ").replace([',', ';', '(', '<'], " , ");
    let (mut paths, mut prefixes, mut path, mut last) = (Vec::new(), vec![Vec::new()], Vec::<String>::new(), "");
    for word in spaced.split(|c: char| !c.is_alphanumeric() && !"_§{},".contains(c)).filter(|word| !word.is_empty()) {
        match word {
            "§" => {}
            "{" => prefixes.push(if last == "§" { path.clone() } else { Vec::new() }),
            "}" => drop(prefixes.pop()),
            "," => {}
            name => {
                if last != "§" {
                    path = prefixes.last().unwrap().clone();
                }
                path.push(name.into());
                paths.push(path.clone());
            }
        }
        // A path that goes on does not count by itself.
        if word == "§" && paths.last() == Some(&path) {
            paths.pop();
        }
        last = word;
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// The files that a path may lead into, from a module given as a path without `.rs`.
fn follow(module: &Path, path: &[String]) -> Vec<PathBuf> {
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs"), module.join("lib.rs")]
            .into_iter()
            .find(|file| file.exists())
    };
    let next = match path.first().map(String::as_str) {
        Some("crate") => vec!["src".into()],
        Some("super") => vec![module.parent().unwrap().into()],
        Some("platform") => ["desktop", "web", "android"].map(|name| module.join(name)).into(),
        Some("entry") => ["cli", "web", "android"].map(|name| module.join(name)).into(),
        Some(name) => vec![module.join(name)],
        None => Vec::new(),
    };
    let deeper =
        Vec::from_iter(next.iter().filter(|next| file_of(next).is_some()).flat_map(|next| follow(next, &path[1..])));
    if deeper.is_empty() { file_of(module).into_iter().collect() } else { deeper }
}

fn imports() -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let of_file = |(file, code): (PathBuf, String)| {
        let is_folder = file.ends_with("mod.rs") || file.ends_with("lib.rs");
        let module = if is_folder { file.parent().unwrap().into() } else { file.with_extension("") };
        let used = paths_in(&code).into_iter().flat_map(|path| follow(&module, &path)).filter(|used| *used != file);
        (file.clone(), used.collect())
    };
    sources().into_iter().map(of_file).collect()
}

fn part(file: &Path) -> &str {
    file.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs")
}

#[test]
fn imports_run_one_way_between_folders() {
    let imports = imports();
    assert!(imports[Path::new("src/game_loop.rs")].contains(Path::new("src/sim/clock.rs")));
    for (file, used) in &imports {
        let (_, allowed) = MAY_IMPORT.iter().find(|(name, _)| *name == part(file)).unwrap();
        for used in used {
            assert!(part(used) == part(file) || allowed.contains(&part(used)), "{file:?} imports {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Take away each file that imports none of the rest, or that none of them imports. Only circles can stay.
    loop {
        let before = left.clone();
        left.retain(|file, used| {
            used.iter().any(|used| before.contains_key(used)) && before.values().any(|used| used.contains(file))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "there is a circle among {:#?}", left.keys());
}

#[test]
fn only_main_and_the_labs_name_a_game() {
    for (file, code) in sources() {
        let names = |words: &[&str]| words.iter().any(|word| code.to_lowercase().contains(word));
        let may_name = |folder| {
            ["src/main.rs", "src/games/mod.rs", "src/classroom/labs", folder].iter().any(|it| file.starts_with(it))
        };
        assert!(may_name("src/games/shooter2d") || !names(&["shooter2d", "\"2d"]), "{file:?}");
        assert!(may_name("src/games/shooter3d") || !names(&["shooter3d", "\"3d"]), "{file:?}");
    }
}

#[test]
fn logic_knows_no_engine_clock_file_or_global() {
    let outside = "macroquad miniquad quad_snd gfx std::time std::fs std::env std::thread std::process std::{ println!";
    let globals = "thread_local unsafe Mutex Atomic Cell<";
    // These differ between platforms or between runs.
    let unsteady = ".sin( .cos( .sin_cos( .tan( .atan2( .powf( .powi( .exp( HashMap HashSet";
    let is_drawing =
        |file: &Path| ["mod.rs", "draw.rs", "hud.rs", "pool.rs", "stars.rs"].iter().any(|it| file.ends_with(it));
    for (file, code) in sources() {
        if part(&file) == "sim" || (part(&file) == "games" && !is_drawing(&file)) {
            for word in [outside, globals, unsteady].iter().flat_map(|words| words.split(' ')) {
                assert!(!code.contains(word), "{file:?} has {word}");
            }
        }
    }
}

#[test]
fn the_loop_fits_on_a_slide_and_pong_on_three_pages() {
    assert!(include_str!("../../src/game_loop.rs").lines().count() <= 35);
    assert!(include_str!("../../examples/pong.rs").lines().count() <= 150);
}
