//! The bots in order of their mean shots, with how sure that order is.

use serde::Serialize;

use super::report::{BotReport, Report};

/// One bot's row of a ranking.
#[derive(Serialize)]
pub(crate) struct RankingRow {
    pub bot: String,
    /// From 1. Equal means share a rank.
    pub rank: usize,
    /// One more than the number of bots that are clearly better, fleet by fleet.
    pub best_rank: usize,
    /// The number of bots that are not clearly worse, itself included.
    pub worst_rank: usize,
    pub games: u64,
    pub mean: f64,
    /// The 95% interval of the mean.
    pub interval: Option<(f64, f64)>,
    pub win_rate: Option<f64>,
}

impl Report {
    /// Every bot's row, the best first.
    pub(crate) fn ranking(&self) -> Vec<RankingRow> {
        let row = |(place, bot): (usize, &BotReport)| {
            let rivals = (0..self.bots.len()).map(|rival| self.compare(place, rival).better);
            let (worse, better): (Vec<_>, Vec<_>) = rivals.flatten().partition(|&won| won == place);
            RankingRow {
                bot: bot.label.clone(),
                rank: 1 + self.bots.iter().filter(|b| b.mean.value < bot.mean.value).count(),
                best_rank: 1 + better.len(),
                worst_rank: self.bots.len() - worse.len(),
                games: bot.games,
                mean: bot.mean.value,
                interval: bot.mean_interval,
                win_rate: (bot.duels > 0).then_some(bot.win_rate.value),
            }
        };
        let mut ranking: Vec<_> = self.bots.iter().enumerate().map(row).collect();
        ranking.sort_by_key(|row| row.rank);
        ranking
    }
}
