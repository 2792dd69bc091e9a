//! ZIP files, as a learning platform gives a class's work.

use std::io::{Cursor, ErrorKind};

use super::{Parcel, Unpacker};
use crate::classroom::HandInError;
use crate::file_tree::{Entry, EntryKind, EntryReader, FileTree, is_system_name};
use crate::record::{MAX_FILE_BYTES, RecordError, TextError};

/// A ZIP file that has one of these is a document of Office or of LibreOffice.
const DOCUMENT_PARTS: [&str; 2] = ["[Content_Types].xml", "META-INF/manifest.xml"];

impl Unpacker<'_> {
    pub(super) fn archive(
        &mut self,
        bytes: &[u8],
        depth: usize,
        name: &str,
    ) -> Result<(), HandInError> {
        let FileTree { mut entries, mut reader } =
            FileTree::from_zip(Cursor::new(bytes), is_system_name)
                .map_err(|cause| HandInError::DamagedArchive(cause.to_string()))?;
        entries.retain(|entry| entry.kind == EntryKind::File);
        if entries.iter().any(|entry| DOCUMENT_PARTS.contains(&entry.path.as_str())) {
            return Err(HandInError::Document);
        }
        let readable = entries.iter().filter(|entry| entry.size <= MAX_FILE_BYTES as u64);
        self.reserve(entries.len(), readable.map(|entry| entry.size).sum(), depth)?;
        for entry in entries {
            let name = format!("{name}/{}", entry.path);
            match read_entry(&mut reader, &entry) {
                Ok(bytes) => self.unpack_alone(name, &bytes, depth + 1),
                Err(cause) => {
                    (self.receive)(Parcel { name, texts: Vec::new(), problems: vec![cause] });
                }
            }
        }
        Ok(())
    }
}

/// Only the declared size was reserved, so no more than that is read.
fn read_entry(reader: &mut EntryReader, entry: &Entry) -> Result<Vec<u8>, HandInError> {
    reader.read(entry, entry.size.min(MAX_FILE_BYTES as u64)).map_err(|cause| match cause.kind() {
        ErrorKind::FileTooLarge => RecordError::from(TextError::TooLarge).into(),
        _ => HandInError::DamagedArchive(cause.to_string()),
    })
}
