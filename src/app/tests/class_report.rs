//! A teacher's term: lists, questions, corrections, several classes and what leaves the game.

use bevy_egui::egui::Key;

use super::classroom::click_part;
use super::driver::Driver;
use super::host::Disk;
use crate::app::frame::Screen;
use crate::classroom::{HandIn, Homework, Length, Practice};
use crate::rules::{Preset, Seed};

/// That week's homework, with nothing answered yet.
fn work(name: &str, id: u64, week: u64) -> HandIn {
    let homework = Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(week));
    let practice = Practice::new(&homework.unwrap(), &[]);
    HandIn::of_practice(name, Seed(id).derive(week), &practice).at(1_793_610_000 + week * 604_800)
}

fn with_list(disk: &Disk, names: &str) -> Driver {
    let mut teacher = Driver::open_on(disk, "screen=class");
    teacher.click("Class list");
    teacher.paste(names);
    click_part(&mut teacher, "Save ");
    teacher
}

#[test]
fn a_pasted_list_shows_who_is_missing_and_a_namesake_is_asked_about() {
    let mut teacher = with_list(&Disk::default(), "Sam Baker\nSam Kim\nZoé Roy\n");
    teacher.paste(&[work("zoe", 1, 0).code(), work("Sam", 2, 0).code()].join("\n"));
    assert!(teacher.shows("Homework 1 (2 Nov): Sam Baker, Sam Kim"));
    teacher.click("Whose? (1)");
    assert!(teacher.shows("More than one pupil may be Sam"));
    click_part(&mut teacher, "Sam Kim");
    let mut teacher = teacher.reloaded();
    assert!(!teacher.shows("Whose?") && !teacher.shows("Sam Baker, Sam Kim"));

    teacher.click("Homework 1");
    assert!(teacher.shows("By quadrant") && teacher.shows("Not handed in: Sam Baker."));
    teacher.click("Rename");
    teacher.key(Key::Backspace);
    teacher.enter("A");
    teacher.click("‹ All tasks");
    assert!(teacher.shows("Homework A"));
}

#[test]
fn a_list_that_is_pasted_on_the_report_opens_to_be_saved() {
    let mut teacher = Driver::open("screen=class");
    teacher.paste("Zoé Roy\nBo Li\nAda King\nBo Li");
    assert!(teacher.shows("1 name is there twice"));
    teacher.click("Save 4 names");
    teacher.paste("Dear Miss,\nI forgot it, sorry.\nBo");
    assert!(teacher.shows("Zoé Roy") && teacher.shows("1 left out"));
}

#[test]
fn a_list_can_come_from_a_file() {
    let mut teacher = Driver::open("screen=class");
    teacher.click("Class list");
    teacher.drop_file("7b.csv", b"Nom;Pr\xe9nom\r\nRoy;Zo\xe9\r\nLi;Bo\r\n".to_vec());
    teacher.click("Save 2 names");
    assert!(teacher.reloaded().shows("Zoé Roy"));
}

#[test]
fn ambiguous_columns_are_chosen_and_a_row_is_excluded_before_saving() {
    let mut teacher = Driver::open("screen=class");
    teacher.click("Class list");
    teacher.drop_file("7b.csv", "Nr,Cognome,Nome\n1,Roy,Zoé\n2,Li,Bo\n3,Prova,Utente\n");
    assert!(teacher.shows("not clear which columns") && !teacher.shows("Save "));
    teacher.clicks(&["Choose…", "3: Nome", "None", "2: Cognome"]);
    assert!(teacher.shows("Zoé Roy") && teacher.shows("Save 3 names"));
    teacher.clicks(&["Utente Prova", "Edit the names"]);
    teacher.paste("Ada King");
    teacher.click("Save 3 names");
    let teacher = teacher.reloaded();
    assert!(teacher.shows("Zoé Roy") && teacher.shows("Ada King"));
    assert!(!teacher.shows("Prova") && !teacher.shows("Cognome"));
}

