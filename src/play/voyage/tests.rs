//! Levels played to their end: stars, the sonar, the fog, puzzles and the short turn.

use super::*;
use crate::play::{Battle, Move, Phase, Refusal, Seat, Setup};
use crate::rules::{Fleet, Outcome, Placement, Point, Seed};
use crate::tasks::{Exercise, Task};
use crate::words::Noun;

fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

/// Level 1, with both fleets along the two top rows from the left.
fn harbour() -> Battle {
    let setup = Setup::level(Level::FIRST);
    let ships =
        [(0, 3), (1, 2)].map(|(row, length)| Placement { row, col: 0, length, vertical: false });
    Battle::new(&setup, Seed(1), [Fleet::new(&setup.lesson.rules, &ships).unwrap(); 2])
}

/// Marks and names the point, at the second try if it `slips`, and plots the answering shot.
fn turn(battle: &mut Battle, shot: &str, slips: bool) {
    let pick = |attacker, cell| Move::Pick { attacker, cell, click_to_fire: false };
    battle.apply(&pick(Seat::First, battle.lesson().rules.grid().read(shot).unwrap())).unwrap();
    if slips {
        battle.apply(&Move::Type("9,9".into())).unwrap_err();
    }
    battle.apply(&Move::Type(shot.into())).unwrap();
    if battle.phase() == Phase::OpponentToFire {
        let decision = battle.lesson().opponent.decide(battle.theirs().seen(), Seed(1)).unwrap();
        battle.apply(&Move::OpponentShot(decision)).unwrap();
    }
    if let Phase::Plot(called) = battle.phase() {
        battle.apply(&pick(Seat::Second, called)).unwrap();
    }
}

/// A win in five shots, of which the first few are named wrongly at first.
fn award(slips: usize) -> Award {
    let mut battle = harbour();
    for (place, shot) in ["0,5", "1,5", "2,5", "0,4", "1,4"].into_iter().enumerate() {
        turn(&mut battle, shot, place < slips);
    }
    Award::of(&battle).unwrap()
}

#[test]
fn a_missed_star_says_by_how_much() {
    assert_eq!([0, 1, 4].map(|slips| award(slips).count()), [3, 2, 1]);
    assert_eq!(award(1).stars.map(Star::shortfall), [None, None, Some("1 slip too many".into())]);
    let mut battle = harbour();
    turn(&mut battle, "0,5", false);
    assert_eq!(Award::of(&battle).unwrap().stars[0].shortfall().unwrap(), "4 hits short");
}

#[test]
fn a_star_opens_the_next_level_and_stored_stars_keep_theirs_open() {
    let open = |progress: &Progress| -> Vec<_> {
        Level::all().filter(|&level| progress.is_open(level)).map(Level::number).collect()
    };
    let mut progress = Progress::default();
    assert!(!progress.record(Level::FIRST, award(4)));
    assert!(progress.record(Level::FIRST, award(0)));
    assert!(!progress.record(Level::FIRST, award(1)));
    assert_eq!((open(&progress), progress.suggested()), (vec![1, 2, 13], level(13)));
    assert_eq!(progress.flags(), 1);

    let released = r#"{"levels":{"7":{"stars":2,"percent":80,"shots":20}}}"#;
    progress.merge(&serde_json::from_str(released).unwrap());
    assert_eq!((open(&progress), progress.total_stars()), (vec![1, 2, 7, 8, 13, 19], 5));
    assert_eq!((progress.flags(), progress.flown_flag()), (2, 1));
}

