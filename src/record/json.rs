//! JSON reading that both formats share, with bounded memory and errors that name the place.
//!
//! The whole text is checked first, and then read a game at a time. No tree of the whole document
//! is ever built.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use super::error::{Flaw, RecordError, excerpt};
use super::game::Game;
use super::limits::MAX_GAMES;
use crate::words::say;

const MAX_DEPTH: usize = 128;

/// The top-level keys of either format, still as text.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct Document<'a> {
    pub format: Option<&'a RawValue>,
    pub version: Option<&'a RawValue>,
    pub rules: Option<&'a RawValue>,
    pub seed: Option<&'a RawValue>,
    pub board: Option<&'a RawValue>,
    pub fleet: Option<&'a RawValue>,
    games: Option<&'a RawValue>,
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str) -> Result<Self, RecordError> {
        check_depth(text)?;
        match text.trim_start().chars().next() {
            Some('{') => {}
            Some(_) => return Err(RecordError::NotARecord(say!("record-not-an-object"))),
            None => return Err(RecordError::NotARecord(say!("file-empty"))),
        }
        // Some editors and shells end a file with a Ctrl-Z or with padding.
        serde_json::from_str(text.trim_end_matches(['\0', '\x1a'])).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            if error.is_eof() {
                RecordError::CutOff { line, column }
            } else {
                RecordError::Syntax { line, column, cause: cause(&error) }
            }
        })
    }

    /// Hands each entry of `games` to `referee`, and stops at the first flaw.
    pub fn games<Stored: Deserialize<'a>>(
        &self,
        referee: impl Fn(Stored) -> Result<Game, Flaw>,
    ) -> Result<Vec<Game>, RecordError> {
        let list = self.games.ok_or(RecordError::NoGames)?;
        let entries: List<&RawValue, MAX_GAMES> = field("games", Some(list)).map_err(|error| {
            // The syntax has been checked, so a list can fail only by its length.
            if list.get().starts_with('[') { RecordError::TooManyGames } else { error }
        })?;
        if entries.items.is_empty() {
            return Err(RecordError::NoGames);
        }
        let game = |(number, text): (usize, &'a RawValue)| {
            entry(text.get()).and_then(&referee).map_err(|flaw| flaw.locate(number))
        };
        (1..).zip(entries.items).map(game).collect()
    }
}

/// Reads one game. Tracking the place slows the parser, so only a game that fails is read that way.
fn entry<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Flaw> {
    let tracked =
        |_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
    serde_json::from_str(text).or_else(tracked).map_err(|error| {
        let path: Vec<_> = error.path().iter().collect();
        let explain = |path: &[&Segment]| {
            path.iter().rfold(unreadable(error.inner()), |cause, step| match step {
                Segment::Seq { index } => say!("record-in-item", number = index + 1, cause = cause),
                key => format!("\"{}\": {cause}", excerpt(&key.to_string())),
            })
        };
        match &path[..] {
            [Segment::Map { key }, Segment::Seq { index }, rest @ ..] if key == "shots" => {
                Flaw::in_shot(index + 1, explain(rest))
            }
            path => Flaw::in_game(explain(path)),
        }
    })
}

/// Reads the value of a top-level key that must be there.
pub(super) fn field<'a, T: Deserialize<'a>>(
    key: &'static str,
    value: Option<&'a RawValue>,
) -> Result<T, RecordError> {
    let value =
        value.ok_or_else(|| RecordError::Field { key, cause: say!("record-missing").into() })?;
    serde_json::from_str(value.get())
        .map_err(|error| RecordError::Field { key, cause: unreadable(&error) })
}

/// The parser's messages are in English, so each language puts a sentence of its own before them.
fn unreadable(error: &impl fmt::Display) -> String {
    say!("record-unreadable-value", detail = cause(error))
}

/// A parser's complaint, without its position and without the names of Rust's types.
fn cause(error: &impl fmt::Display) -> String {
    let message = error.to_string();
    let message = excerpt(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
    let message = message.replacen("unknown variant", "unknown word", 1);
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message };
    let expected = match expected {
        "i8" | "u8" => "a small whole number",
        "i32" | "i64" | "u32" | "u64" => "a whole number",
        "f64" => "a number",
        name if name.starts_with("struct ") => "an object",
        words => words,
    };
    format!("{found}, expected {expected}")
}

/// The parser skips unknown keys at any depth, so the nesting is measured here.
fn check_depth(text: &str) -> Result<(), RecordError> {
    let mut depth = 0_usize;
    let mut quoted = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => quoted = !quoted,
            b'\\' if quoted => {
                // An escaped character neither ends the string nor nests.
                bytes.next();
            }
            b'[' | b'{' if !quoted => {
                depth += 1;
                if depth > MAX_DEPTH {
                    let line = text[..text.len() - bytes.len()].lines().count();
                    return Err(RecordError::TooDeep { limit: MAX_DEPTH, line });
                }
            }
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// A list of at most `LIMIT` items. Reading stops there, which bounds the memory that a file takes.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct List<T, const LIMIT: usize> {
    pub items: Vec<T>,
}

impl<T, const LIMIT: usize> FromIterator<T> for List<T, LIMIT> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect() }
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for List<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self { items: Vec::new() })
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for List<T, LIMIT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(item) = list.next_element()? {
            if self.items.len() == LIMIT {
                return Err(de::Error::custom(say!(
                    "record-too-many-items",
                    most = LIMIT.to_string()
                )));
            }
            self.items.push(item);
        }
        self.items.shrink_to_fit();
        Ok(self)
    }
}

/// A heat map's number. One that is whole is written without a decimal point.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(super) struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<const LIMIT: usize> From<List<Number, LIMIT>> for Vec<f64> {
    fn from(numbers: List<Number, LIMIT>) -> Self {
        numbers.items.into_iter().map(|Number(number)| number).collect()
    }
}
