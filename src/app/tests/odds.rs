use bevy_egui::egui::Key;

use super::driver::Driver;
use crate::app::board::{Look, Pin};
use crate::app::frame::Screen;
use crate::app::platform::jobs::Job;
use crate::rules::Cell;

#[test]
fn the_sandbox_counts_as_marks_are_made_and_refuses_the_impossible() {
    let mut game = Driver::open("screen=odds&size=6x1&fleet=3,2&name-ships=never");
    assert!(game.shows("6 layouts still fit"));
    game.tap(game.at(1, Cell { row: 0, col: 0 }));
    assert!(game.shows("2 layouts still fit, down 67%"));
    game.tap(game.at(1, Cell { row: 0, col: 1 }));
    assert!(game.shows("Mark 2, “miss” at B1: no layout of the fleet fits"));
    game.click("Undo");
    let address = game.address();
    assert!(Driver::open(&address).shows("2 layouts still fit"));
}

#[test]
fn the_sliding_ships_add_up_to_the_number_on_the_cell() {
    let mut game = Driver::open("screen=replay&shot=0");
    game.tap(game.at(0, Cell { row: 0, col: 0 }));
    assert!(game.screen() == Screen::Odds && game.shows("Why A1 scores 19"));
    game.key(Key::Home);
    // Each of six ships covers a corner in two ways.
    for _ in 0..12 {
        game.key(Key::PageDown);
        let sliding = game.scene(0).ships.iter().find(|ship| ship.look == Look::Possible).unwrap();
        assert!(sliding.placement.covers(Cell { row: 0, col: 0 }));
    }
    game.key(Key::End);
    assert!(game.shows("12 × 1.5 + 1") && game.scene(0).ships.is_empty());
    game.click("What a miss removes");
    game.wait(5.0);
    assert_eq!(game.scene(0).ships.iter().filter(|ship| ship.look == Look::RuledOut).count(), 12);
}

#[test]
fn while_counts_run_an_estimate_shows_and_stale_work_is_dropped() {
    let mut game = Driver::open("screen=replay&shot=30");
    game.stalled = true;
    game.click("Options");
    game.click("Odds: Markov");
    assert!(game.shows("Working…"));
    let is_count = |job: &Job| matches!(job, Job::Count { .. });
    for _ in 0..10 {
        game.key(Key::ArrowRight);
        let counts: Vec<_> =
            game.machine.log().running.extract_if(.., |(_, job)| is_count(job)).collect();
        game.machine.finish_jobs(Job::run);
        game.machine.log().running = counts;
        game.settle();
    }
    assert!(game.shows("An estimate") && game.scene(1).heat.is_some());
    game.stalled = false;
    game.settle();
    assert!(game.shows("still fit"));
    let counted: Vec<_> = game
        .machine
        .log()
        .started
        .iter()
        .filter_map(|job| match job {
            Job::Count { seen } => Some(seen.shots().len()),
            _ => None,
        })
        .collect();
    assert_eq!(
        counted,
        [30, 31, 40, 39],
        "two were under way, and the last is compared with the one before"
    );

    game.stalled = true;
    game.key(Key::ArrowRight);
    game.click("‹ Menu");
    let started = game.machine.log().started.len();
    game.stalled = false;
    game.settle();
    assert_eq!((game.screen(), game.machine.log().started.len()), (Screen::Menu, started));
}

#[test]
fn the_review_grades_a_game_and_jumps_to_a_costly_shot() {
    let mut game = Driver::battle_of("rules=quick&seed=2");
    game.win();
    game.clicks(&["More", "Review my shots"]);
    assert!(game.shows("Hits: 9."), "{}", game.status());
    let is_jump =
        |text: &String| text.strip_prefix("Shot ").is_some_and(|rest| rest.parse::<u8>().is_ok());
    let jump = game.texts().iter().map(|(text, _)| text.clone()).rfind(is_jump).unwrap();
    game.click(&jump);
    assert!(game.status().contains(&format!("{jump}: ")) && game.status().contains("The best"));
}

#[test]
fn after_stepping_back_a_click_marks_and_undo_takes_the_mark_on_show_and_later_marks_stay() {
    let mut game = Driver::open("screen=odds&rules=quick&marks=0.0.miss,0.1.miss,0.2.miss&shot=1");
    game.tap(game.at(0, Cell { row: 5, col: 5 }));
    assert!(
        game.address().contains("shot=2")
            && game.address().contains("0.0.miss,5.5.miss,0.1.miss,0.2.miss")
    );
    game.clicks(&["Undo", "Undo", "Undo"]);
    assert!(game.address().contains("marks=0.1.miss,0.2.miss"), "{}", game.address());
}

