//! A link's parameters, which are the web's command line: `?play=2d&seed=7&set=2d.enemies=20`.

mod marking;

use super::launch::{Launch, Opening};
use super::program::Program;
use crate::host::{platform::page, window::Options};
use crate::sim::{replay::Replay, state::LARGEST_SEED, text::excerpt};

/// A bad link opens the title screen, which says what is wrong with it. A page without WebGL gets no window, but
/// can still mark.
pub fn read_request(program: Program) -> Option<(Launch, Options)> {
    marking::GAMES.set(program.games().into());
    if !page::has_webgl() {
        return None;
    }
    let words = page::texts(page::call("link", &[]).unwrap_or_default());
    let parameters = words.as_chunks().0;
    // Even a bad link keeps a classroom quiet.
    let mute = parameters.iter().any(|[name, _]| name == "mute");
    let with_problem = |problem| Launch { problem: Some(problem), ..Launch::new(&program) };
    Some((Launch { mute, ..read(parameters, &program).unwrap_or_else(with_problem) }, Options::default()))
}

/// Takes each parameter's name and value.
fn read(parameters: &[[String; 2]], program: &Program) -> Result<Launch, String> {
    // `set` changes what `rules` chose, and the rest depend on the screen, wherever in the link those stand.
    let mut in_order: Vec<_> = parameters.iter().collect();
    in_order.sort_by_key(|[name, _]| !["play", "watch", "lab", "rules"].contains(&name.as_str()));
    let mut launch = Launch::new(program);
    for [name, value] in in_order {
        apply(name, value, &mut launch).map_err(|problem| {
            let written = if value.is_empty() { name.clone() } else { format!("{name}={value}") };
            format!("Cannot use {} in the link: {problem}", excerpt(&written, 60))
        })?;
    }
    Ok(launch)
}

fn apply(name: &str, value: &str, launch: &mut Launch) -> Result<(), String> {
    let program = &launch.program;
    match (name, &mut launch.opening) {
        ("play", opening @ Opening::Title) => *opening = Opening::Play(program.game(value)?),
        ("lab", opening @ Opening::Title) => *opening = Opening::Lab(program.lab(value)?),
        ("watch", opening @ Opening::Title) => *opening = Opening::Watch(demo(value, program)?.into(), None),
        ("play" | "lab" | "watch", _) => return Err("give only one of play, watch and lab".into()),

        ("rules" | "set", Opening::Watch(..)) => return Err("a replay has its own rules".into()),
        ("rules", _) => match program.classic_rules {
            Some(classic) if value == "classic" => launch.rules = launch.rules.clone().with_file(classic.as_bytes())?,
            Some(_) => return Err("write rules=classic, or drop a rules file on the game".into()),
            None => return Err("drop a rules file on the game instead".into()),
        },
        ("set", _) => launch.rules.assign(value)?,

        ("bot" | "inspect" | "mute", _) if !value.is_empty() => return Err(format!("write just {name}")),
        ("seed", Opening::Play(_)) => {
            let seed = value.parse().ok().filter(|&seed| seed <= LARGEST_SEED);
            launch.seed = Some(seed.ok_or(format!("write a whole number from 0 to {LARGEST_SEED}"))?);
        }
        ("bot", Opening::Play(_)) => launch.bot = true,
        ("seed" | "bot", _) => return Err(format!("it needs play, as in play={}", program.games()[0].name)),
        ("at", Opening::Watch(_, at)) => *at = Some(value.parse().or(Err("write a tick's number, as in at=300"))?),
        ("at", _) => return Err("it needs watch".into()),
        ("inspect", Opening::Play(_) | Opening::Watch(..)) => launch.inspect = true,
        ("inspect", _) => return Err("it needs play or watch".into()),
        ("mute", _) => {}
        // Mail and chat programs add these to a link on its way to the class.
        _ if name.starts_with("utm_") || name.ends_with("clid") => {}
        _ => return Err("a link takes play, seed, set, rules, bot, lab, watch, at, inspect and mute".into()),
    }
    Ok(())
}

fn demo(name: &str, program: &Program) -> Result<Replay, String> {
    let demos = program.games().iter().filter(|game| game.demo.is_some());
    let names = Vec::from_iter(demos.map(|game| format!("demo-{}", game.name))).join(" and ");
    let kind = name.strip_prefix("demo-").and_then(|game| program.game(game).ok());
    program.demo(kind.ok_or(format!("the built-in replays are {}", if names.is_empty() { "none" } else { &names }))?)
}
