//! The voyage: levels along a route, the help that keeps a game short, and stars.

mod clues;
mod fog;
mod goals;
mod levels;
mod progress;
mod puzzle;
mod region;
mod sailor;
mod sonar;
#[cfg(test)]
mod tests;

pub use clues::{Clue, Clues};
pub(crate) use fog::{Sounding, soundings};
pub(crate) use goals::{Award, Star};
pub use levels::Level;
pub(crate) use levels::Sea;
pub(crate) use progress::{FLAG_STARS, Progress};
pub use sailor::{Sailor, Trial};
pub(crate) use sonar::{Asked, Question, RIGHT_FOR_A_QUESTION, Sonar};
