//! The Java study's recordings, which are read but never written.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::contents::Record;
use super::error::{Flaw, RecordError};
use super::game::{Game, Thinking};
use super::json::{Document, List, Number, field};
use super::validate;
use crate::rules::{
    Grid, Heat, HeatKind, MAX_CELLS, MAX_SHIPS, Mode, Outcome, Placement, Preset, Rules,
};
use crate::words::say;

#[derive(Deserialize)]
struct StudyGame {
    bot: String,
    shots_to_sink: Option<u32>,
    fleet: List<StudyShip, MAX_SHIPS>,
    shots: List<StudyShot, MAX_CELLS>,
    heat: Option<List<Frame, MAX_CELLS>>,
}

#[derive(Deserialize)]
struct StudyShip {
    r: i8,
    c: i8,
    len: u8,
    v: bool,
}

#[derive(Deserialize)]
struct StudyShot {
    r: i32,
    c: i32,
    res: i32,
    t: Option<i32>,
}

/// The heat of one shot.
type Frame = List<Number, MAX_CELLS>;

pub(super) fn read(board: &RawValue, document: &Document<'_>) -> Result<Record, RecordError> {
    let side = field("board", Some(board))?;
    let grid = Grid::squares(side, side)
        .map_err(|error| RecordError::Field { key: "board", cause: error.to_string() })?;
    let lengths: List<u8, MAX_SHIPS> = field("fleet", document.fleet)?;
    let study = Preset::Study.rules();
    let rules = Rules::new(grid, &lengths.items, study.contact(), study.naming())
        .map_err(|error| RecordError::Field { key: "fleet", cause: error.to_string() })?;
    Ok(Record { rules, seed: None, games: document.games(|entry| referee(&rules, entry))? })
}

fn referee(rules: &Rules, entry: StudyGame) -> Result<Game, Flaw> {
    let ships: Vec<_> = entry
        .fleet
        .items
        .iter()
        .map(|&StudyShip { r, c, len, v }| {
            (None, Placement { row: r, col: c, length: len, vertical: v })
        })
        .collect();
    let mut game = Game::new(entry.bot, &validate::fleet(rules, &ships)?);
    let frames = entry.heat.map(|frames| frames.items).unwrap_or_default();
    let shot_count = entry.shots.items.len();
    let frame_count = frames.len();
    let mut frames = frames.into_iter();
    game.reserve(shot_count);
    for shot in entry.shots.items {
        fire(&mut game, shot, frames.next())?;
    }
    if frame_count != 0 && frame_count != shot_count {
        return Err(Flaw::in_game(say!(
            "record-heat-frames",
            frames = frame_count,
            shots = shot_count
        )));
    }
    match entry.shots_to_sink {
        Some(claimed) if game.is_finished() && claimed as usize != shot_count => {
            Err(Flaw::in_game(say!(
                "record-shots-to-sink",
                claimed = claimed.to_string(),
                shots = shot_count
            )))
        }
        _ => Ok(game),
    }
}

fn fire(game: &mut Game, shot: StudyShot, frame: Option<Frame>) -> Result<(), Flaw> {
    let number = game.shots().len() + 1;
    let flaw = |cause: &str| Err(Flaw::in_shot(number, cause));
    let outcome = match shot.res {
        1 => Outcome::Hit,
        2 | 4 => Outcome::Sunk,
        3 => Outcome::Miss,
        other => return flaw(&say!("record-bad-result", given = other.to_string())),
    };
    let mode = match shot.t {
        None => None,
        Some(0) => Some(Mode::Searching),
        Some(1) => Some(Mode::Finishing),
        Some(other) => return flaw(&say!("record-bad-mode", given = other.to_string())),
    };
    let heat = frame.map(|frame| Heat { kind: HeatKind::Score, cells: frame.into() });
    validate::fire(game, (shot.r, shot.c), outcome, Thinking { mode, heat })?;
    match (shot.res == 4, game.is_finished()) {
        (true, false) => flaw(say!("record-ends-early")),
        (false, true) => flaw(say!("record-ends-late")),
        _ => Ok(()),
    }
}
