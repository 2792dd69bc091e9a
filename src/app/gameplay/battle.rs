//! The battle as a resource, and the one system that applies moves to it and announces what came of them.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::board::shells::{Landing, Shells};
use crate::app::frame::{Go, Screen, Step, ViewChanged};
use crate::app::outcomes::{BoardId, GameOver, RightAnswer, ShotFired, Timing};
use crate::play::{Battle, BattleEvent, Move, Phase, Player, Refusal, SaveSlot, SavedGame, Seat};
use crate::tasks::Exercise;

/// A bot answers at once. Its shell leaves this long after the others have landed, so that they can be
/// told apart.
const ANSWER_PAUSE: f32 = 0.2;
/// A very quick player could otherwise get ever further ahead of the shells.
const LONGEST_WAIT: f32 = 3.0;
/// A torpedo's flight from one point of its track to the next.
const TORPEDO_STRIDE: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_message::<MoveIntent>().add_observer(open);
    let systems = (follow_shells.after(Landing).in_set(Step::Receive), apply.in_set(Step::Apply));
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle)));
}

#[derive(Resource, Deref)]
pub struct CurrentBattle(Battle);

/// The current battle without the shots that are still in the air. The screen shows this one.
#[derive(Resource, Deref)]
pub struct ToldBattle {
    #[deref]
    battle: Battle,
    /// By seat.
    in_air: [usize; 2],
}

impl ToldBattle {
    /// The battle whose phase says what to do now. The player need not wait for the opponent's shell,
    /// unless whose turn it is would give its result away.
    pub fn or_ahead<'a>(&'a self, current: &'a Battle) -> &'a Battle {
        let awaits_opponent = self.phase() == Phase::OpponentToFire && !current.is_over();
        if awaits_opponent && !self.lesson().again_on_hit { current } else { self }
    }
}

/// Makes this the current battle.
#[derive(Event, Clone)]
pub struct OpenBattle {
    pub battle: Battle,
    /// Where it is saved, if it has been.
    pub slot: Option<SaveSlot>,
}

impl OpenBattle {
    pub fn new(battle: Battle) -> Self {
        Self { battle, slot: None }
    }

    pub fn resumed(game: SavedGame) -> Self {
        Self { battle: game.battle, slot: Some(game.slot) }
    }
}

/// A move that a person or a bot wants to make.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct MoveIntent(pub Move);

/// A move has been made, or refused.
#[derive(Event)]
pub struct MoveDecided {
    pub attempted: Move,
    pub refusal: Option<Refusal>,
}

/// The board that the seat fires at.
pub fn board_of(attacker: Seat) -> BoardId {
    BoardId::Attack(attacker.index())
}

/// The seat that fires at the board.
pub fn attacker_on(board: BoardId) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| board_of(seat) == board)
}

fn open(opened: On<OpenBattle>, mut commands: Commands, mut intents: ResMut<Messages<MoveIntent>>) {
    intents.clear();
    commands.insert_resource(CurrentBattle(opened.battle.clone()));
    commands.insert_resource(ToldBattle { battle: opened.battle.clone(), in_air: [0, 0] });
    commands.trigger(Go(Screen::Battle));
}

fn follow_shells(
    mut commands: Commands,
    battle: Res<CurrentBattle>,
    shells: Res<Shells>,
    mut told: ResMut<ToldBattle>,
) {
    let in_air = Seat::BOTH.map(|seat| shells.in_air(board_of(seat)));
    if !battle.is_changed() && in_air == told.in_air {
        return;
    }
    let before = told.phase();
    *told = ToldBattle { battle: battle.before_landing(in_air), in_air };
    if told.phase() != before && matches!(told.phase(), Phase::Pass | Phase::Over) {
        commands.trigger(ViewChanged);
    }
}

fn apply(
    mut commands: Commands,
    mut intents: MessageReader<MoveIntent>,
    mut battle: ResMut<CurrentBattle>,
    shells: Res<Shells>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for MoveIntent(made) in intents.read() {
        let result = battle.0.apply(made);
        let is_bots = matches!(made, Move::OpponentShot(_));
        let delay = if is_bots { shells.time_left().min(LONGEST_WAIT) + ANSWER_PAUSE } else { 0.0 };
        for &event in result.iter().flatten() {
            announce(&mut commands, &battle, event, delay);
        }
        if *made == Move::HandOver {
            commands.trigger(ViewChanged);
        }
        commands.trigger(MoveDecided { attempted: made.clone(), refusal: result.err() });
        redraw.write(RequestRedraw);
    }
}

fn announce(commands: &mut Commands, battle: &Battle, event: BattleEvent, delay: f32) {
    match event {
        BattleEvent::Right { attacker, cell } => {
            commands.trigger(RightAnswer { board: board_of(attacker), cell })
        }
        BattleEvent::Fired(seat, task) => {
            let shots = battle.volleys(seat).last().unwrap_or_default();
            let is_won =
                battle.winner().and_then(|seat| battle.player(seat)) == Some(Player::Person);
            let is_torpedo = task.is_some_and(|task| task.exercise == Exercise::Line);
            let flight = if is_torpedo { TORPEDO_STRIDE } else { Timing::FLIGHT };
            for (place, &shot) in shots.iter().enumerate() {
                commands.trigger(ShotFired {
                    board: board_of(seat),
                    shot,
                    rules: battle.lesson().rules,
                    wins: is_won && place + 1 == shots.len(),
                    task,
                    timing: Timing { delay: delay + flight * place as f32, flight },
                });
            }
        }
        BattleEvent::Over => commands.trigger(GameOver),
    }
}
