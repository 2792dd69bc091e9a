//! Why a position has no odds.

use serde::{Deserialize, Serialize};

use crate::rules::{Naming, Observation, Outcome, Shot, shown_label};
use crate::words::say;

/// Why a position has no odds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum OddsError {
    #[error("{}", say!("position-no-layout"))]
    NoLayout,
    #[error("{}", say!("position-too-hard"))]
    TooHard,
    #[error("{}", problem.message(place))]
    Naming { place: String, problem: Misnaming },
    #[error("an estimate needs at least one sample")]
    NoSamples,
    #[error("the game has no shot number {}", .0.saturating_add(1))]
    NoSuchShot(usize),
}

/// How an announcement breaks the rule on naming ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Misnaming {
    MissNamed,
    HitNamed,
    SinkingNamed,
    HitNamedBeforeSinking,
    HitUnnamed,
    SinkingUnnamedAsHit,
    SinkingUnnamed,
}

impl Misnaming {
    fn message(self, label: &str) -> String {
        let place = shown_label(label);
        match self {
            Self::MissNamed => say!("position-miss-named", place = place),
            Self::HitNamed => say!("position-hit-named", place = place),
            Self::SinkingNamed => say!("position-sinking-named", place = place),
            Self::HitNamedBeforeSinking => say!("position-hit-named-early", place = place),
            Self::HitUnnamed => say!("position-hit-unnamed", place = place),
            Self::SinkingUnnamedAsHit => say!("position-sinking-unnamed-as-hit", place = place),
            Self::SinkingUnnamed => say!("position-sinking-unnamed", place = place),
        }
    }
}

/// Refuses an announcement that no referee would make under the naming rule.
pub(super) fn check_naming(seen: &Observation) -> Result<(), OddsError> {
    let rules = seen.rules();
    seen.shots().iter().try_for_each(|&Shot { cell, outcome, ship }| {
        let problem = match (outcome, rules.naming(), ship) {
            (Outcome::Miss, _, Some(_)) => Misnaming::MissNamed,
            (Outcome::Hit, Naming::Never, Some(_)) => Misnaming::HitNamed,
            (Outcome::Sunk, Naming::Never, Some(_)) => Misnaming::SinkingNamed,
            (Outcome::Hit, Naming::OnSink, Some(_)) => Misnaming::HitNamedBeforeSinking,
            (Outcome::Hit, Naming::OnHit, None) => Misnaming::HitUnnamed,
            (Outcome::Sunk, Naming::OnHit, None) => Misnaming::SinkingUnnamedAsHit,
            (Outcome::Sunk, Naming::OnSink, None) => Misnaming::SinkingUnnamed,
            _ => return Ok(()),
        };
        Err(OddsError::Naming { place: rules.grid().label(cell), problem })
    })
}
