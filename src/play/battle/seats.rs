//! The two seats of a battle, and who sits in them.

use serde::{Deserialize, Serialize};

use crate::play::voyage::Level;

/// A side of a battle. The first seat fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

/// Who takes a seat's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Bot,
}

/// Who is in the second seat. The first is always a person's. Saves store this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    /// The lesson's bot.
    #[default]
    Bot,
    /// The lesson's bot, on a level of the voyage.
    Voyage(Level),
    /// A student's program, by name. Only the command line can start it.
    Program(String),
    /// Another person at the same device.
    Person,
    /// A friend who has had all their turns already, and needed this many shots.
    Challenge(u16),
}

impl Rival {
    /// The level of the voyage on which it is met, if it is.
    pub fn level(&self) -> Option<Level> {
        if let Self::Voyage(level) = *self { Some(level) } else { None }
    }

    /// Who takes the second seat's turns, if it has any.
    pub fn player(&self) -> Option<Player> {
        match self {
            Self::Voyage(level) if level.puzzle().is_some() => None,
            Self::Bot | Self::Voyage(_) | Self::Program(_) => Some(Player::Bot),
            Self::Person => Some(Player::Person),
            Self::Challenge(_) => None,
        }
    }
}
