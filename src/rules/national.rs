//! The fleets that other countries play with.

use std::sync::LazyLock;

use super::{Contact, Grid, Naming, Rules};
use crate::words::say;

/// A ten-ship fleet whose ships never touch. These are not presets: links and lesson codes spell
/// their rules out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NationalFleet {
    /// *Schiffe versenken*: 5, 4, 4, 3, 3, 3, 2, 2, 2, 2.
    German,
    /// *Morskoy boy*: 4, 3, 3, 2, 2, 2, 1, 1, 1, 1.
    Russian,
}

impl NationalFleet {
    /// Every one.
    pub const ALL: &[Self] = &[Self::German, Self::Russian];

    /// The name for a screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::German => say!("rules-name-german"),
            Self::Russian => say!("rules-name-russian"),
        }
    }

    /// The ships' lengths.
    pub fn lengths(self) -> &'static [u8] {
        match self {
            Self::German => &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2],
            Self::Russian => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        }
    }

    /// The usual game: 10×10 squares, no contact, and ships named when they sink.
    pub fn rules(self) -> Rules {
        static RULES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
            [NationalFleet::German, NationalFleet::Russian].map(|fleet| {
                Grid::squares(10, 10)
                    .and_then(|grid| {
                        Rules::new(grid, fleet.lengths(), Contact::None, Naming::OnSink)
                    })
                    .expect("both fleets fit")
            })
        });
        RULES[self as usize]
    }

    /// The one with exactly these rules.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|fleet| fleet.rules() == *rules)
    }
}
