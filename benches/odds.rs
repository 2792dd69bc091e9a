//! The time to count a position, and the speed of the bots that work from whole layouts.
//!
//! `cargo bench --no-default-features --bench odds`. Everything runs on one thread, and no position
//! is cached. To time the Java study's Monte Carlo bot in the same run, set `MONTECARLO_PEER` to a
//! command line whose last word of output is its games a second.

mod measure;

use battleship::bots::Placer;
use battleship::odds;
use battleship::rules::{
    Contact, Fleet, Grid, Naming, NationalFleet, Observation, Preset, Rules, Seed,
};
use divan::Bencher;
use divan::counter::ItemsCount;
use rand::RngExt;

/// Positions are taken from Markov's games after this many shots.
const SHOTS: [usize; 6] = [0, 1, 2, 5, 10, 20];

fn main() {
    measure::run_beside("MONTECARLO_PEER");
}

#[divan::bench(args = SHOTS, sample_count = 30, sample_size = 1)]
fn count_classic(bencher: Bencher, shots: usize) {
    count(bencher, Preset::Classic, shots);
}

#[divan::bench(args = SHOTS, sample_count = 30, sample_size = 1)]
fn count_cartesian(bencher: Bencher, shots: usize) {
    count(bencher, Preset::Cartesian, shots);
}

#[divan::bench(args = SHOTS, sample_count = 6, sample_size = 1)]
fn count_study(bencher: Bencher, shots: usize) {
    count(bencher, Preset::Study, shots);
}

/// Each sample is a position from another game, so the mean is that of a position.
fn count(bencher: Bencher, preset: Preset, shots: usize) {
    let plan = measure::plan("markov", preset.rules());
    let mut games = 0..;
    let position = || {
        let game = games.next().expect("the series is endless");
        plan.replay(plan.bots[0], game).expect("Markov can play").seen().after(shots)
    };
    let exact = |seen: &mut Observation| odds::exact(seen, Seed(1)).expect("a layout fits");
    bencher.with_inputs(position).bench_local_refs(exact);
}

/// The German fleet's squarest boards are the slowest: 9×9 to count, and 10×9 to sample.
#[divan::bench(args = [(9, 7), (9, 9), (10, 9), (10, 10)], sample_count = 1, sample_size = 1)]
fn analyse_german(bencher: Bencher, (width, height): (i64, i64)) {
    let grid = Grid::squares(width, height).expect("the size is legal");
    let rules = Rules::new(grid, NationalFleet::German.lengths(), Contact::None, Naming::OnSink);
    let seen = Observation::new(&rules.expect("the fleet fits"));
    bencher.bench(|| odds::analyse(&seen, Seed(1)).expect("a layout fits"));
}

#[divan::bench(args = NationalFleet::ALL, sample_count = 5, sample_size = 200)]
fn deal(bencher: Bencher, fleet: &NationalFleet) {
    let rules = fleet.rules();
    let mut rng = Seed(1).rng();
    bencher.bench_local(|| Fleet::random(&rules, &mut rng));
}

#[divan::bench(sample_count = 5, sample_size = 200)]
fn hide_on_classic(bencher: Bencher) {
    let rules = Preset::Classic.rules();
    let mut rng = Seed(1).rng();
    bencher.bench_local(|| Placer::Hiding.deal(&rules, Seed(rng.random())));
}

/// A yardstick for the counts, which depends less on the machine than a time does.
#[divan::bench(sample_count = 5)]
fn markov_on_classic(bencher: Bencher) {
    games(bencher, "markov", Preset::Classic, 20_000);
}

#[divan::bench(sample_count = 5)]
fn montecarlo_on_study(bencher: Bencher) {
    games(bencher, "montecarlo", Preset::Study, 200);
}

fn games(bencher: Bencher, bot: &str, preset: Preset, games: u64) {
    let plan = measure::plan(bot, preset.rules());
    let play = || plan.run(0..games, || 0.0).expect("the bot can play");
    bencher.counter(ItemsCount::new(games)).bench(play);
}
