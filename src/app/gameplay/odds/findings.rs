//! What the odds screen works out about a position, beyond its maps.

use super::Examination;
use crate::app::platform::Platform;
use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::maps::{Map, Model};
use crate::app::services::workers::Workers;
use crate::play::Grade;
use crate::rules::{Cell, Heat, Observation};
use crate::words::say;

/// The first mark of a paper game that no layout fits.
pub struct Contradiction {
    pub cell: Cell,
    /// Names the mark and the cause.
    pub message: String,
}

/// Samples layouts to find the mark, because Markov's counts would never notice it.
pub fn find_contradiction(seen: &Observation, workers: &mut Workers) -> Option<Contradiction> {
    let mut is_impossible =
        |marks| matches!(Model::MonteCarlo.map(&seen.after(marks), workers), Map::Failed(_));
    let first = (1..=seen.shots().len()).rev().take_while(|&marks| is_impossible(marks)).last()?;
    // Until the position before it has been sampled, an earlier mark may be the one at fault.
    if matches!(Model::MonteCarlo.map(&seen.after(first - 1), workers), Map::Working(_)) {
        return None;
    }
    let mark = seen.shots()[first - 1];
    let rules = seen.rules();
    let Map::Failed(cause) = Model::MonteCarlo.map(seen, workers) else { return None };
    let outcome = mark.shown(rules);
    let cell = rules.grid().shown(mark.cell);
    let message =
        say!("odds-impossible", number = first, outcome = outcome, cell = cell, cause = cause);
    Some(Contradiction { cell: mark.cell, message })
}

/// The grades that are ready, from the first shot on, and why the next one never will be.
pub fn grades(
    platform: &Platform,
    workers: &mut Workers,
    position: &Examination,
) -> (Vec<Grade>, Option<String>) {
    let mut grades = Vec::new();
    let mut waiting = 0;
    for shot in 0..position.log.shots().len() {
        match workers.answer_or_request(Job::Grade { seen: position.log.after(shot + 1) }) {
            Some(Answer::Grade(grade)) if waiting == 0 => grades.push(*grade),
            Some(Answer::Failed(cause)) => {
                return (grades, Some(say!("odds-review-failed", cause = cause.to_string())));
            }
            Some(_) => {}
            None if waiting > platform.workers() => break,
            None => waiting += 1,
        }
    }
    (grades, None)
}

/// An estimate's mean error in percentage points, over the cells not yet fired at.
pub fn mean_error(estimate: &Heat, truth: &Heat, seen: &Observation) -> f64 {
    let open = seen.unfired();
    100.0 * open.iter().map(|cell| (estimate.cells[cell] - truth.cells[cell]).abs()).sum::<f64>()
        / open.len().max(1) as f64
}
