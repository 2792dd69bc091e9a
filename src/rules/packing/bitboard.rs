//! Ships to be placed, and the placements open to them, as bitboards.

use rand::Rng as _;

use super::bits::Bits;
use crate::rules::select::nth_bit;
use crate::rules::{Cell, CellSet, Contact, Grid, MAX_SHIPS, Placement, Rng, Seed};

/// The layouts to be counted or drawn. A layout is a list of places in `candidates`.
pub(crate) struct PackingProblem {
    pub grid: Grid,
    pub contact: Contact,
    /// How many ships each class has. A class is ships of one length, and longer ones come first.
    pub ships: Vec<u8>,
    /// Each placement that a class may take, with the class. None lies too close to a hit that it
    /// does not cover.
    pub candidates: Vec<(Placement, usize)>,
    /// The cells that every layout must cover.
    pub hits: CellSet,
}

/// The board with its shorter side along the rows, and a spare column and row so that shifts
/// never wrap.
pub(super) struct Bitboard<const N: usize> {
    pub stride: usize,
    pub contact: Contact,
    pub cells: Bits<N>,
    pub hits: Bits<N>,
    pub classes: Vec<ShipGroup<N>>,
    /// By candidate, the cells that it closes to other ships, and its class.
    pub candidates: Vec<(Bits<N>, usize)>,
}

pub(super) struct ShipGroup<const N: usize> {
    pub length: u8,
    pub ships: u8,
    /// The first cells of its candidates that lie along a row, and of those that lie along a column.
    starts: [Bits<N>; 2],
    /// The candidate for each bit of `starts`.
    ids: Vec<u16>,
}

impl<const N: usize> ShipGroup<N> {
    #[inline(always)]
    pub fn candidate(&self, direction: usize, start: usize) -> u16 {
        self.ids[direction * 64 * N + start]
    }
}

impl<const N: usize> Bitboard<N> {
    pub(super) fn new(problem: &PackingProblem) -> Self {
        let grid = &problem.grid;
        let transposed = grid.width() > grid.height();
        let stride = usize::from(grid.width().min(grid.height())) + 1;
        let place = |Cell { row, col }| {
            if transposed {
                usize::from(col) * stride + usize::from(row)
            } else {
                usize::from(row) * stride + usize::from(col)
            }
        };
        let bits = |cells: CellSet| Bits::of(cells.iter().map(|index| place(grid.cell(index))));
        let class = |&ships| ShipGroup {
            length: 1,
            ships,
            starts: [Bits::EMPTY; 2],
            ids: vec![0; 128 * N],
        };
        let mut board = Self {
            stride,
            contact: problem.contact,
            cells: bits(CellSet::first(grid.area())),
            hits: bits(problem.hits),
            classes: problem.ships.iter().map(class).collect(),
            candidates: Vec::with_capacity(problem.candidates.len()),
        };
        for (id, &(ship, class)) in (0..).zip(&problem.candidates) {
            board.candidates.push((bits(ship.reach(grid, problem.contact)), class));
            let start = place(Cell { row: ship.row as u8, col: ship.col as u8 });
            let class = &mut board.classes[class];
            let direction = usize::from(ship.vertical != transposed);
            class.length = ship.length;
            class.starts[direction] = class.starts[direction] | Bits::of([start]);
            class.ids[direction * 64 * N + start] = id;
        }
        board
    }

    /// The first cells of the class's candidates that lie wholly on `free`, in each direction.
    #[inline(always)]
    pub fn starts(&self, class: &ShipGroup<N>, free: Bits<N>) -> [Bits<N>; 2] {
        let (mut across, mut down) = (free, free);
        for _ in 1..class.length {
            (across, down) = (across.back(1) & free, down.back(self.stride) & free);
        }
        [across & class.starts[0], down & class.starts[1]]
    }
}

impl<const N: usize> Bitboard<N> {
    /// See [`Solver::complete`](super::Solver::complete).
    pub(super) fn complete(&self, layout: &mut Vec<u16>, rng: &mut Rng) -> f64 {
        let mut free = self.cells;
        let mut placed = [0; MAX_SHIPS];
        for &id in layout.iter() {
            let (reach, class) = self.candidates[usize::from(id)];
            free = free - reach;
            placed[class] += 1;
        }
        let mut weight = 1.0;
        for (class, placed) in self.classes.iter().zip(placed) {
            for _ in placed..class.ships {
                let [across, down] = self.starts(class, free);
                let choices = across.len() + down.len();
                if choices == 0 {
                    return 0.0;
                }
                let rank = Seed(rng.next_u64()).below(choices);
                let id =
                    class.ids[nth_bit([across.0, down.0].as_flattened().iter().copied(), rank)];
                free = free - self.candidates[usize::from(id)].0;
                layout.push(id);
                weight *= f64::from(choices);
            }
        }
        weight
    }
}
