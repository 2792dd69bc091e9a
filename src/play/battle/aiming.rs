//! The marked point, the task that it sets, and which of the opponent's shots are to be plotted.

use super::{Battle, Phase, Seat};
use crate::rules::{Cell, Line, Point};
use crate::tasks::{Diagram, Exercise, Task, first_tries};

/// On the voyage, this many right plots in a row let the game plot the opponent's misses.
const TRUSTED_AFTER: usize = 3;
/// After that it still asks about one shot in this many turns.
const SPOT_CHECK: usize = 5;

/// A point that has been marked, and whose task has yet to be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub cell: Cell,
    /// Which of the point's mirrors, turns or tracks is chosen. It counts round and round.
    pub choice: usize,
}

impl Battle {
    /// The point that has been marked and not yet fired at.
    pub fn aim(&self) -> Option<Aim> {
        self.aim
    }

    /// Where the submarine is: at the last shot, or at first at the origin.
    pub fn boat(&self) -> Point {
        let last = self.yours().shots().last();
        last.and_then(|shot| self.lesson.rules.grid().point(shot.cell)).unwrap_or_default()
    }

    /// What the sea adds to each of the submarine's moves.
    pub fn current(&self) -> Point {
        self.lesson.weapon.map(|weapon| weapon.current(self.seed)).unwrap_or_default()
    }

    /// The tasks that marking that cell offers.
    pub fn choices(&self, cell: Cell) -> Vec<Task> {
        let grid = self.lesson.rules.grid();
        match (grid.point(cell), self.lesson.weapon) {
            (Some(mark), Some(weapon)) => weapon.tasks(grid, mark, self.boat(), self.seed),
            (Some(mark), None) => vec![Task::plain(Exercise::Name, mark)],
            (None, _) => Vec::new(),
        }
    }

    /// The choices take turns to come first, so that a player meets them all. One that would waste a
    /// shell is passed over.
    pub(super) fn first_choice(&self, cell: Cell) -> usize {
        let grid = self.lesson.rules.grid();
        let choices = self.choices(cell);
        let turn = self.volleys(self.turn()).count();
        let is_open = |&choice: &usize| {
            let end = grid.cell_at_point(choices[choice % choices.len()].point);
            end.is_some_and(|end| self.game(self.turn()).seen().check(end).is_ok())
        };
        (turn..turn + choices.len()).find(is_open).unwrap_or(turn)
    }

    /// A player who types another of the marked point's tracks has chosen it, unless a slip explains it.
    pub(super) fn follow_typed_line(&mut self, text: &str) {
        let (Some(task), Some(aim), Ok(line)) = (self.task(), self.aim, Line::read(text)) else {
            return;
        };
        let slips = (task.exercise.kind().wrong_answers)(task);
        let is_slip = slips.iter().any(|(_, answer)| answer.wrong_line == Some(line));
        let is_typed =
            |other: &Task| other.exercise == Exercise::Line && other.diagram.line == line;
        if let Some(choice) = self.choices(aim.cell).iter().position(is_typed).filter(|_| !is_slip)
        {
            self.aim = Some(Aim { choice, ..aim });
        }
    }

    /// The task that is waiting for an answer.
    pub fn task(&self) -> Option<Task> {
        match self.phase() {
            Phase::Fire => {
                let Aim { cell, choice } = self.aim?;
                let choices = self.choices(cell);
                choices.get(choice.checked_rem(choices.len())?).copied()
            }
            Phase::Plot(cell) => {
                Some(Task::plain(Exercise::Plot, self.lesson.rules.grid().point(cell)?))
            }
            _ => None,
        }
    }

    /// Whether the marked point's task is answered by marking a second point.
    pub fn awaits_image(&self) -> bool {
        self.task().is_some_and(|task| task.exercise.asks_for_image())
    }

    /// What to draw while no point is marked: the task whose shells are in the air, or the submarine
    /// at rest. One that is under way is drawn as its shell.
    pub fn task_on_show(&self) -> Option<Task> {
        let exercise = self.lesson.weapon?.exercise();
        let is_in_flight = self.in_air[self.viewer().index()] > 0;
        if exercise != Exercise::Move {
            return self.last_task.filter(|_| is_in_flight);
        }
        let diagram = Diagram { from: self.boat(), current: self.current(), ..Diagram::default() };
        (!is_in_flight).then_some(Task { exercise, point: diagram.from, diagram })
    }

    /// Whether the viewer has missed the task often enough to be shown the way.
    pub fn needs_help(&self) -> bool {
        self.task().is_some_and(|task| task.needs_help(&self.yours().attempts))
    }

    /// Whether the player has to plot the opponent's shot at that cell.
    pub(super) fn asks_to_plot(&self, cell: Cell) -> bool {
        let tries = first_tries(&self.game(Seat::First).attempts);
        let plots: Vec<_> = tries.filter(|attempt| attempt.exercise == Exercise::Plot).collect();
        let run = plots.iter().rev().take_while(|attempt| attempt.is_right()).count();
        let is_trusted = self.level().is_some() && run >= TRUSTED_AFTER;
        let attack = self.game(Seat::Second);
        let is_hit = attack.fleet().layout().iter().any(|ship| ship.covers(cell));
        let is_spot_check = self.volleys(Seat::First).count().is_multiple_of(SPOT_CHECK);
        // A bot that fires twice would otherwise make a turn long again.
        let opens_turn = self.last_to_fire() == Seat::First;
        self.lesson.plot_it && (!is_trusted || opens_turn && (is_hit || is_spot_check))
    }
}
