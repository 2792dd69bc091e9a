//! A language's messages, parsed when they are first needed.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};

use super::language::FILES;
use super::{Argument, Language, localised};

/// A Web Worker never words a message, and this lets the compiler leave Fluent out of its module.
const IS_MUTE: bool = cfg!(all(target_arch = "wasm32", feature = "worker", not(feature = "gui")));

struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Each message as it reads with no arguments. A frame asks for dozens of these.
    plain: HashMap<String, OnceLock<String>, foldhash::fast::FixedState>,
}

impl Catalog {
    fn of(language: Language) -> &'static Self {
        static CATALOGS: [OnceLock<Catalog>; FILES.len()] = [const { OnceLock::new() }; _];
        CATALOGS[language.0].get_or_init(|| Self::parse(language))
    }

    /// Keeps every message that parses. A test checks that all of them do.
    fn parse(language: Language) -> Self {
        let (tag, text) = FILES[language.0];
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(sound, _)| sound);
        let ids = resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name.to_owned(), OnceLock::new())),
            _ => None,
        });
        let plain = ids.collect();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // No language here runs right to left, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(localised(&number.as_string())),
            _ => None,
        }));
        bundle.add_resource_overriding(resource);
        Self { bundle, plain }
    }

    /// The current language's catalog, or the English one if only that has the message.
    fn having(id: &str) -> Option<&'static Self> {
        let mut catalogs = [Language::current(), Language::ENGLISH].into_iter().map(Self::of);
        if IS_MUTE { None } else { catalogs.find(|catalog| catalog.plain.contains_key(id)) }
    }

    fn word(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        pattern.map_or_else(|| id.into(), |pattern| self.format(pattern, arguments))
    }

    fn format(&self, pattern: &Pattern<&str>, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        #[cfg(test)]
        assert!(errors.is_empty(), "{text}: {errors:?}");
        text
    }
}

/// The message with no arguments. [`say!`](super::say) calls this.
pub(crate) fn plain(id: &'static str) -> &'static str {
    Catalog::having(id)
        .map_or(id, |catalog| catalog.plain[id].get_or_init(|| catalog.word(id, None)))
}

/// The message with its arguments filled in. [`say!`](super::say) calls this.
pub(crate) fn with_arguments(id: &str, given: &[(&'static str, &dyn Argument)]) -> String {
    let Some(catalog) = Catalog::having(id) else { return id.into() };
    let mut arguments = FluentArgs::with_capacity(given.len());
    for (name, value) in given.iter() {
        value.pass(name, &mut arguments);
    }
    catalog.word(id, Some(&arguments))
}

/// The names and texts of a message's attributes.
pub(super) fn attributes(id: &str) -> Vec<(&'static str, String)> {
    let Some(catalog) = Catalog::having(id) else { return Vec::new() };
    let message = catalog.bundle.get_message(id);
    let attributes = message.iter().flat_map(|message| message.attributes());
    attributes.map(|attribute| (attribute.id(), catalog.format(attribute.value(), None))).collect()
}
