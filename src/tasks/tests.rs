//! Diagnoses, advice, the judge, and what every row of the table must keep to.

use super::*;
use crate::rules::{Axis, Line, Point, Seed};

fn attempt(exercise: Exercise, wanted: (i32, i32), given: (i32, i32)) -> Attempt {
    let point = |(x, y)| Point { x, y };
    Task::plain(exercise, point(wanted)).attempt(point(given).into())
}

/// Each weapon with the tasks of a long practice.
fn practices() -> impl Iterator<Item = (Weapon, Vec<Task>)> {
    Weapon::ALL
        .into_iter()
        .map(|(weapon, _)| (weapon, weapon.practice(&weapon.usual_grid(), 20, Seed(1))))
}

/// Every try at naming and plotting from −3 to 3, and many at each of the other kinds.
fn every_attempt() -> Vec<Attempt> {
    let points = || (-3..=3).flat_map(|x| (-3..=3).map(move |y| Point { x, y }));
    let plain = points()
        .flat_map(|point| [Exercise::Name, Exercise::Plot].map(|kind| Task::plain(kind, point)));
    let mut attempts = Vec::new();
    for task in plain.chain(practices().flat_map(|(_, tasks)| tasks)) {
        let wrong =
            (task.exercise.kind().wrong_answers)(task).into_iter().map(|(_, answer)| answer);
        attempts.extend(wrong.chain(points().map(Answer::from)).map(|answer| task.attempt(answer)));
    }
    attempts
}

/// The slip that the judge finds in a typed answer.
fn slip_in(task: Task, answer: &str) -> Option<Slip> {
    match task.judge(GivenAnswer::Typed(answer), &mut Vec::new(), 1) {
        Ok(_) => None,
        Err(AnswerError::Slip(attempt)) => attempt.slip(),
        Err(other) => panic!("{answer}: {other}"),
    }
}

#[test]
fn the_slips_of_each_way_to_aim_are_named_as_worked_out_on_paper() {
    use Slip::*;
    let at = |x, y| Point { x, y };
    let from = |x, y| Diagram { from: at(x, y), ..Diagram::default() };
    let along = |subject, slope, intercept| Diagram {
        line: Line::new(subject, slope, intercept),
        ..from(3, 1)
    };
    let cases: [(_, _, _, _, &[_]); 9] = [
        (
            Exercise::Move,
            at(-2, 3),
            from(1, 2),
            "(-3,1)",
            &[
                ("3,-1", OppositeWay),
                ("1,-3", Swapped),
                ("-2,3", EndPoint),
                ("-4,2", CountedPoints),
                ("0,0", Unclear),
            ],
        ),
        (
            Exercise::Move,
            at(-2, 3),
            Diagram { current: at(0, -1), ..from(1, 1) },
            "-3,3",
            &[("-3,2", ForgotCurrent), ("-3,1", ForgotCurrent)],
        ),
        (
            Exercise::Reflect,
            at(-3, 1),
            along(Axis::X, 0, 0),
            "-3,1",
            &[("3,-1", OtherMirror), ("-3,-1", BothAxes), ("-2,1", MirrorDistance)],
        ),
        (Exercise::Reflect, at(-1, 1), along(Axis::X, 0, 1), "-1,1", &[("-3,1", MirrorDistance)]),
        (Exercise::Reflect, at(1, 3), along(Axis::Y, 1, 0), "1,3", &[("-3,1", OtherMirror)]),
        (
            Exercise::Turn,
            at(-1, 3),
            Diagram { turn: Turn::Anticlockwise, ..from(3, 1) },
            "-1,3",
            &[("1,-3", OtherWayRound), ("-3,1", Reflected)],
        ),
        (
            Exercise::Distance,
            at(3, 1),
            from(-2, 1),
            "5 steps",
            &[("1", IgnoredSigns), ("3 + 3 = 6", CountedPoints), ("-5", Unclear)],
        ),
        (Exercise::Line, at(2, 1), along(Axis::X, 0, 2), "x=2", &[("y=2", Swapped)]),
        (
            Exercise::Line,
            at(1, 1),
            along(Axis::Y, 2, -1),
            "2x − 1 = y",
            &[
                ("x=2y-1", Swapped),
                ("y=-2x-1", SlopeSign),
                ("y=-x+2", SlopeAndIntercept),
                ("y=x", Unclear),
            ],
        ),
    ];
    for (exercise, point, diagram, right, slips) in cases {
        let task = Task { exercise, point, diagram };
        assert_eq!(slip_in(task, right), None, "{right}");
        for &(answer, slip) in slips {
            assert_eq!(slip_in(task, answer), Some(slip), "{answer} for {right}");
        }
    }
}

