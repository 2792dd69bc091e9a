//! In the fog, a miss tells how many steps away the nearest ship is.

use crate::record::Game;
use crate::rules::{Outcome, Point};

/// More numbers than this would hide the plane.
const MOST_SHOWN: usize = 4;

/// A miss, and the steps from it to the nearest part of a ship that has not been hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sounding {
    pub at: Point,
    pub steps: i32,
}

/// The latest misses, the latest first. Their numbers follow each hit, so that they stay true.
pub fn soundings(game: &Game) -> Vec<Sounding> {
    let grid = game.fleet().rules().grid();
    let parts = game.fleet().layout().iter().flat_map(|ship| ship.cells(grid));
    let unhit = parts.filter(|&cell| !game.seen().hits().contains(grid.index(cell)));
    let unhit: Vec<_> = unhit.filter_map(|cell| grid.point(cell)).collect();
    let misses = game.shots().iter().rev().filter(|shot| shot.outcome == Outcome::Miss);
    let sounding = |at: Point| {
        Some(Sounding { at, steps: unhit.iter().map(|&part| at.steps_to(part)).min()? })
    };
    misses.filter_map(|shot| sounding(grid.point(shot.cell)?)).take(MOST_SHOWN).collect()
}
