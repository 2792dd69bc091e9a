//! The parts of `--help` that are worked out from tables.

use clap::CommandFactory;

use super::Cli;
use crate::bots::STRATEGIES;

const EXAMPLES: &str = "\
Examples:
  battleship play --rules quick --opponent hunter
  battleship play --x -10..10 --y -10..10 --fleet 5,4,4,3
  battleship record --rules study --bots markov,uniform --seed 7 -o race.json
  battleship replay race.json
  battleship odds --rules classic --shot B7=miss --shot C3=hit
  battleship simulate --rules study --bots hunter,markov --games 10000
  battleship tournament --bots uniform,tracker,markov --games 1000
  battleship grade submissions.zip --rules classic";

/// What follows the list of commands.
pub(super) fn overview() -> String {
    with_bots(EXAMPLES)
}

/// The list of bots, followed by a command's examples.
pub(super) fn with_bots(examples: &str) -> String {
    let mut text = String::from("Bots (options follow a colon, as in montecarlo:samples=100):\n");
    for bot in STRATEGIES {
        let options = match bot.options {
            [] => String::new(),
            options => format!(" [options: {}]", options.join(", ")),
        };
        text += &format!("  {:<12}{}{options}\n", bot.name, bot.summary);
    }
    format!("{text}\n{examples}")
}

/// A sentence that names the commands that need no window.
pub fn headless_commands() -> String {
    let cli = Cli::command();
    let names =
        cli.get_subcommands().filter(|command| !command.is_hide_set()).map(clap::Command::get_name);
    let names: Vec<_> = names.filter(|name| !["play", "replay", "open"].contains(name)).collect();
    format!("These commands work without one: {}. See `battleship --help`.", names.join(", "))
}
