//! Which command wrote a record. A command replaces only its own, so never a pupil's work.

use serde::Deserialize;

use super::contents::Record;
use super::format;
use super::game::Game;

/// A command that writes records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Maker {
    Record,
    Grade,
}

/// The keys that show where a record is from. The Java study's have no `format`.
#[derive(Deserialize)]
struct Provenance {
    format: Option<String>,
    made_by: Option<String>,
    hand_in: Option<serde::de::IgnoredAny>,
}

impl Maker {
    fn keyword(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Grade => "grade",
        }
    }

    /// Whether these are the contents of a record that this command wrote.
    pub fn wrote(self, bytes: &[u8]) -> bool {
        match serde_json::from_slice(bytes) {
            Ok(Provenance { made_by: Some(maker), hand_in: None, .. }) => maker == self.keyword(),
            Ok(Provenance { format: Some(_), made_by: None, hand_in: None }) => {
                self == Self::Record
                    && Record::read(bytes).is_ok_and(|record| record.is_of_built_in_bots())
            }
            _ => false,
        }
    }
}

impl Record {
    /// [`Record::to_json`], with a key that names the command if the games do not show it.
    pub(crate) fn to_json_by(&self, maker: Maker) -> String {
        let is_evident = maker == Maker::Record && self.is_of_built_in_bots();
        format::write(self, (!is_evident).then(|| maker.keyword()))
    }

    /// Only a built-in bot says whether it was searching or finishing.
    fn is_of_built_in_bots(&self) -> bool {
        let is_bots = |game: &Game| {
            game.is_finished()
                && game.attempts.is_empty()
                && game.thinking().iter().all(|thinking| thinking.mode.is_some())
        };
        self.games.iter().all(is_bots)
    }
}
