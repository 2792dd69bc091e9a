//! Keeps a list of targets for each ship that it has hit.

use super::{Aim, Bot, BotError, Strategy, uniform};
use crate::odds::Evidence;
use crate::rules::{CellSet, Heat, HeatKind, Mode, Naming, Observation, Placement, Seed, ShipId};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "tracker",
    title: "Tracker",
    summary: "Keeps a target list for each ship it hits",
    explanation: "Searches at random, even where no ship could fit. For each ship that it has hit \
        it lists the places that ship could still cover, and fires at one next to the hits. With \
        several lists open, it takes the ships in alphabetical order.",
    options: &[],
    build: |rules, _| {
        if rules.naming() != Naming::OnHit {
            return Err(BotError::NeedsNames(STRATEGY.name));
        }
        let mut alphabetical: Vec<_> = rules.ships().collect();
        alphabetical.sort_by_key(|&ship| rules.name(ship));
        Ok(Box::new(Tracker { alphabetical, evidence: Evidence::default() }))
    },
};

struct Tracker {
    alphabetical: Vec<ShipId>,
    evidence: Evidence,
}

/// The unfired cells that one ship could still cover.
struct TargetList {
    targets: CellSet,
    /// The targets next to the ship's hits.
    next: CellSet,
}

impl Tracker {
    /// The open lists, in the order in which they are served.
    fn lists(&self, seen: &Observation) -> impl Iterator<Item = TargetList> {
        let afloat = self.alphabetical.iter().filter(|&&ship| !self.evidence.is_sunk(ship));
        afloat.filter_map(|&ship| TargetList::new(seen, ship, *self.evidence.hits_on(ship)))
    }
}

impl TargetList {
    fn new(seen: &Observation, ship: ShipId, hits: CellSet) -> Option<Self> {
        if hits.is_empty() {
            return None;
        }
        let grid = seen.rules().grid();
        let length = seen.rules().lengths()[ship.index()];
        let targets = Placement::through(grid, length, grid.cell(hits.iter().next()?))
            .map(|placement| placement.mask(grid))
            .filter(|&cells| cells & *seen.fired() == hits)
            .fold(CellSet::EMPTY, |targets, cells| targets | (cells - hits));
        let neighbours = hits.iter().flat_map(|hit| grid.neighbours(grid.cell(hit)));
        let next = targets & neighbours.map(|cell| grid.index(cell)).collect();
        (!next.is_empty()).then_some(Self { targets, next })
    }
}

impl Bot for Tracker {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        self.evidence.catch_up(seen);
        let Some(list) = self.lists(seen).next() else { return uniform::search(seen, seed) };
        Aim { cell: seen.rules().grid().cell(seed.pick(list.next.words())), mode: Mode::Finishing }
    }

    fn aim_with_heat(&mut self, seen: &Observation, seed: Seed) -> (Aim, Option<Heat>) {
        let aim = self.aim(seen, seed);
        let mut cells = vec![0.0; seen.rules().grid().area()];
        let targets = self.lists(seen).flat_map(|list| list.targets.iter());
        targets.for_each(|index| cells[index] = 1.0);
        let next = self.lists(seen).take(1).flat_map(|list| list.next.iter());
        next.for_each(|index| cells[index] = 2.0);
        (aim, Some(Heat { kind: HeatKind::Targets, cells }))
    }

    fn restart(&mut self) {
        self.evidence = Evidence::default();
    }
}
