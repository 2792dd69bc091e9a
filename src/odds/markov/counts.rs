//! Arithmetic on every cell of a board at once.

use super::planes::Plane;

/// A count for each cell, in binary: one plane for each of `D` digits, the lowest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts<P, const D: usize>([P; D]);

impl<P: Plane, const D: usize> Counts<P, D> {
    pub const ZERO: Self = Self([P::EMPTY; D]);

    /// Adds 1 to the cells of `a`, and 1 to those of `b`.
    #[inline(always)]
    pub fn add(&mut self, a: P, b: P) {
        let mut carry = (a & b) | (self.0[0] & (a ^ b));
        self.0[0] = self.0[0] ^ a ^ b;
        for digit in &mut self.0[1..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    /// Adds counts of no more digits than these.
    #[inline(always)]
    pub fn add_all<const S: usize>(&mut self, other: Counts<P, S>) {
        let mut carry = P::EMPTY;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let other = other.0.get(place).copied().unwrap_or(P::EMPTY);
            let odd = *digit ^ other;
            (*digit, carry) = (odd ^ carry, (*digit & other) | (odd & carry));
        }
    }

    pub fn get(&self, index: usize) -> u64 {
        self.0.iter().rev().fold(0, |count, digit| 2 * count + u64::from(digit.contains(index)))
    }

    /// Every count halved, rounding down.
    #[inline(always)]
    pub fn halved(&self) -> Self {
        Self(std::array::from_fn(|digit| self.0.get(digit + 1).copied().unwrap_or(P::EMPTY)))
    }

    /// The highest count among the cells, and those of them that have it.
    #[inline(always)]
    pub fn highest(&self, cells: P) -> (u64, P) {
        P::highest(&self.0, cells)
    }

    /// [`Counts::highest`] where no count is above `bound`, so that the high digits can be skipped.
    #[inline(always)]
    pub fn highest_up_to(&self, bound: u64, cells: P) -> (u64, P) {
        match bound {
            ..4 => P::highest(&self.0[..2], cells),
            4..16 => P::highest(&self.0[..4], cells),
            _ => self.highest(cells),
        }
    }
}
