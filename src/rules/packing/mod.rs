//! Whether a fleet fits, and how to count and draw its layouts on a crowded board.
//!
//! Three methods decide whether it fits. An exhaustive search settles small or nearly full boards,
//! a bound refutes fleets of long ships, and a local search finds layouts among the many near
//! misses of a large board. Their budgets are in steps, so every machine gives the same answer.

mod bitboard;
mod bits;
mod bound;
mod dealer;
mod exhaustive;
mod local;
mod solver;
mod sweep;

pub(crate) use bitboard::PackingProblem;
pub(super) use dealer::Dealer;
use exhaustive::{SearchEffort, Verdict};
pub(crate) use solver::Solver;
pub(crate) use sweep::LayoutGraph;

use super::{Contact, Grid, MAX_SHIPS, Placement, RulesError, Seed};

/// A position for each ship, and unused places after them.
pub(super) type Layout = [Placement; MAX_SHIPS];

/// Fresh starts of the local search before a fleet is given up on.
const STARTS: u32 = 60;

/// Finds a layout, always the same one.
pub(super) fn fit(grid: &Grid, lengths: &[u8], contact: Contact) -> Result<Layout, RulesError> {
    for effort in [SearchEffort::Glance, SearchEffort::Full, SearchEffort::Sideways] {
        match exhaustive::search(grid, lengths, contact, effort) {
            Verdict::Fits(layout) => return Ok(layout),
            Verdict::Impossible => return Err(RulesError::CannotFit),
            Verdict::Undecided => {}
        }
    }
    local::search(grid, lengths, contact, STARTS, &mut Seed(0).rng()).ok_or(RulesError::TooCrowded)
}

/// The size of a board, of a ship, or of the padding to a ship's right and below it.
#[derive(Clone, Copy)]
struct Size {
    width: u8,
    height: u8,
}

/// Turns a contact rule into rectangle packing: a layout is legal if and only if, under each of
/// these paddings of the ships and the board, no two ships overlap.
fn paddings(contact: Contact) -> &'static [Size] {
    match contact {
        Contact::Any => &[Size { width: 0, height: 0 }],
        Contact::Corners => &[Size { width: 1, height: 0 }, Size { width: 0, height: 1 }],
        Contact::None => &[Size { width: 1, height: 1 }],
    }
}

/// The ways that a ship can lie on a board of this size.
fn shapes(length: u8, board: Size) -> impl Iterator<Item = Size> {
    let upright = (length <= board.height).then_some(Size { width: 1, height: length });
    let flat = (2..=board.width).contains(&length).then_some(Size { width: length, height: 1 });
    upright.into_iter().chain(flat)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// Tries every position of every ship, longest first.
    fn brute_force(
        grid: &Grid,
        lengths: &[u8],
        contact: Contact,
        placed: &mut Vec<Placement>,
    ) -> bool {
        let Some(&length) = lengths.get(placed.len()) else { return true };
        let twin = placed.last().copied().filter(|twin| twin.length == length);
        let positions = Placement::all(grid, length);
        positions.skip_while(|&ship| twin.is_some_and(|twin| twin != ship)).any(|ship| {
            if placed.iter().any(|other| other.clashes(&ship, contact)) {
                return false;
            }
            placed.push(ship);
            let fits = brute_force(grid, lengths, contact, placed);
            placed.pop();
            fits
        })
    }

    fn assert_legal(grid: &Grid, lengths: &[u8], contact: Contact, layout: &Layout) {
        for (n, (ship, &length)) in layout.iter().zip(lengths).enumerate() {
            assert!(ship.fits(grid) && ship.length == length, "{layout:?}");
            assert!(layout[..n].iter().all(|other| !other.clashes(ship, contact)), "{layout:?}");
        }
    }

    /// Each fleet grows until it no longer fits, so the cases lie on both sides of the edge.
    #[test]
    fn every_method_agrees_with_brute_force() {
        let mut rng = Seed(1).rng();
        let mut refused = 0;
        for contact in Contact::ALL.repeat(150) {
            let grid = Grid::squares(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap();
            let mut lengths = Vec::new();
            while lengths.len() < 7 {
                lengths.push(rng.random_range(1..=grid.width().max(grid.height())));
                lengths.sort_by(|a, b| b.cmp(a));
                let case = format!("{grid}, {lengths:?}, {contact:?}");
                let fits = brute_force(&grid, &lengths, contact, &mut Vec::new());
                let effort = if rng.random() { SearchEffort::Full } else { SearchEffort::Sideways };
                match exhaustive::search(&grid, &lengths, contact, effort) {
                    Verdict::Fits(layout) => assert_legal(&grid, &lengths, contact, &layout),
                    verdict => assert!(verdict == Verdict::Impossible && !fits, "{case}"),
                }
                assert_eq!(fit(&grid, &lengths, contact).is_ok(), fits, "{case}");
                if !fits {
                    refused += 1;
                    break;
                }
                let found = local::search(&grid, &lengths, contact, STARTS, &mut rng);
                assert_legal(&grid, &lengths, contact, &found.expect(&case));
            }
        }
        assert!(refused > 300, "{refused}");
    }
}
