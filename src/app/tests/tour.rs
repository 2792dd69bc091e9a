//! The lecture, run from a clicker.

use bevy_egui::egui::Key;

use super::driver::{Driver, key_event};
use crate::app::board::{Look, Scene};
use crate::app::frame::Screen;

/// What the room sees, apart from the banners that pass.
fn stage(game: &Driver) -> (String, Vec<Scene>) {
    (game.status().to_owned(), game.boards().map(|(scene, _)| scene.clone()).collect())
}

/// Presses forward from the step's question to its answer, and gives what each beat showed.
fn three_beats(game: &mut Driver, step: usize) -> [(String, Vec<Scene>); 3] {
    let question = stage(game);
    assert!(
        question.0.starts_with(&format!("Tour, step {step} of 12")) && question.0.contains('?')
    );
    game.key(Key::PageDown);
    game.wait(0.3);
    assert_ne!(stage(game), question, "step {step} demonstrates nothing");
    game.key(Key::PageDown);
    assert!(game.address().contains("beat=2"), "a press only finishes the demonstration");
    let demonstration = stage(game);
    game.key(Key::PageDown);
    assert!(game.address().contains("beat=3") && stage(game).0 != demonstration.0);
    [question, demonstration, stage(game)]
}

#[test]
fn forward_asks_demonstrates_and_answers_and_back_undoes_each_beat() {
    let mut game = Driver::open("screen=tour");
    let mut beats = Vec::new();
    for step in 1..=9 {
        beats.extend(three_beats(&mut game, step));
        // The next step plays slow bots for some seconds.
        game.stalled = step == 9;
        game.key(Key::PageDown);
    }
    game.key(Key::PageUp);
    game.stalled = false;
    game.settle();
    while let Some(beat) = beats.pop() {
        assert_eq!(stage(&game), beat);
        game.key(Key::PageUp);
    }
}

#[test]
#[ignore = "plays the slow bots for some seconds"]
fn the_last_steps_have_their_beats_too_and_one_press_too_many_stays_in_the_tour() {
    let mut game = Driver::open("screen=tour&step=10");
    for step in 10..=12 {
        three_beats(&mut game, step);
        game.key(Key::PageDown);
    }
    assert!(game.address().contains("step=12&beat=3") && game.screen() == Screen::Tour);
    assert!(game.shows("Exact needs the fewest, 4") && !game.shows("Scan to play"));
    game.key(Key::F2);
    assert!(!game.shows("where you host it"), "the room is not asked");
    game.key(Key::F2);
    game.click("Game’s address, for the link");
    game.write("example.org/b");
    assert!(game.shows("Scan to play"));
}

#[test]
fn no_step_shows_its_answer_first_or_a_term_before_it_is_taught() {
    for (step, answer) in [(1, "88"), (3, "38"), (6, "45"), (11, "30,093,975,536")] {
        let question = Driver::open(&format!("screen=tour&step={step}&reveal=1&numbers=1"));
        assert!(!question.shows(answer) && !question.status().contains(answer), "step {step}");
        assert!(question.boards().all(|(scene, _)| scene.ships.is_empty()), "step {step}");
        let answered = Driver::open(&format!("screen=tour&step={step}&beat=3"));
        assert!(answered.shows(answer), "{}", answered.status());
    }
    let counts = Driver::open("screen=tour&step=3&beat=3").scene(0).heat.clone().unwrap();
    assert_eq!([0, 9, 90, 99].map(|corner| counts.cells[corner]), [12.0; 4], "no chequerboard yet");
    for (term, step) in
        [("core", 3), ("Markov", 6), ("whisker", 8), ("Monte Carlo", 9), ("Exact", 11)]
    {
        let earlier = (1..step).map(|step| (step, 3)).chain([(step, 1)]).filter(|&at| at != (6, 1));
        for (step, beat) in earlier {
            let mut game = Driver::open("");
            game.stalled = step > 6;
            game.visit(&format!("screen=tour&step={step}&beat={beat}"));
            assert!(!game.shows(term), "{term} is on step {step}");
        }
    }
}

#[test]
fn a_demonstration_ends_by_itself_and_waits_for_the_answer_to_be_asked_for() {
    let mut game = Driver::open("screen=tour&step=3");
    game.key(Key::PageDown);
    game.wait(2.0);
    assert!(game.scene(0).ships.iter().any(|ship| ship.look == Look::Possible));
    game.write("b");
    let blanked = stage(&game);
    game.wait(30.0);
    assert_eq!(stage(&game), blanked);
    game.key(Key::PageDown);
    game.wait(30.0);
    assert!(game.shows("38") && game.scene(0).heat.is_none() && game.address().contains("beat=2"));
    game.key(Key::PageDown);
    assert!(game.scene(0).heat.is_some() && game.reloaded().status() == game.status());
}

#[test]
fn the_tours_switches_and_those_of_watch_leave_each_other_alone() {
    let mut game = Driver::open("screen=replay&shot=3");
    game.write("hr");
    game.visit("screen=tour&step=6&beat=1");
    assert!(game.scene(0).heat.is_some());
    game.write("gn");
    assert!(game.scene(0).heat.is_none());
    game.visit("screen=replay&shot=3");
    assert!(game.scene(0).heat.is_none() && !game.shows("guess") && game.scene(0).ships.is_empty());
}

#[test]
fn a_held_key_is_one_press() {
    let mut game = Driver::open("screen=tour&step=3");
    for _ in 0..5 {
        game.send([key_event(Key::PageDown, true)]);
    }
    assert!(game.address().contains("step=3&beat=2") && game.shows("»"), "{}", game.address());
}

#[test]
fn forward_continues_a_paused_or_stepped_race() {
    let shot_count = |game: &Driver| game.scene(1).shots.len();
    for (keys, is_playing_after) in [("k", true), ("l", true), ("g", false)] {
        let mut game = Driver::open("screen=tour&step=6");
        game.key(Key::PageDown);
        game.write(keys);
        let paused_at = shot_count(&game);
        game.key(Key::PageDown);
        assert!(shot_count(&game) <= paused_at + 2 && !game.shows("45"), "{keys}");
        game.wait(15.0);
        assert_eq!(shot_count(&game) > paused_at + 2, is_playing_after, "{keys}");
    }
}
