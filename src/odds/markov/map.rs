//! The counts of placements, and the scores that they become.

use std::cmp::Ordering;

use super::Parity;
use super::counts::Counts;
use super::planes::Plane;
use crate::rules::Mode;

pub(super) struct CountMap<P, const D: usize> {
    /// The number of placements over each cell.
    pub counts: Counts<P, D>,
    /// How many hits each placement explains: none while searching.
    pub explained: u64,
    /// The shortest length afloat and its lattice, when the parity weighting applies.
    pub lattice: Option<(u8, P)>,
    pub unfired: P,
    /// No count is higher than this.
    pub bound: u64,
    /// The length of the longest ship that was counted, while searching.
    pub longest: u8,
}

impl<P: Plane, const D: usize> CountMap<P, D> {
    pub fn mode(&self) -> Mode {
        if self.explained == 0 { Mode::Searching } else { Mode::Finishing }
    }

    /// Whether any placement lies over an unfired cell.
    #[inline(always)]
    pub fn has_placements(&self) -> bool {
        let (highest, _) = self.counts.highest(self.unfired);
        highest > 0
    }

    /// What each placement adds to its cells.
    pub fn weight(&self) -> u64 {
        self.explained.max(1)
    }

    pub fn parity(&self, index: usize) -> Option<Parity> {
        self.lattice.map(|(modulus, cells)| Parity { modulus, on_lattice: cells.contains(index) })
    }

    pub fn score(&self, index: usize) -> u64 {
        let sum =
            if self.unfired.contains(index) { self.counts.get(index) * self.weight() } else { 0 };
        self.parity(index).map_or(sum, |parity| parity.apply(sum))
    }

    /// The unfired cells with the highest score, found without working out the others, and whether
    /// no cell off the lattice could ever score as much.
    #[inline(always)]
    pub fn hottest(&self) -> (P, bool) {
        let Some((modulus, lattice)) = self.lattice else {
            let (_, cells) = self.counts.highest_up_to(self.bound, self.unfired);
            return (cells, false);
        };
        let (count, on) = self.counts.highest_up_to(self.bound, self.unfired & lattice);
        let on_score = Parity { modulus, on_lattice: true }.apply(count);
        if on_score > self.bound / 2 {
            return (on, true);
        }
        let (off_score, off) = self.counts.halved().highest(self.unfired & !lattice);
        let ties = match on_score.cmp(&off_score) {
            Ordering::Greater => on,
            Ordering::Equal => on | off,
            Ordering::Less => off,
        };
        (ties, false)
    }
}
