//! The shape of the source: which way imports run, what stays pure, and how much a student must read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up. Each part of `engine` may import only those before it.
const ORDER: [&str; 16] = [
    "sim",
    "formats",
    "host",
    "gfx",
    "extras",
    "game",
    "any_game",
    "prelude",
    "lab",
    "session",
    "inspector",
    "marking",
    "app",
    "game_loop",
    "internals",
    "lib",
];

/// Every file of a folder, without its comments.
fn sources(folder: &str) -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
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
        Some("crate") => vec!["engine".into()],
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
    sources("engine").into_iter().map(of_file).collect()
}

fn part(file: &Path) -> &str {
    file.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs")
}

#[test]
fn imports_run_one_way_between_folders() {
    let imports = imports();
    assert!(imports[Path::new("engine/game_loop.rs")].contains(Path::new("engine/sim/clock.rs")));
    for (file, used) in &imports {
        let level = |file| ORDER.iter().position(|&name| name == part(file)).unwrap();
        for used in used {
            assert!(level(used) <= level(file), "{file:?} imports {used:?}");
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
fn the_shooters_use_only_the_documented_api_and_the_library_names_neither() {
    for (file, code) in sources("src") {
        assert!(part(&file) == "labs" || !code.contains("internals"), "{file:?}");
    }
    for (file, code) in sources("engine") {
        assert!(["shooter", "\"2d", "\"3d"].iter().all(|word| !code.to_lowercase().contains(word)), "{file:?}");
    }
}

#[test]
fn logic_knows_no_engine_clock_file_or_global() {
    let outside = "macroquad miniquad quad_snd gfx draw_ is_key get_time gen_range std::time std::fs std::env std::thread println!";
    let globals = "std::process thread_local unsafe Mutex Atomic Cell<";
    // These differ between platforms or between runs.
    let unsteady = ".sin( .cos( .sin_cos( .tan( .atan2( .powf( .powi( .exp( HashMap HashSet";
    let is_drawing = |file: &Path| {
        ["mod.rs", "draw.rs", "sights.rs", "pool.rs", "stars.rs", "music.rs", "skill.rs", "stages.rs"]
            .iter()
            .any(|it| file.ends_with(it))
    };
    for (file, code) in sources("engine/sim").into_iter().chain(sources("src")) {
        if part(&file) == "sim" || (part(&file) != "labs" && !is_drawing(&file)) {
            for word in [outside, globals, unsteady].iter().flat_map(|words| words.split(' ')) {
                assert!(!code.contains(word), "{file:?} has {word}");
            }
        }
    }
}

#[test]
fn the_loop_fits_on_a_slide_and_pong_on_three_pages() {
    assert!(include_str!("../../engine/game_loop.rs").lines().count() <= 35);
    assert!(include_str!("../../examples/pong.rs").lines().take_while(|line| *line != "#[test]").count() <= 160);
}
