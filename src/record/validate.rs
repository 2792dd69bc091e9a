//! Turns what a file claims into a refereed game.

use super::error::Flaw;
use super::game::{Game, Thinking};
use crate::rules::{Cell, Fleet, FleetError, Grid, Heat, Outcome, Placement, Rules};
use crate::words::say;

/// Checks a fleet whose ships may be listed in any order. Names tell equal lengths apart.
pub(super) fn fleet(rules: &Rules, ships: &[(Option<&str>, Placement)]) -> Result<Fleet, Flaw> {
    let wrong_ships = || {
        let found = ships.iter().map(|(_, ship)| ship.length).collect();
        Flaw::in_game(FleetError::WrongShips { expected: rules.lengths().to_vec(), found })
    };
    let mut slots = vec![None; rules.lengths().len()];
    let mut ships: Vec<_> =
        ships.iter().map(|&(name, ship)| (name.and_then(|n| rules.ship_named(n)), ship)).collect();
    ships.sort_by_key(|(named, _)| named.is_none());
    for (named, ship) in ships {
        let slot = (named.into_iter().chain(rules.ships()).map(|id| id.index()))
            .find(|&slot| slots[slot].is_none() && rules.lengths()[slot] == ship.length);
        slots[slot.ok_or_else(wrong_ships)?] = Some(ship);
    }
    let layout: Vec<_> = slots.into_iter().collect::<Option<_>>().ok_or_else(wrong_ships)?;
    Fleet::new(rules, &layout)
        .map_err(|error| Flaw::in_game(say!("record-illegal-fleet", cause = error.to_string())))
}

/// Fires the game's next shot, and checks the result that the file claims for it.
pub(super) fn fire(
    game: &mut Game,
    (row, col): (i32, i32),
    claimed: Outcome,
    thinking: Thinking,
) -> Result<(), Flaw> {
    let grid = *game.fleet().rules().grid();
    let number = game.shots().len() + 1;
    let flaw = |cause| Flaw::in_shot(number, cause);
    let cell = grid.cell_at(row, col);
    let off_board = || say!("shot-off-board", row = row.to_string(), column = col.to_string());
    let cell = cell.ok_or_else(|| flaw(off_board()))?;
    if let Some(cause) = thinking.heat.as_ref().and_then(|heat| heat_fault(&grid, heat)) {
        return Err(flaw(cause));
    }
    let actual = game.fire(cell, thinking).map_err(|error| flaw(error.to_string()))?.outcome;
    if actual == claimed { Ok(()) } else { Err(flaw(false_result(&grid, cell, claimed, actual))) }
}

fn false_result(grid: &Grid, cell: Cell, claimed: Outcome, actual: Outcome) -> String {
    let place = grid.shown(cell);
    let claimed = claimed.keyword();
    let actual = actual.keyword();
    say!("record-false-result", place = place, claimed = claimed, actual = actual)
}

fn heat_fault(grid: &Grid, heat: &Heat) -> Option<String> {
    let count = heat.cells.len();
    let area = grid.area();
    if count != area {
        return Some(say!("record-heat-size", count = count, cells = area));
    }
    let most = if heat.is_probability() { 1.0 } else { f64::MAX };
    let index = heat.cells.iter().position(|value| !(0.0..=most).contains(value))?;
    let place = grid.shown(grid.cell(index));
    let value = format!("{:?}", heat.cells[index]);
    Some(if heat.is_probability() {
        say!("record-heat-not-probability", place = place, value = value)
    } else {
        say!("record-heat-not-score", place = place, value = value)
    })
}
