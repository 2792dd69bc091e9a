//! Puts a battle's shots into words, for the captions and for a screen reader.

use bevy::prelude::*;

use super::battle::{CurrentBattle, MoveDecided, attacker_on};
use crate::app::frame::Screen;
use crate::app::outcomes::{RightAnswer, ShellLanded};
use crate::app::services::status::Speech;
use crate::app::ui::words::player_title;
use crate::play::{Battle, Captain, Move, Player, Refusal, Rival, Seat};
use crate::rules::{Outcome, Shot};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(on_landing).add_observer(on_right_answer).add_observer(on_move);
}

/// How much room there is to report a bot's two shots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verbosity {
    Full,
    /// One narrow line, which omits the ships' names.
    Brief,
}

/// The latest volley of a person, or the latest turn of a bot, as text. Every sinking is reported.
pub fn latest(battle: &Battle, seat: Seat, verbosity: Verbosity) -> Option<String> {
    let shots = battle.get_latest_shots(seat);
    let hits: Vec<_> = shots.iter().filter(|shot| shot.outcome != Outcome::Miss).collect();
    let sunk_count = hits.iter().filter(|shot| shot.outcome == Outcome::Sunk).count();
    let is_bot = battle.player(seat) == Some(Player::Bot);
    Some(match (shots, &hits[..]) {
        ([], _) => return None,
        (&[shot], _) => in_words(battle, seat, shot),
        (&[first, second], _) if is_bot => format_two_shots(battle, [first, second], verbosity),
        _ if is_bot => {
            say!("turn-summary", name = rival_name(battle), count = hits.len(), sunk = sunk_count)
        }
        (_, []) => say!("volley-missed", count = shots.len()),
        (_, &[&hit]) => in_words(battle, seat, hit),
        _ if sunk_count == 0 => say!("volley-hits", count = hits.len()),
        _ => say!("volley-hits-sunk", count = hits.len(), sunk = sunk_count),
    })
}

fn format_two_shots(battle: &Battle, shots: [Shot; 2], verbosity: Verbosity) -> String {
    let rules = &battle.lesson().rules;
    let name = rival_name(battle);
    let [first, second] = shots.map(|shot| rules.grid().shown(shot.cell));
    let [first_outcome, second_outcome] = shots.map(|shot| {
        Shot { ship: shot.ship.filter(|_| verbosity == Verbosity::Full), ..shot }.shown(rules)
    });
    match verbosity {
        Verbosity::Full => say!(
            "turn-two-shots",
            name = name,
            first = first,
            first_outcome = first_outcome,
            second = second,
            second_outcome = second_outcome
        ),
        Verbosity::Brief => say!(
            "turn-two-shots-brief",
            name = name,
            first = first,
            first_outcome = first_outcome,
            second = second,
            second_outcome = second_outcome
        ),
    }
}

/// "You fired at (3,−4): hit, Cruiser".
fn in_words(battle: &Battle, seat: Seat, shot: Shot) -> String {
    let rules = &battle.lesson().rules;
    let point = rules.grid().shown(shot.cell);
    let outcome = shot.shown(rules);
    if *battle.rival() == Rival::Person {
        say!("shot-by-player", number = number(seat), point = point, outcome = outcome)
    } else if battle.is_you(seat) {
        say!("shot-by-you", point = point, outcome = outcome)
    } else {
        say!("shot-by-bot", name = rival_name(battle), point = point, outcome = outcome)
    }
}

/// What a seat is called. Only a bot's name fits into a sentence in every language.
pub fn name(battle: &Battle, seat: Seat) -> String {
    if *battle.rival() == Rival::Person {
        say!("player-numbered", number = number(seat))
    } else if battle.is_you(seat) {
        say!("player-you").into()
    } else {
        player_title(&battle.game(seat).player)
    }
}

/// Who fires at the viewer. On the voyage it is the captain, whose card names the bot.
pub fn rival_name(battle: &Battle) -> String {
    let captain = Captain::of(battle).filter(|_| battle.level().is_some());
    captain.map_or_else(|| name(battle, battle.viewer().other()), |captain| captain.name().into())
}

pub fn refusal_in_words(battle: &Battle, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Slip(attempt) => attempt.advice(battle.needs_help()),
        other => other.to_string(),
    }
}

/// The 2 of "Player 2".
pub fn number(seat: Seat) -> usize {
    seat.index() + 1
}

fn on_landing(
    landed: On<ShellLanded>,
    screen: Res<State<Screen>>,
    If(battle): If<Res<CurrentBattle>>,
    mut speech: ResMut<Speech>,
) {
    if let Some(seat) = attacker_on(landed.board).filter(|_| *screen == Screen::Battle) {
        speech.say(in_words(&battle, seat, landed.shot) + ".");
    }
}

fn on_right_answer(_: On<RightAnswer>, mut speech: ResMut<Speech>) {
    speech.say(say!("reader-right").into());
}

/// A refusal is spoken every time, because repeating a slip changes nothing on the screen.
fn on_move(decided: On<MoveDecided>, battle: Res<CurrentBattle>, mut speech: ResMut<Speech>) {
    match &decided.refusal {
        Some(refusal) => speech.say(refusal_in_words(&battle, refusal)),
        None if decided.attempted == Move::HandOver => speech.change_listener(),
        None => {}
    }
}
