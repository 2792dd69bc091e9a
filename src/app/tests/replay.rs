use bevy_egui::egui::Key;

use super::driver::Driver;
use crate::app::board::{Look, Pin};
use crate::app::frame::Screen;
use crate::record::{Game, Record};

const BUNDLED: &[u8] = include_bytes!("../../../assets/replays/markov-uniform.json");

fn bundled() -> Record {
    Record::read(BUNDLED).unwrap()
}

fn fired(game: &Driver) -> Vec<usize> {
    game.boards().map(|(scene, _)| scene.shots.len()).collect()
}

#[test]
fn the_tracks_advance_together_and_a_finished_one_holds() {
    let mut game = Driver::open("");
    game.click("Watch");
    game.write("++++");
    game.wait(3.5);
    let lengths: Vec<_> = bundled().games.iter().map(|game| game.shots().len()).collect();
    assert_eq!(fired(&game), lengths);
    game.write("o");
    game.wait(4.0);
    assert!(fired(&game)[1] < lengths[1], "it has looped");
}

#[test]
fn keys_and_the_slider_move_both_ways_and_the_heat_is_the_recorded_one() {
    let mut game = Driver::open("screen=replay&shot=7");
    for (key, shots) in [
        (Key::PageDown, 8),
        (Key::ArrowRight, 9),
        (Key::ArrowLeft, 8),
        (Key::Home, 0),
        (Key::PageUp, 0),
    ] {
        game.key(key);
        assert_eq!(fired(&game), [shots, shots]);
        let markov = &bundled().games[0];
        assert_eq!(game.scene(0).heat, markov.thinking()[shots].heat);
        assert!(game.scene(0).pins.contains(&(markov.shots()[shots].cell, Pin::Next)));
    }
    game.tap(game.find("50") - bevy_egui::egui::vec2(0.0, 30.0));
    let scrubbed = fired(&game)[1];
    assert_eq!(scrubbed, 50);
    game.wait(2.0);
    assert_eq!(fired(&game)[1], scrubbed);
}

#[test]
fn the_viewer_sees_the_hidden_hulls_unless_guessing_or_asking_not_to() {
    let hulls =
        |game: &Driver| game.scene(0).ships.iter().filter(|ship| ship.look == Look::Hidden).count();
    let mut game = Driver::open("screen=replay&shot=1");
    assert_eq!(hulls(&game), 6);
    game.write("g");
    assert!(game.scene(0).ships.is_empty());
    game.write("g");
    game.clicks(&["Options", "Reveal fleet"]);
    assert!(game.scene(0).ships.is_empty() && game.reloaded().scene(0).ships.is_empty());
    game.click("Heatmap");
    assert_eq!(game.scene(0).heat, None);
}

#[test]
fn a_guess_is_ranked_only_after_the_reveal() {
    let mut game = Driver::open("screen=replay&predict=1");
    assert!(game.scene(0).heat.is_none() && game.scene(0).pins.is_empty());
    game.tap(game.at(0, bundled().games[0].shots()[0].cell));
    assert!(!game.shows("the very shot"));
    game.key(Key::PageDown);
    assert!(
        game.shows("the very shot that you guessed")
            && game.scene(0).heat.is_some()
            && fired(&game) == [0, 0]
    );
    game.key(Key::PageDown);
    assert!(game.scene(0).heat.is_none() && fired(&game) == [1, 1]);
}

#[test]
fn a_bad_file_is_named_and_what_was_on_screen_stays() {
    let mut game = Driver::open("screen=replay&shot=7");
    game.drop_file("lié.json", String::from_utf8_lossy(BUNDLED).replacen("\"miss\"", "\"hit\"", 1));
    assert!(
        game.shows("lié.json cannot be opened") && game.shows("game 1, shot "),
        "{}",
        game.status()
    );
    game.drop_file("cut.json", &BUNDLED[..500]);
    game.drop_file("photo.png", *b"\x89PNG\r\n\x1a\n\0\0");
    assert!(game.shows("cut.json cannot") && game.shows("photo.png cannot"));
    assert_eq!(fired(&game), [7, 7]);
    game.wait(1.0);
    game.drop_file("good.json", BUNDLED);
    assert!(!game.shows("cannot be opened"), "a good file takes the refusals down");
}

