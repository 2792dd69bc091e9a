//! Nobody sees what is not theirs: another player's fleet, or another pupil's name and answers.

use bevy_egui::egui::Key;

use super::classroom::{answer, code, handing_in, joined};
use super::driver::{Driver, key_event};
use super::host::Disk;
use crate::app::frame::Screen;
use crate::app::platform::Arrival;
use crate::record::Record;

const TWO_PLAYERS: &str = "screen=play&rules=quick&two-players=1&seed=3";

fn go_back_to(game: &mut Driver, address: String) {
    game.machine.inbox.post(Arrival::Address(address));
    game.settle();
}

#[test]
fn a_held_enter_never_lifts_the_cover_and_a_deliberate_one_does() {
    let mut game = Driver::open(TWO_PLAYERS);
    for _ in 0..10 {
        game.send([key_event(Key::Enter, true)]);
    }
    assert!(game.shows("Place my fleet"));

    let mut game = Driver::open(TWO_PLAYERS);
    game.click("Start");
    game.key(Key::Enter);
    assert!(game.shows("Player 2: keep it secret!"));
}

#[test]
fn no_address_leads_to_the_first_players_fleet_and_the_next_pair_starts_afresh() {
    let mut game = Driver::open(TWO_PLAYERS);
    let (first_fleet, address) = (game.ships(0), game.address());
    assert_eq!(game.reloaded().ships(0), first_fleet);
    game.click("Start");
    go_back_to(&mut game, address);
    assert!(game.shows("Player 1") && game.ships(0) != first_fleet);

    let mut game = Driver::open("");
    game.clicks(&["Free play", "Two players", "Start", "‹ Menu", "Free play", "Two players"]);
    assert!(game.shows("Player 1: keep it secret!"));
}

#[test]
fn a_hand_in_holds_the_fleet_only_once_the_battle_is_over() {
    let mut pupil = handing_in(&Disk::default(), "Ada");
    let saved = |pupil: &mut Driver| {
        pupil.click("Save as a file");
        let (_, bytes) = pupil.machine.log().files[0].clone();
        Record::read(&bytes).unwrap()
    };
    let early = saved(&mut pupil);
    assert_eq!(early.games[0].attempts, pupil.battle().yours().attempts);
    assert_eq!((early.games.len(), early.rules.lengths(), early.seed), (1, &[1][..], None));

    let mut pupil = Driver::battle_of("rules=quick&seed=8&opponent=uniform&name-it=1");
    pupil.win();
    pupil.click("Hand in");
    pupil.enter("Ada");
    assert_eq!(saved(&mut pupil).games[0].fleet(), pupil.battle().yours().fleet());
}

#[test]
fn named_work_opens_only_for_that_name_by_resume_by_the_list_or_from_the_history() {
    let disk = Disk::default();
    let mut device = handing_in(&disk, "Ada");
    let (hers, address) = (device.battle().clone(), device.address());
    device.clicks(&["Close", "‹ Menu", "Recent games"]);
    assert!(!device.shows("Ada"));
    device.clicks(&["Close", "Resume"]);
    device.enter("Kim");
    assert!(device.shows("Nothing on this device has the name Kim") && !device.shows("Ada"));
    device.click("Close");
    go_back_to(&mut device, address.clone());
    for next_pupil in [device, Driver::open_on(&disk, &address)] {
        assert!(next_pupil.screen() == Screen::Placement && next_pupil.shows("Who is playing?"));
    }

    let mut device = Driver::open_on(&disk, "");
    device.click("Resume");
    device.enter("ada");
    assert_eq!(device.battle().yours(), hers.yours());
}

#[test]
fn a_name_finds_its_work_without_its_accents_but_not_with_others() {
    for (name, typed, is_found) in [
        ("José", "jose", true),
        ("José", "Jose\u{301}", true),
        ("O'Brien", "O’Brien", true),
        ("Nguyễn", "Nguyên", false),
        ("राम", "रीम", false),
    ] {
        let disk = Disk::default();
        handing_in(&disk, name);
        let mut device = Driver::open_on(&disk, "");
        device.click("Resume");
        device.enter(typed);
        assert_eq!(device.screen() == Screen::Battle, is_found, "{typed}");
    }
}

