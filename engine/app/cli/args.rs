//! The commands and options, as clap reads them.

use crate::app::program::Program;
use crate::host::{canvas::Quality, platform::console};
use crate::sim::{seed::Seed, state::Kind};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use std::path::PathBuf;

/// Exits if the command line is wrong, or asks for help.
pub fn read(program: &Program) -> Cli {
    let games = format!("Which game, of {}", Kind::list(program.games()));
    let labs = Vec::from_iter(program.labs.iter().map(|lab| lab.name)).join(", ");
    let has_3d = program.games().iter().any(|game| game.is_3d);
    let cli = Cli::command()
        .name(console::program_name())
        .about(format!("{}. With no command: the title screen.", program.title))
        .mut_subcommand("play", |play| play.mut_arg("game", |game| game.help(&games)))
        .mut_subcommand("sim", |sim| sim.mut_arg("game", |game| game.help(&games)))
        .mut_subcommand("lab", |lab| lab.hide(labs.is_empty()).mut_arg("name", |name| name.help(&labs)))
        .mut_subcommand("heightmap", |heightmap| heightmap.hide(!has_3d));
    cli.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)).unwrap_or_else(|error| {
        console::tell_if_unseen(&error.to_string());
        error.exit()
    })
}

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 fine, 1 a replay or a student did not pass, 2 bad usage or an unusable file.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game
    Play {
        game: Option<String>,
        /// Play the last run's inputs under today's code, and open its last tick in the inspector
        #[arg(long, conflicts_with_all = ["seed", "bot"])]
        resume: bool,
        #[command(flatten)]
        args: GameArgs,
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
        name: String,
        #[command(flatten)]
        land: LandArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Run a game with no window, and print its last state as JSON
    Sim {
        game: Option<String>,
        /// Play a replay's inputs
        #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "seed", "rules", "set", "bot"])]
        replay: Option<PathBuf>,
        #[command(flatten)]
        args: GameArgs,
        /// Stop after this many ticks, of which a second has 60
        #[arg(long, value_name = "N")]
        ticks: Option<u32>,
        /// Print tick 0 and every tick after it
        #[arg(long)]
        trace: bool,
    },
    /// Play replays again and check what they claim
    Verify(VerifyArgs),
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
#[command(mut_arg("rules", |rules| rules.requires("roster").help("The rules that were set: a file, or `classic`")))]
#[command(mut_arg("set", |set| set.requires("roster").help("Changes to the rules that were set")))]
pub struct VerifyArgs {
    #[arg(required = true, value_name = "REPLAY|FOLDER")]
    pub paths: Vec<PathBuf>,
    /// Give one row to each student of this list, which has their numbers in one column
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// That column's heading, or its place from 1 [default: the one that holds the runs' seeds]
    #[arg(long, value_name = "HEADING|N", requires = "roster")]
    pub column: Option<String>,
    /// The game that was set
    #[arg(long, requires = "roster")]
    pub game: Option<String>,
    /// The least score that passes
    #[arg(long, value_name = "N", requires = "roster")]
    pub min_score: Option<u32>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Print one JSON object for each row
    #[arg(long, conflicts_with_all = ["csv", "out"])]
    pub json: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// Write that table to this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The height map, for replays whose map is not among the files
    #[arg(long, value_name = "FILE")]
    pub heightmap: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct RulesArgs {
    /// A rules file, or `classic`. A running game reloads the file when it is saved
    #[arg(long, value_name = "FILE|classic")]
    pub rules: Option<PathBuf>,
    /// Change rules. The `rules` command lists them, and a key is GAME.RULE
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    pub set: Vec<String>,
}

#[derive(Args)]
pub struct LandArgs {
    /// Fly over this picture: PNG, BMP, JPEG, TGA, .raw or .r16
    #[arg(long, value_name = "FILE")]
    pub heightmap: Option<PathBuf>,
    /// Drape this picture over the map
    #[arg(long, value_name = "FILE")]
    pub texture: Option<PathBuf>,
}

#[derive(Args)]
pub struct GameArgs {
    /// A number or a student number. The same seed gives the same game [default: random, or 0 for `sim`]
    #[arg(long)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Let the bot play
    #[arg(long)]
    pub bot: bool,
    /// Write the run to this replay file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub land: LandArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The window's size [default: 800x600]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u16, u16)>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    /// The most frames a second; 0 for no cap and no vsync
    #[arg(long, value_name = "N")]
    pub fps: Option<u32>,
    /// Detailed ground and smooth edges, or neither [default: high with a GPU]
    #[arg(long, value_name = "high|low", value_parser = quality)]
    pub quality: Option<Quality>,
    /// Exit after this many frames
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// Save the last frame as a picture
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Print frame times as JSON at exit
    #[arg(long)]
    pub stats: bool,
    /// Start with the inspector open
    #[arg(long)]
    pub inspect: bool,
}

fn pair(text: &str, between: char) -> Result<(u16, u16), String> {
    let numbers =
        text.to_lowercase().split_once(between).and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
    numbers.ok_or(format!("write two whole numbers, as in 800{between}600"))
}

fn quality(text: &str) -> Result<Quality, String> {
    match text.to_lowercase().as_str() {
        "high" => Ok(Quality::High),
        "low" => Ok(Quality::Low),
        _ => Err("write high or low".into()),
    }
}

fn size(text: &str) -> Result<(u16, u16), String> {
    let (width, height) = pair(text, 'x')?;
    if width.min(height) < 1 || width.max(height) > 8192 {
        return Err("each side must be from 1 to 8192".into());
    }
    Ok((width, height))
}
