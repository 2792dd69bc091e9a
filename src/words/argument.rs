//! What can be put into a message.

use std::fmt;

use fluent_bundle::FluentArgs;

use super::catalog;

/// A whole number is written in the language's way, and can choose a plural. Text stays as it is.
pub(crate) trait Argument {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>);
}

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
                // Fluent's numbers are floats, which would round a larger one.
                if (*self as f64).abs() < 2f64.powi(53) {
                    arguments.set(name, *self);
                } else {
                    arguments.set(name, super::localised(&self.to_string()));
                }
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, u128, usize, i8, i32, i64, isize);

impl Argument for str {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        arguments.set(name, self.to_owned());
    }
}

impl Argument for String {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        self.as_str().pass(name, arguments);
    }
}

impl Argument for char {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        arguments.set(name, self.to_string());
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        (**self).pass(name, arguments);
    }
}

/// Made by [`noun!`](super::noun). Passed as `$ship`, it also passes each attribute that its
/// language gives it: `.gender` as `$ship-gender`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Noun(pub &'static str);

impl Noun {
    pub fn text(self) -> &'static str {
        catalog::plain(self.0)
    }
}

impl Argument for Noun {
    fn pass(&self, name: &'static str, arguments: &mut FluentArgs<'static>) {
        arguments.set(name, self.text());
        for (attribute, text) in catalog::attributes(self.0) {
            arguments.set(format!("{name}-{attribute}"), text);
        }
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
