//! Naming: a point is marked, and the pupil types its coordinates.

use super::{Exercise, Input, Slip, Task, TaskKind, Volley, mistake};
use crate::rules::Point;
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Name,
    keyword: "naming",
    title: noun!("class-naming"),
    heading: noun!("class-column-named"),
    prompt: |_| say!("practice-name").into(),
    question: |task| say!("report-named", point = task.point),
    input: Input::Typed(|_, text| Ok(Point::read(text)?.into())),
    write: |_, answer| answer.point.shown(),
    volley: Volley::Single,
    slips: mistake::SLIPS,
    wrong_answers: mistake::wrong_answers,
    hint,
    follow: noun!("battle-prompt-follow"),
    sheet_heading: noun!("sheet-naming"),
    sheet_instructions: noun!("sheet-naming-how"),
};

fn hint(_: Task, slip: Slip) -> &'static str {
    match slip {
        Slip::Swapped => say!("coach-help-swapped-name"),
        Slip::SignOfX => say!("coach-help-sign-x-name"),
        Slip::SignOfY => say!("coach-help-sign-y-name"),
        Slip::BothSigns => say!("coach-help-both-signs"),
        Slip::OffByOne => say!("coach-help-off-by-one"),
        Slip::WrongAxis => say!("coach-help-wrong-axis-name"),
        _ => say!("coach-help-unclear-name"),
    }
}
