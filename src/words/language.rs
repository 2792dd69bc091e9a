//! The languages that have a file, and the one that is being spoken.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

use super::say;

/// Each file's tag and text, English first.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// One of the files in `assets/locales`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The first of a person's languages, such as `fr-CA` or `de_AT.UTF-8`, that has a file.
    pub fn best_of<T: AsRef<str>>(wanted: impl IntoIterator<Item = T>) -> Option<Self> {
        wanted.into_iter().find_map(|tag| {
            let tag = tag.as_ref().trim().replace('_', "-");
            let named = |tag: &str| Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
            named(tag.split('.').next()?).or_else(|| named(tag.split(['-', '.']).next()?))
        })
    }

    pub fn tag(self) -> &'static str {
        let (tag, _) = FILES[self.0];
        tag
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        self.during(|| say!("language-name"))
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's language.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Makes it this thread's language while the work runs, and then restores the earlier one.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.speak();
        result
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::best_of([text]).ok_or_else(|| {
            let tags: Vec<_> = Self::all().map(Self::tag).collect();
            say!("language-unknown", known = tags.join(", "))
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
