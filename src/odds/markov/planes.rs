//! Sets of cells that shift and combine a whole board at a time.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use wide::u64x2;

use crate::rules::CellSet;

/// One bit for each cell, in row-major order.
pub(super) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;

    fn of(cells: &CellSet) -> Self;

    fn words(&self) -> &[u64];

    /// Every cell moved `step` places on, for a step from 1 to 63.
    fn forward(self, step: u8) -> Self;

    /// Every cell moved `step` places back, for a step from 1 to 63.
    fn back(self, step: u8) -> Self;

    /// The highest number that the binary digits, lowest first, give to any of the cells, and the
    /// cells that have it.
    fn highest(digits: &[Self], mut cells: Self) -> (u64, Self) {
        let mut number = 0;
        for &digit in digits.iter().rev() {
            let is_set = !(cells & digit).is_empty();
            cells = if is_set { cells & digit } else { cells };
            number = 2 * number + u64::from(is_set);
        }
        (number, cells)
    }

    #[inline(always)]
    fn contains(self, index: usize) -> bool {
        self.words()[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }
}

/// A board of up to 128 cells stays in one vector register.
pub(super) type Narrow = u64x2;

impl Plane for Narrow {
    const EMPTY: Self = Self::from_array([0; 2]);

    #[inline(always)]
    fn of(cells: &CellSet) -> Self {
        Self::from_array([cells.words()[0], cells.words()[1]])
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.as_array()
    }

    #[inline(always)]
    fn forward(self, step: u8) -> Self {
        let carried = Self::from_array([0, self.to_array()[0]]);
        self << u32::from(step) | carried >> u32::from(64 - step)
    }

    #[inline(always)]
    fn back(self, step: u8) -> Self {
        let carried = Self::from_array([self.to_array()[1], 0]);
        self >> u32::from(step) | carried << u32::from(64 - step)
    }

    /// Each step depends on the one before, and such a chain runs faster in ordinary registers
    /// than in vector ones.
    #[inline(always)]
    fn highest(digits: &[Self], cells: Self) -> (u64, Self) {
        let mut number = 0;
        let [mut low, mut high] = cells.to_array();
        for digit in digits.iter().rev() {
            let set_low = low & digit.to_array()[0];
            let set_high = high & digit.to_array()[1];
            let is_set = set_low | set_high != 0;
            low = select_unpredictable(is_set, set_low, low);
            high = select_unpredictable(is_set, set_high, high);
            number = 2 * number + u64::from(is_set);
        }
        (number, Self::from_array([low, high]))
    }
}

/// A plane for the largest board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide([u64; 7]);

impl Plane for Wide {
    const EMPTY: Self = Self([0; 7]);

    fn of(cells: &CellSet) -> Self {
        Self(std::array::from_fn(|word| cells.words()[word]))
    }

    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline]
    fn forward(self, step: u8) -> Self {
        let carried =
            |word: usize| word.checked_sub(1).map_or(0, |below| self.0[below] >> (64 - step));
        Self(std::array::from_fn(|word| self.0[word] << step | carried(word)))
    }

    #[inline]
    fn back(self, step: u8) -> Self {
        let carried = |word: usize| self.0.get(word + 1).map_or(0, |above| above << (64 - step));
        Self(std::array::from_fn(|word| self.0[word] >> step | carried(word)))
    }
}

macro_rules! word_by_word {
    ($($operator:ident::$method:ident),+) => {$(
        impl $operator for Wide {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )+};
}

word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Wide {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
