//! Plays a plan's games on one thread.

use std::ops::Range;

use super::plan::{Plan, PlanError};
use super::scores::Scores;
use super::totals::Totals;
use crate::bots::{BotError, BotSpec};
use crate::record::Game;
use crate::rules::Fleet;

/// The games that a bot plays between two readings of the clock, which is coarse in a browser.
const GAMES_PER_ROUND: u64 = 256;

impl Plan {
    /// Plays these games on this thread. `clock` gives seconds, and serves only to measure cost.
    ///
    /// Games are played in pairs, so a range with an odd end costs one game more than it counts.
    pub fn run(&self, games: Range<u64>, clock: fn() -> f64) -> Result<Totals, PlanError> {
        let mut totals = Totals::new(self.bots.len());
        self.play(games, clock, |round| round.add_to(&mut totals, self.first_move))?;
        Ok(totals)
    }

    /// Plays as [`Plan::run`] does, but keeps the length of every game.
    pub(crate) fn scores(
        &self,
        games: Range<u64>,
        clock: fn() -> f64,
    ) -> Result<Scores, PlanError> {
        let mut scores = Scores::default();
        self.play(games, clock, |round| scores.append(round))?;
        Ok(scores)
    }

    /// One game of the series again, in full, such as the one behind a [`HistogramBar`](super::HistogramBar).
    pub fn replay(&self, bot: BotSpec, game: u64) -> Result<Game, BotError> {
        let mut game = bot.play(&self.fleet(game), self.seed.shots(game))?;
        self.placer.mark(&mut game);
        Ok(game)
    }

    /// The fleet of a game, counted from 0.
    pub(crate) fn fleet(&self, game: u64) -> Fleet {
        self.placer.deal(&self.rules, self.seed.fleet(game))
    }

    /// What a reader of the results must know to judge them, a sentence each.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.placer.odds_note().map(String::from));
        for note in self.bots.iter().filter_map(|bot| bot.contact_note(&self.rules)) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }

    fn play(
        &self,
        games: Range<u64>,
        clock: fn() -> f64,
        mut take: impl FnMut(Scores),
    ) -> Result<(), PlanError> {
        let Plan { rules, bots, seed, .. } = self;
        self.check()?;
        let players = bots.iter().map(|bot| bot.for_scoring(rules));
        let mut players = players.collect::<Result<Vec<_>, _>>()?;
        for mut round in Scores::rounds(games, GAMES_PER_ROUND) {
            let fleets: Vec<_> =
                round.played().map(|game| (self.fleet(game), seed.shots(game))).collect();
            for player in &mut players {
                let started = clock();
                let shots = fleets.iter().map(|(fleet, seed)| player.shots_to_sink(fleet, *seed));
                let shots = shots.collect::<Result<_, _>>()?;
                round.add_bot(shots, clock() - started);
            }
            take(round);
        }
        Ok(())
    }
}
