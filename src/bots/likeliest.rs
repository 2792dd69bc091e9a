//! What the bots that work from whole layouts have in common.

use super::Aim;
use crate::odds::Evidence;
use crate::rules::{CellSet, Mode, Observation, Seed};

/// Scores that differ by less are equal but for rounding.
const TIE: f64 = 1e-9;

/// The `count` unfired cells that score highest, and any that tie with them. Cells that score
/// nothing are left out unless all do.
pub(super) fn peaks(seen: &Observation, scores: &[f64], count: usize) -> CellSet {
    let unfired = seen.unfired();
    let mut chosen = CellSet::EMPTY;
    while chosen.len() < count {
        let rest = unfired - chosen;
        let top = rest.iter().map(|index| scores[index]).fold(0.0, f64::max);
        if top == 0.0 {
            break;
        }
        chosen |= rest.iter().filter(|&index| scores[index] > top - TIE).collect();
    }
    if chosen.is_empty() { unfired } else { chosen }
}

/// One of the cells, at random.
pub(super) fn aim_at(cells: CellSet, seen: &Observation, known: &mut Evidence, seed: Seed) -> Aim {
    known.catch_up(seen);
    let mode = if known.leads().is_empty() { Mode::Searching } else { Mode::Finishing };
    Aim { cell: seen.rules().grid().cell(seed.pick(cells.words())), mode }
}
