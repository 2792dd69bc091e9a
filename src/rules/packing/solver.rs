//! Chooses the size of bitboard that a problem needs, and hides it from the callers.

use super::bitboard::{Bitboard, PackingProblem};
use super::sweep::{self, LayoutGraph};
use crate::rules::Rng;

/// The two methods for crowded boards, whatever the size of the bitboards.
pub(crate) trait Solver: Send + Sync {
    /// Every layout, unless that takes more than `steps`.
    fn sweep(&self, steps: u64) -> Option<LayoutGraph>;

    /// Adds the missing ships to a layout that covers every hit, each at a random free place.
    ///
    /// Returns the product of the numbers of choices, which is 1 over the chance of this result, or
    /// 0 if a ship had no room. Its mean is the number of ways to complete the layout.
    fn complete(&self, layout: &mut Vec<u16>, rng: &mut Rng) -> f64;
}

impl PackingProblem {
    pub fn solver(&self) -> Box<dyn Solver> {
        match (usize::from(self.grid.width()) + 1) * (usize::from(self.grid.height()) + 1) {
            ..=128 => Box::new(Bitboard::<2>::new(self)),
            129..=256 => Box::new(Bitboard::<4>::new(self)),
            _ => Box::new(Bitboard::<8>::new(self)),
        }
    }
}

impl<const N: usize> Solver for Bitboard<N> {
    fn sweep(&self, steps: u64) -> Option<LayoutGraph> {
        sweep::sweep(self, steps)
    }

    fn complete(&self, layout: &mut Vec<u16>, rng: &mut Rng) -> f64 {
        Bitboard::complete(self, layout, rng)
    }
}
