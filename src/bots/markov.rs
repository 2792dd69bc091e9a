//! Fires at the hottest cell of Markov's map.

use super::{Aim, Bot, Strategy};
use crate::odds::{self, Evidence, MarkovPeaks, OddsError};
use crate::rules::{Cell, Fleet, Heat, Observation, Referee, Rules, Seed};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "markov",
    title: "Markov",
    summary: "Fires where the most ships could fit",
    explanation: "Slides every ship that is still afloat over the board and counts how often each \
        place is covered. It favours the diagonals that the shortest ship cannot avoid, and fires \
        at the highest score. After a hit it counts only the positions that explain the most hits.",
    options: &["contact"],
    build: |rules, options| Ok(Box::new(Markov::new(rules, options.contact))),
};

pub(super) struct Markov {
    peaks: MarkovPeaks,
    /// The cell at each index. Looking it up is quicker than dividing by the width at each shot.
    cells: Vec<Cell>,
    contact: bool,
    evidence: Evidence,
}

impl Markov {
    pub fn new(rules: &Rules, contact: bool) -> Self {
        let peaks = MarkovPeaks::new(rules, contact);
        let cells = rules.grid().cells().collect();
        Self { peaks, cells, contact, evidence: Evidence::default() }
    }

    /// The length of a game against a fleet of the same rules.
    pub fn shots_to_sink(&mut self, fleet: &Fleet, seed: Seed) -> u32 {
        self.restart();
        let mut referee = Referee::new(fleet);
        let mut shots = 0;
        while !referee.seen().is_finished() {
            let aim = self.aim(referee.seen(), seed.derive(shots.into()));
            referee.fire(aim.cell).expect("Markov never repeats a shot");
            shots += 1;
        }
        shots
    }
}

impl Bot for Markov {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        self.evidence.catch_up(seen);
        let (index, mode) = self.peaks.pick(seen, &self.evidence, seed);
        Aim { cell: self.cells[index], mode }
    }

    fn aim_with_heat(&mut self, seen: &Observation, seed: Seed) -> (Aim, Option<Heat>) {
        (self.aim(seen, seed), Some(odds::markov(seen, self.contact)))
    }

    fn map(&mut self, seen: &Observation, _: Seed) -> Result<Option<Heat>, OddsError> {
        Ok(Some(odds::markov(seen, self.contact)))
    }

    fn restart(&mut self) {
        self.evidence = Evidence::default();
        self.peaks.restart();
    }
}
