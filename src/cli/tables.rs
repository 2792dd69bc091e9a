//! The lab's results as tables of text.

use super::output::label;
use crate::arena::{HeadToHead, RankingRow, Report, Results};

/// Aligned columns, the first to the left and the others to the right.
pub(super) fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = header.iter().map(|&name| name.to_owned()).collect();
    let rows: Vec<Vec<String>> = [header].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).map(|column| width(column).unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let width = widths[column];
            if column == 0 { format!("{cell:<width$}") } else { format!("  {cell:>width$}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn win_rates(results: &Results) -> String {
    let rows = results.win_rates.iter().map(|bot| {
        let (rate, interval) = percentages(bot.rate.value, results.interval(bot));
        let duels = bot.duels.to_string();
        let wins = bot.wins.to_string();
        let rank = results.rank(bot);
        vec![label(&bot.label), duels, wins, rate, interval, rank.to_string()]
    });
    table(&["bot", "duels", "wins", "win rate, %", "95% interval", "rank"], rows)
}

/// A share and its interval in percent, with enough decimals to tell the interval's ends apart.
fn percentages(share: f64, interval: Option<(f64, f64)>) -> (String, String) {
    let Some((low, high)) = interval else { return ("–".into(), "–".into()) };
    let decimals = (1.0 - (100.0 * (high - low)).log10().floor()).clamp(1.0, 10.0) as usize;
    let [share, low, high] =
        [share, low, high].map(|share| format!("{:.decimals$}", 100.0 * share));
    (share, format!("{low} to {high}"))
}

/// The interval of a mean number of shots.
pub(super) fn interval(interval: Option<(f64, f64)>) -> String {
    interval.map_or("–".into(), |(low, high)| format!("{low:.2} to {high:.2}"))
}

pub(super) fn ranking(ranking: &[RankingRow]) -> String {
    let rows = ranking.iter().map(|bot| {
        let interval = interval(bot.interval);
        let ranks = match (bot.best_rank, bot.worst_rank) {
            (best, worst) if best == worst => best.to_string(),
            (best, worst) => format!("{best} to {worst}"),
        };
        vec![label(&bot.bot), bot.rank.to_string(), format!("{:.2}", bot.mean), interval, ranks]
    });
    table(&["ranking", "rank", "mean shots", "95% interval", "rank could be"], rows)
}

pub(super) fn head_to_head(HeadToHead { labels, wins }: &HeadToHead) -> String {
    let labels: Vec<_> = labels.iter().map(|text| label(text)).collect();
    let header: Vec<_> =
        ["wins over"].into_iter().chain(labels.iter().map(String::as_str)).collect();
    let rows = labels.iter().zip(wins).enumerate().map(|(row, (label, wins))| {
        let cell = |(column, wins): (usize, &u64)| {
            if column == row { "–".to_owned() } else { wins.to_string() }
        };
        [label.clone()].into_iter().chain(wins.iter().enumerate().map(cell)).collect()
    });
    table(&header, rows)
}

/// Every pair of bots, by their places.
pub(super) fn pairs(report: &Report) -> impl Iterator<Item = (usize, usize)> + use<> {
    let bots = report.bots.len();
    (0..bots).flat_map(move |a| (a + 1..bots).map(move |b| (a, b)))
}

/// A verdict on each pair of bots, one to a line.
pub(super) fn verdicts(report: &Report) -> String {
    pairs(report).map(|(a, b)| report.compare(a, b).sentence).collect::<Vec<_>>().join("\n")
}

/// The paired differences, for `--json`.
pub(super) fn differences(report: &Report) -> Vec<serde_json::Value> {
    let entry = |(a, b): (usize, usize)| {
        let comparison = report.compare(a, b);
        serde_json::json!({
            "a": report.bots[a].label,
            "b": report.bots[b].label,
            "mean": comparison.difference.value,
            "std_error": comparison.difference.std_error,
            "interval": comparison.interval,
            "better": comparison.better.map(|place| &report.bots[place].label),
        })
    };
    pairs(report).map(entry).collect()
}
