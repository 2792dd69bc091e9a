//! Whatever people read, in their language. The sentences are in `assets/locales`.
//!
//! The language belongs to the thread, as a locale does in C: any function can word a message, and
//! the command line, which never sets one, speaks English.

// Without a window, only the messages of errors are worded.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod argument;
mod catalog;
mod language;
mod numbers;
#[cfg(test)]
mod tests;

pub(crate) use self::argument::{Argument, Noun};
pub(crate) use self::catalog::{plain, with_arguments};
pub(crate) use self::language::Language;
pub(crate) use self::numbers::{decimal, grouped, localised, percent, signed};

/// A message in the current language: `say!("close")` is a `&'static str`, and
/// `say!("shots-fired", count = 3)` a `String`. A test checks each use against every language.
macro_rules! say {
    ($id:literal $(,)?) => {
        $crate::words::plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::with_arguments($id, &[$((stringify!($name), &$value)),+])
    };
}

/// A message that is worded later, and that brings its gender and its other forms into a sentence.
macro_rules! noun {
    ($id:literal) => {
        $crate::words::Noun($id)
    };
}

pub(crate) use {noun, say};

/// "A", "A and B", or "A, B and C".
pub(crate) fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let items: Vec<_> = items.iter().map(T::as_ref).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            say!("list", others = first.join(", "), last = last)
        }
        _ => items.concat(),
    }
}
