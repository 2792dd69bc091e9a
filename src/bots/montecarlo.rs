//! Fires at the cell that sampled layouts cover most often.

use super::likeliest::{aim_at, peaks};
use super::{Aim, Bot, Strategy};
use crate::odds::{self, Evidence, OddsError};
use crate::rules::{Heat, Observation, Seed};

const DEFAULT_SAMPLES: u32 = 1000;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "montecarlo",
    title: "Monte Carlo",
    summary: "Imagines a thousand whole fleets",
    explanation: "Makes up a thousand whole fleets at random, each of which agrees with every shot \
        so far, and fires where they most often have a ship. More fleets give a steadier map, and \
        take longer.",
    options: &["samples", "contact"],
    build: |_, options| {
        let samples = options.samples.unwrap_or(DEFAULT_SAMPLES);
        Ok(Box::new(MonteCarlo { samples, contact: options.contact, known: Evidence::default() }))
    },
};

struct MonteCarlo {
    samples: u32,
    contact: bool,
    known: Evidence,
}

impl Bot for MonteCarlo {
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim {
        let (aim, _) = self.aim_with_heat(seen, seed);
        aim
    }

    fn aim_with_heat(&mut self, seen: &Observation, seed: Seed) -> (Aim, Option<Heat>) {
        // A bot must fire even where no layout can be found, and Markov's map needs none.
        let heat = odds::sample(seen, self.samples, self.contact, seed)
            .unwrap_or_else(|_| odds::markov(seen, self.contact));
        (aim_at(peaks(seen, &heat.cells, 1), seen, &mut self.known, seed), Some(heat))
    }

    /// This map is asked for as odds, so it always obeys the contact rule.
    fn map(&mut self, seen: &Observation, seed: Seed) -> Result<Option<Heat>, OddsError> {
        odds::sample(seen, self.samples, true, seed).map(Some)
    }

    fn restart(&mut self) {
        self.known = Evidence::default();
    }
}
