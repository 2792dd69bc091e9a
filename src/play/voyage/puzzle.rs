//! Levels with no opponent, and only a few moves.

use crate::play::Lesson;
use crate::rules::{Fleet, Placement, Point, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub moves: usize,
    /// The moves that it can be solved in, for a star.
    pub par: usize,
    /// Whether its rafts are in sight, and the puzzle is to see which belong to one move.
    pub shows_fleet: bool,
}

impl Puzzle {
    /// Rafts that `par` moves can sink, each with another of the weapon's choices where it has
    /// several. Gives `None` for a puzzle whose fleet is hidden, and so is dealt as any other.
    pub fn deal(self, lesson: &Lesson, seed: Seed) -> Option<Fleet> {
        let weapon = lesson.weapon.filter(|_| self.shows_fleet)?;
        let rules = &lesson.rules;
        let grid = rules.grid();
        let points: Vec<_> = grid.all_points().collect();
        let share = rules.lengths().len() / self.par;
        let mut rafts: Vec<Point> = Vec::new();
        let mut throws = (0..).map(|throw| seed.fleet(0).derive(throw));
        while rafts.len() < rules.lengths().len() {
            let dice = throws.next()?;
            let mark = points[dice.below(points.len() as u32) as usize];
            let tasks = weapon.tasks(grid, mark, Point::ORIGIN, seed);
            let task = tasks[rafts.len() / share % tasks.len()];
            let mut group = task.targets(grid);
            group.retain(|point| !rafts.contains(point));
            group.sort_by_key(|point| dice.derive(point.x as u64).derive(point.y as u64).0);
            if let Some(group) = group.get(..share) {
                rafts.extend(group);
            }
        }
        let cells = rafts.into_iter().filter_map(|point| grid.cell_at_point(point));
        let layout: Vec<_> = cells
            .map(|cell| Placement {
                row: cell.row as i8,
                col: cell.col as i8,
                length: 1,
                vertical: false,
            })
            .collect();
        Fleet::new(rules, &layout).ok()
    }
}
