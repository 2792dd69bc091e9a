//! `inspect`'s summary of each player of a record.

use std::collections::HashMap;

use serde::Serialize;

use super::output::label;
use super::tables::table;
use crate::arena::Estimate;
use crate::record::Game;

/// The shots are those of the finished games alone, and are `None` without any.
#[derive(Serialize)]
pub(super) struct PlayerSummary<'a> {
    player: &'a str,
    games: usize,
    finished: usize,
    mean: Option<f64>,
    std_error: Option<f64>,
    min: Option<u16>,
    median: Option<f64>,
    max: Option<u16>,
}

/// The players in the order of their first games.
pub(super) fn players(games: &[Game]) -> Vec<PlayerSummary<'_>> {
    let mut places = HashMap::new();
    let mut groups = Vec::<Vec<_>>::new();
    for game in games {
        let place = *places.entry(&game.player).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(game);
    }
    groups.iter().map(|games| PlayerSummary::of(games)).collect()
}

impl<'a> PlayerSummary<'a> {
    fn of(games: &[&'a Game]) -> Self {
        let finished = games.iter().filter(|game| game.is_finished());
        let mut shots: Vec<_> = finished.map(|game| game.shots().len() as u16).collect();
        shots.sort_unstable();
        let count = shots.len();
        let mean = (count > 0).then(|| Estimate::mean_of(&shots));
        Self {
            player: &games[0].player,
            games: games.len(),
            finished: count,
            mean: mean.map(|mean| mean.value),
            std_error: mean.and_then(|mean| mean.std_error),
            min: shots.first().copied(),
            median: (count > 0).then(|| f64::from(shots[(count - 1) / 2] + shots[count / 2]) / 2.0),
            max: shots.last().copied(),
        }
    }
}

pub(super) fn text(players: &[PlayerSummary<'_>]) -> String {
    fn shown(value: Option<impl ToString>) -> String {
        value.map_or("–".into(), |value| value.to_string())
    }
    let rows = players.iter().map(|player| {
        let mean = player.mean.map(|value| Estimate { value, std_error: player.std_error });
        let counts = [label(player.player), player.games.to_string(), player.finished.to_string()];
        let shots = [shown(mean), shown(player.min), shown(player.median), shown(player.max)];
        counts.into_iter().chain(shots).collect()
    });
    table(&["player", "games", "finished", "mean shots", "min", "median", "max"], rows)
}
