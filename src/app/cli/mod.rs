//! The command line.

mod args;
mod commands;
mod outputs;
mod verify;

use super::launch::{Launch, Opening};
use super::program::Program;
use crate::host::files::{self, RulesSource};
use crate::host::platform::console::{self, notify};
use crate::host::{recorder::Recorder, runs::Runs, window::Options};
use crate::sim::{clock::LONGEST_FRAME_S, heightmap::HeightMap, picture, replay::Replay, text};
use args::{Cli, Command, GameArgs, LandArgs, RulesArgs, WindowArgs};
use std::path::{Path, PathBuf};
use std::process::exit;

/// Returns only if the command needs a window.
pub fn read_request(program: Program) -> Option<(Launch, Options)> {
    let (launch, window) = obey(args::read(&program), &program).unwrap_or_else(|problem| console::exit(&problem));
    let WindowArgs { size, fullscreen, mute, fps, quality, frames, screenshot, stats, inspect } = window;
    let slowed = fps.is_some_and(|fps| fps > 0 && 1.0 / f64::from(fps) > LONGEST_FRAME_S);
    Some((
        Launch { inspect, fullscreen, mute, slowed, ..launch },
        Options { size, fps, quality, frames, screenshot, stats },
    ))
}

fn obey(cli: Cli, program: &Program) -> Result<(Launch, WindowArgs), String> {
    let plays_a_replay = matches!(
        cli.command,
        Some(
            Command::Watch { .. }
                | Command::Verify(_)
                | Command::Sim { replay: Some(_), .. }
                | Command::Play { resume: true, .. }
        )
    );
    let decode_map = if plays_a_replay { HeightMap::decode_for_replay } else { HeightMap::decode };
    let mut loader = Loader { launch: Launch::new(program), files: Vec::new(), decode_map };
    let window = match cli.command {
        None => cli.window,
        Some(Command::Play { game, resume: true, setup, window }) => {
            loader.game(setup, None)?;
            loader.last_run(game)?;
            window
        }
        Some(Command::Play { game, resume: false, setup, window }) => {
            loader.launch.opening = Opening::Play(program.game(&game.unwrap_or_default())?);
            loader.game(setup, None)?;
            window
        }
        Some(Command::Watch { replay, at, land, window }) => {
            loader.land(land)?;
            loader.replay(replay, at)?;
            window
        }
        Some(Command::Lab { name, land, window }) => {
            loader.launch.opening = Opening::Lab(program.lab(&name)?);
            loader.land(land)?;
            window
        }
        Some(Command::Sim { game, replay, setup, ticks, trace }) => {
            if replay.is_none() {
                loader.launch.opening = Opening::Play(program.game(&game.unwrap_or_default())?);
            }
            loader.game(setup, replay)?;
            exit(commands::sim(loader.launch, ticks, trace)?)
        }
        Some(Command::Verify(args)) => {
            loader.rules(args.rules.clone())?;
            loader.land(LandArgs { heightmap: args.heightmap.clone(), texture: None })?;
            exit(verify::run(&args, &loader.launch, loader.files)?)
        }
        Some(Command::Rules { rules }) => {
            loader.rules(rules)?;
            commands::print(loader.launch.rules.to_toml())?;
            exit(0)
        }
        Some(Command::Heightmap { file, at, json }) => {
            loader.land(LandArgs { heightmap: Some(file), texture: None })?;
            exit(commands::heightmap(loader.launch.ground.map.unsmoothed(), at, json)?)
        }
    };
    if let Some(screenshot) = &window.screenshot {
        outputs::check_apart("--screenshot", screenshot, &loader.files)?;
        outputs::check_screenshot(screenshot)?;
    }
    Ok((loader.launch, window))
}

/// Puts what the options name into a launch.
struct Loader {
    launch: Launch,
    /// Every file that the command uses so far. No output may be one of them.
    files: Vec<PathBuf>,
    decode_map: fn(&str, &[u8]) -> Result<HeightMap, String>,
}

impl Loader {
    fn game(&mut self, args: GameArgs, replay: Option<PathBuf>) -> Result<(), String> {
        self.launch.seed = args.seed;
        self.launch.bot = args.bot;
        self.rules(args.rules)?;
        self.land(args.land)?;
        if let Some(path) = replay {
            self.replay(path, None)?;
        }
        if let Some(path) = args.record {
            outputs::check_apart("--record", &path, &self.files)?;
            outputs::check_record(&path, self.launch.program.games())?;
            self.files.push(path.clone());
            self.launch.recorder = Some(Recorder::new(path));
        }
        Ok(())
    }

    /// The run keeps the rules that it had changed, unless a rules file takes their place.
    fn last_run(&mut self, game: Option<String>) -> Result<(), String> {
        let Launch { program, outside, rules, rules_source, ground, opening, .. } = &mut self.launch;
        let game = game.map(|name| program.game(&name)).transpose()?;
        let mut last = Runs::new(outside.storage.clone(), program.games(), None).read_to_resume(game)?;
        if rules_source.file.is_none() {
            *rules = rules_source.load(last.rules)?;
        }
        last.rules = rules.clone();
        last.begin(&ground.map).map_err(|problem| format!("cannot resume the last run: {problem}"))?;
        *opening = Opening::Resume(last.into());
        Ok(())
    }

    fn rules(&mut self, args: RulesArgs) -> Result<(), String> {
        self.files.extend(args.rules.clone());
        self.launch.rules_source = RulesSource::new(args.rules, args.set, self.launch.program.classic_rules);
        self.launch.rules = self.launch.rules_source.load(self.launch.rules.clone())?;
        Ok(())
    }

    fn land(&mut self, args: LandArgs) -> Result<(), String> {
        if let Some(path) = args.heightmap {
            self.launch.ground.map = self.picture(&path, self.decode_map)?.into();
            if let Some(remark) = self.launch.ground.map.remark() {
                notify(&format!("{} {remark}", path.display()));
            }
        }
        if let Some(path) = args.texture {
            let picture = self.picture(&path, picture::decode)?;
            self.launch.ground.drape = Some(crate::gfx::ground::drape(picture).into());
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
            let replay = Replay::read(bytes, self.launch.program.games())?;
            replay.begin(&self.launch.ground.map).map(|_| replay)
        })?;
        self.launch.opening = Opening::Watch(replay.into(), at);
        self.files.push(path);
        Ok(())
    }
}
