//! Searches at random, and follows a hit along its line.

use super::{Aim, Bot, Strategy, uniform};
use crate::odds::Evidence;
use crate::rules::{Cell, CellSet, Mode, Observation, Seed};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "hunter",
    title: "Hunter",
    summary: "Searches at random, then follows a hit",
    explanation: "Fires at random until it hits, then tries the neighbours. Two hits in a line \
        show which way the ship lies, so it follows that line to one end and then to the other.",
    options: &[],
    build: |_, _| Ok(Box::new(Hunter::default())),
};

#[derive(Default)]
struct Hunter {
    evidence: Evidence,
}

impl Bot for Hunter {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        self.evidence.catch_up(seen);
        match follow_up(seen, self.evidence.leads(), seed) {
            Some(cell) => Aim { cell, mode: Mode::Finishing },
            None => uniform::search(seen, seed),
        }
    }

    fn restart(&mut self) {
        self.evidence = Evidence::default();
    }
}

fn follow_up(seen: &Observation, leads: &CellSet, seed: Seed) -> Option<Cell> {
    let grid = seen.rules().grid();
    let shots = seen.shots().iter().rev().map(|shot| shot.cell);
    let mut newest_first = shots.filter(|&cell| leads.contains(grid.index(cell))).take(leads.len());
    newest_first.clone().find_map(|hit| end_of_line(seen, leads, hit)).or_else(|| {
        let untried = |hit| grid.neighbours(hit).map(|cell| grid.index(cell)).collect::<CellSet>();
        let cells = newest_first
            .find_map(|hit| Some(untried(hit) - *seen.fired()).filter(|cells| !cells.is_empty()))?;
        Some(grid.cell(seed.pick(cells.words())))
    })
}

/// The nearer unfired end of a line of two or more hits through `hit`.
fn end_of_line(seen: &Observation, leads: &CellSet, hit: Cell) -> Option<Cell> {
    let grid = seen.rules().grid();
    let [left, right, up, down] = grid.rays(hit).map(|ray| {
        let hits = ray.clone().take_while(|&cell| leads.contains(grid.index(cell))).count();
        (hits, ray.clone().nth(hits).filter(|&end| !seen.fired().contains(grid.index(end))))
    });
    let lines = [[left, right], [up, down]]
        .into_iter()
        .filter(|[(before, _), (after, _)]| before + after > 0);
    let ends = lines.flatten().filter_map(|(distance, end)| Some((distance, end?)));
    ends.min().map(|(_, end)| end)
}
