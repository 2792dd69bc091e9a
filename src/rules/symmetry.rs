//! The ways to turn or mirror a board onto itself.

use super::{Cell, Grid, Placement, Shot};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetry {
    flip_rows: bool,
    flip_cols: bool,
    transpose: bool,
}

impl Symmetry {
    /// All that the board has, starting with the one that moves nothing. The first four do not
    /// swap rows with columns.
    pub fn all(grid: &Grid) -> impl ExactSizeIterator<Item = Self> + Clone + use<> {
        let count = if grid.width() == grid.height() { 8 } else { 4 };
        (0..count).map(|bits| Self {
            flip_rows: bits & 1 != 0,
            flip_cols: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The one that takes these shots, and all their mirror images, to the same list.
    pub fn canonical(grid: &Grid, shots: &[Shot]) -> Self {
        let image = |symmetry: Self| shots.iter().map(move |shot| symmetry.apply(grid, shot.cell));
        Self::all(grid).min_by(|&a, &b| image(a).cmp(image(b))).unwrap_or_default()
    }

    /// The image of a ship that is wholly on the board.
    pub fn apply_to_ship(self, grid: &Grid, ship: Placement) -> Placement {
        let (bottom, right) = ship.end();
        let row = if self.flip_rows { (i32::from(grid.height()) - bottom) as i8 } else { ship.row };
        let col = if self.flip_cols { (i32::from(grid.width()) - right) as i8 } else { ship.col };
        let flipped = Placement { row, col, ..ship };
        if self.transpose { flipped.transposed() } else { flipped }
    }

    pub fn apply(self, grid: &Grid, Cell { row, col }: Cell) -> Cell {
        let row = if self.flip_rows { grid.height() - 1 - row } else { row };
        let col = if self.flip_cols { grid.width() - 1 - col } else { col };
        if self.transpose { Cell { row: col, col: row } } else { Cell { row, col } }
    }
}
