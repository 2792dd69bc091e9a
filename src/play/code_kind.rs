//! The characters that say what kind of code a text is. This is a stored format.

use super::base32::symbols;
use super::code::{CARD, EXTENDED};

/// What a code is meant to be. Its own reader says whether it is a sound one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeKind {
    Lesson,
    Homework,
    /// The short hand-in that is copied by hand.
    HandIn,
    /// The value of a hand-in link.
    HandInLink,
    Challenge,
}

/// How each kind of code starts. The longest prefix that matches decides.
///
/// A lesson may start with any character before W, so no single character is left. The two bits after
/// a Z tell a challenge from the later kinds of lesson code, and leave ZR to ZZ for new kinds. Releases
/// that lack a kind say that its codes come from a newer version.
const PREFIXES: &[(CodeKind, &str)] = &[
    (CodeKind::Lesson, ""),
    (CodeKind::Homework, "W"),
    (CodeKind::HandIn, "X"),
    (CodeKind::HandInLink, "Y"),
    (CodeKind::Challenge, "Z"),
];

impl CodeKind {
    /// Text that is no code at all counts as a lesson's, whose reader explains what is wrong.
    pub fn of(text: &str) -> Self {
        if matches!(Self::after_z(text), Some(CARD | EXTENDED)) {
            return Self::Lesson;
        }
        let starts_with = |prefix: &str| {
            let mut typed = symbols(text);
            symbols(prefix).all(|symbol| typed.next() == Some(symbol))
        };
        let matching = PREFIXES.iter().filter(|(_, prefix)| starts_with(prefix));
        matching.max_by_key(|(_, prefix)| prefix.len()).map_or(Self::Lesson, |&(kind, _)| kind)
    }

    /// The two bits after the Z, if the text starts with one.
    pub(super) fn after_z(text: &str) -> Option<u64> {
        let mut typed = symbols(text).flatten();
        let is_z = typed.next() == Self::Challenge.prefix().next();
        typed.next().filter(|_| is_z).map(|second| u64::from(second >> 3))
    }

    /// The values of the characters that it starts with.
    pub(super) fn prefix(self) -> impl Iterator<Item = u8> {
        let row = PREFIXES.iter().find(|(kind, _)| *kind == self);
        let (_, prefix) = row.expect("every kind of code has a prefix");
        symbols(prefix).flatten()
    }
}
