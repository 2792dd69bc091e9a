//! Battleship on the coordinate plane: rules, bots, odds, records and the game itself.
//!
//! Imports point one way: `words ← rules ← odds ← bots ← arena, play ← cli, app`, `record` needs only
//! `rules`, and `classroom` builds on `play`. `program` builds on `bots` and `grading` on
//! `arena`, and neither is in the browser. Everything but `app` builds without the `gui` feature.
//!
//! ```
//! use battleship::bots::BotSpec;
//! use battleship::rules::{Fleet, Preset, Seed};
//!
//! let rules = Preset::Classic.rules();
//! let fleet = Fleet::random(&rules, &mut Seed(7).fleet(0).rng());
//! let game = "uniform".parse::<BotSpec>()?.play(&fleet, Seed(7).shots(0))?;
//! assert!(game.is_finished());
//! # Ok::<(), battleship::bots::BotError>(())
//! ```
// The Web Workers' module has neither the window nor the command line, which use most of the crate.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "gui")), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
pub mod arena;
pub mod bots;
pub mod classroom;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod file_tree;
#[cfg(not(target_arch = "wasm32"))]
mod grading;
#[cfg(any(feature = "gui", all(feature = "worker", target_arch = "wasm32")))]
mod jobs;
mod memo;
pub mod odds;
pub mod play;
#[cfg(not(target_arch = "wasm32"))]
pub mod program;
pub mod record;
pub mod rules;
mod simd;
mod tasks;
mod words;
