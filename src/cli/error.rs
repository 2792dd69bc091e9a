//! Why a command failed.

use std::io;
use std::path::PathBuf;

use super::numbers::counted;
use crate::arena::{PlanError, Scores};
use crate::bots::BotError;
use crate::play::CodeError;
use crate::program::ProgramError;
use crate::record::{MAX_FILE_BYTES, MAX_GAMES, RecordError};
use crate::rules::RulesError;
use crate::words::grouped;

/// Why a command failed, in words for its user.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum CliError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Bot(#[from] BotError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("cannot read {}: {source}", path.display())]
    Record { path: PathBuf, source: RecordError },
    #[error(transparent)]
    Plan(#[from] PlanError),
    #[error("a tournament needs at least two bots, as in --bots hunter,markov")]
    NoOpponent,
    #[error("cannot read {}: {source}", path.display())]
    Results { path: PathBuf, source: Box<dyn std::error::Error + Send + Sync> },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("{} could not be read, as named above", counted(*.0, "hand-in"))]
    LeftOut(usize),
    #[error("no hand-in was found")]
    NoHandIns,
    #[error("cannot get random numbers from the operating system: {0}")]
    NoEntropy(String),
    #[error("cannot read the roster {}: {source}", path.display())]
    Roster { path: PathBuf, source: Box<dyn std::error::Error + Send + Sync> },
    #[error("cannot print the result: {0}")]
    Stdout(io::Error),
    #[error("--shot {text}: {cause}")]
    Shot { text: String, cause: String },
    #[error("there is no game {game}: games are counted from 1, and the record has {games}")]
    NoSuchGame { game: usize, games: usize },
    #[error("--after {after} is past the end of the game, which is at {shots}")]
    NoSuchShot { after: usize, shots: usize },
    #[error("--game chooses a game of a record, so it needs a FILE")]
    GameWithoutFile,
    #[error("a record holds at most {MAX_GAMES} games: ask for fewer --fleets")]
    TooManyGames,
    #[error(
        "the record would pass the limit of {limit} MiB, so nothing was written: about {fleets} \
         fleets fit, or more with --no-heat",
        limit = MAX_FILE_BYTES >> 20
    )]
    RecordTooLarge { fleets: u64 },
    #[error(
        "{} holds a tournament, and one bot has no duels to put in its place: choose another \
        folder for --out",
        .0.display()
    )]
    HoldsTournament(PathBuf),
    #[error("{0} is for at most {most} games: ask for fewer --games", most = grouped(Scores::MAX_GAMES))]
    TooManyScores(&'static str),
    #[error(transparent)]
    Program(#[from] ProgramError),
    #[error("{} failed, and took no part in the results", counted(*.0, "program"))]
    ProgramsFailed(usize),
    #[error("several programs were given: choose one with --opponent")]
    WhichOpponent,
    #[error("two different files would be written to {}", .0.display())]
    SamePath(PathBuf),
    #[error("{} is not an earlier {kind}, so it is not replaced: choose another name", path.display())]
    OtherFile { path: PathBuf, kind: &'static str },
    #[error(
        "{} has been edited since it was written, so it is not replaced: rename or delete it, or \
        choose another name",
        .0.display()
    )]
    EditedFile(PathBuf),
    #[error("cannot grade {}: {cause}", path.display())]
    Submissions { path: PathBuf, cause: String },
    #[error(
        "this system cannot confine a program: {0}. With --unconfined the programs run all the \
        same, and can read, change or send any of your files"
    )]
    CannotConfine(String),
    #[error("{0}")]
    Confined(io::Error),
    #[error("cannot draw a secret seed, so give one with --seed: {0}")]
    NoSeed(String),
}
