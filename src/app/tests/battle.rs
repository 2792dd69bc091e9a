use std::assert_matches;

use bevy_egui::egui::{Event, Key, TouchPhase, pos2};

use super::driver::{Driver, ENEMY, OWN, key_event, keystroke, touch};
use crate::app::board::Pin;
use crate::app::frame::Screen;
use crate::play::Phase;
use crate::record::{Exercise, Record};
use crate::rules::{Cell, HeatKind, Point};

fn point(game: &Driver, x: i32, y: i32) -> Cell {
    game.battle().lesson().rules.grid().cell_at_point(Point { x, y }).unwrap()
}

#[test]
fn enter_the_button_and_a_click_outside_each_fire_exactly_once() {
    let mut game = Driver::battle_of("seed=1");
    let outside = pos2(640.0, 30.0 + 40.0);
    game.enter("(3,-4)");
    game.tap(outside);
    assert_eq!(game.turns(), (1, 1));
    assert_eq!(game.scene(ENEMY).pins, [(point(&game, 3, -4), Pin::Latest)]);
    assert!(game.status().starts_with("You fired at (3,−4): "), "{}", game.status());
    game.write(" 1 , 2 ");
    game.click("Fire");
    assert_eq!(game.turns(), (2, 2));
    game.write("0,0");
    game.tap(outside);
    game.tap(outside);
    assert_eq!(game.turns(), (3, 3));
    assert!(!game.shows("✗"));
}

#[test]
fn a_bad_shot_says_why_keeps_its_text_and_costs_no_turn() {
    for (text, why) in
        [("1,1", "already fired at (1,1)"), ("6,0", "off the grid"), ("1.5,2", "whole")]
    {
        let mut game = Driver::battle_of("seed=1");
        game.enter("1,1");
        game.enter(text);
        assert_eq!(game.turns(), (1, 1));
        assert!(game.status().contains(why), "{}", game.status());
        game.find(text);
    }
}

#[test]
fn a_held_enter_fires_once() {
    let mut game = Driver::battle_of("seed=1");
    game.write("1,1");
    game.send([key_event(Key::Enter, true)]);
    game.write("2,2");
    game.send(vec![key_event(Key::Enter, true); 30]);
    assert_eq!(game.turns(), (1, 1));
}

#[test]
fn shots_typed_faster_than_the_opponent_thinks_are_all_fired_in_order() {
    let mut game = Driver::open("seed=1");
    game.stalled = true;
    game.click("Start");
    let typed = |shot: &str| [Event::Text(shot.into())].into_iter().chain(keystroke(Key::Enter));
    game.send(["1,1", "2,2", "3,3"].into_iter().flat_map(typed));
    assert_eq!(game.turns(), (1, 0));
    game.stalled = false;
    game.settle();
    let fired: Vec<_> = game.battle().yours().shots().iter().map(|shot| shot.cell).collect();
    assert_eq!(fired, [1, 2, 3].map(|n| point(&game, n, n)));
    assert_eq!(game.turns(), (3, 3));
}

#[test]
fn a_point_board_gives_nothing_away_until_switched_to() {
    let mut game = Driver::battle_of("seed=1");
    let at = game.at(ENEMY, point(&game, 2, 3));
    game.tap(at);
    assert!(game.turns() == (0, 0) && !game.shows("(2,3)"));
    assert!(game.scene(ENEMY).heat.is_none() && game.scene(OWN).heat.is_none());
    assert!(game.shows("type that point"), "a dead click gets an answer");
    game.click("Hover coordinates");
    game.send([Event::PointerMoved(at)]);
    assert!(game.shows("(2,3)"));
    game.click("Click to fire");
    game.tap(at);
    assert_eq!(game.turns(), (1, 1));
}

#[test]
fn a_lesson_overrules_the_pupils_switches() {
    let mut game = Driver::battle_of(
        "rules=quick&seed=1&hint=1&hover=1&click=1&allow-hints=0&allow-hover=0&allow-click=0",
    );
    game.tap(game.at(ENEMY, point(&game, 2, 3)));
    assert!(game.turns() == (0, 0) && !game.shows("(2,3)") && game.scene(ENEMY).heat.is_none());
    assert!(!game.shows("Hint") && !game.shows("See the odds"));
}

