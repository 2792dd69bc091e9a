//! Two people on one device, and challenges.

use bevy::prelude::Visibility;
use bevy_egui::egui::Key;

use super::driver::{Driver, ENEMY, OWN, keystroke};
use crate::app::frame::Screen;
use crate::app::outcomes::BoardId;
use crate::bots::Placer;
use crate::play::{Phase, Seat};
use crate::rules::Point;

fn shows_a_board(game: &mut Driver) -> bool {
    let mut boards = game.app.world_mut().query::<(&BoardId, &Visibility)>();
    boards.iter(game.app.world()).any(|(_, visibility)| visibility != Visibility::Hidden)
}

#[test]
fn two_people_never_see_each_others_fleet_and_are_both_coached() {
    let mut game = Driver::open("screen=play&rules=quick&two-players=1&name-it=1");
    let first = game.ships(0);
    game.click("Start");
    assert!(game.shows("Player 2") && !shows_a_board(&mut game));
    game = game.reloaded();
    game.clicks(&["Place my fleet", "Randomize"]);
    let second = game.ships(0);
    game.click("Start");
    for (seat, own) in Seat::BOTH.into_iter().zip([first, second]) {
        game = game.reloaded();
        assert!(game.battle().phase() == Phase::Covered && !shows_a_board(&mut game));
        game.click("Show my boards");
        assert_eq!((game.ships(OWN), game.ships(ENEMY)), (own, Vec::new()));
        game.tap(game.at_point(ENEMY, Point { x: 1, y: 2 }));
        game.enter("2,1");
        assert!(game.status().contains("swapped"));
        game.write("1,2");
        game.send([Key::Enter; 2].into_iter().flat_map(keystroke));
        assert_eq!(
            (game.battle().phase(), game.battle().game(seat).attempts.len()),
            (Phase::Pass, 1)
        );
        game.wait(1.5);
        game.send([Key::Enter; 2].into_iter().flat_map(keystroke));
        assert!(!shows_a_board(&mut game), "a double Enter does not lift the cover");
    }
}

#[test]
fn a_challenge_travels_as_a_link_or_a_code_and_resumes_and_replays() {
    let mut game = Driver::battle_of("rules=quick&seed=2");
    game.enter("3,3");
    game.win();
    game.clicks(&["Challenge a friend", "Copy its link"]);
    assert_eq!(
        Driver::open(&game.copied()).battle().yours().fleet(),
        game.battle().theirs().fleet()
    );
    let code = game
        .texts()
        .iter()
        .map(|(text, _)| text.clone())
        .find(|text| text.starts_with('Z'))
        .unwrap();

    let mut friend = Driver::open("");
    friend.click("Enter a code");
    friend.enter(&code);
    assert!(friend.shows("in under 10 shots") && friend.ships(ENEMY).is_empty());
    assert_eq!(friend.battle().yours().fleet(), game.battle().yours().fleet());
    let first = friend.battle().yours().fleet().layout()[0]
        .cells(&friend.scene(ENEMY).grid)
        .next()
        .unwrap();
    friend.take_turn(first);
    let mut friend = friend.reloaded();
    friend.win();
    assert!(friend.shows("You win, 9 shots to 10!"), "{}", friend.status());
    friend.clicks(&["More", "Watch the replay"]);
    assert_eq!((friend.screen(), friend.boards().count()), (Screen::Replay, 1));
}

#[test]
fn the_hardest_opponent_can_hide_its_fleet_and_the_hint_then_says_so() {
    let mut game = Driver::open("screen=free-play&rules=quick&seed=4&hint=1&opponent=exact");
    game.clicks(&["It also hides its fleet well", "Play", "Start"]);
    let battle = game.reloaded().battle().clone();
    assert_eq!(
        *battle.yours().fleet(),
        Placer::Hiding.deal(&battle.lesson().rules, battle.seed().fleet(0))
    );
    assert!(game.shows("not a chance"));
}

#[test]
fn a_national_fleet_comes_with_an_opponent_that_knows_its_contact_rule() {
    for fleet in crate::rules::NationalFleet::ALL {
        let mut game = Driver::open("screen=free-play");
        game.clicks(&[fleet.title(), "Play", "Start"]);
        assert!(
            game.battle().lesson().rules == fleet.rules()
                && game.battle().lesson().opponent.contact()
        );
    }
}

#[test]
fn a_challenge_says_when_it_is_lost_and_an_ordinary_game_follows_it() {
    let fleet = crate::rules::Fleet::random(
        &crate::rules::Preset::Quick.rules(),
        &mut crate::rules::Seed(1).rng(),
    );
    let challenge = crate::play::Challenge { fleet, shots: 10, name_it: false };
    let mut game = Driver::open(&format!("challenge={}", challenge.code()));
    let water = fleet
        .rules()
        .grid()
        .cells()
        .filter(|&cell| !fleet.layout().iter().any(|ship| ship.covers(cell)));
    // The fleet has nine cells, so one miss still allows a tie.
    for (cell, is_lost) in water.zip([false, true]) {
        game.take_turn(cell);
        assert_eq!(game.shows("Your friend has won"), is_lost);
    }
    game.win();
    game.clicks(&["Play the computer", "Start"]);
    assert!(game.shows("Hint") && game.boards().count() == 2);
}
