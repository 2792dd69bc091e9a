//! Sliding a ship along every row, or down every column, at once.
//!
//! A placement is known by its start, the top or left end, so a plane can hold a set of them.

use super::counts::Counts;
use super::planes::Plane;

/// One of the two ways that a ship can lie.
pub(super) trait Axis<P: Plane>: Copy {
    /// The cells that come just before those of the plane.
    fn before(self, cells: P) -> P;

    /// The cells that come just after those of the plane, and perhaps some off the board.
    fn after(self, cells: P) -> P;

    /// The starts of the placements that lie wholly on `cells`.
    #[inline(always)]
    fn within(self, cells: P, length: u8) -> P {
        (1..length).fold(cells, |starts, _| self.before(starts) & cells)
    }

    /// Those of the placements that have no hit just beyond either end.
    #[inline(always)]
    fn clear_ends(self, starts: P, hits: P, length: u8) -> P {
        starts & !(self.after(hits) | (0..length).fold(hits, |hits, _| self.before(hits)))
    }

    /// The most leads that one of the placements covers, and those that cover so many.
    #[inline(always)]
    fn over_most<const D: usize>(self, starts: P, mut leads: P, length: u8) -> (u64, P) {
        let mut covered = Counts::<P, D>::ZERO;
        for _ in 0..length {
            covered.add(leads, P::EMPTY);
            leads = self.before(leads);
        }
        covered.highest_up_to(length.into(), starts)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Across<P> {
    /// Every cell but the last of each row.
    pub inner: P,
}

impl<P: Plane> Axis<P> for Across<P> {
    #[inline(always)]
    fn before(self, cells: P) -> P {
        cells.back(1) & self.inner
    }

    #[inline(always)]
    fn after(self, cells: P) -> P {
        (cells & self.inner).forward(1)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Down {
    pub width: u8,
}

impl<P: Plane> Axis<P> for Down {
    #[inline(always)]
    fn before(self, cells: P) -> P {
        cells.back(self.width)
    }

    #[inline(always)]
    fn after(self, cells: P) -> P {
        cells.forward(self.width)
    }
}
