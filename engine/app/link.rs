//! A link's parameters, which are the web's command line: `?play=2d&seed=7&set=2d.enemies=20`.

use super::{program::Program, setup::Setup, target::Target};
use crate::formats::{replay::Replay, text::excerpt};
use crate::sim::rules::{Rule, Rules};
use crate::sim::{seed::Seed, state::Kind};

/// In the order in which they take effect: `set` changes what `rules` chose, and most depend on the screen.
const PARAMETERS: [&str; 10] = ["play", "watch", "lab", "rules", "set", "seed", "bot", "at", "inspect", "mute"];

/// Takes each parameter's name and value. A bad link opens the title screen, which says what is wrong with it.
pub fn read(parameters: &[[String; 2]], program: &Program) -> Setup {
    let parameters = Vec::from_iter(parameters.iter().map(|[name, value]| (name.as_str(), value.trim())));
    let value_of = |wanted: &str| parameters.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value);
    // Even a bad link keeps a classroom quiet, and a student's number.
    let seed = value_of("seed").and_then(|seed| seed.parse().ok());
    let with_problem = |problem| Setup { opening: Target::BadLink(problem), seed, ..Setup::new(program) };
    Setup { mute: value_of("mute").is_some(), ..obey(&parameters, program).unwrap_or_else(with_problem) }
}

fn obey(parameters: &[(&str, &str)], program: &Program) -> Result<Setup, String> {
    let refusal = |name: &str, value: &str, problem: &str| {
        let written = if value.is_empty() { name.into() } else { format!("{name}={value}") };
        format!("Cannot use {} in the link: {problem}", excerpt(&written, 60))
    };
    // Sites add parameters of their own, which are none of our business.
    for (name, value) in parameters.iter().filter(|(name, _)| !PARAMETERS.contains(name)) {
        if let Some(meant) = near_miss(name, value, program) {
            return Err(refusal(name, value, &format!("did you mean {meant}?")));
        }
    }
    let mut setup = Setup::new(program);
    for known in PARAMETERS {
        for (name, value) in parameters.iter().filter(|(name, _)| *name == known) {
            apply(name, value, &mut setup).map_err(|problem| refusal(name, value, &problem))?;
        }
    }
    Ok(setup)
}

fn apply(name: &str, value: &str, setup: &mut Setup) -> Result<(), String> {
    let program = &setup.program;
    match (name, &mut setup.opening) {
        ("play", opening @ Target::Title) => *opening = Target::Play(program.game(value)?),
        ("lab", opening @ Target::Title) => *opening = Target::Lab(program.lab(value)?),
        ("watch", opening @ Target::Title) => *opening = Target::Watch(demo(value, program)?.into(), None),
        ("play" | "lab" | "watch", _) => return Err("give only one of play, watch and lab".into()),

        ("rules" | "set", Target::Watch(..)) => return Err("a replay has its own rules".into()),
        ("rules", _) if program.classic_rules.is_none() => return Err("open a rules file in the game instead".into()),
        ("rules", _) => {
            setup.rules = program.rules_named(value).ok_or("write rules=classic, or open a rules file in the game")?
        }
        ("set", opening) => {
            setup.rules.assign(value)?;
            let rules_game = value.split(['.', '=']).next().and_then(|game| program.game(game.trim()).ok());
            if let (Target::Play(played), Some(other)) = (opening, rules_game)
                && other != *played
            {
                return Err(format!("that is a rule of {}, and the link plays {}", other.name, played.name));
            }
        }

        ("bot" | "inspect" | "mute", _) if !value.is_empty() => return Err(format!("write just {name}")),
        ("seed", Target::Play(_)) if setup.seed.is_some() => return Err("it has a seed already".into()),
        ("seed", Target::Play(_)) => setup.seed = Some(value.parse()?),
        ("bot", Target::Play(_)) => setup.bot = true,
        ("seed" | "bot", _) => return Err(format!("it needs play, as in play={}", program.games()[0].name)),
        ("at", Target::Watch(_, at)) => *at = Some(value.parse().or(Err("write a tick's number, as in at=300"))?),
        ("at", _) => return Err("it needs watch".into()),
        ("inspect", Target::Play(_) | Target::Watch(..)) => setup.inspect = true,
        ("inspect", _) => return Err("it needs play or watch".into()),
        // Only `mute` is left, and `read` sees to that.
        _ => {}
    }
    Ok(())
}

/// What a parameter was meant to be, if its name is one letter from ours and its value would suit that.
fn near_miss(name: &str, value: &str, program: &Program) -> Option<String> {
    let rule_key = |game: &Kind| {
        let rules = Rules::defaults(&[*game]);
        rules.of(game.name).find(|rule| rule.name == name || rule.key() == name).map(Rule::key)
    };
    if let Some(key) = program.games().iter().find_map(rule_key) {
        return Some(format!("set={key}={}", excerpt(value, 20)));
    }
    let suits = |known: &str| match known {
        "play" => program.game(value).is_ok(),
        "watch" => demo(value, program).is_ok(),
        "lab" => program.lab(value).is_ok(),
        "rules" => program.rules_named(value).is_some(),
        "set" => value.contains('='),
        "seed" => name.starts_with('s') && (value.is_empty() || value.parse::<Seed>().is_ok()),
        "at" => false,
        _ => value.is_empty(),
    };
    let is_near = |known: &str| strsim::osa_distance(name, known) == 1 || (name == "game" && known == "play");
    PARAMETERS.into_iter().find(|known| is_near(known) && suits(known)).map(String::from)
}

fn demo(name: &str, program: &Program) -> Result<Replay, String> {
    let demos = program.games().iter().filter(|game| game.demo.is_some());
    let names = Vec::from_iter(demos.map(|game| format!("demo-{}", game.name))).join(" and ");
    let names = if names.is_empty() { "none" } else { &names };
    let kind = name.strip_prefix("demo-").and_then(|game| program.game(game).ok());
    program.demo(kind.ok_or(format!("the built-in replays are {names}"))?)
}
