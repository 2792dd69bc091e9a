//! Runs an experiment on several cores.

use std::ops::Range;
use std::sync::LazyLock;
use std::time::Instant;

use rayon::ThreadPool;
use rayon::prelude::*;

use super::plan::{Plan, PlanError};
use super::scores::Scores;
use super::totals::Totals;

/// A run is split into about this many batches, so that every thread has work until the end.
const BATCHES: u64 = 256;
/// Setting the bots up is a negligible part of a batch this large.
const LARGEST_BATCH: u64 = 4096;

impl Plan {
    /// Plays the first `games` games on `threads` threads, or on every core if that is `None`.
    /// `progress` is told the size of each batch as it ends.
    pub fn run_parallel(
        &self,
        games: u64,
        threads: Option<usize>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Totals, PlanError> {
        self.check()?;
        let merge = |all: &mut Totals, batch| all.merge(&batch);
        in_batches(games, &pool(threads)?, progress, |games| self.run(games, seconds), merge)
    }

    /// Plays as [`Plan::run_parallel`] does, but keeps the length of every game.
    pub(super) fn scores_parallel(
        &self,
        games: u64,
        threads: Option<usize>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Scores, PlanError> {
        self.check()?;
        let play = |games| self.scores(games, seconds);
        in_batches(games, &pool(threads)?, progress, play, Scores::append)
    }
}

/// A pool of `threads` threads, or of one for each core.
pub(crate) fn pool(threads: Option<usize>) -> Result<ThreadPool, PlanError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|error| PlanError::Threads(error.to_string()))
}

/// `join` always gets two neighbouring stretches of games, the earlier one first.
fn in_batches<T: Default + Send>(
    games: u64,
    pool: &ThreadPool,
    progress: impl Fn(u64) + Sync,
    play: impl Fn(Range<u64>) -> Result<T, PlanError> + Sync,
    join: impl Fn(&mut T, T) + Sync,
) -> Result<T, PlanError> {
    let size = (games / BATCHES).clamp(2, LARGEST_BATCH).next_multiple_of(2);
    let run = |batch: u64| {
        let count = size.min(games - batch * size);
        play(batch * size..batch * size + count).inspect(|_| progress(count))
    };
    let join = |mut earlier, later| {
        join(&mut earlier, later);
        Ok(earlier)
    };
    let batches = (0..games.div_ceil(size)).into_par_iter();
    pool.install(|| batches.map(run).try_reduce(T::default, join))
}

pub(super) fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}
