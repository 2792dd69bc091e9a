//! Adds up how a game's tasks went: by slip, and by part of the plane.

use std::cmp::{Ordering, Reverse};

use crate::rules::Point;
use crate::tasks::{Attempt, Exercise, Slip, first_tries};
use crate::words::say;

/// A part of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    /// Right of the origin and above it.
    First,
    /// Left and above.
    Second,
    /// Left and below.
    Third,
    /// Right and below.
    Fourth,
    /// On an axis, and so in no quadrant.
    Axes,
}

impl Region {
    /// The quadrants in order, then the axes.
    pub const ALL: [Self; 5] = [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Axes];

    /// The part in which the point lies.
    pub fn of(point: Point) -> Self {
        match (point.x.cmp(&0), point.y.cmp(&0)) {
            (Ordering::Equal, _) | (_, Ordering::Equal) => Self::Axes,
            (Ordering::Greater, Ordering::Greater) => Self::First,
            (Ordering::Less, Ordering::Greater) => Self::Second,
            (Ordering::Less, Ordering::Less) => Self::Third,
            (Ordering::Greater, Ordering::Less) => Self::Fourth,
        }
    }

    /// The word used in JSON and CSV.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::First => "q1",
            Self::Second => "q2",
            Self::Third => "q3",
            Self::Fourth => "q4",
            Self::Axes => "axes",
        }
    }

    /// The name for a row of a table.
    pub fn title(self) -> &'static str {
        match self {
            Self::First => say!("region-first"),
            Self::Second => say!("region-second"),
            Self::Third => say!("region-third"),
            Self::Fourth => say!("region-fourth"),
            Self::Axes => say!("region-axes"),
        }
    }
}

/// How a pupil's first tries went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accuracy {
    /// The tries that were right.
    pub right: usize,
    /// All tries.
    pub total: usize,
    /// Each slip that was made and how often, the commonest first.
    pub by_slip: Vec<(Slip, usize)>,
    /// Right tries and all tries, for each region in which a right answer lay.
    pub by_region: Vec<(Region, usize, usize)>,
}

impl Accuracy {
    /// Adds up the first try at each task, and ignores later ones.
    pub fn of(attempts: &[Attempt]) -> Self {
        let attempts: Vec<_> = first_tries(attempts).collect();
        let slips: Vec<_> = attempts.iter().filter_map(Attempt::slip).collect();
        let times = |slip| slips.iter().filter(|&&made| made == slip).count();
        let mut by_slip: Vec<_> = Exercise::slips_of(Exercise::all())
            .into_iter()
            .map(|slip| (slip, times(slip)))
            .collect();
        by_slip.retain(|&(_, times)| times > 0);
        by_slip.sort_by_key(|&(_, times)| Reverse(times));
        let by_region = Region::ALL.into_iter().filter_map(|region| {
            let there = attempts.iter().filter(|attempt| Region::of(attempt.wanted) == region);
            let total = there.clone().count();
            let right = there.filter(|attempt| attempt.is_right()).count();
            (total > 0).then_some((region, right, total))
        });
        Self {
            right: attempts.len() - slips.len(),
            total: attempts.len(),
            by_slip,
            by_region: by_region.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tasks::{Task, later_slips};

    fn attempt(exercise: Exercise, wanted: (i32, i32), given: (i32, i32)) -> Attempt {
        let point = |(x, y)| Point { x, y };
        Task::plain(exercise, point(wanted)).attempt(point(given).into())
    }

    #[test]
    fn accuracy_is_counted_by_mistake_and_by_where_the_right_answer_lay() {
        let tries = [
            ((1, 2), (1, 2)),
            ((1, 3), (3, 1)),
            ((-1, 2), (-1, 2)),
            ((2, -3), (2, 3)),
            ((4, -1), (4, 1)),
            ((0, 0), (0, 0)),
            ((0, -4), (-4, 0)),
        ];
        let accuracy =
            Accuracy::of(&tries.map(|(wanted, given)| attempt(Exercise::Plot, wanted, given)));
        let expected = Accuracy {
            right: 3,
            total: 7,
            by_slip: vec![(Slip::SignOfY, 2), (Slip::Swapped, 1), (Slip::WrongAxis, 1)],
            by_region: vec![
                (Region::First, 1, 2),
                (Region::Second, 1, 1),
                (Region::Fourth, 0, 2),
                (Region::Axes, 1, 2),
            ],
        };
        assert_eq!(accuracy, expected);
        let third = Accuracy::of(&[attempt(Exercise::Name, (-1, -5), (-1, -5))]);
        assert_eq!(third.by_region, [(Region::Third, 1, 1)]);
        assert_eq!(Accuracy::of(&[]).by_region, []);
    }

    #[test]
    fn only_the_first_try_at_a_point_counts_and_later_slips_are_listed() {
        let tries = [
            attempt(Exercise::Name, (1, 3), (3, 1)),
            attempt(Exercise::Name, (1, 3), (-1, 3)),
            attempt(Exercise::Plot, (1, 3), (1, 3)),
            attempt(Exercise::Name, (1, 3), (1, 3)),
            attempt(Exercise::Name, (1, 3), (3, 1)),
        ];
        let accuracy = Accuracy::of(&tries);
        assert_eq!((accuracy.right, accuracy.total), (1, 2));
        assert_eq!(accuracy.by_slip, [(Slip::Swapped, 1)]);
        assert_eq!(later_slips(&tries).collect::<Vec<_>>(), [tries[1], tries[4]]);
    }
}
