//! Scores each cell by its true chance, with a bonus where the shortest ships cannot avoid it.
//!
//! A game lasts until the last ship is found, and that is mostly a short one. A miss that belongs
//! to its [`Net`] would have had to be fired anyway; any other is wasted. The idea of favouring a
//! smallest such set of cells is from AdminGodZ/Broadside.

use super::net::Net;
use super::weights::{ExactWeights, Stage};
use crate::odds::{Odds, indices};
use crate::rules::{Heat, Observation, Placement};

/// A length counts as still to be found when this many such ships are expected to be unhit.
const UNFOUND: f64 = 0.3;

/// All that a position's scores depend on, apart from the weights.
pub(super) struct Features {
    /// Each cell's true chance, as a share of the highest.
    chances: Vec<f64>,
    stage: Stage,
    /// For the two shortest lengths that are still to be found.
    nets: Vec<Net>,
}

impl Features {
    pub fn new(seen: &Observation, odds: &Odds, heat: &Heat) -> Self {
        let grid = seen.rules().grid();
        let unfired = seen.unfired();
        let top = unfired.iter().map(|index| heat.cells[index]).fold(0.0, f64::max);
        let chances = heat.cells.iter().map(|chance| chance / top).collect();
        // A cell that is certain to hit wastes no shot, so it needs no bonus.
        if top == 1.0 {
            return Self { chances, stage: Stage::Finishing, nets: Vec::new() };
        }
        let is_unhit = |ship| indices(ship, grid).all(|index| unfired.contains(index));
        let mut unhit = odds.placements.clone();
        unhit.retain(|&(ship, _)| is_unhit(ship));
        unhit.sort_by_key(|(ship, _)| ship.length);
        let ships = |placements: &[(Placement, f64)]| {
            placements.iter().map(|(_, weight)| weight).sum::<f64>() / odds.total
        };
        let afloat = seen.rules().lengths().len() - seen.sinkings();
        let unfound = ships(&unhit);
        let stage = if afloat as f64 - unfound > 0.5 {
            Stage::Finishing
        } else if unfound < 1.5 {
            Stage::SearchingForOne
        } else if unfound < 2.5 {
            Stage::SearchingForTwo
        } else {
            Stage::SearchingForMore
        };
        let lengths = unhit.chunk_by(|(a, _), (b, _)| a.length == b.length);
        let sought = lengths.filter(|&placements| ships(placements) > UNFOUND);
        let nets = sought.take(2).map(|placements| Net::new(grid, placements)).collect();
        Self { chances, stage, nets }
    }

    pub fn scores(&self, weights: &ExactWeights) -> Vec<f64> {
        let mut scores = self.chances.clone();
        for (net, [chance, included, sole_catch]) in self.nets.iter().zip(weights.at(self.stage)) {
            for (index, score) in scores.iter_mut().enumerate().filter(|(_, score)| **score > 0.0) {
                *score += chance * net.chance[index]
                    + included * net.included[index]
                    + sole_catch * net.sole_catch[index];
            }
        }
        scores
    }
}
