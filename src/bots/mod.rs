//! The strategies, one to a file, and the table that lists them.

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod concealment;
mod exact;
mod hiding;
mod hunter;
mod likeliest;
mod markov;
mod montecarlo;
mod placer;
mod spec;
#[cfg(test)]
pub(crate) mod tests;
mod tracker;
mod uniform;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod wording;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use concealment::Concealment;
pub use exact::ExactWeights;
pub use placer::{Placer, UnknownPlacer};

pub use spec::{BotError, BotSpec, Decision};

use crate::odds::OddsError;
use crate::rules::{Cell, Heat, Mode, Observation, Rules, Seed};

/// Every bot, weakest first. Menus, help and the lab read this table.
pub(crate) const STRATEGIES: &[Strategy] = &[
    uniform::STRATEGY,
    hunter::STRATEGY,
    tracker::STRATEGY,
    markov::STRATEGY,
    montecarlo::STRATEGY,
    exact::STRATEGY,
];

/// A row of [`STRATEGIES`].
#[derive(Debug)]
pub(crate) struct Strategy {
    /// The name used in flags, links and files.
    pub name: &'static str,
    /// Its name in English.
    pub title: &'static str,
    /// One short line for a menu.
    pub summary: &'static str,
    /// How it thinks, in a few sentences that a pupil can follow.
    pub explanation: &'static str,
    /// The options that may follow a colon.
    pub options: &'static [&'static str],
    build: fn(&Rules, Options) -> Result<Box<dyn Bot>, BotError>,
}

impl BotSpec {
    /// The same bot, told to apply the contact rule if it has that option.
    pub(crate) fn respecting_contact(self) -> Self {
        format!("{self}:contact").parse().unwrap_or(self)
    }
}

/// The options that follow a bot's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Options {
    contact: bool,
    samples: Option<u32>,
}

/// A bot's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub cell: Cell,
    pub mode: Mode,
}

/// A strategy at work under one set of rules.
///
/// Its choice depends on the observation and the seed alone; any state is only a cache. That is
/// what lets a saved game resume, or a shot be worked out elsewhere, with the same result. Until
/// [`Bot::restart`], each observation that it is shown extends the one before.
pub(crate) trait Bot {
    /// Chooses an unfired cell of an unfinished game. `seed` is particular to this shot.
    fn aim(&mut self, seen: &Observation, seed: Seed) -> Aim;

    /// The same choice, with the very map that it came from.
    fn aim_with_heat(&mut self, seen: &Observation, seed: Seed) -> (Aim, Option<Heat>) {
        (self.aim(seen, seed), None)
    }

    /// Its map of any position, finished or not, if it keeps one.
    fn map(&mut self, seen: &Observation, seed: Seed) -> Result<Option<Heat>, OddsError> {
        if seen.is_finished() {
            return Ok(None);
        }
        let (_, heat) = self.aim_with_heat(seen, seed);
        Ok(heat)
    }

    /// Forgets the game so far, ahead of another under the same rules.
    fn restart(&mut self) {}
}
