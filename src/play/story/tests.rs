use std::collections::HashSet;

use super::*;
use crate::bots::BotSpec;
use crate::rules::{Fleet, Outcome, Placement, Preset, Seed};

/// A game that does not say who played it, as a student's program's does not.
fn anonymous(bot: &str, preset: Preset, seed: u64) -> Game {
    let fleet = Fleet::random(&preset.rules(), &mut Seed(seed).rng());
    let mut game = bot.parse::<BotSpec>().unwrap().play(&fleet, Seed(seed)).unwrap();
    game.player = "mine".into();
    game
}

/// How many places for one ship cover the cell and none of those misses.
fn fits(game: &Game, cell: Cell, misses: &[Cell]) -> usize {
    let rules = game.fleet().rules();
    let all = rules.lengths().iter().flat_map(|&length| Placement::all(rules.grid(), length));
    all.filter(|ship| ship.covers(cell) && !misses.iter().any(|&miss| ship.covers(miss))).count()
}

fn assert_true_of(game: &Game, shots: usize, point: &TurningPoint) {
    let (fired, later) = game.shots().split_at(shots);
    let sunk = fired.iter().filter(|shot| shot.outcome == Outcome::Sunk).count();
    let ships = game.fleet().layout();
    let latest = fired.last().map(|shot| (shot.cell, shot.outcome));
    match *point {
        TurningPoint::Opening => assert_eq!(shots, 0),
        TurningPoint::Won => assert_eq!(sunk, ships.len()),
        TurningPoint::LastShip => assert_eq!(sunk + 1, ships.len()),
        TurningPoint::SearchRestarts { afloat } => {
            assert_eq!((latest.unwrap().1, sunk + afloat), (Outcome::Sunk, ships.len()));
        }
        TurningPoint::MissCools { miss, ref cooled } => {
            assert_eq!(latest, Some((miss, Outcome::Miss)));
            assert!(cooled.iter().all(|&cell| fits(game, cell, &[miss]) < fits(game, cell, &[])));
        }
        TurningPoint::HitNarrows { hit, left } => {
            assert_eq!(latest, Some((hit, Outcome::Hit)));
            let heat = game.thinking()[shots].heat.as_ref().unwrap();
            assert_eq!(left, heat.cells.iter().filter(|&&value| value > 0.0).count());
        }
        TurningPoint::HitFollowed { hit, next } => {
            assert_eq!((latest, later[0].cell), (Some((hit, Outcome::Hit)), next));
            assert_eq!(hit.row.abs_diff(next.row) + hit.col.abs_diff(next.col), 1);
        }
        TurningPoint::HitIgnored { hit, next } => {
            assert_eq!((latest, later[0].cell), (Some((hit, Outcome::Hit)), next));
            assert!(!ships.iter().any(|ship| ship.covers(hit) && ship.covers(next)));
        }
        TurningPoint::Lattice { spacing } => {
            assert_eq!((later[0].cell.row + later[0].cell.col) % spacing, 0);
        }
        TurningPoint::PlansAhead { .. } | TurningPoint::BlankMap => panic!("{point:?}"),
    }
}

#[test]
fn every_turning_point_is_true_of_its_position_whoever_plays() {
    let mut kinds = HashSet::new();
    for seed in 0..30 {
        for (preset, rivals) in [
            (Preset::Study, ["markov", "uniform"]),
            (Preset::Classic, ["hunter", "uniform"]),
            (Preset::Cartesian, ["tracker", "hunter"]),
        ] {
            let games = rivals.map(|bot| anonymous(bot, preset, seed));
            for (&shots, Moment { track, point }) in &Story::of(&games.each_ref()).moments {
                assert_true_of(&games[*track], shots, point);
                kinds.insert(discriminant(point));
            }
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn a_habit_is_read_from_the_shots_and_is_never_the_wrong_one() {
    let habits = |bot| (0..30).map(move |seed| Habit::of(&anonymous(bot, Preset::Classic, seed)));
    assert!(habits("markov").all(|habit| habit.follows_map && habit.follows_hits == Some(true)));
    assert!(habits("hunter").all(|habit| !habit.follows_map && habit.follows_hits == Some(true)));
    assert!(habits("uniform").all(|habit| !habit.follows_map && habit.follows_hits == Some(false)));
}

#[test]
fn exact_is_said_to_plan_ahead_only_where_another_cell_shows_a_higher_percentage() {
    let mut caption_count = 0;
    for seed in 0..20 {
        let fleet = Fleet::random(&Preset::Quick.rules(), &mut Seed(seed).rng());
        let game = "exact".parse::<BotSpec>().unwrap().play(&fleet, Seed(seed)).unwrap();
        for position in (0..game.shots().len()).filter_map(|shots| Position::new(&game, shots)) {
            let plans_ahead = position
                .turning_points(Habit::of(&game))
                .any(|point| matches!(point, TurningPoint::PlansAhead { .. }));
            let percentage =
                |index: usize| (100.0 * position.heat().unwrap().cells[index]).round_ties_even();
            let chosen = percentage(fleet.rules().grid().index(position.next));
            let has_higher = position.seen.unfired().iter().any(|index| percentage(index) > chosen);
            assert_eq!(plans_ahead, has_higher, "seed {seed}");
            caption_count += usize::from(plans_ahead);
        }
    }
    assert!(caption_count > 0);
}
