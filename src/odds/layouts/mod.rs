//! True probabilities: the share of whole layouts that cover each cell, counted or sampled.

mod counter;
mod covers;
mod footprints;
mod method;
mod partial;
mod puzzle;
mod sampler;
mod weighted;

use serde::{Deserialize, Serialize};

use self::covers::Covers;
use self::footprints::Footprints;
pub(crate) use self::footprints::indices;
pub(crate) use self::method::Effort;
use self::method::Solution;
use self::puzzle::Puzzle;
use super::error::{OddsError, check_naming};
use crate::rules::{Contact, Heat, HeatKind, Observation, Placement, Seed, Symmetry};

/// Each cell's true chance of holding a ship.
///
/// It is always counted on boards and fleets no larger than the presets'. Elsewhere, if counting
/// would take too much work, it is sampled with `seed` and labelled [`HeatKind::Estimate`].
///
/// ```
/// use battleship::rules::{HeatKind, Observation, Preset, Seed};
///
/// let heat = battleship::odds::exact(&Observation::new(&Preset::Classic.rules()), Seed(1))?;
/// assert_eq!(heat.kind, HeatKind::Exact { layouts: 30_093_975_536 });
/// # Ok::<(), battleship::odds::OddsError>(())
/// ```
pub fn exact(seen: &Observation, seed: Seed) -> Result<Heat, OddsError> {
    analyse(seen, seed).map(|analysis| analysis.heat)
}

/// The map of [`exact`], with the number of layouts even where that is only an estimate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Each cell's chance. [`Heat::std_error`] says how far off an estimate may be.
    pub heat: Heat,
    /// How many layouts agree with the announcements. [`HeatKind::Exact`] has every digit.
    pub layouts: f64,
    /// The standard error of `layouts`, which is 0 if they were counted.
    pub layouts_std_error: f64,
}

/// Does the work of [`exact`], and keeps the estimate of the number of layouts.
pub fn analyse(seen: &Observation, seed: Seed) -> Result<Analysis, OddsError> {
    let odds = Odds::find(seen, Effort::PATIENT, seed)?;
    let mut heat = odds.heat(seen);
    if seen.shots().is_empty() && heat.std_error().is_some() {
        // On an empty board a cell and its mirror images have the same chance.
        let grid = seen.rules().grid();
        let mean = |cell| {
            let mut images: Vec<_> = Symmetry::all(grid).map(|one| one.apply(grid, cell)).collect();
            images.sort_unstable();
            images.iter().map(|&image| heat.cells[grid.index(image)]).sum::<f64>()
                / images.len() as f64
        };
        heat.cells = grid.cells().map(mean).collect();
    }
    Ok(Analysis { heat, layouts: odds.layouts, layouts_std_error: odds.layouts_std_error })
}

/// Each cell's share of `samples` layouts drawn uniformly from those that agree with the shots.
///
/// The map converges on [`exact`]. But without `contact`, the ships afloat ignore the rule
/// `corners`. Such a map holds no chances, so it gives scores: the layouts that cover each cell.
pub fn sample(
    seen: &Observation,
    samples: u32,
    contact: bool,
    seed: Seed,
) -> Result<Heat, OddsError> {
    if samples == 0 {
        return Err(OddsError::NoSamples);
    }
    let contact = seen.rules().contact_for_bots(contact);
    let odds =
        solve(seen, contact, |puzzle, covers| method::sample(puzzle, covers, samples, seed))?;
    let heat = odds.heat(seen);
    if contact == seen.rules().contact() {
        return Ok(heat);
    }
    let cells = heat.cells.iter().map(|share| (share * f64::from(samples)).round()).collect();
    Ok(Heat { kind: HeatKind::Score, cells })
}

/// How much of the layouts' weight falls on each candidate.
struct Coverage {
    weights: Vec<f64>,
    total: f64,
}

/// What sampling found.
struct Sampled {
    coverage: Coverage,
    /// How many independent layouts the coverage is worth.
    samples: u32,
    /// An estimate of the number of layouts, and its standard error as a share of it.
    layouts: f64,
    relative_error: f64,
}

/// The odds of a position, ship by ship.
pub(crate) struct Odds {
    pub kind: HeatKind,
    /// Each possible placement of any ship, with the weight of the layouts that have it.
    pub placements: Vec<(Placement, f64)>,
    /// The weight of all layouts.
    pub total: f64,
    layouts: f64,
    layouts_std_error: f64,
}

impl Odds {
    /// Counts if that is within the effort, and samples if not.
    pub fn find(seen: &Observation, effort: Effort, seed: Seed) -> Result<Self, OddsError> {
        let rules = seen.rules();
        solve(seen, rules.contact(), |puzzle, covers| {
            method::count_or_sample(rules, puzzle, covers, effort, seed)
        })
    }

    /// Each cell's chance.
    pub fn heat(&self, seen: &Observation) -> Heat {
        let grid = seen.rules().grid();
        let mut cells = vec![0.0; grid.area()];
        for (placement, weight) in &self.placements {
            indices(*placement, grid).for_each(|index| cells[index] += weight);
        }
        // Rounding in the sums must not take a chance above 1, or leave a hit just below 1.
        cells.iter_mut().for_each(|weight| *weight = (*weight / self.total).min(1.0));
        seen.hits().iter().for_each(|hit| cells[hit] = 1.0);
        Heat { kind: self.kind, cells }
    }
}

fn solve(
    seen: &Observation,
    contact: Contact,
    method: impl FnOnce(&Puzzle, &Covers) -> Result<Solution, OddsError>,
) -> Result<Odds, OddsError> {
    check_naming(seen)?;
    let table = Footprints::shared(seen.rules(), contact);
    let puzzle = Puzzle::new(&table, seen)?;
    let (kind, Coverage { weights, total }, layouts, relative_error) =
        match method(&puzzle, &Covers::new(&puzzle)?)? {
            Solution::Counted(0, _) => return Err(OddsError::NoLayout),
            Solution::Counted(layouts, coverage) => {
                (HeatKind::Exact { layouts }, coverage, layouts as f64, 0.0)
            }
            Solution::Sampled(Sampled { coverage, samples, layouts, relative_error }) => {
                (HeatKind::Estimate { samples }, coverage, layouts, relative_error)
            }
        };
    let settled = puzzle.settled.iter().map(|footprint| (footprint.placement, total));
    let others =
        puzzle.candidates.iter().map(|candidate| candidate.footprint.placement).zip(weights);
    let mut placements: Vec<_> = settled.chain(others).collect();
    placements.retain(|&(_, weight)| weight > 0.0);
    Ok(Odds { kind, placements, total, layouts, layouts_std_error: layouts * relative_error })
}
