//! The ways to aim. Each sets tasks of one kind, at one difficulty, for the point that a player marks.
//!
//! Homework codes and printed keys rely on the tasks that a seed gives.

use serde::{Deserialize, Serialize};

use super::reflecting::image;
use super::{Diagram, Exercise, Task, Turn, Volley};
use crate::rules::{Axis, Grid, Line, Point, Seed};

/// A longer side would need more keys for its moves than a phone has room for.
const LONGEST_SIDE: u8 = 11;
const CURRENTS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1)];

/// A way to aim, in place of naming the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    /// It sails the move that is typed, and fires there.
    Submarine,
    /// The submarine, in a current that adds to each move.
    Current,
    /// A gunboat fires along its row or its column. A miss tells how far off the nearest ship is.
    Range,
    /// Twin shells, mirrored in an axis.
    Mirror,
    /// Twin shells, mirrored in x = a, y = b or y = x.
    MirrorLines,
    /// Twin shells, a half turn apart.
    HalfTurn,
    /// Twin shells, a quarter turn apart.
    QuarterTurn,
    /// It runs along x = a or y = b.
    Torpedo,
    /// It runs along y = x + c or y = −x + c.
    TorpedoDiagonal,
    /// It runs along y = mx + c.
    TorpedoSloped,
}

