//! Presets, overrides, limits, fleets and the referee.

use std::assert_matches;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::rules::{
    Cell, CellSet, Contact, Fleet, FleetError, Grid, Naming, Outcome, Placement, Point, Preset,
    Referee, RuleOptions, Rules, RulesError, Seed, ShipId, ShotError,
};
use proptest::prelude::*;

/// Settings under which a property test tries the same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Rules written as `size=7x7 contact=none`.
fn resolve(options: &str) -> Result<Rules, RulesError> {
    let pairs: BTreeMap<_, _> =
        options.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    serde_json::from_value::<RuleOptions>(serde_json::json!(pairs)).unwrap().resolve()
}

fn ship(row: i8, col: i8, length: u8, vertical: bool) -> Placement {
    Placement { row, col, length, vertical }
}

#[test]
fn presets_are_as_documented() {
    let described = Preset::ALL.map(|preset| format!("{}: {}", preset.keyword(), preset.rules()));
    let expected = [
        "cartesian: x and y from −5 to 5; fleet 5, 4, 3, 3, 2; ships may touch; named when hit",
        "quadrant: x and y from 0 to 10; fleet 5, 4, 3, 3, 2; ships may touch; named when hit",
        "quick: x and y from −3 to 3; fleet 4, 3, 2; ships may touch; named when hit",
        "classic: 10×10 squares; fleet 5, 4, 3, 3, 2; ships may touch; named when sunk",
        "study: 10×10 squares; fleet 5, 4, 3, 3, 2, 2; ships touch only at corners; never named",
    ];
    assert_eq!(described, expected);
    assert_eq!(resolve(""), Ok(Preset::Cartesian.rules()));
    for rules in Preset::ALL.map(Preset::rules) {
        assert_eq!(RuleOptions::from(rules).resolve(), Ok(rules));
    }
}

#[test]
fn an_override_changes_only_its_own_rule() {
    let study = "preset=classic fleet=5,4,3,3,2,2 contact=Corners name_ships=never";
    assert_eq!(resolve(study), Ok(Preset::Study.rules()));
    assert_eq!(resolve("x=0..10 y=0..10"), Ok(Preset::Quadrant.rules()));
    assert_eq!(resolve("x=-10..10").unwrap().grid().ranges(), Some((-10..=10, -5..=5)));
    assert_eq!(resolve("preset=classic y=1..8").unwrap().grid().ranges(), Some((1..=8, 1..=8)));
    let wide = *resolve("size=9x6").unwrap().grid();
    assert_eq!((wide.width(), wide.height(), wide.has_points()), (9, 6, false));
}

#[test]
fn rules_past_a_limit_are_refused_with_the_cause() {
    let cases = [
        ("size=22x5", RulesError::Side(22)),
        ("size=5x0", RulesError::Side(0)),
        ("x=-11..10", RulesError::Side(22)),
        ("x=5..-5", RulesError::BackwardRange(5, -5)),
        ("x=-2147483648..2147483647", RulesError::FarRange(999)),
        ("size=7x7 x=0..6", RulesError::SquaresAndPoints),
        ("fleet=1,1,1,1,1,1,1,1,1,1,1,1,1", RulesError::ShipCount(13)),
        ("fleet=12", RulesError::ShipLength { length: 12, longest: 11 }),
        ("fleet=3,0", RulesError::ShipLength { length: 0, longest: 11 }),
    ];
    for (options, error) in cases {
        assert_eq!(resolve(options), Err(error), "{options}");
    }
    for options in ["preset=huge", "size=7", "x=1-5", "fleet=", "contact=no", "name_ships=yes"] {
        assert_matches!(resolve(options), Err(RulesError::Unreadable { .. }), "{options}");
    }
    assert!(resolve("size=21x21 fleet=21,1,1,1,1,1,1,1,1,1,1,1").is_ok());
    assert!(resolve("size=1x1 fleet=1").is_ok());
}

#[test]
fn tight_boards_are_decided() {
    let cases = [
        ("size=7x7 contact=none fleet=5,4,3,3,2", true),
        ("size=6x6 contact=none fleet=5,4,3,3,2", false),
        ("size=7x7 contact=none fleet=4,3,3,2,2,2,1,1,1,1", true),
        ("size=6x7 contact=none fleet=4,3,3,2,2,2,1,1,1,1", false),
        // Colour the diagonals in four colours: one has only 8 cells, and each ship needs one.
        ("size=6x6 fleet=4,4,4,4,4,4,4,4", true),
        ("size=6x6 fleet=4,4,4,4,4,4,4,4,4", false),
        // A chessboard's dark squares, and then one more.
        ("size=4x5 contact=corners fleet=1,1,1,1,1,1,1,1,1,1", true),
        ("size=4x5 contact=corners fleet=1,1,1,1,1,1,1,1,1,1,1", false),
        ("size=21x21 contact=none fleet=21,21,21,21,21,21,21,21,21,21,10,10", true),
        ("size=21x21 contact=none fleet=21,21,21,21,21,21,21,21,21,21,11,10", false),
        // A SAT solver found a layout for this one first.
        ("size=16x18 contact=corners fleet=13,12,11,14,13,12,14,15,13,11,13", true),
        ("size=10x21 fleet=16,11,11,13,17,15,14,17,13,11,12", false),
    ];
    for (options, fits) in cases {
        assert_eq!(resolve(options).err(), (!fits).then_some(RulesError::CannotFit), "{options}");
    }
}

