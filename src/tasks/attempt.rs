//! A pupil's try at a task, and which tries of a log count.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Answer, Diagram, Exercise, Slip, Task};
use crate::rules::{Line, Point};
use crate::words::say;

/// A pupil's try at one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attempt {
    /// The kind of task.
    pub exercise: Exercise,
    /// Where the right answer leads.
    pub wanted: Point,
    /// Where the pupil's answer leads.
    pub given: Point,
    /// What the task showed on the plane.
    #[serde(default, skip_serializing_if = "is_default")]
    pub diagram: Diagram,
    /// The line that the pupil gave, if it is not the diagram's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_line: Option<Line>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Attempt {
    /// Whether the pupil gave the right answer.
    pub fn is_right(&self) -> bool {
        self.answer() == self.wanted.into()
    }

    /// The slip that the pupil made, or `None` if the answer is right. A slip is named only where no
    /// other explains the answer.
    pub fn slip(&self) -> Option<Slip> {
        if self.is_right() {
            return None;
        }
        let wrong = (self.exercise.kind().wrong_answers)(self.task()).into_iter();
        let mut fitting = wrong.filter(|&(_, wrong)| wrong == self.answer()).map(|(slip, _)| slip);
        let sole = fitting.next().filter(|&first| fitting.all(|other| other == first));
        Some(sole.unwrap_or(Slip::Unclear))
    }

    pub(crate) fn task(&self) -> Task {
        Task { exercise: self.exercise, point: self.wanted, diagram: self.diagram }
    }

    pub(crate) fn answer(&self) -> Answer {
        Answer { point: self.given, wrong_line: self.wrong_line }
    }

    /// The pupil's answer as it is written, such as "(2,1)" or "y = 2x".
    pub(crate) fn written(&self) -> String {
        (self.exercise.kind().write)(self.task(), self.answer())
    }

    /// What to tell the pupil: the slip, and then how to do better. `way_is_shown` says that the way
    /// to the right answer is drawn on the plane.
    pub(crate) fn advice(&self, way_is_shown: bool) -> String {
        let Some(slip) = self.slip() else { return say!("coach-right").into() };
        let kind = self.exercise.kind();
        let told = match slip {
            Slip::OffByOne if self.wanted.x == self.given.x => say!("coach-y-off-by-one"),
            Slip::Unclear if !self.exercise.has_diagram() => say!("coach-unclear"),
            Slip::Unclear if self.wrong_line.is_some() => say!("coach-other-line"),
            _ => slip.told(),
        };
        if self.diagram.current != Point::ORIGIN && !way_is_shown {
            // This takes the place of the prompt, which gave the current.
            return format!(
                "{told} {}",
                say!("task-move-hint-current", current = self.diagram.current)
            );
        }
        let hint = if way_is_shown { kind.follow.text() } else { (kind.hint)(self.task(), slip) };
        format!("{told} {hint}")
    }

    /// A line for a report, such as "Named (1,2) as (2,1): x and y swapped".
    pub(crate) fn report_line(&self) -> String {
        let question = (self.exercise.kind().question)(self.task());
        let given = self.written();
        let point = self.wanted;
        match (self.exercise, self.slip().map(Slip::title)) {
            (Exercise::Name | Exercise::Plot, None) => question,
            (Exercise::Name, Some(slip)) => {
                say!("report-named-wrongly", point = point, given = given, mistake = slip)
            }
            (Exercise::Plot, Some(slip)) => {
                say!("report-plotted-wrongly", point = point, given = given, mistake = slip)
            }
            (_, None) => say!("report-right", question = question, answer = given),
            (_, Some(slip)) => {
                say!("report-wrong", question = question, given = given, mistake = slip)
            }
        }
    }
}

/// The first try at each task, in order.
pub(crate) fn first_tries(attempts: &[Attempt]) -> impl Iterator<Item = Attempt> {
    let mut tried = HashSet::new();
    attempts.iter().copied().filter(move |attempt| tried.insert(attempt.task()))
}

/// The wrong tries that came after the first try at their task, in order.
pub(crate) fn later_slips(attempts: &[Attempt]) -> impl Iterator<Item = Attempt> {
    let mut tried = HashSet::new();
    attempts.iter().copied().filter(move |attempt| {
        let is_first = tried.insert(attempt.task());
        !is_first && !attempt.is_right()
    })
}
