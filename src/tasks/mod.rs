//! The kinds of task, one to a file, the table that lists them, and the judge of every answer.

// Prompts and headings are shown only by the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod attempt;
mod diagram;
mod distance;
mod judge;
mod lines;
mod mistake;
mod moving;
mod naming;
mod plotting;
mod reflecting;
mod slip;
#[cfg(test)]
mod tests;
mod turning;
mod weapon;

use serde::{Deserialize, Serialize};

pub use self::attempt::Attempt;
pub(crate) use self::attempt::{first_tries, later_slips};
pub use self::diagram::Diagram;
pub(crate) use self::diagram::Turn;
pub(crate) use self::judge::{Answer, GivenAnswer};
pub use self::judge::{AnswerError, Task};
pub use self::mistake::Mistake;
pub use self::slip::Slip;
pub use self::weapon::Weapon;
use crate::rules::NotationError;
use crate::words::{Noun, say};

/// Every kind of task. Tallies, the class report, hand-ins and screens read this table.
///
/// Hand-ins store a kind's place here, so a new kind goes at the end.
pub(crate) const KINDS: &[TaskKind] = &[
    naming::KIND,
    plotting::KIND,
    moving::KIND,
    reflecting::KIND,
    turning::KIND,
    distance::KIND,
    lines::KIND,
];

/// A kind of task. Records store its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Exercise {
    /// The pupil sees a marked point, and types its coordinates.
    Name,
    /// The pupil reads coordinates, and marks the point.
    Plot,
    /// The pupil types the move from one point to another.
    Move,
    /// The pupil marks a point's image in a mirror.
    Reflect,
    /// The pupil marks where a turn about the origin takes a point.
    Turn,
    /// The pupil types the steps between two points of a row or a column.
    Distance,
    /// The pupil sees a line, and types its equation.
    Line,
}

const _: () = {
    let mut place = 0;
    while place < KINDS.len() {
        assert!(KINDS[place].exercise as usize == place, "KINDS must be in the order of Exercise");
        place += 1;
    }
};

impl Exercise {
    /// Every kind, in the order of the table.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        KINDS.iter().map(|kind| kind.exercise)
    }

    /// Its place in the table.
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// Its row of the table.
    pub(crate) fn kind(self) -> &'static TaskKind {
        &KINDS[self.index()]
    }

    /// Whether its tasks show more than a point.
    pub(crate) fn has_diagram(self) -> bool {
        !matches!(self, Self::Name | Self::Plot)
    }

    /// Whether its answer is the image of a marked point, which may be marked or typed.
    pub(crate) fn asks_for_image(self) -> bool {
        self.kind().volley == Volley::Twin
    }

    /// What to say to a pupil who types in place of marking, or the other way round.
    pub(crate) fn directions(self) -> &'static str {
        if self.kind().is_typed() { say!("practice-type-it") } else { say!("practice-mark-it") }
    }

    /// The slips of these kinds, each once, in the order of a table's columns.
    pub(crate) fn slips_of(kinds: impl IntoIterator<Item = Self>) -> Vec<Slip> {
        let mut slips: Vec<_> = kinds.into_iter().flat_map(|it| it.kind().slips).copied().collect();
        slips.sort_by_key(|&slip| slip as usize);
        slips.dedup();
        slips
    }
}

/// A row of [`KINDS`]: all that sets one kind of task apart from the others.
pub(crate) struct TaskKind {
    pub exercise: Exercise,
    /// The word for it in the class's JSON and CSV, and in the stored class.
    pub keyword: &'static str,
    /// Its name in a choice of exercises.
    pub title: Noun,
    /// The heading of its column in the class's table.
    pub heading: Noun,
    /// What the pupil is asked to do.
    pub prompt: fn(Task) -> String,
    /// The task without its picture, for a report or a screen reader.
    pub question: fn(Task) -> String,
    pub input: Input,
    /// An answer as it is written.
    pub write: fn(Task, Answer) -> String,
    pub volley: Volley,
    /// Every slip that it can have. Hand-ins and the stored class hold a count for each, in this
    /// order, so once a kind is released a change here needs a new version of both.
    pub slips: &'static [Slip],
    /// The answers that each slip leads to.
    pub wrong_answers: fn(Task) -> Vec<(Slip, Answer)>,
    /// A sentence that helps with the next try after that slip, and keeps the answer back.
    pub hint: fn(Task, Slip) -> &'static str,
    /// The sentence in its place, once the way to the right answer is drawn.
    pub follow: Noun,
    /// The heading of its part of a printed sheet.
    pub sheet_heading: Noun,
    /// The instructions under that heading.
    pub sheet_instructions: Noun,
}

/// How a kind of task is answered.
#[derive(Clone, Copy)]
pub(crate) enum Input {
    /// The pupil types text that this function reads.
    Typed(fn(Task, &str) -> Result<Answer, NotationError>),
    /// The pupil marks a point on the plane. An image may also be typed.
    Marked,
}

/// What a right answer fires at, in a battle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Volley {
    Single,
    /// The marked point, and its image.
    Twin,
    /// Each point of the line in turn, until it strikes a ship that stays afloat.
    AlongLine,
}

impl TaskKind {
    pub fn is_typed(&self) -> bool {
        matches!(self.input, Input::Typed(_))
    }
}
