//! Making a move. Every rule about what a click or a typed shot does is here.

use super::{Aim, Battle, BattleEvent, Move, Phase, Player, Refusal, Seat};
use crate::bots::Decision;
use crate::play::voyage::{Asked, Question};
use crate::record::Thinking;
use crate::rules::{Cell, Outcome};
use crate::tasks::{AnswerError, GivenAnswer, Task, Volley};

/// The most tries at one task that are logged, so that a save stays small.
const MOST_TRIES: usize = 8;

impl Battle {
    /// Makes the move and reports what came of it. A refused move changes only the log of tries.
    pub fn apply(&mut self, made: &Move) -> Result<Vec<BattleEvent>, Refusal> {
        let was_over = self.is_over();
        let mut events = match made {
            Move::Sign(name, id) => {
                self.sign(name, *id);
                Vec::new()
            }
            Move::Pick { attacker, cell, click_to_fire } => {
                self.pick(*attacker, *cell, *click_to_fire)?
            }
            Move::Type(text) if self.sonar().is_some() && Question::is_meant(text) => {
                self.ask(text)?
            }
            Move::Type(text) => self.fire_typed(text)?,
            Move::NextChoice => {
                self.aim.iter_mut().for_each(|aim| aim.choice += 1);
                Vec::new()
            }
            Move::Unmark => {
                self.aim = None;
                Vec::new()
            }
            Move::AskForDirections => return Err(self.directions()),
            Move::OpponentShot(decision) => self.take_bot_shot(decision.clone())?,
            Move::HandOver => self.hand_over()?,
        };
        if self.is_over() && !was_over {
            events.push(BattleEvent::Over);
        }
        Ok(events)
    }

    /// Marks the point that the viewer will fire at. With no `choice`, it gets its first.
    pub fn mark(&mut self, cell: Cell, choice: Option<usize>) -> Result<(), Refusal> {
        self.game(self.turn()).seen().check(cell)?;
        self.aim = Some(Aim { cell, choice: choice.unwrap_or_else(|| self.first_choice(cell)) });
        Ok(())
    }

    fn pick(
        &mut self,
        attacker: Seat,
        cell: Cell,
        click: bool,
    ) -> Result<Vec<BattleEvent>, Refusal> {
        let is_own_board = attacker != self.viewer();
        match self.phase() {
            Phase::Plot(called) if is_own_board => self.plot(called, cell),
            Phase::Aim | Phase::Fire => {
                if is_own_board {
                    Err(Refusal::OwnFleet)
                } else if self.aim.is_some_and(|aim| aim.cell == cell) {
                    self.apply(&Move::NextChoice)
                } else if self.awaits_image() {
                    self.fire_by_task(self.marked(cell))
                } else if self.lesson.name_it {
                    self.mark(cell, None)?;
                    Ok(Vec::new())
                } else if self.click_fires(click) {
                    self.fire(cell)
                } else {
                    Err(Refusal::MustType)
                }
            }
            _ => Err(self.out_of_phase()),
        }
    }

