//! What to play.

use serde::{Deserialize, Serialize};

use crate::bots::{BotError, BotSpec, Placer};
use crate::rules::{Rules, Seed};
use crate::words::say;

/// The most bots in one plan or one file of results.
pub(crate) const MAX_BOTS: usize = 64;

/// Who fires first in a duel, and so wins when both need the same number of shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstMove {
    /// Each bot in turn.
    #[default]
    Alternate,
    /// Always the bot that is listed first, as in the Java study.
    Listed,
}

/// Why a plan cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PlanError {
    #[error("{}", say!("bot-count", most = MAX_BOTS, given = .0))]
    BotCount(usize),
    #[error(transparent)]
    Bot(#[from] BotError),
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

/// An endless, numbered series of fleets, each of which every bot attacks.
///
/// The bots of a duel never affect each other's shots, so duels need no games of their own. Fleets
/// 0 and 1 give each pair of bots two duels, with the fleets swapped; so do 2 and 3, and so on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The rules of every game.
    pub rules: Rules,
    /// The contestants. One may be listed twice.
    pub bots: Vec<BotSpec>,
    /// Fixes every fleet and every shot.
    pub seed: Seed,
    /// Who opens a duel.
    pub first_move: FirstMove,
    /// Deals the fleets.
    pub placer: Placer,
}

impl Plan {
    /// A plan with uniformly random fleets, in which the bots take turns to open a duel.
    pub fn new(rules: Rules, bots: Vec<BotSpec>, seed: Seed) -> Self {
        Self { rules, bots, seed, first_move: FirstMove::Alternate, placer: Placer::Uniform }
    }

    /// Whether there are bots, and all of them can play under the rules.
    pub fn check(&self) -> Result<(), PlanError> {
        if !(1..=MAX_BOTS).contains(&self.bots.len()) {
            return Err(PlanError::BotCount(self.bots.len()));
        }
        Ok(self.bots.iter().try_for_each(|bot| bot.check(&self.rules))?)
    }
}
