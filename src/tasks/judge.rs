//! A task, and the judging of an answer to it. Battles and practices both use this judge.

use serde::{Deserialize, Serialize};

use super::attempt::is_default;
use super::{Attempt, Diagram, Exercise, Input, Volley};
use crate::rules::{Grid, Line, NotationError, Point};
use crate::words::say;

/// After this many wrong tries at one task, the way to the right answer is shown.
const TRIES_BEFORE_HELP: usize = 2;

/// One question for a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Task {
    /// The kind of task.
    pub exercise: Exercise,
    /// Where the right answer leads.
    pub point: Point,
    /// What it shows on the plane.
    #[serde(default, skip_serializing_if = "is_default")]
    pub diagram: Diagram,
}

/// An answer as what it would do: where it leads and, for a wrong line, along which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub point: Point,
    pub wrong_line: Option<Line>,
}

impl From<Point> for Answer {
    fn from(point: Point) -> Self {
        Self { point, wrong_line: None }
    }
}

/// An answer as the pupil gave it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum GivenAnswer<'a> {
    Typed(&'a str),
    Marked(Point),
}

/// Why an answer was not accepted, in words for a pupil. Only a slip counts as a try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// The answer is wrong.
    #[error("{}", .0.advice(false))]
    Slip(Attempt),
    /// The typed text could not be read.
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    /// The answer was typed where this kind of task is marked, or the other way round.
    #[error("{}", .0.directions())]
    WrongInput(Exercise),
    /// The point that was marked is the one that answered the task before, as by a double click.
    #[error("{}", say!("practice-same-point"))]
    SameAsLast,
    /// No task is left to answer.
    #[error("{}", say!("practice-no-more"))]
    Finished,
}

impl Task {
    /// A task with no diagram.
    pub(crate) fn plain(exercise: Exercise, point: Point) -> Self {
        Self { exercise, point, diagram: Diagram::default() }
    }

    pub(crate) fn attempt(self, Answer { point: given, wrong_line }: Answer) -> Attempt {
        Attempt {
            exercise: self.exercise,
            wanted: self.point,
            given,
            diagram: self.diagram,
            wrong_line,
        }
    }

    /// The right try at it.
    pub(crate) fn solved(self) -> Attempt {
        self.attempt(self.point.into())
    }

    /// The right answer as it is written.
    pub(crate) fn right_answer(self) -> String {
        self.solved().written()
    }

    /// The point that is marked on the plane while the task is asked.
    pub(crate) fn mark(self) -> Option<Point> {
        match self.exercise.kind().volley {
            Volley::Twin => Some(self.diagram.from),
            Volley::Single | Volley::AlongLine => {
                self.exercise.kind().is_typed().then_some(self.point)
            }
        }
    }

    /// The points that the right answer fires at, in order.
    pub(crate) fn targets(self, grid: &Grid) -> Vec<Point> {
        match self.exercise.kind().volley {
            Volley::Single => vec![self.point],
            Volley::Twin => vec![self.diagram.from, self.point],
            Volley::AlongLine => self.diagram.line.points_on(grid),
        }
    }

    /// How many of its slips would pass for the right answer, or for another slip.
    pub(super) fn hidden_slips(self) -> usize {
        let wrong = (self.exercise.kind().wrong_answers)(self).into_iter();
        wrong.filter(|&(slip, answer)| self.attempt(answer).slip() != Some(slip)).count()
    }

    /// What the pupil is asked to do.
    pub(crate) fn prompt(self) -> String {
        (self.exercise.kind().prompt)(self)
    }

    /// Accepts only the right answer, and gives it back as an attempt.
    ///
    /// The first try at the task is added to `log`. So is each later wrong one, until the log has
    /// `most_logged` tries at this task.
    pub(crate) fn judge(
        self,
        answer: GivenAnswer,
        log: &mut Vec<Attempt>,
        most_logged: usize,
    ) -> Result<Attempt, AnswerError> {
        let given = match (self.exercise.kind().input, answer) {
            (Input::Typed(read), GivenAnswer::Typed(text)) => read(self, text)?,
            (Input::Marked, GivenAnswer::Marked(point)) => point.into(),
            // An image may be typed. A point to plot may not, since its prompt gives the coordinates.
            (Input::Marked, GivenAnswer::Typed(text)) if self.exercise.asks_for_image() => {
                Point::read(text)?.into()
            }
            _ => return Err(AnswerError::WrongInput(self.exercise)),
        };
        let attempt = self.attempt(given);
        let tries = self.tries_in(log);
        if tries == 0 || (!attempt.is_right() && tries < most_logged) {
            log.push(attempt);
        }
        if attempt.is_right() { Ok(attempt) } else { Err(AnswerError::Slip(attempt)) }
    }

    /// How many tries at this task the log holds.
    pub(crate) fn tries_in(self, log: &[Attempt]) -> usize {
        log.iter().filter(|attempt| attempt.task() == self).count()
    }

    /// Whether the pupil has missed it often enough to be shown the way.
    pub(crate) fn needs_help(self, log: &[Attempt]) -> bool {
        self.tries_in(log) >= TRIES_BEFORE_HELP
    }
}
