//! Chooses a practice's points. Codes and printed sheets rely on these staying the same.

use crate::classroom::Homework;
use crate::play::Region;
use crate::rules::{Grid, Point, Seed};
use crate::tasks::{Attempt, Exercise, Task};

/// A task being chosen: where its point should lie, and the point once it is chosen.
struct PlannedTask {
    exercise: Exercise,
    region: Region,
    point: Option<Point>,
}

pub(super) fn tasks(homework: &Homework, earlier: &[Attempt]) -> Vec<Task> {
    let grid = homework.grid();
    let seed = homework.seed();
    if let Some(weapon) = homework.weapon() {
        let count = homework.length().points();
        let mut tasks = slips(&grid, earlier);
        tasks.truncate(count / 2);
        let fresh =
            weapon.practice(&grid, count, seed).into_iter().filter(|it| !tasks.contains(it));
        return tasks.iter().copied().chain(fresh).take(count).collect();
    }
    let points: Vec<_> = grid.all_points().collect();
    let mut slots = plan(&points, homework);
    lean(&mut slots, &slips(&grid, earlier), &homework.exercises());
    for place in 0..slots.len() {
        if slots[place].point.is_none() {
            slots[place].point = best(&points, &slots, place, seed.derive(0).derive(place as u64));
        }
    }
    let task = |slot: PlannedTask| Some(Task::plain(slot.exercise, slot.point?));
    let mut tasks: Vec<_> = (0..).zip(slots.into_iter().filter_map(task)).collect();
    tasks.sort_by_key(|&(place, _)| seed.derive(1).derive(place).0);
    tasks.into_iter().map(|(_, task)| task).collect()
}

/// The tasks on this board that were got wrong, each once and the latest first.
pub(super) fn slips(grid: &Grid, attempts: &[Attempt]) -> Vec<Task> {
    let mut tasks = Vec::new();
    for attempt in attempts.iter().rev().filter(|attempt| !attempt.is_right()) {
        if grid.cell_at_point(attempt.wanted).is_some() && !tasks.contains(&attempt.task()) {
            tasks.push(attempt.task());
        }
    }
    tasks
}

/// Rounds of five tasks, each round in the next exercise: four in the board's quadrants, and one on
/// an axis. A remedial practice goes round its own regions.
fn plan(points: &[Point], homework: &Homework) -> Vec<PlannedTask> {
    let exercises = homework.exercises();
    let on_board = |region: &Region| points.iter().any(|&point| Region::of(point) == *region);
    let mut quadrants = Region::ALL[..4].iter().copied().filter(on_board).cycle();
    let focus = homework.regions();
    let slot = |place: usize| {
        let region = match &focus {
            Some(regions) => regions[place % regions.len()],
            None if place % 5 < 4 => quadrants.next().unwrap_or(Region::Axes),
            None => Region::Axes,
        };
        PlannedTask { exercise: exercises[place / 5 % exercises.len()], region, point: None }
    };
    (0..homework.length().points()).map(slot).collect()
}

/// Gives up to half of the slots to slips, and then to the same points in the other exercises.
/// No region loses its last slot.
fn lean(slots: &mut [PlannedTask], slips: &[Task], exercises: &[Exercise]) {
    let in_each_exercise = slips
        .iter()
        .flat_map(|&slip| exercises.iter().map(move |&exercise| Task { exercise, ..slip }));
    let mut taken = Vec::new();
    for task in slips.iter().copied().chain(in_each_exercise) {
        if taken.len() == slots.len() / 2 || taken.contains(&task) {
            continue;
        }
        let region = Region::of(task.point);
        let share = |region| slots.iter().filter(|slot| slot.region == region).count();
        let free = (slots.iter().enumerate())
            .filter(|(_, slot)| slot.point.is_none() && slot.exercise == task.exercise)
            .filter(|(_, slot)| slot.region == region || share(slot.region) > 1)
            .max_by_key(|(_, slot)| (slot.region == region, share(slot.region)));
        if let Some((place, _)) = free {
            slots[place] = PlannedTask { exercise: task.exercise, region, point: Some(task.point) };
            taken.push(task);
        }
    }
}

/// The point that suits a slot best, with ties broken at random.
fn best(points: &[Point], slots: &[PlannedTask], place: usize, dice: Seed) -> Option<Point> {
    let PlannedTask { exercise, region, .. } = slots[place];
    let holders = |point| slots.iter().filter(move |slot| slot.point == Some(point));
    let on_axis_of = |point: Point| {
        let chosen = slots.iter().filter_map(|slot| slot.point);
        chosen.filter(|other| point.x == 0 && other.x == 0 || point.y == 0 && other.y == 0).count()
    };
    let free = (0..).zip(points.iter().copied());
    let free = free.filter(|&(_, point)| holders(point).all(|slot| slot.exercise != exercise));
    let best = free.min_by_key(|&(number, point)| {
        // Where x and y are the same size, a swap does not show or looks like wrong signs.
        let hides_a_swap = point.x.abs() == point.y.abs();
        let misplaced = Region::of(point) != region;
        (misplaced, holders(point).count(), hides_a_swap, on_axis_of(point), dice.derive(number).0)
    });
    best.map(|(_, point)| point)
}
