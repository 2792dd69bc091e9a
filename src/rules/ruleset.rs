//! A checked set of rules: board, fleet, contact and what is announced.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Grid, MAX_SIDE, Placement, RuleOptions, packing};
use crate::words::say;

/// The most ships in a fleet.
pub(crate) const MAX_SHIPS: usize = 12;

/// A ship's place in [`Rules::lengths`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShipId(pub u8);

impl ShipId {
    /// The place as an index.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contact {
    /// They may touch anywhere.
    Any,
    /// They may meet at a corner, but share no edge.
    Corners,
    /// They may not even meet at a corner.
    None,
}

/// When the referee says which ship a shot struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// On every hit.
    OnHit,
    /// Only when it sinks.
    OnSink,
    /// Not at all: a sinking is announced without a name.
    Never,
}

/// Why a set of rules was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("{}", say!("rules-bad-side", most = MAX_SIDE, given = .0.to_string()))]
    Side(i64),
    #[error("{}", say!("rules-backward-range", range = format!("{}..{}", .0, .1)))]
    BackwardRange(i32, i32),
    #[error("{}", say!("rules-far-range", limit = .0))]
    FarRange(i32),
    #[error("{}", say!("rules-ship-count", most = MAX_SHIPS, given = .0.to_string()))]
    ShipCount(usize),
    #[error("{}", say!("rules-ship-length", longest = longest, given = length.to_string()))]
    ShipLength { length: i64, longest: u8 },
    #[error("{}", say!("rules-cannot-fit"))]
    CannotFit,
    #[error("{}", say!("rules-too-crowded"))]
    TooCrowded,
    #[error("{}", say!("rules-squares-and-points"))]
    SquaresAndPoints,
    #[error("{}", unreadable(option, given))]
    Unreadable { option: &'static str, given: String },
}

/// Each option has a message of its own, which says what to write.
fn unreadable(option: &str, given: &str) -> String {
    match option {
        "rules" => say!("rules-unreadable-preset", option = option, given = given),
        "contact" => say!("rules-unreadable-contact", option = option, given = given),
        "name-ships" => say!("rules-unreadable-naming", option = option, given = given),
        "size" => say!("rules-unreadable-size", option = option, given = given),
        "x" | "y" => say!("rules-unreadable-range", option = option, given = given),
        _ => say!("rules-unreadable-fleet", option = option, given = given),
    }
}

/// Rules under which a game can be played: the fleet is known to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "RuleOptions", try_from = "RuleOptions")]
pub struct Rules {
    grid: Grid,
    lengths: [u8; MAX_SHIPS],
    ship_count: u8,
    contact: Contact,
    naming: Naming,
    /// A legal layout: the proof that the fleet fits, so that drawing one can never fail.
    pub(super) witness: [Placement; MAX_SHIPS],
}

impl Rules {
    /// Checks the limits, and that the fleet fits.
    pub fn new(
        grid: Grid,
        lengths: &[u8],
        contact: Contact,
        naming: Naming,
    ) -> Result<Self, RulesError> {
        if !(1..=MAX_SHIPS).contains(&lengths.len()) {
            return Err(RulesError::ShipCount(lengths.len()));
        }
        let longest = grid.width().max(grid.height());
        if let Some(&length) = lengths.iter().find(|length| !(1..=longest).contains(length)) {
            return Err(RulesError::ShipLength { length: length.into(), longest });
        }
        Ok(Self {
            grid,
            lengths: std::array::from_fn(|ship| lengths.get(ship).copied().unwrap_or(0)),
            ship_count: lengths.len() as u8,
            contact,
            naming,
            witness: packing::fit(&grid, lengths, contact)?,
        })
    }

    /// The board.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Each ship's length, by [`ShipId`].
    #[inline]
    pub fn lengths(&self) -> &[u8] {
        &self.lengths[..usize::from(self.ship_count)]
    }

    /// Every ship.
    pub fn ships(&self) -> impl Iterator<Item = ShipId> + use<> {
        (0..self.ship_count).map(ShipId)
    }

    /// How close ships may lie.
    pub fn contact(&self) -> Contact {
        self.contact
    }

    /// The contact rule that Markov and Monte Carlo work with. They may ignore `corners`, as the
    /// Java study's bots do, unless they are told to `apply` it. They never ignore `none`.
    pub(crate) fn contact_for_bots(&self, apply: bool) -> Contact {
        if self.contact == Contact::Corners && !apply { Contact::Any } else { self.contact }
    }

    /// When ships are named.
    pub fn naming(&self) -> Naming {
        self.naming
    }

    /// The ship's name, distinct within the fleet.
    pub fn name(&self, ship: ShipId) -> &'static str {
        const SPARE: [&str; MAX_SHIPS] = [
            "Albatross",
            "Barracuda",
            "Cormorant",
            "Dolphin",
            "Eagle",
            "Falcon",
            "Gannet",
            "Heron",
            "Ibis",
            "Jackdaw",
            "Kraken",
            "Lobster",
        ];
        let lengths = self.lengths();
        let length = lengths[ship.index()];
        let class: &[&str] = match length {
            1 => &["Dinghy", "Kayak", "Raft", "Skiff"],
            2 => &["Destroyer", "Patrol Boat", "Tug"],
            3 => &["Cruiser", "Submarine", "Frigate"],
            4 => &["Battleship", "Ironclad"],
            5 => &["Carrier", "Dreadnought"],
            _ => &[],
        };
        let earlier = lengths[..ship.index()].iter().filter(|&&other| other == length).count();
        class.get(earlier).unwrap_or(&SPARE[ship.index()])
    }

    /// The ship of that name, in any letter case.
    pub fn ship_named(&self, name: &str) -> Option<ShipId> {
        self.ships().find(|&ship| self.name(ship).eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths: Vec<_> = self.lengths().iter().map(u8::to_string).collect();
        let contact = match self.contact {
            Contact::Any => say!("rules-contact-any"),
            Contact::Corners => say!("rules-contact-corners"),
            Contact::None => say!("rules-contact-none"),
        };
        let naming = match self.naming {
            Naming::OnHit => say!("rules-naming-on-hit"),
            Naming::OnSink => say!("rules-naming-on-sink"),
            Naming::Never => say!("rules-naming-never"),
        };
        let grid = self.grid.to_string();
        let lengths = lengths.join(", ");
        f.write_str(&say!(
            "rules-line",
            grid = grid,
            lengths = lengths,
            contact = contact,
            naming = naming
        ))
    }
}
