//! The announcements, turned into the placements that each ship could still have.
//!
//! A layout agrees with the announcements if and only if each ship agrees with them alone, every
//! hit is covered, and no two ships clash. Names and the order of shots bear only on the first
//! condition, so nothing past this file needs to know of them.

use std::cmp::Reverse;
use std::ops::Range;

use super::footprints::{Footprint, Footprints};
use crate::odds::OddsError;
use crate::rules::{
    CellSet, Contact, Grid, MAX_SHIPS, Observation, Outcome, PackingProblem, Solver,
};

/// How many ships of each class are still to be placed.
///
/// A class is a group of ships that the announcements cannot tell apart. Longer ones come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stock(u64);

impl Stock {
    #[inline]
    pub fn count(self, class: usize) -> u64 {
        self.0 >> (4 * class) & 0xf
    }

    #[inline]
    pub fn without(self, class: usize) -> Self {
        Self(self.0 - (1 << (4 * class)))
    }

    fn with(self, class: usize) -> Self {
        Self(self.0 + (1 << (4 * class)))
    }

    /// The class of each ship.
    pub fn ships(self) -> impl Iterator<Item = usize> {
        (0..MAX_SHIPS).flat_map(move |class| std::iter::repeat_n(class, self.count(class) as usize))
    }
}

/// A placement that agrees with the announcements for the ships of one class.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub footprint: &'a Footprint,
    pub class: usize,
}

/// What is left to decide once the ships with only one possible placement are set aside.
pub(super) struct Puzzle<'a> {
    pub grid: Grid,
    pub contact: Contact,
    /// First those that cover a hit, then the free ones, class by class.
    pub candidates: Vec<Candidate<'a>>,
    /// By class, the candidates that cover no hit.
    pub free: Vec<Range<usize>>,
    /// The hits that are still to be covered.
    pub open: CellSet,
    pub stock: Stock,
    /// The ships set aside.
    pub settled: Vec<&'a Footprint>,
    /// In how many ways those can be given their names.
    pub namings: u64,
}

impl<'a> Puzzle<'a> {
    pub fn new(table: &'a Footprints, seen: &Observation) -> Result<Self, OddsError> {
        let (classes, stock) = classes(seen);
        let mut puzzle = Self {
            grid: *seen.rules().grid(),
            contact: table.contact,
            candidates: Vec::with_capacity(1024),
            free: Vec::with_capacity(classes.len()),
            open: *seen.hits(),
            stock,
            settled: Vec::new(),
            namings: 1,
        };
        let announcements = Announcements::of(seen, &classes);
        let list = |cells: CellSet| {
            let mut list = Vec::with_capacity(seen.rules().grid().area());
            cells.iter().for_each(|cell| list.push(cell));
            list
        };
        let misses = list(*seen.fired() - *seen.hits());
        for (class, &AlikeShips { length, named }) in classes.iter().enumerate() {
            let own = if named.is_empty() { *seen.hits() - announcements.named } else { named };
            table.visit(length, &misses, Some(&list(own)), |footprint| {
                if announcements.allows(footprint, named) {
                    puzzle.candidates.push(Candidate { footprint, class });
                }
            });
        }
        let taken = list(puzzle.settle()? | *seen.fired());
        for (class, &AlikeShips { length, named }) in classes.iter().enumerate() {
            let start = puzzle.candidates.len();
            if named.is_empty() && puzzle.stock.count(class) > 0 {
                table.visit(length, &taken, None, |footprint| {
                    if !footprint.reach.intersects(&puzzle.open) {
                        puzzle.candidates.push(Candidate { footprint, class });
                    }
                });
            }
            puzzle.free.push(start..puzzle.candidates.len());
        }
        Ok(puzzle)
    }

    /// The candidates that cover a hit.
    pub fn covering(&self) -> &[Candidate<'a>] {
        &self.candidates[..self.free[0].start]
    }

    /// The position, set up for the methods that suit a crowded board.
    pub fn solver(&self) -> Box<dyn Solver> {
        let candidates = self.candidates.iter().map(|one| (one.footprint.placement, one.class));
        let problem = PackingProblem {
            grid: self.grid,
            contact: self.contact,
            ships: (0..self.free.len()).map(|class| self.stock.count(class) as u8).collect(),
            candidates: candidates.collect(),
            hits: self.open,
        };
        problem.solver()
    }

