//! Straight lines of the plane, and their equations as schools write them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Grid, LinearExpression, NotationError, Point, normalize_math};
use crate::words::signed;

/// One of the two coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Axis {
    /// Across.
    X,
    /// Up.
    #[default]
    Y,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub(crate) fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    pub(crate) fn letter(self) -> char {
        if self == Self::X { 'x' } else { 'y' }
    }

    /// The point's coordinate on this axis.
    pub(crate) fn of(self, point: Point) -> i32 {
        if self == Self::X { point.x } else { point.y }
    }

    /// The point that has `own` on this axis, and `other` on the other.
    pub(crate) fn point(self, own: i32, other: i32) -> Point {
        if self == Self::X { Point { x: own, y: other } } else { Point { x: other, y: own } }
    }
}

/// The line on which one coordinate is `slope` times the other, plus `intercept`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    pub(crate) subject: Axis,
    pub(crate) slope: i32,
    pub(crate) intercept: i32,
}

impl Line {
    /// A line that can be written from y is kept so, and so equal lines compare equal.
    pub(crate) fn new(subject: Axis, slope: i32, intercept: i32) -> Self {
        if subject == Axis::X && matches!(slope, 1 | -1) {
            Self { subject: Axis::Y, slope, intercept: intercept.saturating_mul(-slope) }
        } else {
            Self { subject, slope, intercept }
        }
    }

    /// The line with that subject and slope that passes through the point.
    pub(crate) fn through(point: Point, subject: Axis, slope: i32) -> Self {
        Self::new(subject, slope, subject.of(point) - slope * subject.other().of(point))
    }

    /// Its point at which the coordinate that is not the subject has this value.
    pub(crate) fn at(self, value: i32) -> Point {
        self.subject.point(self.slope.saturating_mul(value).saturating_add(self.intercept), value)
    }

    /// Its points on the board, from the left. An upright line's are from the bottom.
    pub(crate) fn points_on(self, grid: &Grid) -> Vec<Point> {
        let Some((xs, ys)) = grid.ranges() else { return Vec::new() };
        let values = if self.subject == Axis::Y { xs } else { ys };
        let points = values.map(|value| self.at(value));
        points.filter(|&point| grid.cell_at_point(point).is_some()).collect()
    }

    /// Parses any linear equation in x and y. It may have a label, as in `g: y = 2x`, function
    /// notation for y, as in `g(x) = 2x`, and more than two sides if they all give the same line.
    ///
    /// ```
    /// use battleship::rules::Line;
    ///
    /// assert_eq!(Line::read("2x − 1 = y"), Line::read("f(x) = -1 + 2·x"));
    /// assert_eq!(Line::read("y − 1 = 2(x − 1)")?.to_string(), "y = 2x − 1");
    /// # Ok::<(), battleship::rules::NotationError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, NotationError> {
        let text = normalize_math(text);
        let sides = strip_label(&text).split('=').map(parse_side);
        let sides = sides.collect::<Result<Vec<_>, _>>()?;
        let mut lines = Vec::new();
        for &side in &sides[1..] {
            let difference = sides[0].subtract(side)?;
            // An identity, such as the first equation of `y = f(x) = 2x`, constrains nothing.
            if !difference.is_zero() {
                lines.push(Self::from_zero_set(difference)?);
            }
        }
        lines.dedup();
        if let [line] = lines[..] { Ok(line) } else { Err(NotationError::NotALine) }
    }

    /// The line on which `expression` is zero.
    fn from_zero_set(expression: LinearExpression) -> Result<Self, NotationError> {
        if Axis::BOTH.into_iter().all(|axis| expression.get_coefficient_sign(axis) == 0) {
            return Err(NotationError::NotALine);
        }
        let solve_for = |subject| {
            let (slope, intercept) = expression.solve_for(subject)?;
            Ok(Self::new(subject, slope, intercept))
        };
        match solve_for(Axis::Y) {
            Err(NotationError::Fraction) => solve_for(Axis::X),
            result => result,
        }
    }
}

/// Whether `text` can name a line or a function, as `g`, `d₁`, `d'` and `ab` can.
fn is_identifier(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(|first: char| first.is_alphabetic() && !"xy".contains(first))
        && text.chars().all(|character| character.is_alphanumeric() || "_'’′".contains(character))
}

/// Removes a leading `g:`, `(d) :` or `r ≡`. Any other colon is a division sign.
fn strip_label(text: &str) -> &str {
    match text.split_once([':', '≡']) {
        Some((label, equation)) if is_identifier(label.trim_matches(['(', ')', ' '])) => equation,
        _ => text,
    }
}

/// Parses one side of an equation. A side such as `g(x)` or `y(x)` means y.
fn parse_side(text: &str) -> Result<LinearExpression, NotationError> {
    match text.replace(' ', "").strip_suffix("(x)") {
        Some(name) if name == "y" || is_identifier(name) => {
            Ok(LinearExpression::from_variable(Axis::Y))
        }
        _ => LinearExpression::parse(text, &NotationError::NotALine),
    }
}

impl fmt::Display for Line {
    /// Writes `y = 2x − 1`, `y = −x` or `x = 3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { subject, slope, intercept } = *self;
        let right = match (slope, intercept) {
            (0, _) => signed(intercept),
            (_, 0) => term(slope, subject.other()),
            _ => format!("{} {}", term(slope, subject.other()), addend(intercept)),
        };
        // No-break spaces keep an equation on one line.
        let text = format!("{} = {right}", subject.letter());
        f.pad(&if f.alternate() { text.replace(' ', "\u{a0}") } else { text })
    }
}

/// Such as `2x`, `x` or `−x`.
pub(crate) fn term(factor: i32, axis: Axis) -> String {
    let factor = match factor {
        1 => String::new(),
        -1 => "−".into(),
        _ => signed(factor),
    };
    format!("{factor}{}", axis.letter())
}

/// Such as `+ 2` or `− 1`.
pub(crate) fn addend(number: i32) -> String {
    format!("{} {}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_reads_back_and_holds_its_points() {
        let grid = Grid::points(-5..=5, -5..=5).unwrap();
        for (slope, intercept) in (-3..=3).flat_map(|m| (-4..=4).map(move |c| (m, c))) {
            for subject in Axis::BOTH {
                let line = Line::new(subject, slope, intercept);
                assert_eq!(Line::read(&line.to_string()), Ok(line));
                let all = grid.cells().filter_map(|cell| grid.point(cell));
                let is_on = |&point: &Point| {
                    subject.of(point) == slope * subject.other().of(point) + intercept
                };
                let points = line.points_on(&grid);
                assert!(points.iter().all(is_on) && points.len() == all.filter(is_on).count());
            }
        }
    }
}
