//! Counts the layouts of a position, and how many use each candidate.
//!
//! All ships but the three shortest free ones are placed one by one, in every way. The last three
//! are counted in closed form, for a whole batch of such partial layouts at once.

mod lanes;
mod last_ships;
mod mirrors;
mod placements;
mod spots;
mod touching;
mod walk;

use std::num::Wrapping;

use self::lanes::{LANES, Lane};
use self::last_ships::{LastShips, MOST_LAST_SHIPS};
use self::mirrors::Mirrors;
use self::walk::{FreeShipPlan, LayoutWalk};
use super::Coverage;
use super::covers::Covers;
use super::partial::Partial;
use super::puzzle::Puzzle;

/// The number of layouts and their coverage, or `None` if that would take more work than `limit`.
pub(super) fn count(
    puzzle: &Puzzle,
    covers: &Covers,
    limit: Option<u64>,
) -> Option<(u128, Coverage)> {
    let walks = puzzle.stock.ships().count() > MOST_LAST_SHIPS;
    let mirrors = if walks { Mirrors::of(puzzle) } else { Mirrors::default() };
    let plans = FreeShipPlan::all(puzzle, covers, mirrors.count());
    let mirrors = if plans[covers.root].can_mirror() { mirrors } else { Mirrors::default() };
    // A dry run is quick, and tells what the count will cost.
    if let Some(limit) = limit {
        let begins = |id| mirrors.stands_for(id) > 0;
        LayoutWalk::new(puzzle, covers, &plans, &begins, limit, |_, _| ()).run()?;
    }
    // A lane must hold the number of ways to place two ships.
    if puzzle.free.iter().all(|ids| ids.len() < 256) {
        count_in::<Wrapping<u16>>(puzzle, covers, &plans, &mirrors)
    } else {
        count_in::<Wrapping<u32>>(puzzle, covers, &plans, &mirrors)
    }
}

fn count_in<T: Lane>(
    puzzle: &Puzzle,
    covers: &Covers,
    plans: &[FreeShipPlan],
    mirrors: &Mirrors,
) -> Option<(u128, Coverage)> {
    let mut last_ships = LastShips::<T>::new(puzzle);
    let mut layouts = 0;
    let mut weights = vec![0; puzzle.candidates.len()];
    let mut close = |plan: &FreeShipPlan, batch: &mut Vec<Partial>, images: usize| {
        let namings = u128::from(plan.namings * images as u64);
        let mut credit = |id: usize, ways: u64| weights[id] += u128::from(ways) * namings;
        let totals = last_ships.count(&plan.last, batch, &mut credit);
        for (partial, ways) in batch.iter().zip(totals) {
            partial.ids().for_each(|id| credit(id, ways.into()));
            layouts += u128::from(ways) * namings;
        }
        batch.clear();
    };
    let mut batches = vec![Vec::new(); plans.len()];
    // The partial layouts of a batch must all stand for the same number of mirror images.
    for images in [1, 2, 4, 8].into_iter().filter(|&images| images <= mirrors.count()) {
        let collect = |node: usize, partial: Partial| {
            batches[node].push(partial);
            if batches[node].len() == LANES {
                close(&plans[node], &mut batches[node], images);
            }
        };
        let begins = |id| mirrors.stands_for(id) == images;
        LayoutWalk::new(puzzle, covers, plans, &begins, u64::MAX, collect).run()?;
        for (plan, batch) in plans.iter().zip(&mut batches).filter(|(_, batch)| !batch.is_empty()) {
            close(plan, batch, images);
        }
    }
    // Converting from 128 bits is a slow library call, and seldom needed.
    let float =
        |weight| i64::try_from(weight).map_or_else(|_| weight as f64, |narrow| narrow as f64);
    let weights = mirrors.share(weights).into_iter().map(float).collect();
    Some((layouts, Coverage { weights, total: layouts as f64 }))
}
