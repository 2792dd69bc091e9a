//! What the replay says.

use super::stadium::Stadium;
use crate::app::ui::words::player_title;
use crate::play::{Playback, Rank, Standing};
use crate::record::Game;
use crate::rules::{Cell, Mode, Observation};
use crate::words::{listed, say};

/// The player of the record's game that has this index.
pub fn player(playback: &Playback, index: usize) -> String {
    let game = &playback.record().games[index];
    let is_pupil = !game.attempts.is_empty() && game.player != "You";
    if is_pupil && playback.hides_pupils {
        say!("class-hidden-name", number = index + 1)
    } else {
        player_title(&game.player)
    }
}

/// The name of each track. Two of one name are numbered.
pub fn names(playback: &Playback) -> Vec<String> {
    let players: Vec<_> = playback.shown().iter().map(|&index| player(playback, index)).collect();
    let numbered = players.iter().enumerate().map(|(place, title)| {
        let namesakes = |among: &[String]| among.iter().filter(|&other| other == title).count();
        if namesakes(&players) > 1 {
            format!("{title} {}", namesakes(&players[..=place]))
        } else {
            title.clone()
        }
    });
    numbered.collect()
}

/// A caption with a full stop, to be followed by another.
pub fn sentence(caption: String) -> String {
    if caption.ends_with(['.', '!', '?']) { caption } else { caption + "." }
}

pub fn tally(seen: &Observation) -> String {
    let shots = seen.shots().len();
    let hits = seen.hits().len();
    format!("{} · {}", say!("shots", count = shots), say!("replay-hits", count = hits))
}

/// Who leads or has won. A game that is watched alone gives its count.
pub fn standing(race: &Stadium) -> String {
    let playback = race.playback();
    if let (Some(alone), 1) = (playback.tracks().next(), race.names.len()) {
        return tally(&alone.seen().after(race.shots));
    }
    // A record calls the player of a saved battle "You", in every language.
    let yours = || playback.tracks().enumerate().filter(|(_, game)| game.player == "You");
    let is_you = |place| yours().map(|(yours, _)| yours).eq([place]);
    let name = |place: usize| &race.names[place];
    match race.standing {
        Standing::Level if race.shots == 0 => say!("replay-standing-start").into(),
        Standing::Level if playback.shown().len() > 2 => say!("replay-standing-level-front").into(),
        Standing::Level => say!("replay-standing-level").into(),
        Standing::Leading { game, hits } if is_you(game) => say!("replay-you-lead", count = hits),
        Standing::Leading { game, hits } => say!("replay-leads", name = name(game), count = hits),
        Standing::Stopped { game, shots } if is_you(game) => {
            say!("replay-you-stopped", count = shots)
        }
        Standing::Stopped { game, shots } => {
            say!("replay-no-winner", name = name(game), count = shots)
        }
        Standing::Won { ref games, shots, runner_up } => match (&games[..], runner_up) {
            (&[game], Some(later)) if is_you(game) => {
                say!("replay-you-win-against", count = shots, later = later)
            }
            (&[game], Some(later)) => {
                say!("replay-wins-against", name = name(game), count = shots, later = later)
            }
            (&[game], None) if is_you(game) => say!("replay-you-win", count = shots),
            (&[game], None) => say!("replay-wins", name = name(game), count = shots),
            _ => say!("replay-tie", names = listed(games.iter().copied().map(name)), count = shots),
        },
    }
}

/// What comes next, and how the guess compares with it.
pub fn outlook(game: &Game, seen: &Observation, guess: Option<Cell>) -> String {
    let fired = seen.shots().len();
    let grid = seen.rules().grid();
    let Some((shot, thinking)) = game.shots().get(fired).zip(game.thinking().get(fired)) else {
        return if game.is_finished() {
            say!("replay-finished", count = fired)
        } else {
            say!("replay-stopped").into()
        };
    };
    let map = thinking.heat.as_ref().filter(|heat| heat.cells.iter().any(|&value| value > 0.0));
    let next = say!("replay-next", cell = grid.shown(shot.cell));
    let remark = match (guess, thinking.mode) {
        (Some(guess), _) if guess == shot.cell => say!("replay-remark-guessed").into(),
        (Some(guess), _) if seen.check(guess).is_err() => {
            say!("replay-remark-fired", cell = grid.shown(guess))
        }
        (Some(guess), _) => match map.and_then(|heat| Rank::of(guess, heat, seen)) {
            Some(Rank { place, equals: 1, of }) => {
                say!("replay-remark-rank", cell = grid.shown(guess), rank = place, count = of)
            }
            Some(Rank { place, equals, of }) => {
                let cell = grid.shown(guess);
                let last = place + equals - 1;
                say!("replay-remark-tied", cell = cell, first = place, last = last, count = of)
            }
            None => say!("replay-remark-no-map").into(),
        },
        (None, Some(Mode::Searching)) => say!("replay-remark-searching").into(),
        (None, Some(Mode::Finishing)) => say!("replay-remark-finishing").into(),
        (None, None) => return next,
    };
    format!("{next} · {remark}")
}
