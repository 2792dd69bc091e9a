//! Everything kept of the games played: whole-number sums, whose size does not grow with the games.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::plan::FirstMove;
use super::statistics::Moments;

/// The sums over some games of one [`Plan`](super::Plan). The default has no games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    games: u64,
    pub(super) bots: Vec<BotTotals>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BotTotals {
    pub shots: Moments,
    /// By number of shots.
    pub histogram: Vec<Bin>,
    /// The shorter game of each pair, which is the winner's when the bot duels itself.
    pub self_play: Moments,
    /// The wins over all opponents on each pair of fleets. Duels that share fleets are not
    /// independent, but these totals are.
    pub wins_per_pair: Moments,
    /// By opponent.
    pub wins: Vec<u64>,
    /// This bot's shots less each opponent's, on the same fleet.
    pub differences: Vec<Moments>,
    pub timed_shots: u64,
    pub nanoseconds: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bin {
    pub games: u64,
    pub first_game: Option<u64>,
}

impl Totals {
    pub(super) fn new(bots: usize) -> Self {
        let wins = vec![0; bots];
        let differences = vec![Moments::default(); bots];
        Self { games: 0, bots: vec![BotTotals { wins, differences, ..BotTotals::default() }; bots] }
    }

    /// How many fleets each bot has attacked, which is also the number of duels of each pairing.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Adds other games of the same plan. The order of merging makes no difference.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        merge_each(&mut self.bots, &other.bots, BotTotals::merge);
    }

    pub(super) fn add_cost(&mut self, bot: usize, seconds: f64, shots: &[u16]) {
        self.bots[bot].nanoseconds += (seconds * 1e9) as u64;
        self.bots[bot].timed_shots += shots.iter().copied().map(u64::from).sum::<u64>();
    }

    /// Counts the games in `wanted`. `shots` has each bot's whole pairs of games from `first` on.
    pub(super) fn add_games(
        &mut self,
        first: u64,
        shots: &[Vec<u16>],
        wanted: &Range<u64>,
        first_move: FirstMove,
    ) {
        let games = (first..).zip(0..shots[0].len()).filter(|(game, _)| wanted.contains(game));
        for (game, place) in games {
            self.games += 1;
            for (bot, totals) in self.bots.iter_mut().enumerate() {
                let own = shots[bot][place];
                let beats =
                    |place, rival| rival != bot && wins(shots, place, bot, rival, first_move);
                totals.add_shots(game, own);
                for (rival, theirs) in shots.iter().enumerate() {
                    totals.wins[rival] += u64::from(beats(place, rival));
                    totals.differences[rival].add(i64::from(own) - i64::from(theirs[place]));
                }
                if place.is_multiple_of(2) {
                    let wins =
                        |place| (0..shots.len()).filter(|&rival| beats(place, rival)).count();
                    totals.wins_per_pair.add((wins(place) + wins(place + 1)) as i64);
                    totals.self_play.add(own.min(shots[bot][place + 1]).into());
                }
            }
        }
    }
}

/// Whether `bot` wins a duel. In duel n the bot listed first attacks fleet n, and its rival attacks
/// the other fleet of that pair.
fn wins(shots: &[Vec<u16>], duel: usize, bot: usize, rival: usize, first_move: FirstMove) -> bool {
    let fleet = if bot < rival { duel } else { duel ^ 1 };
    let opens = match first_move {
        FirstMove::Alternate => fleet.is_multiple_of(2),
        FirstMove::Listed => bot < rival,
    };
    shots[bot][fleet] < shots[rival][fleet ^ 1] + u16::from(opens)
}

impl BotTotals {
    fn add_shots(&mut self, game: u64, shots: u16) {
        self.shots.add(shots.into());
        let shots = usize::from(shots);
        self.histogram.resize(self.histogram.len().max(shots + 1), Bin::default());
        self.histogram[shots].merge(&Bin { games: 1, first_game: Some(game) });
    }

    fn merge(&mut self, other: &Self) {
        self.shots.merge(&other.shots);
        self.self_play.merge(&other.self_play);
        self.wins_per_pair.merge(&other.wins_per_pair);
        merge_each(&mut self.histogram, &other.histogram, Bin::merge);
        merge_each(&mut self.wins, &other.wins, |wins, more| *wins += more);
        merge_each(&mut self.differences, &other.differences, Moments::merge);
        self.timed_shots += other.timed_shots;
        self.nanoseconds += other.nanoseconds;
    }
}

impl Bin {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.first_game = self.first_game.into_iter().chain(other.first_game).min();
    }
}

fn merge_each<T: Default>(ours: &mut Vec<T>, theirs: &[T], merge: impl Fn(&mut T, &T)) {
    ours.resize_with(ours.len().max(theirs.len()), T::default);
    ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| merge(ours, theirs));
}
