//! Writes the CSV files.

use super::cells::{ORIGIN_COLUMN, label_cell};

use super::results::Results;
use super::scores::Scores;

impl Results {
    /// The names of the study's three files, in the order of [`Results::csv_files`].
    pub(crate) const FILE_NAMES: [&str; 3] =
        ["performance_summary.csv", "tournament_summary.csv", "tournament_pairwise.csv"];

    /// The study's three files, as names and text. Its columns come first; the win rates'
    /// intervals and the origin follow.
    pub fn csv_files(&self) -> [(&'static str, String); 3] {
        let origin = self.origin_cell();
        let [means, rates, pairwise] = Self::FILE_NAMES;
        [(means, self.mean_rows()), (rates, self.rate_rows()), (pairwise, self.pairwise_rows())]
            .map(|(name, rows)| (name, text(rows, origin.as_deref())))
    }

    fn mean_rows(&self) -> Rows {
        let mut rows = vec![header("bot,trials,mean_moves,std_error,self_play_mean")];
        for bot in &self.means {
            let mut row = vec![label_cell(&bot.label), bot.games.to_string()];
            row.extend([Some(bot.mean.value), bot.mean.std_error, bot.self_play_mean].map(decimal));
            rows.push(row);
        }
        rows
    }

    fn rate_rows(&self) -> Rows {
        let columns =
            "bot,games_played,wins,win_rate,standard_error,rank,win_rate_low,win_rate_high";
        let mut rows = vec![header(columns)];
        for bot in &self.win_rates {
            let (low, high) = self.interval(bot).unzip();
            rows.push(vec![
                label_cell(&bot.label),
                bot.duels.to_string(),
                bot.wins.to_string(),
                decimal(Some(bot.rate.value)),
                decimal(bot.rate.std_error),
                self.rank(bot).to_string(),
                decimal(low),
                decimal(high),
            ]);
        }
        rows
    }

    fn pairwise_rows(&self) -> Rows {
        let labels = || self.head_to_head.labels.iter().map(|bot| label_cell(bot));
        let mut rows = vec![header("bot")];
        rows[0].extend(labels());
        for (label, wins) in labels().zip(&self.head_to_head.wins) {
            rows.push([label].into_iter().chain(wins.iter().map(u64::to_string)).collect());
        }
        rows
    }

    /// Whether these are the contents of a file that [`Results::games_csv`] gave.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_games_csv(bytes: &[u8]) -> bool {
        let header = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        header.starts_with(b"game,") && header.ends_with(format!(",{ORIGIN_COLUMN}").as_bytes())
    }

    /// A CSV file with a row for each game, numbered from 1, and each bot's shots in its column.
    /// `scores` are those of the run that gave these results.
    pub(crate) fn games_csv(&self, scores: &Scores) -> String {
        let bots = self.means.iter().map(|bot| label_cell(&bot.label));
        let header = ["game".to_owned()].into_iter().chain(bots).collect();
        let rows = scores.rows().map(|(game, shots)| {
            let numbers = [game + 1].into_iter().chain(shots.map(u64::from));
            numbers.map(|number| number.to_string()).collect()
        });
        text([header].into_iter().chain(rows), self.origin_cell().as_deref())
    }

    fn origin_cell(&self) -> Option<String> {
        self.origin.map(|origin| origin.cell())
    }
}

/// Rows of cells, the header first.
type Rows = Vec<Vec<String>>;

fn header(columns: &str) -> Vec<String> {
    columns.split(',').map(String::from).collect()
}

pub(super) fn decimal(number: Option<f64>) -> String {
    number.map(|number| format!("{number:.6}")).unwrap_or_default()
}

/// The rows as CSV, with the origin in a last column.
pub(super) fn text(rows: impl IntoIterator<Item = Vec<String>>, origin: Option<&str>) -> String {
    // Semicolons and tabs are quoted too: a spreadsheet may split on them, and start a new cell.
    let quoted = |cell: &str| {
        if cell.contains([',', ';', '\t', '"', '\n', '\r']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.to_owned()
        }
    };
    let line = |(place, row): (usize, Vec<String>)| {
        let last = origin.map(|origin| if place == 0 { ORIGIN_COLUMN } else { origin });
        row.iter().map(String::as_str).chain(last).map(quoted).collect::<Vec<_>>().join(",") + "\n"
    };
    rows.into_iter().enumerate().map(line).collect()
}
