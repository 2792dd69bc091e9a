//! Estimates the odds where nearly every independent trial would clash (importance sampling).
//!
//! Each ship is placed where it still fits, which favours some layouts over others. Weighting a
//! layout by 1 over its chance undoes that. Uneven weights make the samples worth fewer independent
//! ones, and that smaller number is the one reported.

use rand::RngExt;

use super::covers::Covers;
use super::footprints::indices;
use super::puzzle::Puzzle;
use super::{Coverage, Sampled};
use crate::rules::{CellSet, Rng, Solver};

/// Trials between two looks at the error.
const BATCH: u64 = 1024;

/// The weights of the layouts drawn so far, and their squares.
pub(super) struct Weighted<'a> {
    puzzle: &'a Puzzle<'a>,
    covers: &'a Covers,
    solver: &'a dyn Solver,
    trials: u64,
    all: Sums,
    by_candidate: Vec<Sums>,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    weights: f64,
    squares: f64,
}

impl Sums {
    #[inline]
    fn add(&mut self, other: Self) {
        self.weights += other.weights;
        self.squares += other.squares;
    }
}

impl<'a> Weighted<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, covers: &'a Covers, solver: &'a dyn Solver) -> Self {
        let by_candidate = vec![Sums::default(); puzzle.candidates.len()];
        Self { puzzle, covers, solver, trials: 0, all: Sums::default(), by_candidate }
    }

    /// Draws until the layouts are worth `samples` independent ones, or `trials` have been made in
    /// all. Returns what they are worth.
    pub fn draw(&mut self, samples: u32, trials: u64, rng: &mut Rng) -> f64 {
        let mut layout = Vec::new();
        loop {
            let worth = self.effective_samples();
            if worth >= samples.into() || self.trials >= trials {
                return worth;
            }
            for _ in 0..BATCH {
                layout.clear();
                let Some(weight) = self.cover_hits(&mut layout, rng) else { continue };
                let weight = weight * self.solver.complete(&mut layout, rng);
                if weight > 0.0 {
                    let sums = Sums { weights: weight, squares: weight * weight };
                    layout.iter().for_each(|&id| self.by_candidate[usize::from(id)].add(sums));
                    self.all.add(sums);
                }
            }
            self.trials += BATCH;
        }
    }

    /// The estimate, if any layout was found. It claims no more than `samples`.
    pub fn finish(self, samples: u32) -> Option<Sampled> {
        let Sums { weights: total, squares } = self.all;
        let trials = self.trials as f64;
        (total > 0.0).then(|| Sampled {
            samples: (self.effective_samples() as u32).clamp(1, samples),
            coverage: Coverage {
                weights: self.by_candidate.iter().map(|sums| sums.weights).collect(),
                total,
            },
            layouts: total / trials * self.puzzle.namings as f64,
            relative_error: (squares / (total * total) - 1.0 / trials).max(0.0).sqrt(),
        })
    }

    /// Walks the graph of covers, choosing among the ships that clash with none so far.
    fn cover_hits(&self, layout: &mut Vec<u16>, rng: &mut Rng) -> Option<f64> {
        let nodes = &self.covers.nodes;
        let candidates = &self.puzzle.candidates;
        let mut node = self.covers.root;
        let mut blocked = CellSet::EMPTY;
        let mut weight = 1.0;
        while !self.covers.edges(node).is_empty() {
            let choices = self.covers.edges(node).iter().filter_map(|edge| {
                let candidate = candidates[edge.candidate as usize];
                let ships = nodes[node].stock.count(candidate.class) as f64;
                let fits = !candidate.footprint.cells.intersects(&blocked);
                fits.then(|| (edge, ships * nodes[edge.next as usize].weight))
            });
            let total: f64 = choices.clone().map(|(_, share)| share).sum();
            let mut mark = rng.random::<f64>() * total;
            let (edge, _) = { choices }.find(|(_, share)| {
                mark -= share;
                mark < 0.0
            })?;
            node = edge.next as usize;
            weight *= total / nodes[node].weight;
            blocked |= candidates[edge.candidate as usize].footprint.reach;
            layout.push(edge.candidate as u16);
        }
        Some(weight)
    }

    /// The number of independent layouts that would be as good: Kish's figure, or fewer if some
    /// cell's own variance is larger than that figure allows.
    fn effective_samples(&self) -> f64 {
        let Sums { weights: total, squares } = self.all;
        if total == 0.0 {
            return 0.0;
        }
        let mut cells = vec![Sums::default(); self.puzzle.grid.area()];
        for (candidate, &sums) in self.puzzle.candidates.iter().zip(&self.by_candidate) {
            indices(candidate.footprint.placement, &self.puzzle.grid)
                .for_each(|cell| cells[cell].add(sums));
        }
        let variance = |cell: &Sums| {
            let chance = cell.weights / total;
            cell.squares * (1.0 - 2.0 * chance) + squares * chance * chance
        };
        total * total / cells.iter().map(|cell| 4.0 * variance(cell)).fold(squares, f64::max)
    }
}
