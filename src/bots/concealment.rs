//! How well a fleet is hidden from Markov.

use serde::{Deserialize, Serialize};

use super::markov::Markov;
use crate::memo::Memo;
use crate::rules::{Fleet, Rules, Seed};

/// Games on the fleet itself. Only Markov's choice among ties differs between them.
const GAMES: u64 = 400;
/// Games on random fleets, for a standard error of about 0.15 shots on the presets.
const RANDOM_GAMES: u64 = 4000;
/// Fleets of more ships than this can be slow to deal, so each is played several times.
const FEW_SHIPS: usize = 6;
const GAMES_A_LARGE_FLEET: u64 = 10;

/// The mean shots that `markov` needs to sink one fleet, beside those for a random fleet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Concealment {
    /// On this fleet.
    pub shots: f64,
    /// On uniform fleets under the same rules.
    pub random_shots: f64,
}

impl Concealment {
    /// Plays the games. The result depends on the fleet alone.
    ///
    /// The random fleets are played once for a set of rules, so the first call is the slowest.
    pub fn of(fleet: &Fleet) -> Self {
        static RANDOM_SHOTS: Memo<Rules, f64> = Memo::new(16);
        let rules = fleet.rules();
        let seed = Seed(0);
        let mut markov = Markov::new(rules, false);
        let mut play = |fleet: &Fleet, games: std::ops::Range<u64>| {
            f64::from(games.map(|game| markov.shots_to_sink(fleet, seed.shots(game))).sum::<u32>())
        };
        let shots = play(fleet, 0..GAMES) / GAMES as f64;
        let random_shots = RANDOM_SHOTS.get(*rules, || {
            let repeats = if rules.lengths().len() > FEW_SHIPS { GAMES_A_LARGE_FLEET } else { 1 };
            let totals = (0..RANDOM_GAMES / repeats).map(|nth| {
                let fleet = Fleet::random(rules, &mut seed.fleet(nth).rng());
                play(&fleet, nth * repeats..(nth + 1) * repeats)
            });
            totals.sum::<f64>() / RANDOM_GAMES as f64
        });
        Self { shots, random_shots }
    }

    /// How many more shots this fleet takes than a random one. Negative if it is easier to find.
    pub fn extra_shots(&self) -> f64 {
        self.shots - self.random_shots
    }
}
