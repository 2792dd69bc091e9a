//! The board's shape, and the two ways of naming a place on it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::RulesError;
use crate::words::say;

/// The longest side of a board.
pub(crate) const MAX_SIDE: u8 = 21;
pub(crate) const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;
/// A longer number on an axis would not fit between two grid lines.
const MAX_COORDINATE: i32 = 999;

/// A place on the board in every notation: row 0 is the top, column 0 the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub col: u8,
}

/// A lattice point of the coordinate plane, on the board or off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows upward.
    pub y: i32,
}

/// A point also serves as a move. The sums stop at the largest numbers, since a file may hold any.
impl Point {
    pub(crate) const ORIGIN: Self = Self { x: 0, y: 0 };

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { x: self.x.saturating_add(other.x), y: self.y.saturating_add(other.y) }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        self.plus(other.times(-1))
    }

    pub(crate) fn times(self, factor: i32) -> Self {
        Self { x: self.x.saturating_mul(factor), y: self.y.saturating_mul(factor) }
    }

    pub(crate) fn swapped(self) -> Self {
        Self { x: self.y, y: self.x }
    }

    /// One step at most along each axis, in the same direction.
    pub(crate) fn direction(self) -> Self {
        Self { x: self.x.signum(), y: self.y.signum() }
    }

    /// The steps along the grid's lines from here to there.
    pub(crate) fn steps_to(self, other: Self) -> i32 {
        let Self { x, y } = other.minus(self);
        x.saturating_abs().saturating_add(y.saturating_abs())
    }
}

impl fmt::Display for Point {
    /// Writes `(3,−4)` with a true minus sign, which the shot reader accepts.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.x, self.y).replace('-', "−"))
    }
}

/// A board of squares or of lattice points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u8,
    height: u8,
    /// `None` on a board of squares.
    top_left: Option<Point>,
}

impl Grid {
    /// A board of squares, named like `B7`.
    pub fn squares(width: i64, height: i64) -> Result<Self, RulesError> {
        let side = |length: i64| {
            u8::try_from(length)
                .ok()
                .filter(|side| (1..=MAX_SIDE).contains(side))
                .ok_or(RulesError::Side(length))
        };
        Ok(Self { width: side(width)?, height: side(height)?, top_left: None })
    }

    /// A board of lattice points, named like `(3,-4)`.
    pub fn points(x: RangeInclusive<i32>, y: RangeInclusive<i32>) -> Result<Self, RulesError> {
        let count = |range: &RangeInclusive<i32>| {
            let (low, high) = (*range.start(), *range.end());
            if low > high {
                return Err(RulesError::BackwardRange(low, high));
            }
            if low < -MAX_COORDINATE || high > MAX_COORDINATE {
                return Err(RulesError::FarRange(MAX_COORDINATE));
            }
            Ok(i64::from(high - low + 1))
        };
        let top_left = Some(Point { x: *x.start(), y: *y.end() });
        Ok(Self { top_left, ..Self::squares(count(&x)?, count(&y)?)? })
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether shots are coordinate pairs.
    pub fn has_points(&self) -> bool {
        self.top_left.is_some()
    }

    /// The x and y ranges of a point board.
    pub fn ranges(&self) -> Option<(RangeInclusive<i32>, RangeInclusive<i32>)> {
        let Point { x, y } = self.top_left?;
        Some((x..=x + i32::from(self.width) - 1, y - i32::from(self.height) + 1..=y))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell { row, col }))
    }

    /// Every point of a point board, row by row.
    pub(crate) fn all_points(&self) -> impl Iterator<Item = Point> + use<> {
        let grid = *self;
        self.cells().filter_map(move |cell| grid.point(cell))
    }

    /// Whether the cell is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The cell's place in row-major order, as used by maps and [`CellSet`](super::CellSet).
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col)
    }

    /// The inverse of [`Grid::index`].
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let index = index as u16;
        let width = u16::from(self.width);
        Cell { row: (index / width) as u8, col: (index % width) as u8 }
    }

    /// The cell at a row and column, if that is on the board.
    pub fn cell_at(&self, row: i32, col: i32) -> Option<Cell> {
        let cell = Cell { row: row.try_into().ok()?, col: col.try_into().ok()? };
        self.contains(cell).then_some(cell)
    }

    /// The cells to the left, to the right, above and below, each from the nearest to the edge.
    #[inline]
    pub(crate) fn rays(
        &self,
        Cell { row, col }: Cell,
    ) -> [impl Iterator<Item = Cell> + Clone + use<>; 4] {
        let (right, below) = (self.width - 1 - col, self.height - 1 - row);
        [(0, -1, col), (0, 1, right), (-1, 0, row), (1, 0, below)].map(|(down, across, count)| {
            (1..count as i8 + 1).map(move |step| Cell {
                row: row.wrapping_add_signed(down * step),
                col: col.wrapping_add_signed(across * step),
            })
        })
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.rays(cell).into_iter().filter_map(|mut ray| ray.next())
    }

    /// The cell's coordinates on a point board.
    pub fn point(&self, cell: Cell) -> Option<Point> {
        let Point { x, y } = self.top_left?;
        Some(Point { x: x + i32::from(cell.col), y: y - i32::from(cell.row) })
    }

    /// The cell at a point, if this is a point board and the point is on it.
    pub fn cell_at_point(&self, point: Point) -> Option<Cell> {
        let Point { x, y } = self.top_left?;
        self.cell_at(y.checked_sub(point.y)?, point.x.checked_sub(x)?)
    }

    /// The cell's name as a player would write it: `(3,−4)` or `B7`.
    pub fn label(&self, cell: Cell) -> String {
        match self.point(cell) {
            Some(point) => point.to_string(),
            None => format!("{}{}", Self::column_letter(cell.col), u16::from(cell.row) + 1),
        }
    }

    /// The letter over a column of squares.
    pub fn column_letter(col: u8) -> char {
        char::from(b'A'.saturating_add(col))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((x, y)) = self.ranges() else {
            return f.write_str(&say!(
                "rules-grid-squares",
                width = self.width,
                height = self.height
            ));
        };
        let (left, right, bottom, top) = (x.start(), x.end(), y.start(), y.end());
        f.write_str(&if x == y {
            say!("rules-grid-same", low = left, high = right)
        } else {
            say!("rules-grid", left = left, right = right, bottom = bottom, top = top)
        })
    }
}
