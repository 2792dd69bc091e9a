//! The weights of Exact's score, and what `examples/fit_exact.rs` needs to fit them.

use super::BestShots;
use crate::rules::{Fleet, Referee, Seed};

/// How much the bonuses count beside a cell's true chance, which has 1 as a share of the highest.
///
/// There is a set for each stage: finishing a ship, and searching for one, two or more. A set has a
/// row for the shortest length that is still to be found, and one for the next. A row weighs the
/// chance that such a ship lies on the cell, the share of nets that include the cell, and the
/// chance of the placements that no other cell of a net would hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactWeights([[[f64; 3]; 2]; 4]);

/// The stages, in the order of their weights.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Finishing,
    SearchingForOne,
    SearchingForTwo,
    SearchingForMore,
}

impl ExactWeights {
    /// Those of the `exact` bot: fitted by simulation on `classic`, and rounded.
    pub const FITTED: Self = Self([
        [[0.1, 0.17, 0.09], [0.0, 0.12, 0.05]],
        [[0.0, 0.22, 0.28], [0.0; 3]],
        [[0.1, 0.6, 0.55], [0.1, 0.1, 0.15]],
        [[0.3, 0.2, 0.6], [0.0, 0.27, 0.1]],
    ]);

    /// No bonus at all: always a likeliest cell.
    pub const NONE: Self = Self([[[0.0; 3]; 2]; 4]);

    /// Every weight, stage by stage and row by row.
    pub fn values_mut(&mut self) -> &mut [f64] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    /// Plays a game as `exact` would with these weights. Returns each shot's chance of a hit, and
    /// whether it hit.
    pub fn play(&self, fleet: &Fleet, seed: Seed) -> Vec<(f64, bool)> {
        let grid = fleet.rules().grid();
        let mut referee = Referee::new(fleet);
        let mut shots = Vec::new();
        while !referee.seen().is_finished() {
            let choice = BestShots::find(referee.seen(), self);
            let index = seed.derive(shots.len() as u64).pick(choice.cells.words());
            referee.fire(grid.cell(index)).expect("only unfired cells are chosen");
            shots.push((choice.heat.cells[index], referee.seen().hits().contains(index)));
        }
        shots
    }

    pub(super) fn at(&self, stage: Stage) -> [[f64; 3]; 2] {
        self.0[stage as usize]
    }
}
