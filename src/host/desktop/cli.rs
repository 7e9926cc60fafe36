//! The command line.

use super::{commands, failures, outputs, signals};
use crate::host::files::{self, RulesSource};
use crate::host::recorder::Recorder;
use crate::host::window::Options;
use crate::screens::labs::LabKind;
use crate::screens::{Launch, Start};
use crate::sim::clock::LONGEST_FRAME_S;
use crate::sim::game::{Kind, LARGEST_SEED};
use crate::sim::heightmap::{self, HeightMap};
use crate::sim::replay::Replay;
use crate::sim::text;
use clap::{Args, Parser, Subcommand, value_parser};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Two arcade games in one small program that shows how its own loop works. With no command: the title screen.
#[derive(Parser)]
#[command(name = "ufo", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 fine, 1 a replay did not verify, 2 bad usage or an unusable file.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    Play {
        /// 2d or 3d
        game: Kind,
        #[command(flatten)]
        setup: GameArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Watch a replay
    Watch {
        replay: PathBuf,
        /// Open paused on this tick
        #[arg(long, value_name = "TICK")]
        at: Option<u32>,
        #[command(flatten)]
        land: LandArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Open a lab: one idea on the screen to play with
    Lab {
        /// loop, collision, lighting or terrain
        name: LabKind,
        #[command(flatten)]
        land: LandArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Run a game with no window, and print its last state as JSON
    Sim {
        /// 2d or 3d
        #[arg(required_unless_present = "replay")]
        game: Option<Kind>,
        /// Play a replay's inputs
        #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "seed", "rules", "set", "bot"])]
        replay: Option<PathBuf>,
        #[command(flatten)]
        setup: GameArgs,
        /// Stop after this many ticks, of which a second has 60
        #[arg(long, value_name = "N")]
        ticks: Option<u32>,
        /// Print tick 0 and every tick after it
        #[arg(long)]
        trace: bool,
    },
    /// Play replays again and check what they claim
    Verify {
        #[arg(required = true, value_name = "REPLAY|FOLDER")]
        paths: Vec<PathBuf>,
        /// Print one JSON object for each file
        #[arg(long, conflicts_with = "csv")]
        json: bool,
        /// Print a table for a spreadsheet
        #[arg(long)]
        csv: bool,
        /// The height map, for replays that need one
        #[arg(long, value_name = "FILE")]
        heightmap: Option<PathBuf>,
    },
    /// Print the rules as commented TOML
    Rules {
        #[command(flatten)]
        rules: RulesArgs,
    },
    /// Describe a height map
    Heightmap {
        file: PathBuf,
        /// Also give the height of this sample, counted from the top left
        #[arg(long, value_name = "X,Y", value_parser = |text: &str| pair(text, ','))]
        at: Option<(u16, u16)>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
struct RulesArgs {
    /// A rules file, or `classic`. A running game reloads the file when it is saved
    #[arg(long, value_name = "FILE|classic")]
    rules: Option<PathBuf>,
    /// Change rules, as in 2d.enemies=20. `ufo rules` lists them
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    set: Vec<String>,
}

#[derive(Args)]
struct LandArgs {
    /// Fly over this picture: PNG, BMP, JPEG, TGA, .raw or .r16
    #[arg(long, value_name = "FILE")]
    heightmap: Option<PathBuf>,
    /// Drape this picture over the map
    #[arg(long, value_name = "FILE")]
    texture: Option<PathBuf>,
}

#[derive(Args)]
struct GameArgs {
    /// The same seed gives the same saucers [default: random, or 0 for `sim`]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=LARGEST_SEED))]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// Write the run to this replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    land: LandArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Window")]
struct WindowArgs {
    /// The window's size [default: 800x600]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u16, u16)>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// The most frames a second; 0 for no cap and no vsync
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// Exit after this many frames
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Save the last frame as a picture
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Print frame times as JSON at exit
    #[arg(long)]
    stats: bool,
    /// Start with the inspector open
    #[arg(long)]
    inspect: bool,
}

fn pair(text: &str, between: char) -> Result<(u16, u16), String> {
    let numbers =
        text.to_lowercase().split_once(between).and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
    numbers.ok_or(format!("write two whole numbers, as in 800{between}600"))
}

fn size(text: &str) -> Result<(u16, u16), String> {
    let fits = |&(width, height): &(u16, u16)| width.min(height) >= 1 && width.max(height) <= 8192;
    Some(pair(text, 'x')?).filter(fits).ok_or("each side must be from 1 to 8192".into())
}

/// Does what the command line says. `open` opens the window and runs the loop.
pub fn main(open: fn(Launch, Options)) {
    let cli = Cli::parse();
    if let Err(problem) = cli.check_outputs() {
        failures::exit(&problem);
    }
    let Cli { command, window } = cli;
    let show = |launch: Launch, args: WindowArgs| {
        let WindowArgs { size, fullscreen, mute, fps, frames, screenshot, stats, inspect } = args;
        failures::watch();
        signals::listen();
        let slowed = fps.is_some_and(|fps| fps > 0 && 1.0 / f64::from(fps) > LONGEST_FRAME_S);
        open(Launch { inspect, fullscreen, mute, slowed, ..launch }, Options { size, fps, frames, screenshot, stats });
        Ok(0)
    };
    let run = || match command {
        None => show(Launch::default(), window),
        Some(Command::Play { game, setup, window }) => show(setup.load(game)?, window),
        Some(Command::Watch { replay, at, land, window }) => {
            let launch = land.load()?;
            show(Launch { start: Start::Watch(load_replay(&replay, &launch.map)?.into(), at), ..launch }, window)
        }
        Some(Command::Lab { name, land, window }) => show(Launch { start: Start::Lab(name), ..land.load()? }, window),
        Some(Command::Sim { game, replay, setup, ticks, trace }) => {
            let launch = setup.load(game.unwrap_or(Kind::TwoD))?;
            let replay = replay.map(|path| load_replay(&path, &launch.map)).transpose()?;
            commands::sim(launch, replay, ticks, trace)
        }
        Some(Command::Verify { paths, json, csv, heightmap }) => {
            commands::verify(&paths, LandArgs { heightmap, texture: None }.load()?.map, json, csv)
        }
        Some(Command::Rules { rules }) => {
            commands::print(RulesSource::new(rules.rules, rules.set).load()?.to_toml()).map(|()| 0)
        }
        Some(Command::Heightmap { file, at, json }) => commands::heightmap(&load_map(&file)?, at, json),
    };
    std::process::exit(run().unwrap_or_else(|problem: String| failures::exit(&problem)))
}

impl Cli {
    fn check_outputs(&self) -> Result<(), String> {
        let (inputs, record, window) = match &self.command {
            None => (Vec::new(), None, Some(&self.window)),
            Some(Command::Play { setup, window, .. }) => (setup.inputs(), setup.record.as_deref(), Some(window)),
            Some(Command::Watch { replay, land, window, .. }) => {
                ([land.inputs(), vec![replay]].concat(), None, Some(window))
            }
            Some(Command::Lab { land, window, .. }) => (land.inputs(), None, Some(window)),
            Some(Command::Sim { replay, setup, .. }) => {
                ([setup.inputs(), Vec::from_iter(replay.as_deref())].concat(), setup.record.as_deref(), None)
            }
            Some(Command::Verify { .. } | Command::Rules { .. } | Command::Heightmap { .. }) => return Ok(()),
        };
        if let Some(record) = record {
            outputs::check_apart("--record", record, &inputs)?;
            outputs::check_record(record)?;
        }
        if let Some(screenshot) = window.and_then(|window| window.screenshot.as_deref()) {
            outputs::check_apart("--screenshot", screenshot, &inputs)?;
            outputs::check_apart("--screenshot", screenshot, record.as_slice())?;
            outputs::check_screenshot(screenshot)?;
        }
        Ok(())
    }
}

impl GameArgs {
    fn inputs(&self) -> Vec<&Path> {
        let mut inputs = self.land.inputs();
        inputs.extend(self.rules.rules.as_deref());
        inputs
    }

    fn load(self, kind: Kind) -> Result<Launch, String> {
        let mut rules_source = RulesSource::new(self.rules.rules, self.rules.set);
        let rules = rules_source.load()?;
        Ok(Launch {
            start: Start::Play(kind),
            seed: self.seed,
            bot: self.bot,
            rules,
            rules_source,
            recorder: self.record.map(Recorder::new),
            ..self.land.load()?
        })
    }
}

impl LandArgs {
    fn inputs(&self) -> Vec<&Path> {
        [&self.heightmap, &self.texture].into_iter().filter_map(Option::as_deref).collect()
    }

    fn load(self) -> Result<Launch, String> {
        let mut launch = Launch::default();
        if let Some(path) = self.heightmap {
            launch.map = load_map(&path)?.into();
        }
        if let Some(path) = self.texture {
            let picture = load_picture(&path, heightmap::decode_picture)?;
            launch.drape = Some(crate::view::ground::drape(picture).into());
        }
        Ok(launch)
    }
}

fn load_map(path: &Path) -> Result<HeightMap, String> {
    let map = load_picture(path, HeightMap::decode)?;
    if map.coloured {
        super::notify(&format!("{} has colour, so its green channel is the height", path.display()));
    }
    Ok(map)
}

fn load_picture<T>(path: &Path, decode: fn(&str, &[u8]) -> Result<T, String>) -> Result<T, String> {
    if path.metadata().is_ok_and(|about| about.len() > 2_000_000) {
        super::notify(&format!("loading {}", path.display()));
    }
    files::load(path, heightmap::LARGEST_FILE, |bytes| {
        decode(&path.file_name().unwrap_or_default().to_string_lossy(), bytes)
    })
}

/// Also refuses one that cannot be played on this map.
fn load_replay(path: &Path, map: &Arc<HeightMap>) -> Result<Replay, String> {
    files::load(path, text::LARGEST_FILE, |bytes| {
        Replay::read(bytes).and_then(|replay| replay.start(map).map(|_| replay))
    })
}
