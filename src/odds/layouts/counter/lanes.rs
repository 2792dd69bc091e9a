//! One number for each partial layout of a batch, in a form that compilers turn into vector code.

use std::num::Wrapping;
use std::ops::{Add, AddAssign, BitAnd, Mul, Range, Sub};

use crate::simd::vectorised;

pub(super) const LANES: usize = 32;

/// An integer that wraps. Inclusion and exclusion may overflow on the way: only the result must
/// fit.
pub(super) trait Lane:
    Copy
    + Default
    + PartialEq
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
{
    fn new(value: u16) -> Self;
    fn get(self) -> u32;
}

impl<T: Copy + Default + PartialEq + From<u16> + Into<u32>> Lane for Wrapping<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + BitAnd<Output = Self>,
{
    #[inline(always)]
    fn new(value: u16) -> Self {
        Self(value.into())
    }

    #[inline(always)]
    fn get(self) -> u32 {
        self.0.into()
    }
}

/// Evenly spaced rows: the cells or the spots of one placement.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: usize,
    step: usize,
    count: usize,
}

impl Line {
    #[inline(always)]
    pub fn new(first: u16, step: u8, count: u8) -> Self {
        Self { first: first.into(), step: step.into(), count: count.into() }
    }

    /// From its first row to its last.
    #[inline(always)]
    fn span(self) -> Range<usize> {
        self.first..self.first + (self.count - 1) * self.step + 1
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<T>(pub [T; LANES]);

/// Not derived, because a build without link-time optimisation does not inline an array's `default`.
impl<T: Copy + Default> Default for Lanes<T> {
    #[inline(always)]
    fn default() -> Self {
        Self([T::default(); LANES])
    }
}

impl<T: Lane> Lanes<T> {
    #[inline(always)]
    pub fn any(&self) -> bool {
        let mut any = false;
        for lane in self.0 {
            any |= lane != T::default();
        }
        any
    }

    /// Writes the sum of each row, and returns the sum of each lane. Neither wraps.
    #[inline(never)]
    pub fn sums(rows: &[Self], of_rows: &mut Vec<u32>) -> [u32; LANES] {
        of_rows.resize(rows.len(), 0);
        vectorised(
            #[inline(always)]
            || {
                let mut of_lanes = [0; LANES];
                for (row, of_row) in rows.iter().zip(of_rows) {
                    let mut sum = 0;
                    for (lane, of_lane) in of_lanes.iter_mut().enumerate() {
                        *of_lane += row.0[lane].get();
                        sum += row.0[lane].get();
                    }
                    *of_row = sum;
                }
                of_lanes
            },
        )
    }

    /// The lanes that are 1 in every row of the line.
    #[inline(always)]
    pub fn all(rows: &[Self], line: Line) -> Self {
        let rows = &rows[line.span()];
        let mut all = rows[0];
        for nth in 1..line.count {
            all = all & rows[nth * line.step];
        }
        all
    }

    /// The sum of the rows of the line.
    #[inline(always)]
    pub fn gather(rows: &[Self], line: Line) -> Self {
        let rows = &rows[line.span()];
        let mut sum = rows[0];
        for nth in 1..line.count {
            sum += rows[nth * line.step];
        }
        sum
    }

    /// Adds to each row of the line.
    #[inline(always)]
    pub fn spread(self, rows: &mut [Self], line: Line) {
        let rows = &mut rows[line.span()];
        for nth in 0..line.count {
            rows[nth * line.step] += self;
        }
    }
}

macro_rules! lane_by_lane {
    ($($trait:ident $method:ident),+) => {$(
        impl<T: Lane> $trait for Lanes<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    )+};
}

lane_by_lane!(Add add, Sub sub, Mul mul, BitAnd bitand);

impl<T: Lane> AddAssign for Lanes<T> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
