//! `battleship class` with saved classes and rosters, through the binary.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use battleship::classroom::{HandIn, Homework, Length, Practice};
use battleship::rules::{Preset, Seed};
use serde_json::Value;

use crate::support::{battleship, refuses, succeeds};

/// A link to the homework of `week`, with no answers.
fn build_link(name: &str, id: u64, week: u64) -> String {
    let homework = Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(week));
    let practice = Practice::new(&homework.unwrap(), &[]);
    HandIn::of_practice(name, Seed(id).derive(week), &practice).link("") + "\n"
}

fn run_report(directory: &Path, arguments: &str) -> Value {
    let output = succeeds(&mut battleship(directory, &format!("class {arguments} --json")));
    serde_json::from_str(&output).unwrap()
}

/// Each person's name and `tasks_done`.
fn list_people(report: &Value) -> Vec<String> {
    let people = report["term"].as_array().unwrap().iter();
    people.map(|row| format!("{} {}", row["name"].as_str().unwrap(), row["tasks_done"])).collect()
}

#[test]
fn new_hand_ins_are_matched_to_the_new_roster_and_saved_ones_keep_their_owner() {
    let directory = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(directory.path().join(name), text).unwrap();
    write("old.txt", "Ada King\nBo Li\n");
    write("new.txt", "Ada King\nAda Lee\nBo Li\n");
    write("week-1.txt", &build_link("Ada", 1, 1));
    write("week-2.txt", &build_link("Ada", 2, 2));
    run_report(directory.path(), "week-1.txt --roster old.txt --save class.json");
    for arguments in
        ["class.json week-2.txt", "week-2.txt class.json", "week-2.txt --save class.json"]
    {
        let report = run_report(directory.path(), &format!("{arguments} --roster new.txt"));
        assert_eq!(list_people(&report), ["Ada King 1", "Ada Lee 0", "Bo Li 0"], "{arguments}");
        assert_eq!(report["questions"].as_array().unwrap().len(), 1, "{arguments}");
    }
}

fn read_class_id(path: &Path) -> Value {
    serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["id"].clone()
}

fn write_roster(path: &Path, surname: &str, pupil_count: usize) {
    let names = (0..pupil_count).map(|index| format!("P{index} {surname}\n"));
    fs::write(path, names.collect::<String>()).unwrap();
}

#[test]
fn two_saved_classes_have_different_ids_and_join_whole() {
    let directory = tempfile::tempdir().unwrap();
    let ids = [(1, "King"), (2, "Lee")].map(|(id, surname)| {
        write_roster(&directory.path().join("names.txt"), surname, 100);
        fs::write(directory.path().join("work.txt"), build_link(&format!("P0 {surname}"), id, 1))
            .unwrap();
        let read_id = || {
            run_report(
                directory.path(),
                &format!("work.txt --roster names.txt --save {surname}.json"),
            );
            read_class_id(&directory.path().join(format!("{surname}.json")))
        };
        let id = read_id();
        assert_eq!(read_id(), id);
        id
    });
    assert_ne!(ids[0], ids[1]);
    let report = run_report(directory.path(), "King.json Lee.json --save both.json");
    assert_eq!(list_people(&report).len(), 200);
    assert!(!ids.contains(&read_class_id(&directory.path().join("both.json"))));
}

#[test]
fn hidden_numbers_are_random_and_last_in_a_saved_class() {
    let directory = tempfile::tempdir().unwrap();
    let list_numbers = |arguments: &str| {
        let report = run_report(directory.path(), &format!("{arguments} --hide-names"));
        BTreeSet::from_iter(list_people(&report))
    };
    write_roster(&directory.path().join("old.txt"), "King", 30);
    write_roster(&directory.path().join("new.txt"), "King", 31);
    fs::write(directory.path().join("work.txt"), build_link("P0 King", 1, 1)).unwrap();
    assert_ne!(
        list_numbers("work.txt --roster old.txt"),
        list_numbers("work.txt --roster old.txt")
    );

    run_report(directory.path(), "work.txt --roster old.txt --save class.json");
    let initial = list_numbers("class.json");
    let extended = list_numbers("work.txt class.json --roster new.txt");
    assert!(extended.is_superset(&initial) && extended.len() == 31);
    run_report(directory.path(), "work.txt --roster new.txt --save class.json");
    assert_eq!(list_numbers("class.json"), extended);
}

#[test]
fn save_adds_to_its_own_file_of_version_2_and_keeps_one_from_the_game() {
    let directory = tempfile::tempdir().unwrap();
    let from_game = include_str!("../fixtures/class-file-v2.json");
    let write = |name, text: &str| fs::write(directory.path().join(name), text).unwrap();
    write("game.json", from_game);
    write("command.json", &from_game.replace(r#""id":"7""#, r#""id":"0""#));
    write("work.txt", &build_link("Bo", 9, 1));
    refuses(&mut battleship(directory.path(), "class work.txt --save game.json"), "game.json");
    assert_eq!(fs::read_to_string(directory.path().join("game.json")).unwrap(), from_game);
    run_report(directory.path(), "work.txt --save command.json");
    let report = run_report(directory.path(), "command.json");
    assert_eq!(list_people(&report), ["Ada King 1", "Bo 1", "Cy 1"]);
}
