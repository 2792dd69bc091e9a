//! The symmetries of a position, which spare up to seven eighths of a count.

use super::super::puzzle::Puzzle;
use crate::rules::{Placement, Symmetry};

/// For each symmetry but the identity, the image of every candidate.
#[derive(Default)]
pub(super) struct Mirrors(Vec<Vec<usize>>);

impl Mirrors {
    /// The symmetries of a position with no open hit. For other positions none are looked for:
    /// they are seldom symmetric, and are quick to count anyway.
    pub fn of(puzzle: &Puzzle) -> Self {
        if !puzzle.covering().is_empty() {
            return Self::default();
        }
        let order = |ship: Placement| (ship.vertical, ship.row, ship.col);
        let images = |symmetry: Symmetry| {
            let images = puzzle.candidates.iter().map(|candidate| {
                let image = symmetry.apply_to_ship(&puzzle.grid, candidate.footprint.placement);
                let ids = puzzle.free[candidate.class].clone();
                let found = puzzle.candidates[ids.clone()]
                    .binary_search_by_key(&order(image), |other| order(other.footprint.placement));
                Some(ids.start + found.ok()?)
            });
            images.collect()
        };
        Self(Symmetry::all(&puzzle.grid).skip(1).filter_map(images).collect())
    }

    /// How many there are, with the identity.
    pub fn count(&self) -> usize {
        self.0.len() + 1
    }

    /// How many candidates this one stands for: all its images if it is the first of them, else 0.
    pub fn stands_for(&self, id: usize) -> usize {
        let images = self.0.iter().map(|images| images[id]);
        if images.clone().all(|image| image >= id) {
            self.count() / (1 + images.filter(|&image| image == id).count())
        } else {
            0
        }
    }

    /// Shares each candidate's weight evenly among its images.
    pub fn share(&self, weights: Vec<u128>) -> Vec<u128> {
        if self.0.is_empty() {
            return weights;
        }
        let of_images = |id: usize| self.0.iter().map(|images| weights[images[id]]).sum::<u128>();
        (0..weights.len()).map(|id| (weights[id] + of_images(id)) / self.count() as u128).collect()
    }
}
