//! A net is a set of shots that hits every placement of a ship of one length (a hitting set).
//!
//! On an empty board the smallest net for a two-cell ship is one colour of a chessboard, and each
//! miss changes it. For longer ships the smallest nets are hard to find, and depend on distant
//! cells that a game seldom reaches. So this averages over all nets, weighting smaller ones more,
//! by belief propagation: each placement tells each of its cells how likely another cell is to hit
//! it.

use crate::odds::indices;
use crate::rules::{Grid, Placement};

/// Each extra shot in a net divides the weight of that net by this.
const SHOT_COST: f64 = 6.5;
/// Rounds of messages. Each carries the effect of a miss one placement further.
const ROUNDS: usize = 12;

/// Three measures of each cell, all from 0 to 1.
pub(super) struct Net {
    /// The chance that such a ship lies on it, as a share of the highest.
    pub chance: Vec<f64>,
    /// The share of nets that include it, as a share of the highest.
    pub included: Vec<f64>,
    /// The chance of the placements that no other cell of the net would meet, scaled in the
    /// same way.
    pub sole_catch: Vec<f64>,
}

impl Net {
    /// `placements` are of one length, each with a positive weight.
    pub fn new(grid: &Grid, placements: &[(Placement, f64)]) -> Self {
        let length = placements.first().map_or(1, |(ship, _)| ship.length.into());
        let mut cells = Vec::with_capacity(placements.len() * length);
        placements.iter().for_each(|&(ship, _)| cells.extend(indices(ship, grid)));
        // A placement far less likely than the rest need not be met by every net.
        let likely = placements.iter().map(|&(_, weight)| weight).fold(0.0, f64::max) / 2.0;
        let urgency: Vec<_> =
            placements.iter().map(|(_, weight)| (weight / likely).min(1.0)).collect();

        let mut met_elsewhere = vec![1.0; cells.len()];
        // By cell, the odds on its being in the net; the odds against are gathered for the next round.
        let mut odds_on = vec![1.0 / SHOT_COST; grid.area()];
        let mut odds_against = vec![SHOT_COST; grid.area()];
        for _ in 0..ROUNDS {
            let ships = cells.chunks_exact(length).zip(met_elsewhere.chunks_exact_mut(length));
            for ((cells, messages), urgency) in ships.zip(&urgency) {
                // One over the chance that a cell is left out, as the other placements see it.
                let needed = |cell: usize, message: f64| 1.0 + message * odds_on[cell];
                let all: f64 = cells.iter().zip(&*messages).map(|(&c, &m)| needed(c, m)).product();
                let unmet = urgency / all;
                for (&cell, message) in cells.iter().zip(messages) {
                    // Half steps keep the messages from oscillating.
                    *message = (*message + 1.0 - unmet * needed(cell, *message)) / 2.0;
                    odds_against[cell] *= *message;
                }
            }
            for (on, against) in odds_on.iter_mut().zip(&mut odds_against) {
                *on = 1.0 / std::mem::replace(against, SHOT_COST);
            }
        }

        let mut chance = vec![0.0; grid.area()];
        let mut sole_catch = vec![0.0; grid.area()];
        let ships = cells.chunks_exact(length).zip(met_elsewhere.chunks_exact(length));
        for (((cells, messages), urgency), (_, weight)) in ships.zip(urgency).zip(placements) {
            for (&cell, message) in cells.iter().zip(messages) {
                chance[cell] += weight;
                sole_catch[cell] += weight * (1.0 - message) / urgency;
            }
        }
        let included = odds_on.iter().map(|odds| odds / (1.0 + odds)).collect();
        Self { chance: scaled(chance), included: scaled(included), sole_catch: scaled(sole_catch) }
    }
}

fn scaled(mut values: Vec<f64>) -> Vec<f64> {
    let scale = 1.0 / values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    values.iter_mut().for_each(|value| *value *= scale);
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Cell;

    fn net(grid: &Grid, length: u8, misses: &[Cell]) -> Net {
        let open =
            Placement::all(grid, length).filter(|ship| !misses.iter().any(|&c| ship.covers(c)));
        Net::new(grid, &open.map(|ship| (ship, 1.0)).collect::<Vec<_>>())
    }

    #[test]
    fn a_strip_is_netted_at_every_ships_length() {
        for (length, expected) in [(2, [1, 3]), (3, [2, 5])] {
            let grid = Grid::squares(3 * i64::from(length) - 1, 1).unwrap();
            let included = net(&grid, length, &[]).included;
            let chosen: Vec<_> = (0..grid.area()).filter(|&cell| included[cell] > 0.7).collect();
            assert_eq!(chosen, expected, "{included:?}");
        }
    }

    #[test]
    fn a_miss_draws_the_net_to_its_own_colour() {
        let grid = Grid::squares(6, 6).unwrap();
        let included = net(&grid, 2, &[Cell { row: 2, col: 2 }]).included;
        let at = |row, col| included[grid.index(Cell { row, col })];
        assert!(at(3, 3) > 2.0 * at(3, 4) && at(2, 4) > 2.0 * at(2, 3), "{included:?}");
    }
}
