//! Class lists, names that mean one pupil, and the teacher's corrections.

use super::{PAGE, class_of, homework, listed, people};
use crate::classroom::{Class, Classes, Edit, PupilId, Recipient, is_same_name};
use crate::words::Language;

/// Adds a finished homework under each name, each in a week of its own.
fn add(class: &mut Class, names: &[&str]) {
    for name in names {
        let week = class.works().len() as u64;
        assert_eq!(class.add_text(&homework(name, 1, week, 10, 0).link(PAGE)).added, 1);
    }
}

fn grown(names: &[&str]) -> Class {
    let mut class = Class::default();
    add(&mut class, names);
    class
}

fn id(class: &Class, name: &str) -> PupilId {
    class.pupils().iter().find(|pupil| pupil.name() == name).unwrap().id()
}

#[test]
fn spellings_of_a_name_are_one_pupil_and_other_accents_are_another() {
    assert_eq!(people(&grown(&["zoe", "Zoe\u{301}", "ZOÉ", "Zoé "])), "Zoé 4");
    assert_eq!(people(&grown(&["Lê", "Lệ"])), "Lê 1, Lệ 1");
}

#[test]
fn a_list_gives_the_same_pupils_before_and_after_the_work() {
    let list = ["Baker, Sam", "Kim, Sam", "Zoe", "Zoé", "Léa Roy", "Omar"];
    let typed = ["sam b", "Sam Kim", "Sam", "Zoé", "zoe", "lea", "Stranger"];
    let mut before = listed(&list);
    add(&mut before, &typed);
    let mut after = grown(&typed);
    after.edit(&Edit::SetList(list.map(String::from).into()));
    for class in [before, after] {
        let expected = "Baker, Sam 1, Kim, Sam 1, Léa Roy 1, Omar 0, Stranger 1, Zoe 1, Zoé 1";
        assert_eq!(people(&class), expected);
        let term = class.term(false);
        let [question] = &term.questions[..] else { panic!("only Sam is unclear") };
        assert_eq!(question.candidates.len(), 2);
        assert_eq!(term.rows.iter().filter(|row| row.is_stranger).count(), 1);
    }
}

#[test]
fn two_sams_can_be_kept_apart_with_or_without_a_list() {
    let mut class = listed(&["Sam", "Sam"]);
    add(&mut class, &["Sam"]);
    let to = Recipient::Known(class.pupils()[1].id());
    class.edit(&Edit::Give { work: class.works()[0].id(), to });
    assert_eq!((&*people(&class), class.term(false).questions.len()), ("Sam 0, Sam (2) 1", 0));

    let mut class = grown(&["Sam", "Sam"]);
    class.edit(&Edit::Give { work: class.works()[1].id(), to: Recipient::New("Sam K".into()) });
    add(&mut class, &["sam k", "Sam"]);
    assert_eq!((&*people(&class), class.term(false).questions.len()), ("Sam 1, Sam K 2", 1));
}

#[test]
fn a_corrected_name_counts_once_in_either_order_and_is_pointed_out() {
    let typo = homework("Zeo", 1, 0, 10, 0);
    let mended = homework("Zoe", 1, 0, 10, 0).at(1_793_610_060);
    for texts in [
        [typo.file(), mended.link(PAGE)],
        [mended.file(), typo.file()],
        [typo.code(), mended.code()],
    ] {
        let mut class = class_of(&texts[0]);
        class.add_text(&texts[1]);
        assert_eq!(people(&class), "Zoe 1");
        assert!(class.term(false).questions[0].text.contains("Zoe and Zeo"));
    }
}

#[test]
fn one_code_under_two_pupils_names_counts_for_neither_until_the_teacher_says() {
    let text = ["Bo", "Cy"].map(|name| homework(name, 1, 0, 10, 0).code()).join("\n");
    let mut class = listed(&["Bo", "Cy"]);
    class.add_text(&text);
    assert_eq!((&*people(&class), class.term(false).questions.len()), ("Bo 0, Cy 0", 1));
    class.edit(&Edit::Give { work: class.works()[0].id(), to: Recipient::Known(id(&class, "Bo")) });
    class.add_text(&text);
    assert_eq!((&*people(&class), class.term(false).questions.len()), ("Bo 1, Cy 0", 0));
}

