//! The ways to add up to three free ships to each partial layout of a batch.
//!
//! With ship `a` in a given place, `b` and `c` each have some placements left. Their product counts
//! too many by the pairs that clash with each other and not with `a`. By inclusion and exclusion
//! those are all clashing pairs, less the ones where `a` meets `b`, less the ones where it meets
//! `c`, plus the ones where it meets both. Each term is a sum over [`Spots`].

use super::super::partial::Partial;
use super::super::puzzle::Puzzle;
use super::lanes::{LANES, Lane, Lanes};
use super::placements::{Placements, Start};
use super::spots::Spots;
use crate::simd::vectorised;

pub(super) const MOST_LAST_SHIPS: usize = 3;

/// One of the last ships, across the batch.
#[derive(Default)]
struct LastShip<T: Copy> {
    /// The placements that some partial layout leaves open.
    starts: Vec<Start>,
    /// For each of them, a 1 in the lanes that do. This and the other lists of lanes by open
    /// placement may be longer than `starts`.
    open: Vec<Lanes<T>>,
    /// How many placements are open.
    count: Lanes<T>,
    /// How many of them lie on each spot.
    on_spots: Vec<Lanes<T>>,
}

/// The closed form, with its tables and working space.
pub(super) struct LastShips<'a, T: Copy> {
    puzzle: &'a Puzzle<'a>,
    spots: Spots,
    /// By class; made when first needed.
    placements: Vec<Option<Placements>>,
    /// By cell: 1 where it is not blocked.
    water: Vec<Lanes<T>>,
    ships: [LastShip<T>; MOST_LAST_SHIPS],
    /// `[x][y]`: for each open placement of `x`, how many open placements of `y` it clashes with.
    clashes: [[Vec<Lanes<T>>; MOST_LAST_SHIPS]; MOST_LAST_SHIPS],
    pairs: Vec<Lanes<T>>,
    terms: Vec<Lanes<T>>,
    ways: Vec<Lanes<T>>,
    /// For each open placement of one ship, the layouts of the batch that use it.
    uses: Vec<u32>,
}

