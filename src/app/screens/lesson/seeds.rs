//! Gives each lesson a seed of its own.
//!
//! Two lessons with one board and one seed hide the same fleet, and share a column of the class
//! report. So the seed changes with the lesson's terms, unless the teacher has typed it.

use crate::classroom::Length;
use crate::play::Lesson;
use crate::rules::Seed;

/// Seeds below this keep the code short.
const SEED_COUNT: u64 = 10_000;
/// Play again counts up from a lesson's seed, so the next lesson's is at least this far from it.
const MIN_DISTANCE: u64 = 100;

/// A lesson, and the length of its practice unless it is a battle.
pub(super) type Terms = (Lesson, Option<Length>);

/// The seeds of one visit to the form.
#[derive(Default)]
pub(super) struct SeedHistory {
    /// The terms that the form has had, each with its seed, the latest last.
    earlier: Vec<Terms>,
    /// Whether the teacher has typed the seed.
    pub is_typed: bool,
}

impl SeedHistory {
    /// The seed for a form that changes from `previous` to `current`. Terms that it had earlier in
    /// this visit get their seed back.
    pub fn select_seed(&mut self, previous: Terms, current: Terms, entropy: u64) -> Option<Seed> {
        let without_seed = |(lesson, length): Terms| (Lesson { seed: None, ..lesson }, length);
        let is_current = |terms: &&Terms| without_seed(**terms) == without_seed(current);
        if self.is_typed || is_current(&&previous) {
            return current.0.seed;
        }
        self.earlier.push(previous);
        match self.earlier.iter().rfind(is_current) {
            Some((lesson, _)) => lesson.seed,
            None => Some(generate_seed(previous.0.seed, entropy)),
        }
    }
}

/// A short seed from random `entropy`, at least [`MIN_DISTANCE`] from `previous`.
pub(super) fn generate_seed(previous: Option<Seed>, entropy: u64) -> Seed {
    let offset = MIN_DISTANCE + entropy % (SEED_COUNT - 2 * MIN_DISTANCE);
    Seed((previous.map_or(0, |seed| seed.0 % SEED_COUNT) + offset) % SEED_COUNT)
}
