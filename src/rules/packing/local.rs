//! Random layouts for crowded boards: scatter the ships, then move them out of each other's way.

use rand::RngExt;

use super::Layout;
use crate::rules::{Contact, Grid, MAX_SHIPS, Placement, Rng, Rules};

const MOVES_A_START: u32 = 400;
/// After this many failed starts, the layout that proved the rules playable is shuffled instead.
const FRESH_STARTS: u32 = 5;
const PAIR_MOVES: u32 = 100;

/// A layout that is varied, though not uniform.
pub(super) fn random_layout(rules: &Rules, rng: &mut Rng) -> Layout {
    let fresh = search(rules.grid(), rules.lengths(), rules.contact(), FRESH_STARTS, rng);
    fresh.unwrap_or_else(|| shuffled_witness(rules, rng))
}

/// Scatters the ships and untangles them, up to `starts` times.
pub(super) fn search(
    grid: &Grid,
    lengths: &[u8],
    contact: Contact,
    starts: u32,
    rng: &mut Rng,
) -> Option<Layout> {
    let positions: Vec<Vec<_>> =
        lengths.iter().map(|&length| Placement::all(grid, length).collect()).collect();
    (0..starts).find_map(|_| untangle(scatter(&positions, rng)?, &positions, contact, rng))
}

/// Puts each ship anywhere. The search can seldom turn a long ship once it lies among others, so
/// the share of upright ships is drawn afresh for each start.
fn scatter(positions: &[Vec<Placement>], rng: &mut Rng) -> Option<Layout> {
    let upright_eighths = rng.random_range(0..=8);
    let mut layout = Layout::default();
    for (ship, positions) in layout.iter_mut().zip(positions) {
        let vertical = rng.random_ratio(upright_eighths, 8);
        let facing: Vec<_> = positions.iter().copied().filter(|p| p.vertical == vertical).collect();
        *ship = pick(&facing, rng).or_else(|| pick(positions, rng))?;
    }
    Some(layout)
}

/// Moves one clashing ship at a time to where it clashes least. Each clash that a move fails to
/// clear costs more from then on, which drives the search out of a dead end.
fn untangle(
    mut layout: Layout,
    positions: &[Vec<Placement>],
    contact: Contact,
    rng: &mut Rng,
) -> Option<Layout> {
    let mut prices = [[1_u32; MAX_SHIPS]; MAX_SHIPS];
    let mut costs = Vec::new();
    for _ in 0..MOVES_A_START {
        let ships = &layout[..positions.len()];
        let clashing: Vec<_> =
            (0..ships.len()).filter(|&ship| in_the_way(ships, ship, contact).count() > 0).collect();
        let Some(ship) = pick(&clashing, rng) else { return Some(layout) };
        costs.clear();
        costs.resize(positions[ship].len(), 0);
        for (other, placed) in ships.iter().enumerate().filter(|&(other, _)| other != ship) {
            for (cost, position) in costs.iter_mut().zip(&positions[ship]) {
                *cost += prices[ship][other] * u32::from(position.clashes(placed, contact));
            }
        }
        let least = costs.iter().min();
        let best: Vec<_> = (0..costs.len()).filter(|&n| Some(&costs[n]) == least).collect();
        layout[ship] = positions[ship][pick(&best, rng)?];
        for other in in_the_way(&layout[..positions.len()], ship, contact) {
            prices[ship][other] += 1;
            prices[other][ship] += 1;
        }
    }
    None
}

fn in_the_way(ships: &[Placement], ship: usize, contact: Contact) -> impl Iterator<Item = usize> {
    (0..ships.len())
        .filter(move |&other| other != ship && ships[ship].clashes(&ships[other], contact))
}

/// Drawn as a `u32`, because a `usize` would give other games in a browser.
fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.random_range(0..items.len() as u32) as usize])
}

/// The layout that proved the rules playable, mirrored at random and with pairs of ships moved.
fn shuffled_witness(rules: &Rules, rng: &mut Rng) -> Layout {
    let grid = rules.grid();
    let count = rules.lengths().len();
    let mut layout = rules.witness;
    let [flip_rows, flip_cols, transpose] = rng.random::<[bool; 3]>();
    for ship in &mut layout[..count] {
        let (bottom, right) = ship.end();
        if flip_rows {
            ship.row = (i32::from(grid.height()) - bottom) as i8;
        }
        if flip_cols {
            ship.col = (i32::from(grid.width()) - right) as i8;
        }
        if transpose && grid.width() == grid.height() {
            *ship = ship.transposed();
        }
    }
    for _ in 0..PAIR_MOVES {
        let pair = [(); 2].map(|()| rng.random_range(0..count as u32) as usize);
        layout = with_pair_moved(rules, layout, pair, rng).unwrap_or(layout);
    }
    layout
}

fn with_pair_moved(
    rules: &Rules,
    mut layout: Layout,
    pair: [usize; 2],
    rng: &mut Rng,
) -> Option<Layout> {
    // The second ship is still lifted while the first is put down.
    for (ship, lifted) in [(pair[0], pair[1]), (pair[1], pair[1])] {
        let others = (0..rules.lengths().len()).filter(|&other| other != ship && other != lifted);
        let is_clear = |position: &Placement| {
            others.clone().all(|other| !position.clashes(&layout[other], rules.contact()))
        };
        let clear: Vec<_> =
            Placement::all(rules.grid(), layout[ship].length).filter(is_clear).collect();
        layout[ship] = pick(&clear, rng)?;
    }
    Some(layout)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::{Fleet, Naming, Seed};

    #[test]
    fn a_shuffled_witness_is_legal_and_varied() {
        let boards: [(i64, &[u8], Contact); 3] = [
            (6, &[5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1], Contact::Any),
            (6, &[5, 4, 3, 3, 2], Contact::Corners),
            (7, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Contact::None),
        ];
        for (side, lengths, contact) in boards {
            let grid = Grid::squares(side, side).unwrap();
            let rules = Rules::new(grid, lengths, contact, Naming::Never).unwrap();
            let shuffled = |seed| shuffled_witness(&rules, &mut Seed(seed).rng());
            let fleets: HashSet<_> = (0..40)
                .map(|seed| Fleet::new(&rules, &shuffled(seed)[..lengths.len()]).unwrap())
                .collect();
            assert!(fleets.len() > 20, "{rules}: {}", fleets.len());
        }
    }
}
