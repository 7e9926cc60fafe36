//! `sim` and `heightmap`, which need no window. Each returns its exit status.

use crate::app::launch::{Launch, Opening};
use crate::classroom::faults::{self, Watchdog};
use crate::host::{disk, platform::notify};
use crate::sim::replay::{Replay, THE_BOT};
use crate::sim::{heightmap::HeightMap, input::Input, run::Run, state::Start};
use serde::Serialize;
use std::io::{ErrorKind, Write};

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

pub fn sim(launch: Launch, ticks: Option<u32>, trace: bool) -> Result<i32, String> {
    let Launch { opening, seed, rules, ground, bot, recorder, outside, .. } = launch;
    let (mut run, practice) = match &opening {
        Opening::Watch(replay, _) => (replay.begin(&ground.map)?, replay.practice.clone()),
        &Opening::Play(kind) => {
            let run = Run::new(Start { kind, seed: seed.unwrap_or(0.into()), rules, map: ground.map });
            (run, Some(if bot { THE_BOT } else { "no player" }.into()))
        }
        Opening::Title | Opening::Resume(_) | Opening::Lab(_) => unreachable!("sim has a game or a replay"),
    };
    let print_state = |run: &Run| {
        let line = run.state().game.to_json(run.state().tick, &run.state().events);
        print(line.map_err(|error| format!("cannot print the game's fields: {error}"))? + "\n")
    };
    let next_input = |run: &Run| match opening {
        _ if run.panic.is_some() || run.state().game.over() || run.is_full() || ticks == Some(run.state().tick) => None,
        Opening::Watch(..) => run.next_input(),
        _ => Some(if bot { run.state().game.bot() } else { Input::default() }),
    };
    let mut watchdog = Watchdog::default();
    while let Some(input) = next_input(&run) {
        if trace {
            print_state(&run)?;
        }
        run.play(input);
        if let Some(warning) = watchdog.follow(&run, input) {
            notify(&warning);
        }
    }
    // A panic leaves the run on the tick before, which a trace has printed already.
    if !(trace && run.panic.is_some()) {
        print_state(&run)?;
    }
    if run.is_full() {
        notify(&format!("stopped at tick {}, the limit of a replay", run.state().tick));
    }
    if let Some(recorder) = recorder {
        run.cut();
        disk::write_moving_aside(&recorder.path, Replay::of(&mut run, practice).to_toml().as_bytes(), notify)?;
    }
    match faults::explain_panic(&mut run, &outside.storage) {
        Some(explanation) => Err(explanation),
        None => Ok(0),
    }
}

pub fn heightmap(map: &HeightMap, at: Option<(u16, u16)>, json: bool) -> Result<i32, String> {
    let HeightMap { width, height, bits, .. } = *map;
    let fraction = |sample: u16| f64::from(sample) / f64::from(u16::MAX);
    if let Some((x, y)) = at.filter(|&(x, y)| u32::from(x) >= width || u32::from(y) >= height) {
        return Err(format!("--at {x},{y} is outside the map, which goes from 0,0 to {},{}", width - 1, height - 1));
    }
    let min = fraction(map.lowest);
    let max = fraction(map.highest);
    let mean = map.mean() / f64::from(u16::MAX);
    let here = at.map(|(x, y)| fraction(map.sample(x.into(), y.into())));
    if json {
        print_json(
            &serde_json::json!({ "width": width, "height": height, "bits": bits, "min": min, "max": max, "mean": mean, "at": here }),
        )?;
    } else {
        print(format!(
            "{width}x{height} samples of {bits} bits\nheights from {min:.6} to {max:.6}, with a mean of {mean:.6}\n"
        ))?;
        if let Some(((x, y), here)) = at.zip(here) {
            print(format!("at {x},{y}: {here:.6}\n"))?;
        }
    }
    Ok(0)
}
