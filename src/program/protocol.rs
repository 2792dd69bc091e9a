//! The lines that a program is sent, and those that it answers.

use siphasher::sip::SipHasher24;

use super::error::ProgramFault;
use crate::rules::{Cell, Grid, Heat, HeatKind, Observation, Rules, Seed, Shot};

pub(super) const TURN: &str = "turn\n";

/// The line that starts a game.
pub(super) fn game(rules: &Rules, seed: Seed) -> String {
    let grid = rules.grid();
    let contact = rules.contact().keyword();
    let lengths: String = rules.lengths().iter().map(|length| format!(" {length}")).collect();
    format!("game {} {} {contact} {}{lengths}\n", grid.width(), grid.height(), dice(seed))
}

/// The seed that a program is told, which fits a signed 32-bit integer.
///
/// [`Seed::derive`] can be undone, which would lead from a game's seed back to its fleet. SipHash
/// does not give its key away.
fn dice(seed: Seed) -> u64 {
    SipHasher24::new_with_keys(seed.0, 0).hash(b"dice") >> 33
}

/// The line that announces what a shot did.
pub(super) fn result(shot: &Shot) -> String {
    let ship = shot.ship.map(|ship| format!(" {}", ship.0)).unwrap_or_default();
    format!("{}{ship}\n", shot.outcome.keyword())
}

/// The map on a `heat` line, or `None` for any other line.
pub(super) fn heat(line: &str, grid: &Grid) -> Result<Option<Heat>, ProgramFault> {
    let mut words = line.split_whitespace();
    if words.next() != Some("heat") {
        return Ok(None);
    }
    let number = |word: &str| {
        // Java prints a decimal comma on a French or a German machine.
        let number = word.replace(',', ".").parse().ok();
        // Half the range leaves room to raise the map below.
        let number = number.filter(|number: &f64| number.abs() <= f64::MAX / 2.0);
        number.ok_or_else(|| ProgramFault::HeatValue(excerpt(word)))
    };
    let mut cells = words.map(number).collect::<Result<Vec<_>, _>>()?;
    if cells.len() != grid.area() {
        return Err(ProgramFault::HeatSize { wanted: grid.area(), found: cells.len() });
    }
    // Records hold no negative scores. Raising the whole map keeps its order.
    let lowest = cells.iter().copied().fold(0.0, f64::min);
    cells.iter_mut().for_each(|value| *value -= lowest);
    Ok(Some(Heat { kind: HeatKind::Score, cells }))
}

/// The cell on a `ROW COL` line, if it may be fired at.
pub(super) fn shot(line: &str, seen: &Observation) -> Result<Cell, ProgramFault> {
    let mut numbers = line.split_whitespace().map(str::parse::<i64>);
    let (Some(Ok(row)), Some(Ok(col)), None) = (numbers.next(), numbers.next(), numbers.next())
    else {
        return Err(ProgramFault::Unreadable(excerpt(line)));
    };
    let grid = seen.rules().grid();
    let place = i32::try_from(row).ok().zip(i32::try_from(col).ok());
    let cell = place.and_then(|(row, col)| grid.cell_at(row, col));
    let cell = cell.ok_or(ProgramFault::OffBoard { row, col })?;
    if seen.fired().contains(grid.index(cell)) {
        return Err(ProgramFault::Repeated { row: cell.row, col: cell.col });
    }
    Ok(cell)
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
