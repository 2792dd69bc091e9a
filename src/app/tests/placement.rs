use bevy::prelude::With;
use bevy_egui::egui::{Event, Key, Pos2, TouchPhase, vec2};

use super::driver::{Driver, button, key_event, keystroke, touch};
use crate::app::board::Look;
use crate::app::board::ships::{Movable, Position, Ship};
use crate::app::frame::Screen;
use crate::app::gameplay::placement_drag::Held;
use crate::play::ship_moves;
use crate::rules::{Cell, Placement};

fn layout(game: &Driver) -> Vec<Placement> {
    let world = game.app.world();
    let mut ships = world.try_query_filtered::<(&Ship, &Position), With<Movable>>().unwrap();
    let ships = ships.iter(world).sort_by_key::<&Ship, _>(|ship| ship.key);
    ships.map(|(_, position)| position.0).collect()
}

fn handle(game: &Driver, ship: usize) -> Pos2 {
    game.boards().next().unwrap().1.at(ship_moves::handle(&layout(game)[ship]))
}

fn drag(game: &mut Driver, from: Pos2, to: Pos2) {
    game.send([button(from, true), Event::PointerMoved(to), button(to, false)]);
}

/// Ships of lengths 3 and 2, lying across: the first on B2 to D2, the second on B6 and C6.
fn two_ships(contact: &str) -> Driver {
    let mut game = Driver::open(&format!("size=7x7&fleet=3,2&contact={contact}&seed=1"));
    for (ship, cell) in [(1, Cell { row: 5, col: 1 }), (0, Cell { row: 1, col: 2 })] {
        let (from, to) = (handle(&game, ship), game.at(0, cell));
        drag(&mut game, from, to);
        if layout(&game)[ship].vertical {
            game.tap(to);
        }
    }
    assert_eq!(layout(&game), [across(1, 1, 3), across(5, 1, 2)]);
    game
}

fn across(row: i8, col: i8, length: u8) -> Placement {
    Placement { row, col, length, vertical: false }
}

#[test]
fn the_hull_drags_the_ship_and_it_snaps() {
    let mut game = two_ships("any");
    let (from, to) = (game.at(0, Cell { row: 1, col: 3 }), game.at(0, Cell { row: 3, col: 5 }));
    drag(&mut game, from, to + vec2(20.0, -25.0));
    assert_eq!(layout(&game)[0], across(3, 3, 3));
}

#[test]
fn only_a_click_on_the_dot_turns() {
    let mut game = two_ships("any");
    let dot = handle(&game, 0);
    game.tap(game.at(0, Cell { row: 1, col: 3 }));
    game.send([
        button(dot, true),
        Event::PointerMoved(dot + vec2(150.0, 0.0)),
        Event::PointerMoved(dot),
        button(dot, false),
    ]);
    assert_eq!(
        layout(&game)[0],
        across(1, 1, 3),
        "neither a click on the hull nor a drag that returns"
    );
    game.send([button(dot, true), button(dot + vec2(3.0, 2.0), false)]);
    assert_eq!(layout(&game)[0], Placement { row: 0, col: 2, length: 3, vertical: true });
}

#[test]
fn each_fault_is_shown_with_its_reason_and_holds_up_start() {
    let faults = [
        (Cell { row: 5, col: 2 }, "The Cruiser overlaps the Destroyer."),
        (Cell { row: 4, col: 4 }, "The Cruiser touches the Destroyer."),
        (Cell { row: 1, col: 6 }, "The Cruiser hangs off the grid."),
    ];
    for (cell, reason) in faults {
        let mut game = two_ships("none");
        let (from, to) = (handle(&game, 0), game.at(0, cell));
        drag(&mut game, from, to);
        assert!(game.shows(reason), "{reason}");
        assert_eq!(game.ships(0)[0].look, Look::Wrong);
        game.click("Start");
        game.key(Key::Enter);
        assert_eq!(game.screen(), Screen::Placement);
    }
}

#[test]
fn a_ship_turned_at_the_edge_hangs_off_and_turns_back() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 0), game.at(0, Cell { row: 0, col: 2 }));
    drag(&mut game, from, to - vec2(0.0, 900.0));
    game.tap(to);
    assert!(game.shows("hangs off the grid"));
    game.tap(to);
    assert_eq!(layout(&game)[0], across(0, 1, 3));
}

