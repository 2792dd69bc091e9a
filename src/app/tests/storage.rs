//! Stored work is never lost: not to another tab, to a limit, to a full store or to an older release.

use super::classroom::{answer, click_part, code, handing_in, joined, practice};
use super::driver::Driver;
use super::host::Disk;
use crate::app::frame::Screen;
use crate::app::platform::Arrival;
use crate::app::services::preferences::Preferences;
use crate::play::{Switch, Theme};
use crate::rules::Cell;

fn link_of(name: &str) -> String {
    let disk = Disk::default();
    // Each pupil's game gets its number from the clock.
    disk.state().clock = name.bytes().map(u64::from).product();
    let mut pupil = handing_in(&disk, name);
    pupil.click("Copy as a link");
    pupil.copied()
}

fn arrive(game: &mut Driver, arrival: Arrival) {
    game.machine.inbox.post(arrival);
    game.settle();
}

fn count(disk: &Disk, prefix: &str) -> usize {
    disk.state().values.keys().filter(|key| key.starts_with(prefix)).count()
}

#[test]
fn two_tabs_add_to_one_class_and_see_each_others_pupils() {
    let disk = Disk::default();
    let mut first = Driver::open_on(&disk, "screen=class");
    let mut second = Driver::open_on(&disk, &link_of("Ada"));
    arrive(&mut first, Arrival::Address(link_of("Kim")));
    assert!(first.shows("Ada") && first.shows("Kim"));
    assert!(!second.shows("Kim"));
    arrive(&mut second, Arrival::StorageChanged);
    assert!(second.shows("Ada") && second.shows("Kim"));
}

#[test]
fn a_stale_tab_keeps_the_settings_that_were_chosen_in_another() {
    let disk = Disk::default();
    let mut stale = Driver::open_on(&disk, "");
    Driver::open_on(&disk, "").clicks(&["Settings", "High contrast"]);
    stale.clicks(&["Settings", "Reduce motion"]);
    for game in [Driver::open_on(&disk, ""), stale] {
        let preferences = game.app.world().resource::<Preferences>();
        assert!(preferences.current.theme == Theme::Contrast && preferences.is_on(Switch::Still));
    }
}

#[test]
fn two_tabs_on_one_practice_both_keep_their_answers() {
    let disk = Disk::default();
    let mut first = joined(&disk, &code("Practice: 10 points"), "Ada");
    let mut second = first.reloaded();
    (0..3).for_each(|_| answer(&mut first));
    answer(&mut second);
    assert_eq!([first, second].map(|tab| practice(&tab.reloaded()).done()), [3, 1]);
}

#[test]
fn named_work_outlasts_any_number_of_other_games_and_practices() {
    let disk = Disk::default();
    let named = include_bytes!("../../../tests/fixtures/save-v2.json");
    let unnamed = include_bytes!("../../../tests/fixtures/save-v1.json");
    let practices = include_bytes!("../../../tests/fixtures/practices-v1.json");
    let mut practices: serde_json::Value = serde_json::from_slice(practices).unwrap();
    let copies = (0..45).map(|id: u32| {
        let mut copy = practices["data"][0].clone();
        copy["id"] = id.to_string().into();
        copy
    });
    practices["data"] = copies.collect();
    disk.state().values.insert("practice".into(), practices.to_string().into());
    for number in 0..25 {
        disk.state().values.insert(format!("game-named-{number}"), named.into());
        disk.state().values.insert(format!("game-free-{number}"), unnamed.into());
    }
    answer(&mut joined(&disk, &code("Practice: 10 points"), "Kim"));
    assert_eq!((count(&disk, "game-named"), count(&disk, "game-free")), (25, 20));
    let stored: serde_json::Value =
        serde_json::from_slice(&disk.state().values["practice"]).unwrap();
    assert_eq!(stored["data"].as_array().unwrap().len(), 46);
}

