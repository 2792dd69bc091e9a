//! A level's three star goals, and how a battle stands against them.

use super::Level;
use crate::play::{Accuracy, Battle, Seat};
use crate::words::{percent, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    /// Sinking the whole fleet, before the opponent does or the moves run out.
    Win,
    /// This share of right first tries, win or lose.
    Accuracy(u8),
    /// Solving a puzzle in this many moves.
    Within(usize),
}

/// One goal, and how far off it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    goal: Goal,
    pub is_earned: bool,
    /// The hits or the right answers that are missing, or the moves that were too many.
    short_by: usize,
}

impl Star {
    /// The level's stars before its first shot.
    pub fn all_of(level: Level) -> [Self; 3] {
        let goals = match level.puzzle() {
            Some(puzzle) => [Goal::Win, Goal::Within(puzzle.par), Goal::Accuracy(100)],
            None => [Goal::Win, Goal::Accuracy(70), Goal::Accuracy(90)],
        };
        goals.map(|goal| Self { goal, is_earned: false, short_by: 0 })
    }

    pub fn goal(self) -> String {
        match self.goal {
            Goal::Win => say!("star-win").into(),
            Goal::Accuracy(100) => say!("star-no-slip").into(),
            Goal::Accuracy(share) => {
                say!("star-accuracy", share = percent(f64::from(share) / 100.0, 0))
            }
            Goal::Within(moves) => say!("star-within", count = moves),
        }
    }

    /// By how much it was missed, in a few words.
    pub fn shortfall(self) -> Option<String> {
        let count = Some(self.short_by).filter(|&count| count > 0)?;
        Some(match self.goal {
            Goal::Win => say!("star-hits-short", count = count),
            Goal::Accuracy(_) => say!("star-slips-over", count = count),
            Goal::Within(_) => say!("star-moves-over", count = count),
        })
    }
}

/// What a battle has earned, or would earn if it ended now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub stars: [Star; 3],
    /// Whether the player sank the whole fleet.
    pub won: bool,
    /// The share of first tries that were right, rounded down.
    pub percent: u8,
    /// The moves that the player made. Twin shells or a torpedo count as one.
    pub shots: usize,
}

impl Award {
    /// Gives `None` unless the battle is a level of the voyage.
    pub fn of(battle: &Battle) -> Option<Self> {
        let game = battle.game(Seat::First);
        let Accuracy { right, total, .. } = Accuracy::of(&game.attempts);
        let won = game.is_finished();
        let shots = battle.volleys(Seat::First).count();
        let judged = |Star { goal, .. }| {
            let (is_possible, short_by) = match goal {
                Goal::Win => (true, game.earliest_finish() - game.shots().len()),
                Goal::Accuracy(share) => {
                    (total > 0, (usize::from(share) * total).div_ceil(100).saturating_sub(right))
                }
                Goal::Within(moves) => (won, if won { shots.saturating_sub(moves) } else { 0 }),
            };
            Star { goal, is_earned: is_possible && short_by == 0, short_by }
        };
        let stars = Star::all_of(battle.level()?).map(judged);
        Some(Self { stars, won, percent: (100 * right / total.max(1)) as u8, shots })
    }

    /// From 0 to 3.
    pub fn count(&self) -> u8 {
        self.stars.iter().map(|star| u8::from(star.is_earned)).sum()
    }
}