#[test]
fn removing_my_work_takes_all_of_it_and_nobody_elses() {
    let disk = Disk::default();
    for name in ["Ada", "Kim"] {
        answer(&mut joined(&disk, &code("Practice: 10 points"), name));
    }
    handing_in(&disk, "Ada");
    let mut pupil = handing_in(&disk, "Ada");
    pupil.click("Remove my work from this device");
    assert!(pupil.shows("3 games and practices with the name Ada"));
    pupil.clicks(&["No, keep it", "Remove my work from this device", "Yes, remove it"]);
    assert!(pupil.shows("Your work has been removed"));
    let stored = disk.state().values.values().flatten().copied().collect::<Vec<_>>();
    let stored = String::from_utf8(stored).unwrap();
    assert!(!stored.contains("Ada") && stored.contains("Kim"));
}

#[test]
fn a_name_without_its_accents_continues_and_removes_the_work_that_it_opens() {
    let (disk, code) = (Disk::default(), code("Practice: 10 points"));
    answer(&mut joined(&disk, &code, "Zoé"));
    assert!(joined(&disk, &code, "zoe").shows("Yes, go on"));
    let mut pupil = handing_in(&disk, "zoe");
    pupil.click("Remove my work from this device");
    assert!(pupil.shows("2 games and practices with the name Zoé and zoe"));
    pupil.click("Yes, remove it");
    let stored = disk.state().values.values().flatten().copied().collect::<Vec<_>>();
    assert!(!String::from_utf8(stored).unwrap().contains("Zoé"));
}

#[test]
fn a_pupil_who_opens_their_own_link_files_nothing() {
    let disk = Disk::default();
    let mut pupil = handing_in(&disk, "Ada");
    pupil.click("Copy as a link");
    Driver::open_on(&disk, "screen=class");
    for device in [disk, Disk::default()] {
        let mut opened = Driver::open_on(&device, &pupil.copied());
        assert!(opened.shows("Ada: 0 of 1 right first time") && opened.screen() == Screen::Menu);
        assert!(!Driver::open_on(&device, "screen=class").shows("Ada"));
        opened.click("I am the teacher: add it to the class report");
        assert!(Driver::open_on(&device, "screen=class").shows("Ada"));
    }
}

#[test]
fn presenting_hides_every_name_behind_a_number_that_stays() {
    let pupils = Disk::default();
    let codes = ["Ada", "Kim", "Cy", "Di"].map(|name| {
        let mut pupil = handing_in(&pupils, name);
        pupil.click("Copy the code");
        pupil.copied()
    });
    let mut teacher = Driver::open("screen=class&present=1");
    let labels = |teacher: &Driver| {
        let texts = teacher.texts().iter().map(|(text, _)| text.clone());
        texts.filter(|text| text.starts_with("Pupil ")).collect::<Vec<_>>()
    };
    let mut earlier = Vec::new();
    for code in &codes {
        teacher.paste(code);
        let now = labels(&teacher);
        assert!(now.len() == earlier.len() + 1 && earlier.iter().all(|label| now.contains(label)));
        earlier = now;
    }
    let disk = Disk::default();
    Driver::open_on(&disk, "screen=class&present=1").paste(&codes[0]);
    let another_tab = Driver::open_on(&disk, "screen=class");
    assert!(labels(&another_tab).len() == 1 && !another_tab.shows("Ada"));
    assert!(another_tab.shows("Nobody has given five answers yet"));

    teacher.drop_file("Eve.json", r#"{"format":"Eve"}"#);
    teacher
        .machine
        .inbox
        .post(Arrival::UnreadableFile { name: "Kim.json".into(), cause: "too large".into() });
    teacher.settle();
    assert!(teacher.shows("One hand-in cannot be opened"));
    teacher.click("See which");
    assert!(teacher.shows("One hand-in"));
    for name in ["Ada", "Kim", "Eve"] {
        let is_named = |text: &str| {
            text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == name)
        };
        assert!(
            !teacher.texts().iter().any(|(text, _)| is_named(text)) && !is_named(teacher.status())
        );
    }
}

#[test]
fn presenting_hides_the_name_on_a_hand_in_that_is_watched() {
    let mut pupil = Driver::battle_of("rules=quick&seed=8&opponent=uniform&name-it=1");
    pupil.win();
    pupil.click("Hand in");
    pupil.enter("Ada");
    pupil.click("Save as a file");
    let (name, bytes) = pupil.machine.log().files[0].clone();
    for (address, is_named) in [("", true), ("present=1", false)] {
        let mut teacher = Driver::open(address);
        teacher.machine.inbox.post(Arrival::File { name: name.clone(), bytes: bytes.clone() });
        teacher.settle();
        assert!(teacher.screen() == Screen::Replay);
        assert_eq!(teacher.shows("Ada") || teacher.status().contains("Ada"), is_named);
    }
}