#[test]
fn a_click_fires_on_squares_even_past_a_refused_text() {
    let mut game = Driver::battle_of("rules=classic&seed=1");
    game.enter("Z99");
    game.tap(game.at(ENEMY, Cell { row: 6, col: 1 }));
    assert_eq!(game.turns(), (1, 1));
    assert!(game.status().starts_with("You fired at B7"));
}

#[test]
fn the_hint_is_the_same_whatever_the_hidden_fleet() {
    let hint = |seed: u32| {
        Driver::battle_of(&format!("rules=quick&hint=1&seed={seed}"))
            .scene(ENEMY)
            .heat
            .clone()
            .unwrap()
    };
    assert_matches!(hint(1).kind, HeatKind::Exact { .. });
    assert_eq!(hint(1), hint(2));
}

#[test]
fn the_opponent_fires_from_the_map_that_is_shown() {
    let mut game = Driver::battle_of("rules=quick&seed=1&opponent=markov&thinking=1");
    let shown = game.scene(OWN).heat.clone();
    game.enter("0,0");
    assert!(shown.is_some());
    assert_eq!(game.battle().theirs().thinking()[0].heat, shown);
}

#[test]
fn the_keypad_types_and_deletes_without_firing() {
    let mut game = Driver::battle_of("seed=1");
    game.send([touch(pos2(5.0, 5.0), TouchPhase::Start), touch(pos2(5.0, 5.0), TouchPhase::End)]);
    game.tap_keys("(3,9⌫−4)");
    assert_eq!(game.turns(), (0, 0));
    game.click("Fire");
    assert_eq!(game.battle().yours().shots()[0].cell, point(&game, 3, -4));
}

#[test]
fn a_new_game_in_mid_hunt_equals_a_fresh_start() {
    let mut game = Driver::battle_of("rules=quick&seed=8");
    for cell in game.battle().lesson().rules.grid().cells() {
        if game.battle().theirs().seen().hits().is_empty() {
            game.enter(&game.battle().lesson().rules.grid().label(cell));
        }
    }
    assert!(!game.battle().is_over());
    game.clicks(&["‹ Menu", "Free play", "Play", "Start"]);
    let mut fresh = Driver::battle_of("rules=quick&seed=8");
    game.win();
    fresh.win();
    assert_eq!(game.battle(), fresh.battle());
}

