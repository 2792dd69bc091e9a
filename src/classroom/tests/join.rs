//! Joining saved classes: copies of one class that were edited on two devices, and different classes.

use std::collections::BTreeSet;

use rand::RngExt;
use serde_json::{Value, json};

use super::aiming::finished;
use super::{PAGE, hand_in, homework, people, tries};
use crate::classroom::{Assignment, Class, Edit, HandIn, Intake, PupilId, Recipient, WorkId};
use crate::rules::{Rng, Seed};
use crate::tasks::Weapon;

const VERSION_2: &str = include_str!("../../../tests/fixtures/class-file-v2.json");

fn create_class(id: u64, list: &[&str], names: &[&str]) -> Class {
    let mut class = Class::default();
    class.init_id(id);
    class.init_secret(id);
    class.edit(&build_list(list));
    (0..).zip(names).for_each(|(week, name)| add_work(&mut class, name, week));
    class
}

fn build_list(names: &[&str]) -> Edit {
    Edit::SetList(names.iter().map(|&name| name.into()).collect())
}

/// Adds a finished homework. `week` identifies it.
fn add_work(class: &mut Class, name: &str, week: u64) {
    assert_eq!(class.add_text(&homework(name, 1, week, 10, 0).link(PAGE)).added, 1);
}

fn find_pupil(class: &Class, name: &str) -> PupilId {
    class.pupils().iter().find(|pupil| pupil.name() == name).expect(name).id()
}

fn find_work(class: &Class, week: u64) -> WorkId {
    class.works().iter().find(|work| work.is_from(Seed(1).derive(week))).unwrap().id()
}

fn give_work(class: &mut Class, week: u64, name: &str, time: u64) {
    let to = Recipient::Known(find_pupil(class, name));
    class.edit_at(&Edit::Give { work: find_work(class, week), to }, time);
}

fn merge_pupil(class: &mut Class, name: &str, into: &str, time: u64) {
    let (pupil, into) = (find_pupil(class, name), find_pupil(class, into));
    class.edit_at(&Edit::Merge { pupil, into }, time);
}

fn join(class: &mut Class, other: &Class) -> Intake {
    let intake = class.add_file("class.json", other.to_file().unwrap().as_bytes());
    assert_eq!(intake.problems, []);
    assert_eq!(Class::from_bytes(class.to_file().unwrap().as_bytes()).as_ref(), Some(&*class));
    intake
}

/// The title, each pupil with whether they are on the list, and each hand-in's owner and task.
fn describe_class(class: &Class) -> BTreeSet<String> {
    let term = class.term(false);
    let pupils = term.rows.iter().map(|row| format!("{} {}", row.label, row.is_stranger));
    let works = class.report(None, false).rows.into_iter().map(|row| {
        let title = &term.columns[term.column_of(row.work.task()).unwrap()].title;
        let title = title.trim_end_matches(char::is_numeric);
        format!("{:?} {} {:?} {title}", row.work.about().at, row.label, row.work.task())
    });
    pupils.chain(works).chain([term.title.clone()]).collect()
}

/// Joins each class to the other, and checks that they agree and that a second join changes nothing.
#[track_caller]
fn exchange(left: &mut Class, right: &mut Class) {
    let original = left.clone();
    join(left, right);
    join(right, &original);
    let expected = describe_class(left);
    assert_eq!(describe_class(right), expected);
    for other in [&original, right] {
        join(left, other);
        assert_eq!(describe_class(left), expected);
    }
}

#[test]
fn a_give_and_a_merge_survive_a_copy_with_more_edits() {
    let mut school = create_class(7, &["Ada", "Bo", "Cy"], &["Ada", "Addy", "Bo"]);
    let mut home = school.clone();
    give_work(&mut school, 2, "Cy", 100);
    merge_pupil(&mut school, "Addy", "Ada", 101);
    for time in 200..205 {
        home.edit_at(&Edit::TitleClass("7B".into()), time);
    }
    home.edit_at(&Edit::Rename { pupil: find_pupil(&home, "Cy"), name: "Cyrus".into() }, 205);
    add_work(&mut home, "Addy", 3);
    exchange(&mut school, &mut home);
    assert_eq!((school.title(), &*people(&school)), ("7B", "Ada 3, Bo 0, Cyrus 1"));
}

