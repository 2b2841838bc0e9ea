//! The command line: the commands that need no window, and the options of the one that does.

mod modes;
mod replay;
mod report;
mod script;
mod simulate;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
pub use modes::read_mode_file;
use stackwell_engine::{mode::Mode, timeline::link::Shared};
use stackwell_store::Files;

/// Anything that a command can fail with. It is printed as it is.
type Failure = Box<dyn std::error::Error>;

/// A falling-block game. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "stackwell", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A replay file, a mode file or a link to open
    #[arg(value_name = "FILE|LINK", conflicts_with = "mode")]
    open: Vec<String>,
    /// Start this mode at once: a built-in name or a mode file
    #[arg(long, value_name = "NAME|FILE")]
    mode: Option<String>,
    /// Deal the same pieces in every game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep settings, records and modes in this folder
    #[arg(long, value_name = "FOLDER", env = "STACKWELL_DATA_DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play scripted games, one JSON object a line, and print how each ends
    Simulate(simulate::Arguments),
    /// List the modes, or check a mode file
    Modes(modes::Arguments),
    /// Verify a replay, or turn it into a link or a GIF
    #[command(subcommand)]
    Replay(replay::Command),
}

/// What the window should start with.
pub struct Launch {
    pub mode: Option<Mode>,
    pub shared: Option<Shared>,
    pub seed: Option<u64>,
    pub files: Files,
}

/// Runs the command that the program's arguments name. `Err` is the status to exit with, even when all went well.
pub fn run() -> Result<Launch, ExitCode> {
    let arguments = Arguments::parse();
    let files = Files::find(arguments.data_dir.as_deref());
    let finished = match arguments.command {
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
        Some(Command::Modes(arguments)) => modes::run(&arguments, &files),
        Some(Command::Replay(command)) => replay::run(&command),
        None => return launch(arguments, files).map_err(fail),
    };
    Err(finished.unwrap_or_else(fail))
}

fn launch(arguments: Arguments, files: Files) -> Result<Launch, Failure> {
    let mut launch = Launch { mode: None, shared: None, seed: arguments.seed, files };
    match &arguments.open[..] {
        [] => launch.mode = arguments.mode.map(|name| modes::find(&name)).transpose()?,
        [file] if file.to_lowercase().ends_with(".toml") => launch.mode = Some(modes::find(file)?),
        [word, ..]
            if word.len() < 20 && word.chars().all(char::is_alphabetic) && !std::path::Path::new(word).exists() =>
        {
            let hint = stackwell_engine::fields::suggest(word, ["simulate", "modes", "replay"]);
            return Err(format!("`{word}` is not a command, a file or a link (see --help){hint}").into());
        }
        parts => launch.shared = Some(replay::open(parts)?),
    }
    Ok(launch)
}

fn fail(failure: Failure) -> ExitCode {
    // A reader such as `head` has simply seen enough.
    if failure.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("stackwell: {failure}");
    ExitCode::FAILURE
}
