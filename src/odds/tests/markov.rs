//! Markov's map against a plain count, and the reading of sinkings against the hidden fleet.

use crate::odds;
use crate::odds::evidence::Wreck;
use crate::record::Game;
use crate::rules::{
    Cell, CellSet, Contact, Grid, Mode, Naming, Observation, Outcome, Placement, Rules, Seed,
    ShipId, Shot,
};
use proptest::prelude::*;

use crate::bots::tests::{bot, play, position, variants};
use crate::rules::tests::seeded;

const BOARDS: [(i64, i64, &[u8]); 4] =
    [(7, 6, &[4, 3, 2, 2, 1]), (5, 4, &[4, 3, 3, 2, 2]), (1, 11, &[3, 2, 2]), (13, 11, &[7, 3, 2])];

/// Games of tidy and of scattered shots, under every pair of contact and naming rules.
fn games(each: u64) -> impl Iterator<Item = Game> {
    let rules = BOARDS.iter().flat_map(|&(width, height, fleet)| variants(width, height, fleet));
    rules.flat_map(move |rules| {
        let names = ["uniform", "markov", "markov:contact"];
        (0..each).flat_map(move |game| names.map(|name| play(name, &rules, game).unwrap()))
    })
}

fn positions(game: &Game) -> impl Iterator<Item = Observation> {
    (0..game.shots().len()).map(|count| game.seen().after(count))
}

/// The map, one placement at a time, for rules under which every wreck is known.
fn plain_map(game: &Game, seen: &Observation, contact: bool) -> Vec<f64> {
    let rules = seen.rules();
    let grid = seen.rules().grid();
    let contact = if contact { rules.contact() } else { Contact::Any };
    let ships = game.fleet().layout().iter().map(|ship| (ship.length, ship.mask(grid)));
    let afloat: Vec<_> = ships.filter(|(_, cells)| cells.intersects(&seen.unfired())).collect();
    let open = afloat.iter().flat_map(|(_, cells)| (*cells & *seen.hits()).iter()).collect();
    let mut placements = Vec::new();
    for &(length, cells) in &afloat {
        let own = if rules.naming() == Naming::OnHit { cells & open } else { open };
        for placement in Placement::all(grid, length) {
            let cells = placement.mask(grid);
            let reach = placement.reach(grid, contact);
            let fits = ((cells & *seen.fired()) - own).is_empty()
                && cells.intersects(&seen.unfired())
                && !(reach - cells).intersects(seen.hits());
            placements.extend(fits.then_some(((cells & own).len(), cells)));
        }
    }
    let most = placements.iter().map(|&(hits, _)| hits).max().unwrap();
    let shortest = afloat.iter().map(|&(length, _)| length).min().unwrap();
    let score = |cell: Cell| {
        let over = |&&(hits, cells): &&(usize, CellSet)| {
            hits == most && (cells - *seen.fired()).contains(grid.index(cell))
        };
        match placements.iter().filter(over).count() {
            count if most > 0 => count * most,
            count if count == 0 || shortest == 1 => count,
            count if (cell.row + cell.col).is_multiple_of(shortest) => 3 * count / 2 + 1,
            count => count / 2,
        }
    };
    grid.cells().map(|cell| score(cell) as f64).collect()
}

#[test]
fn the_map_equals_a_plain_count() {
    let known = |rules: &Rules| rules.contact() != Contact::Any || rules.naming() == Naming::OnHit;
    for game in games(1).filter(|game| known(game.seen().rules())) {
        for (seen, contact) in
            positions(&game).step_by(2).flat_map(|s| [(s.clone(), false), (s, true)])
        {
            let obeys = contact || seen.rules().contact() == Contact::None;
            let expected = plain_map(&game, &seen, obeys);
            assert_eq!(odds::markov(&seen, contact).cells, expected, "{contact}: {seen:?}");
        }
    }
}

#[test]
fn the_bot_fires_at_a_hottest_cell_of_a_map_that_is_never_blank() {
    for game in games(8).filter(|game| game.player != "uniform") {
        for (shot, thinking) in game.shots().iter().zip(game.thinking()) {
            let cells = &thinking.heat.as_ref().unwrap().cells;
            let fired_at = cells[game.seen().rules().grid().index(shot.cell)];
            assert!(fired_at > 0.0 && cells.iter().all(|&score| score <= fired_at), "{game:?}");
        }
    }
}

#[test]
fn every_hottest_cell_gets_its_turn() {
    for seen in games(1).step_by(7).flat_map(|game| positions(&game).step_by(9).collect::<Vec<_>>())
    {
        let cells = odds::markov(&seen, false).cells;
        let grid = seen.rules().grid();
        let top = cells.iter().copied().fold(0.0, f64::max);
        for cell in grid.cells().filter(|&cell| cells[grid.index(cell)] == top) {
            assert!(
                (0..2000).any(|seed| bot("markov").decide(&seen, Seed(seed)).unwrap().cell == cell)
            );
        }
    }
}