#[test]
fn crowded_boards_still_give_legal_and_varied_fleets() {
    for options in [
        "size=7x7 contact=none fleet=5,4,3,3,2",
        "size=7x7 contact=none fleet=4,3,3,2,2,2,1,1,1,1",
        "size=6x6 fleet=5,5,4,4,4,3,3,3,2,2,1",
        "size=21x21 contact=corners fleet=21,21,21,21,21,21,21,21,21,21,10,10",
    ] {
        let rules = resolve(options).unwrap();
        let fleets = (0..12).map(|seed| Fleet::random(&rules, &mut Seed(seed).rng()));
        let legal: HashSet<_> = fleets.map(|f| Fleet::new(&rules, f.layout()).unwrap()).collect();
        assert!(legal.len() >= 11, "{options}: {} different fleets", legal.len());
    }
}

/// Every legal layout, with its chance if each ship in turn took a random free position.
fn layouts(rules: &Rules) -> Vec<(Vec<Placement>, f64)> {
    let mut layouts = vec![(Vec::new(), 1.0)];
    for &length in rules.lengths() {
        let extended = |(layout, chance): (Vec<Placement>, f64)| {
            let free: Vec<_> = Placement::all(rules.grid(), length)
                .filter(|new| layout.iter().all(|old| !old.clashes(new, rules.contact())))
                .collect();
            let chance = chance / free.len() as f64;
            free.into_iter().map(move |new| ([&layout[..], &[new]].concat(), chance))
        };
        layouts = layouts.into_iter().flat_map(extended).collect();
    }
    layouts
}

#[test]
fn random_fleets_are_uniform_where_ship_by_ship_placement_is_not() {
    const DRAWS_EACH: f64 = 200.0;
    for contact in ["any", "corners", "none"] {
        let rules = resolve(&format!("size=4x3 fleet=3,2,1 contact={contact}")).unwrap();
        let layouts = layouts(&rules);
        let draws = DRAWS_EACH * layouts.len() as f64;
        let mut seen = std::collections::HashMap::new();
        for game in 0..draws as u64 {
            let fleet = Fleet::random(&rules, &mut Seed(5).fleet(game).rng());
            *seen.entry(fleet.layout().to_vec()).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len(), layouts.len());
        let term = |count: f64| (count - DRAWS_EACH).powi(2) / DRAWS_EACH;
        let ours: f64 = layouts.iter().map(|(layout, _)| term(seen[layout])).sum();
        let ship_by_ship: f64 = layouts.iter().map(|(_, chance)| term(chance * draws)).sum();
        // Chi-square has its degrees of freedom as its mean, and twice that as its variance.
        let freedom = (layouts.len() - 1) as f64;
        let limit = freedom + 4.0 * (2.0 * freedom).sqrt();
        assert!(ours < limit && limit < ship_by_ship, "{contact}: {ours}, {limit}, {ship_by_ship}");
    }
}

#[test]
fn the_small_known_board_has_its_six_layouts() {
    let rules = resolve("size=6x1 fleet=3,2").unwrap();
    let layouts = layouts(&rules);
    let covered = |cell| layouts.iter().filter(|(l, _)| l.iter().any(|s| s.covers(cell))).count();
    assert_eq!(rules.grid().cells().map(covered).collect::<Vec<_>>(), [4, 6, 5, 5, 6, 4]);
}

#[test]
fn contact_rules_agree_with_a_cell_by_cell_check() {
    let grid = Grid::squares(5, 4).unwrap();
    let ships: Vec<_> = (1..=4).flat_map(|length| Placement::all(&grid, length)).collect();
    for contact in Contact::ALL {
        let too_close = |a: Cell, b: Cell| {
            let rows = a.row.abs_diff(b.row);
            let cols = a.col.abs_diff(b.col);
            match contact {
                Contact::Any => rows + cols == 0,
                Contact::Corners => rows + cols <= 1,
                Contact::None => rows.max(cols) <= 1,
            }
        };
        for one in &ships {
            let near = |&cell: &Cell| one.cells(&grid).any(|own| too_close(own, cell));
            let reach: CellSet = grid.cells().filter(near).map(|cell| grid.index(cell)).collect();
            assert_eq!(one.reach(&grid, contact), reach);
            for other in &ships {
                assert_eq!(one.clashes(other, contact), other.cells(&grid).any(|c| near(&c)));
            }
        }
    }
}

