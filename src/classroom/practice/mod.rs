//! A list of tasks to answer, with no battle.

mod choice;

use serde::{Deserialize, Serialize};

use super::{Homework, HomeworkError, Length};
use crate::rules::{Grid, Point, Seed};
use crate::tasks::{AnswerError, Attempt, GivenAnswer, Task, Weapon};

/// The most tries at one task that are logged. More would tell a teacher nothing new.
const MOST_TRIES: usize = 10;

/// A practice under way. Its serde form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    homework: Homework,
    tasks: Vec<Task>,
    done: usize,
    attempts: Vec<Attempt>,
    /// Whether the pupil asked for it, to go over their own slips.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_extra: bool,
}

impl Practice {
    /// The homework's points. Up to half give way to points that were got wrong in `earlier`,
    /// the latest first; with no such slips they are the same for everyone, as set homework must be.
    pub fn new(homework: &Homework, earlier: &[Attempt]) -> Self {
        let tasks = choice::tasks(homework, earlier);
        Self { homework: *homework, tasks, done: 0, attempts: Vec::new(), is_extra: false }
    }

    /// "Practise these": ten points, or twenty if ten have no room for all the slips.
    pub(crate) fn of_slips(
        grid: Grid,
        attempts: &[Attempt],
        seed: Seed,
    ) -> Result<Self, HomeworkError> {
        let slips = choice::slips(&grid, attempts);
        let weapon = slips.iter().find_map(|&slip| Weapon::behind(slip));
        let of_length = |length| {
            let points = Homework::new(grid, length, seed)?;
            weapon.map_or(Ok(points), |weapon| points.aiming(weapon))
        };
        let practice = Self::new(&of_length(Length::Ten)?, attempts);
        let practice = match of_length(Length::Twenty) {
            Ok(long) if !slips.iter().all(|slip| practice.tasks.contains(slip)) => {
                Self::new(&long, attempts)
            }
            _ => practice,
        };
        Ok(Self { is_extra: true, ..practice })
    }

    /// Whether the pupil asked for it, to go over their own slips.
    pub(crate) fn is_extra(&self) -> bool {
        self.is_extra
    }

    /// Its terms, which include the board.
    pub fn homework(&self) -> &Homework {
        &self.homework
    }

    /// The terms that its link sets where the practice itself is not available. Those of extra
    /// practice set extra practice again.
    pub(crate) fn linked_homework(&self) -> Homework {
        if self.is_extra { self.homework.to_remedial() } else { self.homework }
    }

    /// Every task, in order.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// How many of them have been done.
    pub(crate) fn done(&self) -> usize {
        self.done.min(self.tasks.len())
    }

    /// The task in hand, until the practice is finished.
    pub fn task(&self) -> Option<Task> {
        self.tasks.get(self.done).copied()
    }

    /// Whether every task has been done.
    pub fn is_finished(&self) -> bool {
        self.task().is_none()
    }

    /// Whether the pupil has missed the task in hand often enough to be shown the way.
    pub(crate) fn needs_help(&self) -> bool {
        self.task().is_some_and(|task| task.needs_help(&self.attempts))
    }

    /// The first try at each task, and later wrong ones, as a game keeps them.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Answers a task such as naming. A right answer is returned, and moves on to the next task.
    pub fn answer_typed(&mut self, text: &str) -> Result<Attempt, AnswerError> {
        self.answer(GivenAnswer::Typed(text))
    }

    /// Answers a task such as plotting. A right answer is returned, and moves on to the next task.
    pub fn answer_point(&mut self, given: Point) -> Result<Attempt, AnswerError> {
        self.answer(GivenAnswer::Marked(given))
    }

    fn answer(&mut self, answer: GivenAnswer) -> Result<Attempt, AnswerError> {
        let task = self.task().ok_or(AnswerError::Finished)?;
        if let GivenAnswer::Marked(point) = answer
            && point != task.point
            && task.tries_in(&self.attempts) == 0
            && self.tasks[..self.done]
                .last()
                .is_some_and(|last| last.point == point && !last.exercise.kind().is_typed())
        {
            return Err(AnswerError::SameAsLast);
        }
        let attempt = task.judge(answer, &mut self.attempts, MOST_TRIES)?;
        self.done += 1;
        Ok(attempt)
    }
}
