//! Fires at random.

use super::{Aim, Bot, Strategy};
use crate::rules::{Mode, Observation, Seed};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "uniform",
    title: "Uniform",
    summary: "Fires at random",
    explanation: "Picks any place it has not tried, each as likely as the next. It learns nothing \
        from a hit, so it needs almost the whole board to win.",
    options: &[],
    build: |_, _| Ok(Box::new(Uniform)),
};

struct Uniform;

impl Bot for Uniform {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        search(seen, seed)
    }
}

/// Any unfired cell, each as likely as the next.
pub(super) fn search(seen: &Observation, seed: Seed) -> Aim {
    let grid = seen.rules().grid();
    let unfired = seen.fired().words()[..grid.area().div_ceil(64)].iter().map(|fired| !fired);
    let index = seed.pick_among(unfired, (grid.area() - seen.shots().len()) as u32);
    Aim { cell: grid.cell(index), mode: Mode::Searching }
}
