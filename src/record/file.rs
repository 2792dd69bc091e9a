//! Reads a record in either format, and writes ours.

use super::contents::Record;
use super::error::RecordError;
use super::text::decode_text;
use super::{format, json, study};

impl Record {
    /// Reads our format or the Java study's, and referees every shot again.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        let text = decode_text(bytes)?;
        let document = json::Document::read(&text)?;
        match (document.format, document.version, document.board) {
            (None, None, Some(board)) => study::read(board, &document),
            _ => format::read(&document),
        }
    }

    /// Reads the record in a file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, RecordError> {
        let bytes = super::disk::read_file(path.as_ref());
        Self::read(&bytes.map_err(|error| RecordError::Io(error.to_string()))?)
    }

    /// The record in our format, on one line. Probabilities keep five decimals.
    pub fn to_json(&self) -> String {
        format::write(self, None)
    }
}
