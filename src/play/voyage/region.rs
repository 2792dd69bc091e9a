//! A rectangular region of the plane, and the inequalities that describe it.

use crate::rules::{Axis, CellSet, Grid, Point};
use crate::words::{listed, signed};

/// The integers from `low` to `high`, both included. `None` is an unbounded end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub low: Option<i32>,
    pub high: Option<i32>,
    /// Whether it is formatted with ≤ and ≥, as the player's question was, instead of < and >.
    pub uses_inclusive_signs: bool,
}

impl Span {
    pub fn new(low: Option<i32>, high: Option<i32>) -> Self {
        Self { low, high, uses_inclusive_signs: false }
    }

    pub fn closed(low: i32, high: i32) -> Self {
        Self::new(Some(low), Some(high))
    }

    fn contains(self, value: i32) -> bool {
        self.low.is_none_or(|low| low <= value) && self.high.is_none_or(|high| value <= high)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.into_iter().chain(other.high).min(),
            uses_inclusive_signs: self.uses_inclusive_signs || other.uses_inclusive_signs,
        }
    }

    pub fn as_single_value(self) -> Option<i32> {
        self.low.filter(|_| self.low == self.high)
    }

    /// Such as `y = 2`, `x < 0` or `1 ≤ x ≤ 3`. Returns `None` if both ends are unbounded.
    pub fn format_constraint(self, axis: Axis) -> Option<String> {
        let letter = axis.letter();
        let (less, greater, offset) =
            if self.uses_inclusive_signs { ('≤', '≥', 0) } else { ('<', '>', 1) };
        Some(match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => format!("{letter} = {}", signed(low)),
            (Some(low), Some(high)) => {
                format!("{} {less} {letter} {less} {}", signed(low - offset), signed(high + offset))
            }
            (Some(low), None) => format!("{letter} {greater} {}", signed(low - offset)),
            (None, Some(high)) => format!("{letter} {less} {}", signed(high + offset)),
            (None, None) => return None,
        })
    }
}

/// The default is the whole plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Region {
    /// For x, then for y.
    pub spans: [Span; 2],
}

impl Region {
    pub fn contains(self, point: Point) -> bool {
        self.spans[0].contains(point.x) && self.spans[1].contains(point.y)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self { spans: [0, 1].map(|axis| self.spans[axis].intersect(other.spans[axis])) }
    }

    pub fn to_cell_set(self, grid: &Grid) -> CellSet {
        let is_inside = |&cell: &_| grid.point(cell).is_some_and(|point| self.contains(point));
        grid.cells().filter(is_inside).map(|cell| grid.index(cell)).collect()
    }

    /// Such as `x < 0 and y = 2`.
    pub fn format_constraints(self) -> String {
        let format_axis = |axis| self.spans[axis as usize].format_constraint(axis);
        listed(Axis::BOTH.into_iter().filter_map(format_axis))
    }
}
