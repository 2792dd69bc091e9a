use bevy_egui::egui::{Event, Key, Rect};

use super::driver::{Driver, key_event};
use crate::app::frame::Screen;
use crate::app::ui::gui::Gui;

const PLACES: [&str; 19] = [
    "",
    "screen=voyage",
    "screen=free-play",
    "screen=teach",
    "screen=class",
    "screen=lesson&step=2",
    "screen=help",
    "seed=1",
    "screen=replay&shot=20&numbers=1",
    "screen=odds&rules=quick",
    "screen=odds&rules=quick&tab=2",
    "screen=odds&rules=quick&tab=3",
    "screen=odds&rules=quick&tab=5&marks=0.0.miss",
    "screen=lab&bots=uniform,hunter,markov&games=10",
    "screen=lesson",
    "screen=tour",
    "screen=tour&step=3&beat=2",
    "screen=tour&step=7&beat=3",
    "screen=replay&luck=1",
];

fn every_screen() -> impl Iterator<Item = Driver> {
    let battles = ["seed=1", "rules=classic&seed=1&keypad=1"].into_iter().map(Driver::battle_of);
    PLACES.into_iter().map(Driver::open).chain(battles)
}

#[test]
fn no_text_or_board_runs_off_the_side_at_any_supported_size() {
    for mut game in every_screen() {
        for (width, height) in [
            (1366.0, 768.0),
            (1024.0, 600.0),
            (1024.0, 768.0),
            (768.0, 1024.0),
            (390.0, 844.0),
            (390.0, 664.0),
            (3840.0, 2160.0),
        ] {
            game.resize(width, height);
            let window = game.app.world().resource::<Gui>().ctx.viewport_rect().expand(1.0);
            let inside =
                |rect: &Rect| window.left() <= rect.left() && rect.right() <= window.right();
            let stray: Vec<_> = game.texts().iter().filter(|(_, rect)| !inside(rect)).collect();
            assert!(stray.is_empty(), "{width}×{height}, {}: {stray:?}", game.status());
            assert!(game.boards().all(|(_, geometry)| window.contains_rect(geometry.paper)));
        }
    }
}

#[test]
fn a_window_shrunk_to_almost_nothing_comes_back_as_it_was() {
    for mut game in every_screen() {
        let before = game.status().to_owned();
        for (width, height) in [(1.0, 1.0), (30.0, 900.0), (2000.0, 8.0), (1280.0, 720.0)] {
            game.resize(width, height);
        }
        assert_eq!(game.status(), before);
    }
}

#[test]
fn one_key_presents_and_escape_changes_nothing() {
    let mut game = Driver::open("screen=replay&shot=3");
    game.write("p");
    assert!(game.machine.log().fullscreen && !game.shows("Copy link"));
    game.key(Key::Escape);
    game.key(Key::Space);
    assert!(game.machine.log().fullscreen && game.status().starts_with("Markov: 4 shots"));
    let address = game.address();
    let reloaded = Driver::open(&address);
    assert!(reloaded.machine.log().fullscreen && reloaded.status() == game.status());
}

#[test]
fn the_key_that_ends_a_blank_screen_does_not_step() {
    for blank in ["b", "B", "."] {
        let mut game = Driver::open("screen=replay&shot=3");
        game.write(blank);
        game.key(Key::PageDown);
        assert!(game.status().starts_with("Markov: 3 shots"));
        game.key(Key::PageDown);
        assert!(game.status().starts_with("Markov: 4 shots"));
    }
}

#[test]
fn the_question_mark_lists_the_keys_even_from_the_shot_box() {
    let mut game = Driver::battle_of("seed=1");
    game.write("?");
    assert!(game.shows("Blank the screen"));
    game.key(Key::Escape);
    game.enter("1,1");
    assert_eq!(game.turns(), (1, 1));
}

#[test]
fn a_lessons_code_gives_a_pupil_the_teachers_game() {
    let mut teacher = Driver::open("screen=lesson");
    teacher.clicks(&["The full plane", "Markov", "Custom", "+"]);
    let code = teacher.status().strip_prefix("Lesson code ").unwrap().to_lowercase();
    teacher.click("Try it");
    teacher.click("Start");
    let mut pupil = Driver::open("");
    pupil.click("Enter a code");
    pupil.enter(&code);
    pupil.click("OK");
    pupil.click("Start");
    assert_eq!(pupil.battle(), teacher.battle());
    let lesson = pupil.battle().lesson();
    assert!(lesson.name_it && !lesson.allow_hints && lesson.rules.lengths() == [5, 4, 3, 3, 2, 1]);
}

#[test]
fn a_bad_link_parameter_is_named_and_the_game_still_opens() {
    let game = Driver::open("screen=play&rules=quick&opponent=nelson");
    assert!(
        game.screen() == Screen::Placement
            && game.shows("“opponent”")
            && game.scene(0).grid.width() == 7
    );
}