#[test]
fn a_practice_sets_different_tasks_on_the_board_whose_written_answers_are_right() {
    for (weapon, tasks) in practices() {
        let grid = weapon.usual_grid();
        assert!(weapon.suits(&grid) && tasks.len() == 20, "{weapon:?}");
        for (place, &task) in tasks.iter().enumerate() {
            assert!(
                task.exercise == weapon.exercise() && !tasks[..place].contains(&task),
                "{task:?}"
            );
            assert!(task.targets(&grid).iter().all(|&point| grid.cell_at_point(point).is_some()));
            assert_eq!(slip_in(task, &task.right_answer()), None, "{task:?}");
        }
    }
}

#[test]
fn an_image_is_as_far_from_each_point_of_the_mirror_or_from_the_centre_as_its_point_is() {
    let squared = |one: Point, other: Point| (one.x - other.x).pow(2) + (one.y - other.y).pow(2);
    for Task { exercise, point, diagram } in practices().flat_map(|(_, tasks)| tasks) {
        let Diagram { from, line, turn, .. } = diagram;
        if exercise == Exercise::Reflect {
            assert!(
                point != from
                    && (0..2).all(|it| squared(line.at(it), point) == squared(line.at(it), from))
            );
        } else if exercise == Exercise::Turn {
            let radius = squared(from, Point::ORIGIN);
            let cosine_and_sine =
                (from.x * point.x + from.y * point.y, from.x * point.y - from.y * point.x);
            let expected = match turn {
                Turn::Half => (-radius, 0),
                Turn::Anticlockwise => (0, radius),
                Turn::Clockwise => (0, -radius),
            };
            assert_eq!(cosine_and_sine, expected);
        }
    }
}

#[test]
fn each_mistake_is_named_and_none_is_claimed_where_two_fit() {
    use Mistake::*;
    let cases = [
        // Inside a quadrant.
        ((3, -4), (-4, 3), Swapped),
        ((3, -4), (-3, -4), SignOfX),
        ((3, -4), (3, 4), SignOfY),
        ((3, -4), (-3, 4), BothSigns),
        ((3, -4), (2, -4), OffByOne),
        ((3, -4), (3, -5), OffByOne),
        ((1, 2), (0, 2), OffByOne),
        ((1, 2), (2, 1), Swapped),
        ((3, -4), (3, 0), OneCoordinate),
        ((3, -4), (4, -3), Unclear),
        ((3, -4), (5, -4), Unclear),
        ((3, -4), (4, 3), Unclear),
        // On the axes, where zero has no sign.
        ((3, 0), (0, 3), WrongAxis),
        ((0, -2), (-2, 0), WrongAxis),
        ((1, 0), (0, 1), WrongAxis),
        ((3, 0), (-3, 0), SignOfX),
        ((0, -2), (0, 2), SignOfY),
        ((3, 0), (3, 1), OffByOne),
        ((0, 0), (0, -1), OffByOne),
        ((3, 0), (0, -3), Unclear),
        ((0, 0), (1, 1), Unclear),
        // On y = x a swap changes nothing; on y = −x it is the same as two wrong signs.
        ((2, 2), (-2, -2), BothSigns),
        ((2, 2), (-2, 2), SignOfX),
        ((-2, -2), (-2, 2), SignOfY),
        ((2, -2), (-2, 2), Unclear),
        ((-1, 1), (1, -1), Unclear),
        ((2, -2), (-2, -2), SignOfX),
        // A file may hold any numbers.
        ((i32::MIN, 1), (i32::MAX, i32::MIN), Unclear),
    ];
    for (wanted, given, mistake) in cases {
        let Attempt { wanted, given, .. } = attempt(Exercise::Name, wanted, given);
        assert_eq!(Mistake::diagnose(wanted, given), Some(mistake), "{wanted} given as {given}");
        assert_eq!(Mistake::diagnose(wanted, wanted), None);
    }
}

