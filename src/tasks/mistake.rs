//! The ways in which one point is mistaken for another. Naming and plotting share them.

use super::{Answer, Exercise, Slip, Task};
use crate::rules::Point;

/// How a point differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// x and y have changed places.
    Swapped,
    /// x has the wrong sign.
    SignOfX,
    /// y has the wrong sign.
    SignOfY,
    /// Both have the wrong sign.
    BothSigns,
    /// One of the two is one step out.
    OffByOne,
    /// A point on one axis has gone to the other.
    WrongAxis,
    /// Only one coordinate was used, so the point lies on an axis.
    OneCoordinate,
    /// None of the above fits, or more than one does.
    Unclear,
}

impl Mistake {
    /// The mistake that turns `wanted` into `given`, or `None` if the answer is right.
    ///
    /// ```
    /// use battleship::play::Mistake;
    /// use battleship::rules::Point;
    ///
    /// let diagnose = |x, y| Mistake::diagnose(Point { x: 2, y: -2 }, Point { x, y });
    /// assert_eq!(diagnose(2, 2), Some(Mistake::SignOfY));
    /// // A swap and two wrong signs both give (−2,2), so neither is claimed.
    /// assert_eq!(diagnose(-2, 2), Some(Mistake::Unclear));
    /// ```
    pub fn diagnose(wanted: Point, given: Point) -> Option<Self> {
        Some(match Task::plain(Exercise::Name, wanted).attempt(given.into()).slip()? {
            Slip::Swapped => Self::Swapped,
            Slip::SignOfX => Self::SignOfX,
            Slip::SignOfY => Self::SignOfY,
            Slip::BothSigns => Self::BothSigns,
            Slip::OffByOne => Self::OffByOne,
            Slip::WrongAxis => Self::WrongAxis,
            Slip::OneCoordinate => Self::OneCoordinate,
            _ => Self::Unclear,
        })
    }
}

/// The first release had no count for the last of these.
pub(super) const SLIPS: &[Slip] = &[
    Slip::Swapped,
    Slip::SignOfX,
    Slip::SignOfY,
    Slip::BothSigns,
    Slip::OffByOne,
    Slip::WrongAxis,
    Slip::Unclear,
    Slip::OneCoordinate,
];

pub(super) fn wrong_answers(Task { point, .. }: Task) -> Vec<(Slip, Answer)> {
    let Point { x, y } = point;
    let opposite = point.times(-1);
    let mut wrong = vec![
        (Slip::SignOfX, Point { x: opposite.x, y }),
        (Slip::SignOfY, Point { x, y: opposite.y }),
    ];
    // On an axis only one number has a sign, and a swap is called the wrong axis.
    if x == 0 || y == 0 {
        wrong.push((Slip::WrongAxis, point.swapped()));
    } else {
        wrong.extend([(Slip::Swapped, point.swapped()), (Slip::BothSigns, opposite)]);
        // Leaving out a single step is being off by one.
        let on_axes = [Point { x, y: 0 }, Point { x: 0, y }].into_iter();
        let on_axes = on_axes.filter(|on_axis| on_axis.steps_to(point) > 1);
        wrong.extend(on_axes.map(|on_axis| (Slip::OneCoordinate, on_axis)));
    }
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    wrong.extend(steps.map(|(x, y)| (Slip::OffByOne, point.plus(Point { x, y }))));
    wrong.into_iter().map(|(slip, point)| (slip, point.into())).collect()
}
