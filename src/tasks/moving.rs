//! Moving: the pupil types the move that takes the submarine to a marked point, perhaps in a current.

use super::{Answer, Diagram, Exercise, Input, Slip, Task, TaskKind, Volley};
use crate::rules::Point;
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Move,
    keyword: "moving",
    title: noun!("task-move"),
    heading: noun!("task-move"),
    prompt: |task| match task.diagram.current {
        Point::ORIGIN => say!("task-move-prompt").into(),
        current => say!("task-move-prompt-current", current = current),
    },
    question: |Task { point, diagram: Diagram { from, current, .. }, .. }| match current {
        Point::ORIGIN => say!("task-move-question", from = from, to = point),
        _ => say!("task-move-question-current", from = from, to = point, current = current),
    },
    input: Input::Typed(|task, text| Ok(sailed(task, Point::read(text)?))),
    write: |task, answer| move_to(task, answer.point).shown(),
    volley: Volley::Single,
    slips: &[
        Slip::OppositeWay,
        Slip::Swapped,
        Slip::EndPoint,
        Slip::CountedPoints,
        Slip::ForgotCurrent,
        Slip::Unclear,
    ],
    wrong_answers,
    hint,
    follow: noun!("task-follow-arrows"),
    sheet_heading: noun!("task-move"),
    sheet_instructions: noun!("task-move-sheet"),
};

/// Where that move and then the current take the submarine.
fn sailed(task: Task, by: Point) -> Answer {
    task.diagram.from.plus(by).plus(task.diagram.current).into()
}

/// The move that ends at that point, once the current has done its part.
fn move_to(task: Task, end: Point) -> Point {
    end.minus(task.diagram.current).minus(task.diagram.from)
}

fn wrong_answers(task: Task) -> Vec<(Slip, Answer)> {
    let right = move_to(task, task.point);
    let current = task.diagram.current;
    let mut wrong = vec![
        (Slip::OppositeWay, right.times(-1)),
        (Slip::Swapped, right.swapped()),
        (Slip::EndPoint, task.point),
        (Slip::CountedPoints, right.plus(right.direction())),
    ];
    if current != Point::ORIGIN {
        // The current was left out, or was added to the move in place of being taken off it.
        wrong.extend([1, 2].map(|times| (Slip::ForgotCurrent, right.plus(current.times(times)))));
    }
    wrong.into_iter().map(|(slip, by)| (slip, sailed(task, by))).collect()
}

fn hint(_: Task, slip: Slip) -> &'static str {
    match slip {
        Slip::OppositeWay => say!("coach-help-both-signs"),
        Slip::Swapped => say!("coach-help-swapped-name"),
        _ => say!("task-move-hint"),
    }
}
