//! The command line, one file a command.

mod checksums;
mod class;
mod error;
mod grade;
mod gradebook;
mod help;
mod inspect;
mod interrupt;
mod lab;
mod lab_run;
mod numbers;
mod odds;
mod output;
mod output_kind;
mod play;
mod players;
mod programs;
mod progress;
mod record;
mod replay;
mod results;
mod rules;
mod save;
mod simulate;
mod tables;
mod tournament;

use std::path::Path;

use clap::{Parser, Subcommand};
pub use error::CliError;
pub use help::headless_commands;
pub use output::fail;

use crate::play::Launch;
use crate::program::{CONFINED_COMMAND, ConfinedArgs};
use crate::record::Record;

/// Battleship on the coordinate plane, with bot races, exact odds and a strategy lab.
///
/// With no command, the menu opens.
#[derive(Parser)]
#[command(name = "battleship", version, after_help = help::overview())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play against a bot, in a window
    Play(play::PlayArgs),
    /// Watch recorded games, in a window
    Replay(replay::ReplayArgs),
    /// Open a link that was copied from the game, in a window
    Open {
        /// The whole address, or the part after its ? or #
        link: String,
    },
    /// Let bots attack random fleets, and save every shot
    Record(record::RecordArgs),
    /// Referee a record again, and summarise it
    Inspect(inspect::InspectArgs),
    /// Show where the ships may be, in a recorded game or one on paper
    Odds(odds::OddsArgs),
    /// Measure how many shots each bot needs, on the same fleets
    Simulate(simulate::SimulateArgs),
    /// Let every pair of bots duel, from both sides
    Tournament(tournament::TournamentArgs),
    /// Rank a class's programs, each confined, and write feedback for each student
    Grade(grade::GradeArgs),
    /// Show CSV files of results, ours or the Java study's
    Results(results::ResultsArgs),
    /// Report on a class, from pupils' files, links and codes
    Class(class::Args),
    /// Confine this process and become a program; `grade` starts each program this way
    #[command(name = CONFINED_COMMAND, hide = true)]
    Confined(ConfinedArgs),
}

/// Runs the command in the process's arguments, or says what it needs a window for.
///
/// Like any `clap` program it exits by itself after `--help`, `--version` or a misused flag.
pub fn run() -> Result<Option<Launch>, CliError> {
    let Some(command) = Cli::parse().command else { return Ok(Some(Launch::Menu)) };
    match command {
        Command::Play(args) => return args.launch().map(Some),
        Command::Replay(args) => return args.launch().map(Some),
        Command::Open { link } => return Ok(Some(Launch::Link(link))),
        Command::Record(args) => args.run()?,
        Command::Inspect(args) => args.run()?,
        Command::Odds(args) => args.run()?,
        Command::Simulate(args) => args.run()?,
        Command::Tournament(args) => args.run()?,
        Command::Grade(args) => args.run()?,
        Command::Confined(args) => args.run().map_err(CliError::Confined)?,
        Command::Results(args) => args.run()?,
        Command::Class(args) => args.run()?,
    }
    Ok(None)
}

fn open_record(path: &Path) -> Result<Record, CliError> {
    Record::open(path).map_err(|source| CliError::Record { path: path.to_owned(), source })
}
