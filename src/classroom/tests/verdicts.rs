//! Which hand-in counts, the order of tasks, the trend, who needs help, and the practice they get.

use super::{PAGE, attempt, class_of, hand_in, homework};
use crate::classroom::{Assignment, Class, HandIn, Homework, Length, Practice, Trend};
use crate::rules::{Grid, Seed};
use crate::tasks::{Attempt, Exercise, Slip, Task, Weapon};

/// The start of 2 November 2026, in seconds since 1970.
const MIDNIGHT: u64 = 1_793_577_600;
const HOUR: u64 = 3600;

/// `try_count` first tries, of which all but `right_count` have x and y swapped.
fn build_attempts(exercise: Exercise, right_count: i32, try_count: i32) -> Vec<Attempt> {
    let build = |x| attempt(exercise, (x, 99), if x <= right_count { (x, 99) } else { (99, x) });
    (1..=try_count).map(build).collect()
}

/// Ada's class with one hand-in a day.
fn build_class(days: &[Vec<Attempt>]) -> Class {
    let build_link = |(day, attempts): (u64, &Vec<_>)| {
        hand_in("Ada", day, attempts).at(MIDNIGHT + 24 * HOUR * day).link(PAGE)
    };
    class_of(&(0..).zip(days).map(build_link).collect::<Vec<_>>().join("\n"))
}

#[test]
fn the_term_and_the_csv_file_agree_on_who_needs_help() {
    let build = |naming, plotting, plotting_tries| {
        let naming = build_attempts(Exercise::Name, naming, 5);
        [naming, build_attempts(Exercise::Plot, plotting, plotting_tries)].concat()
    };
    for (latest, expected) in [
        (build(2, 5, 5), true),
        (build(3, 5, 5), false),
        (build(3, 3, 5), true),
        (build(4, 4, 5), false),
        (build(2, 35, 35), true),
    ] {
        let class = build_class(&[build(5, 5, 5), latest]);
        assert_eq!(class.term(false).rows[0].help.is_some(), expected);
        assert_eq!(class.to_csv(false).ends_with("\"yes\"\n"), expected);
    }
}

#[test]
fn the_trend_compares_exact_percentages() {
    for (earlier, later, expected) in [
        ((2, 3), (13, 16), Trend::Steady),
        ((13, 16), (2, 3), Trend::Steady),
        ((14, 20), (17, 20), Trend::Rising),
        ((17, 20), (14, 20), Trend::Falling),
    ] {
        let days =
            [earlier, later].map(|(right, all)| build_attempts(Exercise::Name, 2 * right, 2 * all));
        assert_eq!(build_class(&days).term(false).rows[0].trend, Some(expected), "{earlier:?}");
    }
}

/// Answers each of the first `slip_count` tasks that can show `slip` with it, and the rest rightly.
fn complete_with_slip(weapon: Weapon, slip: Slip, slip_count: usize) -> Practice {
    let homework = Homework::new(weapon.usual_grid(), Length::Twenty, Seed(3)).unwrap();
    let mut practice = Practice::new(&homework.aiming(weapon).unwrap(), &[]);
    while let Some(task) = practice.task() {
        let made_count = practice.attempts().iter().filter(|it| !it.is_right()).count();
        let wrong = find_wrong_answer(task, slip).filter(|_| made_count < slip_count);
        for attempt in wrong.into_iter().chain([task.solved()]) {
            let result = if task.exercise.kind().is_typed() {
                practice.answer_typed(&attempt.written())
            } else {
                practice.answer_point(attempt.given)
            };
            assert_eq!(result.is_ok(), attempt.is_right());
        }
    }
    practice
}

fn find_wrong_answer(task: Task, slip: Slip) -> Option<Attempt> {
    let answers = (task.exercise.kind().wrong_answers)(task).into_iter();
    answers.map(|(_, answer)| task.attempt(answer)).find(|attempt| attempt.slip() == Some(slip))
}

