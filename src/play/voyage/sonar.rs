//! The sonar: right answers in a row buy a question, such as "x < 0?", about where a ship lies.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Axis, LinearExpression, NotationError, Point, normalize_math};
use crate::tasks::{Attempt, first_tries};
use crate::words::signed;

/// The right first tries in a row that buy one question.
pub const RIGHT_FOR_A_QUESTION: usize = 4;

const COMPARISON_SIGNS: [char; 4] = ['<', '>', '≤', '≥'];

/// How a player's meter stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sonar {
    /// The right answers so far toward the next question.
    pub run: usize,
    /// The questions that have been earned and not yet asked.
    pub questions: usize,
}

impl Sonar {
    pub fn of(attempts: &[Attempt], asked: usize) -> Self {
        let tries: Vec<_> = first_tries(attempts).collect();
        let runs = || tries.split(|attempt| !attempt.is_right()).map(<[_]>::len);
        let earned: usize = runs().map(|run| run / RIGHT_FOR_A_QUESTION).sum();
        let run = runs().next_back().unwrap_or(0) % RIGHT_FOR_A_QUESTION;
        Self { run, questions: earned.saturating_sub(asked) }
    }
}

/// Whether a coordinate is less, or greater, than a number. Saves store this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) axis: Axis,
    pub is_less: bool,
    /// Whether `value` itself satisfies the comparison, as in `x ≤ 2`.
    #[serde(default)]
    pub is_inclusive: bool,
    pub value: i16,
}

/// A question, and how many shots had been fired when it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub after: usize,
    pub question: Question,
}

/// How much of the ship lies where the question says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
    Partly,
}

impl Question {
    /// Whether `text` is an attempt at a question. A vector such as `<0,-3>` is a shot, and so is
    /// the start of one.
    pub fn is_meant(text: &str) -> bool {
        let text = normalize_math(text);
        text.contains(COMPARISON_SIGNS) && !text.starts_with('<') && Point::read(&text).is_err()
    }

    /// Parses a linear inequality in one variable, such as `x < 0`, `0 > x?`, `y ≥ 2` or `x =< 2`.
    pub fn read(text: &str) -> Result<Self, NotationError> {
        let syntax_error = NotationError::NotAQuestion;
        let text = normalize_math(text);
        let (left, right) = text.split_once(COMPARISON_SIGNS).ok_or(syntax_error.clone())?;
        let [left, right] = [left.trim_end(), right.trim_start()];
        let is_inclusive =
            text.contains(['≤', '≥']) || left.ends_with('=') || right.starts_with('=');
        let left = LinearExpression::parse(left.trim_suffix('='), &syntax_error)?;
        let right = LinearExpression::parse(right.trim_prefix('='), &syntax_error)?;
        let difference = left.subtract(right)?;
        let (axis, sign) = match Axis::BOTH.map(|axis| difference.get_coefficient_sign(axis)) {
            [sign @ (1 | -1), 0] => (Axis::X, sign),
            [0, sign @ (1 | -1)] => (Axis::Y, sign),
            _ => return Err(syntax_error),
        };
        let (_, value) = difference.solve_for(axis)?;
        // Division by a negative coefficient reverses the comparison.
        let is_less = text.contains(['<', '≤']) == (sign > 0);
        let value = value.try_into().or(Err(NotationError::Huge))?;
        Ok(Self { axis, is_less, is_inclusive, value })
    }

    /// The highest value on the lower side of its boundary.
    pub(super) fn last_below(self) -> i32 {
        i32::from(self.value) - i32::from(self.is_less != self.is_inclusive)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match (self.is_less, self.is_inclusive) {
            (true, false) => '<',
            (true, true) => '≤',
            (false, false) => '>',
            (false, true) => '≥',
        };
        write!(f, "{} {sign} {}", self.axis.letter(), signed(self.value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn question_keeps_its_comparison_in_any_notation() {
        let cases: [(&str, i32, &[&str]); 4] = [
            ("x < 0", -1, &["x<0", "X < 0?", "0 > x", "¿x＜0?", "-x > 0", "2x + 1 < 1"]),
            ("y > −1", -1, &["y>-1", "y > (−1)", "-1<y."]),
            ("x ≤ 2", 2, &["x<=2", "x=<2", "x < = 2", "x≤2", "x⩽2", "x≦2", "2>=x", "2 ⩾ x"]),
            ("x ≥ 2", 1, &["x>=2", "x=>2", "x≥2", "x⩾2", "x≧2", "2=<x", "-2x ≤ -4"]),
        ];
        for (expected, last_below, inputs) in cases {
            for input in inputs {
                let question = Question::read(input).unwrap();
                assert!(Question::is_meant(input), "{input}");
                assert_eq!(question.to_string(), expected, "{input}");
                assert_eq!(question.last_below(), last_below, "{input}");
            }
        }
    }

    #[test]
    fn invalid_question_reports_its_cause() {
        for input in ["x<", "x<y", "1<2", "1<x<3", "z>1", "x<>1", "x<==1", "x*x<4"] {
            assert_eq!(Question::read(input), Err(NotationError::NotAQuestion), "{input}");
        }
        for input in ["x<2.5", "x<2,5"] {
            assert!(Question::is_meant(input), "{input}");
            assert_eq!(Question::read(input), Err(NotationError::Fraction), "{input}");
        }
        assert_eq!(Question::read("x<40000"), Err(NotationError::Huge));
    }

    #[test]
    fn vector_in_angle_brackets_is_not_a_question() {
        for input in ["<0,-3>", "<0,", "v = <0,-3>", "＜0,-3＞"] {
            assert!(!Question::is_meant(input), "{input}");
        }
    }
}
