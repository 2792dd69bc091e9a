//! `battleship tournament`: every pair of bots fights the same duels.

use serde_json::{Value, json};

use super::lab::LabArgs;
use super::lab_run::FinishedRun;
use super::numbers::counted;
use super::output::{print, print_json};
use super::tables::{head_to_head, win_rates};
use super::{CliError, help};
use crate::arena::FirstMove;

const EXAMPLES: &str = "\
Examples:
  battleship tournament --rules study --bots uniform,hunter,markov --games 10000 --out results
  battleship tournament --rules study --bots markov,markov --games 100000 --first-move listed";

#[derive(clap::Args)]
#[command(after_help = help::with_bots(EXAMPLES))]
pub(super) struct TournamentArgs {
    #[command(flatten)]
    lab: LabArgs,
}

impl TournamentArgs {
    pub fn run(self) -> Result<(), CliError> {
        let contestants = self.lab.contestants();
        if contestants.len() < 2 {
            return Err(CliError::NoOpponent);
        }
        self.lab.run(&contestants, None, |run| {
            if self.lab.json {
                print_json(&self.json(run))
            } else {
                print(self.text(run).trim_end())
            }
        })
    }

    fn json(&self, run: &FinishedRun) -> Value {
        let plan = &run.plan;
        let report = &run.report;
        let results = &run.results;
        let rates = || report.bots.iter().map(|bot| bot.win_rate);
        run.json(json!({
            "games": self.lab.games,
            "first_move": plan.first_move,
            "bots": report.head_to_head.labels,
            "wins": report.head_to_head.wins,
            "win_rates": Value::from_iter(rates().map(|rate| rate.value)),
            "std_errors": Value::from_iter(rates().map(|rate| rate.std_error)),
            "intervals": Vec::from_iter(results.win_rates.iter().map(|bot| results.interval(bot))),
        }))
    }

    fn text(&self, run: &FinishedRun) -> String {
        let plan = &run.plan;
        let report = &run.report;
        let opener = match plan.first_move {
            FirstMove::Alternate => "the first move alternates",
            FirstMove::Listed => "the bot listed first always opens",
        };
        let pairs = if run.shows_pairs() {
            head_to_head(&report.head_to_head)
        } else {
            "The wins of each pair are in --json and --out.".into()
        };
        format!(
            "{}\n{} a pair with seed {}; {opener}\n\n{}\n\n{}\n\n{}",
            plan.rules,
            counted(self.lab.games as usize, "duel"),
            plan.seed,
            win_rates(&run.results),
            pairs,
            run.conclusions(),
        )
    }
}