#[test]
fn the_end_offers_the_record_the_replay_the_bots_and_another_game() {
    let won = || {
        let mut game = Driver::battle_of("rules=quick&seed=2");
        game.win();
        game
    };
    let mut game = won();
    assert!(game.shows("You win in 9 shots!"));
    game.clicks(&["More", "Save the record"]);
    let saved = Record::read(&game.machine.log().files[0].1).unwrap();
    assert_eq!(saved.games[0].shots(), game.battle().yours().shots());
    game.clicks(&["More", "Bots attack this fleet"]);
    game.key(Key::End);
    assert!(
        game.status().starts_with("You: 9 shots · 9 hits. Finished in 9 shots. Markov:"),
        "{}",
        game.status()
    );
    let hits = |track| {
        game.scene(track)
            .shots
            .iter()
            .filter(|shot| shot.ship.is_some())
            .map(|shot| shot.cell)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert!(hits(0) == hits(1) && hits(1) == hits(2));

    let mut game = won();
    game.clicks(&["More", "Watch the replay"]);
    assert_eq!((game.screen(), game.boards().count()), (Screen::Replay, 2));

    let mut game = won();
    let beaten = *game.battle().yours().fleet();
    game.click("Play again");
    game.click("Start");
    assert_ne!(*game.battle().yours().fleet(), beaten);
}

#[test]
fn losing_reveals_the_fleet() {
    let mut game = Driver::battle_of("rules=quick&seed=2&opponent=markov");
    let fleet = *game.battle().yours().fleet();
    for cell in fleet
        .rules()
        .grid()
        .cells()
        .filter(|&cell| !fleet.layout().iter().any(|ship| ship.covers(cell)))
    {
        if !game.battle().is_over() {
            assert!(game.scene(ENEMY).ships.is_empty());
            game.enter(&fleet.rules().grid().label(cell));
        }
    }
    assert!(game.shows("Markov wins"));
    assert_eq!(
        game.scene(ENEMY).ships.iter().map(|ship| ship.placement).collect::<Vec<_>>(),
        fleet.layout()
    );
}

#[test]
fn both_exercises_coach_a_slip_and_count_only_first_tries() {
    let mut game = Driver::battle_of("seed=1&name-it=1&plot-it=1");
    // By keys alone: the cursor starts at the origin.
    game.send(
        [Key::ArrowRight, Key::ArrowUp, Key::ArrowUp, Key::Enter].into_iter().flat_map(keystroke),
    );
    assert_eq!(game.battle().aim().map(|aim| aim.cell), Some(point(&game, 1, 2)));
    for (wrong, walk, advice) in [
        ("2,1", Point { x: 2, y: 1 }, "swapped"),
        ("-1,2", Point { x: -1, y: 2 }, "Follow the arrows"),
    ] {
        game.enter(wrong);
        assert_eq!((game.turns(), game.scene(ENEMY).walk.map(|it| it.given)), ((0, 0), Some(walk)));
        assert!(game.status().contains(advice), "{}", game.status());
    }
    assert_eq!(game.scene(ENEMY).right_walk.map(|it| it.given), Some(Point { x: 1, y: 2 }));
    game.enter("1,2");
    let Phase::Plot(called) = game.battle().phase() else { panic!("{}", game.status()) };
    game.tap(game.at(OWN, Cell { row: (called.row + 3) % 11, ..called }));
    assert!(game.turns() == (1, 0) && game.scene(OWN).walk.is_some());
    game.tap(game.at(OWN, called));
    assert_eq!((game.turns(), game.battle().phase()), ((1, 1), Phase::Aim));
    let attempts =
        Record::read(game.battle().record().to_json().as_bytes()).unwrap().games.remove(0).attempts;
    let tries: Vec<_> = attempts
        .iter()
        .map(|attempt| (attempt.exercise, attempt.given == attempt.wanted))
        .collect();
    assert_eq!(tries, [(Exercise::Name, false), (Exercise::Name, false), (Exercise::Plot, false)]);
    assert_eq!(crate::play::Accuracy::of(&attempts).total, 2);
}

#[test]
fn a_held_enter_does_not_plot_the_called_shot() {
    let mut game = Driver::battle_of("seed=1&plot-it=1");
    game.write("1,1");
    (0..4).for_each(|_| game.send([key_event(Key::Enter, true)]));
    assert_matches!(game.battle().phase(), Phase::Plot(_));
    assert_eq!(game.battle().yours().attempts, []);
}

#[test]
fn a_double_click_on_a_square_leaves_the_box_empty() {
    let mut game = Driver::battle_of("rules=classic&seed=1");
    (0..2).for_each(|_| game.tap(game.at(ENEMY, Cell { row: 6, col: 1 })));
    game.enter("C3");
    assert_eq!(game.turns(), (2, 2));
}

#[test]
fn a_name_typed_before_marking_gets_an_answer_and_marks_nothing() {
    let mut game = Driver::battle_of("seed=1&name-it=1");
    game.enter("(2,-2)");
    assert!(game.status().contains("First mark") && game.battle().aim().is_none());
    // A slip counts at each point that is marked.
    for (x, y, wrong) in [(0, 1, "1,0"), (1, 2, "2,1")] {
        game.tap(game.at(ENEMY, point(&game, x, y)));
        game.enter(wrong);
    }
    game.enter("1,2");
    assert_eq!((game.turns(), game.battle().yours().attempts.len()), ((1, 1), 2));
}
