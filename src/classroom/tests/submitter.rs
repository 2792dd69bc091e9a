//! Hand-ins from a Moodle download, whose paths name the pupils.

use super::{PAGE, homework, listed, people};
use crate::classroom::{Class, Edit};

const ROSTER: [&str; 3] = ["Ivo Penn", "Nora Quill", "Nora Reed"];

/// Adds the hand-in `game_id`, as `submitter` uploaded it with `typed_name` in it.
fn add_upload(class: &mut Class, submitter: &str, typed_name: &str, game_id: u64) {
    let path = format!("7b.zip/{submitter}_700{game_id}_assignsubmission_file/work.json");
    let file = homework(typed_name, game_id, 0, 10, 0).file();
    assert_eq!(class.add_file(&path, file.as_bytes()).problems, []);
}

/// Checks the owners and the number of questions, with `roster` set before and after the uploads,
/// and with the uploads added twice.
#[track_caller]
fn assert_owners(roster: &[&str], uploads: &[(&str, &str, u64)], expected: (&str, usize)) {
    let add_uploads = |class: &mut Class| {
        for &(submitter, typed_name, game_id) in uploads {
            add_upload(class, submitter, typed_name, game_id);
        }
    };
    let mut roster_first = listed(roster);
    add_uploads(&mut roster_first);
    let mut added_twice = roster_first.clone();
    add_uploads(&mut added_twice);
    let mut roster_last = Class::default();
    add_uploads(&mut roster_last);
    roster_last.edit(&Edit::SetList(roster.iter().map(|&name| name.into()).collect()));
    for class in [roster_first, added_twice, roster_last] {
        assert_eq!((&*people(&class), class.term(false).questions.len()), expected);
    }
}

#[test]
fn the_submitter_owns_a_hand_in_with_a_nickname_a_shared_name_or_no_name() {
    let uploads = [("Nora Quill", "nq", 1), ("Nora Reed", "Nora", 2), ("Ivo Penn", "", 3)];
    for roster in [&ROSTER[..], &[]] {
        assert_owners(roster, &uploads, ("Ivo Penn 1, Nora Quill 1, Nora Reed 1", 0));
    }
}

#[test]
fn the_typed_name_counts_if_the_submitter_is_anonymous_or_not_on_the_roster() {
    assert_owners(&["Ivo"], &[("Ivo Penn", "Ivo", 1)], ("Ivo 1", 0));
    assert_owners(&[], &[("Participant", "Ada", 1), ("Participant", "Bo", 2)], ("Ada 1, Bo 1", 0));
}

#[test]
fn a_hand_in_that_two_pupils_may_own_is_asked_about() {
    let expected = ("Ivo Penn 0, Nora Quill 0, Nora Reed 0", 1);
    assert_owners(&ROSTER, &[("Nora Quill", "Ivo Penn", 1)], expected);
    assert_owners(&ROSTER, &[("Nora Quill", "Nora", 1), ("Nora Reed", "Nora", 1)], expected);
}

#[test]
fn an_upload_identifies_the_owner_of_an_earlier_link() {
    let mut class = listed(&ROSTER);
    class.add_text(&homework("Nora", 1, 0, 10, 0).link(PAGE));
    add_upload(&mut class, "Nora Reed", "Nora", 1);
    assert_eq!(people(&class), "Ivo Penn 0, Nora Quill 0, Nora Reed 1");
}
