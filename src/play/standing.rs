//! Who leads a race, and who has won it.

use crate::record::Game;
use crate::rules::Outcome;

/// How the games of a race stand. Games are named by their place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Nobody has more hits than everyone else.
    Level,
    Leading {
        game: usize,
        hits: usize,
    },
    /// This game's record stops after that many shots, when it could still have won or tied.
    Stopped {
        game: usize,
        shots: usize,
    },
    /// These sank the fleet first; more than one is a tie. `runner_up` is the shots of the next
    /// to finish, once there is one.
    Won {
        games: Vec<usize>,
        shots: usize,
        runner_up: Option<usize>,
    },
}

impl Standing {
    /// The standing once each game has had that many shots. It gives away nothing that comes later.
    pub fn after(games: &[&Game], cursor: usize) -> Self {
        let finish = |game: &Game| {
            Some(game.shots().len()).filter(|&shots| game.is_finished() && shots <= cursor)
        };
        let finishes = || games.iter().filter_map(|game| finish(game));
        if let Some(game) = stopped_early(games, finishes().min(), cursor) {
            return Self::Stopped { game, shots: games[game].shots().len() };
        }
        if let Some(shots) = finishes().min() {
            let winners = (0..games.len()).filter(|&game| finish(games[game]) == Some(shots));
            let runner_up = finishes().filter(|&later| later > shots).min();
            return Self::Won { games: winners.collect(), shots, runner_up };
        }
        let hits = |game: &Game| {
            game.shots().iter().take(cursor).filter(|shot| shot.outcome != Outcome::Miss).count()
        };
        let mut ranked: Vec<_> = games.iter().map(|game| hits(game)).zip(0..).collect();
        ranked.sort_unstable();
        match ranked[..] {
            [.., (second, _), (first, game)] if first > second => {
                Self::Leading { game, hits: first - second }
            }
            _ => Self::Level,
        }
    }
}

/// A game whose record ends before the cursor, unless it could not have finished by then, or by the `best` finish.
fn stopped_early(games: &[&Game], best: Option<usize>, cursor: usize) -> Option<usize> {
    // The two sides of a battle attack different fleets, and the second may be a turn behind.
    let is_one_fleet = games.iter().all(|game| same_cells(game, games[0]));
    let slack = usize::from(!is_one_fleet);
    games.iter().position(|game| {
        let shots = game.shots().len();
        let shots_to_beat = best.unwrap_or(cursor);
        !game.is_finished()
            && shots + slack < shots_to_beat
            && game.earliest_finish() <= shots_to_beat
    })
}

pub(super) fn same_cells(one: &Game, other: &Game) -> bool {
    one.fleet().layout().iter().all(|ship| other.fleet().layout().contains(ship))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Thinking;
    use crate::rules::{Cell, Contact, Fleet, Grid, Naming, Placement, Rules};

    /// An attack on a ship in the first two squares of a row of five.
    fn game(columns: &[u8]) -> Game {
        let rules = Rules::new(Grid::squares(5, 1).unwrap(), &[2], Contact::Any, Naming::Never);
        let ship = Placement { row: 0, col: 0, length: 2, vertical: false };
        let mut game = Game::new("", &Fleet::new(&rules.unwrap(), &[ship]).unwrap());
        for &col in columns {
            game.fire(Cell { row: 0, col }, Thinking::default()).unwrap();
        }
        game
    }

    #[test]
    fn a_game_that_is_cut_short_loses_only_if_it_could_not_have_won() {
        let finisher = game(&[4, 3, 0, 1]);
        let leader = game(&[0]);
        let stopped = Standing::Stopped { game: 0, shots: 1 };
        assert_eq!(
            Standing::after(&[&leader, &finisher], 1),
            Standing::Leading { game: 0, hits: 1 }
        );
        assert_eq!(Standing::after(&[&leader, &finisher], 2), stopped);
        assert_eq!(Standing::after(&[&leader, &finisher], 4), stopped);
        let won = Standing::Won { games: vec![1], shots: 4, runner_up: None };
        assert_eq!(Standing::after(&[&game(&[4, 3, 2]), &finisher], 4), won);
    }

    #[test]
    fn a_race_has_a_lead_then_a_winner_and_only_later_a_runner_up() {
        let slow = game(&[4, 0, 3, 2, 1]);
        let quick = game(&[4, 3, 0, 1]);
        let won =
            |games: &[usize], runner_up| Standing::Won { games: games.into(), shots: 4, runner_up };
        let expected = [
            Standing::Level,
            Standing::Leading { game: 0, hits: 1 },
            Standing::Level,
            won(&[1], None),
            won(&[1], Some(5)),
        ];
        assert_eq!([1, 2, 3, 4, 5].map(|shots| Standing::after(&[&slow, &quick], shots)), expected);
        assert_eq!(Standing::after(&[&quick, &quick], 9), won(&[0, 1], None));
    }
}
