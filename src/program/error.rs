//! What a program can do wrong.

use std::time::Duration;

use crate::words::say;

/// Several times the heat of the largest board, written with every digit.
pub(super) const LONGEST_LINE: usize = 64 << 10;

/// A program's fault, and where it happened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(
    "program-failed", name = bot, game = game.to_string(), shot = shot, cause = fault.to_string()
))]
pub struct ProgramError {
    /// The program's name.
    pub bot: String,
    /// Which of its games it was, counted from 1.
    pub game: u64,
    /// Which shot of that game, counted from 1.
    pub shot: usize,
    /// What went wrong.
    pub fault: ProgramFault,
}

impl ProgramError {
    /// The error without the program's name.
    pub(crate) fn place_and_cause(&self) -> String {
        match &self.fault {
            ProgramFault::Unusable(cause) => cause.clone(),
            fault => format!("game {}, shot {}: {fault}", self.game, self.shot),
        }
    }
}

/// Why a program gave no shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ProgramFault {
    #[error("{}", say!("program-start", file = file, detail = cause))]
    Start { file: String, cause: String },
    #[error("{}", say!("program-exited", detail = .0))]
    Exited(String),
    #[error("{}", say!("program-closed"))]
    Closed,
    #[error("{}", say!("program-silent", seconds = seconds(*.0)))]
    Silent(Duration),
    #[error("{}", say!("program-slow-start", seconds = seconds(*.0)))]
    SlowStart(Duration),
    #[error(
        "it used up its time, which is {} seconds plus {} for each game begun",
        seconds(*initial),
        seconds(*per_game)
    )]
    OverBudget { initial: Duration, per_game: Duration },
    /// The limit is in MiB.
    #[error("it exceeded the disk limit of {0} MiB")]
    DiskLimit(u64),
    /// `grade` could not make a program of the student's files.
    #[error("{0}")]
    Unusable(String),
    #[error("{}", say!("program-not-reading"))]
    NotReading,
    #[error("{}", say!("program-long-line", size = LONGEST_LINE >> 10))]
    LongLine,
    #[error("{}", say!("program-unreadable", line = .0))]
    Unreadable(String),
    #[error("{}", say!("program-heat-size", wanted = wanted, found = found))]
    HeatSize { wanted: usize, found: usize },
    #[error("{}", say!("program-heat-value", value = .0))]
    HeatValue(String),
    #[error("{}", say!("program-off-board", row = row.to_string(), column = col.to_string()))]
    OffBoard { row: i64, col: i64 },
    #[error("{}", say!("program-repeated", row = row, column = col))]
    Repeated { row: u8, col: u8 },
    #[error("{}", say!("program-diverged"))]
    Diverged,
    #[error("{}", say!("program-game-over"))]
    GameOver,
}

impl ProgramFault {
    pub(super) fn cannot_start(file: &str, cause: &std::io::Error) -> Self {
        Self::Start { file: file.into(), cause: cause.to_string() }
    }
}

fn seconds(time: Duration) -> String {
    time.as_secs_f64().to_string()
}
