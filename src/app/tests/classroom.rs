//! From a teacher's code to the class report.

use super::driver::{Driver, ENEMY};
use super::host::Disk;
use crate::app::frame::Screen;
use crate::app::gameplay::practice::CurrentPractice;
use crate::app::platform::Arrival;
use crate::app::services::preferences::Preferences;
use crate::classroom::Practice;
use crate::play::Switch;
use crate::record::Exercise;
use crate::rules::{Point, Seed};

pub fn code(task: &str) -> String {
    let mut teacher = Driver::open("screen=lesson");
    teacher.click(task);
    teacher.status().strip_prefix("Lesson code ").unwrap().to_owned()
}

pub fn joined(disk: &Disk, code: &str, name: &str) -> Driver {
    let mut pupil = Driver::open_on(disk, "");
    pupil.click("Enter a code");
    pupil.enter(code);
    assert!(
        pupil.shows("Who is playing?") && pupil.shows("Your name or nickname"),
        "the box is empty"
    );
    pupil.wait(1.3);
    pupil.enter(name);
    pupil
}

/// A pupil who swaps (1,2) and then gets its sign wrong, and opens Hand in.
pub fn handing_in(disk: &Disk, name: &str) -> Driver {
    let mut pupil = joined(disk, &code("A battle"), name);
    if pupil.shows("Was that you?") {
        pupil.click("No, start afresh");
    }
    pupil.click("Start");
    pupil.tap(pupil.at_point(ENEMY, Point { x: 1, y: 2 }));
    ["2,1", "-1,2", "1,2"].into_iter().for_each(|answer| pupil.enter(answer));
    pupil.click("Hand in");
    pupil
}

/// Clicks the last text that has this in it.
pub fn click_part(game: &mut Driver, part: &str) {
    let (_, place) = game.texts().iter().rfind(|(text, _)| text.contains(part)).expect(part);
    game.tap(place.center());
}

pub fn practice(pupil: &Driver) -> &Practice {
    &pupil.app.world().resource::<CurrentPractice>().practice
}

pub fn answer(pupil: &mut Driver) {
    let task = practice(pupil).task().unwrap();
    match task.exercise {
        Exercise::Name => pupil.enter(&task.point.to_string()),
        _ => pupil.tap(pupil.at_point(0, task.point)),
    }
    pupil.wait(1.0);
}

#[test]
fn files_links_and_codes_make_one_report_that_lasts_until_it_is_deleted() {
    let disk = Disk::default();
    let mut pupils = ["Ada", "Ada", "=Bo"].map(|name| handing_in(&disk, name));
    pupils.iter_mut().for_each(|pupil| pupil.clicks(&["Save as a file", "Copy as a link"]));
    assert!(
        pupils
            .iter()
            .all(|pupil| !pupil.address().contains("Ada") && !pupil.address().contains("Bo"))
    );
    let mut teacher = Driver::open("");
    let files = pupils[..2].iter().map(|pupil| pupil.machine.log().files[0].clone());
    for (name, bytes) in files.chain([("photo.png".into(), vec![0x89, 0])]) {
        teacher.machine.inbox.post(Arrival::File { name, bytes });
    }
    teacher.settle();
    assert!(teacher.screen() == Screen::Class && teacher.shows("photo.png"));
    assert!(teacher.shows("0/1… ×2") && !teacher.shows("Ada (2)"));

    let link = pupils[2].copied();
    pupils[0].click("Copy the code");
    teacher.paste(&format!("Here is mine, miss:\n{link}\nand again {}", pupils[0].copied()));
    teacher = teacher.reloaded();
    assert!(
        teacher.status().contains(
            "3 hand-ins: 0% right first time. Commonest slip: x and y swapped, 3 times by 2 pupils."
        ),
        "{}",
        teacher.status()
    );
    assert!(Driver::open(&link).shows("=Bo"));

    teacher.click("=Bo");
    click_part(&mut teacher, "0 of 1 right first time");
    assert!(teacher.shows("Named (1,2) as (2,1)") && teacher.shows("then as (−1,2)"));
    teacher.clicks(&["Close", "Hide names", "Save or print", "Save CSV"]);
    assert!(
        !teacher.shows("Ada")
            && !String::from_utf8_lossy(&teacher.machine.log().files[0].1).contains("Ada")
    );
    assert!(!teacher.reloaded().shows("Ada"));
    teacher.clicks(&["Close", "Classes", "Delete this class", "Delete"]);
    assert!(teacher.reloaded().shows("Drop the pupils’ files"));
}

