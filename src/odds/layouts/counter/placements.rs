//! The free placements of one class, laid out for quick passes.

use super::super::puzzle::Puzzle;
use super::lanes::{Lane, Line};
use super::spots::Spots;

/// A placement: its candidate, and where it begins among the cells and among the spots.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub id: u16,
    cell: u16,
    spot: u16,
}

pub(super) struct Placements {
    length: u8,
    /// Those that lie across come first.
    pub all: Vec<Start>,
    first_vertical: u16,
    /// The step from a cell to the one below it, and from a spot to the one below it.
    width: u8,
    stride: u8,
}

impl Placements {
    pub fn new(puzzle: &Puzzle, class: usize, spots: &mut Spots) -> Self {
        let ids = puzzle.free[class].clone();
        let width = puzzle.grid.width();
        let ship = |id: usize| puzzle.candidates[id].footprint.placement;
        let start = |id: usize| Start {
            id: id as u16,
            cell: ship(id).row as u16 * u16::from(width) + ship(id).col as u16,
            spot: spots.add(ship(id)),
        };
        Self {
            length: ids.clone().next().map_or(1, |id| ship(id).length),
            all: ids.clone().map(start).collect(),
            first_vertical: ids.clone().find(|&id| ship(id).vertical).unwrap_or(ids.end) as u16,
            width,
            stride: spots.stride(),
        }
    }

    /// Visits some of [`Self::all`], each with its place in `starts`, its cells and its spots.
    ///
    /// There is a loop for each direction and for each of the usual lengths, so that the passes
    /// over a line unroll and need one bounds check.
    #[inline(always)]
    pub fn visit<T: Lane>(&self, starts: &[Start], visit: impl FnMut(usize, Line, Line)) {
        match self.length {
            // Wide lanes are for large boards only, where the copies would just add bulk.
            length if size_of::<T>() > 2 => self.visit_with_length(length, starts, visit),
            2 => self.visit_with_length(2, starts, visit),
            3 => self.visit_with_length(3, starts, visit),
            4 => self.visit_with_length(4, starts, visit),
            length => self.visit_with_length(length, starts, visit),
        }
    }

    #[inline(always)]
    fn visit_with_length(
        &self,
        length: u8,
        starts: &[Start],
        mut visit: impl FnMut(usize, Line, Line),
    ) {
        let across = starts.partition_point(|start| start.id < self.first_vertical);
        let spots = 2 * length - 1;
        let width = self.width;
        let stride = self.stride;
        for (nth, start) in starts[..across].iter().enumerate() {
            visit(nth, Line::new(start.cell, 1, length), Line::new(start.spot, 1, spots));
        }
        for (nth, start) in (across..).zip(&starts[across..]) {
            visit(nth, Line::new(start.cell, width, length), Line::new(start.spot, stride, spots));
        }
    }
}
