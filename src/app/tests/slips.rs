//! A slip of the hand never fires a shot or counts as a mistake.

use bevy_egui::egui::{Event, Key, pos2};

use super::driver::{Driver, ENEMY, OWN, button, keystroke};
use crate::app::board::picking::Cursor;
use crate::app::frame::Screen;
use crate::app::gameplay::shot_input::ShotBox;
use crate::play::{Lesson, Phase};
use crate::rules::{Cell, Point};

fn text(game: &Driver) -> &str {
    &game.app.world().resource::<ShotBox>().text
}

fn last_shot(game: &Driver) -> String {
    game.scene(ENEMY).grid.label(game.battle().yours().shots().last().unwrap().cell)
}

#[test]
fn the_keypad_starts_afresh_after_a_refusal_even_with_the_same_key() {
    for (refused, keys, fired) in [("−", "−3,2", "(−3,2)"), ("3", "3,2", "(3,2)")] {
        let mut game = Driver::battle_of("seed=1&keypad=1");
        game.tap_keys(refused);
        game.click("Fire");
        game.tap_keys(keys);
        game.click("Fire");
        assert_eq!(last_shot(&game), fired);
    }
}

#[test]
fn a_refused_shot_drops_those_that_were_queued_behind_it() {
    let mut game = Driver::open("seed=1");
    game.stalled = true;
    game.click("Start");
    // The opponent is still thinking, so the last two shots wait. The first of them is a repeat.
    ["1,1", "1,1", "2,2"].into_iter().for_each(|shot| game.enter(shot));
    assert_eq!(game.turns(), (1, 0));
    game.stalled = false;
    game.settle();
    assert_eq!((game.turns(), text(&game)), ((1, 1), "1,1"));
}

#[test]
fn a_stray_key_leaves_a_tapped_point_to_be_plotted() {
    let mut game = Driver::battle_of("seed=1&plot-it=1&keypad=1");
    game.resize(390.0, 664.0);
    game.enter("1,1");
    let Phase::Plot(called) = game.battle().phase() else { panic!("no shot was called") };
    let own = game.boards().position(|(scene, _)| scene.fleet_in_view).unwrap();
    game.finger(game.at(own, called));
    game.tap_keys("3");
    game.click("Plot it");
    assert!(game.turns() == (1, 1) && game.battle().yours().attempts[0].is_right());
    assert_eq!(text(&game), "");
}

#[test]
fn a_second_click_on_the_right_point_however_slow_answers_no_other_task() {
    let mut pupil = super::classroom::joined(&Default::default(), "W403-F253", "Ada");
    while let Some(task) = super::classroom::practice(&pupil).task() {
        super::classroom::answer(&mut pupil);
        if !task.exercise.kind().is_typed() {
            pupil.tap(pupil.at_point(0, task.point));
            pupil.wait(1.0);
        }
    }
    assert!(pupil.shows("10 of 10 right first time"));
}

#[test]
fn a_second_slip_at_one_point_is_named_too() {
    let mut game = Driver::battle_of("seed=1&name-it=1");
    game.tap(game.at_point(ENEMY, Point { x: 1, y: 2 }));
    game.enter("2,1");
    game.enter("1,-2");
    assert!(game.shows("Your y-coordinate has the wrong sign. Follow the arrows"));
}

#[test]
fn a_colon_may_stand_between_a_letter_and_its_number() {
    let mut game = Driver::battle_of("rules=classic&seed=1");
    game.enter("A:10");
    assert_eq!(last_shot(&game), "A10");
}

#[test]
fn the_keypad_types_and_deletes_at_the_caret() {
    let mut game = Driver::battle_of("seed=1&keypad=1");
    game.write("3,92");
    game.key(Key::ArrowLeft);
    game.tap_keys("⌫−");
    assert_eq!(text(&game), "3,−2");
}

#[test]
fn a_typed_shot_reaches_the_box_from_wherever_the_focus_is() {
    for (tabs, shot) in (1..9).zip(["C7", "B7"].into_iter().cycle()) {
        let mut game = Driver::battle_of("rules=classic&seed=1");
        (0..tabs).for_each(|_| game.key(Key::Tab));
        game.enter(shot);
        assert_eq!((game.turns(), last_shot(&game)), ((1, 1), shot.into()), "after {tabs} tabs");
    }
}

