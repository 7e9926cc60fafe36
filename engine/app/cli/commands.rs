//! `sim` and `heightmap`, which need no window. Each returns its exit status.

use crate::app::{setup::Setup, target::Target};
use crate::formats::replay::{Reason, Replay};
use crate::host::{disk, platform::console::notify};
use crate::session::{faults, watchdog::Watchdog};
use crate::sim::state::{Start, State};
use crate::sim::{heightmap::HeightMap, input::Input, run::Run};
use serde::Serialize;
use serde_json::json;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), String> {
    match std::io::stdout().write_all(bytes.as_ref()) {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.map_err(|error| format!("cannot write the output: {error}")),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), String> {
    print(serde_json::to_string(value).map_err(|error| error.to_string())? + "\n")
}

pub fn sim(setup: Setup, ticks: Option<u32>, trace: bool, record: Option<PathBuf>) -> Result<i32, String> {
    let Setup { opening, seed, rules, map, bot, outside, .. } = setup;
    let (mut run, practice) = match &opening {
        Target::Watch(replay, _) => (replay.begin(&map)?, replay.practice.clone()),
        &Target::Play(kind) => {
            let run = Run::new(Start { kind, seed: seed.unwrap_or(0.into()), rules, map });
            (run, vec![if bot { Reason::Bot } else { Reason::NoPlayer }])
        }
        _ => unreachable!("sim has a game or a replay"),
    };
    let next_input = |run: &Run| match opening {
        _ if run.panic.is_some() || run.state().game.over() || run.is_full() || ticks == Some(run.state().tick) => None,
        Target::Watch(..) => run.next_input(),
        _ => Some(if bot { run.state().game.bot() } else { Input::default() }),
    };
    let mut watchdog = Watchdog::default();
    while let Some(input) = next_input(&run) {
        if trace {
            print_state(run.state())?;
        }
        run.play(input);
        if let Some(warning) = watchdog.follow(&run, input) {
            notify(&warning);
        }
    }
    // A panic leaves the run on the tick before, which a trace has printed already.
    if !(trace && run.panic.is_some()) {
        print_state(run.state())?;
    }
    if run.is_full() {
        notify(&format!("stopped at tick {}, the limit of a replay", run.state().tick));
    }
    if let Some(path) = record {
        run.cut();
        disk::write_moving_aside(&path, Replay::of(&mut run, practice).to_toml().as_bytes(), notify)?;
    }
    match faults::explain_panic(&mut run, &outside.storage) {
        Some(explanation) => Err(explanation),
        None => Ok(0),
    }
}

fn print_state(State { tick, game, events, .. }: &State) -> Result<(), String> {
    let own = game.report().map_err(|error| format!("cannot print the game's fields: {error}"))?;
    let events = serde_json::Value::from_iter(events.iter().map(|event| event.kind.name));
    let (score, over, hash) = (game.score(), game.over(), game.hash());
    print(format!(r#"{{"tick":{tick},"score":{score},"over":{over},"hash":"{hash}",{own},"events":{events}}}"#) + "\n")
}

pub fn heightmap(map: &HeightMap, at: Option<(u16, u16)>, json: bool) -> Result<i32, String> {
    let HeightMap { width, height, bits, .. } = *map;
    let fraction = |sample: u16| f64::from(sample) / f64::from(u16::MAX);
    if let Some((x, y)) = at.filter(|&(x, y)| u32::from(x) >= width || u32::from(y) >= height) {
        return Err(format!("--at {x},{y} is outside the map, which goes from 0,0 to {},{}", width - 1, height - 1));
    }
    let min = fraction(map.lowest);
    let max = fraction(map.highest);
    let sum: u64 = map.samples.iter().map(|&sample| u64::from(sample)).sum();
    let mean = sum as f64 / map.samples.len() as f64 / f64::from(u16::MAX);
    let here = at.map(|(x, y)| fraction(map.sample(x.into(), y.into())));
    if json {
        print_json(
            &json!({ "width": width, "height": height, "bits": bits, "min": min, "max": max, "mean": mean, "at": here }),
        )?;
        return Ok(0);
    }
    print(format!("{width}x{height} samples of {bits} bits\n"))?;
    print(format!("heights from {min:.6} to {max:.6}, with a mean of {mean:.6}\n"))?;
    if let Some(((x, y), here)) = at.zip(here) {
        print(format!("at {x},{y}: {here:.6}\n"))?;
    }
    Ok(0)
}
