//! Figures and sentences that must be true of the very position on screen.

use bevy_egui::egui::Key;

use super::driver::Driver;
use crate::odds;
use crate::play::Caveat;
use crate::record::Record;
use crate::rules::{Cell, Observation, Outcome, Preset, Shot};

#[test]
fn a_hint_against_a_hiding_fleet_is_no_chance_and_the_ships_stay_in_view() {
    let mut game = Driver::battle_of("rules=quick&seed=1&placer=hiding&hint=1");
    assert!(game.shows("not a chance") && game.shows("Enemy fleet: 3 of 3 afloat"));
    game.win();
    game.click("More");
    assert!(game.shows("Save the record") && !game.shows("Review my shots"));
    game.clicks(&["Close"]);
}

#[test]
fn a_voyage_game_is_never_graded_even_from_its_file() {
    let mut game = Driver::battle_of("level=1");
    game.win();
    let file = game.battle().record().to_json();
    let caveats =
        Record::read(file.as_bytes()).unwrap().games.iter().map(Caveat::of).collect::<Vec<_>>();
    assert_eq!(caveats, [Some(Caveat::Clues), Some(Caveat::PlacedByPerson)]);

    let mut viewer = Driver::open("still=1");
    viewer.drop_file("voyage.json", file);
    viewer.clicks(&["Options", "Odds: You", "Review"]);
    for screen in [viewer.reloaded(), viewer] {
        assert!(screen.status().ends_with("So the shots are not graded."), "{}", screen.status());
    }
}

#[test]
fn a_miss_says_how_many_cells_it_lowers() {
    let rules = Preset::Study.rules();
    let before = Observation::new(&rules);
    let mut after = before.clone();
    after.push(Shot { cell: Cell { row: 4, col: 5 }, outcome: Outcome::Miss, ship: None }).unwrap();
    let [old, new] = [&before, &after].map(|seen| odds::markov(seen, false).cells);
    let lowered = after.unfired().iter().filter(|&cell| new[cell] < old[cell]).count();
    // The longest ship reaches four cells each way, but B5 keeps its score.
    assert!(lowered < 16 && old[41] == new[41]);
    let mut game = Driver::open("screen=odds&rules=study&tab=4&cell=4.5");
    game.key(Key::End);
    assert!(game.shows(&format!("{lowered} other cells now score less.")));
}

#[test]
fn no_cell_is_explained_after_an_impossible_mark() {
    let mut game = Driver::open("screen=odds&size=3x1&fleet=2");
    game.tap(game.at(0, Cell { row: 0, col: 1 }));
    game.click("Explain a cell");
    assert!(game.boards().next().is_none() && game.status().contains("B1"), "{}", game.status());
}

#[test]
fn a_link_is_called_copied_only_if_it_leads_there() {
    let mut game = Driver::open("screen=lab&rules=quick&bots=uniform,hunter&games=4");
    game.click("Copy link");
    assert!(game.shows("has no web address") && !game.shows("Link copied"));
    let link = game.copied();

    let mut other = Driver::open("");
    other.drop_file(
        "means.csv",
        include_str!("../../../tests/fixtures/results-v1/performance_summary.csv"),
    );
    other.click("Copy link");
    assert!(other.shows("no link can carry them") && other.copied().is_empty());

    let mut other = Driver::open("");
    other.click("Enter a code");
    other.paste(&link);
    other.key(Key::Enter);
    assert!(other.status().starts_with("4 games each."), "{}", other.status());
}
