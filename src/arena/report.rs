//! What the totals say, in the terms of a chart or a sentence.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::results::HeadToHead;
use super::statistics::{Estimate, Moments};
use super::totals::{BotTotals, Totals};
use crate::bots::BotSpec;
use crate::words::{decimal, say};

/// The statistics of the games played so far. With no games, every number is 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The bots, in the order of the plan.
    pub bots: Vec<BotReport>,
    /// Who beat whom, and how often.
    pub head_to_head: HeadToHead,
    differences: Vec<Vec<Moments>>,
}

/// One bot's part of a [`Report`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotReport {
    /// The bot, or `None` for a student's program.
    pub spec: Option<BotSpec>,
    /// Its name as in flags and files, numbered if it is listed more than once.
    pub label: String,
    /// Its name for a screen, numbered in the same way.
    pub title: String,
    /// The fleets that it attacked.
    pub games: u64,
    /// The shots to sink one fleet.
    pub mean: Estimate,
    /// The 95% interval of that mean, from ten games on.
    pub mean_interval: Option<(f64, f64)>,
    /// The middle number of shots, or halfway between the two middle ones.
    pub median: f64,
    /// The spread of the number of shots.
    pub quantiles: Quantiles,
    /// The numbers of shots that occurred, rising.
    pub histogram: Vec<HistogramBar>,
    /// The winner's shots when it plays itself, which is what the Java study reports.
    pub self_play_mean: Estimate,
    /// The time for one shot, refereeing included. Only this depends on the machine.
    pub seconds_per_shot: f64,
    /// Its duels, against all opponents.
    pub duels: u64,
    /// Those that it won.
    pub wins: u64,
    /// The share won, from 0 to 1. The error allows for duels that share their fleets.
    pub win_rate: Estimate,
}

/// The fewest shots within which a given share of the games were over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Quantiles {
    pub min: u16,
    pub p5: u16,
    pub p25: u16,
    pub p75: u16,
    pub p95: u16,
    pub max: u16,
}

/// The games that took one number of shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistogramBar {
    /// The number of shots.
    pub shots: u16,
    /// How many games took that many.
    pub games: u64,
    /// The earliest of them, for [`Plan::replay`].
    pub first_game: u64,
}

/// Two bots, measured on the same fleets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The first bot's shots less the second's: negative when the first does better.
    pub difference: Estimate,
    /// The 95% interval of that difference, from ten games on.
    pub interval: Option<(f64, f64)>,
    /// The better bot's place in the report, if the interval leaves out 0.
    pub better: Option<usize>,
    /// The verdict in plain words.
    pub sentence: String,
}

/// The names under which a bot appears in a report.
#[derive(PartialEq)]
pub(super) struct BotNames {
    pub spec: Option<BotSpec>,
    pub label: String,
    pub title: String,
}

impl From<BotSpec> for BotNames {
    fn from(spec: BotSpec) -> Self {
        Self { spec: Some(spec), label: spec.to_string(), title: spec.title() }
    }
}

impl Report {
    /// Reads the totals of some games of `plan`.
    pub fn new(plan: &Plan, totals: &Totals) -> Self {
        Self::of(&plan.bots.iter().copied().map(BotNames::from).collect::<Vec<_>>(), totals)
    }

    pub(super) fn of(entries: &[BotNames], totals: &Totals) -> Self {
        let mut all = Totals::new(entries.len());
        all.merge(totals);
        let report = |place| BotReport::new(entries, place, &all.bots[place], all.games());
        let bots = Vec::from_fn(entries.len(), report);
        let labels = bots.iter().map(|bot| bot.label.clone()).collect();
        let (wins, differences) =
            all.bots.into_iter().map(|bot| (bot.wins, bot.differences)).unzip();
        Self { bots, head_to_head: HeadToHead { labels, wins }, differences }
    }

    /// Compares the bots at two places of [`Report::bots`], fleet by fleet.
    ///
    /// # Panics
    /// If either place is out of range.
    pub fn compare(&self, a: usize, b: usize) -> Comparison {
        let difference = self.differences[a][b].mean();
        let interval = self.differences[a][b].interval();
        let first = &self.bots[a].title;
        let second = &self.bots[b].title;
        let games = self.bots[a].games;
        let verdict = |winner: &str, loser: &str, low: f64, high: f64| {
            let [by, low, high] =
                [difference.value.abs(), low, high].map(|shots| decimal(shots, decimals_for(low)));
            say!(
                "verdict-better",
                winner = winner,
                loser = loser,
                by = by,
                low = low,
                high = high,
                games = games
            )
        };
        let (better, sentence) = match interval {
            Some((low, high)) if high < 0.0 => (Some(a), verdict(first, second, -high, -low)),
            Some((low, high)) if low > 0.0 => (Some(b), verdict(second, first, low, high)),
            Some((low, high)) if low == high => {
                (None, say!("verdict-same", first = first, second = second, games = games))
            }
            Some((low, high)) => {
                let [lead, lag] =
                    [low.abs(), high].map(|shots| decimal(shots, decimals_for(high.min(-low))));
                let sentence = say!(
                    "verdict-close",
                    games = games,
                    first = first,
                    second = second,
                    lead = lead,
                    lag = lag
                );
                (None, sentence)
            }
            None => (None, say!("verdict-too-few", first = first, second = second)),
        };
        Comparison { difference, interval, better, sentence }
    }
}

/// Enough decimals for a small number not to read as zero.
fn decimals_for(number: f64) -> usize {
    1 + [0.5, 0.01].into_iter().filter(|&limit| number < limit).count()
}

impl BotReport {
    fn new(bots: &[BotNames], place: usize, totals: &BotTotals, games: u64) -> Self {
        let entry = &bots[place];
        let copy = bots[..=place].iter().filter(|&other| other == entry).count();
        let number = if copy > 1 { format!(" #{copy}") } else { String::new() };
        let bars = (0..).zip(&totals.histogram).filter_map(|(shots, bin)| {
            Some(HistogramBar { shots, games: bin.games, first_game: bin.first_game? })
        });
        let histogram: Vec<_> = bars.collect();
        let ranked = |rank| shots_at_rank(&histogram, rank);
        let [min, p5, p25, p75, p95, max] =
            [0, 5, 25, 75, 95, 100].map(|percent| ranked((games * percent).div_ceil(100)));
        let opponents = bots.len() as u64 - 1;
        let duels = games * opponents;
        let wins = totals.wins.iter().sum();
        let by_pair = totals.wins_per_pair.mean().scaled(0.5 / opponents.max(1) as f64);
        Self {
            spec: entry.spec,
            label: format!("{}{number}", entry.label),
            title: format!("{}{number}", entry.title),
            games,
            mean: totals.shots.mean(),
            mean_interval: totals.shots.interval(),
            median: f64::from(ranked(games.div_ceil(2)) + ranked(games / 2 + 1)) / 2.0,
            quantiles: Quantiles { min, p5, p25, p75, p95, max },
            histogram,
            self_play_mean: totals.self_play.mean(),
            seconds_per_shot: totals.nanoseconds as f64 / 1e9 / totals.timed_shots.max(1) as f64,
            duels,
            wins,
            win_rate: Estimate { value: wins as f64 / duels.max(1) as f64, ..by_pair },
        }
    }
}

/// The shots of the game that comes at `rank`, counted from 1, when the shortest comes first.
fn shots_at_rank(histogram: &[HistogramBar], rank: u64) -> u16 {
    let mut games = 0;
    let reached = histogram.iter().find(|bar| {
        games += bar.games;
        games >= rank
    });
    reached.map_or(0, |bar| bar.shots)
}
