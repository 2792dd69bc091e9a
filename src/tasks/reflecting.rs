//! Reflecting: the pupil marks a point's image in a mirror.

use super::{Answer, Diagram, Exercise, Input, Slip, Task, TaskKind, Volley};
use crate::rules::{Axis, Line, MAX_SIDE, Point};
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Reflect,
    keyword: "reflecting",
    title: noun!("task-reflect"),
    heading: noun!("task-reflect"),
    prompt: |task| say!("task-reflect-prompt", mirror = task.diagram.line),
    question: |Task { diagram, .. }| {
        say!("task-reflect-question", point = diagram.from, mirror = diagram.line)
    },
    input: Input::Marked,
    write: |_, answer| answer.point.shown(),
    volley: Volley::Twin,
    slips: &[Slip::OtherMirror, Slip::BothAxes, Slip::MirrorDistance, Slip::Unclear],
    wrong_answers,
    hint: |_, _| say!("task-reflect-hint"),
    follow: noun!("task-follow-ring"),
    sheet_heading: noun!("task-reflect"),
    sheet_instructions: noun!("task-image-sheet"),
};

/// The mirror is upright, level or at 45 degrees.
pub(super) fn image(point: Point, mirror: Line) -> Point {
    let Line { subject, slope, intercept } = mirror;
    if slope == 0 {
        let own = intercept.saturating_mul(2).saturating_sub(subject.of(point));
        subject.point(own, subject.other().of(point))
    } else {
        let on_mirror = mirror.at(0);
        point.minus(on_mirror).swapped().times(slope.signum()).plus(on_mirror)
    }
}

fn wrong_answers(
    Task { point, diagram: Diagram { from, line, .. }, .. }: Task,
) -> Vec<(Slip, Answer)> {
    let in_line = |subject, intercept| image(from, Line::new(subject, 0, intercept));
    let mut wrong = vec![(Slip::BothAxes, from.times(-1))];
    if line.slope == 0 {
        wrong.push((Slip::OtherMirror, in_line(line.subject.other(), line.intercept)));
    } else {
        wrong.extend(Axis::BOTH.map(|subject| (Slip::OtherMirror, in_line(subject, 0))));
    }
    // These lie straight across the mirror, but nearer to it or further from it than the image.
    let step = point.minus(from).direction();
    let steps = i32::from(MAX_SIDE);
    let across =
        (-steps..=steps).filter(|&more| more != 0).map(|more| point.plus(step.times(more)));
    let is_across = |&other: &Point| other.steps_to(point) <= other.steps_to(from);
    wrong.extend(across.filter(is_across).map(|other| (Slip::MirrorDistance, other)));
    wrong.into_iter().map(|(slip, point)| (slip, point.into())).collect()
}
