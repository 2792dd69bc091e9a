//! What follows the language, and what must not.

use crate::classroom::{Class, HandIn, Homework, Length, Practice, Sheet};
use crate::record::Exercise;
use crate::rules::{Point, Preset, Seed};
use crate::words::Language;

fn homework() -> Homework {
    Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(7)).unwrap()
}

#[test]
fn hand_ins_and_the_spreadsheet_are_the_same_in_every_language() {
    let mut practice = Practice::new(&homework(), &[]);
    let slip = match practice.task().unwrap().exercise {
        Exercise::Name => practice.answer_typed("9,9"),
        _ => practice.answer_point(Point { x: 9, y: 9 }),
    };
    assert!(slip.is_err());
    let written = || {
        let work = HandIn::of_practice("", Seed(1), &practice);
        let mut class = Class::default();
        assert_eq!(class.add_text(&work.file()).added, 1);
        let [named, hidden] = [false, true].map(|hide_names| class.to_csv(hide_names));
        let stored = serde_json::to_string(&class).unwrap();
        [work.file(), work.file_name(), work.link(""), work.code(), named, hidden, stored]
    };
    for language in Language::all() {
        assert_eq!(language.during(written), written(), "{language:?}");
    }
}

#[test]
fn a_sheet_says_which_language_it_is_in_and_has_blanks_to_write_in() {
    let sheet = Sheet::new(&Preset::Cartesian.rules(), &homework());
    for language in Language::all() {
        let page = language.during(|| sheet.html());
        assert!(page.contains(&format!("<html lang=\"{}\">", language.tag())));
        assert_eq!(page.matches("<u></u>").count(), 2 * 5 + 2, "five points and two names");
    }
}

#[test]
fn a_refusal_gives_a_line_only_where_there_is_one_to_look_for() {
    let code = "XABC-1234-5678-9 (Gil)";
    let sources = [
        Class::default().add_text(code),
        Class::default().add_text(&format!("Mine is\n{code}")),
        Class::default().add_file("mail.txt", code.as_bytes()),
    ];
    assert_eq!(
        sources.map(|intake| intake.problems[0].source.to_string()),
        [
            "“XABC-1234-5678-9” (Gil)",
            "line 2, “XABC-1234-5678-9” (Gil)",
            "mail.txt, line 1, “XABC-1234-5678-9” (Gil)"
        ]
    );
}
