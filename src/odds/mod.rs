//! Where the ships may be: an observation goes in, a map comes out.
// Wrecks and explanations serve only the window. They are built and tested without it too.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod error;
mod evidence;
mod layouts;
mod markov;
mod sinking;
#[cfg(test)]
mod tests;

pub use error::{Misnaming, OddsError};
pub(crate) use evidence::{Evidence, wrecks};
pub use layouts::{Analysis, analyse, exact, sample};
pub(crate) use layouts::{Effort, Odds, indices};
pub use markov::markov;
pub(crate) use markov::{Explanation, MarkovPeaks, Parity, Term, explain};