#[test]
fn a_table_under_the_saved_names_adds_to_them_and_a_dropped_name_is_shown() {
    let mut teacher = with_list(&Disk::default(), "Sam Baker\nZoé Roy\n");
    teacher.wait(1.0);
    teacher.click("Class list");
    teacher.paste("No,Surname,Forename\n1,Li,Bo\n2,King,Ada\n3,Fox,Di\n");
    assert!(teacher.shows("Save 5 names") && !teacher.shows("off the list"));
    teacher.clicks(&["Sam Baker", "Zoé Roy"]);
    assert!(teacher.shows("takes 2 names off the list: Sam Baker; Zoé Roy"));
}

#[test]
fn only_the_close_button_discards_unsaved_names() {
    let mut teacher = Driver::open("screen=class");
    teacher.click("Class list");
    teacher.paste("Ada King\n");
    teacher.key(Key::Escape);
    teacher.tap([3.0, 700.0].into());
    assert!(teacher.shows("Save 1 name"));
    teacher.clicks(&["Close", "Class list"]);
    assert!(teacher.shows("Save 0 names"));
    teacher.key(Key::Escape);
    assert!(!teacher.shows("Save 0 names"));
}

#[test]
fn a_long_list_is_previewed_a_page_at_a_time_and_saved_whole() {
    let mut teacher = Driver::open("screen=class");
    teacher.click("Class list");
    teacher
        .drop_file("year.txt", (1..=150).map(|number| format!("P{number}\n")).collect::<String>());
    teacher.clicks(&["Rows 1 to 100", "Rows 101 to 150", "P101"]);
    assert!(teacher.shows("Save 149 names"));
}

#[test]
fn a_merge_is_undone_unless_another_tab_has_edited_since() {
    let mut teacher = Driver::open("screen=class");
    teacher.paste(&[work("Ada", 1, 0).link(""), work("Addy", 1, 1).link("")].join("\n"));
    teacher.clicks(&["Addy", "Merge"]);
    click_part(&mut teacher, "Ada");
    assert!(!teacher.shows("Addy"));
    teacher.click("Undo merge");
    teacher.clicks(&["Addy", "Remove this pupil", "Yes, remove"]);

    let mut other_tab = teacher.reloaded();
    other_tab.clicks(&["Ada", "Rename"]);
    other_tab.enter("h");
    teacher.click("Undo removal");
    assert!(teacher.shows("Adah") && !teacher.shows("Undo"));
}

#[test]
fn a_code_that_is_pasted_into_type_a_code_waits_for_its_name() {
    let mut teacher = Driver::open("screen=class");
    teacher.click("Type a code");
    teacher.paste(&work("", 1, 0).code());
    teacher.key(Key::Enter);
    assert!(!teacher.shows("added"));
    teacher.paste("Pip");
    teacher.key(Key::Enter);
    teacher.click("Close");
    assert!(teacher.shows("Pip") && !teacher.shows("Whose?"));
}

#[test]
fn a_link_finds_its_pupils_class_or_asks_and_a_class_travels_as_a_file() {
    let disk = Disk::default();
    let mut teacher = with_list(&disk, "Ada\nBo");
    teacher.clicks(&["Classes", "New class"]);
    teacher.enter("8C");
    teacher.paste(&work("Cy", 3, 0).code());
    assert!(teacher.shows("8C") && !teacher.shows("Ada"));
    teacher.clicks(&["Save or print", "Save the class as a file"]);
    let (name, bytes) = teacher.machine.log().files[0].clone();

    assert!(Driver::open_on(&disk, &work("Ada", 1, 0).link("")).shows("My class"));
    let mut unknown = Driver::open_on(&disk, &work("Di", 4, 0).link(""));
    unknown.click("I am the teacher: add it to 8C");
    assert!(unknown.shows("Cy") && unknown.shows("Di"));

    let mut home = Driver::open("");
    home.drop_file(&name, bytes.clone());
    home.wait(2.0);
    home.drop_file(&name, bytes);
    assert!(home.screen() == Screen::Class && home.shows("8C") && home.shows("1 already here"));
}

