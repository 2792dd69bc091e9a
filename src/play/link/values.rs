//! The values of a link's parameters, read and written.

use std::str::FromStr;

use crate::bots::{BotError, BotSpec};
use crate::play::ship_moves::shifted;
use crate::rules::{Cell, Observation, Outcome, Placement, Rules, ShipId, Shot};
use crate::words::say;

/// The most bots in a link's race or lab.
const MAX_BOTS: usize = 8;

pub(super) fn keyword<T: Copy>(table: &[(T, &str)], text: &str) -> Result<T, String> {
    let found = table.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
    let words = || table.iter().map(|(_, word)| *word).collect::<Vec<_>>().join(", ");
    found.map(|(value, _)| *value).ok_or_else(|| say!("link-bad-keyword", known = words()))
}

pub(super) fn word<T: PartialEq>(table: &[(T, &str)], value: T) -> Option<String> {
    table.iter().find(|(other, _)| *other == value).map(|(_, word)| (*word).to_owned())
}

pub(super) fn flag(text: &str) -> Result<bool, &'static str> {
    match text.to_lowercase().as_str() {
        "" | "1" | "on" | "true" | "yes" => Ok(true),
        "0" | "off" | "false" | "no" => Ok(false),
        _ => Err(say!("link-bad-flag")),
    }
}

pub(super) fn number<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| say!("link-bad-number"))
}

pub(super) fn read_bot(text: &str, rules: &Rules) -> Result<BotSpec, BotError> {
    let bot: BotSpec = text.parse()?;
    bot.check(rules).map(|()| bot)
}

pub(super) fn read_bots(text: &str, rules: &Rules) -> Result<Vec<BotSpec>, String> {
    if text.split(',').count() > MAX_BOTS {
        return Err(say!("link-too-many-bots", most = MAX_BOTS));
    }
    text.split(',').map(|bot| read_bot(bot, rules).map_err(|cause| cause.to_string())).collect()
}

pub(super) fn read_speed(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|speed| (0.5..=32.0).contains(speed)).ok_or(say!("link-bad-speed"))
}

pub(super) fn write_cell(cell: Cell) -> String {
    format!("{}.{}", cell.row, cell.col)
}

pub(super) fn read_cell<'a>(
    parts: &mut impl Iterator<Item = &'a str>,
) -> Result<Cell, &'static str> {
    let mut next = || number(parts.next().unwrap_or_default());
    Ok(Cell { row: next()?, col: next()? })
}

/// A mark is `row.col.result`, then `.ship` if the ship was named.
pub(super) fn write_mark(shot: &Shot) -> String {
    let ship = shot.ship.map(|ship| format!(".{}", ship.0)).unwrap_or_default();
    format!("{}.{}{ship}", write_cell(shot.cell), shot.outcome.keyword())
}

pub(super) fn read_marks(text: &str, rules: &Rules) -> Result<Vec<Shot>, String> {
    let outcomes =
        [Outcome::Miss, Outcome::Hit, Outcome::Sunk].map(|outcome| (outcome, outcome.keyword()));
    let mut seen = Observation::new(rules);
    for mark in text.split(',') {
        let mut parts = mark.splitn(4, '.');
        let cell = read_cell(&mut parts)?;
        let outcome = keyword(&outcomes, parts.next().unwrap_or_default())?;
        let ship = parts.next().map(number).transpose()?.map(ShipId);
        seen.push(Shot { cell, outcome, ship }).map_err(|cause| cause.to_string())?;
    }
    Ok(seen.shots().to_vec())
}

const DIRECTIONS: [(bool, &str); 2] = [(false, "h"), (true, "v")];

/// A ship is its top or left end and its direction: `row.col.h` or `row.col.v`.
pub(super) fn write_ship(ship: &Placement) -> String {
    let (_, direction) = DIRECTIONS[usize::from(ship.vertical)];
    format!("{}.{}.{direction}", ship.row, ship.col)
}

/// The ships may break the rules, as they do while being placed, but each handle must be on the
/// board.
pub(super) fn read_ships(text: &str, rules: &Rules) -> Result<Vec<Placement>, String> {
    if text.split(',').count() != rules.lengths().len() {
        return Err(say!("link-ship-count", count = rules.lengths().len()));
    }
    let read = |(ship, &length): (&str, &u8)| {
        let mut parts = ship.splitn(3, '.');
        let mut next = || parts.next().unwrap_or_default();
        let row = number(next())?;
        let col = number(next())?;
        let vertical = keyword(&DIRECTIONS, next())?;
        let ship = Placement { row, col, length, vertical };
        let is_on_board = shifted(ship, 0, 0, rules.grid()) == ship;
        if is_on_board { Ok(ship) } else { Err(say!("link-ship-off-board").to_owned()) }
    };
    text.split(',').zip(rules.lengths()).map(read).collect()
}
