//! Hand-ins, the class report, practice and paper.

mod aiming;
mod arrival;
mod class_list;
mod hand_in;
mod join;
mod languages;
mod people;
mod practice;
mod report;
mod submitter;
mod term;
mod verdicts;

use crate::classroom::{Class, Edit, HandIn, Homework, Length, Practice};
use crate::record::{Attempt, Exercise, Game};
use crate::rules::{Fleet, Point, Preset, Seed};
use crate::tasks::Task;
use rand::RngExt;
use rand::seq::SliceRandom;

const PAGE: &str = "https://school.example/battleship/";

fn attempt(exercise: Exercise, wanted: (i32, i32), given: (i32, i32)) -> Attempt {
    let point = |(x, y)| Point { x, y };
    Task::plain(exercise, point(wanted)).attempt(point(given).into())
}

/// First tries on the plane from −5 to 5, of which about this share are wrong.
fn tries(seed: u64, count: usize, wrong: f64) -> Vec<Attempt> {
    let mut dice = Seed(seed).rng();
    let points = (-5..=5).flat_map(|x| (-5..=5).map(move |y| (x, y)));
    let mut tasks: Vec<_> =
        points.flat_map(|point| [(Exercise::Name, point), (Exercise::Plot, point)]).collect();
    tasks.shuffle(&mut dice);
    let answer = |&(exercise, (x, y)): &(Exercise, (i32, i32))| {
        let wild = (dice.random_range(-5..=5), dice.random_range(-5..=5));
        let slip = [(y, x), (y, x), (-x, y), (x, -y), (x, y + 1), wild][dice.random_range(0..6)];
        attempt(exercise, (x, y), if dice.random_bool(wrong) { slip } else { (x, y) })
    };
    tasks[..count].iter().map(answer).collect()
}

fn hand_in(name: &str, id: u64, attempts: &[Attempt]) -> HandIn {
    let mut game = Game::new("You", &Fleet::random(&Preset::Cartesian.rules(), &mut Seed(1).rng()));
    game.attempts = attempts.to_vec();
    HandIn::of_battle(name, Seed(id).derive(0), &game, None)
}

#[track_caller]
fn class_of(text: &str) -> Class {
    let mut class = Class::default();
    assert_eq!(class.add_text(text).problems, [], "{text}");
    class
}

fn labels(class: &Class) -> Vec<String> {
    class.report(None, false).rows.into_iter().map(|row| row.label).collect()
}

/// A hand-in of that week's homework, left after this many points, with the first few swapped.
fn homework(name: &str, id: u64, week: u64, answered: usize, swapped: usize) -> HandIn {
    let set = Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(week)).unwrap();
    let mut practice = Practice::new(&set, &[]);
    for place in 0..answered {
        let task = practice.task().unwrap();
        let mut answer = |point: Point| match task.exercise {
            Exercise::Name => practice.answer_typed(&point.to_string()),
            _ => practice.answer_point(point),
        };
        if place < swapped {
            answer(Point { x: task.point.y, y: task.point.x }).unwrap_err();
        }
        answer(task.point).unwrap();
    }
    // Week 0 is that of Monday, 2 November 2026.
    HandIn::of_practice(name, Seed(id).derive(week), &practice).at(1_793_610_000 + week * 604_800)
}

fn listed(names: &[&str]) -> Class {
    let mut class = Class::default();
    class.edit(&Edit::SetList(names.iter().map(|&name| name.into()).collect()));
    class
}

/// Each pupil's name, and how many hand-ins are theirs.
fn people(class: &Class) -> String {
    let count = |pupil| class.works().iter().filter(|work| work.owner() == Some(pupil)).count();
    let rows = class.term(false).rows.into_iter();
    rows.map(|row| format!("{} {}", row.label, count(row.pupil))).collect::<Vec<_>>().join(", ")
}

/// Ada swaps x and y, Bo loses a sign once, and Cy is always right.
fn three() -> [HandIn; 3] {
    use Exercise::{Name, Plot};
    let ada = [
        attempt(Name, (1, 2), (2, 1)),
        attempt(Name, (1, 2), (-1, 2)),
        attempt(Name, (-3, 1), (1, -3)),
        attempt(Plot, (0, 4), (4, 0)),
        attempt(Plot, (2, -1), (2, -1)),
        attempt(Name, (3, 3), (3, 3)),
    ];
    let bo = [attempt(Plot, (-2, -3), (-2, 3)), attempt(Name, (1, 2), (2, 1))];
    let cy = [attempt(Name, (5, -5), (5, -5))];
    [hand_in("Ada", 1, &ada), hand_in("Bo", 2, &bo), hand_in("Cy", 3, &cy)]
}