#[test]
fn randomize_in_mid_drag_lets_go_of_the_ship() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 0), game.at(0, Cell { row: 6, col: 6 }));
    game.send([button(from, true), Event::PointerMoved(to)]);
    game.tab_to("Randomize");
    game.key(Key::Enter);
    let random = layout(&game);
    assert!(game.shows("Your fleet is ready"), "the drag had left the ship off the grid");
    game.send([Event::PointerMoved(from), button(from, false)]);
    assert_eq!(layout(&game), random);
}

#[test]
fn a_cancelled_touch_puts_the_ship_back() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 0), game.at(0, Cell { row: 3, col: 3 }));
    game.send([touch(from, TouchPhase::Start), button(from, true), Event::PointerMoved(to)]);
    assert_ne!(layout(&game)[0], across(1, 1, 3));
    game.send([touch(to, TouchPhase::Cancel), Event::PointerGone, Event::PointerMoved(to)]);
    assert_eq!(layout(&game)[0], across(1, 1, 3));
}

#[test]
fn escape_puts_a_held_ship_back_and_the_release_then_does_nothing() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 0), game.at(0, Cell { row: 3, col: 3 }));
    game.send([button(from, true), Event::PointerMoved(to)]);
    assert_eq!(layout(&game)[0], across(3, 2, 3));
    game.key(Key::Escape);
    assert_eq!((game.count::<Held>(), layout(&game)[0]), (0, across(1, 1, 3)));
    game.send([Event::PointerMoved(to + vec2(5.0, 0.0)), button(to, false)]);
    assert_eq!(layout(&game)[0], across(1, 1, 3));
}

#[test]
fn reset_gives_the_first_layout() {
    let mut game = Driver::open("seed=3");
    let first = layout(&game);
    game.click("Randomize");
    assert_ne!(layout(&game), first);
    game.click("Reset");
    assert_eq!(layout(&game), first);
}

#[test]
fn keys_alone_place_the_fleet_that_is_then_fought_over() {
    let mut game = two_ships("any");
    game.write("n");
    game.send([Key::ArrowUp, Key::ArrowUp, Key::ArrowRight].into_iter().flat_map(keystroke));
    game.write("r");
    // Enter is held down: it starts the battle, and must not go on to do anything there.
    game.send([key_event(Key::Enter, true)]);
    (0..5).for_each(|_| game.send([key_event(Key::Enter, true)]));
    let placed = [across(1, 1, 3), Placement { row: 3, col: 2, length: 2, vertical: true }];
    assert_eq!(game.battle().theirs().fleet().layout(), placed);
    assert_eq!(game.turns(), (0, 0));
}

#[test]
fn a_ship_entity_is_held_from_press_to_release_and_moves_meanwhile() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 1), game.at(0, Cell { row: 3, col: 4 }));
    assert_eq!(game.count::<Held>(), 0);
    game.send([button(from, true), Event::PointerMoved(to)]);
    assert_eq!((game.count::<Held>(), game.ships(0)[1].placement), (1, across(3, 4, 2)));
    game.send([button(to, false), Event::PointerMoved(from)]);
    assert_eq!((game.count::<Held>(), game.ships(0)[1].placement), (0, across(3, 4, 2)));
}

#[test]
fn an_arranged_fleet_survives_a_reload_and_the_menu_but_is_in_no_copied_link() {
    let mut game = two_ships("any");
    let (from, to) = (handle(&game, 0), game.at(0, Cell { row: 5, col: 2 }));
    drag(&mut game, from, to);
    let arranged = game.ships(0);
    assert_eq!(game.reloaded().ships(0), arranged);
    game.clicks(&["‹ Menu", "Free play", "Play"]);
    assert_eq!(game.ships(0), arranged);
    game.clicks(&["Settings", "Copy link"]);
    assert!(game.copied().contains("seed=1") && !game.copied().contains("&ships="));
}

#[test]
fn the_meter_follows_the_fleet_and_a_slow_one_does_not_hold_up_the_drag() {
    let mut game = two_ships("any");
    game.click("How well is it hidden?");
    game.stalled = true;
    let (from, to) = (handle(&game, 1), game.at(0, Cell { row: 6, col: 0 }));
    drag(&mut game, from, to);
    assert!(layout(&game)[1] == across(6, 0, 2) && !game.status().contains("Markov sinks"));
    game.stalled = false;
    game.settle();
    let rules = game.scene(0).rules.unwrap();
    let shots =
        crate::bots::Concealment::of(&crate::rules::Fleet::new(&rules, &layout(&game)).unwrap())
            .shots;
    assert!(
        game.status().contains(&format!("Markov sinks it in {shots:.0} shots")),
        "{}",
        game.status()
    );
}
