//! Where saves live, and what stands in for it when it refuses.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// Named values that outlive the program: files in a folder, or a browser's local storage.
/// Other windows and tabs may change them at any time.
pub trait Storage: Send + Sync {
    /// Every key that has a value.
    fn keys(&self) -> io::Result<Vec<String>>;
    /// The value, if there is one.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the value. A failure leaves the earlier one whole.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;
    /// Moves a value to another key.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Deletes a value.
    fn remove(&self, key: &str) -> io::Result<()>;
}

/// Storage that never fails: what cannot be written is kept in memory until the game is closed.
pub(super) struct Lenient {
    storage: Box<dyn Storage>,
    unwritten: BTreeMap<String, String>,
    /// The stored values under these keys are neither read nor changed.
    left_alone: BTreeSet<String>,
    /// The first failure.
    pub trouble: Option<String>,
}

impl Lenient {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unwritten: BTreeMap::new(), left_alone: BTreeSet::new(), trouble: None }
    }

    /// The keys that start with the prefix, in order.
    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.attempt(self.storage.keys()).unwrap_or_default();
        keys.extend(self.unwritten.keys().cloned());
        keys.retain(|key| key.starts_with(prefix));
        keys.sort();
        keys.dedup();
        keys
    }

    pub fn read(&mut self, key: &str) -> Option<Vec<u8>> {
        if let Some(text) = self.unwritten.get(key) {
            return Some(text.clone().into_bytes());
        }
        if self.left_alone.contains(key) {
            return None;
        }
        self.attempt(self.storage.read(key))?
    }

    /// Writes the value, or gives the reason why it could not be written.
    pub fn try_write(&mut self, key: &str, text: &str) -> io::Result<()> {
        if self.left_alone.contains(key) {
            self.hold(key, text);
            return Ok(());
        }
        self.storage.write(key, text)?;
        self.unwritten.remove(key);
        Ok(())
    }

    /// Writes the value, or else holds it in memory and notes the trouble.
    pub fn write(&mut self, key: &str, text: &str) {
        let written = self.try_write(key, text);
        if self.attempt(written).is_none() {
            self.hold(key, text);
        }
    }

    /// Keeps the value for this visit only.
    pub fn hold(&mut self, key: &str, text: &str) {
        self.unwritten.insert(key.into(), text.into());
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.unwritten.contains_key(key)
    }

    /// From now on, this key has a value in memory only, and the stored one stays as it is.
    pub fn leave_alone(&mut self, key: &str) {
        self.left_alone.insert(key.into());
    }

    pub fn remove(&mut self, key: &str) {
        self.unwritten.remove(key);
        if !self.left_alone.contains(key) {
            self.attempt(self.storage.remove(key));
        }
    }

    /// Says whether it worked.
    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        self.attempt(self.storage.rename(from, to)).is_some()
    }

    fn attempt<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(cause) = &result {
            self.trouble.get_or_insert(cause.to_string());
        }
        result.ok()
    }
}
