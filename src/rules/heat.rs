//! What a bot can say about a shot: its map of the board, and what it was doing.

use serde::{Deserialize, Serialize};

/// What a bot was doing when it fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Looking for a new ship.
    Searching,
    /// Following up hits on a ship that is still afloat.
    Finishing,
}

/// What the numbers of a [`Heat`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeatKind {
    /// Whole-number scores: higher is likelier, but they are not chances.
    Score,
    /// A target list: 2 where the bot may fire next, 1 on its other targets, 0 elsewhere.
    Targets,
    /// The share of sampled layouts that cover each cell.
    Estimate {
        /// How many layouts were drawn. Where they are weighted, how many independent ones they
        /// are worth.
        samples: u32,
    },
    /// The true share of layouts that cover each cell.
    Exact {
        /// How many layouts agree with the announcements.
        layouts: u128,
    },
}

/// One number for each cell of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// What the numbers mean.
    pub kind: HeatKind,
    /// Row by row, by [`Grid::index`](super::Grid::index).
    pub cells: Vec<f64>,
}

impl Heat {
    /// Whether the numbers are probabilities, and so may be shown with a % sign.
    pub fn is_probability(&self) -> bool {
        matches!(self.kind, HeatKind::Estimate { .. } | HeatKind::Exact { .. })
    }

    /// For an estimate, a bound on each cell's standard error, as a chance from 0 to 1.
    pub fn std_error(&self) -> Option<f64> {
        let HeatKind::Estimate { samples } = self.kind else { return None };
        Some(0.5 / f64::from(samples.max(1)).sqrt())
    }
}