    fn marked(&self, cell: Cell) -> GivenAnswer<'static> {
        GivenAnswer::Marked(self.lesson.rules.grid().point(cell).unwrap_or_default())
    }

    /// Fires at the typed cell. If a point is marked, the text must answer its task.
    fn fire_typed(&mut self, text: &str) -> Result<Vec<BattleEvent>, Refusal> {
        if self.phase() != Phase::Fire {
            return Err(self.out_of_phase());
        }
        let grid = *self.lesson.rules.grid();
        if self.aim.is_some() {
            self.follow_typed_line(text);
            return self.fire_by_task(GivenAnswer::Typed(text));
        }
        self.fire(grid.read(text).map_err(|cause| Refusal::Unreadable { cause, grid })?)
    }

    /// A question costs no turn.
    fn ask(&mut self, text: &str) -> Result<Vec<BattleEvent>, Refusal> {
        if !matches!(self.phase(), Phase::Aim | Phase::Fire) {
            return Err(self.out_of_phase());
        }
        let grid = *self.lesson.rules.grid();
        let question = Question::read(text).map_err(|cause| Refusal::Unreadable { cause, grid })?;
        if self.sonar().is_none_or(|sonar| sonar.questions == 0) {
            return Err(Refusal::NoSonar);
        }
        if let Some(ship) = self.get_sonar_target()
            && !self.clues().is_open(&grid, question)
        {
            return Err(Refusal::KnownAnswer(ship));
        }
        self.asked.push(Asked { after: self.yours().shots().len(), question });
        self.aim = None;
        Ok(Vec::new())
    }

    /// What the player must do before there is anything to fire.
    fn directions(&self) -> Refusal {
        let awaits_text = self.phase() == Phase::Fire && !self.awaits_image();
        if awaits_text { Refusal::NothingTyped } else { self.out_of_phase() }
    }

    /// The refusal for a move that the present phase does not take.
    fn out_of_phase(&self) -> Refusal {
        match self.phase() {
            Phase::Aim => Refusal::NotAimed,
            Phase::Fire if self.awaits_image() => Refusal::MustMark,
            Phase::Plot(_) => Refusal::NotPlotted,
            _ => Refusal::OutOfTurn,
        }
    }

    fn fire(&mut self, cell: Cell) -> Result<Vec<BattleEvent>, Refusal> {
        let seat = self.turn();
        self.games[seat.index()].fire(cell, Thinking::default())?;
        Ok(vec![self.end_move(seat, None)])
    }

    /// A right answer fires at each of the task's targets that is still open.
    fn fire_by_task(&mut self, answer: GivenAnswer) -> Result<Vec<BattleEvent>, Refusal> {
        let task = self.answer_task(answer)?;
        let seat = self.turn();
        let grid = *self.lesson.rules.grid();
        let game = &mut self.games[seat.index()];
        for cell in task.targets(&grid).into_iter().filter_map(|point| grid.cell_at_point(point)) {
            if !game.is_finished() && game.seen().check(cell).is_ok() {
                let shot = game.fire(cell, Thinking::default())?;
                if shot.outcome == Outcome::Hit && task.exercise.kind().volley == Volley::AlongLine
                {
                    break;
                }
            }
        }
        let cell = grid.cell_at_point(task.point);
        let right = cell.map(|cell| BattleEvent::Right { attacker: seat, cell });
        Ok(right.into_iter().chain([self.end_move(seat, Some(task))]).collect())
    }

    fn end_move(&mut self, seat: Seat, task: Option<Task>) -> BattleEvent {
        self.end_volley(seat);
        self.aim = None;
        self.last_task = task.filter(|task| task.exercise.has_diagram());
        let next = self.turn();
        if next != seat && self.player(next) == Some(Player::Person) {
            self.handover = Some(Phase::Pass);
        }
        BattleEvent::Fired(seat, task)
    }

    /// Takes a bot's shot, or only calls it out if the viewer is to plot it.
    fn take_bot_shot(&mut self, decision: Decision) -> Result<Vec<BattleEvent>, Refusal> {
        if self.phase() != Phase::OpponentToFire {
            return Err(Refusal::OutOfTurn);
        }
        self.theirs().seen().check(decision.cell)?;
        let is_asked = self.asks_to_plot(decision.cell);
        self.called = Some(decision);
        if is_asked { Ok(Vec::new()) } else { self.land_called_shot() }
    }

    fn plot(&mut self, called: Cell, cell: Cell) -> Result<Vec<BattleEvent>, Refusal> {
        self.answer_task(self.marked(cell))?;
        let right = BattleEvent::Right { attacker: self.turn(), cell: called };
        Ok([vec![right], self.land_called_shot()?].concat())
    }

    fn land_called_shot(&mut self) -> Result<Vec<BattleEvent>, Refusal> {
        let seat = self.turn();
        let called = self.called.take().ok_or(Refusal::OutOfTurn)?;
        self.games[seat.index()].fire(called.cell, called.thinking)?;
        self.end_volley(seat);
        Ok(vec![BattleEvent::Fired(seat, None)])
    }

    fn hand_over(&mut self) -> Result<Vec<BattleEvent>, Refusal> {
        self.handover = match self.phase() {
            Phase::Pass => Some(Phase::Covered),
            Phase::Covered => None,
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(Vec::new())
    }

    /// Has the answer judged. Only the right answer passes, and gives the task.
    fn answer_task(&mut self, answer: GivenAnswer) -> Result<Task, Refusal> {
        let task = self.task().ok_or(Refusal::OutOfTurn)?;
        let log = &mut self.games[self.viewer().index()].attempts;
        match task.judge(answer, log, MOST_TRIES) {
            Ok(_) => Ok(task),
            Err(AnswerError::Slip(attempt)) => Err(Refusal::Slip(attempt)),
            Err(AnswerError::Unreadable(cause)) => {
                Err(Refusal::Unreadable { cause, grid: *self.lesson.rules.grid() })
            }
            Err(AnswerError::WrongInput(_) | AnswerError::SameAsLast | AnswerError::Finished) => {
                Err(self.out_of_phase())
            }
        }
    }
}
