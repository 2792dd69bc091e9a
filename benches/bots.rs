//! Whole games a second: each quick bot, and two threads against one.
//!
//! `cargo bench --no-default-features --bench bots`. To time a peer in the same run, set
//! `DENSITY_PEER` to a command line whose last word of output is its games a second on one thread,
//! under the classic rules with ships named when hit.

mod measure;

use battleship::rules::{RuleOptions, Rules};
use divan::Bencher;
use divan::counter::ItemsCount;

const GAMES: u64 = 20_000;

fn main() {
    measure::run_beside("DENSITY_PEER");
}

fn rules() -> Rules {
    let preset = Some("classic".into());
    let name_ships = Some("on-hit".into());
    RuleOptions { preset, name_ships, ..RuleOptions::default() }.resolve().expect("they are legal")
}

/// Drawing the fleets, refereeing and the statistics are all included.
#[divan::bench(args = ["uniform", "hunter", "tracker", "markov", "markov:contact"], sample_count = 15)]
fn games(bencher: Bencher, bot: &str) {
    let plan = measure::plan(bot, rules());
    let play = || plan.run(0..GAMES, || 0.0).expect("the bot can play");
    bencher.counter(ItemsCount::new(GAMES)).bench(play);
}

#[divan::bench(args = [1, 2], sample_count = 5)]
fn markov_on_threads(bencher: Bencher, threads: usize) {
    let plan = measure::plan("markov", rules());
    let games = 10 * GAMES;
    let play = || plan.run_parallel(games, Some(threads), |_| ()).expect("the bot can play");
    bencher.counter(ItemsCount::new(games)).bench(play);
}
