//! `battleship results`: shows the lab's CSV files, or the Java study's.

use std::path::PathBuf;

use super::CliError;
use super::output::{label, print, print_json};
use super::tables::{head_to_head, table, win_rates};
use crate::arena::Results;
use crate::record::read_file;

const EXAMPLES: &str = "\
Example:
  battleship results results/performance_summary.csv results/tournament_pairwise.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ResultsArgs {
    /// Any of the three CSV files, under any name
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file, in place of a table
    #[arg(long)]
    json: bool,
}

impl ResultsArgs {
    pub fn run(self) -> Result<(), CliError> {
        let files = self.files.into_iter().map(open).collect::<Result<Vec<_>, _>>()?;
        if self.json {
            files.iter().try_for_each(print_json)
        } else {
            print(captioned(&files).join("\n\n"))
        }
    }
}

fn open(path: PathBuf) -> Result<Results, CliError> {
    let read = || Ok(Results::from_csv(&read_file(&path)?)?);
    read().map_err(|source| CliError::Results { path, source })
}

/// The files' tables, with a caption wherever another experiment starts.
fn captioned(files: &[Results]) -> Vec<String> {
    let experiments = files.chunk_by(Results::matches).flat_map(|files| {
        let caption = format!("Experiment: {}", files[0].caption());
        [caption].into_iter().chain(files.iter().map(text))
    });
    experiments.collect()
}

/// The one table that a file holds.
fn text(results: &Results) -> String {
    if !results.win_rates.is_empty() {
        return win_rates(results);
    }
    if results.means.is_empty() {
        return head_to_head(&results.head_to_head);
    }
    let rows = results.means.iter().map(|bot| {
        let self_play = bot.self_play_mean.map_or("–".into(), |mean| format!("{mean:.2}"));
        vec![label(&bot.label), bot.games.to_string(), bot.mean.to_string(), self_play]
    });
    table(&["bot", "games", "mean shots", "self-play winner"], rows)
}
