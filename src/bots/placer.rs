//! How a hidden fleet is chosen: at random, or to be hard to find.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::hiding::hide;
use crate::record::Game;
use crate::rules::{Fleet, Rules, Seed};
use crate::words::say;

/// A way of dealing fleets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Placer {
    /// Every legal layout is as likely as the next. The odds assume this.
    #[default]
    Uniform,
    /// Fleets that take the bots longer to sink, and still differ from seed to seed.
    Hiding,
}

/// A name that is not a [`Placer`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("bot-unknown-placer", given = .0))]
pub struct UnknownPlacer(String);

impl Placer {
    /// Every placer.
    pub const ALL: &[Self] = &[Self::Uniform, Self::Hiding];

    /// The word used in flags, links and files.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Hiding => "hiding",
        }
    }

    /// The placer that a game says its fleet came from. One that is not known counts as hiding.
    pub(crate) fn of(game: &Game) -> Self {
        game.placer.as_deref().map_or(Self::Uniform, |word| word.parse().unwrap_or(Self::Hiding))
    }

    /// Notes in a game, and so in its record, that this placer dealt its fleet.
    pub(crate) fn mark(self, game: &mut Game) {
        game.placer = (self != Self::Uniform).then(|| self.into());
    }

    /// A sentence to show with any odds of this placer's fleets, if they do not hold for them.
    pub(crate) fn odds_note(self) -> Option<&'static str> {
        (self != Self::Uniform).then(|| say!("bot-hiding-note"))
    }

    /// The fleet that `seed` stands for, the same on every platform.
    ///
    /// ```
    /// use battleship::bots::Placer;
    /// use battleship::rules::{Fleet, Preset, Seed};
    ///
    /// let rules = Preset::Classic.rules();
    /// assert_eq!(Placer::Uniform.deal(&rules, Seed(7)), Fleet::random(&rules, &mut Seed(7).rng()));
    /// assert_eq!(Placer::Hiding.deal(&rules, Seed(7)).rules(), &rules);
    /// ```
    pub fn deal(self, rules: &Rules, seed: Seed) -> Fleet {
        let rng = &mut seed.rng();
        let fleet = Fleet::random(rules, rng);
        match self {
            Self::Uniform => fleet,
            Self::Hiding => hide(fleet, rng),
        }
    }
}

impl fmt::Display for Placer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

impl FromStr for Placer {
    type Err = UnknownPlacer;

    fn from_str(text: &str) -> Result<Self, UnknownPlacer> {
        let named = |placer: &&Self| placer.keyword().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().find(named);
        found.copied().ok_or_else(|| UnknownPlacer(text.chars().take(40).collect()))
    }
}

impl From<Placer> for String {
    fn from(placer: Placer) -> Self {
        placer.to_string()
    }
}

impl TryFrom<String> for Placer {
    type Error = UnknownPlacer;

    fn try_from(text: String) -> Result<Self, UnknownPlacer> {
        text.parse()
    }
}
