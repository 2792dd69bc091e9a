//! The bots that work from whole layouts, and the review of a game.

use std::collections::BTreeSet;

use crate::arena::{Plan, Report};
use crate::bots::ExactWeights;
use crate::odds::{self, OddsError};
use crate::play::{Grade, Review};
use crate::rules::{
    Cell, Contact, Fleet, Grid, Mode, Naming, Observation, Outcome, Preset, Rules, Seed, Shot,
};

use crate::bots::tests::{bot, every_bot, play, position, uses_layouts, variants};

fn names() -> Vec<String> {
    let names: Vec<_> = every_bot().filter(uses_layouts).map(String::from).collect();
    assert!(!names.is_empty());
    names
}

#[test]
fn they_finish_on_tiny_crowded_and_large_boards() {
    let boards: [(i64, i64, &[u8], Contact); 7] = [
        (1, 1, &[1], Contact::Any),
        (4, 3, &[4, 3, 2, 2, 1], Contact::Any),
        (6, 4, &[2; 12], Contact::Any),
        (7, 7, &[5, 4, 3, 3, 2], Contact::None),
        (10, 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Contact::Corners),
        (21, 21, &[21, 12, 9], Contact::Corners),
        (21, 1, &[3, 2, 2, 1, 1], Contact::None),
    ];
    for (width, height, lengths, contact) in boards {
        let grid = Grid::squares(width, height).unwrap();
        let rules = Rules::new(grid, lengths, contact, Naming::Never).unwrap();
        for name in &names() {
            let game = play(name, &rules, 0).unwrap();
            let obeys_contact = bot(name).contact_note(&rules).is_none();
            let odds = |thinking: &crate::record::Thinking| {
                thinking.heat.as_ref().is_some_and(|heat| heat.is_probability() == obeys_contact)
            };
            assert!(game.is_finished() && game.thinking().iter().all(odds), "{name}: {rules}");
        }
    }
}

#[test]
fn a_fresh_bot_shows_the_same_map_and_fires_the_same_shot() {
    for (rules, game) in variants(6, 5, &[3, 2, 2]).zip(0..) {
        let seed = Seed(1).shots(game);
        for name in &names() {
            let played = play(name, &rules, game).unwrap();
            for (count, thinking) in played.thinking().iter().enumerate() {
                let seen = played.seen().after(count);
                // Asked for its odds, a bot obeys even a contact rule that it ignores in play.
                if bot(name).contact_note(&rules).is_none() {
                    assert_eq!(bot(name).map(&seen, seed).ok(), thinking.heat, "{name}: {rules}");
                }
                let fresh = bot(name).decide(&seen, seed).unwrap();
                assert_eq!((fresh.cell, &fresh.thinking), (played.shots()[count].cell, thinking));
            }
        }
    }
}

#[test]
fn they_still_fire_when_no_layout_fits() {
    let mut seen = Observation::new(&variants(4, 4, &[3]).nth(2).unwrap());
    let cell = Cell { row: 0, col: 0 };
    seen.push(Shot { cell, outcome: Outcome::Hit, ship: None }).unwrap();
    seen.push(Shot { cell: Cell { row: 3, col: 3 }, outcome: Outcome::Hit, ship: None }).unwrap();
    for name in &names() {
        assert_eq!(bot(name).map(&seen, Seed(0)), Err(OddsError::NoLayout.into()));
        assert_eq!(seen.check(bot(name).decide(&seen, Seed(0)).unwrap().cell), Ok(()));
    }
}

#[test]
fn they_finish_a_ship_that_they_have_hit() {
    let seen = position(Naming::OnSink, &[("A1", 3, 'h'), ("F6", 2, 'v')], "A2 A1");
    for name in &names() {
        let decision = bot(name).decide(&seen, Seed(0)).unwrap();
        assert_eq!(decision.cell, Cell { row: 0, col: 1 });
        assert_eq!(decision.thinking.mode, Some(Mode::Finishing));
    }
}

#[test]
fn exact_varies_its_first_shot_even_where_one_cell_is_best() {
    let seen = Observation::new(&Preset::Quick.rules());
    let first = |seed| bot("exact").decide(&seen, Seed(seed)).unwrap().cell;
    assert!((0..60).map(first).collect::<BTreeSet<_>>().len() >= 8);
}

