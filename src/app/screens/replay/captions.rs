//! The sentences that explain a race: what each player does, and what has just changed.

use super::stadium::Stadium;
use super::words;
use crate::bots::BotSpec;
use crate::play::{Habit, Moment, Playback, TurningPoint};
use crate::record::Game;
use crate::words::say;

/// What the track's player does. A bot of ours says so itself, and any other is judged by its shots.
pub fn strategy(playback: &Playback, track: usize, game: &Game) -> &'static str {
    if let Ok(bot) = game.player.parse::<BotSpec>() {
        return bot.strategy().summary();
    }
    match playback.story().habit(track) {
        Habit { follows_map: true, .. } => say!("story-habit-map"),
        Habit { follows_hits: Some(true), .. } => say!("story-habit-follows"),
        Habit { follows_hits: Some(false), .. } => say!("story-habit-ignores"),
        Habit { follows_hits: None, .. } => "",
    }
}

/// The caption of the position, if it is a turning point.
pub fn turning_point(race: &Stadium) -> Option<String> {
    let Moment { track, point } = race.playback().moment(race.shots)?;
    let name = &race.names[*track];
    let grid = race.playback().record().rules.grid();
    Some(match *point {
        TurningPoint::Opening => opening(race).into(),
        TurningPoint::Won => won(race),
        TurningPoint::SearchRestarts { afloat } => {
            say!("story-restart", name = name, count = afloat)
        }
        TurningPoint::HitNarrows { hit, left } => {
            say!("story-narrows", name = name, cell = grid.shown(hit), count = left)
        }
        TurningPoint::MissCools { miss, .. } => {
            say!("story-cross", name = name, cell = grid.shown(miss))
        }
        TurningPoint::HitFollowed { hit, next } => {
            say!("story-follows", name = name, cell = grid.shown(hit), next = grid.shown(next))
        }
        TurningPoint::HitIgnored { hit, next } => {
            say!("story-ignores", name = name, cell = grid.shown(hit), next = grid.shown(next))
        }
        TurningPoint::Lattice { spacing: 2 } => say!("story-chequerboard", name = name),
        TurningPoint::Lattice { spacing } => say!("story-diagonals", name = name, length = spacing),
        TurningPoint::LastShip => say!("story-last-ship", name = name),
        TurningPoint::PlansAhead { next } => {
            say!("story-plans", name = name, next = grid.shown(next))
        }
        TurningPoint::BlankMap => say!("story-blank", name = name),
    })
}

fn opening(race: &Stadium) -> &'static str {
    match (race.names.len(), race.playback().is_one_fleet()) {
        (1, _) => say!("story-opening-alone"),
        (2, true) => say!("story-opening-two"),
        (_, true) => say!("story-opening-many"),
        (_, false) => say!("story-opening-battle"),
    }
}

/// The result, and the question that is left if one player is still firing.
fn won(race: &Stadium) -> String {
    let result = words::standing(race);
    let tracks = race.playback().tracks().zip(&race.names);
    let firing: Vec<_> = tracks.filter(|(game, _)| game.shots().len() > race.shots).collect();
    match firing[..] {
        [(game, name)] if game.is_finished() && game.player != "You" => {
            format!("{} {}", words::sentence(result), say!("story-still-firing", name = name))
        }
        _ => result,
    }
}
