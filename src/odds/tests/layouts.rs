//! The counter and the sampler, against published counts and brute force.

use std::assert_matches;

use crate::odds::{self, OddsError};
use crate::rules::{
    Cell, Contact, Fleet, Grid, Heat, HeatKind, Naming, Observation, Outcome, Placement, Preset,
    Referee, RuleOptions, Rules, Seed, ShipId, Shot,
};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::bots::tests::variants;
use crate::rules::tests::seeded;

pub fn layouts(heat: &Heat) -> u128 {
    let HeatKind::Exact { layouts } = heat.kind else { panic!("{:?} is not exact", heat.kind) };
    layouts
}

fn empty(preset: Preset, contact: Contact) -> Observation {
    let preset = Some(preset.keyword().into());
    let contact = Some(contact.keyword().into());
    Observation::new(&RuleOptions { preset, contact, ..RuleOptions::default() }.resolve().unwrap())
}

/// A random fleet under `count` shots in random order.
pub fn shelled(rules: &Rules, count: usize, seed: u64) -> Observation {
    let rng = &mut Seed(seed).rng();
    let mut referee = Referee::new(&Fleet::random(rules, rng));
    let mut cells: Vec<_> = rules.grid().cells().collect();
    cells.shuffle(rng);
    cells.into_iter().take(count).map_while(|cell| referee.fire(cell).ok()).for_each(drop);
    referee.seen().clone()
}

/// Replays the shots against every legal fleet. Returns how many agree, in all and on each cell.
fn brute_force(seen: &Observation) -> (u32, Vec<u32>) {
    fn extend(seen: &Observation, layout: &mut Vec<Placement>, found: &mut (u32, Vec<u32>)) {
        let rules = seen.rules();
        let grid = seen.rules().grid();
        let Some(&length) = rules.lengths().get(layout.len()) else {
            let mut referee = Referee::new(&Fleet::new(rules, layout).unwrap());
            if seen.shots().iter().all(|&shot| referee.fire(shot.cell) == Ok(shot)) {
                found.0 += 1;
                let cells = layout.iter().flat_map(|ship| ship.cells(grid));
                cells.for_each(|cell| found.1[grid.index(cell)] += 1);
            }
            return;
        };
        let misses = *seen.fired() - *seen.hits();
        for ship in Placement::all(grid, length) {
            if !layout.iter().any(|other| other.clashes(&ship, rules.contact()))
                && !ship.mask(grid).intersects(&misses)
            {
                layout.push(ship);
                extend(seen, layout, found);
                layout.pop();
            }
        }
    }
    let mut found = (0, vec![0; seen.rules().grid().area()]);
    extend(seen, &mut Vec::new(), &mut found);
    found
}

fn assert_matches_brute_force(seen: &Observation) {
    let (total, covered) = brute_force(seen);
    let expected = (total > 0).then(|| Heat {
        kind: HeatKind::Exact { layouts: total.into() },
        cells: covered.iter().map(|&count| f64::from(count) / f64::from(total)).collect(),
    });
    assert_eq!(odds::exact(seen, Seed(0)), expected.ok_or(OddsError::NoLayout), "{seen:?}");
}

