//! Counts the placements of every ship afloat.

use std::hint::select_unpredictable;

use super::axis::{Across, Axis, Down};
use super::counts::Counts;
use super::map::CountMap;
use super::planes::{Narrow, Plane};
use crate::odds::Evidence;
use crate::rules::{Cell, Contact, MAX_SHIPS, Observation, Rules, ShipId};
use crate::simd::vectorised;

/// The starts of some placements that lie across, and of some that lie down.
pub(super) type Starts<P> = (P, P);

/// What stays the same from shot to shot. A count of placements has `D` binary digits for the
/// whole fleet, and `S` for a single ship.
#[derive(Clone, Debug)]
pub(super) struct MarkovBoard<P, const D: usize, const S: usize> {
    cells: P,
    across: Across<P>,
    down: Down,
    contact: Contact,
    /// Shortest first.
    ships: Vec<SlidingShip<P>>,
    /// By [`ShipId`], the place in `ships`.
    places: [u8; MAX_SHIPS],
}

#[derive(Clone, Copy, Debug)]
struct SlidingShip<P> {
    id: ShipId,
    length: u8,
    /// The diagonals that every placement of a ship this long must cross.
    lattice: P,
}

/// The shots so far.
#[derive(Clone, Copy)]
struct Marks<'a, P> {
    unfired: P,
    hits: P,
    evidence: &'a Evidence,
}

impl<P: Plane, const D: usize, const S: usize> MarkovBoard<P, D, S> {
    /// Whether the board fits in a plane, and every possible count in its digits.
    pub fn suits(rules: &Rules) -> bool {
        let lengths = || rules.lengths().iter().copied().map(usize::from);
        rules.grid().area() <= 8 * size_of::<P>()
            && 2 * lengths().sum::<usize>() < 1 << D
            && lengths().all(|length| 2 * length < 1 << S)
    }

    pub fn new(rules: &Rules, contact: bool) -> Self {
        let grid = rules.grid();
        let plane = |keep: &dyn Fn(&Cell) -> bool| {
            P::of(&grid.cells().filter(keep).map(|cell| grid.index(cell)).collect())
        };
        let ship = |(id, &length)| SlidingShip {
            id,
            length,
            lattice: plane(&|cell| (cell.row + cell.col).is_multiple_of(length)),
        };
        let mut ships: Vec<_> = rules.ships().zip(rules.lengths()).map(ship).collect();
        ships.sort_by_key(|ship| ship.length);
        let mut places = [0; MAX_SHIPS];
        (0..).zip(&ships).for_each(|(place, ship)| places[ship.id.index()] = place);
        Self {
            places,
            cells: plane(&|_| true),
            across: Across { inner: plane(&|cell| cell.col + 1 < grid.width()) },
            down: Down { width: grid.width() },
            contact: rules.contact_for_bots(contact),
            ships,
        }
    }

    /// Counts placements, and shows `counted` each ship's, with the number of hits that they
    /// explain. Only those whose number is [`CountMap::explained`] end up in the map.
    #[inline(always)]
    pub fn map(
        &self,
        seen: &Observation,
        evidence: &Evidence,
        mut counted: impl FnMut(ShipId, u64, Starts<P>),
    ) -> CountMap<P, D> {
        let unfired = self.cells & !P::of(seen.fired());
        let marks = Marks { unfired, hits: P::of(seen.hits()), evidence };
        let mut leads = P::of(evidence.leads());
        if leads.is_empty() {
            let map = self.search(marks, &mut counted);
            // If no unhit ship fits anywhere, the hits that might be a sunk ship's are followed up.
            leads = P::of(evidence.open());
            if leads.is_empty() || map.has_placements() {
                return map;
            }
        }
        let map = self.finish(marks, leads, &mut counted);
        if map.explained > 0 { map } else { self.search(marks, &mut counted) }
    }

    #[inline(always)]
    fn search(
        &self,
        Marks { unfired, hits, evidence }: Marks<P>,
        counted: &mut impl FnMut(ShipId, u64, Starts<P>),
    ) -> CountMap<P, D> {
        let (clear_across, clear_down) = self.clear_of(hits);
        let water = unfired & clear_across & clear_down;
        let mut counts = Counts::ZERO;
        let mut bound = 0;
        let mut across = water;
        let mut down = water;
        let mut fitted = 1;
        for ship in self.afloat(evidence) {
            bound += 2 * u64::from(ship.length);
            // Each ship's placements are found from those of the shorter one before it.
            while fitted < ship.length {
                (across, down) =
                    (self.across.before(across) & water, self.down.before(down) & water);
                fitted += 1;
            }
            // A one-cell ship has one orientation.
            let starts = (across, if ship.length > 1 { down } else { P::EMPTY });
            counted(ship.id, 0, starts);
            ship.with_length(
                #[inline(always)]
                |length| counts.add_all(self.cover(starts, length)),
            );
        }
        let shortest = self.afloat(evidence).next().filter(|ship| ship.length > 1);
        let lattice = shortest.map(|ship| (ship.length, ship.lattice));
        CountMap { counts, explained: 0, lattice, unfired, bound, longest: fitted }
    }

