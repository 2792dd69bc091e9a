//! Chooses among the two ways of counting and the two ways of sampling.
//!
//! Every limit is in steps and not in time, so a seed gives the same map on every machine.

use super::covers::Covers;
use super::puzzle::Puzzle;
use super::weighted::Weighted;
use super::{Coverage, Sampled, counter, sampler};
use crate::odds::OddsError;
use crate::rules::{LayoutGraph, Rng, Rules, Seed};

const PRESET_AREA: usize = 121;
const PRESET_SHIPS: usize = 6;
/// One part in this many of the weighted trials is made before a sweep is tried.
const PILOT_PARTS: u64 = 50;
/// Weighted samples are biased while they are few, so at least this many are drawn.
const FEWEST_WEIGHTED: u32 = 200;
/// For [`sample`]: the weighted trials allowed for each sample, and the limit on a sweep.
const TRIALS_A_SAMPLE: u64 = 50;
const SAMPLE_SWEEP: u64 = 4_000_000;

/// How hard to try on a board or fleet larger than the presets'.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The most work to spend on the counter, in steps of about a nanosecond.
    work: u64,
    /// The most steps of a sweep, each of about 300 nanoseconds.
    sweep: u64,
    /// The most steps of a sweep where sampling is so poor that it cannot reach `samples`.
    long_sweep: u64,
    /// The layouts to draw instead, and the most weighted trials to spend on them.
    samples: u32,
    trials: u64,
}

impl Effort {
    /// The effort for a single position that the user asked about.
    pub(super) const PATIENT: Self = Self {
        work: 500_000_000,
        sweep: 1_000_000,
        long_sweep: 5_000_000,
        samples: 50_000,
        trials: 3_000_000,
    };
    /// The effort for a bot, which needs a map at every shot of a game.
    pub const BRISK: Self = Self {
        work: 10_000_000,
        sweep: 10_000,
        long_sweep: 200_000,
        samples: 2_000,
        trials: 50_000,
    };
}

pub(super) enum Solution {
    Counted(u128, Coverage),
    Sampled(Sampled),
}

pub(super) fn count_or_sample(
    rules: &Rules,
    puzzle: &Puzzle,
    covers: &Covers,
    effort: Effort,
    seed: Seed,
) -> Result<Solution, OddsError> {
    let rng = &mut seed.rng();
    let limit = (!is_preset_sized(rules)).then_some(effort.work);
    let usual_methods = |rng: &mut Rng| match counter::count(puzzle, covers, limit) {
        Some((layouts, coverage)) => Some(Solution::Counted(layouts, coverage)),
        None => sampler::draw(puzzle, covers, effort.samples, rng).map(Solution::Sampled),
    };
    // The counter's work grows steeply with the ships, and the sweep's with the board.
    let sweep_first =
        puzzle.grid.area() <= PRESET_AREA && puzzle.stock.ships().count() > PRESET_SHIPS;
    if !sweep_first && let Some(outcome) = usual_methods(rng) {
        return Ok(outcome);
    }
    // If the first weighted trials go badly, the board is so full that a long sweep should finish.
    let solver = puzzle.solver();
    let mut weighted = Weighted::new(puzzle, covers, solver.as_ref());
    let worth = weighted.draw(effort.samples, effort.trials / PILOT_PARTS, rng);
    let steps = if PILOT_PARTS as f64 * worth < effort.samples.into() {
        Some(effort.long_sweep)
    } else {
        sweep_first.then_some(effort.sweep)
    };
    if let Some(graph) = steps.and_then(|steps| solver.sweep(steps)) {
        return Ok(counted(puzzle, &graph));
    }
    if sweep_first && let Some(outcome) = usual_methods(rng) {
        return Ok(outcome);
    }
    weighted.draw(effort.samples, effort.trials, rng);
    weighted.finish(effort.samples).map(Solution::Sampled).ok_or(OddsError::TooHard)
}

