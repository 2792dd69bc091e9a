//! Draws whole layouts, each as likely as the next.
//!
//! A trial walks the graph of covers by its weights and then drops each remaining ship on any of
//! its free placements. That is uniform over layouts in which ships may clash, so it is uniform
//! over the legal ones once every trial with a clash is thrown away whole.

use std::array;
use std::ops::Range;

use rand::Rng as _;

use super::covers::Covers;
use super::puzzle::Puzzle;
use super::{Coverage, Sampled};
use crate::rules::{CellSet, MAX_SHIPS, Rng};

/// Trials allowed at the outset, and added by each success. Giving up depends on how many trials
/// succeed and never on which, so it brings no bias.
const FIRST_TRIALS: u64 = 10_000;
const TRIALS_PER_SAMPLE: u64 = 250;
const BATCH: usize = 32;
/// With up to this many ships, finishing a trial after a clash is quicker than testing for one.
const FEW_SHIPS: usize = 6;

/// Draws `samples` layouts, unless the board is so crowded that nearly every trial clashes.
pub(super) fn draw(
    puzzle: &Puzzle,
    covers: &Covers,
    samples: u32,
    rng: &mut Rng,
) -> Option<Sampled> {
    // Every preset fits in two words.
    match puzzle.grid.area() {
        ..=128 => draw_in::<2>(puzzle, covers, samples, rng),
        _ => draw_in::<7>(puzzle, covers, samples, rng),
    }
}

fn draw_in<const WORDS: usize>(
    puzzle: &Puzzle,
    covers: &Covers,
    samples: u32,
    stream: &mut Rng,
) -> Option<Sampled> {
    let narrow = |cells: &CellSet| array::from_fn::<_, WORDS, _>(|word| cells.words()[word]);
    let footprints = puzzle.candidates.iter().map(|candidate| candidate.footprint);
    let footprints: Vec<_> =
        footprints.map(|footprint| (narrow(&footprint.cells), narrow(&footprint.reach))).collect();
    let free_ships = |node: usize| match covers.edges(node) {
        [] => covers.nodes[node].stock.ships().map(|class| puzzle.free[class].clone()).collect(),
        _ => Vec::new(),
    };
    let free_ships: Vec<Vec<Range<usize>>> = Vec::from_fn(covers.nodes.len(), free_ships);
    let ships = puzzle.stock.ships().count();
    let mut counts = vec![0_u32; footprints.len()];
    // The generator is copied so that the compiler can keep it in registers.
    let mut rng = stream.clone();
    let mut drawn = 0;
    let mut legal = 0;
    let mut trials = 0;
    let mut batch = [[0; MAX_SHIPS]; BATCH];
    while drawn < samples && trials <= FIRST_TRIALS + TRIALS_PER_SAMPLE * u64::from(drawn) {
        let mut kept = 0;
        for _ in 0..BATCH {
            let chosen = &mut batch[kept];
            let mut blocked = [0; WORDS];
            let mut clashes = 0;
            let mut placed = 0;
            let mut place = |id: usize| {
                let (cells, reach) = &footprints[id];
                for word in 0..WORDS {
                    clashes |= cells[word] & blocked[word];
                    blocked[word] |= reach[word];
                }
                chosen[placed] = id as u16;
                placed += 1;
                clashes != 0
            };
            let mut node = covers.root;
            while let Some(edge) = covers.draw_edge(node, &mut rng) {
                place(edge.candidate as usize);
                node = edge.next as usize;
            }
            for ids in &free_ships[node] {
                let clashed = place(ids.start + below(ids.len(), &mut rng));
                if ships > FEW_SHIPS && clashed {
                    break;
                }
            }
            // A failed trial is written over, which spares a branch that cannot be predicted.
            kept += usize::from(clashes == 0);
        }
        for chosen in batch[..kept].iter().take((samples - drawn) as usize) {
            chosen[..ships].iter().for_each(|&id| counts[usize::from(id)] += 1);
            drawn += 1;
        }
        legal += kept as u64;
        trials += BATCH as u64;
    }
    *stream = rng;
    let weights = counts.into_iter().map(f64::from).collect();
    let share = legal as f64 / trials as f64;
    (drawn == samples).then(|| Sampled {
        coverage: Coverage { weights, total: samples.into() },
        samples,
        layouts: share * covers.nodes[covers.root].weight * puzzle.namings as f64,
        relative_error: ((1.0 - share) / legal as f64).sqrt(),
    })
}

/// A number below `bound`, which is under 2¹⁰, with each chance right to within 2⁻⁵⁴.
#[inline]
fn below(bound: usize, rng: &mut Rng) -> usize {
    (((rng.next_u64() >> 10) * bound as u64) >> 54) as usize
}
