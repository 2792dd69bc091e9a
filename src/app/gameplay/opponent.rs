//! The opponent: a resource that thinks in the background, fires on its turn, and hears the result.
//!
//! The resource exists only in a battle against a bot or a program.

use bevy::prelude::*;

use super::battle::{CurrentBattle, MoveIntent, OpenBattle, board_of};
use crate::app::frame::{Screen, Step};
use crate::app::outcomes::ShotFired;
use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::notices::Notice;
use crate::app::services::workers::Workers;
use crate::bots::{BotSpec, Decision};
use crate::play::{Move, Phase, Player, Rival, Seat};
use crate::rules::{Observation, Seed};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(take_seat);
    app.add_systems(
        Update,
        (think, fire)
            .chain()
            .in_set(Step::Input)
            .run_if(in_state(Screen::Battle).and_then(resource_exists::<Opponent>)),
    );
    app.add_observer(hear_result);
}

/// A bot and what it has been told. It holds no fleet, so it cannot cheat.
#[derive(Resource)]
pub struct Opponent {
    seat: Seat,
    brain: Brain,
    seed: Seed,
    /// Its own shots so far, and what was announced after each.
    seen: Observation,
    next_shot: NextShot,
}

enum Brain {
    Bot(BotSpec),
    /// A student's program, by the name that the command line gave it.
    Program(String),
}

/// The next shot is worked out during the player's turn, so that the player does not wait for it.
enum NextShot {
    Thinking,
    Ready(Decision),
    Failed,
}

impl Opponent {
    /// The next shot and the map that it comes from, once they are known.
    pub fn decision(&self) -> Option<&Decision> {
        match &self.next_shot {
            NextShot::Ready(decision) => Some(decision),
            NextShot::Thinking | NextShot::Failed => None,
        }
    }

    /// The work of choosing the next shot, as plain data that another thread can run.
    fn job(&self) -> Job {
        let seen = self.seen.clone();
        match &self.brain {
            Brain::Bot(bot) => Job::Decide { bot: *bot, seen, seed: self.seed },
            Brain::Program(name) => Job::AskProgram { name: name.clone(), seen, seed: self.seed },
        }
    }
}

fn take_seat(opened: On<OpenBattle>, mut commands: Commands) {
    let battle = &opened.battle;
    let is_played_by_bot = |seat: &Seat| battle.player(*seat) == Some(Player::Bot);
    let Some(seat) = Seat::BOTH.into_iter().find(is_played_by_bot) else {
        commands.remove_resource::<Opponent>();
        return;
    };
    let brain = match battle.rival() {
        Rival::Program(name) => Brain::Program(name.clone()),
        _ => Brain::Bot(battle.lesson().opponent),
    };
    commands.insert_resource(Opponent {
        seat,
        brain,
        // The seed of the attacker's shots in game 0, which is a battle's only game.
        seed: battle.seed().shots(0),
        // A resumed battle already has shots in it.
        seen: battle.game(seat).seen().clone(),
        next_shot: NextShot::Thinking,
    });
}

/// Requests the job on every frame until its answer is there. The workers start it only once.
fn think(mut commands: Commands, mut opponent: ResMut<Opponent>, mut workers: ResMut<Workers>) {
    let is_thinking = matches!(opponent.next_shot, NextShot::Thinking);
    if !is_thinking || opponent.seen.is_finished() {
        return;
    }
    let job = opponent.job();
    match workers.take_answer(&job) {
        None => workers.request(job),
        Some(Answer::Decision(decision)) => opponent.next_shot = NextShot::Ready(decision),
        Some(Answer::Failed(cause)) => {
            opponent.next_shot = NextShot::Failed;
            let message = say!("battle-opponent-failed", cause = cause.to_string());
            commands.trigger(Notice::problem(message));
        }
        // The other answers belong to other kinds of job.
        Some(_) => {}
    }
}

/// Sends its shot by the same message as a person's, once the battle is waiting for it.
fn fire(
    battle: Res<CurrentBattle>,
    opponent: Res<Opponent>,
    mut intents: MessageWriter<MoveIntent>,
) {
    if battle.phase() == Phase::OpponentToFire
        && let Some(decision) = opponent.decision()
    {
        intents.write(MoveIntent(Move::OpponentShot(decision.clone())));
    }
}

/// `If` skips this while there is no opponent.
fn hear_result(
    fired: On<ShotFired>,
    screen: Res<State<Screen>>,
    If(mut opponent): If<ResMut<Opponent>>,
) {
    // A replay triggers the same event for its own boards.
    let is_own_shot = *screen == Screen::Battle && fired.board == board_of(opponent.seat);
    if is_own_shot {
        opponent.next_shot = match opponent.seen.push(fired.shot) {
            Ok(()) => NextShot::Thinking,
            Err(_) => NextShot::Failed,
        };
    }
}
