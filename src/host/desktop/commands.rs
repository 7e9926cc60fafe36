//! The commands that need no window. Each returns its exit status.

use crate::host::files;
use crate::host::runs::RunId;
use crate::screens::{Launch, Start};
use crate::sim::game::{Game, Kind, Setup, World};
use crate::sim::heightmap::HeightMap;
use crate::sim::input::Input;
use crate::sim::marking::{self, Marker, Row};
use crate::sim::replay::Replay;
use crate::sim::run::Run;
use crate::sim::{bot, event::What, text};
use serde::Serialize;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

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

pub fn sim(launch: Launch, replay: Option<Replay>, ticks: Option<u32>, trace: bool) -> Result<i32, String> {
    let Launch { start, seed, rules, map, bot, recorder, .. } = launch;
    let kind = if let Start::Play(kind) = start { kind } else { Kind::TwoD };
    let mut run = match &replay {
        Some(replay) => replay.start(&map)?,
        None => Run::new(Setup { kind, seed: seed.unwrap_or(0), rules, map }),
    };
    let goes_on = |run: &Run| if replay.is_some() { run.has_future() } else { !run.game().over() && !run.is_full() };
    while goes_on(&run) && ticks.is_none_or(|ticks| run.game().tick < ticks) {
        if trace {
            print_state(run.game())?;
        }
        if !run.advance() {
            run.play(if bot { bot::input(run.game()) } else { Input::default() });
        }
    }
    print_state(run.game())?;
    if run.is_full() {
        super::notify(&format!("stopped at tick {}, the limit of a replay", run.game().tick));
    }
    if let Some(mut recorder) = recorder {
        run.cut();
        let practice = replay.map_or(Some(if bot { "the bot" } else { "no player" }.into()), |replay| replay.practice);
        recorder.add(RunId::default(), Replay::of(&mut run, practice).to_toml(), run.game().score() > 0);
        recorder.finish()?;
    }
    Ok(0)
}

fn print_state(game: &Game) -> Result<(), String> {
    #[derive(Serialize)]
    struct State<Position> {
        tick: u32,
        score: u32,
        over: bool,
        hash: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        shields: Option<u32>,
        player: Position,
        enemies: Vec<Position>,
        missiles: Vec<Position>,
        events: Vec<What>,
    }
    let (tick, score, over, hash) = (game.tick, game.score(), game.over(), game.hash().to_string());
    let events = game.events().iter().map(|event| event.what).collect();
    match &game.world {
        World::TwoD(game) => {
            let enemies = game.saucers.iter().map(|saucer| saucer.body.position.to_array()).collect();
            let missiles = game.missiles.iter().flatten().map(|missile| missile.position.to_array()).collect();
            let player = game.turret.position.to_array();
            print_json(&State { tick, score, over, hash, shields: None, player, enemies, missiles, events })
        }
        World::ThreeD(game) => {
            let in_world = |at: glam::Vec3| (at.x, at.y, f64::from(at.z) - game.ship.distance);
            let enemies = game.saucers.iter().map(|saucer| in_world(saucer.position)).collect();
            let missiles = game.missiles.iter().flatten().map(|missile| in_world(missile.position)).collect();
            let (shields, player) = (Some(game.shields), in_world(game.ship.position));
            print_json(&State { tick, score, over, hash, shields, player, enemies, missiles, events })
        }
    }
}

pub fn verify(paths: &[PathBuf], map: Arc<HeightMap>, json: bool, csv: bool) -> Result<i32, String> {
    let (mut marker, mut rows) = (Marker::new(map), Vec::new());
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
                Ok(entry) => {
                    super::notify(&format!("skipped {}: not a .toml file", text::excerpt(&name(entry.path()), 500)))
                }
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
    let line = |[result, game, score, ticks, seed, file]: [&str; 6]| {
        format!("{result:<6}  {game:<4} {score:>7} {ticks:>7} {seed:>11}  {file}\n")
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
            table += &format!("{:44}{label}: {note}\n", "");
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
    let (min, max, mean) = (fraction(map.lowest), fraction(map.highest), map.mean() / f64::from(u16::MAX));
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
