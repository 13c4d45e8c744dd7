//! The command line. The manual page and the shell completions are made from this file too.

use std::path::PathBuf;

use ackack_apple2::Monitor;
use ackack_games::{GameId, Quirk, Rules};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

/// Three Apple II air-war games: Sabotage, Phantoms Five and Bomber
///
/// With no command, it opens the launcher. Settings, scores and replays are kept in the system's
/// usual folders, or all under ACKACK_HOME if that is set.
#[derive(Parser)]
#[command(name = "ackack", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play {
        #[command(flatten)]
        options: SetupOptions,
        /// Go on with the latest unfinished game of that kind
        #[arg(long = "continue", conflicts_with_all = ["rules", "seed", "options", "map", "quirks", "challenge"])]
        continues: bool,
        #[command(flatten)]
        window: WindowOptions,
    },
    /// Play with no window, and print a line of JSON for each game
    Run(RunOptions),
    /// Watch a replay, step through it, or take it over
    Watch {
        /// The replay: a file, or a link
        replay: PathBuf,
        #[command(flatten)]
        window: WindowOptions,
    },
    /// Play replays again, and confirm their checksums and scores
    Verify {
        /// The replays: files, or links
        #[arg(required = true)]
        replays: Vec<PathBuf>,
    },
    /// Turn a replay into a GIF or a WAV, or one of its frames into a PNG or a hi-res page
    Export(ExportOptions),
    /// Print what happened in a replay, or X-ray's tables for one of its frames, as JSON
    Inspect {
        /// The replay: a file, or a link
        replay: PathBuf,
        /// The frame, counted from 1
        #[arg(long, value_name = "N")]
        frame: Option<u32>,
    },
    /// Print a link that holds a whole replay
    Link {
        /// The replay: a file, or a link
        replay: PathBuf,
        /// The address of the site. Without it, only the link's fragment is printed
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Show a hi-res page on a monitor, as a PNG
    Picture {
        /// The page: 8,184 to 8,192 bytes, with or without DOS 3.3's header
        page: PathBuf,
        /// The PNG to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        monitor: MonitorOption,
    },
    /// Make a map for Phantoms Five from a picture, report on one, or draw one
    Map(MapOptions),
    /// Print the top tens
    Scores {
        /// As a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the challenges, with their medals and your bests
    Challenges {
        /// As a JSON array
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct WindowOptions {
    /// Open the window in fullscreen
    #[arg(long)]
    pub fullscreen: bool,
}

#[derive(Args, Clone)]
pub struct SetupOptions {
    /// Which game
    #[arg(ignore_case = true, value_parser = one_of(GameId::ALL, |game| game.about().name))]
    pub game: GameId,
    /// How closely to follow the original's oddities
    #[arg(long, value_name = "NAME", default_value = "classic", ignore_case = true, value_parser = one_of(&Rules::ALL, Rules::name))]
    pub rules: Rules,
    /// Where chance begins. A game on a chosen seed sets no record
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long = "set", value_name = "KEY=VALUE", help = "Set one of the game's options", long_help = options_help())]
    pub options: Vec<String>,
    /// Fly Phantoms Five over airfield, harbour, desert, a map that you have kept, or any picture or .map file
    #[arg(long, value_name = "NAME|FILE")]
    pub map: Option<PathBuf>,
    #[arg(long = "quirk", value_name = "NAME=on|off", help = "Switch one of the game's bugs", long_help = quirks_help())]
    pub quirks: Vec<String>,
    /// Play one of 'ackack challenges', today's game with 'daily', or another day's with 'daily-2027-01-02'
    #[arg(long, value_name = "NAME", conflicts_with_all = ["rules", "seed", "options", "map", "quirks"])]
    pub challenge: Option<String>,
}

#[derive(Args)]
pub struct MapOptions {
    /// A map's name, a picture, a hi-res page, a .map file or a replay [default: airfield]
    pub source: Option<PathBuf>,
    /// The file to write. It must end in .png or .map
    #[arg(short, long, value_name = "FILE", required_unless_present = "source")]
    pub output: Option<PathBuf>,
    /// Tint each cell of the PNG by what a bomb on it scores
    #[arg(long, requires = "output")]
    pub annotate: bool,
    /// Give the PNG one pixel for each dot, so that it can be painted on and read back exactly
    #[arg(long, requires = "output", conflicts_with = "annotate")]
    pub editable: bool,
}

#[derive(Args, Clone)]
pub struct RunOptions {
    #[command(flatten)]
    pub setup: SetupOptions,
    /// Stop after this many frames, if the game is not over by then
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub frames: u32,
    /// Play this many games, on consecutive seeds and on every core
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "challenge", value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// Let the pilot play. In a challenge, it plays the demonstration
    #[arg(long, conflicts_with_all = ["paddle", "button"])]
    pub pilot: bool,
    /// Hold the paddle here, from 0 to 255
    #[arg(long, value_name = "V", default_value_t = 0)]
    pub paddle: u8,
    /// Hold the button down
    #[arg(long)]
    pub button: bool,
    /// List what happened
    #[arg(long)]
    pub events: bool,
    /// Write the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct ExportOptions {
    /// The replay: a file, or a link
    pub replay: PathBuf,
    /// The file to write. It must end in .gif, .png, .wav or .hgr
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The first frame [default: 1]
    #[arg(long, value_name = "N")]
    pub from: Option<u32>,
    /// The last frame, which is the one that a .png or .hgr shows [default: the end]
    #[arg(long, value_name = "N")]
    pub to: Option<u32>,
    #[command(flatten)]
    pub monitor: MonitorOption,
}

#[derive(Args)]
pub struct MonitorOption {
    /// The screen to show it on
    #[arg(long, value_name = "NAME", default_value = "color", ignore_case = true)]
    #[arg(value_parser = one_of(&Monitor::ALL, |monitor| Monitor::NAMES[monitor as usize]))]
    pub monitor: Monitor,
}

fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |word| {
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&word)).ok_or("unknown")
    })
}

fn options_help() -> String {
    let mut help =
        "Set one of the game's options. It can be repeated, and each one's first value is its default:\n".to_string();
    for about in GameId::ALL.iter().map(|game| game.about()) {
        let options: Vec<_> =
            about.choices.iter().map(|choice| format!("{}={}", choice.key, choice.values.join("|"))).collect();
        help += &format!("\n{}: {}", about.name, options.join(", "));
    }
    help
}

fn quirks_help() -> String {
    let heading =
        "Switch one of the game's bugs, whatever the rule set. It can be repeated. Such a game sets no record:\n";
    let line = |quirk: &Quirk| format!("\n{}: {}: {}", quirk.game().about().name, quirk.name(), quirk.label());
    heading.to_owned() + &Quirk::ALL.iter().map(line).collect::<String>()
}