impl Weapon {
    /// Every way to aim, with its word in links. Codes store its place here.
    pub(crate) const ALL: [(Self, &'static str); 10] = [
        (Self::Submarine, "submarine"),
        (Self::Current, "current"),
        (Self::Range, "range"),
        (Self::Mirror, "mirror"),
        (Self::MirrorLines, "mirror-lines"),
        (Self::HalfTurn, "half-turn"),
        (Self::QuarterTurn, "quarter-turn"),
        (Self::Torpedo, "torpedo"),
        (Self::TorpedoDiagonal, "torpedo-diagonal"),
        (Self::TorpedoSloped, "torpedo-sloped"),
    ];

    pub(crate) fn exercise(self) -> Exercise {
        match self {
            Self::Submarine | Self::Current => Exercise::Move,
            Self::Range => Exercise::Distance,
            Self::Mirror | Self::MirrorLines => Exercise::Reflect,
            Self::HalfTurn | Self::QuarterTurn => Exercise::Turn,
            Self::Torpedo | Self::TorpedoDiagonal | Self::TorpedoSloped => Exercise::Line,
        }
    }

    /// The easiest way to aim that sets such a task.
    pub(crate) fn behind(Task { exercise, diagram, .. }: Task) -> Option<Self> {
        Some(match (exercise, diagram.line.slope, diagram.line.intercept) {
            (Exercise::Name | Exercise::Plot, ..) => return None,
            (Exercise::Move, ..) if diagram.current == Point::ORIGIN => Self::Submarine,
            (Exercise::Move, ..) => Self::Current,
            (Exercise::Distance, ..) => Self::Range,
            (Exercise::Reflect, 0, 0) => Self::Mirror,
            (Exercise::Reflect, ..) => Self::MirrorLines,
            (Exercise::Turn, ..) if diagram.turn == Turn::Half => Self::HalfTurn,
            (Exercise::Turn, ..) => Self::QuarterTurn,
            (Exercise::Line, 0, _) => Self::Torpedo,
            (Exercise::Line, 1 | -1, _) => Self::TorpedoDiagonal,
            (Exercise::Line, ..) => Self::TorpedoSloped,
        })
    }

    /// Whether a turn fires more than one shot.
    pub(crate) fn fires_several(self) -> bool {
        self.exercise().kind().volley != Volley::Single
    }

    /// The board of its lesson card, which a homework code need not spell out.
    pub(crate) fn usual_grid(self) -> Grid {
        let reach = if self.exercise() == Exercise::Move { 3 } else { 4 };
        Grid::points(-reach..=reach, -reach..=reach).expect("it is a small board")
    }

    /// Whether the board is small enough, has the origin, and gives most of its points a task.
    pub(crate) fn suits(self, grid: &Grid) -> bool {
        let has_task = |&point: &Point| {
            let tasks = self.tasks(grid, point, Point::ORIGIN, Seed(0));
            tasks.first().is_some_and(|&task| Self::behind(task).is_some())
        };
        grid.width().max(grid.height()) <= LONGEST_SIDE
            && grid.width().min(grid.height()) >= 5
            && grid.cell_at_point(Point::ORIGIN).is_some()
            && 2 * grid.all_points().filter(has_task).count() > grid.area()
    }

    /// What the sea adds to every move of a game.
    pub(crate) fn current(self, dice: Seed) -> Point {
        let (x, y) = if self == Self::Current { pick(&CURRENTS, dice) } else { (0, 0) };
        Point { x, y }
    }

    /// The tasks that a player who has marked that point can choose among. There is at least one: where
    /// no image lies on the board, the point is named. `boat` is where the last shot fell, and `dice`
    /// stays the same for a whole game.
    pub(crate) fn tasks(self, grid: &Grid, mark: Point, boat: Point, dice: Seed) -> Vec<Task> {
        let exercise = self.exercise();
        let at_mark = |diagram| Task { exercise, point: mark, diagram };
        let twin =
            |point, diagram| Task { exercise, point, diagram: Diagram { from: mark, ..diagram } };
        let mirrored = |line| twin(image(mark, line), Diagram { line, ..Diagram::default() });
        let turned = |turn: Turn| twin(turn.of(mark), Diagram { turn, ..Diagram::default() });
        let along = |line| at_mark(Diagram { line, ..Diagram::default() });
        let off_axis = |axis: Axis| pick(&[1, -1], dice.derive(axis as u64));

        let mut tasks: Vec<_> = match self {
            Self::Submarine | Self::Current => {
                vec![at_mark(Diagram {
                    from: boat,
                    current: self.current(dice),
                    ..Diagram::default()
                })]
            }
            Self::Range => {
                let gun = gunboat(grid, mark, dice);
                gun.map(|from| at_mark(Diagram { from, ..Diagram::default() }))
                    .into_iter()
                    .collect()
            }
            Self::Mirror => Axis::BOTH.map(|axis| mirrored(Line::new(axis, 0, 0))).into(),
            Self::MirrorLines => {
                let [upright, level] = Axis::BOTH.map(|axis| Line::new(axis, 0, off_axis(axis)));
                [upright, level, Line::new(Axis::Y, 1, 0)].map(mirrored).into()
            }
            Self::HalfTurn => vec![turned(Turn::Half)],
            Self::QuarterTurn => [Turn::Anticlockwise, Turn::Clockwise].map(turned).into(),
            Self::Torpedo => tracks(grid, mark, &[]).into_iter().map(along).collect(),
            Self::TorpedoDiagonal => tracks(grid, mark, &[1, -1]).into_iter().map(along).collect(),
            Self::TorpedoSloped => {
                tracks(grid, mark, &[2, -1, 3, -2, 1, -3]).into_iter().map(along).collect()
            }
        };
        let is_own_image =
            |task: &Task| exercise.kind().volley == Volley::Twin && task.point == mark;
        tasks.retain(|task| grid.cell_at_point(task.point).is_some() && !is_own_image(task));
        if tasks.is_empty() { vec![Task::plain(Exercise::Name, mark)] } else { tasks }
    }

    /// Different tasks for a practice, chosen so that each slip gives an answer of its own.
    pub(crate) fn practice(self, grid: &Grid, count: usize, seed: Seed) -> Vec<Task> {
        let points: Vec<_> = grid.all_points().collect();
        let mut chosen: Vec<Task> = Vec::new();
        for place in 0..count {
            let dice = seed.derive(place as u64);
            let boat = pick(&points, dice.derive(7));
            // The first moves go along one axis.
            let wants_straight = self == Self::Submarine && place < count / 5;
            let tasks = points.iter().filter(|&&mark| mark != boat).map(|&mark| {
                let tasks = self.tasks(grid, mark, boat, dice);
                tasks[place % tasks.len()]
            });
            let best = (0..).zip(tasks).min_by_key(|&(number, task)| {
                let is_straight = boat.x == task.point.x || boat.y == task.point.y;
                let repeats = |other: &&Task| {
                    other.point == task.point
                        || self.exercise() == Exercise::Line && other.diagram == task.diagram
                };
                (
                    task.exercise != self.exercise(),
                    chosen.contains(&task),
                    chosen.iter().filter(repeats).count(),
                    self != Self::Torpedo && Self::behind(task) == Some(Self::Torpedo),
                    wants_straight != is_straight && self.exercise() == Exercise::Move,
                    task.hidden_slips(),
                    dice.derive(number).0,
                )
            });
            chosen.extend(best.map(|(_, task)| task));
        }
        chosen
    }
}

fn pick<T: Copy>(options: &[T], dice: Seed) -> T {
    options[dice.derive(0).below(options.len() as u32) as usize]
}

/// A place in the mark's row or column, and if possible across an axis from it.
fn gunboat(grid: &Grid, mark: Point, dice: Seed) -> Option<Point> {
    let dice = dice.derive(mark.x as u64).derive(mark.y as u64);
    let in_line = grid.all_points().filter(|gun| (gun.x == mark.x) != (gun.y == mark.y));
    let best = (0..).zip(in_line).min_by_key(|&(number, gun)| {
        let is_across = gun.x * mark.x < 0 || gun.y * mark.y < 0;
        (gun.steps_to(mark) < 2, !is_across, dice.derive(number).0)
    });
    best.map(|(_, gun)| gun)
}

/// The lines of those slopes through the mark whose equations can be read off the board. Where there is
/// none, the two straight ones.
fn tracks(grid: &Grid, mark: Point, slopes: &[i32]) -> Vec<Line> {
    let is_readable =
        |line: &Line| grid.cell_at_point(line.at(0)).is_some() && line.points_on(grid).len() >= 3;
    let sloped = slopes.iter().map(|&slope| Line::through(mark, Axis::Y, slope));
    let sloped: Vec<_> = sloped.filter(is_readable).collect();
    let straight = [Axis::Y, Axis::X].map(|axis| Line::through(mark, axis, 0));
    if sloped.is_empty() { straight.into() } else { sloped }
}