#[test]
fn a_lesson_starts_silent_and_a_pupil_can_leave_nothing_on_the_device() {
    let disk = Disk::default();
    let mut pupil = handing_in(&disk, "Ada");
    assert!(!pupil.app.world().resource::<Preferences>().is_on(Switch::Sound));
    let mut later = Driver::open_on(&disk, "");
    later.click("Resume");
    later.enter("Ada");
    assert!(!later.app.world().resource::<Preferences>().is_on(Switch::Sound));
    pupil.clicks(&["Remove my work from this device", "Yes, remove it"]);
    assert!(
        disk.state().values.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("Ada"))
    );
}

#[test]
fn homework_goes_on_after_a_reload_and_ends_in_hand_in() {
    let (disk, code) = (Disk::default(), code("Practice: 10 points"));
    let mut pupil = joined(&disk, &code, "Ada");
    (0..4).for_each(|_| answer(&mut pupil));
    assert_eq!(practice(&joined(&disk, &code, "Bo")).done(), 0);
    for (answer, done) in [("Yes, go on", 4), ("No, start afresh", 0)] {
        let mut again = joined(&disk, &code, "ada");
        again.click(answer);
        assert_eq!(practice(&again).done(), done);
    }
    let mut pupil = pupil.reloaded();
    (0..6).for_each(|_| answer(&mut pupil));
    assert!(pupil.shows("All done! 10 of 10 right first time."));
    pupil.clicks(&["Hand in", "Save as a file"]);
    let (name, bytes) = pupil.machine.log().files[0].clone();
    let mut teacher = Driver::open("");
    teacher.drop_file(&name, bytes);
    assert!(teacher.status().contains("1 hand-in: 100% right first time"), "{}", teacher.status());
}

#[test]
fn a_report_offers_practice_on_its_slips() {
    let mut pupil = handing_in(&Disk::default(), "Ada");
    pupil.clicks(&["Close", "Report so far", "Practise these"]);
    assert!(
        practice(&pupil)
            .tasks()
            .iter()
            .any(|task| (task.exercise, task.point) == (Exercise::Name, Point { x: 1, y: 2 }))
    );
}

#[test]
fn set_homework_ignores_earlier_slips_and_extra_practice_leads_back_to_it() {
    let disk = Disk::default();
    let code = code("Practice: 10 points");
    handing_in(&disk, "Ada");
    let mut pupil = joined(&disk, &code, "Ada");
    let key = Practice::new(practice(&pupil).homework(), &[]);
    assert_eq!(practice(&pupil).tasks(), key.tasks());

    while practice(&pupil).task().unwrap().exercise != Exercise::Name {
        answer(&mut pupil);
    }
    pupil.enter("3,3");
    let homework = practice(&pupil).clone();
    pupil.clicks(&["My report", "Practise these"]);
    let mut pupil = pupil.reloaded();
    assert!(pupil.shows("Extra practice on your slips"));
    pupil.click("‹ My homework");
    assert_eq!(*practice(&pupil), homework);
}

#[test]
fn the_form_says_when_a_lesson_has_no_hand_in() {
    let mut teacher = Driver::open("screen=lesson");
    assert!(!teacher.shows("no “Hand in”"));
    teacher.click("Classic");
    assert!(teacher.shows("on squares has no exercises, so pupils have no “Hand in”"));
}

