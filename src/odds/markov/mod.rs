//! Markov's map: how many single ships, each taken alone, could lie over a cell.

mod axis;
mod board;
mod counts;
mod map;
mod planes;
mod ties;

use self::board::MarkovBoard;
use self::planes::{Narrow, Plane, Wide};
use self::ties::{Reach, Ties};
use super::Evidence;
use crate::rules::{Cell, Heat, HeatKind, MAX_SHIPS, Mode, Observation, Placement, Rules, Seed};
use crate::simd::vectorised;

/// Enough for every preset, and small enough to work in registers.
type Small = MarkovBoard<Narrow, 6, 4>;
/// Enough for any rules.
type Large = MarkovBoard<Wide, 9, 6>;

/// Markov's score for each cell. Without `contact`, placements ignore the rule `corners`.
///
/// ```
/// use battleship::rules::{Observation, Preset};
///
/// let heat = battleship::odds::markov(&Observation::new(&Preset::Study.rules()), false);
/// assert_eq!(heat.cells[..10], [19., 9., 34., 12., 38., 12., 37., 11., 28., 6.]);
/// ```
pub fn markov(seen: &Observation, contact: bool) -> Heat {
    let map = Large::new(seen.rules(), contact).map(seen, &Evidence::of(seen), |_, _, _| ());
    let score = |index| if seen.is_finished() { 0.0 } else { map.score(index) as f64 };
    Heat { kind: HeatKind::Score, cells: Vec::from_fn(seen.rules().grid().area(), score) }
}

/// How one cell of Markov's map comes by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// Whether the map is a search, or follows up hits.
    pub mode: Mode,
    /// The placements counted: ship by ship, across and then down, in sliding order.
    pub terms: Vec<Term>,
    /// The terms' weights added up.
    pub sum: u64,
    /// The weighting that turns the sum into the score, if there is one.
    pub parity: Option<Parity>,
    /// The cell's number on the map.
    pub score: u64,
}

/// One position of one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    /// The ship that is placed.
    pub ship: crate::rules::ShipId,
    /// Where the ship lies.
    pub placement: Placement,
    /// 1 while searching. While finishing, the number of hits that the placement explains: only
    /// the placements that explain the most are counted.
    pub weight: u64,
}

/// The search's extra weight on the diagonals that the shortest ship afloat cannot avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parity {
    /// That ship's length.
    pub modulus: u8,
    /// Whether the cell's row and column add up to a multiple of it.
    pub on_lattice: bool,
}

impl Parity {
    #[inline]
    fn apply(self, sum: u64) -> u64 {
        if self.on_lattice && sum > 0 { 3 * sum / 2 + 1 } else { sum / 2 }
    }
}

/// The working behind one cell of [`markov`]. A cell that cannot be fired at has no terms.
pub(crate) fn explain(seen: &Observation, cell: Cell, contact: bool) -> Explanation {
    let rules = seen.rules();
    let grid = seen.rules().grid();
    let mut counted = [None; MAX_SHIPS];
    let map = Large::new(rules, contact).map(seen, &Evidence::of(seen), |ship, hits, starts| {
        counted[ship.index()] = Some((hits, starts));
    });
    if seen.check(cell).is_err() {
        return Explanation { mode: map.mode(), terms: Vec::new(), sum: 0, parity: None, score: 0 };
    }
    let mut terms = Vec::new();
    for ((ship, &length), counted) in rules.ships().zip(rules.lengths()).zip(counted) {
        let Some((_, (across, down))) = counted.filter(|&(hits, _)| hits == map.explained) else {
            continue;
        };
        let placements = Placement::through(grid, length, cell).filter(|placement| {
            let start = Cell { row: placement.row as u8, col: placement.col as u8 };
            let starts = if placement.vertical { down } else { across };
            starts.contains(grid.index(start))
        });
        terms.extend(placements.map(|placement| Term { ship, placement, weight: map.weight() }));
    }
    let sum = terms.iter().map(|term| term.weight).sum();
    let index = grid.index(cell);
    Explanation { mode: map.mode(), terms, sum, parity: map.parity(index), score: map.score(index) }
}

/// Finds the hottest cell of [`markov`] shot after shot, without writing the map out.
#[derive(Debug)]
pub(crate) struct MarkovPeaks {
    board: AnyBoard,
    ties: Ties,
    /// By length, up to the longest that a small board takes.
    reaches: [Reach; 8],
}

#[derive(Debug)]
enum AnyBoard {
    Small(Small),
    Large(Box<Large>),
}

impl MarkovPeaks {
    pub fn new(rules: &Rules, contact: bool) -> Self {
        let board = if Small::suits(rules) {
            AnyBoard::Small(MarkovBoard::new(rules, contact))
        } else {
            AnyBoard::Large(Box::new(MarkovBoard::new(rules, contact)))
        };
        let reaches = std::array::from_fn(|length| Reach::new(rules.grid(), length as u8));
        Self { board, ties: Ties::default(), reaches }
    }

    /// Forgets the game so far.
    pub fn restart(&mut self) {
        self.ties = Ties::default();
    }

    /// The index of a hottest unfired cell, with ties broken by `seed`, and the map's mode.
    #[inline(always)]
    pub fn pick(&mut self, seen: &Observation, evidence: &Evidence, seed: Seed) -> (usize, Mode) {
        let board = match &self.board {
            AnyBoard::Small(board) => board,
            AnyBoard::Large(board) => return pick_on_large(board, seen, evidence, seed),
        };
        if let Some(cells) = self.ties.advance(seen) {
            return (seed.pick_of_128(cells), Mode::Searching);
        }
        let ties = &mut self.ties;
        let reaches = &self.reaches;
        vectorised(
            #[inline(always)]
            move || {
                let map = board.map(seen, evidence, |_, _, _| ());
                let (cells, on_lattice) = map.hottest();
                let [low, high] = cells.to_array();
                let cells = u128::from(high) << 64 | u128::from(low);
                // While a hit is open, a miss can also change which ships are known to have sunk.
                let lasting = on_lattice && Narrow::of(evidence.open()).is_empty();
                *ties = Ties::new(
                    if lasting { cells } else { 0 },
                    seen,
                    reaches[usize::from(map.longest)],
                );
                (seed.pick_of_128(cells), map.mode())
            },
        )
    }
}

#[inline(never)]
fn pick_on_large(
    board: &Large,
    seen: &Observation,
    evidence: &Evidence,
    seed: Seed,
) -> (usize, Mode) {
    let map = board.map(seen, evidence, |_, _, _| ());
    let (cells, _) = map.hottest();
    (seed.pick(cells.words()), map.mode())
}
