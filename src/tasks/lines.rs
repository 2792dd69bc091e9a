//! Lines: the torpedo's track is drawn through a marked point, and the pupil types its equation.

use super::{Answer, Exercise, Input, Slip, Task, TaskKind, Volley};
use crate::rules::Line;
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Line,
    keyword: "lines",
    title: noun!("task-line"),
    heading: noun!("task-line"),
    prompt: |task| match task.diagram.line.slope {
        0 => say!("task-line-prompt-straight").into(),
        _ => say!("task-line-prompt-sloped").into(),
    },
    question: |Task { diagram, .. }| {
        say!("task-line-question", first = diagram.line.at(0), second = diagram.line.at(1))
    },
    input: Input::Typed(|task, text| Ok(sent_along(task, Line::read(text)?))),
    write: |task, answer| answer.wrong_line.unwrap_or(task.diagram.line).to_string(),
    volley: Volley::AlongLine,
    slips: &[Slip::Swapped, Slip::SlopeSign, Slip::SlopeAndIntercept, Slip::Unclear],
    wrong_answers,
    hint: |task, slip| match slip {
        _ if task.diagram.line.slope == 0 => say!("task-line-hint-straight"),
        Slip::SlopeSign => say!("task-line-hint-sign"),
        _ => say!("task-line-hint-sloped"),
    },
    follow: noun!("task-follow-line"),
    sheet_heading: noun!("task-line"),
    sheet_instructions: noun!("task-line-sheet"),
};

/// A wrong line leads to its own point above, below or beside the mark.
fn sent_along(task: Task, line: Line) -> Answer {
    if line == task.diagram.line {
        return task.point.into();
    }
    Answer { point: line.at(line.subject.other().of(task.point)), wrong_line: Some(line) }
}

fn wrong_answers(task: Task) -> Vec<(Slip, Answer)> {
    let Line { subject, slope, intercept } = task.diagram.line;
    let mut wrong = vec![(Slip::Swapped, Line::new(subject.other(), slope, intercept))];
    if slope != 0 {
        wrong.push((Slip::SlopeSign, Line::new(subject, slope.saturating_neg(), intercept)));
        wrong.push((Slip::SlopeAndIntercept, Line::new(subject, intercept, slope)));
    }
    wrong.into_iter().map(|(slip, line)| (slip, sent_along(task, line))).collect()
}