#[test]
fn the_later_of_two_conflicting_edits_wins() {
    let mut school = create_class(7, &["Ada", "Bo", "Cy"], &["Ada"]);
    let mut home = school.clone();
    give_work(&mut school, 0, "Ada", 100);
    give_work(&mut school, 0, "Bo", 101);
    give_work(&mut home, 0, "Cy", 200);
    exchange(&mut school, &mut home);
    assert_eq!(people(&school), "Ada 0, Bo 0, Cy 1");
}

#[test]
fn removals_reach_the_other_copy_and_newer_work_is_kept() {
    let mut school = create_class(7, &["Ada", "Bo", "Cy", "Di"], &["Ada", "Bo", "Cy", "Bo"]);
    school.add_text(&homework("Ada", 1, 4, 3, 0).code());
    let mut home = school.clone();
    for week in [0, 4] {
        school.edit_at(&Edit::RemoveWork(find_work(&school, week)), 200);
    }
    for name in ["Bo", "Cy", "Di"] {
        school.edit_at(&Edit::RemovePupil(find_pupil(&school, name)), 200);
    }
    assert!(!school.to_file().unwrap().contains("\"Bo\""));
    give_work(&mut home, 3, "Ada", 100);
    add_work(&mut home, "Cy", 5);
    home.add_text(&homework("Ada", 1, 4, 10, 0).code());
    assert_eq!(join(&mut home.clone(), &school).removed, 3);
    assert_eq!(join(&mut school.clone(), &home).to_string(), "3 added, 3 removed.");
    exchange(&mut school, &mut home);
    assert_eq!(people(&school), "Ada 2, Cy 1");

    add_work(&mut school, "Ada", 0);
    school.edit_at(&build_list(&["Ada", "Di"]), 300);
    exchange(&mut school, &mut home);
    assert_eq!(people(&home), "Ada 3, Cy 1, Di 0");
}

#[test]
fn a_list_from_one_device_takes_the_other_devices_work() {
    let mut school = create_class(7, &[], &["Ada", "zoe", "Zoé"]);
    let mut home = school.clone();
    school.edit_at(&build_list(&["Ada King", "Bo Li", "Sam Ng", "Sam Roy", "Zoe", "Zoé"]), 100);
    (3..).zip(["Ada", "Bo", "Sam", "zoe"]).for_each(|(week, it)| add_work(&mut home, it, week));
    exchange(&mut school, &mut home);
    assert_eq!(people(&home), "Ada King 2, Bo Li 1, Sam Ng 0, Sam Roy 0, Zoe 2, Zoé 1");
}

#[test]
fn opposite_merges_give_one_pupil() {
    let mut school = create_class(7, &[], &["Ada", "Addy"]);
    let mut home = school.clone();
    merge_pupil(&mut school, "Addy", "Ada", 100);
    merge_pupil(&mut home, "Ada", "Addy", 200);
    join(&mut school, &home);
    assert_eq!(people(&school), "Ada 2");
}

/// An edit of `kind` that touches only the pupils and the weeks of `group`.
fn build_edit(class: &Class, group: u64, kind: u32) -> Edit {
    let [listed, grown] = ["Listed", "Grown"].map(|it| find_pupil(class, &format!("{it}{group}")));
    let work = find_work(class, 2 * group);
    let task = class.work(work).unwrap().task();
    match kind {
        0 => Edit::Rename { pupil: listed, name: format!("Renamed{group}") },
        1 => Edit::Merge { pupil: grown, into: listed },
        2 => Edit::Merge { pupil: listed, into: grown },
        3 => Edit::RemovePupil(listed),
        4 => Edit::RemovePupil(grown),
        5 => Edit::Give { work, to: Recipient::Known(grown) },
        6 => Edit::Give { work, to: Recipient::New(format!("New{group}")) },
        7 => Edit::RemoveWork(work),
        8 => Edit::TitleTask { task, title: format!("Title{group}.") },
        _ => Edit::Move { works: [work].into(), to: Assignment::Extra },
    }
}