#[test]
fn a_new_lesson_teaches_coordinates_and_has_a_sheet_and_a_screen_for_the_class() {
    let lesson = crate::play::Lesson::from_code(&code("A battle")).unwrap();
    assert!(lesson.name_it && lesson.plot_it && !lesson.allow_click);
    let mut teacher = Driver::open("screen=lesson");
    teacher.click("Sheet and key");
    assert_eq!(teacher.machine.log().files.len(), 2);
    teacher.click("Show to the class");
    let mut tomorrow = Driver::open_on(&teacher.machine.disk, "screen=teach");
    tomorrow.click("New lesson");
    assert_eq!(tomorrow.status(), teacher.status());
    assert!(!teacher.reloaded().shows("Opponent") && teacher.shows("Press “Enter a code”"));
}

#[test]
fn a_pupil_who_joins_again_can_go_on_and_a_refused_code_is_typed_over() {
    let disk = Disk::default();
    let first = handing_in(&disk, "Ada");
    let mut again = Driver::open_on(&disk, "");
    again.click("Enter a code");
    again.enter("8K13");
    again.enter(&code("A battle"));
    again.enter("Ada");
    again.click("Yes, go on");
    assert_eq!(again.battle().yours(), first.battle().yours());
}

#[test]
fn codes_are_typed_one_after_another_and_a_missing_name_is_asked_for() {
    let disk = Disk::default();
    let [ada, bo] = ["Ada", "Bo"]
        .map(|name| handing_in(&disk, name).status().split_once(" is ").unwrap().1.to_owned());
    let mut teacher = Driver::open("screen=class");
    teacher.click("Type a code");
    for text in [&ada, bo.trim_end_matches(" (Bo)"), "Pip"] {
        teacher.enter(text);
    }
    teacher.click("Close");
    assert!(teacher.shows("Ada") && teacher.shows("Pip") && !teacher.machine.log().fullscreen);
}

fn read_lesson_seed(teacher: &Driver) -> Seed {
    let code = teacher.status().strip_prefix("Lesson code ").unwrap();
    crate::play::Lesson::from_code(code).unwrap().seed.unwrap()
}

#[test]
fn each_new_lesson_has_its_own_seed_unless_the_seed_is_typed() {
    let disk = Disk::default();
    let mut seeds = Vec::new();
    for choice in ["The full plane", "Challenge", "Challenge", "Plot their shot"] {
        let mut teacher = Driver::open_on(&disk, "screen=teach");
        teacher.clicks(&["New lesson", choice]);
        let seed = read_lesson_seed(&teacher);
        assert!(!seeds.contains(&seed), "{choice}");
        seeds.push(seed);
    }
    let mut teacher = Driver::open("screen=lesson&rules=quick&seed=77&tab=2");
    teacher.resize(1280.0, 1400.0);
    teacher.click("77");
    teacher.write("7");
    teacher.clicks(&["A battle", "The full plane", "Challenge"]);
    assert_eq!(read_lesson_seed(&teacher), Seed(777));
}

#[test]
fn extra_practice_reopened_with_back_is_still_extra_work() {
    let mut pupil = handing_in(&Disk::default(), "Ada");
    pupil.clicks(&["Close", "Report so far", "Practise these"]);
    answer(&mut pupil);
    let address = pupil.address();
    for (choice, expected_done) in [("Yes, go on", 1), ("No, start afresh", 0)] {
        pupil.click("‹ Menu");
        pupil.machine.inbox.post(Arrival::Address(address.clone()));
        pupil.settle();
        pupil.wait(1.3);
        pupil.enter("Ada");
        pupil.click(choice);
        assert_eq!(practice(&pupil).done(), expected_done);
    }
    pupil.clicks(&["Hand in", "Copy the code"]);
    let mut teacher = Driver::open("screen=class");
    teacher.paste(&pupil.copied());
    assert!(teacher.shows("Extra work") && !teacher.shows("Homework 1"));
}