/// Draws `samples` independent layouts, or weighted ones that are worth as many.
pub(super) fn sample(
    puzzle: &Puzzle,
    covers: &Covers,
    samples: u32,
    seed: Seed,
) -> Result<Solution, OddsError> {
    let rng = &mut seed.rng();
    if let Some(sampled) = sampler::draw(puzzle, covers, samples, rng) {
        return Ok(Solution::Sampled(sampled));
    }
    let solver = puzzle.solver();
    let wanted = samples.max(FEWEST_WEIGHTED);
    let mut weighted = Weighted::new(puzzle, covers, solver.as_ref());
    let trials = TRIALS_A_SAMPLE * u64::from(wanted);
    let worth = weighted.draw(wanted, trials, rng);
    // A sweep gets a few times as long as the trials took, or longer if they found nothing.
    let steps = if worth == 0.0 { SAMPLE_SWEEP } else { SAMPLE_SWEEP.min(4 * trials) };
    let Some(graph) = (worth < wanted.into()).then(|| solver.sweep(steps)).flatten() else {
        return weighted.finish(samples).map(Solution::Sampled).ok_or(OddsError::TooHard);
    };
    if graph.layouts() == 0 {
        return Err(OddsError::NoLayout);
    }
    let mut coverage =
        Coverage { weights: vec![0.0; puzzle.candidates.len()], total: samples.into() };
    (0..samples)
        .flat_map(|_| graph.draw(rng))
        .for_each(|id| coverage.weights[usize::from(id)] += 1.0);
    let layouts = (graph.layouts() * namings(puzzle)) as f64;
    Ok(Solution::Sampled(Sampled { coverage, samples, layouts, relative_error: 0.0 }))
}

fn is_preset_sized(rules: &Rules) -> bool {
    let lengths = rules.lengths();
    rules.grid().area() <= PRESET_AREA
        && lengths.len() <= PRESET_SHIPS
        && lengths.iter().all(|&length| length <= 5)
}

fn counted(puzzle: &Puzzle, graph: &LayoutGraph) -> Solution {
    let weights = graph.uses(puzzle.candidates.len()).into_iter().map(|uses| uses as f64).collect();
    let coverage = Coverage { weights, total: graph.layouts() as f64 };
    Solution::Counted(graph.layouts() * namings(puzzle), coverage)
}

/// The ways to give the ships their names, which a sweep does not tell apart.
fn namings(puzzle: &Puzzle) -> u128 {
    let orders = (0..puzzle.free.len()).flat_map(|class| 1..=puzzle.stock.count(class));
    u128::from(puzzle.namings) * orders.map(u128::from).product::<u128>()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::footprints::Footprints;
    use super::*;
    use crate::rules::{Contact, Fleet, Grid, Naming, Referee};

    /// The two share nothing past the list of candidates, and the counter matches brute force.
    #[test]
    fn the_sweep_agrees_with_the_counter() {
        let boards: [(i64, i64, &[u8], u32); 7] = [
            (6, 6, &[3, 2, 2, 1, 1], 0),
            (5, 5, &[3, 2, 1, 1], 1),
            (7, 5, &[3, 3, 2, 2], 0),
            (6, 5, &[3, 2, 2, 1, 1], 4),
            (5, 7, &[4, 3, 2, 2], 14),
            (14, 11, &[5, 3, 1], 40),
            (17, 21, &[21, 9], 9),
        ];
        let rng = &mut Seed(1).rng();
        for (width, height, lengths, shots) in boards.repeat(3) {
            for (contact, naming) in
                Contact::ALL.into_iter().flat_map(|c| Naming::ALL.map(|n| (c, n)))
            {
                let grid = Grid::squares(width, height).unwrap();
                let rules = Rules::new(grid, lengths, contact, naming).unwrap();
                let mut referee = Referee::new(&Fleet::random(&rules, rng));
                for _ in 0..shots {
                    referee.fire(grid.cell(rng.random_range(0..grid.area() as u32) as usize)).ok();
                }
                let footprints = Footprints::shared(&rules, contact);
                let puzzle = Puzzle::new(&footprints, referee.seen()).unwrap();
                let covers = Covers::new(&puzzle).unwrap();
                let (layouts, coverage) = counter::count(&puzzle, &covers, None).unwrap();
                let graph = puzzle.solver().sweep(u64::MAX / 2).unwrap();
                let names = namings(&puzzle);
                let uses = graph
                    .uses(coverage.weights.len())
                    .into_iter()
                    .map(|uses| (uses * names) as f64);
                assert_eq!(
                    (graph.layouts() * names, uses.collect()),
                    (layouts, coverage.weights),
                    "{rules}"
                );
            }
        }
    }
}