#[test]
fn advice_fits_the_exercise_and_keeps_the_answer_back() {
    for attempt in every_attempt() {
        let text = attempt.advice(false).replace(&attempt.diagram.current.shown(), "");
        assert!(!text.contains(['1', '2', '3']), "{text}");
        assert!((1..=3).contains(&text.matches(['.', '?', '!']).count()), "{text}");
        assert!(attempt.exercise.kind().is_typed() || !text.contains("Write"), "{text}");
    }
    assert!(attempt(Exercise::Plot, (3, 2), (3, 1)).advice(false).contains("your y is off by one"));
    assert!(attempt(Exercise::Name, (3, 2), (4, 2)).advice(false).contains("your x is off by one"));
}

#[test]
fn a_kind_lists_exactly_the_slips_that_it_finds_and_no_two_share_a_keyword() {
    let attempts = every_attempt();
    for kind in KINDS {
        let attempts = attempts.iter().filter(|attempt| attempt.exercise == kind.exercise);
        let found: Vec<_> = attempts.filter_map(|attempt| attempt.slip()).collect();
        assert!(found.iter().all(|slip| kind.slips.contains(slip)), "{}", kind.keyword);
        assert!(kind.slips.iter().all(|slip| found.contains(slip)), "{}", kind.keyword);
        assert_eq!(KINDS.iter().filter(|other| other.keyword == kind.keyword).count(), 1);
    }
    let slips = Exercise::slips_of(Exercise::all());
    for slip in &slips {
        assert_eq!(slips.iter().filter(|other| other.keyword() == slip.keyword()).count(), 1);
    }
}

#[test]
fn a_try_is_reported_in_its_own_kinds_words() {
    let lines = [attempt(Exercise::Name, (1, 2), (1, 2)), attempt(Exercise::Plot, (1, 2), (2, 1))];
    assert_eq!(
        lines.map(|attempt| attempt.report_line()),
        ["Named (1,2)", "Plotted (1,2) as (2,1): x and y swapped"]
    );
}

#[test]
fn the_judge_logs_the_first_try_and_later_slips_up_to_the_limit() {
    let task = Task::plain(Exercise::Name, Point { x: 1, y: 2 });
    let swapped = attempt(Exercise::Name, (1, 2), (2, 1));
    let mut log = Vec::new();
    let marked = task.judge(GivenAnswer::Marked(task.point), &mut log, 3);
    assert_eq!(marked, Err(AnswerError::WrongInput(Exercise::Name)));
    let half = task.judge(GivenAnswer::Typed("1,"), &mut log, 3);
    assert!(matches!(half, Err(AnswerError::Unreadable(_))) && log.is_empty());

    for help in [false, true, true, true] {
        assert_eq!(
            task.judge(GivenAnswer::Typed("2,1"), &mut log, 3),
            Err(AnswerError::Slip(swapped))
        );
        assert_eq!(task.needs_help(&log), help);
    }
    assert!(task.judge(GivenAnswer::Typed("1,2"), &mut log, 9).is_ok());
    assert_eq!(log, [swapped; 3]);

    let plot = Task { exercise: Exercise::Plot, ..task };
    let right = plot.judge(GivenAnswer::Marked(plot.point), &mut log, 3).unwrap();
    assert_eq!(log[3..], [right]);
}
