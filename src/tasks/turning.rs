//! Turning: the pupil marks where a turn about the origin takes a point.

use super::reflecting::image;
use super::{Answer, Diagram, Exercise, Input, Slip, Task, TaskKind, Turn, Volley};
use crate::rules::{Axis, Line};
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Turn,
    keyword: "turning",
    title: noun!("task-turn"),
    heading: noun!("task-turn"),
    prompt: |task| say!("task-turn-prompt", turn = task.diagram.turn.title()),
    question: |Task { diagram, .. }| {
        say!("task-turn-question", point = diagram.from, turn = diagram.turn.title())
    },
    input: Input::Marked,
    write: |_, answer| answer.point.shown(),
    volley: Volley::Twin,
    slips: &[Slip::OtherWayRound, Slip::Reflected, Slip::Unclear],
    wrong_answers,
    hint: |task, _| match task.diagram.turn {
        Turn::Half => say!("task-turn-hint-half"),
        Turn::Anticlockwise | Turn::Clockwise => say!("task-turn-hint-quarter"),
    },
    follow: noun!("task-follow-ring"),
    sheet_heading: noun!("task-turn"),
    sheet_instructions: noun!("task-image-sheet"),
};

fn wrong_answers(
    Task { point, diagram: Diagram { from, turn, .. }, .. }: Task,
) -> Vec<(Slip, Answer)> {
    let mirrors = [(Axis::X, 0), (Axis::Y, 0), (Axis::Y, 1), (Axis::Y, -1)];
    let images = mirrors.map(|(subject, slope)| image(from, Line::new(subject, slope, 0)));
    let mut wrong: Vec<_> = images.map(|image| (Slip::Reflected, image.into())).into();
    if turn != Turn::Half {
        wrong.push((Slip::OtherWayRound, point.times(-1).into()));
    }
    wrong
}
