//! The hottest cells of a search, carried over from shot to shot.
//!
//! A miss raises no count, and lowers only those within a ship's length along its row and column.
//! So if the other hottest cells all lie elsewhere, they are the hottest still.

use crate::rules::{Grid, Observation, Outcome};

/// For a board of up to 128 cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ties {
    /// Empty if nothing can be carried over.
    cells: u128,
    /// How many shots had been fired.
    shots: usize,
    reach: Reach,
}

/// The cells that one ship could share with the first cell of a plane, and with the last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reach {
    of_first: u128,
    of_last: u128,
}

impl Reach {
    pub fn new(grid: &Grid, length: u8) -> Self {
        let bit = |step: u32| 1_u128.checked_shl(step).unwrap_or(0);
        let steps = 0..u32::from(length);
        let after =
            steps.fold(0, |all, step| all | bit(step) | bit(step * u32::from(grid.width())));
        Self { of_first: after, of_last: after.reverse_bits() }
    }

    /// The cells that one ship could share with this one. Near an edge it includes a few cells of
    /// the next row, which only makes the map be counted again when it need not be.
    #[inline(always)]
    fn around(self, index: usize) -> u128 {
        self.of_first << index | self.of_last >> (127 - index)
    }
}

impl Ties {
    /// `reach` is that of the longest ship afloat.
    #[inline(always)]
    pub fn new(cells: u128, seen: &Observation, reach: Reach) -> Self {
        Self { cells, shots: seen.shots().len(), reach }
    }

    /// The hottest cells one shot later, if they can be told without counting.
    #[inline(always)]
    pub fn advance(&mut self, seen: &Observation) -> Option<u128> {
        let [shot] = seen.shots().get(self.shots..)? else { return None };
        let index = seen.rules().grid().index(shot.cell);
        let fired = seen.fired().words();
        self.cells &= !(u128::from(fired[1]) << 64 | u128::from(fired[0]));
        self.shots += 1;
        let untouched = self.cells & self.reach.around(index) == 0;
        (untouched & (self.cells != 0) & (shot.outcome == Outcome::Miss)).then_some(self.cells)
    }
}
