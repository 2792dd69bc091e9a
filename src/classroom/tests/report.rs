//! What the teacher sees.

use crate::classroom::class::{MAX_PUPILS, MAX_WORKS};
use crate::classroom::{Class, Classes, Edit, HandIn, HandInError};
use crate::play::Region;
use crate::record::Exercise;
use crate::tasks::Slip;

use super::{PAGE, attempt, class_of, hand_in, labels, three, tries};

fn small_class() -> Class {
    let [ada, bo, cy] = three();
    let mut class = class_of(&format!("{} {}", cy.link(PAGE), bo.code()));
    class.add_file("ada.json", ada.file().as_bytes());
    class
}

#[test]
fn the_report_adds_up_as_by_hand() {
    let mut class = small_class();
    let all = class.tallies();
    assert_eq!((all[Exercise::Name].right(), all[Exercise::Name].tries()), (2, 5));
    assert_eq!((all[Exercise::Plot].right(), all[Exercise::Plot].tries()), (1, 3));
    assert_eq!(
        Region::ALL.map(|at| all.both().region(at)),
        [(1, 3), (0, 1), (0, 1), (2, 2), (0, 1)]
    );
    let report = class.report(None, false);
    let slip = report.commonest_slip().unwrap();
    assert_eq!((slip.slip, slip.times, slip.pupils), (Slip::Swapped, 3, 2));
    assert_eq!(report.weakest(), ["Ada"]);
    let wrong = report.wrong_answers();
    assert_eq!(wrong.iter().map(|answer| answer.times).collect::<Vec<_>>(), [2, 1, 1, 1]);
    assert_eq!(wrong[0].attempt, attempt(Exercise::Name, (1, 2), (2, 1)));
    assert_eq!(report.plane().ranges(), Some((-3..=5, -5..=4)));

    let ada = report.rows[0].work.id();
    class.edit(&Edit::RemoveWork(ada));
    assert_eq!(labels(&class), ["Bo", "Cy"]);
}

#[test]
fn a_game_counts_once_in_any_forms_and_order() {
    let attempts = tries(1, 30, 0.2);
    let forms: [fn(&HandIn) -> String; 3] = [HandIn::file, |work| work.link(PAGE), HandIn::code];
    let early = hand_in("Ada", 1, &attempts[..10]);
    let late = hand_in("ada ", 1, &attempts);
    for (a, b) in forms.iter().flat_map(|a| forms.iter().map(move |b| (a, b))) {
        for (first, second) in [(&early, &late), (&late, &early), (&late, &late)] {
            let mut class = class_of(&a(first));
            class.add_text(&b(second));
            assert_eq!((class.works().len(), class.tallies().both().tries()), (1, 30));
            class.add_text(&b(&hand_in("Ada", 2, &attempts)));
            assert_eq!((class.works().len(), class.pupils().len()), (2, 1));
        }
    }
    let unnamed = hand_in("", 1, &attempts).code();
    let class = class_of(&[unnamed, late.link(PAGE), late.code()].join("\n"));
    assert_eq!((class.works()[0].answers(), labels(&class)), (&attempts[..], vec!["ada".into()]));
}

#[test]
fn three_hundred_files_load_and_the_bad_ones_are_named() {
    let mut class = Class::default();
    let mut named = Vec::new();
    for id in 0..300 {
        let file = hand_in("Sam", id, &tries(id, 60, 0.2)).file().into_bytes();
        let bytes = match id {
            7 => &file[..200],
            8 => b"\x89PNG\r\n",
            9 => b"",
            _ => &file,
        };
        let problems = class.add_file(&format!("{id}.json"), bytes).problems;
        named.extend(problems.into_iter().map(|problem| problem.source.to_string()));
    }
    assert_eq!(named, ["7.json", "8.json", "9.json"]);
    assert_eq!((class.works().len(), class.tallies().both().tries()), (297, 297 * 60));
}

#[test]
fn a_full_class_says_how_many_were_left_out() {
    for (most, pupils) in [(MAX_PUPILS, u64::MAX), (MAX_WORKS, 1)] {
        let ids = 0..most as u64 + 5;
        let links = ids.map(|id| hand_in(&format!("P{}", id % pupils), id, &[]).link(""));
        let intake = Class::default().add_text(&links.collect::<Vec<_>>().join("\n"));
        assert_eq!((intake.added, &intake.problems[0].cause), (most, &HandInError::Full(5)));
        assert!(intake.to_string().ends_with("5 left out."));
    }
}

#[test]
fn hidden_names_do_not_show_even_in_the_order() {
    let codes = (0..20).map(|id| hand_in(&format!("Kim {id:02}"), id, &[]).code());
    let class = class_of(&codes.collect::<Vec<_>>().join("\n"));
    let rows = class.report(None, true).rows;
    let numbers = rows.iter().map(|row| row.label.strip_prefix("Pupil ").unwrap().parse().unwrap());
    assert!(numbers.collect::<Vec<u32>>().is_sorted_by(|a, b| a < b));
    assert!(!rows.is_sorted_by_key(|row| row.work.id()));
    assert!(!class.to_csv(true).contains("Kim"));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let cases = [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ("－2+3", "'－2+3"),
        ("007", "'007"),
        ("Jan 2", "'Jan 2"),
        ("TRUE", "'TRUE"),
        ("Jan", "Jan"),
        ("Zoë \"Z\",;=1\nNg", "Zoë \"Z\",;=1 Ng"),
    ];
    for (name, cell) in cases {
        let slip = [attempt(Exercise::Plot, (-2, 3), (2, 3))];
        let text = class_of(&hand_in(name, 1, &slip).link(PAGE)).to_csv(false);
        let mut table = csv::Reader::from_reader(text.as_bytes());
        let header = table.headers().unwrap().clone();
        let row = table.records().next().unwrap().unwrap();
        assert_eq!((&header[0], &row[0]), ("name", cell));
        let ones = header.iter().zip(&row).filter(|&(_, cell)| cell == "1").map(|(title, _)| title);
        let expected = ["tries", "plotting_tries", "plotting_sign_x", "plotting_q2_tries"];
        assert_eq!(ones.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_class_of_the_first_release_opens_whole_and_a_newer_one_is_refused() {
    let stored = include_str!("../../../tests/fixtures/class-v1.json");
    let mut class = small_class();
    let save: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    class.add_text(&save["data"]["record"].to_string());
    let classes = serde_json::from_str::<Classes>(stored).unwrap();
    let [opened] = classes.all() else { panic!("there is one class") };
    assert_eq!(opened.to_csv(false), class.to_csv(false));
    assert_eq!(opened.works()[2].answers(), class.works()[2].answers());
    assert_eq!(opened.works()[2].file(), Some("ada.json"));
    assert_eq!(&serde_json::from_str::<Class>(stored).unwrap(), opened);

    // The first release kept one game under two names as two rows.
    let twins = stored.replace("13604808898340030615", "6791897765849424158");
    assert_eq!(serde_json::from_str::<Class>(&twins).unwrap().works().len(), 4);
    let newer = serde_json::from_str::<Classes>(&stored.replace("\"version\":1", "\"version\":4"));
    assert!(newer.unwrap_err().to_string().contains("version 4"));
}