#[test]
fn the_odds_board_keeps_its_marks_through_the_menu_the_tour_and_its_own_rules() {
    let mut game = Driver::open("screen=teach");
    game.click("Odds board");
    game.tap(game.at(0, Cell { row: 5, col: 5 }));
    game.clicks(&["Cartesian rules", "Cartesian rules", "‹ Menu"]);
    let mut tour = Driver::open_on(&game.machine.disk, "screen=tour&step=11&beat=3");
    tour.tap(tour.at(0, Cell { row: 1, col: 1 }));
    game.clicks(&["Teach", "Odds board"]);
    assert!(game.address().contains("marks=5.5.miss"), "{}", game.address());
}

#[test]
fn an_impossible_mark_is_named_and_no_map_carries_on() {
    let mut game = Driver::open("screen=odds&rules=classic&marks=0.0.hit,0.1.sunk.4");
    game.clicks(&["Sunk", "Carrier", "Destroyer 2"]);
    game.tap(game.at(0, Cell { row: 5, col: 5 }));
    assert!(game.shows("the Destroyer has already sunk, at B1"), "{}", game.status());
    let game = Driver::open("screen=odds&rules=classic&marks=5.5.sunk.0,1.1.miss");
    assert!(game.shows("Mark 1, “") && game.shows("at F6"), "{}", game.status());
    assert!(game.boards().all(|(scene, _)| scene.heat.is_none()));
    let (_, message_rect) = game.texts().iter().find(|(text, _)| text.contains("Mark 1")).unwrap();
    for (scene, geometry) in game.boards() {
        assert!(!geometry.paper.intersects(*message_rect), "the message covers the board");
        assert_eq!(scene.pins, [(Cell { row: 5, col: 5 }, Pin::Noted)]);
    }
}

#[test]
fn a_later_mark_is_never_blamed_while_an_earlier_one_is_being_checked() {
    let mut game = Driver::open("");
    game.stalled = true;
    game.visit("screen=odds&rules=classic&marks=5.5.sunk.0,1.1.miss");
    while game.machine.finish_jobs(Job::run) {
        game.settle();
        assert!(!game.shows("Mark 2"), "{}", game.status());
    }
    assert!(game.shows("Mark 1"), "{}", game.status());
}

#[test]
fn a_review_gives_no_verdict_before_every_shot_is_graded() {
    let mut game = Driver::open("");
    game.stalled = true;
    game.visit("screen=odds&rules=classic&marks=4.4.miss&tab=5");
    assert!(game.shows("Working out shot 1 of 1") && !game.shows("No shot gave"));
    game.stalled = false;
    game.settle();
    assert!(game.shows("No shot gave any chance away"), "{}", game.status());
}

#[test]
fn a_miss_that_rules_nothing_out_is_not_said_to_lower_any_score() {
    let game = Driver::open("screen=odds&rules=classic&marks=0.0.hit&tab=4&cell=7.7&still=1");
    assert!(game.shows("No other cell scores less") && !game.shows("now score"));
}

#[test]
fn undo_brings_back_a_cleared_board_and_its_rules() {
    let mut game = Driver::open("screen=odds&rules=quick&marks=0.0.miss,0.1.miss");
    let before = game.status().to_owned();
    ["Clear", "Quick rules", "Classic rules"].into_iter().for_each(|label| game.click(label));
    assert!(game.shows("30,093,975,536 layouts"));
    game.click("Undo");
    assert_eq!(game.status(), before);
}

#[test]
fn a_reload_of_the_odds_still_leads_back_to_the_game() {
    let mut battle = Driver::battle_of("rules=quick&seed=2");
    battle.enter("1,1");
    let replay = Driver::open("screen=replay&rules=quick&bots=hunter,markov&seed=3&shot=4");
    for (mut game, there, back) in [
        (battle, &["See the odds"][..], "‹ Battle"),
        (replay, &["Options", "Odds: Hunter"], "‹ Replay"),
    ] {
        let before = game.status().to_owned();
        game.clicks(there);
        let address = game.address();
        let mut reloaded = Driver::open_on(&game.machine.disk, &address);
        assert_eq!(reloaded.status(), game.status());
        reloaded.click(back);
        assert_eq!(reloaded.status(), before);
    }
}

#[test]
fn the_odds_of_a_bot_that_honours_contact_show_its_own_map() {
    let mut game = Driver::open("screen=replay&rules=study&bots=markov:contact&seed=3&shot=25");
    let recorded = game.scene(0).heat.clone();
    game.clicks(&["Options", "Odds: Markov + contact"]);
    let address = game.address();
    let mut reloaded = Driver::open(&address);
    assert_eq!(reloaded.scene(0).heat, recorded);
    reloaded.click("Explain a cell");
    reloaded.key(Key::Home);
    assert_eq!(reloaded.scene(0).heat, recorded);
    assert_ne!(Driver::open(&address.replace(":contact", "")).scene(0).heat, recorded);
}