#[test]
fn a_screen_at_rest_asks_for_no_frames() {
    for mut game in every_screen() {
        game.wait(12.0);
        let world = game.app.world();
        assert!(!world.resource::<Gui>().ctx.has_requested_repaint(), "{}", game.status());
        assert!(
            world.resource::<bevy::prelude::Messages<bevy::window::RequestRedraw>>().is_empty(),
            "{}",
            game.status()
        );
    }
}

#[test]
fn a_held_shortcut_switches_once_and_a_held_step_leaves_no_backlog() {
    let held = |text: &str, key| [Event::Text(text.into()), key_event(key, true)];
    let mut game = Driver::open("screen=replay&shot=3");
    (0..2).for_each(|_| game.send(held("p", Key::P)));
    assert!(game.machine.log().fullscreen);
    game.send((0..30).flat_map(|_| held("l", Key::L)));
    assert!(game.status().starts_with("Markov: 4 shots"));
    game.send(held("l", Key::L));
    assert!(game.status().starts_with("Markov: 5 shots"));
}

#[test]
fn a_lesson_is_still_there_after_it_has_been_tried() {
    let mut teacher = Driver::open("");
    teacher.clicks(&["Teach", "New lesson", "Quick", "Plot their shot"]);
    let code = teacher.status().to_owned();
    teacher.clicks(&["Try it", "‹ Menu", "Teach", "New lesson", "Classic", "Quick"]);
    assert_eq!(teacher.status(), code);
}

#[test]
fn presented_boards_are_lettered_in_type_of_24_pixels_at_1080p() {
    let battle = Driver::battle_of("seed=1&present=1");
    let others = [
        "screen=replay&shot=9&numbers=1",
        "screen=replay&tab=2&shot=9&numbers=1",
        "screen=odds&rules=quick",
        "screen=tour&step=5&beat=3",
    ];
    for mut game in
        others.map(|query| Driver::open(&format!("{query}&present=1"))).into_iter().chain([battle])
    {
        game.resize(1920.0, 1080.0);
        let zoom = game.app.world().resource::<Gui>().ctx.zoom_factor();
        let on_board =
            |rect: &Rect| game.boards().any(|(_, geometry)| geometry.paper.contains(rect.center()));
        let digits = game
            .texts()
            .iter()
            .filter(|(text, rect)| text.contains(|c: char| c.is_ascii_digit()) && on_board(rect));
        // Inter's digits stand 0.727 of the type's size.
        let smallest =
            digits.map(|(_, rect)| rect.height() * zoom / 0.727).reduce(f32::min).unwrap();
        assert!(smallest >= 24.0, "{smallest} px in {}", game.status());
    }
}

#[test]
fn shortcuts_work_on_other_layouts_and_not_behind_a_dialog() {
    let typed = |text: &str, place| {
        let key = |pressed| Event::Key {
            key: place,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        [Event::Text(text.into()), key(true), key(false)]
    };
    let mut game = Driver::open("screen=replay&shot=3");
    // Russian, and then AZERTY's and QWERTZ's own places for the letter.
    for (text, place, shots) in
        [("д", Key::L, 4), ("l", Key::L, 5), ("о", Key::J, 4), ("j", Key::C, 3)]
    {
        game.send(typed(text, place));
        assert_eq!(game.scene(0).shots.len(), shots, "{text}");
    }
    for blank in [":", "ю"] {
        game.send(typed(blank, Key::Period));
        game.key(Key::PageDown);
        assert_eq!(game.scene(0).shots.len(), 3, "{blank} blanks the screen");
    }
    game.clicks(&["Options", "New race"]);
    game.write("llhp");
    assert!(
        game.scene(0).shots.len() == 3
            && game.scene(0).heat.is_some()
            && !game.machine.log().fullscreen
    );
}

#[test]
fn the_board_in_play_takes_the_width_of_a_phone_and_the_height_of_a_projector() {
    let pixels = |game: &Driver| {
        game.boards().next().unwrap().1.paper.width()
            * game.app.world().resource::<Gui>().ctx.zoom_factor()
    };
    let battles = ["seed=1", "rules=classic&seed=1", "level=8"]
        .map(|query| Driver::battle_of(&format!("{query}&keypad=1")));
    for mut game in battles.into_iter().chain([Driver::open("screen=odds&rules=classic")]) {
        game.resize(390.0, 664.0);
        game.finger(bevy_egui::egui::pos2(1.0, 1.0));
        assert!(pixels(&game) > 335.0, "{} px in {}", pixels(&game), game.status());
    }
    let mut presented = Driver::battle_of("seed=1&present=1");
    presented.resize(1024.0, 768.0);
    assert!(pixels(&presented) > 470.0, "{} px", pixels(&presented));
}