#[test]
fn a_full_store_gives_up_the_bots_maps_and_says_so_if_that_is_not_enough() {
    let disk = Disk::default();
    let mut game = Driver::open_on(&disk, "rules=classic&opponent=markov&seed=1");
    game.click("Start");
    ["A1", "B2", "C3", "D4"].into_iter().for_each(|shot| game.enter(shot));
    let mut teacher = Driver::open_on(&disk, "screen=class");
    disk.allow_no_more();
    teacher.paste(&link_of("Ada"));
    assert!(teacher.reloaded().shows("Ada") && !teacher.shows("Not saved"));
    // The game's own window goes on in the same save.
    game.enter("E5");
    assert_eq!((game.reloaded().turns(), count(&disk, "game-")), ((5, 5), 1));

    disk.state().full = true;
    teacher.paste(&link_of("Kim"));
    assert!(teacher.shows("Kim") && teacher.shows("Not saved"));
}

#[test]
fn what_a_newer_release_wrote_is_left_alone_and_what_an_older_one_set_aside_comes_back() {
    let disk = Disk::default();
    let newer = [
        ("game-9", r#"{"version":9,"data":{}}"#),
        ("settings", r#"{"version":9,"data":{}}"#),
        ("class", r#"{"version":1,"data":{"version":9,"classes":[]}}"#),
    ];
    disk.state().values.extend(newer.map(|(key, text)| (key.into(), text.into())));
    let set_aside = include_bytes!("../../../tests/fixtures/save-v2.json");
    disk.state().values.insert("damaged-1-game-2".into(), set_aside.into());

    let mut game = Driver::open_on(&disk, "screen=class");
    assert!(game.shows("a newer version"));
    game.paste(&link_of("Ada"));
    game.app.world_mut().trigger(crate::app::services::preferences::Prefer::Theme(Theme::Light));
    game.settle();
    assert!(game.shows("Ada") && game.shows("Not saved"));
    for (key, text) in newer {
        assert_eq!(disk.state().values[key], text.as_bytes());
    }
    assert_eq!((count(&disk, "damaged-"), &disk.state().values["game-2"][..]), (0, &set_aside[..]));
}

#[test]
fn a_link_never_replaces_the_paper_game_and_undo_outlasts_the_screen() {
    let disk = Disk::default();
    let board = || {
        let mut game = Driver::open_on(&disk, "screen=teach");
        game.click("Odds board");
        game
    };
    let mut own = board();
    own.tap(own.at(0, Cell { row: 2, col: 2 }));
    let mut linked = Driver::open_on(&disk, "screen=odds&rules=quick");
    linked.tap(linked.at(0, Cell { row: 0, col: 0 }));
    linked.key(bevy_egui::egui::Key::ArrowLeft);
    let marks =
        |game: &Driver| game.scene(0).shots.iter().map(|shot| shot.cell).collect::<Vec<_>>();
    assert_eq!(marks(&board()), [Cell { row: 2, col: 2 }]);

    own.reloaded().click("Clear");
    let mut later = board();
    assert_eq!(marks(&later), []);
    later.click("Undo");
    assert_eq!(marks(&later), [Cell { row: 2, col: 2 }]);
}

#[test]
fn removing_a_hand_in_can_be_undone() {
    let mut teacher = Driver::open("screen=class");
    teacher.paste(&link_of("Ada"));
    teacher.click("Ada");
    click_part(&mut teacher, " · ");
    teacher.click("Remove this hand-in");
    assert!(!teacher.reloaded().shows("Ada"));
    teacher.paste(&link_of("Kim"));
    let undo = teacher.find("Undo removal");
    teacher.tap(undo);
    teacher.tap(undo);
    assert!(teacher.shows("The last change was undone.") && !teacher.shows("added"));
    assert!(teacher.reloaded().shows("Ada") && teacher.reloaded().shows("Kim"));
}

#[test]
fn a_half_done_practice_is_resumed_and_escape_begins_nothing() {
    let (disk, code) = (Disk::default(), code("Practice: 10 points"));
    let mut pupil = joined(&disk, &code, "");
    (0..2).for_each(|_| answer(&mut pupil));
    let mut menu = Driver::open_on(&disk, "");
    menu.clicks(&["Recent games", "Practice · 2 of 10 points done"]);
    assert_eq!(practice(&menu).done(), 2);

    let mut again = joined(&disk, &code, "");
    assert!(again.shows("Was that you?"));
    again.key(bevy_egui::egui::Key::Escape);
    assert_eq!(again.screen(), Screen::Menu);
    again.click("Resume");
    assert_eq!(practice(&again).done(), 2);
}
