//! The command line.

mod args;
mod commands;
pub mod outputs;
mod recorder;
mod verify;

use super::{program::Program, saves::runs::Runs, setup::Setup, target::Target};
use crate::formats::{picture, replay::Replay, text};
use crate::host::files::{self, RulesSource};
use crate::host::platform::{self, console, console::notify};
use crate::host::window::WindowOptions;
use crate::sim::{clock::LONGEST_FRAME_S, heightmap::HeightMap};
use args::{Cli, Command, GameArgs, LandArgs, RulesArgs, WindowArgs};
pub use recorder::RecordFile;
use std::path::{Path, PathBuf};
use std::process::exit;

/// Returns only if the command needs a window.
pub fn read_request(program: Program) -> Option<(Setup, WindowOptions)> {
    platform::watch_the_game();
    let (setup, window) = obey(args::read(&program), &program).unwrap_or_else(|problem| console::exit(&problem));
    let WindowArgs { size, fullscreen, mute, fps, quality, frames, screenshot, stats, inspect } = window;
    let slowed = fps.is_some_and(|fps| fps > 0 && 1.0 / f64::from(fps) > LONGEST_FRAME_S);
    let options = WindowOptions { size, fps, quality, frames, screenshot, stats };
    Some((Setup { inspect, fullscreen, mute, slowed, ..setup }, options))
}

fn obey(cli: Cli, program: &Program) -> Result<(Setup, WindowArgs), String> {
    let decode_map = match cli.command {
        Some(Command::Watch { .. } | Command::Verify(_)) => HeightMap::decode_for_replay,
        Some(Command::Sim { replay: Some(_), .. } | Command::Play { resume: true, .. }) => HeightMap::decode_for_replay,
        _ => HeightMap::decode,
    };
    let mut loader = Loader { setup: Setup::new(program), files: Vec::new(), decode_map };
    let window = match cli.command {
        None => cli.window,
        Some(Command::Play { game, resume: true, args, window }) => {
            let keeps_its_rules = args.rules.rules.is_none();
            loader.game(args, None)?;
            loader.last_run(game, keeps_its_rules)?;
            window
        }
        Some(Command::Play { game, resume: false, args, window }) => {
            loader.setup.opening = Target::Play(program.game(&game.unwrap_or_default())?);
            loader.game(args, None)?;
            window
        }
        Some(Command::Watch { replay, at, land, window }) => {
            loader.land(land)?;
            loader.replay(replay, at)?;
            window
        }
        Some(Command::Lab { name, land, window }) => {
            loader.setup.opening = Target::Lab(program.lab(&name)?);
            loader.land(land)?;
            window
        }
        Some(Command::Sim { game, replay, args, ticks, trace }) => {
            if replay.is_none() {
                loader.setup.opening = Target::Play(program.game(&game.unwrap_or_default())?);
            }
            let record = args.record.clone();
            loader.game(args, replay)?;
            exit(commands::sim(loader.setup, ticks, trace, record)?)
        }
        Some(Command::Verify(args)) => {
            loader.rules(args.rules.clone())?;
            loader.land(LandArgs { heightmap: args.heightmap.clone(), texture: None })?;
            exit(verify::run(&args, &loader.setup, loader.files)?)
        }
        Some(Command::Rules { rules }) => {
            loader.rules(rules)?;
            commands::print(loader.setup.rules.to_toml())?;
            exit(0)
        }
        Some(Command::Heightmap { file, at, json }) => {
            loader.land(LandArgs { heightmap: Some(file), texture: None })?;
            exit(commands::heightmap(loader.setup.map.unsmoothed(), at, json)?)
        }
    };
    if let Some(screenshot) = &window.screenshot {
        outputs::check_apart("--screenshot", screenshot, &loader.files)?;
        outputs::check_screenshot(screenshot)?;
    }
    Ok((loader.setup, window))
}

/// Puts what the options name into a setup.
struct Loader {
    setup: Setup,
    /// Every file that the command uses so far. No output may be one of them.
    files: Vec<PathBuf>,
    decode_map: fn(&str, &[u8]) -> Result<HeightMap, String>,
}

impl Loader {
    fn game(&mut self, args: GameArgs, replay: Option<PathBuf>) -> Result<(), String> {
        self.setup.seed = args.seed;
        self.setup.bot = args.bot;
        self.rules(args.rules)?;
        self.land(args.land)?;
        if let Some(path) = replay {
            self.replay(path, None)?;
        }
        if let Some(path) = args.record {
            outputs::check_apart("--record", &path, &self.files)?;
            outputs::check_record(&path, self.setup.program.games())?;
            self.files.push(path.clone());
            self.setup.recorder = Some(Box::new(RecordFile::new(path)));
        }
        Ok(())
    }

    /// The run keeps the rules that it had changed, unless a rules file takes their place.
    fn last_run(&mut self, game: Option<String>, keeps_its_rules: bool) -> Result<(), String> {
        let Setup { program, outside, rules, rules_source, map, opening, .. } = &mut self.setup;
        let game = game.map(|name| program.game(&name)).transpose()?;
        let mut last = Runs::new(outside.storage.clone(), program.games(), None).read_to_resume(game)?;
        if keeps_its_rules {
            *rules = rules_source.load(last.rules)?;
        }
        last.rules = rules.clone();
        last.begin(map).map_err(|problem| format!("cannot resume the last run: {problem}"))?;
        *opening = Target::Resume(last.into());
        Ok(())
    }

    fn rules(&mut self, args: RulesArgs) -> Result<(), String> {
        let program = &self.setup.program;
        let named = args.rules.as_ref().and_then(|name| program.rules_named(name.to_str()?));
        let file = args.rules.filter(|_| named.is_none());
        self.files.extend(file.clone());
        self.setup.rules_source = RulesSource::new(file, args.set);
        self.setup.rules = self.setup.rules_source.load(named.unwrap_or(program.default_rules()))?;
        Ok(())
    }

    fn land(&mut self, args: LandArgs) -> Result<(), String> {
        if let Some(path) = args.heightmap {
            self.setup.map = self.picture(&path, self.decode_map)?.into();
            if let Some(remark) = self.setup.map.remark() {
                notify(&format!("{} {remark}", path.display()));
            }
        }
        if let Some(path) = args.texture {
            let picture = self.picture(&path, picture::decode)?;
            self.setup.drape = Some(crate::gfx::terrain_picture::drape(picture).into());
        }
        Ok(())
    }

    fn picture<T>(&mut self, path: &Path, decode: fn(&str, &[u8]) -> Result<T, String>) -> Result<T, String> {
        if path.metadata().is_ok_and(|about| about.len() > 2_000_000) {
            notify(&format!("loading {}", path.display()));
        }
        self.files.push(path.into());
        let name = text::path(path.file_name().unwrap_or_default());
        files::load(path, picture::LARGEST_FILE, |bytes| decode(&name, bytes))
    }

    /// Also refuses one that cannot be played on the map.
    fn replay(&mut self, path: PathBuf, at: Option<u32>) -> Result<(), String> {
        let replay = files::load(&path, text::LARGEST_FILE, |bytes| {
            let replay = Replay::read(bytes, self.setup.program.games())?;
            replay.begin(&self.setup.map).map(|_| replay)
        })?;
        self.setup.opening = Target::Watch(replay.into(), at);
        self.files.push(path);
        Ok(())
    }
}
