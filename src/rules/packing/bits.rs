//! A bitboard of `N` words that can be shifted as a whole.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn of(places: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::EMPTY;
        places.into_iter().for_each(|place| bits.0[place / 64] |= 1 << (place % 64));
        bits
    }

    #[inline(always)]
    pub fn contains(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// Every bit moved `step` places up, for a step from 1 to 63.
    #[inline(always)]
    pub fn forward(self, step: usize) -> Self {
        let carried = |word: usize| if word > 0 { self.0[word - 1] >> (64 - step) } else { 0 };
        Self(array::from_fn(|word| self.0[word] << step | carried(word)))
    }

    /// Every bit moved `step` places down, for a step from 1 to 63.
    #[inline(always)]
    pub fn back(self, step: usize) -> Self {
        let carried = |word: usize| self.0.get(word + 1).map_or(0, |above| above << (64 - step));
        Self(array::from_fn(|word| self.0[word] >> step | carried(word)))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
