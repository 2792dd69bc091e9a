//! The levels. After a change, run `examples/voyage.rs` and renew the table in `docs/voyage.md`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::play::{Lesson, Weapon};
use crate::words::{Noun, noun, say};

struct LevelPlan {
    title: Noun,
    goal: Noun,
    board: [RangeInclusive<i32>; 2],
    fleet: &'static [u8],
    /// In a puzzle it only watches.
    opponent: &'static str,
    weapon: Option<Weapon>,
    puzzle: Option<Puzzle>,
}

const HIDDEN: Puzzle = Puzzle { moves: 4, par: 3, shows_fleet: false };
const IN_SIGHT: Puzzle = Puzzle { shows_fleet: true, ..HIDDEN };

/// Saved progress goes by a level's number, so new levels go at the end.
#[rustfmt::skip]
static LEVELS: [LevelPlan; 24] = [
    LevelPlan { title: noun!("level-1-title"), goal: noun!("level-1-goal"), board: [0..=5, 0..=5],
        fleet: &[3, 2], opponent: "uniform", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-2-title"), goal: noun!("level-2-goal"), board: [0..=6, 0..=6],
        fleet: &[4, 3, 2], opponent: "uniform", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-3-title"), goal: noun!("level-3-goal"), board: [0..=10, 0..=2],
        fleet: &[3, 3, 2], opponent: "uniform", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-4-title"), goal: noun!("level-4-goal"), board: [0..=3, 0..=10],
        fleet: &[4, 3], opponent: "hunter", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-5-title"), goal: noun!("level-5-goal"), board: [-4..=4, 0..=4],
        fleet: &[4, 3, 2], opponent: "hunter", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-6-title"), goal: noun!("level-6-goal"), board: [0..=4, -4..=4],
        fleet: &[4, 3, 2], opponent: "hunter", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-7-title"), goal: noun!("level-7-goal"), board: [-6..=0, -6..=0],
        fleet: &[4, 3, 2], opponent: "tracker", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-8-title"), goal: noun!("level-8-goal"), board: [-3..=3, -3..=3],
        fleet: &[4, 3, 2], opponent: "tracker", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-9-title"), goal: noun!("level-9-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 3, 3, 2], opponent: "tracker", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-10-title"), goal: noun!("level-10-goal"), board: [-5..=5, -5..=5],
        fleet: &[5, 4, 3], opponent: "markov", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-11-title"), goal: noun!("level-11-goal"), board: [-5..=5, -5..=5],
        fleet: &[5, 4, 4], opponent: "montecarlo", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-12-title"), goal: noun!("level-12-goal"), board: [-5..=5, -5..=5],
        fleet: &[5, 5, 4], opponent: "exact", weapon: None, puzzle: None },
    LevelPlan { title: noun!("level-13-title"), goal: noun!("level-13-goal"), board: [0..=5, 0..=5],
        fleet: &[3, 3, 2], opponent: "uniform", weapon: Some(Weapon::Submarine), puzzle: None },
    LevelPlan { title: noun!("level-14-title"), goal: noun!("level-14-goal"), board: [-3..=3, -3..=3],
        fleet: &[4, 3], opponent: "hunter", weapon: Some(Weapon::Current), puzzle: None },
    LevelPlan { title: noun!("level-15-title"), goal: noun!("level-15-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 3, 3, 2], opponent: "markov", weapon: Some(Weapon::Range), puzzle: None },
    LevelPlan { title: noun!("level-16-title"), goal: noun!("level-16-goal"), board: [-4..=4, -4..=4],
        fleet: &[1], opponent: "uniform", weapon: Some(Weapon::Range), puzzle: Some(HIDDEN) },
    LevelPlan { title: noun!("level-17-title"), goal: noun!("level-17-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 3, 2], opponent: "hunter", weapon: Some(Weapon::Mirror), puzzle: None },
    LevelPlan { title: noun!("level-18-title"), goal: noun!("level-18-goal"), board: [-4..=4, -4..=4],
        fleet: &[1; 6], opponent: "uniform", weapon: Some(Weapon::MirrorLines), puzzle: Some(IN_SIGHT) },
    LevelPlan { title: noun!("level-19-title"), goal: noun!("level-19-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 3, 2], opponent: "tracker", weapon: Some(Weapon::HalfTurn), puzzle: None },
    LevelPlan { title: noun!("level-20-title"), goal: noun!("level-20-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 3, 2], opponent: "tracker", weapon: Some(Weapon::QuarterTurn), puzzle: None },
    LevelPlan { title: noun!("level-21-title"), goal: noun!("level-21-goal"), board: [-4..=4, -4..=4],
        fleet: &[5, 4, 3, 2], opponent: "markov", weapon: Some(Weapon::Torpedo), puzzle: None },
    LevelPlan { title: noun!("level-22-title"), goal: noun!("level-22-goal"), board: [-4..=4, -4..=4],
        fleet: &[4, 4, 3, 2], opponent: "montecarlo", weapon: Some(Weapon::TorpedoDiagonal), puzzle: None },
    LevelPlan { title: noun!("level-23-title"), goal: noun!("level-23-goal"), board: [-5..=5, -5..=5],
        fleet: &[5, 4, 3, 2], opponent: "markov", weapon: Some(Weapon::TorpedoSloped), puzzle: None },
    LevelPlan { title: noun!("level-24-title"), goal: noun!("level-24-goal"), board: [-4..=4, -4..=4],
        fleet: &[1; 9], opponent: "uniform", weapon: Some(Weapon::TorpedoSloped), puzzle: Some(IN_SIGHT) },
];

/// A stretch of the route, with a look and a way to aim of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sea {
    Bay,
    Fog,
    Ice,
    Whirlpools,
    Straits,
    Storm,
}

impl Sea {
    /// In the order in which they are sailed.
    pub const ALL: [Self; 6] =
        [Self::Bay, Self::Fog, Self::Ice, Self::Whirlpools, Self::Straits, Self::Storm];

    pub fn levels(self) -> [Level; 4] {
        let numbers = match self {
            Self::Bay => [1, 13, 2, 14],
            Self::Fog => [3, 15, 4, 16],
            Self::Ice => [5, 17, 6, 18],
            Self::Whirlpools => [7, 19, 8, 20],
            Self::Straits => [21, 9, 22, 10],
            Self::Storm => [23, 11, 24, 12],
        };
        numbers.map(Level)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Bay => say!("sea-bay"),
            Self::Fog => say!("sea-fog"),
            Self::Ice => say!("sea-ice"),
            Self::Whirlpools => say!("sea-whirlpools"),
            Self::Straits => say!("sea-straits"),
            Self::Storm => say!("sea-storm"),
        }
    }
}

/// A level of the voyage. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

impl Level {
    /// Where the voyage starts.
    pub const FIRST: Self = Self(1);

    /// Every level, by number.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (1..=LEVELS.len() as u8).map(Self)
    }

    /// Every level, in the order in which they are sailed.
    pub fn route() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Sea::ALL.into_iter().flat_map(Sea::levels)
    }

    pub(crate) fn sea(self) -> Sea {
        let sea = Sea::ALL.into_iter().find(|sea| sea.levels().contains(&self));
        sea.expect("every level is on the route")
    }

    pub(crate) fn puzzle(self) -> Option<Puzzle> {
        self.plan().puzzle
    }

    pub(crate) fn weapon(self) -> Option<Weapon> {
        self.plan().weapon
    }

    /// The level with this number, counted from 1.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Its number, counted from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level after it on the route, unless it is the last.
    pub(crate) fn next(self) -> Option<Self> {
        Self::route().skip_while(|&level| level != self).nth(1)
    }

    /// The level before it on the route, unless it is the first.
    pub(crate) fn previous(self) -> Option<Self> {
        Self::route().take_while(|&level| level != self).last()
    }

    /// Its name.
    pub fn title(self) -> &'static str {
        self.plan().title.text()
    }

    /// What it teaches or asks, in one line.
    pub(crate) fn goal(self) -> &'static str {
        self.plan().goal.text()
    }

    /// Its terms: both exercises, no aids, and a fresh fleet each time.
    pub fn lesson(self) -> Lesson {
        let LevelPlan { board, fleet, opponent, weapon, puzzle, .. } = self.plan();
        Lesson {
            plot_it: puzzle.is_none(),
            ..Lesson::coached(board.clone(), fleet, opponent, *weapon)
        }
    }

    fn plan(self) -> &'static LevelPlan {
        &LEVELS[usize::from(self.0 - 1)]
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::numbered(number)
            .ok_or_else(|| say!("level-unknown", last = LEVELS.len(), given = number))
    }
}
