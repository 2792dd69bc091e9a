//! What all benchmarks share: the harness, a plan of one bot, and a peer's speed.

use std::process::Command;

use battleship::arena::Plan;
use battleship::rules::{Rules, Seed};

/// Runs the benchmarks. If the environment variable `peer` holds a command, that runs before and
/// after them, so that a change in the machine's load shows.
pub fn run_beside(peer: &str) {
    let report = || {
        if let Ok(command) = std::env::var(peer) {
            println!("{peer}: {} games a second\n", peer_speed(&command));
        }
    };
    report();
    divan::main();
    report();
}

/// The last word that the command prints. A peer times itself, to leave out its start and warm-up.
fn peer_speed(command: &str) -> f64 {
    let words = shlex::split(command).expect("the peer's command has an open quote");
    let (program, arguments) = words.split_first().expect("the peer's command is empty");
    let output = Command::new(program).args(arguments).output().expect("the peer did not start");
    assert!(output.status.success(), "the peer failed: {output:?}");
    let text = String::from_utf8_lossy(&output.stdout);
    let speed = text.split_whitespace().last().and_then(|word| word.parse().ok());
    speed.expect("the peer printed no speed")
}

/// One bot on the fleets of seed 1.
pub fn plan(bot: &str, rules: Rules) -> Plan {
    let bots = vec![bot.parse().expect("the bot is in the table")];
    Plan::new(rules, bots, Seed(1))
}
