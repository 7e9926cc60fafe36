//! A link's parameters, which are the web's command line: `?play=2d&seed=7&set=2d.enemies=20`.

use crate::screens::{Launch, Start, built_in_replay};
use crate::sim::game::LARGEST_SEED;
use crate::sim::replay::Replay;
use crate::sim::rules::{CLASSIC, Rules};
use crate::sim::text::excerpt;

/// Takes each parameter's name and value. A bad link opens the title screen, which says what is wrong with it.
pub fn read(parameters: &[[String; 2]]) -> Launch {
    // Even a bad link keeps a classroom quiet.
    let mute = parameters.iter().any(|[name, _]| name == "mute");
    let launch = launch(parameters).unwrap_or_else(|problem| Launch { problem: Some(problem), ..Launch::default() });
    Launch { mute, ..launch }
}

fn launch(parameters: &[[String; 2]]) -> Result<Launch, String> {
    // `set` changes what `rules` chose, and the rest depend on the screen, wherever in the link those stand.
    let mut in_order: Vec<_> = parameters.iter().collect();
    in_order.sort_by_key(|[name, _]| !["play", "watch", "lab", "rules"].contains(&name.as_str()));
    let mut launch = Launch::default();
    for [name, value] in in_order {
        apply(name, value, &mut launch).map_err(|problem| {
            let written = if value.is_empty() { name.clone() } else { format!("{name}={value}") };
            format!("Cannot use {} in the link: {problem}", excerpt(&written, 60))
        })?;
    }
    Ok(launch)
}

fn apply(name: &str, value: &str, launch: &mut Launch) -> Result<(), String> {
    match (name, &mut launch.start) {
        ("play", start @ Start::Title) => *start = Start::Play(value.parse()?),
        ("lab", start @ Start::Title) => *start = Start::Lab(value.parse()?),
        ("watch", start @ Start::Title) => *start = Start::Watch(demo(value)?.into(), None),
        ("play" | "lab" | "watch", _) => return Err("give only one of play, watch and lab".into()),

        ("rules" | "set", Start::Watch(..)) => return Err("a replay has its own rules".into()),
        ("rules", _) if value == "classic" => launch.rules = Rules::from_file(CLASSIC.as_bytes())?,
        ("rules", _) => return Err("write rules=classic, or drop a rules file on the game".into()),
        ("set", _) => launch.rules.assign(value)?,

        ("bot" | "inspect" | "mute", _) if !value.is_empty() => return Err(format!("write just {name}")),
        ("seed", Start::Play(_)) => {
            let seed = value.parse().ok().filter(|&seed| seed <= LARGEST_SEED);
            launch.seed = Some(seed.ok_or(format!("write a whole number from 0 to {LARGEST_SEED}"))?);
        }
        ("bot", Start::Play(_)) => launch.bot = true,
        ("seed" | "bot", _) => return Err("it needs play=2d or play=3d".into()),
        ("at", Start::Watch(_, at)) => *at = Some(value.parse().or(Err("write a tick's number, as in at=300"))?),
        ("at", _) => return Err("it needs watch".into()),
        ("inspect", Start::Play(_) | Start::Watch(..)) => launch.inspect = true,
        ("inspect", _) => return Err("it needs play or watch".into()),
        ("mute", _) => {}
        // Mail and chat programs add these to a link on its way to the class.
        _ if name.starts_with("utm_") || name.ends_with("clid") => {}
        _ => return Err("a link takes play, seed, set, rules, bot, lab, watch, at, inspect and mute".into()),
    }
    Ok(())
}

fn demo(name: &str) -> Result<Replay, String> {
    let kind = name.strip_prefix("demo-").and_then(|game| game.parse().ok());
    Replay::read(built_in_replay(kind.ok_or("the built-in replays are demo-2d and demo-3d")?))
}
