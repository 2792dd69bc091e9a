//! A bounded store of results that are costly to work out, shared by all threads.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// Remembers the values of a pure function, so it never changes a result.
pub(crate) struct Memo<K, V> {
    capacity: usize,
    entries: LazyLock<Mutex<HashMap<K, V>>>,
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// A store that starts afresh whenever it holds `capacity` values.
    pub const fn new(capacity: usize) -> Self {
        Self { capacity, entries: LazyLock::new(Mutex::default) }
    }

    /// The value for `key`. Other threads are not held up while `compute` runs.
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        if let Some(value) = self.lock().get(&key) {
            return value.clone();
        }
        let value = compute();
        let mut entries = self.lock();
        if entries.len() >= self.capacity {
            entries.clear();
        }
        entries.insert(key, value.clone());
        value
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, V>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remembers_values_within_its_capacity() {
        let memo = Memo::new(3);
        assert_eq!(memo.get(0, || "first"), "first");
        assert_eq!(memo.get(0, || "second"), "first");
        for key in 1..20 {
            memo.get(key, || "filler");
            assert!(memo.lock().len() <= 3);
        }
    }
}
