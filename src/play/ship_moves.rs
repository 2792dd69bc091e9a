//! How a ship moves while a fleet is being placed. It turns about its handle, which stays on the
//! board.

use crate::rules::{Grid, Placement};

/// A pointer position in cells: whole numbers are the middles of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Counted from the top.
    pub row: f32,
    /// Counted from the left.
    pub col: f32,
}

impl Spot {
    pub fn distance(self, other: Self) -> f32 {
        (self.row - other.row).hypot(self.col - other.col)
    }

    /// The distance to the line along the middle of the ship.
    pub fn distance_to(self, ship: &Placement) -> f32 {
        let row = f32::from(ship.row);
        let col = f32::from(ship.col);
        let run = f32::from(ship.length - 1);
        let nearest = if ship.vertical {
            Self { row: self.row.clamp(row, row + run), col }
        } else {
            Self { row, col: self.col.clamp(col, col + run) }
        };
        self.distance(nearest)
    }
}

/// Where a ship's handle is.
pub fn handle(ship: &Placement) -> Spot {
    let (row, col) = pivot(ship);
    Spot { row: row.into(), col: col.into() }
}

/// The ship after a quarter turn about its handle.
pub fn turned(ship: Placement) -> Placement {
    about(Placement { vertical: !ship.vertical, ..ship }, pivot(&ship))
}

/// The ship moved by so many rows and columns, or as far as its handle can go.
pub fn shifted(ship: Placement, rows: i8, cols: i8, grid: &Grid) -> Placement {
    let (row, col) = pivot(&ship);
    let row = row.saturating_add(rows).clamp(0, grid.height() as i8 - 1);
    let col = col.saturating_add(cols).clamp(0, grid.width() as i8 - 1);
    about(ship, (row, col))
}

/// The rows and columns from a ship's top or left end to its handle.
fn handle_offset(ship: &Placement) -> (i8, i8) {
    let steps = (ship.length as i8 - 1) / 2;
    if ship.vertical { (steps, 0) } else { (0, steps) }
}

fn pivot(ship: &Placement) -> (i8, i8) {
    let (rows, cols) = handle_offset(ship);
    (ship.row.saturating_add(rows), ship.col.saturating_add(cols))
}

fn about(ship: Placement, (row, col): (i8, i8)) -> Placement {
    let (rows, cols) = handle_offset(&ship);
    Placement { row: row - rows, col: col - cols, ..ship }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_turns_about_its_handle_and_the_handle_never_leaves_the_board() {
        let grid = Grid::squares(6, 5).unwrap();
        let ships: Vec<_> = (1..=5).flat_map(|length| Placement::all(&grid, length)).collect();
        assert!(ships.len() > 100);
        for ship in ships {
            assert_eq!((handle(&turned(ship)), turned(turned(ship))), (handle(&ship), ship));
            let pushed = shifted(ship, i8::MIN, i8::MAX, &grid);
            assert_eq!(handle(&pushed), Spot { row: 0.0, col: 5.0 });
        }
    }
}
