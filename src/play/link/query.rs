//! Takes a query apart, and collects what is wrong with it.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::values::{flag, keyword, read_bot};
use super::{lesson_flags, rule_fields};
use crate::play::{Lesson, Weapon};
use crate::rules::{Preset, RuleOptions, Rules};
use crate::words::say;

/// The most problems reported about one link.
const MAX_PROBLEMS: usize = 5;

/// The parameters not yet read, and what was wrong with the others.
pub(super) struct Query {
    pairs: BTreeMap<String, String>,
    problems: Vec<String>,
}

impl Query {
    pub fn split(address: &str) -> Self {
        let address = address.trim();
        let bare = if address.contains("://") { "" } else { address };
        let query =
            address.split_once(['?', '#']).map_or(bare, |(_, query)| query).replace('#', "&");
        let pairs = form_urlencoded::parse(query.as_bytes());
        let pairs = pairs.map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned()));
        Self { pairs: pairs.collect(), problems: Vec::new() }
    }

    pub fn take<T, E: Display>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let value = self.pairs.remove(key)?;
        read(&value).map_err(|cause| self.complain(key, cause)).ok()
    }

    fn complain(&mut self, key: &str, cause: impl Display) {
        let key: String = key.chars().take(40).collect();
        let cause = cause.to_string();
        self.problems.push(say!("link-ignored", key = key, cause = cause.trim_end_matches('.')));
    }

    pub fn lesson(&mut self) -> Lesson {
        if let Some(lesson) = self.take("code", Lesson::from_code) {
            return lesson;
        }
        let mut lesson = Lesson::new(self.rules());
        let opponent = self.take("opponent", |text| read_bot(text, &lesson.rules));
        lesson.opponent = opponent.unwrap_or(lesson.opponent);
        lesson.seed = self.take("seed", str::parse);
        for (key, on) in lesson_flags(&mut lesson) {
            *on = self.take(key, flag).unwrap_or(*on);
        }
        lesson.weapon = self.take("aim", |text| {
            let weapon = keyword(&Weapon::ALL, text)?;
            weapon
                .suits(lesson.rules.grid())
                .then_some(weapon)
                .ok_or(say!("aim-unsuited").to_owned())
        });
        lesson
    }

    fn rules(&mut self) -> Rules {
        let preset: Preset = self.take("rules", str::parse).unwrap_or_default();
        let mut options =
            RuleOptions { preset: Some(preset.keyword().into()), ..RuleOptions::default() };
        let mut given = Vec::new();
        for (key, value) in rule_fields(&mut options) {
            *value = self.pairs.remove(key);
            given.extend(value.is_some().then_some(key));
        }
        // The overrides only make sense together, so one bad one discards them all.
        options.resolve().unwrap_or_else(|cause| {
            self.complain(&given.join(", "), cause);
            preset.rules()
        })
    }

    pub fn finish(mut self) -> Vec<String> {
        // Mail and learning platforms add their own parameters to every link that they pass on.
        let foreign =
            |key: &str| key.starts_with("utm_") || key.ends_with("clid") || key == "authuser";
        for key in std::mem::take(&mut self.pairs).into_keys().filter(|key| !foreign(key)) {
            self.complain(&key, say!("link-unknown-key"));
        }
        self.problems.truncate(MAX_PROBLEMS);
        self.problems
    }
}
