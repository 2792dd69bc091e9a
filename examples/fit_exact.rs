//! Fits the weights of the `exact` bot on `classic`, or measures a set of them.
//!
//! `cargo run --release --no-default-features --example fit_exact -- --help`
//!
//! The fit is an evolution strategy. Each game is played with every weight nudged at random, and
//! after each round the weights move toward the nudges that went with short games.

use battleship::bots::{ExactWeights, Placer};
use battleship::rules::{Preset, Seed};
use clap::Parser;
use rand::RngExt;
use rayon::prelude::*;

/// Each weight is nudged up or down by this much.
const NUDGE: f64 = 0.2;
/// How far a weight moves for each shot that its nudge saves on average, in the first round.
const FIRST_RATE: f64 = 0.8;

/// Fits the weights of the exact bot on classic, and measures them on other fleets
#[derive(Parser)]
struct Args {
    /// Rounds of fitting; 0 only measures
    #[arg(long, default_value_t = 0)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u64).range(2..))]
    round_games: u64,
    /// Start from no weights, and not from the bot's own
    #[arg(long)]
    from_nothing: bool,
    /// Games that measure the result
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// The seed of those games, as for `battleship simulate`; the fit uses other fleets
    #[arg(long, default_value = "20261225")]
    seed: Seed,
}

/// A game's length, and a measure of luck whose mean is 0 under any weights.
struct Game {
    shots: f64,
    luck: f64,
}

fn main() {
    let args = Args::parse();
    let mut weights = if args.from_nothing { ExactWeights::NONE } else { ExactWeights::FITTED };
    for round in 0..args.rounds {
        let rate = FIRST_RATE * (1.0 - round as f64 / args.rounds as f64);
        let mean = improve(&mut weights, rate, args.round_games, args.seed.derive(2).derive(round));
        eprintln!("round {}: {mean:.2} shots with nudged weights", round + 1);
    }
    weights.values_mut().chunks(6).for_each(|stage| println!("{stage:.2?}"));
    let games: Vec<_> =
        (0..args.games).into_par_iter().map(|nth| play(&weights, args.seed, nth)).collect();
    println!("mean shots: {}", summary(&games.iter().map(|game| game.shots).collect::<Vec<_>>()));
    println!("with luck taken out: {}", summary(&without_luck(&games)));
}

/// Plays one round, moves the weights, and returns the mean length of its games.
fn improve(weights: &mut ExactWeights, rate: f64, games: u64, seed: Seed) -> f64 {
    let nudged = |nth| {
        let mut weights = *weights;
        let mut rng = seed.derive(2).derive(nth).rng();
        let mut signs = Vec::new();
        for weight in weights.values_mut() {
            let sign = if rng.random() { 1.0 } else { -1.0 };
            // With a negative weight, the bot could fire where no ship can be.
            *weight = (*weight + sign * NUDGE).max(0.0);
            signs.push(sign);
        }
        (signs, play(&weights, seed, nth))
    };
    let (signs, games): (Vec<_>, Vec<_>) = (0..games).into_par_iter().map(nudged).unzip();
    let shots = without_luck(&games);
    let usual = mean(shots.iter().copied());
    for (nth, weight) in weights.values_mut().iter_mut().enumerate() {
        let saved =
            mean(signs.iter().zip(&shots).map(|(signs, shots)| signs[nth] * (usual - shots)));
        *weight = (*weight + rate * saved).max(0.0);
    }
    usual
}

fn play(weights: &ExactWeights, seed: Seed, nth: u64) -> Game {
    let fleet = Placer::Uniform.deal(&Preset::Classic.rules(), seed.fleet(nth));
    let shots = weights.play(&fleet, seed.shots(nth));
    // A hit saves about as many misses as the odds against it.
    let luck = |&(chance, hit): &(f64, bool)| (f64::from(hit) - chance) * (1.0 - chance) / chance;
    Game { shots: shots.len() as f64, luck: shots.iter().map(luck).sum() }
}

/// The lengths, less what a straight line through the games' luck predicts. The mean is the same
/// in the long run, and the noise is far less.
fn without_luck(games: &[Game]) -> Vec<f64> {
    let usual = mean(games.iter().map(|game| game.shots));
    let slope = mean(games.iter().map(|game| (game.shots - usual) * game.luck))
        / mean(games.iter().map(|game| game.luck * game.luck));
    games.iter().map(|game| game.shots - slope * game.luck).collect()
}

fn summary(values: &[f64]) -> String {
    let usual = mean(values.iter().copied());
    let variance = mean(values.iter().map(|value| (value - usual).powi(2)));
    format!("{usual:.2} ± {:.3}", (variance / (values.len() - 1) as f64).sqrt())
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
