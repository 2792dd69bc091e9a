//! Odds and dealing for the ten-ship fleets, on boards from the tightest up.

use crate::odds::{self, OddsError};
use crate::rules::{
    Cell, Contact, Fleet, Grid, Heat, HeatKind, Naming, NationalFleet, Observation, Outcome, Rules,
    Seed, Shot,
};

use super::layouts::{largest_gap, layouts, shelled};
use crate::bots::tests::hiding::occupancy;
use crate::bots::tests::{bot, variants};

fn on(fleet: NationalFleet, width: i64, height: i64) -> Rules {
    let grid = Grid::squares(width, height).unwrap();
    Rules::new(grid, fleet.lengths(), Contact::None, Naming::OnSink).unwrap()
}

#[test]
fn the_tightest_german_board_has_its_published_count() {
    let seen = Observation::new(&on(NationalFleet::German, 9, 7));
    let heat = odds::exact(&seen, Seed(0)).unwrap();
    assert_eq!(layouts(&heat), 3436 * 288);
    let third_row = [81083, 32887, 80326, 52881, 77066, 52881, 80326, 32887, 81083];
    let ours: Vec<_> = heat.cells[18..27].iter().map(|cell| (cell * 1e5).round() as u32).collect();
    assert_eq!(ours, third_row);
    assert_eq!(heat.cells.iter().filter(|&&chance| chance == 0.0).count(), 6);
}

#[test]
fn the_usual_boards_are_estimated_within_their_stated_error() {
    let known = [26_509_655_816_984.0, 1_855_545_978_831_780.0];
    for (fleet, known) in NationalFleet::ALL.iter().zip(known) {
        assert_eq!(NationalFleet::of(&on(*fleet, 10, 10)), Some(*fleet));
        let analysis = odds::analyse(&Observation::new(&fleet.rules()), Seed(1)).unwrap();
        assert_eq!(analysis.heat.kind, HeatKind::Estimate { samples: 50_000 });
        assert!((analysis.layouts - 288.0 * known).abs() < 3.0 * analysis.layouts_std_error);
        assert!(analysis.layouts_std_error < analysis.layouts / 200.0);
        assert_eq!(analysis.heat.cells[2], analysis.heat.cells[79]);
    }
}

/// Whichever method counts each of them, the outcomes of a shot share out the layouts before it.
#[test]
fn a_miss_leaves_the_layouts_that_do_not_cover_the_cell() {
    let touching = variants(5, 4, &[4, 3, 2, 2, 2, 2, 1, 1, 1]).map(|rules| (rules, 2));
    let corners = variants(6, 6, NationalFleet::Russian.lengths());
    let corners =
        corners.filter(|rules| rules.contact() == Contact::Corners).map(|rules| (rules, 3));
    let apart = [(on(NationalFleet::German, 8, 9), 4), (on(NationalFleet::Russian, 8, 7), 4)];
    for ((rules, shots), seed) in touching.chain(corners).chain(apart).zip(0..) {
        let mut seen = shelled(&rules, shots, seed);
        let before = odds::exact(&seen, Seed(0)).unwrap();
        let index = seen.unfired().iter().find(|&index| before.cells[index] < 1.0).unwrap();
        let cell = rules.grid().cell(index);
        seen.push(Shot { cell, outcome: Outcome::Miss, ship: None }).unwrap();
        let expected = layouts(&before) as f64 * (1.0 - before.cells[index]);
        let after = layouts(&odds::exact(&seen, Seed(0)).unwrap()) as f64;
        assert!((after / expected - 1.0).abs() < 1e-12, "{rules}");
    }
}

#[test]
fn weighted_samples_are_as_good_as_they_claim() {
    let mut squares = 0.0;
    let mut claimed = 0.0;
    for (rules, shots) in [
        (on(NationalFleet::German, 9, 7), 0),
        (on(NationalFleet::German, 10, 7), 5),
        (on(NationalFleet::German, 9, 8), 12),
        (on(NationalFleet::Russian, 8, 7), 6),
    ] {
        let seen = shelled(&rules, shots, 1);
        let truth = odds::exact(&seen, Seed(0)).unwrap();
        assert_eq!(truth.std_error(), None);
        for seed in 0..3 {
            let sampled = odds::sample(&seen, 400, true, Seed(seed)).unwrap();
            let error = sampled.std_error().unwrap();
            assert!(largest_gap(&sampled, &truth) < 4.0 * error, "{rules}");
            for (ours, chance) in sampled.cells.iter().zip(&truth.cells) {
                squares += (ours - chance).powi(2);
                claimed += error * error * 4.0 * chance * (1.0 - chance);
            }
        }
    }
    assert!((0.5..1.3).contains(&(squares / claimed)), "{}", squares / claimed);
}

#[test]
fn a_miss_that_leaves_no_layout_is_refused() {
    let mut seen = Observation::new(&on(NationalFleet::German, 9, 7));
    seen.push(Shot { cell: Cell { row: 0, col: 0 }, outcome: Outcome::Miss, ship: None }).unwrap();
    assert_eq!(odds::exact(&seen, Seed(0)), Err(OddsError::NoLayout));
    assert_eq!(odds::sample(&seen, 1, true, Seed(0)), Err(OddsError::NoLayout));
}

#[test]
fn dealt_fleets_agree_with_the_odds() {
    const FLEETS: u64 = 1500;
    for rules in [
        on(NationalFleet::German, 9, 7),
        on(NationalFleet::Russian, 7, 7),
        NationalFleet::German.rules(),
    ] {
        let deal = |game| Fleet::random(&rules, &mut Seed(2).fleet(game).rng());
        let cells = occupancy(&(0..FLEETS).map(deal).collect::<Vec<_>>());
        let dealt = Heat { kind: HeatKind::Estimate { samples: FLEETS as u32 }, cells };
        let gap = largest_gap(&dealt, &odds::exact(&Observation::new(&rules), Seed(0)).unwrap());
        assert!(gap < 3.5 * dealt.std_error().unwrap(), "{rules}: {gap}");
    }
}

#[test]
fn a_bot_is_told_of_the_contact_rule_only_if_it_has_the_option() {
    for (name, told) in [
        ("markov", "markov:contact"),
        ("markov:contact", "markov:contact"),
        ("montecarlo:samples=9", "montecarlo:contact:samples=9"),
        ("exact", "exact"),
    ] {
        assert_eq!(bot(name).respecting_contact(), bot(told));
    }
}