pub fn largest_gap(a: &Heat, b: &Heat) -> f64 {
    a.cells.iter().zip(&b.cells).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

#[test]
fn the_known_counts_come_out() {
    for (preset, contact, known) in [
        (Preset::Classic, Contact::Any, 30_093_975_536),
        (Preset::Classic, Contact::Corners, 5_797_542_752),
        (Preset::Classic, Contact::None, 3_851_502_784),
        (Preset::Study, Contact::Corners, 374_791_663_520),
    ] {
        assert_eq!(layouts(&odds::exact(&empty(preset, contact), Seed(0)).unwrap()), known);
    }
    let strip = variants(6, 1, &[3, 2]).next().unwrap();
    let heat = odds::exact(&Observation::new(&strip), Seed(0)).unwrap();
    assert_eq!(layouts(&heat), 6);
    assert_eq!(heat.cells, [4., 6., 5., 5., 6., 4.].map(|count| count / 6.));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_match_brute_force_under_all_nine_pairs_of_rules(
        (width, height) in (1..=5_i64, 2..=4_i64),
        lengths in prop::collection::vec(1..=4_u8, 1..=4),
        shots in 0..=14_usize,
        seed: u64,
    ) {
        for rules in variants(width, height, &lengths) {
            assert_matches_brute_force(&shelled(&rules, shots, seed));
        }
    }

    #[test]
    fn made_up_announcements_are_counted_or_refused_as_by_brute_force(
        lengths in prop::collection::vec(1..=3_u8, 1..=3),
        shots in 1..=6_usize,
        seed: u64,
    ) {
        let rng = &mut Seed(seed).rng();
        for rules in variants(4, 3, &lengths) {
            let mut seen = Observation::new(&rules);
            for _ in 0..shots {
                let cell = Cell { row: rng.random_range(0..3), col: rng.random_range(0..4) };
                let outcome = [Outcome::Miss, Outcome::Hit, Outcome::Hit, Outcome::Sunk]
                    [usize::from(rng.random_range(0..4_u8))];
                let named = matches!(
                    (outcome, rules.naming()),
                    (Outcome::Hit, Naming::OnHit) | (Outcome::Sunk, Naming::OnHit | Naming::OnSink)
                );
                let ship = named.then(|| ShipId(rng.random_range(0..lengths.len() as u8)));
                seen.push(Shot { cell, outcome, ship }).ok();
            }
            assert_matches_brute_force(&seen);
            let fits = odds::exact(&seen, Seed(0)).map(drop);
            prop_assert_eq!(odds::sample(&seen, 10, true, Seed(0)).map(drop), fits);
        }
    }
}

#[test]
fn many_twins_and_wide_boards_match_brute_force() {
    let boards: [(i64, i64, &[u8], usize); 4] = [
        (4, 3, &[2, 2, 2, 1, 1], 1),
        (3, 3, &[1, 1, 1, 1, 1, 2], 2),
        (5, 4, &[3, 2, 2, 2, 1], 8),
        (13, 12, &[3, 2], 3),
    ];
    for (width, height, lengths, shots) in boards {
        for (rules, seed) in variants(width, height, lengths).zip(0..) {
            assert_matches_brute_force(&shelled(&rules, shots, seed));
        }
    }
}

/// Whatever a shot turns out to be, its outcomes share out the layouts that there were before it.
#[test]
fn a_miss_leaves_the_layouts_that_do_not_cover_the_cell() {
    let large = variants(21, 21, &[4, 3, 2]).map(|rules| (rules, 6));
    let presets = Preset::ALL.map(|preset| (preset.rules(), 14));
    for ((rules, shots), seed) in large.chain(presets).zip(0..) {
        let mut seen = shelled(&rules, shots, seed);
        let before = odds::exact(&seen, Seed(0)).unwrap();
        let index = seen.unfired().iter().find(|&index| before.cells[index] < 1.0).unwrap();
        seen.push(Shot { cell: rules.grid().cell(index), outcome: Outcome::Miss, ship: None })
            .unwrap();
        let expected = (layouts(&before) as f64 * (1.0 - before.cells[index])).round();
        assert_eq!(layouts(&odds::exact(&seen, Seed(0)).unwrap()) as f64, expected, "{rules}");
    }
}

#[test]
fn a_finished_game_has_certain_odds() {
    for rules in variants(6, 6, &[4, 3, 2, 2]) {
        let seen = shelled(&rules, 36, 5);
        let truth: Vec<f64> = (0..36).map(|index| seen.hits().contains(index).into()).collect();
        assert_eq!(odds::exact(&seen, Seed(0)).unwrap().cells, truth);
        assert_eq!(odds::sample(&seen, 10, true, Seed(0)).unwrap().cells, truth);
        assert_eq!(odds::sample(&seen, 1, false, Seed(0)).unwrap().cells, truth);
    }
}

#[test]
fn samples_converge_on_the_count_with_scattered_hits_and_touching_ships() {
    const SAMPLES: u32 = 40_000;
    for (rules, seed) in variants(8, 8, &[4, 3, 3, 2, 1]).zip(0..) {
        let seen = shelled(&rules, 18, seed);
        let sampled = odds::sample(&seen, SAMPLES, true, Seed(seed)).unwrap();
        assert_eq!(sampled.kind, HeatKind::Estimate { samples: SAMPLES });
        // Four standard errors of a cell whose chance is a half.
        let gap = largest_gap(&sampled, &odds::exact(&seen, Seed(0)).unwrap());
        assert!(gap < 2.0 / f64::from(SAMPLES).sqrt(), "{rules}: {gap}");
    }
}

#[test]
fn samples_converge_on_a_board_too_crowded_for_independent_draws() {
    let grid = Grid::squares(7, 7).unwrap();
    let rules = Rules::new(grid, &[5, 4, 3, 3, 2, 2, 1], Contact::None, Naming::Never).unwrap();
    for shots in [0, 3] {
        let seen = shelled(&rules, shots, 1);
        let sampled = odds::sample(&seen, 20_000, true, Seed(2)).unwrap();
        let gap = largest_gap(&sampled, &odds::exact(&seen, Seed(0)).unwrap());
        assert!(gap < 0.03, "{gap}");
    }
}

#[test]
fn samples_ignore_the_rule_corners_unless_asked() {
    let apart = empty(Preset::Quick, Contact::Corners);
    let touching = odds::exact(&empty(Preset::Quick, Contact::Any), Seed(0)).unwrap();
    let sample = |contact| odds::sample(&apart, 40_000, contact, Seed(1)).unwrap();
    let mut ignoring = sample(false);
    ignoring.cells.iter_mut().for_each(|layouts| *layouts /= 40_000.0);
    assert!(
        largest_gap(&ignoring, &touching) < 0.01 && largest_gap(&sample(true), &touching) > 0.02
    );
    assert_eq!(odds::sample(&apart, 0, true, Seed(1)), Err(OddsError::NoSamples));
}

#[test]
fn a_count_that_is_too_much_work_gives_a_repeatable_estimate() {
    let lengths = [5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1];
    let rules = variants(21, 21, &lengths).last().unwrap();
    let seen = shelled(&rules, 60, 3);
    let heat = odds::exact(&seen, Seed(4)).unwrap();
    assert_matches!(heat.kind, HeatKind::Estimate { .. });
    assert!((heat.cells.iter().sum::<f64>() - 35.0).abs() < 1e-9);
    assert_eq!(odds::exact(&seen, Seed(4)).unwrap(), heat);
}