    #[inline(always)]
    fn finish(
        &self,
        marks: Marks<P>,
        leads: P,
        counted: &mut impl FnMut(ShipId, u64, Starts<P>),
    ) -> CountMap<P, D> {
        let Marks { unfired, evidence, .. } = marks;
        let unnamed = P::of(evidence.open()) & P::of(evidence.unnamed());
        let mut counts = Counts::ZERO;
        let mut most = 0;
        let mut bound = 0;
        let own = |ship: &SlidingShip<P>| unnamed | P::of(evidence.hits_on(ship.id));
        // An unnamed hit may be any ship's. The ships are kept as bits, because testing each one
        // would be a branch that the processor cannot predict.
        let all = (1 << self.ships.len()) - 1;
        let mut suspects =
            evidence.afloat(if (unnamed & leads).is_empty() { evidence.named() } else { all });
        while suspects != 0 {
            let ship = &self.ships[usize::from(self.places[suspects.trailing_zeros() as usize])];
            suspects &= suspects - 1;
            bound += 2 * u64::from(ship.length);
            let (explained, starts, cover) = self.follow_up(ship, own(ship), leads, marks);
            counted(ship.id, explained, starts);
            if explained > most {
                (counts, most) = (Counts::ZERO, explained);
                counts.add_all(cover);
            } else if explained == most {
                counts.add_all(cover);
            }
        }
        CountMap { counts, explained: most, lattice: None, unfired, bound, longest: 0 }
    }

    /// The most leads that one placement of the ship covers, those placements, and their counts.
    // If this were inlined, the compiler would run the set-up for every length before the
    // caller's loop, though each ship needs only one.
    #[inline(never)]
    fn follow_up(
        &self,
        ship: &SlidingShip<P>,
        own: P,
        leads: P,
        marks: Marks<P>,
    ) -> (u64, Starts<P>, Counts<P, S>) {
        vectorised(
            #[inline(always)]
            || {
                ship.with_length(
                    #[inline(always)]
                    |length| {
                        let (explained, starts) = self.over_most_leads(length, own, leads, marks);
                        (explained, starts, self.cover(starts, length))
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn over_most_leads(&self, length: u8, own: P, leads: P, marks: Marks<P>) -> (u64, Starts<P>) {
        let (clear_across, clear_down) = self.clear_of(marks.hits);
        let across = self.placements(self.across, length, own, clear_across, marks);
        let down = self.placements(self.down, length, own, clear_down, marks);
        let (most_across, across) = self.across.over_most::<S>(across, own & leads, length);
        let (most_down, down) = self.down.over_most::<S>(down, own & leads, length);
        let most = most_across.max(most_down);
        let best = |count, starts| select_unpredictable(count == most, starts, P::EMPTY);
        (most, (best(most_across, across), best(most_down, down)))
    }

    /// The placements on unfired cells and on hits that may be the ship's `own`, but not wholly on
    /// those, or it would have sunk.
    #[inline(always)]
    fn placements(&self, axis: impl Axis<P>, length: u8, own: P, clear: P, marks: Marks<P>) -> P {
        let mut starts = axis.within(clear & (own | marks.unfired), length);
        // A ship that is named at every hit and still afloat has fewer hits than cells.
        if !P::of(marks.evidence.unnamed()).is_empty() {
            starts = starts & !axis.within(own, length);
        }
        match self.contact {
            Contact::Any => starts,
            _ => axis.clear_ends(starts, marks.hits, length),
        }
    }

    /// How many of one ship's placements lie over each cell.
    #[inline(always)]
    fn cover(&self, (mut across, mut down): Starts<P>, length: u8) -> Counts<P, S> {
        let mut counts = Counts::ZERO;
        for _ in 0..length {
            counts.add(across, down);
            (across, down) = (across.forward(1), self.down.after(down));
        }
        counts
    }

    /// The cells where the contact rule lets a ship lie across, and down, with no hit alongside.
    #[inline(always)]
    fn clear_of(&self, hits: P) -> (P, P) {
        if self.contact == Contact::Any {
            return (self.cells, self.cells);
        }
        let beside = self.across.before(hits) | self.across.after(hits);
        let above_or_below = |cells: P| self.down.before(cells) | self.down.after(cells);
        let diagonal =
            if self.contact == Contact::None { above_or_below(beside) } else { P::EMPTY };
        (!(diagonal | above_or_below(hits)), !(diagonal | beside))
    }

    #[inline(always)]
    fn afloat(&self, evidence: &Evidence) -> impl Iterator<Item = &SlidingShip<P>> {
        self.ships.iter().filter(|ship| !evidence.is_sunk(ship.id))
    }
}

impl<P: Plane> SlidingShip<P> {
    /// Calls `count` with the ship's length: as a constant for the usual ones, so that the loops
    /// over its cells unroll.
    #[inline(always)]
    fn with_length<T>(&self, count: impl FnOnce(u8) -> T) -> T {
        match self.length {
            // On a wide plane the arithmetic dwarfs the loop, and the copies would only add bulk.
            length if size_of::<P>() > size_of::<Narrow>() => count(length),
            2 => count(2),
            3 => count(3),
            4 => count(4),
            5 => count(5),
            length => count(length),
        }
    }
}
