//! The command line: the commands that need no window, and the options of the one that does.

mod admin;
mod arena;
mod bot;
mod bounded_list;
mod fumen;
mod load;
mod modes;
mod output;
mod puzzles;
mod replay;
mod report;
mod review;
mod script_line;
mod serve;
mod simulate;
mod solve;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
pub use modes::read_mode_file;
pub use output::complain;
pub use simulate::play_scripts;
pub use solve::is_board_to_solve;
use stackwell_engine::{
    fields::{printable, suggest},
    mode::Mode,
};
use stackwell_net::Invitation;
use stackwell_store::Files;

use crate::output::{ignore_closed_pipe, print_line};

/// Anything that a command can fail with. [`complain`] prints it.
type Failure = Box<dyn std::error::Error>;

/// A falling-block game. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "stackwell", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A replay, a mode, a backup, a link, a room's link or a fumen to open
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
    /// Verify or import a replay, or turn it into a link, a fumen or a GIF
    #[command(subcommand)]
    Replay(replay::Command),
    /// Count the ways to place a queue of pieces, such as IOLJSZT, on one thread
    Perft { queue: String },
    /// Be a bot for another front end, over the bot protocol on standard input and output
    Bot(bot::Arguments),
    /// Play two bots against each other, taking turns
    Arena(arena::Arguments),
    /// Judge each placement of a replay, and print the costliest as JSON
    Review(review::Arguments),
    /// Count the queues of a pattern that can clear a board completely
    Solve(solve::Arguments),
    /// Make rated puzzles, and print each as a line of JSON with its link
    Puzzles(puzzles::Arguments),
    /// Read or write fumen diagrams
    #[command(subcommand)]
    Fumen(fumen::Command),
    /// Be a server for online play, and for the web build
    Serve(serve::Arguments),
    /// Look after a server's players and results
    Admin(admin::Arguments),
    /// Play many games on a server of your own, and measure it
    Load(load::Arguments),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// What the window should start with.
pub struct Launch {
    pub wanted: Wanted,
    pub seed: Option<u64>,
    pub files: Files,
}

/// What the arguments ask the window to open first.
pub enum Wanted {
    Title,
    Mode(Box<Mode>),
    File(PathBuf),
    Link(String),
}

/// Runs the command that the program's arguments name. `Err` is the status to exit with, even when all went well.
pub fn run() -> Result<Launch, ExitCode> {
    let arguments = Arguments::try_parse().map_err(|error| answer_instead(&error))?;
    let files = Files::find(arguments.data_dir.as_deref());
    let finished = match arguments.command {
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
        Some(Command::Modes(arguments)) => modes::run(&arguments, &files),
        Some(Command::Replay(command)) => replay::run(&command),
        Some(Command::Perft { queue }) => perft(&queue),
        Some(Command::Bot(arguments)) => bot::run(&arguments),
        Some(Command::Arena(arguments)) => arena::run(&arguments),
        Some(Command::Review(arguments)) => review::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(&arguments),
        Some(Command::Fumen(command)) => fumen::run(&command),
        Some(Command::Serve(arguments)) => serve::run(arguments, &files),
        Some(Command::Admin(arguments)) => admin::run(arguments, &files),
        Some(Command::Load(arguments)) => load::run(&arguments),
        Some(Command::Completions { shell }) => completions(shell),
        None => return launch(arguments, files).map_err(fail),
    };
    Err(finished.unwrap_or_else(fail))
}

/// Prints the help or the version that was asked for, or else what is wrong with the arguments.
fn answer_instead(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return ignore_closed_pipe(error.print()).map_or_else(|error| fail(error.into()), |()| ExitCode::SUCCESS);
    }
    // Clap's own printing would pass on any control codes in the argument that it quotes.
    for line in error.to_string().lines() {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}

fn perft(queue: &str) -> Result<ExitCode, Failure> {
    print_line(stackwell_bot::movegen::perft(queue)?)?;
    Ok(ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "stackwell", &mut script);
    ignore_closed_pipe(io::stdout().write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// JSON has one kind of number, and some languages write 100 as `100.0`. Past 2^53 such a number has lost digits.
fn whole_number(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 2f64.powi(53)).then_some(number as i64)
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}, {{eta}} left  {{msg}}"));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn launch(arguments: Arguments, files: Files) -> Result<Launch, Failure> {
    let text = arguments.open.join(" ");
    let wanted = match arguments.mode {
        Some(name) => Wanted::Mode(modes::find(&name)?.into()),
        None if text.is_empty() => Wanted::Title,
        None if Path::new(&text).exists() => Wanted::File(text.into()),
        None if Invitation::is_mentioned_in(&text) => {
            Invitation::parse(&text).ok_or("the room's link is damaged")?;
            Wanted::Link(text)
        }
        None if stackwell_coach::fumen::is_mentioned_in(&text) => {
            stackwell_coach::fumen::decode(&text)?;
            Wanted::Link(text)
        }
        None => {
            let hint = suggest(&arguments.open[0], Arguments::command().get_subcommands().map(clap::Command::get_name));
            replay::open(&arguments.open).map_err(|failure| format!("{failure}{hint}"))?;
            Wanted::Link(text)
        }
    };
    Ok(Launch { wanted, seed: arguments.seed, files })
}

fn fail(failure: Failure) -> ExitCode {
    complain(failure);
    ExitCode::FAILURE
}
