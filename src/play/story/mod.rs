//! The turning points of a race, found from its record alone, so that any players can be explained.

mod habit;
mod position;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::mem::discriminant;

pub use self::habit::Habit;
use self::position::Position;
use super::Standing;
use crate::record::Game;
use crate::rules::Cell;

/// What is worth saying about a position. All that one holds is true of that very position.
#[derive(Clone, Debug, PartialEq)]
pub enum TurningPoint {
    /// No shot has been fired.
    Opening,
    /// The race has just been won.
    Won,
    /// A ship has sunk, and no other has been hit.
    SearchRestarts { afloat: usize },
    /// After a first hit, the map is empty except for this many cells in line with it.
    HitNarrows { hit: Cell, left: usize },
    /// A miss has lowered these cells of its row and its column.
    MissCools { miss: Cell, cooled: Vec<Cell> },
    /// After a first hit, the next shot is beside it.
    HitFollowed { hit: Cell, next: Cell },
    /// After a first hit, the next shot cannot strike the same ship.
    HitIgnored { hit: Cell, next: Cell },
    /// The map favours one diagonal in this many, and no ship afloat is shorter than that.
    Lattice { spacing: u8 },
    /// Only one ship is left.
    LastShip,
    /// Exact passes over a cell whose chance reads higher, for the sake of a shorter game.
    PlansAhead { next: Cell },
    /// The recorded map is all zeros.
    BlankMap,
}

impl TurningPoint {
    /// The seconds that a room needs to read its caption, and to find it on the board.
    pub fn seconds(&self) -> f32 {
        match self {
            Self::LastShip => 2.0,
            Self::Won | Self::BlankMap => 3.5,
            Self::Opening => 4.5,
            Self::Lattice { .. } => 7.0,
            _ => 5.5,
        }
    }

    /// Whether it teaches how a player works. The others only say how the race stands.
    pub fn is_lesson(&self) -> bool {
        !matches!(self, Self::Opening | Self::Won | Self::LastShip)
    }
}

/// A turning point, and the place in the race of the game that it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub track: usize,
    pub point: TurningPoint,
}

/// How each player of a race behaves, and at most one moment for each number of shots.
#[derive(Clone, Debug, Default)]
pub struct Story {
    habits: Vec<Habit>,
    moments: BTreeMap<usize, Moment>,
}

impl Story {
    /// Each kind of turning point is told once: the first time that nothing more important is.
    pub fn of(games: &[&Game]) -> Self {
        let habits: Vec<_> = games.iter().map(|game| Habit::of(game)).collect();
        let mut moments = BTreeMap::from([(0, Moment { track: 0, point: TurningPoint::Opening })]);
        let end = games.iter().map(|game| game.shots().len()).max().unwrap_or(0);
        for shots in 1..=end {
            if let Standing::Won { games: winners, .. } = Standing::after(games, shots)
                && games.len() > 1
            {
                moments.insert(shots, Moment { track: winners[0], point: TurningPoint::Won });
                break;
            }
            let mut found = Vec::new();
            // The captions speak of a player by name, and "You" fits none of their sentences.
            for (track, game) in games.iter().enumerate().filter(|(_, game)| game.player != "You") {
                let position = Position::new(game, shots);
                let points = position.iter().flat_map(|now| now.turning_points(habits[track]));
                found.extend(points.map(|point| Moment { track, point }));
            }
            let is_new = |new: &Moment| {
                moments.values().all(|old| discriminant(&old.point) != discriminant(&new.point))
            };
            let first = found.into_iter().filter(is_new).min_by_key(|new| importance(&new.point));
            moments.extend(first.map(|moment| (shots, moment)));
        }
        Self { habits, moments }
    }

    pub fn habit(&self, track: usize) -> Habit {
        self.habits[track]
    }

    /// The moment after that many shots, if there is one.
    pub fn after(&self, shots: usize) -> Option<&Moment> {
        self.moments.get(&shots)
    }
}

/// Lower is told first. What a shot has just changed cannot wait, and a state of the map can.
fn importance(point: &TurningPoint) -> u8 {
    match point {
        TurningPoint::SearchRestarts { .. } | TurningPoint::HitNarrows { .. } => 0,
        TurningPoint::MissCools { .. } | TurningPoint::HitFollowed { .. } => 1,
        TurningPoint::HitIgnored { .. } | TurningPoint::LastShip => 2,
        _ => 3,
    }
}