#[test]
fn an_explanation_adds_up_to_the_number_on_the_map() {
    for (game, contact) in games(1).zip([false, true].into_iter().cycle()) {
        for seen in positions(&game).step_by(11) {
            let grid = seen.rules().grid();
            for (cell, number) in grid.cells().zip(odds::markov(&seen, contact).cells) {
                let working = odds::explain(&seen, cell, contact);
                let sum: u64 = working.terms.iter().map(|term| term.weight).sum();
                let score = match working.parity {
                    Some(parity) if parity.on_lattice && sum > 0 => 3 * sum / 2 + 1,
                    Some(_) => sum / 2,
                    None => sum,
                };
                assert_eq!((working.sum, working.score, score as f64), (sum, score, number));
                assert!(working.terms.iter().all(|term| term.placement.covers(cell)));
            }
        }
    }
}

#[test]
fn terms_come_ship_by_ship_in_sliding_order() {
    let seen = position(Naming::Never, &[("H8", 3, 'h'), ("H10", 2, 'h')], "");
    let working = odds::explain(&seen, Cell { row: 0, col: 1 }, false);
    let terms = working.terms.iter().map(|term| term.placement);
    let terms: Vec<_> = terms.map(|ship| (ship.length, ship.col, ship.vertical)).collect();
    let sliding = |length| [(length, 0, false), (length, 1, false), (length, 1, true)];
    assert_eq!((working.mode, terms), (Mode::Searching, [sliding(3), sliding(2)].concat()));
}

#[test]
fn wrecks_are_true_and_all_are_found_where_the_rules_leave_no_doubt() {
    for game in games(12) {
        let rules = game.seen().rules();
        let grid = game.seen().rules().grid();
        for seen in positions(&game).chain([game.seen().clone()]) {
            let layout = rules.ships().zip(game.fleet().layout());
            let mut sunk: Vec<_> =
                layout.filter(|(_, ship)| !ship.mask(grid).intersects(&seen.unfired())).collect();
            let mut wrecks = odds::wrecks(&seen);
            wrecks.sort_by_key(|wreck| wreck.placement.is_none());
            for wreck in &wrecks {
                let found = sunk.iter().position(|&(id, &ship)| {
                    ship.length == rules.lengths()[wreck.ship.index()]
                        && (id == wreck.ship || rules.naming() == Naming::Never)
                        && wreck.placement.is_none_or(|placement| placement == ship)
                });
                sunk.remove(found.unwrap_or_else(|| panic!("{wreck:?} is false in {game:?}")));
            }
            let apart = rules.contact() != Contact::Any;
            assert!(sunk.is_empty() || (!apart && rules.naming() == Naming::Never));
            if apart || rules.naming() == Naming::OnHit {
                assert!(wrecks.iter().all(|wreck| wreck.placement.is_some()));
            }
        }
    }
}

#[test]
fn an_unnamed_sinking_stays_in_doubt_until_the_shots_settle_it() {
    let after =
        |shots| odds::wrecks(&position(Naming::Never, &[("A1", 3, 'h'), ("H9", 2, 'h')], shots));
    let placement = Some(Placement { row: 0, col: 0, length: 3, vertical: false });
    // B1 and C1 could be the Destroyer, with the Cruiser running down from A1.
    assert_eq!(after("A1 B1 C1"), []);
    assert_eq!(after("A1 B1 C1 A2"), [Wreck { ship: ShipId(0), placement }]);
    assert_eq!(after("A1 B1 C1 H9 I9")[0], Wreck { ship: ShipId(0), placement });
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn contradictory_announcements_stop_no_bot(
        contact in prop::sample::select(&Contact::ALL),
        shots in prop::collection::vec((0..5_u8, 0..5_u8, 0..6_usize, prop::option::of(0..4_u8)), 0..60),
    ) {
        let rules = Rules::new(Grid::squares(5, 5)?, &[3, 2, 2, 1], contact, Naming::OnHit)?;
        let mut seen = Observation::new(&rules);
        for (row, col, outcome, ship) in shots {
            let outcome = [Outcome::Sunk, Outcome::Miss].get(outcome).copied().unwrap_or(Outcome::Hit);
            let cell = Cell { row, col };
            if seen.push(Shot { cell, outcome, ship: ship.map(ShipId) }).is_err() {
                continue;
            }
            prop_assert!(odds::wrecks(&seen).len() <= seen.sinkings());
            prop_assert_eq!(odds::markov(&seen, true).cells[rules.grid().index(cell)], 0.0);
            prop_assert_eq!(odds::explain(&seen, cell, true).score, 0);
            if !seen.is_finished() && !seen.unfired().is_empty() {
                for name in ["hunter", "tracker", "markov", "markov:contact"] {
                    prop_assert!(seen.check(bot(name).decide(&seen, Seed(1))?.cell).is_ok());
                }
            }
        }
    }
}
