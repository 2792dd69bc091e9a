//! Games as logs of shots, and the files that hold them.

#[cfg(not(target_arch = "wasm32"))]
mod backup;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
mod file;
mod format;
mod game;
mod json;
mod limits;
#[cfg(not(target_arch = "wasm32"))]
mod maker;
#[cfg(not(target_arch = "wasm32"))]
mod save;
mod study;
#[cfg(test)]
mod tests;
mod text;
mod validate;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use backup::{Backup, is_backup_directory_name};
pub use contents::Record;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use disk::read_file;
pub use error::RecordError;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use format::{ShipEntry, stored_size};
pub use game::{Attempt, Exercise, Game, Thinking};
pub(crate) use limits::MAX_FILE_BYTES;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use limits::MAX_GAMES;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use maker::Maker;
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub(crate) use save::write_atomically;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use save::{check_writable, is_stream, write_together};
pub use text::TextError;
pub(crate) use text::decode_text;
