use bevy::prelude::Messages;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Key;

use super::driver::Driver;
use crate::app::frame::Screen;
use crate::app::platform::jobs::Job;
use crate::app::services::links::Visit;
use crate::arena::{Plan, Report, Results};
use crate::play::Link;
use crate::rules::{Preset, Seed};

const LAB: &str = "screen=lab&rules=study&bots=uniform,markov&seed=5";

fn plan() -> Plan {
    let bots = vec!["uniform".parse().unwrap(), "markov".parse().unwrap()];
    Plan::new(Preset::Study.rules(), bots, Seed(5))
}

fn report(games: u64) -> Report {
    Report::new(&plan(), &plan().run(0..games, || 0.0).unwrap())
}

#[test]
fn batches_add_up_to_one_run_and_the_files_chart_again() {
    let mut game = Driver::open(&format!("{LAB}&games=50"));
    assert_eq!(game.status(), format!("50 games each. {}", report(50).compare(0, 1).sentence));
    game.click("Save CSV");
    let files = game.machine.log().files.clone();
    let mut other = Driver::open("");
    files.into_iter().for_each(|(name, bytes)| other.drop_file(&name, bytes));
    assert_eq!(other.screen(), Screen::Lab);
    let mean = Results::new(&plan(), &report(50)).means[1].mean.value;
    assert!(
        other.shows(&format!("{mean:.1}"))
            && other.shows("Who wins most?")
            && other.shows("Who beats whom?")
    );
}

#[test]
fn leaving_pauses_the_run_and_stop_keeps_what_was_gathered() {
    let mut game = Driver::open(LAB);
    game.stalled = true;
    game.click("Run");
    game.click("‹ Menu");
    game.machine.finish_jobs(Job::run);
    game.settle();
    assert!(game.machine.log().running.is_empty());
    game.clicks(&["Teach", "Strategy lab"]);
    game.click("Stop");
    game.stalled = false;
    game.settle();
    assert_eq!(game.status(), format!("4 games each. {}", report(4).compare(0, 1).sentence));
}

#[test]
fn a_bar_of_the_distribution_opens_a_game_of_that_length() {
    let mut game = Driver::open(&format!("{LAB}&games=200&tab=4"));
    let row = game.texts().iter().rfind(|(text, _)| text == "Markov").unwrap().1.center();
    game.tap(bevy_egui::egui::pos2(game.find("50").x, row.y));
    game.key(bevy_egui::egui::Key::End);
    assert_eq!(game.status(), "Markov: 50 shots · 19 hits. Finished in 50 shots.");
}

#[test]
fn the_guide_shows_what_ignoring_contact_costs() {
    let mut game = Driver::open(&format!("{LAB}&games=100"));
    game.click("How to read these numbers");
    game.click("Show what ignoring it costs");
    assert!(game.shows("Markov + contact is better than Markov"), "{}", game.status());
}

#[test]
fn the_seed_can_be_tapped_in() {
    let mut game = Driver::open(&format!("{LAB}&keypad=1"));
    game.tap(game.find("5") + bevy_egui::egui::vec2(20.0, 0.0));
    game.clicks(&["⌫", "4", "2"]);
    assert!(game.machine.log().address.contains("seed=42"), "{}", game.machine.log().address);
}

#[test]
fn neither_the_tour_nor_a_file_costs_the_labs_results_and_each_says_what_it_is_of() {
    let mut game = Driver::open(&format!("{LAB}&games=50"));
    let (mine, about) = (game.status().to_owned(), "Study rules, seed 5, 50 games");
    game.clicks(&["Study rules", "Classic rules"]);
    assert!(game.shows(about) && game.shows("Press Run to play the new set-up"));
    game.app.world_mut().trigger(Visit(Link::read("screen=tour&step=7").0));
    game.settle();
    assert_ne!(game.status(), mine);
    game.clicks(&["‹ Menu", "Teach", "Strategy lab"]);
    assert_eq!(game.status(), mine);

    let (name, text) =
        Results { origin: None, ..Results::new(&plan(), &report(8)) }.csv_files()[0].clone();
    game.drop_file(name, text);
    assert!(game.shows("Rules and seed not recorded"));
    game.clicks(&["Earlier results", about]);
    assert_eq!(game.status(), mine);
    game.click("Save a row for each game");
    assert_eq!(
        game.machine.log().files[0]
            .1
            .split(|&byte| byte == b'\n')
            .filter(|row| !row.is_empty())
            .count(),
        51
    );
}

#[test]
fn a_seed_box_that_is_cleared_takes_the_next_number_as_typed() {
    let mut game = Driver::open(LAB);
    game.click("5");
    [Key::End, Key::Backspace].into_iter().for_each(|key| game.key(key));
    game.write("42");
    assert_eq!(Link::read(&game.address()).0.lesson.seed, Some(Seed(42)));
}

#[test]
fn the_last_batch_is_shown_with_no_further_event_to_wake_the_window() {
    let mut game = Driver::open(&format!("{LAB}&games=2"));
    game.stalled = true;
    game.click("Run");
    game.wait(2.0);
    game.machine.finish_jobs(Job::run);
    // The answer wakes the window for one frame. Any other has to be asked for.
    let mut requests = game.app.world().resource::<Messages<RequestRedraw>>().get_cursor_current();
    game.app.update();
    while requests.read(game.app.world().resource()).count() > 0 {
        game.app.update();
    }
    assert!(game.status().starts_with("2 games each."), "{}", game.status());
}
