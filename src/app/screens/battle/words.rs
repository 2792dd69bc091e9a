//! What the battle says.

use crate::app::gameplay::commentary::{Verbosity, latest, name, number, rival_name};
use crate::play::voyage::soundings;
use crate::play::{Accuracy, Battle, Phase, Rival, Seat};
use crate::record::Game;
use crate::rules::{Outcome, Shot};
use crate::words::say;

/// What the player should do now, or who has won.
pub fn prompt(battle: &Battle, click_fires: bool, is_touch: bool) -> String {
    let rival = rival_name(battle);
    let grid = *battle.lesson().rules.grid();
    match battle.phase() {
        Phase::Aim => match battle.can_ask().then(|| battle.get_sonar_target()).flatten() {
            Some(ship) => say!("battle-prompt-aim-or-ask", ship = ship),
            None => say!("battle-prompt-aim").into(),
        },
        Phase::Fire => match battle.task() {
            Some(task) if task.exercise.has_diagram() => task.prompt(),
            Some(_) => say!("battle-prompt-name").into(),
            None => how_to_fire(grid.has_points(), click_fires, is_touch).into(),
        },
        Phase::OpponentToFire => say!("battle-prompt-waiting", name = rival),
        Phase::Plot(cell) => say!("battle-prompt-plot", name = rival, point = grid.shown(cell)),
        Phase::Pass => say!("battle-prompt-pass", number = number(battle.viewer().other())),
        Phase::Covered => say!("cover-status", number = number(battle.viewer())),
        Phase::Over => result(battle),
    }
}

fn how_to_fire(on_points: bool, click_fires: bool, is_touch: bool) -> &'static str {
    match (on_points, is_touch) {
        (false, false) => say!("battle-prompt-click-square"),
        (false, true) => say!("battle-prompt-tap-square"),
        (true, _) if !click_fires => say!("battle-prompt-type"),
        (true, false) => say!("battle-prompt-click-point"),
        (true, true) => say!("battle-prompt-tap-point"),
    }
}

fn result(battle: &Battle) -> String {
    let shots = |seat| battle.game(seat).shots().len();
    let moves = battle.volleys(Seat::First).count();
    let is_puzzle = battle.moves_left().is_some();
    match (battle.winner(), battle.rival()) {
        (Some(_), _) if is_puzzle => say!("result-solved", count = moves),
        (None, _) if is_puzzle => say!("result-unsolved").into(),
        (Some(Seat::First), Rival::Challenge(target)) => {
            say!("result-challenge-won", count = shots(Seat::First), target = target)
        }
        (Some(_), Rival::Challenge(target)) => {
            say!("result-challenge-lost", count = shots(Seat::First), target = target)
        }
        (Some(seat), Rival::Person) => {
            say!("result-player-wins", number = number(seat), count = shots(seat))
        }
        (Some(seat), _) if battle.is_you(seat) => say!("result-you-win", count = moves),
        (Some(seat), _) => say!("result-bot-wins", name = name(battle, seat), count = shots(seat)),
        (None, _) => say!("result-tie", count = shots(Seat::First)),
    }
}

/// What the player has been told of where a ship lies: by the sonar, by the fog, or after misses.
pub fn clue(battle: &Battle) -> Option<String> {
    let clues = battle.clues();
    let Some(clue) = clues.in_force().filter(|_| !battle.is_over()) else {
        return sounding(battle);
    };
    Some(clues.format_reply().unwrap_or_else(|| say!("battle-clue", clue = clue.to_string())))
}

fn sounding(battle: &Battle) -> Option<String> {
    let last = battle.yours().shots().last().filter(|_| battle.is_foggy() && !battle.is_over())?;
    let latest = *soundings(battle.yours()).first().filter(|_| last.outcome == Outcome::Miss)?;
    Some(say!("battle-sounding", point = latest.at, count = latest.steps))
}

/// The clue for the line over the board. It follows the latest shot in short, unless it has just been
/// asked for. Returns `None` after a volley, whose report needs the whole line.
pub fn clue_after_shot(battle: &Battle) -> Option<String> {
    let clues = battle.clues();
    let Some(earned) = clues.in_force().filter(|_| clues.format_reply().is_none()) else {
        return clue(battle);
    };
    let &[shot] = battle.get_latest_shots(battle.viewer()) else { return None };
    let rules = &battle.lesson().rules;
    let point = rules.grid().shown(shot.cell);
    let outcome = Shot { ship: None, ..shot }.shown(rules);
    Some(say!(
        "battle-clue-after-shot",
        point = point,
        outcome = outcome,
        clue = earned.to_string()
    ))
}

/// "12 of 14 right first time", if there were exercises.
pub fn accuracy(game: &Game) -> Option<String> {
    let Accuracy { right, total, .. } = Accuracy::of(&game.attempts);
    (total > 0).then(|| say!("result-accuracy", right = right, total = total))
}

/// All of it in one line, for screen readers.
pub fn status(battle: &Battle, message: &str) -> String {
    let you = battle.viewer();
    let they = battle.viewer().other();
    let has_answered = battle.last_to_fire() == they;
    let [yours, theirs] = [you, they].map(|seat| latest(battle, seat, Verbosity::Full));
    [yours, theirs.filter(|_| has_answered)]
        .into_iter()
        .flatten()
        .map(|report| if report.ends_with('!') { report + " " } else { report + ". " })
        .chain([message.to_owned()])
        .collect()
}
