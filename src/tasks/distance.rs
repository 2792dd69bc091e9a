//! Distance: the pupil types the steps from the gunboat to a marked point in its row or its column.

use super::{Answer, Exercise, Input, Slip, Task, TaskKind, Volley};
use crate::rules::{LARGEST, NotationError, Point, fold_typed};
use crate::words::{noun, say, signed};

pub(super) const KIND: TaskKind = TaskKind {
    exercise: Exercise::Distance,
    keyword: "distance",
    title: noun!("task-distance"),
    heading: noun!("task-distance"),
    prompt: |_| say!("task-distance-prompt").into(),
    question: |task| say!("task-distance-question", from = task.diagram.from, to = task.point),
    input: Input::Typed(|task, text| Ok(fired(task, parse_distance(text)?))),
    write,
    volley: Volley::Single,
    slips: &[Slip::IgnoredSigns, Slip::CountedPoints, Slip::Unclear],
    wrong_answers,
    hint: |_, slip| match slip {
        Slip::IgnoredSigns => say!("task-distance-hint-across"),
        _ => say!("task-distance-hint"),
    },
    follow: noun!("task-follow-arrows"),
    sheet_heading: noun!("task-distance"),
    sheet_instructions: noun!("task-distance-sheet"),
};

/// Parses an integer, which may have a unit or end a calculation: `5 steps`, `d = 5`, `3 + 2 = 5`.
fn parse_distance(text: &str) -> Result<i32, NotationError> {
    let text: String = text.chars().filter_map(fold_typed).collect();
    let result = text.rsplit_once('=').map_or(text.as_str(), |(_, result)| result);
    let is_word_character = |character: char| character.is_alphabetic() || character == ' ';
    let number = result.trim_end().trim_suffix('.').trim_matches(is_word_character);
    let digits = number.trim_prefix(['+', '-']);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match digits.split_once(['.', '/']) {
        Some((left, right)) if is_digits(left) && is_digits(right) => Err(NotationError::Fraction),
        _ if !is_digits(digits) => Err(NotationError::NotANumber),
        _ => {
            let value = number.parse().ok().filter(|value| (-LARGEST..=LARGEST).contains(value));
            value.ok_or(NotationError::Huge)
        }
    }
}

fn heading(task: Task) -> Point {
    task.point.minus(task.diagram.from).direction()
}

/// Where a shell lands that flies that many steps toward the mark.
fn fired(task: Task, steps: i32) -> Answer {
    task.diagram.from.plus(heading(task).times(steps)).into()
}

fn write(task: Task, answer: Answer) -> String {
    let steps = task.diagram.from.steps_to(answer.point);
    signed(if fired(task, steps) == answer { steps } else { -steps })
}

fn wrong_answers(task: Task) -> Vec<(Slip, Answer)> {
    let from = task.diagram.from;
    let steps = from.steps_to(task.point);
    let without_signs = |Point { x, y }| Point { x: x.saturating_abs(), y: y.saturating_abs() };
    vec![
        (Slip::IgnoredSigns, fired(task, without_signs(from).steps_to(without_signs(task.point)))),
        (Slip::CountedPoints, fired(task, steps.saturating_add(1))),
    ]
}
