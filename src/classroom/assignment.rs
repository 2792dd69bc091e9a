//! What a hand-in answers, when it was handed in, and how far the pupil got. These are stored formats.

use serde::{Deserialize, Serialize};
use time::{Date, UtcDateTime};

use super::Homework;
use crate::play::Lesson;
use crate::rules::{Contact, Naming, Rules, Seed};
use crate::words::say;

/// The bits of the number that tells one task from another. A code has to carry them.
pub(super) const KEY_BITS: u32 = 30;
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

/// What a teacher calls a task: one homework or one lesson, and a column of the class report.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Assignment {
    /// The hand-in does not say, as none did in the first release.
    #[default]
    Unknown,
    Homework(u32),
    Battle(u32),
    /// A task that the teacher has made to hold other hand-ins.
    Custom(u32),
    /// Work that was not set for the whole class, so nobody is missing it.
    Extra,
}

impl Assignment {
    pub fn of_homework(homework: &Homework) -> Self {
        if homework.is_remedial() {
            return Self::Extra;
        }
        Self::Homework(key(homework.code().bytes().map(u64::from)))
    }

    /// Two lessons on one fleet are different tasks if their ways to aim differ.
    pub fn of_lesson(lesson: &Lesson) -> Option<Self> {
        let seed = lesson.seed?;
        let seed = lesson.weapon.map_or(seed, |weapon| seed.derive(weapon as u64));
        Some(Self::of_battle(&lesson.rules, seed))
    }

    /// Everyone who plays under these rules with this seed hunts the same fleet.
    pub fn of_battle(rules: &Rules, seed: Seed) -> Self {
        let grid = rules.grid();
        let corner = grid.ranges().map(|(x, y)| [*x.start() as u64, *y.start() as u64]);
        let contact = match rules.contact() {
            Contact::Any => 0,
            Contact::Corners => 1,
            Contact::None => 2,
        };
        let naming = match rules.naming() {
            Naming::OnHit => 0,
            Naming::OnSink => 1,
            Naming::Never => 2,
        };
        let terms = [seed.0, grid.width().into(), grid.height().into(), contact, naming];
        let lengths = rules.lengths().iter().map(|&length| length.into());
        Self::Battle(key(terms.into_iter().chain(corner.into_iter().flatten()).chain(lengths)))
    }

    /// Two copies of a class may have had equally many edits, so the title counts too.
    pub(super) fn custom(title: &str, edits: u32) -> Self {
        Self::Custom(key(title.bytes().map(u64::from).chain([edits.into()])))
    }

    /// Whether every pupil is expected to hand it in.
    pub fn is_set(self) -> bool {
        !matches!(self, Self::Unknown | Self::Extra)
    }
}

fn key(numbers: impl Iterator<Item = u64>) -> u32 {
    (numbers.fold(Seed(0), Seed::derive).0 % (1 << KEY_BITS)) as u32
}

/// How far the pupil had got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// The hand-in does not say.
    #[default]
    Unknown,
    Finished,
    /// A battle was left, or a practice that has this many points. For a battle the number is 0.
    Unfinished(u8),
}

impl Progress {
    pub fn of_battle(is_over: bool) -> Self {
        if is_over { Self::Finished } else { Self::Unfinished(0) }
    }

    pub fn is_finished(self) -> Option<bool> {
        (self != Self::Unknown).then_some(self == Self::Finished)
    }
}

/// Seconds since 1970, by the clock of the pupil's device. Its day is the day in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub fn of_day(day: u64) -> Self {
        Self(day * SECONDS_IN_A_DAY)
    }

    pub fn day(self) -> u64 {
        self.0 / SECONDS_IN_A_DAY
    }

    /// Such as 2026-11-03.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn iso_date(self) -> String {
        self.date().to_string()
    }

    /// Such as "3 Nov", in the reader's language.
    pub fn short_date(self) -> String {
        let date = self.date();
        let month = say!("class-months").split(' ').nth(date.month() as usize - 1);
        say!("class-date", day = date.day(), month = month.unwrap_or_default())
    }

    /// A file may claim a time that no calendar has.
    fn date(self) -> Date {
        let seconds = self.0.try_into().unwrap_or(i64::MAX);
        UtcDateTime::from_unix_timestamp(seconds).map_or(Date::MAX, UtcDateTime::date)
    }
}

/// All that a hand-in says of itself, beside its name and its answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub task: Assignment,
    /// The code that set the task. A hand-in code has no room for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub progress: Progress,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Moment>,
}
