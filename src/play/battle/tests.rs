use super::*;
use crate::rules::{Outcome, Point, Preset, Shot};

fn battle(lesson: Lesson, rival: Rival) -> Battle {
    let fleets = [1, 2].map(|seed| Fleet::random(&lesson.rules, &mut Seed(seed).rng()));
    Battle::new(&Setup::new(lesson, rival), Seed(3), fleets)
}

fn quick() -> Lesson {
    Lesson::new(Preset::Quick.rules())
}

fn pick(attacker: Seat, cell: Cell) -> Move {
    Move::Pick { attacker, cell, click_to_fire: true }
}

fn targets(battle: &Battle, seat: Seat) -> Vec<Cell> {
    let fleet = battle.game(seat).fleet();
    fleet.layout().iter().flat_map(|ship| ship.cells(fleet.rules().grid())).collect()
}

fn answer(battle: &mut Battle) -> Vec<BattleEvent> {
    let decision = battle.lesson().opponent.decide(battle.theirs().seen(), Seed(3)).unwrap();
    battle.apply(&Move::OpponentShot(decision)).unwrap()
}

#[test]
fn what_a_click_does_follows_the_board_the_lesson_and_the_switch() {
    let cell = Cell { row: 1, col: 1 };
    let fired = Ok(vec![BattleEvent::Fired(Seat::First, None)]);
    let squares = Lesson { allow_click: false, ..Lesson::new(Preset::Classic.rules()) };
    for (lesson, attacker, click_to_fire, expected) in [
        (quick(), Seat::First, true, fired.clone()),
        (quick(), Seat::First, false, Err(Refusal::MustType)),
        (Lesson { allow_click: false, ..quick() }, Seat::First, true, Err(Refusal::MustType)),
        (Lesson { name_it: true, ..quick() }, Seat::First, true, Ok(Vec::new())),
        (squares, Seat::First, false, fired.clone()),
        (squares, Seat::Second, true, Err(Refusal::OwnFleet)),
    ] {
        let made = Move::Pick { attacker, cell, click_to_fire };
        assert_eq!(battle(lesson, Rival::Bot).apply(&made), expected, "{lesson:?} {made:?}");
    }
}

#[test]
fn the_right_walk_is_offered_after_two_slips_and_every_slip_is_logged() {
    let mut battle = battle(Lesson { name_it: true, plot_it: true, ..quick() }, Rival::Bot);
    let wanted = Point { x: 1, y: 2 };
    let cell = battle.lesson().rules.grid().cell_at_point(wanted).unwrap();
    battle.apply(&pick(Seat::First, cell)).unwrap();
    for (text, help) in [("2,1", false), ("1,", false), ("-1,2", true)] {
        assert!(battle.apply(&Move::Type(text.into())).is_err());
        assert_eq!(battle.needs_help(), help, "{text}");
    }
    let right = BattleEvent::Right { attacker: Seat::First, cell };
    assert_eq!(
        battle.apply(&Move::Type("1,2".into())),
        Ok(vec![
            right,
            BattleEvent::Fired(
                Seat::First,
                Some(Task::plain(crate::tasks::Exercise::Name, wanted))
            )
        ])
    );
    assert_eq!((battle.yours().attempts.len(), answer(&mut battle)), (2, Vec::new()));
    let Phase::Plot(called) = battle.phase() else { panic!("{:?}", battle.phase()) };
    assert_eq!(battle.apply(&pick(Seat::First, called)), Err(Refusal::NotPlotted));
    assert_eq!(
        battle.apply(&pick(Seat::Second, called)).unwrap()[1],
        BattleEvent::Fired(Seat::Second, None)
    );
}

#[test]
fn two_people_take_turns_under_a_cover_and_resume_under_it() {
    let mut battle = battle(quick(), Rival::Person);
    let shots = Seat::BOTH.map(|seat| targets(&battle, seat));
    for turn in 0..17 {
        let seat = Seat::BOTH[turn % 2];
        let shot = pick(seat, shots[seat.index()][turn / 2]);
        assert_eq!((battle.phase(), battle.viewer()), (Phase::Covered, seat));
        assert_eq!(
            Battle::resume(&quick(), Rival::Person, battle.full_record(), &[], Vec::new()).unwrap(),
            battle
        );
        assert_eq!(battle.apply(&shot), Err(Refusal::OutOfTurn));
        battle.apply(&Move::HandOver).unwrap();
        let is_last = battle.apply(&shot).unwrap().contains(&BattleEvent::Over);
        assert_eq!((battle.viewer(), is_last), (seat, turn == 16));
        assert_eq!(battle.apply(&Move::HandOver).is_ok(), !is_last);
    }
    assert_eq!(battle.winner(), Some(Seat::First));
    assert_eq!(battle.apply(&Move::Type("0,0".into())), Err(Refusal::OutOfTurn));
    assert_eq!(battle.apply(&Move::Sign("Ada".into(), Seed(1))), Ok(Vec::new()));
    let rounds: Vec<_> = battle.rounds().iter().map(|round| round.map(<[Shot]>::len)).collect();
    assert_eq!(rounds, [vec![[1, 1]; 8], vec![[1, 0]]].concat());
}

#[test]
fn a_challenge_is_won_only_with_fewer_shots() {
    for (count, winner) in [(10, Some(Seat::First)), (9, None), (8, Some(Seat::Second))] {
        let mut battle = battle(quick(), Rival::Challenge(count));
        for cell in targets(&battle, Seat::First) {
            assert_eq!(battle.winner(), None);
            battle.apply(&pick(Seat::First, cell)).unwrap();
        }
        assert_eq!((battle.winner(), battle.record().games.len()), (winner, 1));
    }
}

#[test]
fn a_hit_earns_either_side_another_shot_and_such_a_battle_resumes_only_under_that_rule() {
    let lesson = Lesson { again_on_hit: true, ..quick() };
    let mut battle = battle(lesson, Rival::Bot);
    let mut cells = lesson.rules.grid().cells();
    while !battle.is_over() {
        let seat = battle.turn();
        if seat == Seat::First {
            battle.apply(&pick(seat, cells.next().unwrap())).unwrap();
        } else {
            answer(&mut battle);
        }
        let has_hit = battle.game(seat).shots().last().unwrap().outcome != Outcome::Miss;
        assert_eq!(battle.turn() == seat, has_hit);
    }
    let resumed =
        |lesson| Battle::resume(&lesson, Rival::Bot, battle.full_record(), &[], Vec::new());
    assert_eq!(resumed(lesson).as_ref(), Some(&battle));
    assert_eq!(resumed(quick()), None);
}