#[test]
fn more_enters_or_a_space_after_firing_plot_nothing_but_the_arrows_then_do() {
    let mut game = Driver::battle_of("seed=1&plot-it=1");
    game.enter("1,1");
    [Key::Enter, Key::Space, Key::Enter].into_iter().for_each(|key| game.key(key));
    assert_eq!(game.battle().yours().attempts, []);
    [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Enter]
        .into_iter()
        .for_each(|key| game.key(key));
    let given: Vec<_> =
        game.battle().yours().attempts.iter().map(|attempt| attempt.given).collect();
    assert_eq!(given, [Point { x: 0, y: 0 }]);
}

#[test]
fn a_second_enter_on_a_refused_answer_is_no_second_slip() {
    let mut game = Driver::battle_of("seed=1&name-it=1");
    game.tap(game.at_point(ENEMY, Point { x: 1, y: 2 }));
    game.enter("2,1");
    game.key(Key::Enter);
    game.click("Fire");
    assert_eq!(game.battle().yours().attempts.len(), 1);
}

#[test]
fn a_double_press_does_not_act_on_the_next_screen() {
    let mut game = Driver::open("");
    game.click("Enter a code");
    game.write(&Lesson::default().code());
    game.send([Key::Enter, Key::Enter].into_iter().flat_map(keystroke));
    assert_eq!(game.screen(), Screen::Placement);

    let mut game = Driver::open("screen=voyage");
    let at = game.find("Set sail");
    game.send([true, false, true, false].map(|pressed| button(at, pressed)));
    assert_eq!(
        (game.screen(), game.count::<crate::app::gameplay::placement_drag::Held>()),
        (Screen::Placement, 0)
    );
}

#[test]
fn a_click_on_a_control_or_a_board_does_not_fire_what_is_typed() {
    for label in ["Hint", "See the odds", "Settings", "‹ Menu", "3"] {
        let mut game = Driver::battle_of("seed=1");
        game.write("1,1");
        game.click(label);
        assert_eq!(game.turns(), (0, 0), "{label}");
    }
}

#[test]
fn a_finger_on_a_small_cell_counts_only_once_it_is_confirmed() {
    let mut game = Driver::battle_of("rules=classic&seed=1");
    game.resize(390.0, 664.0);
    game.finger(pos2(1.0, 1.0));
    let [near, wanted, other] = [0, 1, 5].map(|col| Cell { row: 6, col });
    for cell in [near, wanted] {
        game.finger(game.at(ENEMY, cell));
        let mut cursors = game.app.world_mut().query::<&Cursor>();
        assert!(cursors.iter(game.app.world()).any(|cursor| *cursor == Cursor::Tapped(cell)));
    }
    assert_eq!(game.turns(), (0, 0));
    game.finger(game.at(ENEMY, wanted));
    assert_eq!((game.turns(), last_shot(&game)), ((1, 1), "B7".into()));
    game.finger(game.at(ENEMY, other));
    game.finger(game.find("Fire"));
    assert_eq!(last_shot(&game), "F7");
}

#[test]
fn a_click_that_came_before_the_call_is_not_its_plot() {
    let mut game = Driver::open("seed=1&plot-it=1");
    game.stalled = true;
    game.clicks(&["OK", "Start"]);
    game.enter("1,1");
    game.tap(game.at(OWN, Cell { row: 0, col: 0 }));
    game.stalled = false;
    game.send([Event::PointerGone]);
    assert!(
        matches!(game.battle().phase(), Phase::Plot(_))
            && game.battle().yours().attempts.is_empty()
    );
}

#[test]
fn a_report_with_no_answers_gives_no_percentage() {
    let mut game = Driver::battle_of("seed=1&name-it=1");
    game.click("Report so far");
    assert!(game.shows("No answers yet") && !game.shows("%"));
}

#[test]
fn a_double_click_on_an_empty_odds_board_marks_one_cell() {
    let mut game = Driver::open("screen=odds&rules=quick");
    let cell = Cell { row: 2, col: 2 };
    let at = game.at(1, cell);
    game.tap(at);
    assert_eq!(game.at(1, cell), at);
}
