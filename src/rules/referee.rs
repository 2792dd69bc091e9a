//! The one place that knows both the fleet and the shots.

use super::grid::MAX_CELLS;
use super::{Cell, Fleet, MAX_SHIPS, Naming, Observation, Outcome, ShipId, Shot, ShotError};

const WATER: u8 = u8::MAX;

/// Answers shots at one fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Referee {
    fleet: Fleet,
    ship_at: [u8; MAX_CELLS],
    unhit: [u8; MAX_SHIPS],
    seen: Observation,
}

impl Referee {
    /// Starts a game against the fleet.
    pub fn new(fleet: &Fleet) -> Self {
        let grid = fleet.rules().grid();
        let mut ship_at = [WATER; MAX_CELLS];
        let mut unhit = [0; MAX_SHIPS];
        for (ship, placement) in fleet.layout().iter().enumerate() {
            unhit[ship] = placement.length;
            placement.cells(grid).for_each(|cell| ship_at[grid.index(cell)] = ship as u8);
        }
        Self { fleet: *fleet, ship_at, unhit, seen: Observation::new(fleet.rules()) }
    }

    /// Takes a shot and announces as much as the rules allow. A refused shot changes nothing.
    #[inline(always)]
    pub fn fire(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        self.seen.check(cell)?;
        let rules = self.fleet.rules();
        let shot = match self.ship_at[rules.grid().index(cell)] {
            WATER => Shot { cell, outcome: Outcome::Miss, ship: None },
            ship => {
                let unhit = &mut self.unhit[usize::from(ship)];
                *unhit -= 1;
                let outcome = if *unhit == 0 { Outcome::Sunk } else { Outcome::Hit };
                let named = match rules.naming() {
                    Naming::OnHit => true,
                    Naming::OnSink => outcome == Outcome::Sunk,
                    Naming::Never => false,
                };
                Shot { cell, outcome, ship: named.then_some(ShipId(ship)) }
            }
        };
        self.seen.note(shot);
        Ok(shot)
    }

    /// The hidden fleet.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What the attacker has been told.
    #[inline]
    pub fn seen(&self) -> &Observation {
        &self.seen
    }
}
