//! The review after a game: each shot's true chance against the best that was on offer.

use serde::{Deserialize, Serialize};

use crate::odds::{self, OddsError};
use crate::rules::{Cell, HeatKind, Observation, Outcome, Seed};

/// How many of the costliest shots a review lists.
const COSTLIEST: usize = 3;

/// One shot, judged by what the player knew before firing it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// Where it fell.
    pub cell: Cell,
    /// Whether it struck a ship.
    pub hit: bool,
    /// Its chance of doing so.
    pub chance: f64,
    /// The likeliest unfired cell; the shot's own if none was likelier.
    pub best_cell: Cell,
    /// That cell's chance.
    pub best_chance: f64,
    /// Whether the chances were counted, and not estimated.
    pub exact: bool,
}

impl Grade {
    /// Grades the shot at `shot_index`, counted from 0. It takes as long as [`odds::exact`].
    pub fn of(seen: &Observation, shot_index: usize) -> Result<Self, OddsError> {
        let shot = seen.shots().get(shot_index).ok_or(OddsError::NoSuchShot(shot_index))?;
        let grid = seen.rules().grid();
        let before = seen.after(shot_index);
        let heat = odds::exact(&before, Seed(shot_index as u64))?;
        let fired = grid.index(shot.cell);
        let likelier =
            |best, other| if heat.cells[other] > heat.cells[best] { other } else { best };
        let best = before.unfired().iter().fold(fired, likelier);
        Ok(Self {
            cell: shot.cell,
            hit: shot.outcome != Outcome::Miss,
            chance: heat.cells[fired],
            best_cell: grid.cell(best),
            best_chance: heat.cells[best],
            exact: matches!(heat.kind, HeatKind::Exact { .. }),
        })
    }

    pub(crate) fn cost(&self) -> f64 {
        self.best_chance - self.chance
    }
}

/// A game's grades, added up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The shots' chances added up: what they would score with average luck.
    pub expected_hits: f64,
    /// The same for the likeliest cell of each position.
    pub best_expected_hits: f64,
    /// The hits scored.
    pub hits: usize,
    /// Up to three shots that gave up the most chance, worst first, as indices of the grades.
    pub costliest: Vec<usize>,
}

impl Review {
    /// Sums up the grades of a game's shots, given in order.
    pub fn new(grades: &[Grade]) -> Self {
        let mut costliest: Vec<_> = (0..grades.len()).filter(|&n| grades[n].cost() > 0.0).collect();
        costliest.sort_by(|&a, &b| grades[b].cost().total_cmp(&grades[a].cost()));
        costliest.truncate(COSTLIEST);
        Self {
            expected_hits: grades.iter().fold(0.0, |sum, grade| sum + grade.chance),
            best_expected_hits: grades.iter().fold(0.0, |sum, grade| sum + grade.best_chance),
            hits: grades.iter().filter(|grade| grade.hit).count(),
            costliest,
        }
    }
}
