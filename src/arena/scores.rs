//! The length of every single game, which the totals do not keep.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::plan::FirstMove;
use super::totals::Totals;

/// Each bot's shots in a stretch of consecutive games. The default has no games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    games: Range<u64>,
    /// By bot, for the games of [`Scores::played`].
    shots: Vec<Vec<u16>>,
    /// By bot.
    seconds: Vec<f64>,
}

impl Scores {
    /// The most games that are kept one by one. A spreadsheet holds 1,048,576 rows.
    pub const MAX_GAMES: u64 = 1_000_000;

    /// These games, with no bots yet.
    pub(super) fn new(games: Range<u64>) -> Self {
        Self { games, ..Self::default() }
    }

    /// The games in stretches of an even `size` or fewer, with no bots yet.
    pub(super) fn rounds(games: Range<u64>, size: u64) -> impl Iterator<Item = Self> {
        (games.start / 2 * 2..games.end)
            .step_by(size as usize)
            .map(move |first| Self::new(first.max(games.start)..games.end.min(first + size)))
    }

    /// The games that count, widened to whole pairs, since a duel takes both fleets of a pair.
    pub(super) fn played(&self) -> Range<u64> {
        self.games.start / 2 * 2..self.games.end.next_multiple_of(2)
    }

    pub(super) fn add_bot(&mut self, shots: Vec<u16>, seconds: f64) {
        self.shots.push(shots);
        self.seconds.push(seconds);
    }

    /// What [`Scores::add_bot`] was given for each bot.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn into_bots(self) -> impl Iterator<Item = (Vec<u16>, f64)> {
        self.shots.into_iter().zip(self.seconds)
    }

    /// Adds the games that come next in the same experiment.
    ///
    /// # Panics
    /// If both have games, and `next` does not start where these end.
    pub fn append(&mut self, next: Self) {
        if self.games.is_empty() {
            *self = next;
        } else if !next.games.is_empty() {
            assert_eq!(self.games.end, next.games.start, "scores must be appended in order");
            let kept = (next.played().start - self.played().start) as usize;
            for (shots, more) in self.shots.iter_mut().zip(next.shots) {
                shots.truncate(kept);
                shots.extend(more);
            }
            self.seconds.iter_mut().zip(next.seconds).for_each(|(seconds, more)| *seconds += more);
            self.games.end = next.games.end;
        }
    }

    /// The first `games` of these games, with their share of the time.
    #[cfg(feature = "gui")]
    pub fn first(&self, games: u64) -> Self {
        let mut first = Self::new(self.games.start..self.games.end.min(self.games.start + games));
        let kept = first.played().count();
        for (shots, seconds) in self.shots.iter().zip(&self.seconds) {
            first.add_bot(shots[..kept].to_vec(), seconds * kept as f64 / shots.len() as f64);
        }
        first
    }

    /// The sums over these games.
    pub fn totals(&self, first_move: FirstMove) -> Totals {
        let mut totals = Totals::new(self.shots.len());
        self.add_to(&mut totals, first_move);
        totals
    }

    pub(super) fn add_to(&self, totals: &mut Totals, first_move: FirstMove) {
        for (bot, (shots, &seconds)) in self.shots.iter().zip(&self.seconds).enumerate() {
            totals.add_cost(bot, seconds, shots);
        }
        if !self.shots.is_empty() {
            totals.add_games(self.played().start, &self.shots, &self.games, first_move);
        }
    }

    /// Each game's number, from 0, with each bot's shots.
    pub(super) fn rows(&self) -> impl Iterator<Item = (u64, impl Iterator<Item = u16>)> {
        self.games.clone().map(|game| {
            let place = (game - self.played().start) as usize;
            (game, self.shots.iter().map(move |shots| shots[place]))
        })
    }
}
