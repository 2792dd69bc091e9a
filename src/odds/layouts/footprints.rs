//! Every place where a ship can lie on an empty board.

use std::sync::Arc;

use crate::memo::Memo;
use crate::rules::{CellSet, Contact, Grid, MAX_SIDE, Placement, Rules};

/// A placement with its cells worked out.
pub(super) struct Footprint {
    pub placement: Placement,
    pub cells: CellSet,
    /// The cells that no other ship may use.
    pub reach: CellSet,
}

/// The placements of one length. A set of them is a bitboard, by their place in the list.
struct OneLength {
    list: Vec<Footprint>,
    /// By cell, the set of those that cover it.
    over: Vec<FootprintSet>,
}

/// Room for both ways of laying a ship from every cell of the largest board.
type FootprintSet = [u64; (2 * MAX_SIDE as usize * MAX_SIDE as usize).div_ceil(64)];

/// The placements of a fleet's ships under one contact rule.
pub(super) struct Footprints {
    pub contact: Contact,
    by_length: Vec<Option<OneLength>>,
}

impl Footprints {
    pub fn shared(rules: &Rules, contact: Contact) -> Arc<Self> {
        static TABLES: Memo<(Grid, u32, Contact), Arc<Footprints>> = Memo::new(16);
        let grid = rules.grid();
        let lengths = rules.lengths().iter().fold(0_u32, |set, length| set | 1 << length);
        TABLES.get((*grid, lengths, contact), || {
            let footprints = |length: u8| {
                (lengths >> length & 1 == 1).then(|| OneLength::new(grid, length, contact))
            };
            Arc::new(Self { contact, by_length: (0..=MAX_SIDE).map(footprints).collect() })
        })
    }

    /// Visits the placements that cover none of `avoided` and, if it is given, one of `wanted`.
    pub fn visit<'a>(
        &'a self,
        length: u8,
        avoided: &[usize],
        wanted: Option<&[usize]>,
        mut visit: impl FnMut(&'a Footprint),
    ) {
        let Some(OneLength { list, over }) = &self.by_length[usize::from(length)] else { return };
        for (word, footprints) in list.chunks(64).enumerate() {
            let over = |cells: &[usize]| cells.iter().fold(0, |set, &cell| set | over[cell][word]);
            let mut set = wanted.map_or(u64::MAX >> (64 - footprints.len()), over) & !over(avoided);
            while set != 0 {
                visit(&footprints[set.trailing_zeros() as usize]);
                set &= set - 1;
            }
        }
    }
}

impl OneLength {
    fn new(grid: &Grid, length: u8, contact: Contact) -> Self {
        let mut footprints =
            Self { list: Vec::new(), over: vec![FootprintSet::default(); grid.area()] };
        for (nth, placement) in Placement::all(grid, length).enumerate() {
            indices(placement, grid)
                .for_each(|cell| footprints.over[cell][nth / 64] |= 1 << (nth % 64));
            let cells = placement.mask(grid);
            let reach = placement.reach(grid, contact);
            footprints.list.push(Footprint { placement, cells, reach });
        }
        footprints
    }
}

/// The indices of the cells of a ship that is wholly on the board.
#[inline]
pub(crate) fn indices(ship: Placement, grid: &Grid) -> impl Iterator<Item = usize> + Clone + use<> {
    let width = usize::from(grid.width());
    let first = ship.row as usize * width + ship.col as usize;
    let step = if ship.vertical { width } else { 1 };
    (0..usize::from(ship.length)).map(move |nth| first + nth * step)
}