#[test]
fn nothing_that_leaves_the_game_has_a_hidden_name() {
    let mut teacher = with_list(&Disk::default(), "Quillon");
    teacher.drop_file("Quillon.txt", work("Quillon", 1, 0).code());
    teacher.clicks(&["Hide names", "By file"]);
    assert!(teacher.shows("File 1: 1 hand-in") && !teacher.shows("Quillon"));
    teacher.clicks(&["Close", "Class list"]);
    assert!(!teacher.shows("Quillon"));
    teacher.clicks(&["Close", "Save or print", "Print the report", "Save the class as a file"]);
    let (name, page) = teacher.machine.log().files[0].clone();
    assert!(name.ends_with(".html") && !String::from_utf8(page).unwrap().contains("Quillon"));
}

#[test]
fn a_class_of_the_first_release_opens_and_goes_under_a_task() {
    let disk = Disk::default();
    let class = include_str!("../../../tests/fixtures/class-v1.json");
    let stored = format!(r#"{{"version":1,"data":{class}}}"#);
    disk.state().values.insert("class".into(), stored.into());
    let mut teacher = Driver::open_on(&disk, "screen=class");
    teacher.clicks(&["No task", "Put under a task", "A new task"]);
    teacher.enter("September");
    let teacher = teacher.reloaded();
    assert!(teacher.shows("September") && teacher.shows("4 hand-ins") && !teacher.shows("No task"));
}

#[test]
fn earlier_tasks_are_a_press_away_when_they_do_not_all_fit() {
    let mut teacher = Driver::open("screen=class");
    teacher.paste(&(0..9).map(|week| work("Ada", 1, week).code() + "\n").collect::<String>());
    assert!(teacher.shows("28 Dec") && !teacher.shows("Homework 1"));
    teacher.click("‹");
    assert!(teacher.shows("Homework 1"));
}

#[test]
fn a_battle_after_play_again_is_handed_in_for_the_lesson_that_was_set() {
    let mut pupil = Driver::battle_of("rules=quick&seed=8&opponent=uniform&name-it=1");
    pupil.win();
    pupil.click("Hand in");
    pupil.enter("Ada");
    pupil.click("Copy the code");
    let first = pupil.copied();
    pupil.clicks(&["Close", "Play again", "Start", "Hand in", "Copy the code"]);
    let mut teacher = Driver::open("screen=class");
    teacher.paste(&format!("{first}\n{}", pupil.copied()));
    assert!(teacher.shows("×2") && teacher.shows("2 added") && !teacher.shows("Battle 2"));
}

#[test]
fn a_class_file_from_another_device_adds_its_edits_to_this_devices() {
    let export_class = |teacher: &mut Driver| {
        teacher.clicks(&["Save or print", "Save the class as a file", "Close"]);
        teacher.machine.log().files.last().unwrap().1.clone()
    };
    let mut school = Driver::open("screen=class");
    school.paste(
        &[("Ada", 0), ("Addy", 1), ("Pip", 2)]
            .map(|(name, week)| work(name, 1, week).code())
            .join("\n"),
    );
    let mut home = Driver::open("screen=class");
    home.drop_file("class.json", export_class(&mut school));
    school.clicks(&["Addy", "Merge"]);
    click_part(&mut school, "Ada");
    home.clicks(&["Pip", "Remove this pupil", "Yes, remove", "Ada", "Rename"]);
    home.enter("h");
    school.drop_file("class.json", export_class(&mut home));
    assert!(school.shows("1 removed") && school.shows("Adah"));
    assert!(!school.shows("Addy") && !school.shows("Pip") && !school.shows("Undo"));
}