#[test]
fn the_practice_code_sets_tasks_that_show_the_reported_slip() {
    let mut case_count = 0;
    for (weapon, _) in Weapon::ALL {
        for &slip in weapon.exercise().kind().slips.iter().filter(|&&it| it != Slip::Unclear) {
            let work = HandIn::of_practice("Ada", Seed(1), &complete_with_slip(weapon, slip, 10));
            for text in [work.code(), work.file()] {
                let Some(help) = class_of(&text).term(false).rows.remove(0).help else { continue };
                assert_eq!(help.slip, Some(slip));
                let practice = Practice::new(&help.practice, &[]);
                let tasks = practice.tasks().iter();
                let count = tasks.filter(|&&task| find_wrong_answer(task, slip).is_some()).count();
                assert!(count >= 5, "{weapon:?} {slip:?}: {count} tasks");
                case_count += 1;
            }
        }
    }
    assert!(case_count >= 50, "{case_count}");
}

#[test]
fn the_practice_is_for_the_exercise_of_the_reported_slip() {
    let lines = complete_with_slip(Weapon::TorpedoSloped, Slip::SlopeSign, 7);
    let attempts = [lines.attempts(), &build_attempts(Exercise::Plot, 0, 9)].concat();
    let help = build_class(&[attempts]).term(false).rows.remove(0).help.unwrap();
    assert_eq!((help.slip, help.practice.exercises()), (Some(Slip::Swapped), vec![Exercise::Plot]));
}

/// Ada's finished homework of `week`, handed in `hour` hours after [`MIDNIGHT`].
fn build_work(week: u64, hour: u64, right_count: usize) -> HandIn {
    homework("Ada", hour, week, 10, 10 - right_count).at(MIDNIGHT + hour * HOUR)
}

#[test]
fn the_later_hand_in_counts_or_else_the_better_in_any_input_order() {
    let file = |hour, right_count| build_work(0, hour, right_count).file();
    let code = |hour, right_count| build_work(0, hour, right_count).code();
    let undated = |right_count| build_work(0, 1, right_count).at(0).code();
    for (mut texts, expected) in [
        (vec![file(9, 4), code(14, 9)], 9),
        (vec![code(9, 4), file(14, 9)], 9),
        (vec![code(9, 9), code(14, 4)], 9),
        (vec![file(9, 9), file(14, 4)], 4),
        (vec![file(9, 9), code(33, 4)], 4),
        (vec![code(9, 9), code(33, 4)], 4),
        (vec![file(9, 10), file(10, 5), code(11, 7)], 7),
        (vec![undated(8), file(9, 5)], 8),
    ] {
        for _ in 0..2 {
            let mut class = Class::default();
            texts.iter().for_each(|text| assert_eq!(class.add_text(text).added, 1));
            assert_eq!(class.term(false).rows[0].marks[0].unwrap().right, expected, "{texts:?}");
            texts.reverse();
        }
    }
}

#[test]
fn codes_do_not_reorder_the_tasks_of_one_day() {
    let list_marks = |class: &Class| class.term(false).table()[1][1..3].join(" ");
    let (morning, afternoon) = (build_work(0, 9, 10), build_work(1, 14, 3));
    for texts in [
        [morning.link(PAGE), afternoon.code()],
        [morning.code(), afternoon.link(PAGE)],
        [afternoon.link(PAGE), morning.link(PAGE)],
    ] {
        let mut class = class_of(&texts.join("\n"));
        for (id, name) in (20..).zip(["Bo", "Cy", "Di"]) {
            assert_eq!(list_marks(&class), "10/10 3/10");
            assert!(class.term(false).rows[0].help.is_some());
            class.add_text(&homework(name, id, 1, 10, 0).at(MIDNIGHT + 14 * HOUR).code());
        }
    }
}

#[test]
fn the_link_of_extra_practice_sets_extra_work() {
    let lines = complete_with_slip(Weapon::TorpedoSloped, Slip::SlopeSign, 3);
    let slips = [attempt(Exercise::Name, (1, 2), (2, 1))];
    for (grid, attempts) in [
        (Grid::points(-5..=5, -5..=5).unwrap(), &slips[..]),
        (Grid::points(0..=2, 0..=2).unwrap(), &slips[..]),
        (lines.homework().grid(), lines.attempts()),
    ] {
        let code = Practice::of_slips(grid, attempts, Seed(5)).unwrap().linked_homework().code();
        let reopened = Practice::new(&Homework::from_code(&code).unwrap(), &[]);
        let class = class_of(&HandIn::of_practice("Ada", Seed(1), &reopened).code());
        assert_eq!(class.works()[0].task(), Assignment::Extra);
    }
    assert_eq!(lines.linked_homework(), *lines.homework());
}