#[test]
fn the_fitting_tool_plays_the_bots_own_games() {
    let rules = Preset::Quick.rules();
    let mut changed = false;
    for game in 0..10 {
        let fleet = Fleet::random(&rules, &mut Seed(2).fleet(game).rng());
        let seed = Seed(game);
        let played = bot("exact").play(&fleet, seed).unwrap();
        let shots = played.shots().iter().zip(played.thinking()).map(|(shot, thinking)| {
            let chance = thinking.heat.as_ref().unwrap().cells[rules.grid().index(shot.cell)];
            (chance, shot.outcome != Outcome::Miss)
        });
        let shots: Vec<_> = shots.collect();
        assert_eq!(ExactWeights::FITTED.play(&fleet, seed), shots);
        changed |= ExactWeights::NONE.play(&fleet, seed) != shots;
    }
    assert!(changed);
}

fn mean_shots(name: &str, rules: Rules, games: u64) -> f64 {
    let plan = Plan::new(rules, vec![bot(name)], Seed(8));
    Report::new(&plan, &plan.run(0..games, || 0.0).unwrap()).bots[0].mean.value
}

#[test]
fn montecarlo_needs_about_fifty_shots_on_the_studys_board() {
    // One game's standard deviation is 8.5, so this allows three standard errors.
    let mean = mean_shots("montecarlo", Preset::Study.rules(), 300);
    assert!((mean - 50.0).abs() < 1.5, "{mean}");
}

#[test]
fn exact_hunts_a_lone_destroyer_faster_than_the_likeliest_cell_would() {
    const GAMES: u64 = 1500;
    let rules = variants(8, 8, &[2]).next().unwrap();
    let likeliest = |game| {
        let fleet = Fleet::random(&rules, &mut Seed(8).fleet(game).rng());
        let mut referee = crate::rules::Referee::new(&fleet);
        while !referee.seen().is_finished() {
            let heat = odds::exact(referee.seen(), Seed(0)).unwrap();
            let chance =
                |&index: &usize| (heat.cells[index].to_bits(), Seed(game).derive(index as u64).0);
            let best = referee.seen().unfired().iter().max_by_key(chance).unwrap();
            referee.fire(rules.grid().cell(best)).unwrap();
        }
        referee.seen().shots().len() as f64
    };
    let greedy = (0..GAMES).map(likeliest).sum::<f64>() / GAMES as f64;
    let exact = mean_shots("exact", rules, GAMES);
    assert!(exact < greedy, "{exact} against {greedy}");
}

#[test]
fn a_review_grades_each_shot_by_what_was_known_before_it() {
    // On this strip the six layouts cover the cells 4, 6, 5, 5, 6 and 4 times.
    let mut seen = Observation::new(&variants(6, 1, &[3, 2]).nth(2).unwrap());
    let cell = |col| Cell { row: 0, col };
    for (col, outcome) in [(2, Outcome::Hit), (0, Outcome::Miss), (4, Outcome::Hit)] {
        seen.push(Shot { cell: cell(col), outcome, ship: None }).unwrap();
    }
    let grades = [0, 1, 2].map(|shot| Grade::of(&seen, shot).unwrap());
    let graded = |col, hit, chance, best| Grade {
        cell: cell(col),
        hit,
        chance,
        best_cell: cell(best),
        best_chance: 1.0,
        exact: true,
    };
    assert_eq!(
        grades,
        [graded(2, true, 5. / 6., 1), graded(0, false, 0.6, 1), graded(4, true, 1.0, 4)]
    );
    let review = Review::new(&grades);
    assert_eq!((review.hits, review.best_expected_hits, review.costliest), (2, 3.0, vec![1, 0]));
    assert!((review.expected_hits - (5. / 6. + 1.6)).abs() < 1e-12);
    assert_eq!(Review::new(&[grades, grades].concat()).costliest, [1, 4, 0]);
    assert_eq!(Grade::of(&seen, 3), Err(OddsError::NoSuchShot(3)));
}
