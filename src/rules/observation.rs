//! Everything that an attacker has been told, and nothing else.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Rules, ShipId, shown_label};
use crate::words::say;

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Water.
    Miss,
    /// A ship that is still afloat.
    Hit,
    /// The last cell of a ship.
    Sunk,
}

impl Outcome {
    /// The word used in files and on the command line.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        }
    }
}

/// A shot, with the referee's announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What it did.
    pub outcome: Outcome,
    /// The ship struck, when the rules name it.
    pub ship: Option<ShipId>,
}

/// Why a shot was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ShotError {
    #[error("{}", say!("shot-off-board", row = .0.row, column = .0.col))]
    OffBoard(Cell),
    #[error("{}", say!("shot-repeated", place = shown_label(.0)))]
    Repeated(String),
    #[error("{}", say!("shot-game-over"))]
    GameOver,
    #[error("{}", say!("shot-no-such-ship", number = .0.index()))]
    NoSuchShip(ShipId),
}

/// The rules and the announcements so far, in order. This is all that a bot may see.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "(Rules, Vec<Shot>)", try_from = "(Rules, Vec<Shot>)")]
pub struct Observation {
    rules: Rules,
    shots: Vec<Shot>,
    fired: CellSet,
    hits: CellSet,
    sinkings: usize,
}

impl Observation {
    /// A board at which nobody has fired.
    pub fn new(rules: &Rules) -> Self {
        let shots = Vec::with_capacity(rules.grid().area());
        Self { rules: *rules, shots, fired: CellSet::EMPTY, hits: CellSet::EMPTY, sinkings: 0 }
    }

    /// Adds an announcement. Whether any layout agrees with it is for the odds to say.
    #[inline]
    pub fn push(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.check(shot.cell)?;
        if let Some(ship) = shot.ship.filter(|ship| ship.index() >= self.rules.lengths().len()) {
            return Err(ShotError::NoSuchShip(ship));
        }
        self.note(shot);
        Ok(())
    }

    /// Whether the cell can be fired at now.
    #[inline(always)]
    pub fn check(&self, cell: Cell) -> Result<(), ShotError> {
        let grid = self.rules.grid();
        if !self.is_finished() && grid.contains(cell) && !self.fired.contains(grid.index(cell)) {
            Ok(())
        } else {
            Err(self.refusal(cell))
        }
    }

    #[cold]
    fn refusal(&self, cell: Cell) -> ShotError {
        if self.is_finished() {
            ShotError::GameOver
        } else if !self.rules.grid().contains(cell) {
            ShotError::OffBoard(cell)
        } else {
            ShotError::Repeated(self.rules.grid().label(cell))
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, shot: Shot) {
        let index = self.rules.grid().index(shot.cell);
        self.fired.insert(index);
        if shot.outcome != Outcome::Miss {
            self.hits.insert(index);
        }
        self.sinkings += usize::from(shot.outcome == Outcome::Sunk);
        self.shots.push(shot);
    }

    /// The position after the first `count` shots.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::new(&self.rules);
        self.shots.iter().take(count).for_each(|&shot| earlier.note(shot));
        earlier
    }

    /// The rules of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shots, in the order fired.
    #[inline]
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Every cell fired at.
    #[inline]
    pub fn fired(&self) -> &CellSet {
        &self.fired
    }

    /// Every cell not yet fired at.
    pub fn unfired(&self) -> CellSet {
        CellSet::first(self.rules.grid().area()) - self.fired
    }

    /// Every cell where a ship was struck, sunk or not.
    #[inline]
    pub fn hits(&self) -> &CellSet {
        &self.hits
    }

    /// How many ships have sunk.
    #[inline]
    pub fn sinkings(&self) -> usize {
        self.sinkings
    }

    /// Whether every ship has sunk.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.sinkings == self.rules.lengths().len()
    }
}

impl From<Observation> for (Rules, Vec<Shot>) {
    fn from(seen: Observation) -> Self {
        (seen.rules, seen.shots)
    }
}

impl TryFrom<(Rules, Vec<Shot>)> for Observation {
    type Error = ShotError;

    fn try_from((rules, shots): (Rules, Vec<Shot>)) -> Result<Self, ShotError> {
        let mut seen = Self::new(&rules);
        shots.into_iter().try_for_each(|shot| seen.push(shot))?;
        Ok(seen)
    }
}
