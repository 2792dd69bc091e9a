//! Simulated players, which the levels are tuned by. They answer every task rightly.

use rand::seq::SliceRandom;

use super::{Level, Question, Sounding, soundings};
use crate::bots::BotSpec;
use crate::play::{Battle, Move, Phase, Seat, Setup};
use crate::rules::{Axis, Cell, Fleet, Mode, Point, Rng, Seed};
use crate::tasks::Task;

/// How a simulated player chooses where to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sailor {
    /// Anywhere that has not been fired at.
    Random,
    /// It follows up its hits as Hunter does, and searches inside the clue in force.
    Hunter,
    /// Like Hunter, but it also asks the sonar, reads the fog, and takes the mirror, the turn or the
    /// track that reaches most.
    Navigator,
}

/// How one simulated game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// Whether the sailor sank the whole fleet in time.
    pub won: bool,
    /// The sailor's moves. Twin shells or a torpedo count as one.
    pub moves: usize,
    /// The opponent's shots that it was asked to plot.
    pub plots: usize,
    /// The questions that it asked the sonar.
    pub questions: usize,
}

impl Sailor {
    /// Plays the level to its end, with a random fleet of its own.
    pub fn sail(self, level: Level, seed: Seed) -> Trial {
        let battle = self.play(&Setup::level(level), seed, |_| {});
        let attempts = &battle.yours().attempts;
        let moves = battle.volleys(Seat::First).count();
        let won = battle.winner() == Some(Seat::First);
        Trial { won, moves, plots: attempts.len() - moves, questions: battle.asked().len() }
    }

    /// `watch` sees the battle after each move.
    pub(crate) fn play(self, setup: &Setup, seed: Seed, mut watch: impl FnMut(&Battle)) -> Battle {
        let own = Fleet::random(&setup.lesson.rules, &mut seed.fleet(1).rng());
        let mut battle = Battle::new(setup, seed, [own, setup.deal(seed)]);
        let mut dice = seed.derive(2).rng();
        while !battle.is_over() {
            for made in self.next_moves(&battle, &mut dice) {
                battle.apply(&made).expect("a sailor makes only legal moves");
                watch(&battle);
            }
        }
        battle
    }

    fn next_moves(self, battle: &Battle, dice: &mut Rng) -> Vec<Move> {
        let pick = |attacker, cell| Move::Pick { attacker, cell, click_to_fire: true };
        let grid = battle.lesson().rules.grid();
        let made = match (battle.phase(), battle.task()) {
            (Phase::OpponentToFire, _) => {
                let decision =
                    battle.lesson().opponent.decide(battle.theirs().seen(), battle.seed().shots(0));
                Move::OpponentShot(decision.expect("the opponent can play"))
            }
            (Phase::Plot(called), _) => pick(Seat::Second, called),
            (_, Some(task)) => match grid.cell_at_point(task.point) {
                Some(image) if battle.awaits_image() => pick(Seat::First, image),
                _ => Move::Type(task.right_answer()),
            },
            (_, None) => return self.aim(battle, dice),
        };
        vec![made]
    }

    /// The moves that mark a point and choose its task, or that ask the sonar first.
    fn aim(self, battle: &Battle, dice: &mut Rng) -> Vec<Move> {
        let grid = battle.lesson().rules.grid();
        let seen = battle.yours().seen();
        let mut open: Vec<_> = seen.unfired().iter().map(|index| grid.cell(index)).collect();
        open.shuffle(dice);
        let hunter = "hunter".parse::<BotSpec>().expect("hunter is a bot");
        let hunch = hunter.decide(seen, battle.seed().shots(1)).expect("the game is not over");
        let is_finishing = hunch.thinking.mode == Some(Mode::Finishing);
        let suspects: Vec<_> = match self {
            Self::Random => open,
            _ if is_finishing => vec![hunch.cell],
            _ => self.suspects(battle, open),
        };
        let mark = |cell| Move::Pick { attacker: Seat::First, cell, click_to_fire: true };
        if self != Self::Navigator {
            return vec![mark(suspects[0])];
        }
        if let Some(question) = halving(battle, &suspects) {
            return vec![Move::Type(question.to_string())];
        }
        let (cell, task) = widest(battle, &suspects);
        let mut trial = battle.clone();
        let mut moves = vec![mark(cell)];
        while trial.apply(&moves[moves.len() - 1]).is_ok()
            && trial.task().is_some_and(|it| it != task)
        {
            moves.push(Move::NextChoice);
        }
        moves
    }

    /// The open cells that are worth a shot, by all that the sailor reads.
    fn suspects(self, battle: &Battle, mut open: Vec<Cell>) -> Vec<Cell> {
        let grid = battle.lesson().rules.grid();
        let game = battle.yours();
        let region = battle.clues().get_known_region();
        let mut narrow = |is_kept: &dyn Fn(Cell, Point) -> bool| {
            let kept =
                open.iter().filter(|&&cell| is_kept(cell, grid.point(cell).unwrap_or_default()));
            let kept: Vec<_> = kept.copied().collect();
            if !kept.is_empty() {
                open = kept;
            }
        };
        if battle.level().and_then(Level::puzzle).is_some_and(|puzzle| puzzle.shows_fleet) {
            narrow(&|cell, _| game.fleet().layout().iter().any(|raft| raft.covers(cell)));
        }
        if self == Self::Navigator && battle.is_foggy() {
            let soundings = soundings(game);
            narrow(&|_, point| soundings.iter().all(|it| it.at.steps_to(point) >= it.steps));
            for &Sounding { at, steps } in &soundings {
                narrow(&|_, point| at.steps_to(point) == steps);
            }
        }
        narrow(&|_, point| region.contains(point));
        open
    }
}

/// The question that best halves the suspects, if one can be asked and there are many of them.
fn halving(battle: &Battle, suspects: &[Cell]) -> Option<Question> {
    battle.sonar().filter(|sonar| sonar.questions > 0 && suspects.len() > 5)?;
    let grid = battle.lesson().rules.grid();
    let points = || suspects.iter().filter_map(|&cell| grid.point(cell));
    let ask = |axis: Axis, point| Question {
        axis,
        is_less: true,
        is_inclusive: false,
        value: axis.of(point) as i16,
    };
    let questions = points().flat_map(|point| Axis::BOTH.map(|axis| ask(axis, point)));
    let clues = battle.clues();
    questions.filter(|&question| clues.is_open(grid, question)).min_by_key(|question| {
        let below = points().filter(|&point| question.axis.of(point) < question.value.into());
        (2 * below.count()).abs_diff(suspects.len())
    })
}

/// The suspect and its task that reach the most suspects, and then the most open points.
fn widest(battle: &Battle, suspects: &[Cell]) -> (Cell, Task) {
    let grid = battle.lesson().rules.grid();
    let reach = |(_, task): &(Cell, Task)| {
        let cells = task.targets(grid).into_iter().filter_map(|point| grid.cell_at_point(point));
        let open: Vec<_> =
            cells.filter(|&cell| battle.yours().seen().check(cell).is_ok()).collect();
        (open.iter().filter(|cell| suspects.contains(cell)).count(), open.len())
    };
    let with_tasks = |&cell: &Cell| battle.choices(cell).into_iter().map(move |task| (cell, task));
    suspects.iter().flat_map(with_tasks).max_by_key(reach).expect("a point always sets a task")
}
