//! Fleets that are dealt to be hard to find, and the measure of how well one is hidden.

use std::collections::HashSet;

use crate::bots::{Concealment, Placer};
use crate::rules::{Fleet, NationalFleet, Placement, Preset, Rules, Seed, Symmetry};

use crate::bots::tests::{bot, variants};

fn hidden(rules: &Rules, count: u64) -> Vec<Fleet> {
    (0..count).map(|game| Placer::Hiding.deal(rules, Seed(3).fleet(game))).collect()
}

fn mean_shots(name: &str, fleets: &[Fleet]) -> f64 {
    let shots = |(fleet, game)| bot(name).play(fleet, Seed(3).shots(game)).unwrap().shots().len();
    fleets.iter().zip(0..).map(shots).sum::<usize>() as f64 / fleets.len() as f64
}

/// The share of the fleets that have a ship on each cell.
pub fn occupancy(fleets: &[Fleet]) -> Vec<f64> {
    let grid = fleets[0].rules().grid();
    let used = |cell| fleets.iter().filter(|f| f.layout().iter().any(|s| s.covers(cell))).count();
    grid.cells().map(|cell| used(cell) as f64 / fleets.len() as f64).collect()
}

#[test]
fn hiding_fleets_take_longer_to_sink_on_classic() {
    let fleets = hidden(&Preset::Classic.rules(), 400);
    let markov = mean_shots("markov", &fleets);
    let exact = mean_shots("exact", &fleets[..100]);
    assert!(markov > 55.5 && exact > 52.0, "{markov}, {exact}");
}

#[test]
fn hiding_fleets_all_differ_and_use_no_cell_half_of_the_time() {
    for rules in Preset::ALL.map(Preset::rules).into_iter().chain([NationalFleet::Russian.rules()])
    {
        let fleets = hidden(&rules, 200);
        let most = occupancy(&fleets).into_iter().fold(0.0, f64::max);
        assert!(most < 0.5, "{rules}: {most}");
        assert!(fleets.iter().collect::<HashSet<_>>().len() > 190, "{rules}");
    }
}

#[test]
fn hiding_fleets_favour_no_side_or_corner() {
    const FLEETS: u64 = 1000;
    let lone = |width, height| variants(width, height, &[4]).next().unwrap();
    for rules in [lone(6, 6), lone(7, 4), Preset::Quick.rules()] {
        let grid = rules.grid();
        let shares = occupancy(&hidden(&rules, FLEETS));
        for cell in grid.cells() {
            for symmetry in Symmetry::all(grid) {
                let here = shares[grid.index(cell)];
                let there = shares[grid.index(symmetry.apply(grid, cell))];
                let error = ((here + there) / FLEETS as f64).sqrt();
                assert!((here - there).abs() <= 4.0 * error, "{rules}, {cell:?}: {here}, {there}");
            }
        }
    }
}

#[test]
fn hiding_deals_a_legal_fleet_under_any_rules() {
    let boards: [(i64, i64, &[u8]); 5] = [
        (1, 1, &[1]),
        (4, 3, &[4, 3, 2, 2, 1]),
        (21, 1, &[3, 2, 2, 1, 1]),
        (9, 7, NationalFleet::German.lengths()),
        (21, 21, &[21, 12, 9, 5, 1]),
    ];
    let all: Vec<_> = boards.iter().flat_map(|&(w, h, lengths)| variants(w, h, lengths)).collect();
    assert!(all.len() > 30);
    for rules in all {
        let fleet = Placer::Hiding.deal(&rules, Seed(1));
        assert_eq!(Fleet::new(&rules, fleet.layout()), Ok(fleet));
    }
}

#[test]
fn a_seed_keeps_its_hiding_fleet() {
    let fleet = Placer::Hiding.deal(&Preset::Classic.rules(), Seed(42));
    let places: Vec<_> = fleet.layout().iter().map(|s| (s.row, s.col, s.vertical)).collect();
    assert_eq!(places, [(2, 3, true), (6, 0, true), (7, 1, true), (5, 8, true), (8, 2, false)]);
}

#[test]
fn placers_are_read_and_written_by_name() {
    assert_eq!(" Hiding ".parse(), Ok(Placer::Hiding));
    assert_eq!(serde_json::to_string(Placer::ALL).unwrap(), r#"["uniform","hiding"]"#);
    assert_eq!(serde_json::from_str::<Placer>(r#""uniform""#).unwrap(), Placer::default());
    let error = "corner".parse::<Placer>().unwrap_err();
    assert_eq!(error.to_string(), "placer should be uniform or hiding, not \"corner\"");
}

#[test]
fn concealment_agrees_with_played_games_and_the_known_mean() {
    let rules = Preset::Study.rules();
    let fleet = Placer::Hiding.deal(&rules, Seed(1));
    let concealment = Concealment::of(&fleet);
    assert!((concealment.random_shots - 49.42).abs() < 0.45, "{concealment:?}");
    assert!((concealment.shots - mean_shots("markov", &[fleet; 400])).abs() < 1.0);

    let lone = variants(7, 7, &[3]).next().unwrap();
    let extra = |row, col| {
        let ship = Placement { row, col, length: 3, vertical: false };
        Concealment::of(&Fleet::new(&lone, &[ship]).unwrap()).extra_shots()
    };
    assert!(extra(3, 2) < 0.0 && 0.0 < extra(0, 0));
}
