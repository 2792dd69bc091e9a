//! Why the share of layouts that cover a cell may not be the chance of a ship there.

use crate::bots::Placer;
use crate::record::Game;
use crate::words::say;

/// What a record's `placer` says of a fleet that a person placed.
pub(crate) const PLACED_BY_PERSON: &str = "person";

/// The odds count every layout that fits the shots as equally likely. Under a caveat that is untrue,
/// so a map is only a share of those layouts, and grades nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The fleet was dealt to be hard to find.
    Hiding,
    PlacedByPerson,
    /// The attacker was given clues, which the odds know nothing of.
    Clues,
}

impl Caveat {
    /// Every caveat, with its word in links.
    pub(crate) const ALL: [(Self, &'static str); 3] = [
        (Self::Hiding, "hiding"),
        (Self::PlacedByPerson, PLACED_BY_PERSON),
        (Self::Clues, "clues"),
    ];

    pub fn of(game: &Game) -> Option<Self> {
        if game.had_clues {
            Some(Self::Clues)
        } else if game.placer.as_deref() == Some(PLACED_BY_PERSON) {
            Some(Self::PlacedByPerson)
        } else {
            (Placer::of(game) != Placer::Uniform).then_some(Self::Hiding)
        }
    }

    /// A sentence to show beside the map.
    pub fn note(self) -> &'static str {
        match self {
            Self::Hiding => say!("caveat-hiding"),
            Self::PlacedByPerson => say!("caveat-person"),
            Self::Clues => say!("caveat-clues"),
        }
    }
}
