//! Fires by the true odds.

mod net;
mod score;
mod weights;

use std::sync::Arc;

use self::score::Features;
pub use self::weights::ExactWeights;
use super::likeliest::{aim_at, peaks};
use super::{Aim, Bot, Strategy};
use crate::memo::Memo;
use crate::odds::{self, Effort, Evidence, Odds, OddsError};
use crate::rules::{CellSet, Heat, Observation, Rules, Seed, Shot, Symmetry};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "exact",
    title: "Exact",
    summary: "Knows the true odds of every place",
    explanation: "Counts every way the whole fleet could lie, given all that has been announced, \
        so it knows each place's true chance. It fires at a likely place, and among those prefers \
        one that leaves the shortest ships the fewest places to hide.",
    options: &[],
    build: |_, _| Ok(Box::new(Exact::default())),
};

/// The first shot is drawn from this many of the best cells, so that it cannot be foreseen.
const FIRST_SHOTS: usize = 8;

/// Positions before the first sinking cost the most, and recur from game to game. There is a store
/// for boards of up to `SMALL_AREA` cells and one for larger boards, each of at most 70 MB.
static OPENINGS: [Memo<(Rules, Vec<Shot>), Arc<Appraisal>>; 2] = [Memo::new(8192), Memo::new(2048)];
const SMALL_AREA: usize = 128;

#[derive(Default)]
struct Exact {
    known: Evidence,
}

impl Bot for Exact {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        let (aim, _) = self.aim_with_heat(seen, seed);
        aim
    }

    fn aim_with_heat(&mut self, seen: &Observation, seed: Seed) -> (Aim, Option<Heat>) {
        let choice = BestShots::find(seen, &ExactWeights::FITTED);
        (aim_at(choice.cells, seen, &mut self.known, seed), Some(choice.heat))
    }

    fn map(&mut self, seen: &Observation, seed: Seed) -> Result<Option<Heat>, OddsError> {
        odds::exact(seen, seed).map(Some)
    }

    fn restart(&mut self) {
        self.known = Evidence::default();
    }
}

/// A position's map, and the cells that are equally good to fire at.
struct BestShots {
    heat: Heat,
    cells: CellSet,
}

/// A position's map and, unless no layout was found, what its scores are made of.
struct Appraisal {
    heat: Heat,
    features: Option<Features>,
}

impl Appraisal {
    /// Depends on the position alone, even where it has to sample.
    fn new(seen: &Observation) -> Self {
        let Ok(odds) = Odds::find(seen, Effort::BRISK, Seed(seen.shots().len() as u64)) else {
            return Self { heat: odds::markov(seen, true), features: None };
        };
        let heat = odds.heat(seen);
        Self { features: Some(Features::new(seen, &odds, &heat)), heat }
    }

    fn best_cells(&self, seen: &Observation, weights: &ExactWeights) -> CellSet {
        let Some(features) = &self.features else { return peaks(seen, &self.heat.cells, 1) };
        peaks(
            seen,
            &features.scores(weights),
            if seen.shots().is_empty() { FIRST_SHOTS } else { 1 },
        )
    }
}

impl BestShots {
    fn find(seen: &Observation, weights: &ExactWeights) -> Self {
        if seen.sinkings() == 0 {
            return Self::opening(seen, weights);
        }
        let appraisal = Appraisal::new(seen);
        Self { cells: appraisal.best_cells(seen, weights), heat: appraisal.heat }
    }

    /// Works on one mirror image of the position, which serves for all of them.
    fn opening(seen: &Observation, weights: &ExactWeights) -> Self {
        let rules = seen.rules();
        let grid = seen.rules().grid();
        let symmetry = Symmetry::canonical(grid, seen.shots());
        let mirror = |shot: &Shot| Shot { cell: symmetry.apply(grid, shot.cell), ..*shot };
        let key = (*rules, seen.shots().iter().map(mirror).collect::<Vec<_>>());
        let mirrored = key.clone().try_into().expect("mirrored shots are as legal as the shots");
        let image = OPENINGS[usize::from(grid.area() > SMALL_AREA)]
            .get(key, || Arc::new(Appraisal::new(&mirrored)));
        let best = image.best_cells(&mirrored, weights);
        let sources = || grid.cells().map(|cell| grid.index(symmetry.apply(grid, cell)));
        let cells = sources().map(|source| image.heat.cells[source]).collect();
        let chosen = sources().enumerate().filter(|&(_, source)| best.contains(source));
        Self {
            heat: Heat { kind: image.heat.kind, cells },
            cells: chosen.map(|(index, _)| index).collect(),
        }
    }
}
