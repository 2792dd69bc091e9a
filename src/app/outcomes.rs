//! What a battle or a replay announces. Effects, sound and speech listen, and none knows of the others.
//!
//! [`ShotFired`] and [`GameOver`] come as soon as the game has moved. The events that tell a result come
//! when the shell lands, and `board::shells` alone triggers them.

use bevy::prelude::*;

use crate::rules::{Cell, Rules, Shot};
use crate::tasks::Task;
use crate::words::Noun;

/// Tells a board from the others on its screen.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardId {
    /// Where a fleet is placed.
    Placement,
    /// Where that seat of a battle, or that track of a replay, fires.
    Attack(usize),
    /// Any other board, by its place on the screen.
    Map(usize),
}

/// How a shot's shell travels, in seconds. The game itself never waits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub delay: f32,
    pub flight: f32,
}

impl Timing {
    /// The longest flight.
    pub const FLIGHT: f32 = 0.6;
}

/// A shot is in the log. The player must not learn its result from this.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShotFired {
    pub board: BoardId,
    pub shot: Shot,
    /// For the name of the ship that it strikes.
    pub rules: Rules,
    /// Whether there is something to cheer: it wins the game for a person, or it wins a race.
    pub wins: bool,
    /// The task whose answer fired it, which its shell acts out.
    pub task: Option<Task>,
    pub timing: Timing,
}

/// A battle's last shot is in the log.
#[derive(Event)]
pub struct GameOver;

/// A shell has left its gun, and will fly for this many seconds.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShellLaunched {
    pub flight: f32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShellLanded {
    pub board: BoardId,
    pub shot: Shot,
    /// How long it flew. What follows a short flight is short too.
    pub flight: f32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShipSunk {
    pub board: BoardId,
    /// Where the last shot struck.
    pub cell: Cell,
    /// Only if the rules tell the attacker.
    pub name: Option<Noun>,
    pub flight: f32,
}

/// A game, a race or a practice has been won on this board.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Victory {
    pub board: BoardId,
}

/// An exercise was answered rightly.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RightAnswer {
    pub board: BoardId,
    pub cell: Cell,
}