#[test]
fn a_dropped_record_races_can_be_watched_alone_and_survives_a_reload() {
    let mut record = bundled();
    record.games[0].player = "<b>".repeat(2000);
    let other = crate::rules::Fleet::random(&record.rules, &mut crate::rules::Seed(99).rng());
    record.games.insert(1, Game::new("Nobody", &other));
    let mut game = Driver::open("");
    game.drop_file("class.json", record.to_json());
    assert!(game.boards().count() == 2 && game.shows("Uniform") && !game.shows("Nobody"));
    assert!(game.texts().iter().all(|(_, rect)| rect.left() >= 0.0 && rect.right() <= 1280.0));

    game.key(Key::End);
    let address = game.address();
    assert_eq!(Driver::open_on(&game.machine.disk, &address).status(), game.status());

    game.clicks(&["Options", "↓"]);
    game.click("2. Nobody");
    assert!(game.boards().count() == 1 && game.shows("The game stopped here"));
}

#[test]
fn a_new_race_can_be_run_on_a_placed_fleet() {
    let mut game = Driver::open("screen=replay&reveal=1");
    game.clicks(&["Options", "New race", "Quick", "Place the fleet myself"]);
    let placements = |game: &Driver, board| {
        game.scene(board).ships.iter().map(|ship| ship.placement).collect::<Vec<_>>()
    };
    let placed = game.reloaded().ships(0).iter().map(|ship| ship.placement).collect::<Vec<_>>();
    game.click("Start");
    assert_eq!((game.screen(), placed.len()), (Screen::Replay, 3));
    assert!(placements(&game, 0) == placed && placements(&game, 1) == placed);
    game.key(Key::End);
    game.clicks(&["Settings", "Copy link"]);
    assert_eq!(Driver::open(&game.copied()).scene(1), game.scene(1));
}

#[test]
fn asking_the_room_pauses_the_race() {
    let mut game = Driver::open("screen=replay");
    game.wait(6.0);
    game.write("g");
    let asked_at = fired(&game);
    game.wait(9.0);
    assert_eq!(fired(&game), asked_at);
}

#[test]
fn a_finished_race_names_its_winner_and_not_before() {
    let mut game = Driver::open("screen=replay&shot=44");
    assert!(game.shows("Markov leads by") && !game.shows("wins"));
    game.key(Key::End);
    assert!(game.status().ends_with("Markov wins, 45 shots to 88."), "{}", game.status());
    assert!(
        Driver::open("screen=replay&size=1x1&fleet=1&bots=uniform,hunter&shot=1").shows("A tie")
    );
}

#[test]
fn a_guess_among_equal_cells_is_a_tie_and_a_spent_cell_is_no_guess() {
    let mut game = Driver::open("screen=replay&predict=1&shot=4");
    game.tap(game.at(0, bundled().games[0].shots()[0].cell));
    assert!(game.shows("already fired at"));
    game.tap(game.at(0, crate::rules::Cell { row: 9, col: 0 }));
    game.key(Key::PageDown);
    assert!(game.shows("A10 ties for 5 to 96 of 96"), "{}", game.status());
}

#[test]
fn a_bot_that_races_itself_plays_two_games_and_races_are_told_apart() {
    let game = Driver::open("screen=replay&rules=classic&bots=markov,markov&seed=1&shot=99");
    assert!(game.scene(0).shots != game.scene(1).shots && game.shows("Markov 2"));

    let mut record = bundled();
    let other = crate::rules::Fleet::random(&record.rules, &mut crate::rules::Seed(99).rng());
    record.games.extend(["markov", "uniform"].map(|bot| Game::new(bot, &other)));
    let mut game = Driver::open("");
    game.drop_file("two.json", record.to_json());
    game.clicks(&["Options", "↓", "Race 2: Markov vs Uniform"]);
    assert!(game.shows("The game stopped here"));
}

#[test]
fn another_programs_score_is_not_explained_as_ours_and_a_blank_map_is_called_blank() {
    let mut record = bundled();
    let (original, fleet) = (record.games[0].clone(), *record.games[0].fleet());
    record.games = vec![Game::new("Markov", &fleet)];
    for (shot, score) in original.shots().iter().zip([50.0, 0.0]) {
        let heat =
            crate::rules::Heat { kind: crate::rules::HeatKind::Score, cells: vec![score; 100] };
        record.games[0]
            .fire(shot.cell, crate::record::Thinking { mode: None, heat: Some(heat) })
            .unwrap();
    }
    let mut game = Driver::open("still=1");
    game.drop_file("java.json", record.to_json());
    game.tap(game.at(0, crate::rules::Cell { row: 0, col: 0 }));
    assert!(game.shows("our Markov’s. The recording has 50 here"), "{}", game.status());
    game.click("‹ Replay");
    game.key(Key::PageDown);
    assert!(game.shows("Here the recorded map is blank"));
}
