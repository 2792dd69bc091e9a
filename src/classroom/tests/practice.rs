//! Practice, homework codes, ready-made lessons and the printed sheet.

use std::assert_matches;
use std::collections::HashSet;

use crate::classroom::{AnswerError, HandIn, Homework, HomeworkError, Length, Practice, Sheet};
use crate::play::{CARDS, CodeKind, Lesson, Region};
use crate::record::Exercise::{Name, Plot};
use crate::record::Record;
use crate::rules::{Grid, Point, Preset, Seed};

use super::{attempt, class_of};

fn homework(preset: Preset, length: Length, seed: u64) -> Homework {
    Homework::new(*preset.rules().grid(), length, Seed(seed)).unwrap()
}

fn spread(practice: &Practice) -> [usize; 5] {
    let regions = || practice.tasks().iter().map(|task| Region::of(task.point));
    Region::ALL.map(|region| regions().filter(|&it| it == region).count())
}

#[test]
fn points_are_spread_evenly_and_differ() {
    for seed in 0..50 {
        let practice = |preset, length| Practice::new(&homework(preset, length, seed), &[]);
        assert_eq!(spread(&practice(Preset::Quick, Length::Ten)), [2; 5]);
        assert_eq!(spread(&practice(Preset::Quadrant, Length::Ten)), [8, 0, 0, 0, 2]);
        let long = practice(Preset::Cartesian, Length::Twenty);
        assert_eq!(spread(&long), [4; 5]);
        let points: HashSet<_> = long.tasks().iter().map(|task| task.point).collect();
        let named = long.tasks().iter().filter(|task| task.exercise == Name).count();
        let on_x_axis = long.tasks().iter().filter(|task| task.point.y == 0).count();
        assert_eq!((points.len(), named, on_x_axis), (20, 10, 2));
    }
}

#[test]
fn any_board_gives_a_full_practice_and_a_code_or_says_why_not() {
    let sides = [0..=0, 0..=4, -1..=1, -999..=-990, 3..=23];
    for (x, y) in sides.iter().flat_map(|x| sides.iter().map(move |y| (x.clone(), y.clone()))) {
        let grid = Grid::points(x, y).unwrap();
        match Homework::new(grid, Length::Twenty, Seed(u64::MAX)) {
            Ok(homework) => {
                let tasks = Practice::new(&homework, &[]).tasks().to_vec();
                let distinct: HashSet<_> = tasks.iter().map(|it| (it.exercise, it.point)).collect();
                assert_eq!(distinct.len(), 20, "{grid}");
                assert!(tasks.iter().all(|task| grid.cell_at_point(task.point).is_some()));
                assert_eq!(Homework::from_code(&homework.code()), Ok(homework));
            }
            Err(error) => assert!(error == HomeworkError::TooSmall(10) && grid.area() < 10),
        }
    }
    let squares = *Preset::Classic.rules().grid();
    assert_eq!(Homework::new(squares, Length::Ten, Seed(1)), Err(HomeworkError::Squares));
}

#[test]
fn practice_leans_toward_slips_and_leaves_no_region_out() {
    let grid = *Preset::Cartesian.rules().grid();
    let mut slips: Vec<_> = (1..=5).map(|y| attempt(Name, (-4, -y), (4, -y))).collect();
    slips.extend([attempt(Name, (-5, -1), (5, -1)), attempt(Plot, (9, 9), (9, 8))]);
    // A point comes back in both exercises where there is room, and not from another board.
    for (expected, length) in [(&[2, 2][..], 10), (&[1; 5], 10), (&[1, 1, 2, 2, 2, 2, 0], 20)] {
        let count = expected.len();
        let practice = Practice::of_slips(grid, &slips[..count], Seed(1)).unwrap();
        let asked = |point| practice.tasks().iter().filter(|task| task.point == point).count();
        let times: Vec<_> = slips[..count].iter().map(|slip| asked(slip.wanted)).collect();
        assert_eq!(times, expected);
        assert_eq!(practice.tasks().len(), length);
        assert!(!spread(&practice).contains(&0));
    }
}

