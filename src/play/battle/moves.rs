//! What can be done in a battle, what comes of it, and why it may be refused.

use super::Seat;
use crate::bots::Decision;
use crate::play::voyage::RIGHT_FOR_A_QUESTION;
use crate::rules::{Cell, Grid, NotationError, Seed, ShotError, shown_label};
use crate::tasks::{Attempt, Task};
use crate::words::{Noun, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// A cell was chosen on the board that `attacker` fires at. The battle decides whether that
    /// marks, fires or plots. `click_to_fire` is the player's own switch.
    Pick { attacker: Seat, cell: Cell, click_to_fire: bool },
    /// A shot, the answer to a task or a question for the sonar, as it was typed.
    Type(String),
    /// Takes the next mirror, turn or track of the marked point.
    NextChoice,
    /// Takes the mark off its point.
    Unmark,
    /// Fire was pressed with nothing to fire. It is always refused, with what to do first.
    AskForDirections,
    /// A bot's shot.
    OpponentShot(Decision),
    /// Covers the boards for the next person, or uncovers them.
    HandOver,
    /// Puts a pupil's name on the battle, with the number that its hand-ins go by.
    Sign(String, Seed),
}

/// What a move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleEvent {
    /// An exercise was answered rightly, on the board that `attacker` fires at.
    Right { attacker: Seat, cell: Cell },
    /// The seat has fired a volley, by answering that task if there was one.
    Fired(Seat, Option<Task>),
    /// The battle has ended.
    Over,
}

/// Why a move was not made. None of these costs a turn.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", .cause.on(.grid))]
    Unreadable { cause: NotationError, grid: Grid },
    #[error("{}", say!("refusal-repeated", place = shown_label(.0)))]
    Repeated(String),
    #[error("{}", .0.advice(false))]
    Slip(Attempt),
    #[error("{}", say!("refusal-not-aimed"))]
    NotAimed,
    #[error("{}", say!("refusal-not-plotted"))]
    NotPlotted,
    #[error("{}", say!("refusal-nothing-typed"))]
    NothingTyped,
    #[error("{}", say!("refusal-must-type"))]
    MustType,
    #[error("{}", say!("practice-mark-it"))]
    MustMark,
    #[error("{}", say!("refusal-no-sonar", count = RIGHT_FOR_A_QUESTION))]
    NoSonar,
    #[error("{}", say!("refusal-known", ship = .0))]
    KnownAnswer(Noun),
    #[error("{}", say!("refusal-own-fleet"))]
    OwnFleet,
    #[error("{}", say!("refusal-out-of-turn"))]
    OutOfTurn,
    #[error(transparent)]
    Shot(ShotError),
}

impl Refusal {
    /// Whether the player got something wrong, rather than only needing directions.
    pub fn is_error(&self) -> bool {
        matches!(self, Self::Unreadable { .. } | Self::Repeated(_) | Self::Slip(_) | Self::Shot(_))
    }
}

impl From<ShotError> for Refusal {
    fn from(error: ShotError) -> Self {
        match error {
            ShotError::Repeated(place) => Self::Repeated(place),
            other => Self::Shot(other),
        }
    }
}