impl<'a, T: Lane> LastShips<'a, T> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        Self {
            puzzle,
            spots: Spots::new(&puzzle.grid, puzzle.contact),
            placements: puzzle.free.iter().map(|_| None).collect(),
            water: vec![Lanes::default(); puzzle.grid.area().next_multiple_of(16)],
            ships: Default::default(),
            clashes: Default::default(),
            pairs: Vec::new(),
            terms: Vec::new(),
            ways: Vec::new(),
            uses: Vec::new(),
        }
    }

    /// The ways to add ships of these classes, twins side by side, to each partial layout.
    /// `credit` is told how many of them, over the whole batch, use each candidate.
    pub fn count(
        &mut self,
        classes: &[usize],
        batch: &[Partial],
        mut credit: impl FnMut(usize, u64),
    ) -> [u32; LANES] {
        if classes.is_empty() {
            return [1; LANES];
        }
        for &class in classes {
            let make = || Placements::new(self.puzzle, class, &mut self.spots);
            self.placements[class].get_or_insert_with(make);
        }
        self.spots.list();
        let by_class = std::mem::take(&mut self.placements);
        let placements: Vec<_> =
            classes.iter().filter_map(|&class| by_class[class].as_ref()).collect();
        // Twins share their tables, which are kept under the first of them.
        let slots: Vec<_> =
            classes.iter().map(|class| classes.partition_point(|other| other < class)).collect();
        let groups = || slots.chunk_by(PartialEq::eq).map(|twins| (twins[0], twins.len()));

        self.find_water(batch);
        groups().for_each(|(x, _)| self.find_open(x, placements[x]));
        for (y, twins) in groups().filter(|_| slots.len() > 1) {
            self.find_on_spots(y, placements[y]);
            let others = groups().filter(|&(x, _)| x != y || twins > 1);
            others.for_each(|(x, _)| self.find_clashes(x, y, placements[x]));
        }
        let mut totals = [0; LANES];
        for (a, twins) in groups() {
            let others = [&slots[..a], &slots[a + 1..]].concat();
            totals = self.find_uses(a, &others, &placements);
            for (start, &uses) in self.ships[a].starts.iter().zip(&self.uses) {
                credit(start.id.into(), u64::from(uses) * twins as u64);
            }
        }
        self.placements = by_class;
        totals
    }

    #[inline(never)]
    fn find_water(&mut self, batch: &[Partial]) {
        let (chunks, _) = self.water.as_chunks_mut::<16>();
        vectorised(
            #[inline(always)]
            || {
                for (nth, rows) in chunks.iter_mut().enumerate() {
                    let mut bits = [0_u16; LANES];
                    for (bits, partial) in bits.iter_mut().zip(batch) {
                        *bits = !(partial.blocked.words()[nth / 4] >> (nth % 4 * 16)) as u16;
                    }
                    for row in rows {
                        for (lane, bits) in row.0.iter_mut().zip(&mut bits) {
                            *lane = T::new(*bits & 1);
                            *bits >>= 1;
                        }
                    }
                }
            },
        );
    }

    #[inline(never)]
    fn find_open(&mut self, x: usize, placements: &Placements) {
        let ship = &mut self.ships[x];
        let water = self.water.as_slice();
        let all = &placements.all[..];
        ship.starts.clone_from(&placements.all);
        let starts = &mut ship.starts[..];
        let rows = at_least(&mut ship.open, all.len());
        let (kept, count) = vectorised(
            #[inline(always)]
            || {
                let mut kept = 0;
                let mut count = Lanes::default();
                placements.visit::<T>(
                    all,
                    #[inline(always)]
                    |nth, cells, _| {
                        let open = Lanes::all(water, cells);
                        (starts[kept], rows[kept]) = (all[nth], open);
                        // A placement that is open in no lane is overwritten by the next one, which
                        // avoids a branch.
                        kept += usize::from(open.any());
                        count += open;
                    },
                );
                (kept, count)
            },
        );
        ship.starts.truncate(kept);
        ship.count = count;
    }

    /// Also leaves in `self.terms` what [`Self::find_clashes`] needs of this ship.
    #[inline(never)]
    fn find_on_spots(&mut self, y: usize, placements: &Placements) {
        let LastShip { starts, open, on_spots, .. } = &mut self.ships[y];
        let open = open.as_slice();
        let on_spots = self.spots.cleared(on_spots);
        vectorised(
            #[inline(always)]
            || {
                placements.visit::<T>(
                    starts,
                    #[inline(always)]
                    |nth, _, spots| open[nth].spread(on_spots, spots),
                )
            },
        );
        self.spots.clashes(on_spots, &mut self.terms);
    }

    #[inline(never)]
    fn find_clashes(&mut self, x: usize, y: usize, placements: &Placements) {
        gather(placements, &self.ships[x].starts, &self.terms, &mut self.clashes[x][y]);
    }

    /// Fills `self.uses` for ship `a`, and returns the ways to complete each partial layout.
    #[inline(never)]
    fn find_uses(
        &mut self,
        a: usize,
        others: &[usize],
        placements: &[&Placements],
    ) -> [u32; LANES] {
        let count = self.ships[a].starts.len();
        match *others {
            [] => return Lanes::sums(&self.ships[a].open[..count], &mut self.uses),
            [b] => {
                let all_b = self.ships[b].count;
                let ways = at_least(&mut self.ways, count);
                for ((ways, &open), &b) in
                    ways.iter_mut().zip(&self.ships[a].open).zip(&self.clashes[a][b])
                {
                    *ways = open * (all_b - b);
                }
            }
            [b, c, ..] => {
                let clashing_pairs = self.find_pairs(b, c, placements);
                let Self { ships, clashes, terms, ways, .. } = self;
                gather(placements[a], &ships[a].starts, terms, ways);
                let all_b = ships[b].count;
                let all_c = ships[c].count;
                let rows = ways[..count].iter_mut().zip(&ships[a].open);
                vectorised(
                    #[inline(always)]
                    || {
                        for ((met, &open), (&b, &c)) in
                            rows.zip(clashes[a][b].iter().zip(&clashes[a][c]))
                        {
                            *met = open * ((all_b - b) * (all_c - c) + *met - clashing_pairs);
                        }
                    },
                );
            }
        }
        Lanes::sums(&self.ways[..count], &mut self.uses)
    }

    /// Counts the pairs of a `b` and a `c` that clash. Leaves in `self.terms` what adds up over a
    /// placement to the number of those pairs that it meets.
    fn find_pairs(&mut self, b: usize, c: usize, placements: &[&Placements]) -> Lanes<T> {
        self.spots.cleared(&mut self.pairs);
        let count = self.spread_pairs(b, c, placements[b]);
        let on_spots = |ship: usize| self.ships[ship].on_spots.as_slice();
        if b == c {
            self.spots.clashes_less_twin_triangles(&self.pairs, on_spots(b), &mut self.terms);
        } else {
            self.spread_pairs(c, b, placements[c]);
            let planes = [&self.pairs, &self.ships[b].on_spots, &self.ships[c].on_spots];
            self.spots.clashes_less_triangles(planes.map(Vec::as_slice), &mut self.terms);
        }
        count
    }

    /// Adds each clashing pair of an `x` and a `y` to the spots of its `x`, and counts the pairs.
    #[inline(never)]
    fn spread_pairs(&mut self, x: usize, y: usize, placements: &Placements) -> Lanes<T> {
        let LastShip { starts, open, .. } = &self.ships[x];
        let open = &open[..];
        let clashes = &self.clashes[x][y][..];
        let plane = &mut self.pairs[..];
        vectorised(
            #[inline(always)]
            || {
                let mut count = Lanes::default();
                placements.visit::<T>(
                    starts,
                    #[inline(always)]
                    |nth, _, spots| {
                        let pairs = open[nth] * clashes[nth];
                        count += pairs;
                        pairs.spread(plane, spots);
                    },
                );
                count
            },
        )
    }
}

/// Writes the sum of the terms over each placement's spots.
#[inline(never)]
fn gather<T: Lane>(
    placements: &Placements,
    starts: &[Start],
    terms: &[Lanes<T>],
    sums: &mut Vec<Lanes<T>>,
) {
    let sums = at_least(sums, starts.len());
    vectorised(
        #[inline(always)]
        || {
            placements.visit::<T>(
                starts,
                #[inline(always)]
                |nth, _, spots| sums[nth] = Lanes::gather(terms, spots),
            )
        },
    );
}

/// The first `count` rows of a list that never shrinks, since filling it again would be slow.
fn at_least<T: Lane>(rows: &mut Vec<Lanes<T>>, count: usize) -> &mut [Lanes<T>] {
    rows.resize(count.max(rows.len()), Lanes::default());
    &mut rows[..count]
}
