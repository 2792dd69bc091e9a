//! What a task shows on the plane.

use serde::{Deserialize, Serialize};

use super::attempt::is_default;
use crate::rules::{Line, Point};
use crate::words::say;

/// What a task shows on the plane. Each kind of task uses some parts, and leaves the rest at their
/// defaults. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Diagram {
    /// Where a move or a distance starts, or the point that is reflected or turned.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) from: Point,
    /// What the sea adds to a move.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) current: Point,
    /// The mirror, or the torpedo's track.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) line: Line,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) turn: Turn,
}

/// A rotation about the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Turn {
    #[default]
    Half,
    /// A quarter turn.
    Anticlockwise,
    Clockwise,
}

impl Turn {
    /// A hand-in stores a turn's place here.
    pub const ALL: [Self; 3] = [Self::Half, Self::Anticlockwise, Self::Clockwise];

    pub fn of(self, point: Point) -> Point {
        let opposite = point.times(-1);
        match self {
            Self::Half => opposite,
            Self::Anticlockwise => Point { x: opposite.y, y: point.x },
            Self::Clockwise => Point { x: point.y, y: opposite.x },
        }
    }

    /// In quarters, anticlockwise.
    pub fn quarters(self) -> i8 {
        match self {
            Self::Half => 2,
            Self::Anticlockwise => 1,
            Self::Clockwise => -1,
        }
    }

    /// Such as "a half turn".
    pub fn title(self) -> &'static str {
        match self {
            Self::Half => say!("turn-half"),
            Self::Anticlockwise => say!("turn-anticlockwise"),
            Self::Clockwise => say!("turn-clockwise"),
        }
    }
}