#[test]
fn an_illegal_fleet_is_refused_with_the_ships_at_fault() {
    let rules = resolve("size=5x5 fleet=3,2 contact=corners").unwrap();
    let check = |other| Fleet::new(&rules, &[ship(0, 0, 3, false), other]);
    let illegal = |reason: &str| Err(FleetError::Illegal(reason.into()));
    assert_eq!(check(ship(0, 2, 2, true)), illegal("the Cruiser overlaps the Destroyer"));
    assert_eq!(check(ship(1, 2, 2, true)), illegal("the Cruiser touches the Destroyer"));
    assert_eq!(check(ship(4, 4, 2, true)), illegal("the Destroyer hangs off the grid"));
    assert_eq!(check(ship(127, -128, 2, true)), illegal("the Destroyer hangs off the grid"));
    assert_matches!(check(ship(3, 0, 3, false)), Err(FleetError::WrongShips { .. }));
    assert!(check(ship(1, 3, 2, true)).is_ok());
}

#[test]
fn the_referee_names_ships_only_when_the_rules_say() {
    let cases = [
        ("on-hit", ["miss", "hit, Destroyer", "hit, Cruiser", "sunk, Destroyer"]),
        ("on-sink", ["miss", "hit", "hit", "sunk, Destroyer"]),
        ("never", ["miss", "hit", "hit", "sunk"]),
    ];
    for (naming, expected) in cases {
        let rules = resolve(&format!("size=4x4 fleet=3,2 name_ships={naming}")).unwrap();
        let fleet = Fleet::new(&rules, &[ship(0, 0, 3, false), ship(1, 0, 2, true)]).unwrap();
        let mut referee = Referee::new(&fleet);
        let mut fire = |text| referee.fire(rules.grid().read(text).unwrap()).unwrap();
        assert_eq!(["D4", "A2", "A1", "A3"].map(|text| fire(text).shown(&rules)), expected);
    }
}

#[test]
fn a_refused_shot_changes_nothing() {
    let rules = resolve("size=3x1 fleet=2").unwrap();
    let mut referee = Referee::new(&Fleet::new(&rules, &[ship(0, 0, 2, false)]).unwrap());
    let cell = |col| Cell { row: 0, col };
    referee.fire(cell(0)).unwrap();
    let before = referee.clone();
    assert_eq!(referee.fire(cell(0)), Err(ShotError::Repeated("A1".into())));
    assert_eq!(referee.fire(cell(3)), Err(ShotError::OffBoard(cell(3))));
    assert_eq!(referee, before);
    assert_eq!(referee.fire(cell(1)).unwrap().outcome, Outcome::Sunk);
    assert_eq!(referee.fire(cell(2)), Err(ShotError::GameOver));
}

#[test]
fn row_zero_is_the_top_of_the_plane() {
    let grid = Grid::points(-2..=4, -1..=3).unwrap();
    assert_eq!(grid.point(Cell { row: 0, col: 0 }), Some(Point { x: -2, y: 3 }));
    assert_eq!(grid.cell_at_point(Point { x: 4, y: -1 }), Some(Cell { row: 4, col: 6 }));
    assert_eq!(grid.cell_at_point(Point { x: i32::MAX, y: i32::MIN }), None);
}

/// Links and lesson codes hold only a seed, so what a seed stands for must never drift.
#[test]
fn seeds_give_the_same_fleets_for_good() {
    let drawn = |options, seed| {
        let rules = resolve(options).unwrap();
        let fleet = Fleet::random(&rules, &mut Seed(seed).fleet(0).rng());
        let place = |ship: &Placement| {
            format!("{},{}{}", ship.row, ship.col, if ship.vertical { 'v' } else { 'h' })
        };
        fleet.layout().iter().map(place).collect::<Vec<_>>().join(" ")
    };
    let fleets = [
        drawn("preset=cartesian", 42),
        drawn("preset=study", u64::MAX),
        drawn("size=7x7 contact=none fleet=4,3,3,2,2,2,1,1,1,1", 7),
    ];
    assert_eq!(
        fleets,
        [
            "3,6h 4,9v 6,3v 4,5h 3,0v",
            "0,9v 0,6v 5,7v 4,5v 2,1v 5,0v",
            "6,0h 0,2v 4,2h 0,6v 6,5h 3,0v 2,4h 1,0h 4,6h 0,4h"
        ]
    );
}

#[test]
fn the_standard_fleet_has_its_usual_names() {
    let rules = Preset::Classic.rules();
    let names: Vec<_> = rules.ships().map(|ship| rules.name(ship)).collect();
    assert_eq!(names, ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]);
    assert_eq!(rules.ship_named(" submarine"), Some(ShipId(3)));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_ship_has_a_name_of_its_own(lengths in prop::collection::vec(1..=7_u8, 1..=12)) {
        let grid = Grid::squares(21, 21).unwrap();
        let rules = Rules::new(grid, &lengths, Contact::Any, Naming::OnHit).unwrap();
        let names: BTreeSet<_> = rules.ships().map(|ship| rules.name(ship)).collect();
        prop_assert_eq!(names.len(), lengths.len());
        prop_assert!(rules.ships().all(|ship| rules.ship_named(rules.name(ship)) == Some(ship)));
    }
}
