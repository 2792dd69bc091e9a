//! The most that a file may hold.

/// The largest file that is read: 64 MiB.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// The most games in a record. A game takes kilobytes of memory however short its text is.
pub(crate) const MAX_GAMES: usize = 50_000;
/// The newest version of our format. A change that an older program would misread needs a new one.
pub(super) const VERSION: u64 = 1;