    /// Sets aside each candidate that is the only one over some hit. Returns their reach.
    fn settle(&mut self) -> Result<CellSet, OddsError> {
        let mut taken = CellSet::EMPTY;
        loop {
            let mut once = CellSet::EMPTY;
            let mut twice = CellSet::EMPTY;
            for candidate in &self.candidates {
                twice |= once & candidate.footprint.cells;
                once |= candidate.footprint.cells;
            }
            if !(self.open - once).is_empty() {
                return Err(OddsError::NoLayout);
            }
            let covered_once = self.open - twice;
            let forced =
                self.candidates.iter().find(|one| one.footprint.cells.intersects(&covered_once));
            let Some(&Candidate { footprint, class }) = forced else { return Ok(taken) };
            self.namings *= self.stock.count(class);
            self.stock = self.stock.without(class);
            self.open = self.open - footprint.cells;
            self.settled.push(footprint);
            taken |= footprint.reach;
            self.candidates.retain(|other| {
                self.stock.count(other.class) > 0
                    && !other.footprint.cells.intersects(&footprint.reach)
            });
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct AlikeShips {
    length: u8,
    /// The shots at which the ship was named.
    named: CellSet,
}

fn classes(seen: &Observation) -> (Vec<AlikeShips>, Stock) {
    let rules = seen.rules();
    let mut ships: Vec<_> = rules
        .lengths()
        .iter()
        .map(|&length| AlikeShips { length, named: CellSet::EMPTY })
        .collect();
    for shot in seen.shots() {
        if let Some(ship) = shot.ship {
            ships[ship.index()].named.insert(rules.grid().index(shot.cell));
        }
    }
    ships.sort_by_key(|ship| (Reverse(ship.length), ship.named.is_empty()));
    let mut stock = Stock::default();
    let groups = ships.chunk_by(PartialEq::eq).enumerate().map(|(class, group)| {
        stock = group.iter().fold(stock, |stock, _| stock.with(class));
        group[0]
    });
    (groups.collect(), stock)
}

/// The announcements in the form that is quickest to check one placement against.
struct Announcements<'a> {
    seen: &'a Observation,
    named: CellSet,
    sinkings: CellSet,
    /// For each sinking, its cell and the hits up to and including it.
    hits_by: Vec<(usize, CellSet)>,
}

impl<'a> Announcements<'a> {
    fn of(seen: &'a Observation, classes: &[AlikeShips]) -> Self {
        let mut hits = CellSet::EMPTY;
        let mut hits_by = Vec::new();
        for shot in seen.shots().iter().filter(|shot| shot.outcome != Outcome::Miss) {
            let index = seen.rules().grid().index(shot.cell);
            hits.insert(index);
            if shot.outcome == Outcome::Sunk {
                hits_by.push((index, hits));
            }
        }
        Self {
            seen,
            named: classes.iter().fold(CellSet::EMPTY, |all, class| all | class.named),
            sinkings: hits_by.iter().map(|&(index, _)| index).collect(),
            hits_by,
        }
    }

    /// Whether a ship that was named at just these shots can lie in a placement free of misses.
    fn allows(&self, &Footprint { placement, cells, reach }: &Footprint, named: CellSet) -> bool {
        let hits = *self.seen.hits();
        // A hit beside the ship would be another ship that lies too close.
        let foreign = (cells & (self.named - named)) | ((reach - cells) & hits);
        if !(foreign | (named - cells)).is_empty() {
            return false;
        }
        if !cells.intersects(&self.sinkings) {
            return !(cells - hits).is_empty();
        }
        let first_sinking = self.hits_by.iter().find(|&&(index, _)| cells.contains(index));
        // Sunk ships obey the real contact rule even when the ships afloat may touch.
        let rules = self.seen.rules();
        first_sinking.is_some_and(|&(_, hits_then)| (cells - hits_then).is_empty())
            && (rules.contact() == Contact::Any
                || !(placement.reach(rules.grid(), rules.contact()) - cells).intersects(&hits))
    }
}
