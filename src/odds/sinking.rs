//! A sinking, and the positions that the sunk ship may have had.

use crate::rules::{CellSet, Contact, Placement, Rules, ShipId, Shot};

/// A sinking whose ship or cells are not yet certain.
#[derive(Clone, Debug)]
pub(super) struct Sinking {
    /// The ship, once it is known.
    pub ship: Option<ShipId>,
    /// Each position's length and cells.
    positions: Vec<(u8, CellSet)>,
    /// The cells known to be this ship's.
    claimed: CellSet,
}

impl Sinking {
    /// The positions through the sinking shot that lie wholly on `hits`.
    pub fn new(rules: &Rules, shot: Shot, hits: CellSet) -> Self {
        let grid = rules.grid();
        let cell = shot.cell;
        let [left, right, up, down] = grid
            .rays(cell)
            .map(|ray| ray.take_while(|&cell| hits.contains(grid.index(cell))).count() as u8);
        let lengths = match (shot.ship, rules.contact()) {
            (Some(ship), _) => rules.lengths()[ship.index()]..=rules.lengths()[ship.index()],
            (None, Contact::Any) => 1..=1 + (left + right).max(up + down),
            // Where ships share no edge, every hit that joins this one is on the same ship.
            (None, _) => 1 + left + right + up + down..=1 + left + right + up + down,
        };
        let on_hits = |placement: &Placement| {
            let (start, at, before, after) = if placement.vertical {
                (placement.row as u8, cell.row, up, down)
            } else {
                (placement.col as u8, cell.col, left, right)
            };
            start + before >= at && start + placement.length <= at + after + 1
        };
        let positions = lengths
            .flat_map(|length| Placement::through(grid, length, cell))
            .filter(on_hits)
            .map(|placement| (placement.length, placement.mask(grid)))
            .collect();
        Self { ship: shot.ship, positions, claimed: CellSet::from_iter([grid.index(cell)]) }
    }

    /// How many positions are left. None are if the announcements contradict each other.
    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    /// The length, if all positions agree on it.
    pub fn length(&self) -> Option<u8> {
        let (first, _) = *self.positions.first()?;
        self.positions.iter().all(|&(length, _)| length == first).then_some(first)
    }

    /// The cells of any position.
    pub fn possible(&self) -> CellSet {
        self.positions.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells)
    }

    /// The most open hits that could still turn out to be this ship's.
    pub fn most_unclaimed(&self) -> usize {
        self.positions.iter().map(|&(_, cells)| (cells - self.claimed).len()).max().unwrap_or(0)
    }

    pub fn keep_lengths(&mut self, keep: impl Fn(u8) -> bool) {
        self.positions.retain(|&(length, _)| keep(length));
    }

    pub fn keep_covering(&mut self, index: usize) {
        self.positions.retain(|(_, cells)| cells.contains(index));
    }

    /// Drops positions on another wreck's cells, and returns the cells common to the rest.
    pub fn claim(&mut self, open: CellSet) -> CellSet {
        let available = open | self.claimed;
        self.positions.retain(|&(_, cells)| (cells - available).is_empty());
        let common = self.positions.iter().map(|&(_, cells)| cells).reduce(|a, b| a & b);
        self.claimed |= common.unwrap_or_default();
        self.claimed
    }
}
