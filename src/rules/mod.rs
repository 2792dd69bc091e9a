//! The game's nouns: boards, fleets, shots and what the referee announces.

mod cell_set;
mod expression;
mod fleet;
mod grid;
mod heat;
mod line;
mod national;
mod notation;
mod observation;
mod options;
mod packing;
mod referee;
mod ruleset;
mod seed;
mod select;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;
mod typed;
mod wording;

pub use cell_set::CellSet;
pub(crate) use expression::{LinearExpression, normalize_math};
pub(crate) use fleet::Fault;
pub use fleet::{Fleet, FleetError, Placement};
pub use grid::{Cell, Grid, Point};
pub(crate) use grid::{MAX_CELLS, MAX_SIDE};
pub use heat::{Heat, HeatKind, Mode};
pub use line::Line;
pub(crate) use line::{Axis, addend, term};
pub use national::NationalFleet;
pub(crate) use notation::LARGEST;
pub use notation::NotationError;
pub use observation::{Observation, Outcome, Shot, ShotError};
pub use options::{Preset, RuleOptions};
pub(crate) use packing::{LayoutGraph, PackingProblem, Solver};
pub(crate) use referee::Referee;
pub(crate) use ruleset::MAX_SHIPS;
pub use ruleset::{Contact, Naming, Rules, RulesError, ShipId};
pub use seed::{Rng, Seed};
pub(crate) use symmetry::Symmetry;
pub(crate) use typed::fold_typed;
pub(crate) use wording::shown_label;