#[test]
fn right_answers_in_a_row_buy_a_question_that_costs_no_turn() {
    let mut battle = harbour();
    let ask = |battle: &mut Battle, text: &str| battle.apply(&Move::Type(text.into()));
    turn(&mut battle, "5,0", true);
    turn(&mut battle, "5,1", false);
    assert_eq!(ask(&mut battle, "x < 3"), Err(Refusal::NoSonar));
    turn(&mut battle, "2,5", false);
    assert_eq!(
        ask(&mut battle, "x < 9"),
        Err(Refusal::KnownAnswer(battle.get_sonar_target().unwrap()))
    );
    ask(&mut battle, "3 > x?").unwrap();
    assert_eq!(battle.clues().format_reply().unwrap(), "Is the Destroyer where x < 3? Yes: x < 3.");
    assert_eq!(battle.clues().shaded().unwrap().to_string(), "The Destroyer lies where x < 3.");
    assert_eq!((battle.phase(), battle.can_ask()), (Phase::Aim, false));
}

#[test]
fn sonar_reply_names_its_ship_and_repeats_the_comparison() {
    let mut battle = harbour();
    for shot in ["5,0", "2,5"] {
        turn(&mut battle, shot, false);
    }
    // The Destroyer is on (0,4) and (1,4), and the Cruiser on y = 5.
    for (question, expected) in [
        ("y>4", "Is the Destroyer where y > 4? No: y < 5."),
        ("x<=2", "Is the Destroyer where x ≤ 2? Yes: x ≤ 2."),
        ("x=>2", "Is the Destroyer where x ≥ 2? No: x < 2."),
        ("x⩽0", "Is the Destroyer where x ≤ 0? Partly: 0 ≤ x ≤ 1."),
    ] {
        let mut battle = battle.clone();
        battle.apply(&Move::Type(question.into())).unwrap();
        assert_eq!(battle.clues().format_reply().unwrap(), expected);
    }
}

#[test]
fn every_reply_describes_the_ship_that_was_announced_before_the_question() {
    let mut reply_count = 0;
    for (number, seed) in
        [2, 8, 13, 17, 21].into_iter().flat_map(|it| (0..5).map(move |seed| (it, seed)))
    {
        let mut announced_name = "";
        Sailor::Navigator.play(&Setup::level(level(number)), Seed(seed), |battle| {
            let (clues, rules) = (battle.clues(), battle.lesson().rules);
            if let Some(reply) = clues.format_reply() {
                assert!(reply.starts_with(&format!("Is the {announced_name} ")), "{reply}");
                let ship_id = rules.ship_named(announced_name).unwrap();
                let ship = battle.yours().fleet().layout()[ship_id.index()];
                let (grid, clue) = (rules.grid(), clues.in_force().unwrap());
                assert!(ship.cells(grid).all(|cell| clue.contains(grid.point(cell).unwrap())));
                assert!(ship.mask(grid).intersects(&battle.yours().seen().unfired()), "{reply}");
                reply_count += 1;
            }
            announced_name = battle.get_sonar_target().map_or("", Noun::text);
        });
    }
    assert!(reply_count > 50, "reply_count is {reply_count}");
}

#[test]
fn move_in_angle_brackets_fires_on_a_level_with_a_sonar() {
    let setup = Setup::level(level(13));
    let mut battle = Battle::new(&setup, Seed(1), [setup.deal(Seed(1)); 2]);
    battle.mark(setup.lesson.rules.grid().read("1,3").unwrap(), None).unwrap();
    battle.apply(&Move::Type("<1,3>".into())).unwrap();
    assert_eq!(battle.boat(), Point { x: 1, y: 3 });
}

#[test]
fn latest_shots_cover_the_whole_turn_of_a_captain() {
    let mut turn_count = 0;
    Sailor::Random.play(&Setup::level(level(17)), Seed(1), |battle| {
        if battle.phase() == Phase::Aim {
            let expected = battle.rounds().pop().unwrap();
            assert_eq!(Seat::BOTH.map(|seat| battle.get_latest_shots(seat)), expected);
            assert_eq!(expected[1].len(), 2);
            turn_count += 1;
        }
    });
    assert!(turn_count > 3, "turn_count is {turn_count}");
}

