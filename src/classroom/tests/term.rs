//! A teacher's four questions, and the markbook and the page that answer them.

use std::io::{Cursor, Read};

use super::{PAGE, class_of, homework, listed};
use crate::classroom::{Assignment, Class, Edit, HandIn, Homework, Practice, Trend};
use crate::play::{Lesson, Region};
use crate::record::{Game, Record};
use crate::rules::{Fleet, Preset, Seed};

/// Six weeks, which come in no order. Each number is a pupil's slips in a week.
fn six_weeks() -> Class {
    let mut class = listed(&["Ada", "Bo", "Cy", "Di", "=Ed <b>"]);
    let slips = [("Ada", [8, 7, 6, 4, 0, 0]), ("Bo", [0, 0, 1, 1, 5, 6]), ("Cy", [1; 6])];
    for week in [3, 0, 5, 1, 4, 2] {
        for (id, (name, slips)) in (0..).zip(slips) {
            let answered = if (name, week) == ("Cy", 5) { 1 } else { 10 };
            let work = homework(name, id, week, answered, slips[week as usize] * answered / 10);
            class.add_text(&[work.file(), work.link(PAGE), work.code()][(id + week) as usize % 3]);
        }
    }
    class.add_text(&homework("di", 9, 0, 10, 0).code());
    class
}

#[test]
fn the_term_shows_gaps_trends_and_unfinished_work() {
    let term = six_weeks().term(false);
    let table: Vec<_> = term.table().iter().map(|row| row.join("|")).collect();
    assert!(table[0].starts_with("Pupil|Homework 1 (2 Nov)|Homework 2 (9 Nov)|"));
    assert_eq!(
        table[1..],
        [
            "=Ed <b>|–|–|–|–|–|–||",
            "Ada|2/10|3/10|4/10|6/10|10/10|10/10|58%|Improving",
            "Bo|10/10|10/10|9/10|9/10|5/10|4/10|78%|Slipping",
            "Cy|9/10|9/10|9/10|9/10|9/10|1/10…|90%|Steady",
            "Di|10/10|–|–|–|–|–|100%|",
        ]
    );
    assert_eq!(term.findings()[0].lines[0], "Homework 6 (7 Dec): =Ed <b>, Di");
    assert!(term.overview[1].ends_with("by 3 pupils."), "{:?}", term.overview);
    assert_eq!(term.rows[1].trend, Some(Trend::Rising));
}

#[test]
fn a_name_that_is_not_on_the_list_is_pointed_out_and_owes_nothing() {
    let mut class = six_weeks();
    class.add_text(&homework("Adda", 8, 2, 10, 0).code());
    let findings = class.term(false).findings();
    assert!(findings[0].lines.iter().all(|line| !line.contains("Adda")));
    assert_eq!(findings.last().unwrap().lines, ["Adda"]);
}

#[test]
fn a_first_name_and_a_full_name_with_no_task_in_common_are_pointed_out() {
    let mut class = Class::default();
    for (id, (name, week)) in (1..).zip([("Ada", 0), ("ada King", 1), ("Bo", 0), ("Bo Li", 0)]) {
        class.add_text(&homework(name, id, week, 10, 2).code());
    }
    let term = class.term(false);
    assert_eq!(term.findings().last().unwrap().lines, ["Ada and ada King"]);
    assert!(term.needing_help().is_empty(), "8 of 10 is no call for help");
}

#[test]
fn help_comes_from_recent_work_and_has_a_code_that_practises_it() {
    let mut class = six_weeks();
    let term = class.term(false);
    let [(row, help)] = term.needing_help()[..] else { panic!("only Bo needs help") };
    assert_eq!(row.label, "Bo");
    assert_eq!(term.brief_findings()[1].lines[0], "x and y swapped: Bo");
    let practice = Practice::new(&Homework::from_code(&help.practice.code()).unwrap(), &[]);
    assert_eq!(practice.tasks().len(), 10);
    for task in practice.tasks() {
        let (right, tries) = help.tally.region(Region::of(task.point));
        assert!(help.exercises.contains(&task.exercise) && right < tries);
    }
    // Nobody else is missing one pupil's practice.
    class.add_text(&HandIn::of_practice("Bo", Seed(1), &practice).code());
    assert_eq!(class.term(false).missing(&class.term(false).rows[1]), 0);

    assert_eq!(class_of(&homework("Ada", 1, 0, 4, 4).code()).term(false).needing_help().len(), 1);
}

