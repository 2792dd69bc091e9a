//! Prints the table of `docs/voyage.md`. The one argument is the number of games a level.

use std::num::{NonZeroU64, ParseIntError};

use battleship::play::voyage::{Level, Sailor, Trial};
use battleship::rules::Seed;

fn main() -> Result<(), ParseIntError> {
    let games = std::env::args().nth(1).as_deref().unwrap_or("500").parse::<NonZeroU64>()?.get();
    println!("| level | Navigator wins | Hunter | Random | moves | plots | questions |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for level in Level::route() {
        let trials = |sailor: Sailor| -> Vec<_> {
            (0..games).map(|seed| sailor.sail(level, Seed(seed))).collect()
        };
        let mean = |trials: &[Trial], figure: fn(&Trial) -> usize| {
            trials.iter().map(figure).sum::<usize>() as f64 / games as f64
        };
        let wins = |trials: &[Trial]| 100.0 * mean(trials, |trial| trial.won.into());
        let navigator = trials(Sailor::Navigator);
        println!(
            "| {} {} | {:.0}% | {:.0}% | {:.0}% | {:.1} | {:.1} | {:.1} |",
            level.number(),
            level.title(),
            wins(&navigator),
            wins(&trials(Sailor::Hunter)),
            wins(&trials(Sailor::Random)),
            mean(&navigator, |trial| trial.moves),
            mean(&navigator, |trial| trial.plots),
            mean(&navigator, |trial| trial.questions),
        );
    }
    Ok(())
}
