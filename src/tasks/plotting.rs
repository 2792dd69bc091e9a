//! Plotting: coordinates are called, and the pupil marks the point.

use super::{Exercise, Input, Slip, Task, TaskKind, Volley, mistake};
use crate::words::{noun, say};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Plot,
    keyword: "plotting",
    title: noun!("class-plotting"),
    heading: noun!("class-column-plotted"),
    prompt: |task| say!("practice-plot", point = task.point),
    question: |task| say!("report-plotted", point = task.point),
    input: Input::Marked,
    write: |_, answer| answer.point.shown(),
    volley: Volley::Single,
    slips: mistake::SLIPS,
    wrong_answers: mistake::wrong_answers,
    hint,
    follow: noun!("battle-prompt-follow"),
    sheet_heading: noun!("sheet-plotting"),
    sheet_instructions: noun!("sheet-plotting-how"),
};

fn hint(_: Task, slip: Slip) -> &'static str {
    match slip {
        Slip::Swapped => say!("coach-help-swapped-plot"),
        Slip::SignOfX => say!("coach-help-sign-x-plot"),
        Slip::SignOfY => say!("coach-help-sign-y-plot"),
        Slip::BothSigns => say!("coach-help-both-signs"),
        Slip::OffByOne => say!("coach-help-off-by-one"),
        Slip::WrongAxis => say!("coach-help-wrong-axis-plot"),
        _ => say!("coach-help-unclear-plot"),
    }
}
