//! The text of a save: a version around the data.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::play::voyage::Asked;
use crate::play::{Battle, Lesson, Rival, Seat};
use crate::record::Record;
use crate::rules::{Cell, Seed};

/// Version 4 has sonar questions with ≤ and ≥. Version 3 has volleys and the sonar. Version 2 says
/// who the rival is, and may be signed. In version 1 the rival is always the lesson's bot.
const GAME_VERSION: u32 = 4;
/// The version of settings, and of every other value.
pub(super) const VALUE_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    /// Milliseconds since 1970.
    saved_at: u64,
    lesson: Lesson,
    #[serde(default)]
    rival: Rival,
    aim: Option<Cell>,
    choice: Option<u32>,
    /// How many shots each of the first seat's moves fired.
    #[serde(default)]
    volleys: Vec<usize>,
    #[serde(default)]
    sonar: Vec<Asked>,
    hand_in_id: Option<Seed>,
    record: Box<RawValue>,
}

pub(super) fn write<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Envelope { version, data }).expect("saves are plain data")
}

pub(super) fn read<T: DeserializeOwned>(version: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    let envelope: Envelope<&RawValue> =
        serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
    if envelope.version > version {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(envelope.data.get()).map_err(|_| {
        // Some values, such as the class, have a version of their own.
        match serde_json::from_str::<Versioned>(envelope.data.get()) {
            Ok(inner) if inner.version > version => Unreadable::Newer,
            _ => Unreadable::Damaged,
        }
    })
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// When a game was saved, without refereeing it.
pub(super) fn saved_at(bytes: &[u8]) -> Option<u64> {
    read::<GameFile>(GAME_VERSION, bytes).ok().map(|file| file.saved_at)
}

pub(super) fn write_game(battle: &Battle, saved_at: u64) -> String {
    let record = RawValue::from_string(battle.full_record().to_json()).expect("a record is JSON");
    let lesson = *battle.lesson();
    let rival = battle.rival().clone();
    write(
        GAME_VERSION,
        &GameFile {
            saved_at,
            lesson,
            rival,
            aim: battle.aim().map(|aim| aim.cell),
            choice: battle.aim().map(|aim| aim.choice as u32),
            volleys: battle.volleys(Seat::First).map(<[_]>::len).collect(),
            sonar: battle.asked().to_vec(),
            hand_in_id: battle.pupil().map(|(_, id)| id),
            record,
        },
    )
}

/// The battle, and when it was saved.
pub(super) fn read_game(bytes: &[u8]) -> Result<(Battle, u64), Unreadable> {
    let file: GameFile = read(GAME_VERSION, bytes)?;
    let record = Record::read(file.record.get().as_bytes()).map_err(|_| Unreadable::Damaged)?;
    let mut battle = Battle::resume(&file.lesson, file.rival, record, &file.volleys, file.sonar)
        .ok_or(Unreadable::Damaged)?;
    if let Some(id) = file.hand_in_id {
        battle.sign(&battle.game(Seat::First).player.clone(), id);
    }
    if let Some(aim) = file.aim {
        battle
            .mark(aim, file.choice.map(|choice| choice as usize))
            .map_err(|_| Unreadable::Damaged)?;
    }
    Ok((battle, file.saved_at))
}