#[test]
fn a_rename_and_a_merge_hold_for_later_work_and_can_be_undone_without_losing_it() {
    let mut class = grown(&["Ada", "Addy"]);
    let unmerged = class.clone();
    class.edit(&Edit::Merge { pupil: id(&class, "Addy"), into: id(&class, "Ada") });
    let unrenamed = class.clone();
    class.edit(&Edit::Rename { pupil: id(&class, "Ada"), name: "A. Lovelace".into() });
    add(&mut class, &["addy", "ada"]);
    assert_eq!(people(&class), "A. Lovelace 4");
    assert!(class.follows(&unrenamed) && !class.follows(&unmerged));
    class.undo(unrenamed);
    assert_eq!(people(&class), "Ada 4");
    class.undo(unmerged);
    assert_eq!(people(&class), "Ada 2, Addy 2");
}

#[test]
fn names_sort_as_the_language_sorts_them() {
    let class =
        listed(&["Zoe", "Ñusta", "Émile", "Øyvind", "Nuria", "eva", "Łukasz", "Ñandú", "Paul"]);
    let sorted =
        |tag| Language::best_of([tag]).unwrap().during(|| people(&class).replace(" 0", ""));
    assert_eq!(sorted("fr"), "Émile, eva, Łukasz, Ñandú, Nuria, Ñusta, Øyvind, Paul, Zoe");
    assert_eq!(sorted("es"), "Émile, eva, Łukasz, Nuria, Ñandú, Ñusta, Øyvind, Paul, Zoe");
}

#[test]
fn a_saved_class_opens_whole_and_two_copies_join() {
    let stored = include_str!("../../../tests/fixtures/class-v2.json");
    let mut school: Classes = serde_json::from_str(stored).unwrap();
    let term = school.get(7).term(false);
    assert_eq!((&*term.title, &*term.columns[0].title), ("7B", "Quadrants"));
    assert_eq!(people(school.get(7)), "Ada King 1, Bo 0, Cy 1");
    assert_eq!(school.get(7).term(true).rows[0].label, "Pupil 179");
    let restored = serde_json::from_str(&serde_json::to_string(&school).unwrap());
    assert_eq!(restored.ok().as_ref(), Some(&school));

    let file = include_str!("../../../tests/fixtures/class-file-v2.json");
    let mut home = Classes::default();
    home.open(Class::from_bytes(file.as_bytes()).unwrap());
    assert_eq!(home, school);
    let at_home = home.get_mut(7);
    at_home.edit(&Edit::Rename { pupil: id(at_home, "Cy"), name: "Cyrus".into() });
    add(school.get_mut(7), &["Bo"]);
    school.open(at_home.clone());
    assert_eq!((school.all().len(), &*people(school.get(7))), (1, "Ada King 1, Bo 1, Cyrus 1"));

    let broken = Class::default().add_text(&file.replace("\"owner\":", "\"owner\":1"));
    assert!(broken.problems[0].to_string().contains("do not add up"));
}

#[test]
fn saved_work_and_the_class_report_use_one_rule_for_names() {
    for (one, other, expected) in [
        ("Zoé", "zoe", true),
        ("Zoé", "ZOE\u{301} ", true),
        ("Søren Weiß", "soren weiss", true),
        ("Zoé", "Zoë", false),
        ("Zoe", "Zoe Li", false),
    ] {
        assert_eq!([is_same_name(one, other), is_same_name(other, one)], [expected; 2], "{other}");
        assert_eq!(grown(&[one, other]).pupils().len() == 1, expected, "{other}");
    }
    assert!(!is_same_name("", ""));
}
