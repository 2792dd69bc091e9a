//! A layout that is being put together.

use super::puzzle::Puzzle;
use crate::rules::{CellSet, MAX_SHIPS};

/// The candidates chosen so far, none clashing with another.
#[derive(Clone, Copy, Default)]
pub(super) struct Partial {
    /// The cells that no further ship may use.
    pub blocked: CellSet,
    ids: [u16; MAX_SHIPS],
    count: u8,
}

impl Partial {
    #[inline]
    pub fn admits(&self, puzzle: &Puzzle, id: usize) -> bool {
        !puzzle.candidates[id].footprint.cells.intersects(&self.blocked)
    }

    #[inline]
    pub fn with(mut self, puzzle: &Puzzle, id: usize) -> Self {
        self.blocked |= puzzle.candidates[id].footprint.reach;
        self.ids[usize::from(self.count)] = id as u16;
        self.count += 1;
        self
    }

    #[inline]
    pub fn ids(&self) -> impl ExactSizeIterator<Item = usize> {
        self.ids[..usize::from(self.count)].iter().map(|&id| usize::from(id))
    }
}
