//! First tries counted by region and by slip.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::{Add, Index, IndexMut};

use crate::play::Region;
use crate::tasks::{Attempt, Exercise, KINDS, Slip, first_tries};

/// Work is weak below this share of right first tries, if there are enough tries or slips to tell.
const WEAK_BELOW_PERCENT: u8 = 70;
pub(super) const ENOUGH_TRIES: usize = 5;
const ENOUGH_SLIPS: usize = 3;

/// Counts of first tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The right tries in each of [`Region::ALL`].
    pub(super) right: [u32; 5],
    /// The wrong tries in each of [`Region::ALL`].
    pub(super) wrong: [u32; 5],
    /// The wrong tries again, by slip.
    slips: [u32; Slip::COUNT],
}

fn total(counts: &[u32]) -> usize {
    counts.iter().fold(0, |sum, &count| sum.saturating_add(count as usize))
}

impl Tally {
    /// All first tries.
    pub fn tries(&self) -> usize {
        self.right().saturating_add(total(&self.wrong))
    }

    /// Those that were right.
    pub fn right(&self) -> usize {
        total(&self.right)
    }

    /// The share that were right, rounded down, if there were any tries.
    pub fn percent(&self) -> Option<u8> {
        (100 * self.right() as u64).checked_div(self.tries() as u64).map(|share| share as u8)
    }

    /// Whether under 70% were right, with five or more tries or three or more slips.
    pub(crate) fn is_weak(&self) -> bool {
        self.is_enough_to_judge() && self.percent() < Some(WEAK_BELOW_PERCENT)
    }

    pub(crate) fn is_enough_to_judge(&self) -> bool {
        self.tries() >= ENOUGH_TRIES || self.has_enough_slips()
    }

    /// Fewer are easily bad luck.
    fn has_enough_slips(&self) -> bool {
        total(&self.wrong) >= ENOUGH_SLIPS
    }

    /// The right tries and all tries at the points of a region.
    pub(crate) fn region(&self, region: Region) -> (usize, usize) {
        let right = self.right[region as usize];
        let wrong = self.wrong[region as usize];
        (right as usize, total(&[right, wrong]))
    }

    /// How often this slip was made.
    pub fn times(&self, slip: Slip) -> usize {
        self.slips[slip as usize] as usize
    }

    /// The commonest slip, or the first of several. It is unclear only if no named slip was made.
    pub(crate) fn commonest(&self) -> Option<Slip> {
        let made =
            Exercise::slips_of(Exercise::all()).into_iter().filter(|&slip| self.times(slip) > 0);
        made.min_by_key(|&slip| (slip == Slip::Unclear, Reverse(self.times(slip))))
    }

    /// The count of each of that exercise's slips, in the order in which they are stored.
    pub(super) fn slip_counts(&self, exercise: Exercise) -> Vec<u32> {
        exercise.kind().slips.iter().map(|slip| self.slips[*slip as usize]).collect()
    }

    /// The same for the formats that have no place for using one coordinate, and count it as unclear.
    pub(super) fn first_release_slips(&self, exercise: Exercise) -> Vec<(Slip, u32)> {
        let slips = exercise.kind().slips.iter().filter(|&&slip| slip != Slip::OneCoordinate);
        let folded =
            |slip| if slip == Slip::Unclear { self.slips[Slip::OneCoordinate as usize] } else { 0 };
        slips.map(|&slip| (slip, self.slips[slip as usize].saturating_add(folded(slip)))).collect()
    }

    pub(super) fn set_times(&mut self, slip: Slip, times: u32) {
        self.slips[slip as usize] = times;
    }

    /// Whether counts that were read in agree with each other, and are small enough to be real.
    pub(super) fn is_sound(&self) -> bool {
        const MOST: usize = 100_000;
        total(&self.wrong) == total(&self.slips) && self.tries() <= MOST
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        fn sum<const N: usize>(a: [u32; N], b: [u32; N]) -> [u32; N] {
            std::array::from_fn(|place| a[place].saturating_add(b[place]))
        }
        Self {
            right: sum(self.right, other.right),
            wrong: sum(self.wrong, other.wrong),
            slips: sum(self.slips, other.slips),
        }
    }
}

/// A [`Tally`] for each kind of task. Index it with an [`Exercise`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tallies([Tally; KINDS.len()]);

impl Tallies {
    /// Counts the first try at each task.
    pub(crate) fn of(attempts: &[Attempt]) -> Self {
        let mut tallies = Self::default();
        for attempt in first_tries(attempts) {
            let tally = &mut tallies[attempt.exercise];
            let region = Region::of(attempt.wanted) as usize;
            if let Some(slip) = attempt.slip() {
                tally.wrong[region] += 1;
                tally.slips[slip as usize] += 1;
            } else {
                tally.right[region] += 1;
            }
        }
        tallies
    }

    /// All kinds of task together.
    pub fn both(&self) -> Tally {
        self.0.into_iter().fold(Tally::default(), Add::add)
    }

    /// Each kind of task with its tally, in the order of the table.
    pub fn each(&self) -> impl Iterator<Item = (Exercise, Tally)> + use<> {
        Exercise::all().zip(self.0)
    }

    /// The kinds that a table has columns for: those that were tried or, unless they are all later
    /// kinds, naming and plotting too.
    pub(crate) fn kinds(&self) -> Vec<Exercise> {
        let is_tried = |kind: &Exercise| self[*kind].tries() > 0;
        let has_points = Exercise::all().filter(is_tried).any(|kind| !kind.has_diagram());
        let shows_points = has_points || self.both().tries() == 0;
        Exercise::all()
            .filter(|kind| is_tried(kind) || shows_points && !kind.has_diagram())
            .collect()
    }

    /// Whether there are three or more slips, and all kinds together or any one of them is weak.
    /// Every "needs help" of the class report uses this rule.
    pub(super) fn needs_help(&self) -> bool {
        let total = self.both();
        total.has_enough_slips() && (total.is_weak() || self.0.iter().any(Tally::is_weak))
    }

    pub(super) fn is_sound(&self) -> bool {
        self.0.iter().all(Tally::is_sound)
    }
}

impl Index<Exercise> for Tallies {
    type Output = Tally;

    fn index(&self, exercise: Exercise) -> &Tally {
        &self.0[exercise.index()]
    }
}

impl IndexMut<Exercise> for Tallies {
    fn index_mut(&mut self, exercise: Exercise) -> &mut Tally {
        &mut self.0[exercise.index()]
    }
}

impl Sum for Tallies {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| {
            Self(std::array::from_fn(|kind| sum.0[kind] + next.0[kind]))
        })
    }
}
