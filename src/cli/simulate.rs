//! `battleship simulate`: every bot attacks the same fleets.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::lab::LabArgs;
use super::lab_run::FinishedRun;
use super::numbers::counted;
use super::output::{print, print_json};
use super::tables::table;
use super::{CliError, help};
use crate::arena::{BotReport, Quantiles, Report};

const EXAMPLES: &str = "\
Examples:
  battleship simulate --rules study --bots uniform,hunter,markov --games 100000
  battleship simulate --rules study --bots markov,markov:contact --out results
  battleship simulate --rules classic --program 'mine=python3 bot.py'";

/// The most columns of a histogram drawn in text.
const COLUMNS: u16 = 50;

#[derive(clap::Args)]
#[command(after_help = help::with_bots(EXAMPLES))]
pub(super) struct SimulateArgs {
    /// Add the cost per shot to the JSON, which otherwise repeats byte for byte
    #[arg(long)]
    timing: bool,
    /// Write a CSV file with a row for each game, or - to print it in place of the tables
    #[arg(long, value_name = "FILE")]
    per_game: Option<PathBuf>,
    #[command(flatten)]
    lab: LabArgs,
}

impl SimulateArgs {
    pub fn run(self) -> Result<(), CliError> {
        self.lab.run(&self.lab.contestants(), self.per_game.as_deref(), |run| {
            if self.lab.json {
                print_json(&self.json(run))
            } else {
                print(self.text(run).trim_end())
            }
        })
    }

    fn json(&self, run: &FinishedRun) -> Value {
        let entry = |bot: &BotReport| {
            let mut entry = json!({
                "bot": bot.label,
                "games": bot.games,
                "mean": bot.mean.value,
                "std_error": bot.mean.std_error,
                "median": bot.median,
                "quantiles": bot.quantiles,
                "histogram": bot.histogram,
                "self_play_mean": bot.self_play_mean.value,
                "self_play_std_error": bot.self_play_mean.std_error,
            });
            if self.timing {
                entry["seconds_per_shot"] = bot.seconds_per_shot.into();
            }
            entry
        };
        let bots: Vec<_> = run.report.bots.iter().map(entry).collect();
        run.json(json!({ "bots": bots }))
    }

    fn text(&self, run: &FinishedRun) -> String {
        let plan = &run.plan;
        let report = &run.report;
        let row = |bot: &BotReport| {
            let Quantiles { min, p5, p25, p75, p95, max } = bot.quantiles;
            let spread =
                [min.into(), p5.into(), p25.into(), bot.median, p75.into(), p95.into(), max.into()];
            let last = [bot.self_play_mean.to_string(), duration(bot.seconds_per_shot)];
            let first = [bot.label.clone(), bot.mean.to_string()];
            first.into_iter().chain(spread.map(|shots| shots.to_string())).chain(last).collect()
        };
        let header = [
            "bot",
            "mean",
            "min",
            "5%",
            "25%",
            "median",
            "75%",
            "95%",
            "max",
            "self-play winner",
            "per shot",
        ];
        format!(
            "{}\nShots to sink one fleet, over {} with seed {} (± one standard error)\n\n{}\n\n{}\n\n{}",
            plan.rules,
            counted(self.lab.games as usize, "game"),
            plan.seed,
            table(&header, report.bots.iter().map(row)),
            histograms(report),
            run.conclusions(),
        )
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        1e-6..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}

/// One line of blocks for each bot, over a shared axis of shots.
fn histograms(report: &Report) -> String {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let fewest = report.bots.iter().map(|bot| bot.quantiles.min).min().unwrap_or(0);
    let range = report.bots.iter().map(|bot| bot.quantiles.max - fewest + 1).max().unwrap_or(1);
    let step = range.div_ceil(COLUMNS);
    let columns = usize::from(range.div_ceil(step));
    let row = |bot: &BotReport| {
        let mut games = vec![0; columns];
        for bar in &bot.histogram {
            games[usize::from((bar.shots - fewest) / step)] += bar.games;
        }
        let tallest = games.iter().copied().fold(1, u64::max);
        let blocks = games.iter().map(|games| BLOCKS[(8 * games).div_ceil(tallest) as usize]);
        vec![
            bot.label.clone(),
            format!("{fewest} |{}| {}", String::from_iter(blocks), fewest + range - 1),
        ]
    };
    table(&["histogram", "shots"], report.bots.iter().map(row))
}
