//! The keys on which any answer takes two presses: one for each of its two parts.

use std::ops::RangeInclusive;

use crate::rules::{Axis, Grid, Point, addend, term};
use crate::tasks::{Exercise, Task};
use crate::words::{say, signed};

const STEEPEST: i32 = 3;

/// A key, and the whole text that pressing it leaves in the box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadKey {
    pub label: String,
    pub text: String,
    /// The coordinate that it is about, which gives it its colour.
    pub axis: Option<Axis>,
}

/// What a pad is for. Its keys depend only on the board, so they give no answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pad {
    /// A point or a move.
    Pair(RangeInclusive<i32>),
    Distance(RangeInclusive<i32>),
    /// x = a or y = b.
    StraightLine(RangeInclusive<i32>),
    /// y = mx + c.
    SlopedLine(RangeInclusive<i32>),
    /// A question for the sonar.
    Question(RangeInclusive<i32>),
}

/// The numbers of both axes. If any is negative, each has both signs.
fn coordinates(grid: &Grid) -> RangeInclusive<i32> {
    let values = || grid.all_points().flat_map(|Point { x, y }| [x, y]);
    let reach = values().map(i32::abs).max().unwrap_or(0);
    if values().any(i32::is_negative) { -reach..=reach } else { 0..=reach }
}

impl Pad {
    /// Gives `None` for a task that is answered on the board.
    pub fn for_task(task: Task, grid: &Grid) -> Option<Self> {
        let across = i32::from(grid.width().max(grid.height())) - 1;
        let longest_move = across + i32::from(task.diagram.current != Point::ORIGIN);
        Some(match task.exercise {
            Exercise::Plot | Exercise::Reflect | Exercise::Turn => return None,
            Exercise::Name => Self::Pair(coordinates(grid)),
            Exercise::Move => Self::Pair(-longest_move..=longest_move),
            Exercise::Distance => Self::Distance(1..=across + 1),
            Exercise::Line if task.diagram.line.slope == 0 => Self::StraightLine(coordinates(grid)),
            Exercise::Line => Self::SlopedLine(coordinates(grid)),
        })
    }

    pub fn for_sonar(grid: &Grid) -> Self {
        Self::Question(coordinates(grid))
    }

    /// The numbers that its keys offer.
    pub fn numbers(&self) -> RangeInclusive<i32> {
        let (Self::Pair(range)
        | Self::Distance(range)
        | Self::StraightLine(range)
        | Self::SlopedLine(range)
        | Self::Question(range)) = self;
        range.clone()
    }

    /// Two rows of keys: for the second part if the text is just a first part, and else for the first.
    pub fn rows(&self, text: &str) -> [Vec<PadKey>; 2] {
        let firsts = self.firsts();
        if !firsts.iter().flatten().any(|key| key.text == text) {
            return firsts;
        }
        let numbers = |axis, ending: &'static str| {
            move |number| key(signed(number), format!("{text}{}{ending}", signed(number)), axis)
        };
        match self {
            Self::Distance(_) => firsts,
            Self::Pair(range) => by_sign(range, numbers(Some(Axis::Y), ")")),
            Self::StraightLine(range) | Self::Question(range) => by_sign(range, numbers(None, "")),
            Self::SlopedLine(range) => by_sign(range, |number| {
                key(addend(number), format!("{text}{}", addend(number)), None)
            }),
        }
    }

    /// The text without its last part.
    pub fn shortened(&self, text: &str) -> String {
        let mut firsts = self.firsts().into_iter().flatten().map(|key| key.text);
        firsts.find(|first| first != text && text.starts_with(first)).unwrap_or_default()
    }

    fn firsts(&self) -> [Vec<PadKey>; 2] {
        let comparing = |signs: &[char]| {
            Axis::BOTH.map(|axis| {
                let labels = signs.iter().map(|sign| format!("{} {sign}", axis.letter()));
                labels.map(|label| key(label.clone(), label + " ", Some(axis))).collect()
            })
        };
        match self {
            Self::Pair(range) => by_sign(range, |x| {
                key(signed(x), format!("({}{} ", signed(x), say!("point-separator")), Some(Axis::X))
            }),
            Self::Distance(range) => {
                by_sign(range, |steps| key(signed(steps), signed(steps), None))
            }
            Self::StraightLine(_) => comparing(&['=']),
            Self::Question(_) => comparing(&['<', '>']),
            Self::SlopedLine(_) => [1, -1].map(|sign| {
                let terms = (1..=STEEPEST).map(|slope| term(sign * slope, Axis::X));
                terms.map(|term| key(term.clone(), format!("y = {term} "), Some(Axis::X))).collect()
            }),
        }
    }
}

fn key(label: String, text: String, axis: Option<Axis>) -> PadKey {
    PadKey { label, text, axis }
}

/// Each negative number stands under its opposite. With none, the larger half takes the lower row.
fn by_sign(range: &RangeInclusive<i32>, key: impl Fn(i32) -> PadKey) -> [Vec<PadKey>; 2] {
    let (low, high) = range.clone().into_inner();
    if low < 0 {
        return [(0..=high).map(&key).collect(), (low..0).rev().map(&key).collect()];
    }
    let middle = low.midpoint(high + 1);
    [(low..=middle).map(&key).collect(), (middle + 1..=high).map(&key).collect()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Setup;
    use crate::play::voyage::{Level, Question, Sailor};
    use crate::rules::Seed;
    use crate::tasks::GivenAnswer;

    fn after_two_presses(pad: &Pad) -> impl Iterator<Item = String> {
        pad.rows("")
            .concat()
            .into_iter()
            .flat_map(|first| pad.rows(&first.text).concat())
            .map(|key| key.text)
    }

    #[test]
    fn every_typed_task_of_the_voyage_is_answered_by_two_presses() {
        for level in Level::all().filter(|level| level.weapon().is_some() || level.number() < 9) {
            let grid = *level.lesson().rules.grid();
            Sailor::Random.play(&Setup::level(level), Seed(1), |battle| {
                let Some(task) = battle.task() else { return };
                let Some(pad) = Pad::for_task(task, &grid) else { return };
                let is_right = |text: String| {
                    task.judge(GivenAnswer::Typed(&text), &mut Vec::new(), 1).is_ok()
                };
                assert!(after_two_presses(&pad).any(is_right), "{task:?}");
            });
        }
    }

    #[test]
    fn every_question_can_be_read_and_taken_back_a_part_at_a_time() {
        let pad = Pad::for_sonar(&Grid::points(-3..=3, 0..=4).unwrap());
        assert_eq!(
            after_two_presses(&pad).filter(|text| Question::read(text).is_ok()).count(),
            4 * 9
        );
        assert_eq!([pad.shortened("x < −3"), pad.shortened("x < ")], ["x < ", ""]);
    }
}