#[test]
fn a_practice_is_played_saved_and_handed_in() {
    let mut practice = Practice::new(&homework(Preset::Cartesian, Length::Ten, 7), &[]);
    while let Some(task) = practice.task() {
        let answer = |practice: &mut Practice, point: Point| match task.exercise {
            Name => practice.answer_typed(&point.to_string()),
            _ => practice.answer_point(point),
        };
        if task.exercise == Name {
            assert_eq!(practice.answer_point(task.point), Err(AnswerError::WrongInput(Name)));
            assert_matches!(practice.answer_typed("3"), Err(AnswerError::Unreadable(_)));
        } else {
            assert_eq!(
                practice.answer_typed(&task.point.to_string()),
                Err(AnswerError::WrongInput(Plot))
            );
        }
        assert_eq!(task.tries_in(practice.attempts()), 0);
        if practice.done() == 3 {
            let near = Point { x: task.point.x + 1, ..task.point };
            for tries in 1..=2 {
                let advice = answer(&mut practice, near).unwrap_err().to_string();
                assert!(
                    advice.contains("your x is off by one")
                        && task.tries_in(practice.attempts()) == tries
                );
            }
            // The same code must give the same points in every release.
            let stored = include_str!("../../../tests/fixtures/practice-v1.json");
            assert_eq!(serde_json::from_str::<Practice>(stored).unwrap(), practice);
        }
        answer(&mut practice, task.point).unwrap();
    }
    assert_eq!(practice.answer_typed("1,2"), Err(AnswerError::Finished));
    let file = HandIn::of_practice("Ada", Seed(1), &practice).file();
    assert_eq!(Record::read(file.as_bytes()).unwrap().games[0].attempts.len(), 11);
    let all = class_of(&file).tallies().both();
    assert_eq!((all.right(), all.tries()), (9, 10));
}

#[test]
fn a_homework_code_is_short_and_like_no_other() {
    for seed in 0..200 {
        let set = homework(Preset::ALL[seed % 3], Length::Twenty, Seed(seed as u64).derive(0).0);
        let code = set.code();
        assert_eq!((code.len(), CodeKind::of(&code)), (9, CodeKind::Homework));
        assert_eq!(Homework::from_code(&code.to_lowercase().replace('-', " ")), Ok(set));
        assert!(Lesson::from_code(&code).is_err());
        assert!(Homework::from_code(&code[..8]).is_err());
    }
    for card in CARDS {
        let lesson = card.lesson();
        let code = card.lesson().code();
        let set = Homework::new(*lesson.rules.grid(), Length::Ten, Seed(u64::MAX)).unwrap();
        assert_eq!((set.code().len(), Homework::from_code(&set.code())), (9, Ok(set)));
        assert!(lesson.name_it && !lesson.allow_click);
        assert_eq!((CodeKind::of(&code), Lesson::from_code(&code)), (CodeKind::Lesson, Ok(lesson)));
        assert_eq!(Homework::from_code(&code), Err(HomeworkError::OtherKind));
    }
}

#[test]
fn the_sheet_has_the_practices_points_and_only_the_key_has_the_answers() {
    let set = homework(Preset::Cartesian, Length::Twenty, 3);
    let sheet = Sheet::new(&Preset::Cartesian.rules(), &set);
    let page = sheet.html();
    let key = sheet.key_html();
    for task in Practice::new(&set, &[]).tasks() {
        let pair = task.point.to_string().replace(',', ", ");
        // The plane's 94 units start at 9, and y runs down.
        let [x, y] = [task.point.x + 5, 5 - task.point.y].map(|steps| 9.0 + 9.4 * f64::from(steps));
        let dot = format!("cx=\"{x:.1}\" cy=\"{y:.1}\"");
        assert!(key.contains(&pair) && key.contains(&dot));
        let to_name = task.exercise == Name;
        assert_eq!((page.contains(&dot), page.contains(&pair)), (to_name, !to_name));
    }
    assert!(page.contains(&set.code()) && page.contains("Submarine") && !page.contains("http"));
}
