//! The strategy lab: many games, their statistics, and the CSV files that hold them.
//!
//! A [`Plan`] is run in batches, each of which gives its [`Totals`]. Totals merge in any order, and
//! a [`Report`] reads them. [`Results`] is the part of a report that the CSV files keep.
//!
//! ```
//! use battleship::arena::{Plan, Report};
//! use battleship::rules::{Preset, Seed};
//!
//! let bots = vec!["markov".parse()?, "uniform".parse()?];
//! let plan = Plan::new(Preset::Study.rules(), bots, Seed(1));
//! let mut totals = plan.run(0..60, || 0.0)?;
//! totals.merge(&plan.run(60..100, || 0.0)?);
//! let comparison = Report::new(&plan, &totals).compare(0, 1);
//! assert!(comparison.sentence.starts_with("Markov is better than Uniform"));
//! # Ok::<(), battleship::arena::PlanError>(())
//! ```

mod cells;
#[cfg(not(target_arch = "wasm32"))]
mod contest;
mod csv_table;
mod origin;
mod plan;
mod playing;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod races;
#[cfg(not(target_arch = "wasm32"))]
mod ranking;
#[cfg(not(target_arch = "wasm32"))]
mod ranking_table;
mod read;
mod report;
mod results;
mod scores;
mod statistics;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod totals;
mod write;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use contest::{ContestResults, Contestant};
pub use csv_table::CsvError;
pub use origin::Origin;
pub use plan::{FirstMove, Plan, PlanError};
#[cfg(feature = "gui")]
pub(crate) use races::RaceWins;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use ranking::RankingRow;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use ranking_table::RankingTable;
pub use report::{BotReport, Comparison, HistogramBar, Quantiles, Report};
pub use results::{HeadToHead, MeanShots, Results, WinRate};
pub(crate) use scores::Scores;
pub use statistics::Estimate;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use threads::pool;
pub use totals::Totals;