#[test]
fn a_stored_practice_code_keeps_its_points() {
    let code = include_str!("../../../tests/fixtures/homework-v2.txt");
    let (code, points) = code.trim().split_once(' ').unwrap();
    let practice = Practice::new(&Homework::from_code(code).unwrap(), &[]);
    assert_eq!(
        practice.tasks().iter().map(|task| task.point.to_string()).collect::<String>(),
        points
    );
}

#[test]
fn of_two_hand_ins_for_a_task_the_latest_finished_one_counts() {
    let first = homework("Ada", 1, 0, 10, 5);
    let second = homework("Ada", 2, 0, 10, 2).at(1_793_700_000);
    let begun = homework("Ada", 3, 0, 1, 0).at(1_793_800_000);
    let term = class_of(&[second, begun, first].map(|work| work.link(PAGE)).join("\n")).term(false);
    assert_eq!(term.table()[1][..2], ["Ada", "8/10 ×3"]);
    assert_eq!((term.rows.len(), term.tasks_done(&term.rows[0])), (1, 1));
}

#[test]
fn a_records_rules_and_seed_are_the_task_of_that_lesson() {
    let game =
        |preset: Preset| Game::new("Ada", &Fleet::random(&preset.rules(), &mut Seed(1).rng()));
    let mut class = Class::default();
    for (preset, seed) in [(Preset::Quick, 1), (Preset::Quick, 2), (Preset::Cartesian, 1)] {
        let record =
            Record { rules: preset.rules(), seed: Some(Seed(seed)), games: vec![game(preset)] };
        class.add_text(&record.to_json());
    }
    let lesson =
        Lesson { seed: Some(Seed(2)), name_it: true, ..Lesson::new(Preset::Quick.rules()) };
    let bo = HandIn::of_battle("Bo", Seed(5), &game(Preset::Quick), None).for_lesson(&lesson);
    class.add_text(&bo.code());
    let term = class.term(false);
    assert_eq!((term.columns.len(), term.tasks_done(&term.rows[0])), (3, 3));
    assert!(term.rows[1].marks[1].unwrap().is_unfinished);
}

#[test]
fn older_hand_ins_go_under_a_task_and_a_moved_task_takes_its_latecomers() {
    let mut class = class_of(include_str!("../../../tests/fixtures/hand-ins-v1.txt"));
    let titles = |class: &Class| {
        class.term(false).columns.into_iter().map(|it| it.title).collect::<Vec<_>>()
    };
    assert_eq!(titles(&class), ["No task"]);
    let works = class.works().iter().map(|work| work.id()).collect();
    class.edit(&Edit::MoveToNewTask { works, title: "September".into() });
    class.add_text(&homework("Ada", 7, 0, 10, 0).code());
    assert_eq!(titles(&class), ["September", "Homework 2"]);
    class.edit(&Edit::Move { works: [class.works()[3].id()].into(), to: Assignment::Extra });
    class.add_text(&homework("Bo", 8, 0, 10, 0).code());
    assert_eq!(titles(&class), ["September", "Extra work"]);
}

fn sheet_of(markbook: Vec<u8>) -> String {
    let mut parts = zip::ZipArchive::new(Cursor::new(markbook)).unwrap();
    let mut sheet = String::new();
    parts.by_index(parts.len() - 1).unwrap().read_to_string(&mut sheet).unwrap();
    sheet
}

#[test]
fn the_markbook_and_the_page_keep_names_as_text_and_hide_them_when_asked() {
    let class = six_weeks();
    let sheet = sheet_of(class.markbook(false));
    assert_eq!(sheet.matches("<row ").count(), 1 + 5);
    assert!(sheet.contains("t=\"inlineStr\"><is><t>=Ed &lt;b&gt;</t>"));
    // Cy's unfinished homework is text, and Di's missing one has no cell.
    assert!(sheet.contains("<t>1/10…</t>") && !sheet.contains("\"G6\""));
    assert!(class.term(false).page().contains("=Ed &lt;b&gt;"));
    for text in [sheet_of(class.markbook(true)), class.term(true).page()] {
        assert!(text.contains("Pupil ") && !text.contains("Ada") && !text.contains("=Ed"));
    }
}
