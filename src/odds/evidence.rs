//! Which hits belong to sunk ships, and which ships those are.
//!
//! A sinking names no cells, and under some rules no ship. Everything concluded here is certain.
//! The reasoning is local, so that it is cheap: a full count of layouts can sometimes tell more.

use super::sinking::Sinking;
use crate::rules::{CellSet, MAX_SHIPS, Observation, Outcome, Placement, Rules, ShipId, Shot};

/// A ship that has certainly sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wreck {
    /// Which ship; when sinkings are not named, one of the right length.
    pub ship: ShipId,
    /// Where it lies, if that is certain too.
    pub placement: Option<Placement>,
}

/// The ships that the announcements show to have sunk, in fleet order.
pub(crate) fn wrecks(seen: &Observation) -> Vec<Wreck> {
    let evidence = Evidence::of(seen);
    let rules = seen.rules();
    let wreck = |ship: ShipId| {
        let cells = evidence.hits_on[ship.index()];
        let first = cells.iter().next().map(|index| rules.grid().cell(index));
        let length = rules.lengths()[ship.index()];
        let placement = first
            .into_iter()
            .flat_map(|cell| Placement::through(rules.grid(), length, cell))
            .find(|placement| placement.mask(rules.grid()) == cells);
        Wreck { ship, placement }
    };
    rules.ships().filter(|&ship| seen.is_finished() || evidence.is_sunk(ship)).map(wreck).collect()
}

/// What follows from the shots of one game, kept up to date as the game goes on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    shots_read: usize,
    fired: CellSet,
    /// Hits that may belong to a ship afloat.
    open: CellSet,
    /// The open hits to follow up. Empty unless a ship afloat has certainly been hit.
    leads: CellSet,
    /// Hits known to be each ship's.
    hits_on: [CellSet; MAX_SHIPS],
    /// Hits whose ship was not named.
    unnamed: CellSet,
    /// One bit for each ship that has certainly sunk.
    sunk: u16,
    /// One bit for each ship that has been named.
    named: u16,
    /// The sinkings whose ship or cells are not yet certain.
    unresolved: Vec<Sinking>,
}

impl Evidence {
    /// The evidence in a position.
    pub fn of(seen: &Observation) -> Self {
        let mut evidence = Self::default();
        evidence.catch_up(seen);
        evidence
    }

    /// Reads the shots fired since the last call, which must have been in the same game.
    #[inline(always)]
    pub fn catch_up(&mut self, seen: &Observation) {
        for shot in &seen.shots()[self.shots_read..] {
            self.read(seen.rules(), shot);
        }
        self.shots_read = seen.shots().len();
    }

    /// Hits that may belong to a ship afloat.
    pub fn open(&self) -> &CellSet {
        &self.open
    }

    /// The open hits that call for a follow-up.
    pub fn leads(&self) -> &CellSet {
        &self.leads
    }

    /// The hits known to be the ship's.
    pub fn hits_on(&self, ship: ShipId) -> &CellSet {
        &self.hits_on[ship.index()]
    }

    /// The hits whose ship was not named.
    pub fn unnamed(&self) -> &CellSet {
        &self.unnamed
    }

    /// One bit for each ship that has been named.
    pub fn named(&self) -> u16 {
        self.named
    }

    /// Those of the ships, one bit each, that may still be afloat.
    pub fn afloat(&self, ships: u16) -> u16 {
        ships & !self.sunk
    }

    /// Whether the ship has certainly sunk.
    pub fn is_sunk(&self, ship: ShipId) -> bool {
        self.sunk >> ship.0 & 1 == 1
    }

    #[inline(always)]
    fn read(&mut self, rules: &Rules, shot: &Shot) {
        let index = rules.grid().index(shot.cell);
        self.fired.insert(index);
        if shot.outcome != Outcome::Miss {
            self.open.insert(index);
            self.leads.insert(index);
            self.named |= shot.ship.map_or(0, |ship| 1 << ship.0);
            shot.ship
                .map_or(&mut self.unnamed, |ship| &mut self.hits_on[ship.index()])
                .insert(index);
        }
        if shot.outcome == Outcome::Sunk {
            self.sink(rules, shot);
        }
        if !self.unresolved.is_empty() {
            self.settle(rules);
        }
    }

    #[inline(never)]
    fn sink(&mut self, rules: &Rules, &shot: &Shot) {
        if let Some(ship) = shot.ship {
            self.sunk |= 1 << ship.0;
            self.open = self.open - self.hits_on[ship.index()];
            self.leads = self.open;
            if self.unnamed.is_empty() {
                return;
            }
        }
        let named = shot.ship.map_or(CellSet::EMPTY, |ship| self.hits_on[ship.index()]);
        self.unresolved.push(Sinking::new(rules, shot, (self.open & self.unnamed) | named));
    }

    /// Narrows each sinking's positions by what is certain of the others, until nothing changes.
    #[inline(never)]
    fn settle(&mut self, rules: &Rules) {
        let mut unresolved = std::mem::take(&mut self.unresolved);
        let positions =
            |unresolved: &[Sinking]| unresolved.iter().map(Sinking::positions).sum::<usize>();
        loop {
            let before = (positions(&unresolved), self.open, self.sunk);
            unresolved.retain_mut(|sinking| self.narrow(rules, sinking));
            self.assign_stranded_hits(rules, &mut unresolved);
            if unresolved.is_empty() || before == (positions(&unresolved), self.open, self.sunk) {
                break;
            }
        }
        self.leads = unresolved.iter().fold(self.open, |leads, sinking| leads - sinking.possible());
        let explicable = || unresolved.iter().map(Sinking::most_unclaimed).sum::<usize>();
        if self.leads.is_empty() && self.open.len() > explicable() {
            self.leads = self.open;
        }
        self.unresolved = unresolved;
    }

    /// Takes up what is certain of one sinking, and says whether its ship or cells are still open.
    fn narrow(&mut self, rules: &Rules, sinking: &mut Sinking) -> bool {
        let afloat = |length| {
            rules
                .ships()
                .find(|&ship| !self.is_sunk(ship) && rules.lengths()[ship.index()] == length)
        };
        if sinking.ship.is_none() {
            sinking.keep_lengths(|length| afloat(length).is_some());
            sinking.ship = sinking.length().and_then(afloat);
        }
        let claimed = sinking.claim(self.open);
        self.open = self.open - claimed;
        if let Some(ship) = sinking.ship {
            self.sunk |= 1 << ship.0;
            self.hits_on[ship.index()] |= claimed;
        }
        sinking.positions() > 1 || (sinking.positions() == 1 && sinking.ship.is_none())
    }

    /// A hit from which no line of open hits leads to an unfired cell must be part of a wreck.
    fn assign_stranded_hits(&self, rules: &Rules, unresolved: &mut [Sinking]) {
        let grid = rules.grid();
        for index in self.open.iter() {
            let mut owners =
                unresolved.iter_mut().filter(|sinking| sinking.possible().contains(index));
            let (Some(owner), None) = (owners.next(), owners.next()) else { continue };
            let mut exits = grid.rays(grid.cell(index)).into_iter().filter_map(|ray| {
                ray.map(|cell| grid.index(cell)).find(|&next| !self.open.contains(next))
            });
            if exits.all(|exit| self.fired.contains(exit)) {
                owner.keep_covering(index);
            }
        }
    }
}
