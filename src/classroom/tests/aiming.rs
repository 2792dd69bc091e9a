//! Each way to aim as a lesson, as homework, on paper and in the class's report.

use super::PAGE;
use crate::classroom::{Class, HandIn, Homework, Length, Practice, Sheet};
use crate::play::{CARDS, Lesson};
use crate::rules::Seed;
use crate::tasks::{Task, Weapon};

fn homework(weapon: Weapon) -> Homework {
    Homework::new(weapon.usual_grid(), Length::Ten, Seed(9_999)).unwrap().aiming(weapon).unwrap()
}

/// The first `slips` tasks get the first wrong answer of their kind, and then the right one.
pub(super) fn finished(weapon: Weapon, slips: usize) -> Practice {
    let mut practice = Practice::new(&homework(weapon), &[]);
    while let Some(task) = practice.task() {
        let kind = task.exercise.kind();
        let wrong = (kind.wrong_answers)(task).into_iter().map(|(_, answer)| task.attempt(answer));
        let slip =
            wrong.filter(|attempt| !attempt.is_right()).take(usize::from(practice.done() < slips));
        for attempt in slip.chain([task.solved()]) {
            let judged = if kind.is_typed() {
                practice.answer_typed(&attempt.written())
            } else {
                practice.answer_point(attempt.given)
            };
            assert_eq!(judged.is_ok(), attempt.is_right(), "{attempt:?}");
        }
    }
    practice
}

#[test]
fn every_card_and_its_homework_has_a_code_of_eight_characters() {
    for card in CARDS {
        let lesson = Lesson { seed: Some(Seed(9_999)), ..card.lesson() };
        assert_eq!((lesson.code().len(), Lesson::from_code(&lesson.code())), (9, Ok(lesson)));
    }
    for homework in Weapon::ALL.map(|(weapon, _)| homework(weapon)) {
        assert_eq!(
            (homework.code().len(), Homework::from_code(&homework.code())),
            (9, Ok(homework))
        );
    }
}

#[test]
fn a_file_a_link_and_a_code_count_alike_and_outlast_storage() {
    for (weapon, _) in Weapon::ALL {
        let work = HandIn::of_practice("Ada", Seed(1), &finished(weapon, 4));
        let tallies = [work.file(), work.link(PAGE), format!("Ada {}", work.code())].map(|text| {
            let mut class = Class::default();
            class.add_file("work.txt", text.as_bytes());
            let stored: Class =
                serde_json::from_str(&serde_json::to_string(&class).unwrap()).unwrap();
            assert_eq!(stored.tallies(), class.tallies());
            class.tallies()
        });
        let tally = tallies[0][weapon.exercise()];
        assert_eq!((tally.right(), tally.tries()), (6, 10), "{weapon:?}");
        assert_eq!(tallies, [tallies[0]; 3], "{weapon:?}");
    }
}

#[test]
fn the_key_has_every_answer_of_the_homework_and_the_sheet_has_gaps() {
    for (weapon, _) in Weapon::ALL {
        let card = CARDS.iter().find(|card| card.lesson().weapon == Some(weapon)).unwrap();
        let sheet = Sheet::new(&card.lesson().rules, &homework(weapon));
        let key = sheet.key_html();
        let answers = finished(weapon, 0)
            .tasks()
            .iter()
            .map(|&task| Task::right_answer(task))
            .collect::<Vec<_>>();
        assert!(answers.iter().all(|answer| key.contains(&format!("{answer}</li>"))), "{weapon:?}");
        assert!(sheet.html().matches("<u></u>").count() >= 10, "{weapon:?}");
    }
}

/// The codes, and the tasks that they set, are stored formats.
#[test]
fn the_stored_codes_set_the_same_work() {
    let lines = Weapon::ALL.map(|(weapon, word)| {
        let card = CARDS.iter().find(|card| card.lesson().weapon == Some(weapon)).unwrap();
        let lesson = Lesson { seed: Some(Seed(9_999)), ..card.lesson() };
        let practice = finished(weapon, 4);
        let answers: Vec<_> = practice.tasks().iter().map(|task| task.right_answer()).collect();
        let hand_in = HandIn::of_practice("Ada", Seed(1), &practice).code();
        format!(
            "{word}\t{}\t{}\t{hand_in}\t{}\n",
            lesson.code(),
            homework(weapon).code(),
            answers.join("; ")
        )
    });
    assert_eq!(lines.concat(), include_str!("../../../tests/fixtures/aiming-codes-v1.tsv"));
}
