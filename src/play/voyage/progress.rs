//! Stars, personal bests, which levels are open, and the flag that the player flies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Award, Level};

/// The stars that unlock each flag.
pub const FLAG_STARS: [usize; 6] = [0, 5, 15, 30, 48, 72];

/// The best of each figure at one level. They may come from different games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The most stars.
    pub stars: u8,
    /// The highest share of right first tries.
    pub percent: u8,
    /// The fewest shots of a win, if there has been one.
    pub shots: Option<usize>,
}

/// How far a player has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By number and not by [`Level`], so that a later release's levels are kept.
    levels: BTreeMap<u8, Best>,
    /// The chosen flag's place in [`FLAG_STARS`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flag: Option<usize>,
}

impl Progress {
    /// Records an award, and says whether it beat an earlier best. Recording it again changes
    /// nothing.
    pub fn record(&mut self, level: Level, award: Award) -> bool {
        let Award { percent, shots, won, .. } = award;
        let stars = award.count();
        let earlier = self.best(level);
        self.raise(level.number(), Best { stars, percent, shots: won.then_some(shots) });
        earlier.is_some() && earlier != self.best(level)
    }

    /// Takes in what another window has saved meanwhile.
    pub fn merge(&mut self, other: &Self) {
        for (&number, &best) in other.levels.iter() {
            self.raise(number, best);
        }
        self.flag = other.flag.or(self.flag);
    }

    /// How many flags the stars have unlocked.
    pub fn flags(&self) -> usize {
        FLAG_STARS.iter().filter(|&&needed| needed <= self.total_stars()).count()
    }

    /// The flag that the player has chosen, or else the latest that they have unlocked.
    pub fn flown_flag(&self) -> usize {
        self.flag.filter(|&flag| flag < self.flags()).unwrap_or(self.flags() - 1)
    }

    /// The bests at a level that has been played to its end.
    pub fn best(&self, level: Level) -> Option<Best> {
        self.levels.get(&level.number()).copied()
    }

    /// The most stars earned at a level.
    pub fn stars(&self, level: Level) -> u8 {
        self.best(level).map_or(0, |best| best.stars.min(3))
    }

    /// The stars of all levels together.
    pub fn total_stars(&self) -> usize {
        Level::all().map(|level| usize::from(self.stars(level))).sum()
    }

    /// A star opens the next level on the route. It also opens the next by number, so a child who has
    /// yet to meet reflections or lines can sail past them.
    pub fn is_open(&self, level: Level) -> bool {
        let before = [level.previous(), Level::numbered(level.number() - 1), Some(level)];
        level == Level::FIRST || before.into_iter().flatten().any(|before| self.stars(before) > 0)
    }

    /// The level to offer: the first on the route with no star, or else the first of those with the
    /// fewest.
    pub fn suggested(&self) -> Level {
        Level::route().min_by_key(|&level| self.stars(level)).unwrap_or(Level::FIRST)
    }

    fn raise(&mut self, number: u8, new: Best) {
        let best = self.levels.entry(number).or_default();
        *best = Best {
            stars: best.stars.max(new.stars),
            percent: best.percent.max(new.percent),
            shots: best.shots.into_iter().chain(new.shots).min(),
        };
    }
}