const EDIT_KIND_COUNT: u32 = 10;

/// Each group has a pupil on the list and one who is not, with a hand-in each.
fn create_groups(group_count: u64) -> Class {
    let list: Vec<_> = (0..group_count).map(|group| format!("Listed{group}")).collect();
    let mut class = create_class(7, &[], &[]);
    class.edit(&Edit::SetList(list));
    for group in 0..group_count {
        add_work(&mut class, &format!("Listed{group}"), 2 * group);
        add_work(&mut class, &format!("Grown{group}"), 2 * group + 1);
    }
    class
}

#[test]
fn independent_edits_on_two_devices_equal_the_same_edits_on_one() {
    let initial = create_groups(4);
    for seed in 0..50 {
        let mut rng: Rng = Seed(seed).rng();
        let mut expected = initial.clone();
        let mut devices = [initial.clone(), initial.clone()];
        for group in 0..4 {
            let kind = rng.random_range(0..EDIT_KIND_COUNT);
            for class in [&mut expected, &mut devices[rng.random_range(0..2)]] {
                class.edit_at(&build_edit(class, group, kind), 100 * (group + 1));
            }
        }
        let [left, right] = &mut devices;
        exchange(left, right);
        assert_eq!(describe_class(left), describe_class(&expected), "seed {seed}");
    }
}

#[test]
fn an_undo_reaches_a_copy_that_has_the_edit() {
    let initial = create_groups(2);
    let edits = (0..EDIT_KIND_COUNT).map(|kind| build_edit(&initial, 0, kind));
    let others = [Edit::TitleClass("7B".into()), build_list(&["Listed1", "Grown0 Li", "Extra"])];
    for edit in edits.chain(others) {
        let (mut school, mut home) = (initial.clone(), initial.clone());
        school.edit_at(&edit, 100);
        join(&mut home, &school);
        assert_eq!(describe_class(&home), describe_class(&school), "{edit:?}");
        school.undo(initial.clone());
        exchange(&mut school, &mut home);
        assert_eq!(describe_class(&home), describe_class(&initial), "{edit:?}");
    }
}

#[test]
fn an_undone_edit_does_not_override_another_devices_edit() {
    let initial = create_class(7, &["Ada", "Bo", "Cy"], &["Ada"]);
    let (mut school, mut home) = (initial.clone(), initial.clone());
    give_work(&mut home, 0, "Bo", 100);
    give_work(&mut school, 0, "Cy", 200);
    school.undo(initial);
    exchange(&mut school, &mut home);
    assert_eq!(people(&school), "Ada 0, Bo 1, Cy 0");
}

#[test]
fn work_from_another_device_follows_a_moved_task() {
    let mut school = create_class(7, &[], &["Ada"]);
    let mut home = school.clone();
    let works = [find_work(&school, 0)].into();
    school.edit_at(&Edit::MoveToNewTask { works, title: "Test".into() }, 100);
    home.add_text(&homework("Bo", 2, 0, 10, 0).at(1_793_620_000).code());
    exchange(&mut school, &mut home);
    assert_eq!(
        home.term(false).table()[1..],
        [["Ada", "10/10", "100%", ""], ["Bo", "10/10", "100%", ""]]
    );
}

fn load_version_2(change: impl FnOnce(&mut Value)) -> Class {
    let mut file: Value = serde_json::from_str(VERSION_2).unwrap();
    change(&mut file);
    Class::from_bytes(file.to_string().as_bytes()).unwrap()
}

#[test]
fn copies_of_version_2_keep_the_edits_of_both() {
    let mut school = load_version_2(|file| {
        // Ada King's hand-in was given to Bo, and Cy was merged into Ada King.
        file["edits"] = json!(4);
        file["works"][0]["filing"] = json!({"id": 0, "owner": 993, "is_settled": true});
        file["works"][1]["filing"]["owner"] = json!(411);
        file["roster"][0]["aliases"] = json!(["Cy"]);
        file["roster"].as_array_mut().unwrap().pop();
    });
    let mut home = load_version_2(|file| {
        file["edits"] = json!(9);
        file["roster"][1] =
            json!({"id": 993, "name": "Boris", "standing": "listed", "aliases": ["Bo"]});
    });
    exchange(&mut school, &mut home);
    assert_eq!(people(&school), "Ada King 1, Boris 1");
}

