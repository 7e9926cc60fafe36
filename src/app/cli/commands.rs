//! The commands that need no window. Each returns its exit status.

use crate::app::launch::{Launch, Opening};
use crate::classroom::faults::{self, Watchdog};
use crate::classroom::marking::{self, Marker, Row};
use crate::host::{files, platform::notify, runs::RunId};
use crate::sim::{heightmap::HeightMap, input::Input, replay::Replay, run::Run, state::Start, text};
use serde::Serialize;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), String> {
    match std::io::stdout().write_all(bytes.as_ref()) {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.map_err(|error| format!("cannot write the output: {error}")),
    }
}

fn print_json(value: &impl Serialize) -> Result<(), String> {
    print(serde_json::to_string(value).map_err(|error| error.to_string())? + "\n")
}

pub fn sim(launch: Launch, ticks: Option<u32>, trace: bool) -> Result<i32, String> {
    let Launch { opening, seed, rules, ground, bot, recorder, outside, .. } = launch;
    let (mut run, practice) = match &opening {
        Opening::Watch(replay, _) => (replay.begin(&ground.map)?, replay.practice.clone()),
        &Opening::Play(kind) => {
            let run = Run::new(Start { kind, seed: seed.unwrap_or(0), rules, map: ground.map });
            (run, Some(if bot { "the bot" } else { "no player" }.into()))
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
        watchdog.follow(&run, input).inspect(|warning| notify(warning));
    }
    if !(trace && run.panic.is_some()) {
        print_state(&run)?;
    }
    if run.is_full() {
        notify(&format!("stopped at tick {}, the limit of a replay", run.state().tick));
    }
    if let Some(mut recorder) = recorder {
        run.cut();
        recorder.add(RunId::default(), Replay::of(&mut run, practice).to_toml(), run.state().game.score() > 0);
        recorder.finish()?;
    }
    faults::explain_panic(&mut run, &outside.storage).map_or(Ok(0), Err)
}

pub fn verify(paths: &[PathBuf], launch: Launch, json: bool, csv: bool) -> Result<i32, String> {
    let mut marker = Marker::new(launch.program.games(), launch.ground.map);
    let mut rows = Vec::new();
    for path in paths {
        let tidy =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !marking::is_litter(&entry.file_name().to_string_lossy());
        for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(tidy) {
            let name = |path: &Path| path.display().to_string();
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry)
                    if entry.depth() == 0
                        || (entry.file_type().is_file() && marking::is_replay_name(&name(entry.path()))) =>
                {
                    rows.push(marker.mark(&name(entry.path()), files::read(entry.path(), text::LARGEST_FILE)));
                }
                Ok(entry) => notify(&format!("skipped {}: not a .toml file", text::excerpt(&name(entry.path()), 500))),
                Err(error) => {
                    let problem = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    rows.push(marker.mark(&name(error.path().unwrap_or(path)), Err(problem)));
                }
            }
        }
    }
    if rows.is_empty() {
        return Err("found no replay (.toml or .toml.txt) to verify".into());
    } else if json {
        rows.iter().try_for_each(print_json)?;
    } else {
        print(if csv { marking::to_csv(&rows) } else { table(&rows).into() })?;
    }
    // A row without a score could not be played at all.
    Ok(rows.iter().map(|row| if row.score.is_none() { 2 } else { i32::from(!row.ok) }).fold(0, i32::max))
}

/// The names come last, because Chinese ones are wider than they count.
fn table(rows: &[Row]) -> String {
    let width = rows.iter().flat_map(|row| row.game).map(|name| name.chars().count()).fold(4, usize::max);
    let line = |[result, game, score, ticks, seed, file]: [&str; 6]| {
        format!("{result:<6}  {game:<width$} {score:>7} {ticks:>7} {seed:>11}  {file}\n")
    };
    let mut table = line(["RESULT", "GAME", "SCORE", "TICKS", "SEED", "FILE"]);
    for row in rows {
        let [file, _, game, ticks, score, _, seed, map, rules, practice, same_as, error] =
            row.cells().map(|cell| text::excerpt(&cell, 1000));
        table += &line([if row.ok { "ok" } else { "FAILED" }, &game, &score, &ticks, &seed, &file]);
        let notes = [("error", error), ("same as", same_as), ("rules", rules), ("map", map), ("practice", practice)];
        for (label, note) in
            notes.iter().filter(|(_, note)| !note.is_empty() && note != crate::sim::heightmap::BUILT_IN)
        {
            table += &format!("{:1$}{label}: {note}\n", "", 40 + width);
        }
    }
    table + &format!("{} of {} verified\n", rows.iter().filter(|row| row.ok).count(), rows.len())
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
        at.zip(here).map_or(Ok(()), |((x, y), here)| print(format!("at {x},{y}: {here:.6}\n")))?;
    }
    Ok(0)
}
