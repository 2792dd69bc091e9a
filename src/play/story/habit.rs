//! What a player's shots show about how it chooses them.

use super::position::Position;
use crate::play::Rank;
use crate::record::Game;

/// Fewer chances than this to follow a hit, or to follow a map, show no habit.
const FEWEST_CHANCES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// Whether it fires beside a ship that it has hit. `None` if its shots leave that open.
    pub follows_hits: Option<bool>,
    /// Whether it nearly always fires at the highest value of its recorded map.
    pub follows_map: bool,
}

impl Habit {
    pub(super) fn of(game: &Game) -> Self {
        let grid = game.fleet().rules().grid();
        let mut beside_a_hit = Vec::new();
        let mut at_the_peak = Vec::new();
        for position in (0..game.shots().len()).filter_map(|shots| Position::new(game, shots)) {
            let open_hits = position.open_hits();
            if !open_hits.is_empty() {
                let mut around = grid.neighbours(position.next);
                beside_a_hit.push(around.any(|cell| open_hits.contains(grid.index(cell))));
            }
            let rank =
                position.heat().and_then(|heat| Rank::of(position.next, heat, &position.seen));
            // On a flat map every cell is a peak.
            at_the_peak
                .extend(rank.filter(|rank| rank.equals < rank.of).map(|rank| rank.place == 1));
        }
        let follows_hits = match share(&beside_a_hit) {
            Some(0.7..) => Some(true),
            Some(..0.45) => Some(false),
            _ => None,
        };
        Self { follows_hits, follows_map: share(&at_the_peak).is_some_and(|share| share >= 0.9) }
    }
}

fn share(chances: &[bool]) -> Option<f32> {
    let taken = chances.iter().filter(|&&is_taken| is_taken).count();
    (chances.len() >= FEWEST_CHANCES).then(|| taken as f32 / chances.len() as f32)
}