#[test]
fn after_a_run_of_right_plots_only_hits_and_a_few_misses_are_asked() {
    let (mut misses, mut asked) = (0, 0);
    for seed in (0..10).map(Seed) {
        let battle = Sailor::Hunter.play(&Setup::level(level(8)), seed, |_| {});
        let grid = battle.lesson().rules.grid();
        for shot in battle.theirs().shots() {
            let plot = Task::plain(Exercise::Plot, grid.point(shot.cell).unwrap());
            let was_asked = plot.tries_in(&battle.yours().attempts) > 0;
            assert!(was_asked || shot.outcome == Outcome::Miss);
            misses += usize::from(shot.outcome == Outcome::Miss);
            asked += usize::from(shot.outcome == Outcome::Miss && was_asked);
        }
    }
    assert!(asked > 0 && 2 * asked < misses, "{asked} of {misses}");

    let lesson = Setup::new(level(8).lesson(), crate::play::Rival::Bot);
    let battle = Sailor::Hunter.play(&lesson, Seed(1), |_| {});
    let plots = battle.yours().attempts.iter().filter(|attempt| attempt.exercise == Exercise::Plot);
    assert_eq!(plots.count(), battle.theirs().shots().len());
}

#[test]
fn a_sounding_counts_the_steps_to_the_nearest_part_that_has_not_been_hit() {
    let mut battle = harbour();
    turn(&mut battle, "4,3", false);
    let sounding = |steps| [Sounding { at: Point { x: 4, y: 3 }, steps }];
    assert_eq!(soundings(battle.yours()), sounding(4));
    turn(&mut battle, "2,5", false);
    turn(&mut battle, "1,4", false);
    assert_eq!(soundings(battle.yours()), sounding(5));
}

#[test]
fn a_torpedo_stops_at_a_ship_that_stays_afloat_and_twin_shells_are_two_shots() {
    for seed in (0..5).map(Seed) {
        let battle = Sailor::Random.play(&Setup::level(level(21)), seed, |_| {});
        for run in battle.volleys(Seat::First) {
            assert!(run[..run.len() - 1].iter().all(|shot| shot.outcome != Outcome::Hit));
        }
        assert!(battle.volleys(Seat::First).any(|run| run.len() > 4));
        let battle = Sailor::Random.play(&Setup::level(level(17)), seed, |_| {});
        assert_eq!(battle.volleys(Seat::First).map(<[_]>::len).max(), Some(2));
    }
}

#[test]
fn a_puzzle_ends_when_its_moves_run_out_and_a_level_resumes_after_every_move() {
    let lost = Sailor::Random.play(&Setup::level(level(16)), Seed(2), |_| {});
    assert_eq!((lost.winner(), lost.yours().shots().len()), (None, 4));
    for level in [13, 14, 15, 17, 18, 20, 21, 23, 24].map(level) {
        Sailor::Navigator.play(&Setup::level(level), Seed(2), |battle| {
            let volleys: Vec<_> = battle.volleys(Seat::First).map(<[_]>::len).collect();
            let rival = battle.rival().clone();
            let resumed = Battle::resume(
                battle.lesson(),
                rival,
                battle.full_record(),
                &volleys,
                battle.asked().to_vec(),
            );
            let resumed = resumed.unwrap();
            assert_eq!(
                (resumed.turn(), resumed.rounds(), resumed.clues()),
                (battle.turn(), battle.rounds(), battle.clues())
            );
        });
    }
}

#[test]
fn another_track_through_the_mark_may_be_typed_but_a_slip_stays_a_slip() {
    let setup = Setup::level(level(23));
    let fire = |mark: &str, line: &str| {
        let mut battle = Battle::new(&setup, Seed(1), [setup.deal(Seed(1)); 2]);
        battle.mark(setup.lesson.rules.grid().read(mark).unwrap(), Some(0)).unwrap();
        battle.apply(&Move::Type(line.into())).is_ok()
    };
    // The track on show has slope 2.
    assert_eq!(
        [fire("1,1", "y=x"), fire("1,1", "y=x+1"), fire("0,1", "y=-2x+1")],
        [true, false, false]
    );
}