#[test]
fn different_classes_with_id_0_and_equal_numbers_keep_every_pupil() {
    let mut class = Class::default();
    for surname in ["King", "Lee"] {
        let build_pupil =
            |id| json!({"id": id, "name": format!("P{id} {surname}"), "standing": "listed"});
        let roster: Value = (100..200).map(build_pupil).collect();
        let file = json!({"format": "battleship-class", "version": 2, "id": "0", "roster": roster});
        assert_eq!(class.add_text(&file.to_string()).problems, []);
    }
    assert_eq!(class.term(true).rows.len(), 200);
}

#[test]
fn a_removal_does_not_apply_to_a_different_class() {
    let mut first = create_class(7, &["Ada", "Bo"], &["Ada", "Bo"]);
    first.edit_at(&Edit::RemovePupil(find_pupil(&first, "Bo")), 100);
    let mut second = create_class(8, &["Bo"], &[]);
    add_work(&mut second, "Bo", 1);
    exchange(&mut first, &mut second);
    assert_eq!((first.id(), second.id(), &*people(&first)), (7, 8, "Ada 1, Bo 1"));
}

#[test]
fn numbers_depend_on_the_secret_and_survive_a_new_list() {
    let names: Vec<_> = (0..2000).map(|index| format!("Kim {index:04}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let list_ids = |class: &Class| class.pupils().iter().map(|it| it.id()).collect::<Vec<_>>();
    let [first, second] = [1, 2].map(|id| list_ids(&create_class(id, &names, &[])));
    assert!(first.iter().zip(&second).filter(|(left, right)| left == right).count() < 5);
    let ascent_count = first[1000..].windows(2).filter(|pair| pair[0] < pair[1]).count();
    assert!((450..550).contains(&ascent_count), "the numbers follow the list: {ascent_count}");

    let mut class = create_class(7, &["Bo Li"], &["Ada", "Cy"]);
    let expected = ["Ada", "Bo Li", "Cy"].map(|name| find_pupil(&class, name));
    class.edit(&build_list(&["Abe", "Ada King", "Li, Bo", "Cy"]));
    assert_eq!(["Ada King", "Li, Bo", "Cy"].map(|name| find_pupil(&class, name)), expected);
}

#[test]
fn a_class_too_large_to_open_is_not_serialized() {
    let mut class = create_class(7, &[], &[]);
    class.add_text(&hand_in("Ada", 1, &tries(1, 1, 0.0)).link(PAGE));
    let mut file: Value = serde_json::from_str(&class.to_file().unwrap()).unwrap();
    file["works"][0]["file"] = json!("a".repeat(64 << 20));
    let class: Class = serde_json::from_value(file).unwrap();
    assert!(class.to_file().unwrap_err().to_string().contains("needs 65 MiB"));
}

#[test]
fn a_file_of_version_3_is_unchanged_by_opening() {
    let mut class = create_class(7, &["Ada King", "Bo", "Di"], &["Ada", "Addy", "Cy", "Bo"]);
    let practice = finished(Weapon::TorpedoSloped, 2);
    class.add_text(&HandIn::of_practice("Bo", Seed(9), &practice).link(PAGE));
    give_work(&mut class, 2, "Bo", 1_793_700_000_000);
    merge_pupil(&mut class, "Addy", "Ada King", 0);
    class.edit(&Edit::RemoveWork(find_work(&class, 3)));
    class.edit(&Edit::MoveToNewTask { works: [find_work(&class, 0)].into(), title: "Test".into() });
    let before = class.clone();
    class.edit(&Edit::RemovePupil(find_pupil(&class, "Di")));
    class.undo(before);
    let file = include_str!("../../../tests/fixtures/class-file-v3.json");
    assert_eq!(class.to_file().unwrap(), file);
    assert_eq!(Class::from_bytes(file.as_bytes()), Some(class));
}
