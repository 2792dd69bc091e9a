//! Shot input: what is typed in the box, or picked on a board, becomes a move.
//!
//! A quick player can act while the opponent is still thinking, so moves wait in a queue. Each frame,
//! [`read_submit`] and [`read_boards`] add to the queue, and [`send_next_move`] hands one move to the
//! battle. The battle answers with [`MoveDecided`], which [`on_move_decided`] observes.
//!
//! A lesson can add two exercises. To name a point, the player clicks it and then types its coordinates.
//! To plot a point, the player clicks the coordinates that the opponent has called out.

use std::collections::VecDeque;
use std::mem;

use bevy::prelude::*;

use super::battle::{CurrentBattle, MoveDecided, MoveIntent, OpenBattle, ToldBattle, attacker_on};
use crate::app::board::Scene;
use crate::app::board::picking::{CellPicked, PickingSystems, UnconfirmedTap};
use crate::app::frame::{Screen, Step};
use crate::app::services::preferences::Preferences;
use crate::play::voyage::Question;
use crate::play::{Move, Phase, Refusal, Switch};
use crate::rules::Point;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShotBox>().init_resource::<MoveQueue>().add_message::<Submit>();
    app.add_systems(
        Update,
        (read_submit, read_boards, send_next_move)
            .chain()
            .after(PickingSystems)
            .in_set(Step::Input)
            .run_if(in_state(Screen::Battle)),
    );
    app.add_systems(Update, cancel_tap_on_typed_image.before(PickingSystems).in_set(Step::Input));
    app.add_observer(on_move_decided).add_observer(on_new_battle);
}

/// The box that shots are typed in. The screen draws it and edits its text.
#[derive(Resource, Default)]
pub struct ShotBox {
    pub text: String,
    /// The text was refused and has not been edited since. The next character replaces it.
    pub text_was_refused: bool,
    /// Why the last move was not made, whether it was typed or picked.
    pub refusal: Option<Refusal>,
}

impl ShotBox {
    pub fn has_unsent_text(&self) -> bool {
        !self.text_was_refused && !self.text.trim().is_empty()
    }

    pub fn clear_refused_text(&mut self) {
        if self.text_was_refused {
            self.text.clear();
            self.text_was_refused = false;
        }
    }
}

/// The player wants to fire: the text in the box, or else a cell that was tapped.
#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub enum Submit {
    /// By Enter, or by a click on the background. With nothing to fire, nothing happens.
    Shortcut,
    /// By the Fire button. With nothing to fire, the player is told what to do first.
    Button,
}

/// The moves that the battle has yet to see, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
struct MoveQueue(VecDeque<Move>);

/// In a battle or a practice, an image that is typed after an unconfirmed tap replaces that tap.
fn cancel_tap_on_typed_image(
    shot_box: Res<ShotBox>,
    scenes: Query<&Scene>,
    mut tap: UnconfirmedTap,
    mut previous_text: Local<String>,
) {
    if shot_box.text == *previous_text {
        return;
    }
    previous_text.clone_from(&shot_box.text);
    let mut tasks = scenes.iter().filter_map(|scene| scene.task);
    if tasks.any(|task| task.exercise.asks_for_image()) && Point::read(&shot_box.text).is_ok() {
        tap.cancel();
    }
}

/// Queues the typed text, or else confirms a tap. On small cells a finger's tap counts only once confirmed.
fn read_submit(
    mut submits: MessageReader<Submit>,
    battle: Res<CurrentBattle>,
    mut shot_box: ResMut<ShotBox>,
    mut tap: UnconfirmedTap,
    mut queue: ResMut<MoveQueue>,
    mut picks: MessageWriter<CellPicked>,
) {
    let Some(&submit) = submits.read().last() else { return };
    // While a point is to be plotted, text in the box is only a key that was pressed by accident.
    let is_plotting = matches!(battle.phase(), Phase::Plot(_)) || battle.awaits_image();
    let tap_answers_exercise = is_plotting && tap.is_waiting();
    if shot_box.has_unsent_text() && !tap_answers_exercise {
        queue.push_back(Move::Type(mem::take(&mut shot_box.text)));
        tap.cancel();
        return;
    }
    // A confirmed tap is an ordinary pick, which `read_boards` reads next.
    if let Some(pick) = tap.confirm() {
        picks.write(pick);
        return;
    }
    // Refused text already has its reason on screen, which directions would replace.
    if submit == Submit::Button && !shot_box.text_was_refused {
        queue.push_back(Move::AskForDirections);
    }
}

fn read_boards(
    mut picks: MessageReader<CellPicked>,
    battle: Res<CurrentBattle>,
    told: Res<ToldBattle>,
    preferences: Res<Preferences>,
    mut queue: ResMut<MoveQueue>,
) {
    for &CellPicked { board, cell } in picks.read() {
        let Some(attacker) = attacker_on(board) else { continue };
        // A pupil answers the opponent's shot by plotting it on their own board. A click there
        // before the call is on screen is no answer, so it must not wait in the queue.
        let is_on_own_board = attacker != battle.viewer();
        let is_before_call = match battle.phase() {
            Phase::OpponentToFire => true,
            Phase::Plot(_) => told.phase() != battle.phase(),
            _ => false,
        };
        if is_on_own_board && is_before_call {
            continue;
        }
        let click_to_fire = preferences.is_on(Switch::Click);
        queue.push_back(Move::Pick { attacker, cell, click_to_fire });
    }
}

/// One move a frame, because each may end the player's turn.
fn send_next_move(
    battle: Res<CurrentBattle>,
    mut queue: ResMut<MoveQueue>,
    mut intents: MessageWriter<MoveIntent>,
) {
    if matches!(battle.phase(), Phase::OpponentToFire | Phase::Over) {
        return;
    }
    if let Some(next) = queue.pop_front() {
        intents.write(MoveIntent(next));
    }
}

fn on_move_decided(
    decided: On<MoveDecided>,
    battle: Res<CurrentBattle>,
    mut shot_box: ResMut<ShotBox>,
    mut queue: ResMut<MoveQueue>,
) {
    if let Some(refusal) = &decided.refusal {
        shot_box.refusal = Some(refusal.clone());
        // The moves behind it were chosen on the belief that it would be made.
        queue.clear();
        // The text goes back to be corrected, unless the player has begun to type another shot.
        if let Move::Type(text) = &decided.attempted
            && shot_box.text.is_empty()
        {
            shot_box.text = text.clone();
            shot_box.text_was_refused = true;
        }
        return;
    }
    match decided.attempted {
        // The click has marked a point for the pupil to name. That clears text that was refused
        // for another point, or meant for the sonar, but keeps a name that was typed just before the click.
        Move::Pick { .. } if battle.aim().is_some() => {
            shot_box.text_was_refused |= Question::is_meant(&shot_box.text);
            shot_box.clear_refused_text();
            shot_box.refusal = None;
        }
        Move::Pick { .. } | Move::NextChoice | Move::Unmark | Move::HandOver => {
            *shot_box = ShotBox::default()
        }
        Move::Type(_) | Move::AskForDirections => shot_box.refusal = None,
        // These do not come from the box or a board.
        Move::OpponentShot(_) | Move::Sign(..) => {}
    }
}

fn on_new_battle(_: On<OpenBattle>, mut shot_box: ResMut<ShotBox>, mut queue: ResMut<MoveQueue>) {
    *shot_box = ShotBox::default();
    queue.clear();
}
