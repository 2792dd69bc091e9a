//! The Java study's three tables: what its charts show, and what its CSV files hold.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::plan::Plan;
use super::report::{BotReport, Report};
use super::statistics::{Estimate, share_interval};

/// The data of the three charts, from a run or from files. A table that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The rows of `performance_summary.csv`.
    pub means: Vec<MeanShots>,
    /// The rows of `tournament_summary.csv`.
    pub win_rates: Vec<WinRate>,
    /// `tournament_pairwise.csv`.
    pub head_to_head: HeadToHead,
    /// The experiment that gave them. `None` for files that do not say, such as the Java study's.
    #[serde(rename = "experiment")]
    pub origin: Option<Origin>,
}

/// One bot's mean number of shots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeanShots {
    /// The bot: free text.
    pub label: String,
    /// The games measured.
    pub games: u64,
    /// In our files, the shots to sink one fleet. In the study's, the self-play winner's shots.
    pub mean: Estimate,
    /// The self-play winner's shots, which only our files give apart.
    pub self_play_mean: Option<f64>,
}

/// One bot's share of the duels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinRate {
    /// The bot: free text.
    pub label: String,
    /// The duels played, against all opponents.
    pub duels: u64,
    /// The duels won.
    pub wins: u64,
    /// The share won, from 0 to 1.
    pub rate: Estimate,
}

/// A square table of wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// The bots of the rows, and of the columns.
    pub labels: Vec<String>,
    /// The row's wins over the column.
    pub wins: Vec<Vec<u64>>,
}

impl Results {
    /// The results of the games of `plan` that the report covers.
    pub fn new(plan: &Plan, report: &Report) -> Self {
        let mean = |bot: &BotReport| MeanShots {
            label: bot.label.clone(),
            games: bot.games,
            mean: bot.mean,
            self_play_mean: Some(bot.self_play_mean.value),
        };
        let win_rate = |bot: &BotReport| WinRate {
            label: bot.label.clone(),
            duels: bot.duels,
            wins: bot.wins,
            rate: bot.win_rate,
        };
        let games = report.bots.first().map_or(0, |bot| bot.games);
        Self {
            means: report.bots.iter().map(mean).collect(),
            win_rates: report.bots.iter().map(win_rate).collect(),
            head_to_head: report.head_to_head.clone(),
            origin: Some(Origin::new(plan, games)),
        }
    }

    /// What to write over a chart or a table of these results.
    pub fn caption(&self) -> String {
        self.origin.map_or("rules and seed not recorded".into(), |origin| origin.to_string())
    }

    /// Whether both have the same origin and the same bots. Empty results match any others.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        let ours = self.bots();
        let theirs = other.bots();
        ours.is_empty() || theirs.is_empty() || (self.origin == other.origin && ours == theirs)
    }

    /// Takes over each table that `newer` has, so that three files can be opened one by one.
    ///
    /// Two experiments never mix. If `newer` is from another, it takes the place of all these
    /// results, which are returned.
    pub fn update(&mut self, newer: Self) -> Option<Self> {
        if !self.matches(&newer) {
            return Some(std::mem::replace(self, newer));
        }
        if self.bots().is_empty() {
            self.origin = newer.origin;
        }
        if !newer.means.is_empty() {
            self.means = newer.means;
        }
        if !newer.win_rates.is_empty() {
            self.win_rates = newer.win_rates;
        }
        if !newer.head_to_head.labels.is_empty() {
            self.head_to_head = newer.head_to_head;
        }
        None
    }

    /// Every bot that any of the tables names, in lower case.
    fn bots(&self) -> BTreeSet<String> {
        let labels = self.means.iter().map(|bot| &bot.label);
        let labels = labels.chain(self.win_rates.iter().map(|bot| &bot.label));
        labels.chain(&self.head_to_head.labels).map(|label| label.to_lowercase()).collect()
    }

    /// The place of a row of [`Results::win_rates`], from 1. Equal rates share a place.
    pub fn rank(&self, bot: &WinRate) -> usize {
        1 + self.win_rates.iter().filter(|other| other.rate.value > bot.rate.value).count()
    }

    /// The 95% interval of a row of [`Results::win_rates`], if it has duels. Unlike a multiple of
    /// the standard error, it stays between 0 and 1, and is still right for rates near 0 or 1.
    pub fn interval(&self, bot: &WinRate) -> Option<(f64, f64)> {
        let duels = (bot.duels > 0).then_some(bot.duels as f64)?;
        let rate = bot.wins as f64 / duels;
        // Duels that share fleets are not independent, so the standard error is used to work out
        // how many independent duels they equal. If there is no standard error, only the duels
        // against one opponent are counted, since those are on different fleets.
        let independent = match bot.rate.std_error {
            Some(error) if error > 0.0 && 0.0 < rate && rate < 1.0 => {
                rate * (1.0 - rate) / error.powi(2)
            }
            _ => duels / self.win_rates.len().saturating_sub(1).max(1) as f64,
        };
        Some(share_interval(rate, independent.clamp(1.0, duels)))
    }
}
