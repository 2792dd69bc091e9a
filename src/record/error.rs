//! Why a file is not a record.

use super::limits::{MAX_GAMES, VERSION};
use super::text::TextError;
use crate::words::say;

/// Why a file was refused. Games and shots are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RecordError {
    #[error("{0}")]
    Io(String),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{}", say!("record-not-a-record", cause = .0))]
    NotARecord(&'static str),
    #[error("{}", say!("record-cut-off", line = line.to_string(), column = column.to_string()))]
    CutOff { line: usize, column: usize },
    #[error("{}", say!(
        "record-syntax", line = line.to_string(), column = column.to_string(), detail = cause
    ))]
    Syntax { line: usize, column: usize, cause: String },
    #[error("{}", say!("record-too-deep", limit = limit, line = line.to_string()))]
    TooDeep { limit: usize, line: usize },
    #[error("{}", say!("record-newer", version = .0.to_string(), known = VERSION))]
    NewerVersion(u64),
    #[error("{}", say!("record-in-field", key = key, cause = cause))]
    Field { key: &'static str, cause: String },
    #[error("{}", say!("record-no-games"))]
    NoGames,
    #[error("{}", say!("record-too-many-games", most = MAX_GAMES.to_string()))]
    TooManyGames,
    #[error("{}", say!("record-in-game", game = game.to_string(), cause = cause))]
    Game { game: usize, cause: String },
    #[error("{}", say!("record-in-shot", game = game.to_string(), shot = shot, cause = cause))]
    Shot { game: usize, shot: usize, cause: String },
}

/// What is wrong inside one game, before it is known which game that is.
pub(super) struct Flaw {
    shot: Option<usize>,
    cause: String,
}

impl Flaw {
    pub fn in_game(cause: impl ToString) -> Self {
        Self { shot: None, cause: cause.to_string() }
    }

    pub fn in_shot(shot: usize, cause: impl ToString) -> Self {
        Self { shot: Some(shot), cause: cause.to_string() }
    }

    pub fn locate(self, game: usize) -> RecordError {
        match self {
            Self { shot: Some(shot), cause } => RecordError::Shot { game, shot, cause },
            Self { shot: None, cause } => RecordError::Game { game, cause },
        }
    }
}

/// The start and the end of a long text, to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const KEPT: usize = 80;
    // A parser's complaint starts with what it found and ends with what it expected.
    let head = text.char_indices().nth(KEPT).map(|(at, _)| at);
    let tail = text.char_indices().nth_back(KEPT).map(|(at, _)| at);
    match head.zip(tail) {
        Some((head, tail)) if head < tail => format!("{}…{}", &text[..head], &text[tail..]),
        _ => text.to_owned(),
    }
}
