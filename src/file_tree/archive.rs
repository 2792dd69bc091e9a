//! Lists a ZIP file.

use std::io::{Read, Seek};

use oem_cp::code_table::DECODING_TABLE_CP850;
use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

use super::{Entry, EntryKind, FileTree, Location, NameFilter};

pub(super) trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

pub(super) type Archive<'a> = ZipArchive<Box<dyn ReadSeek + 'a>>;

/// Whether `bytes` start with the signature of a ZIP file.
pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl<'a> FileTree<'a> {
    pub fn from_zip(file: impl Read + Seek + 'a, is_ignored: NameFilter) -> ZipResult<Self> {
        let archive: Archive = ZipArchive::new(Box::new(file) as _)?;
        // Only the last entry of each name can be read, so the others would be lost unreported.
        if archive.has_duplicate_names() {
            return Err(ZipError::InvalidArchive("two entries have the same path".into()));
        }
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let header = archive.by_index_data(index)?;
            // PowerShell separates with `\`.
            let name = decode_name(header.name_raw()).replace('\\', "/");
            let mut components: Vec<_> =
                name.split('/').filter(|component| !matches!(*component, "" | ".")).collect();
            let mut kind = if name.ends_with('/') { EntryKind::Directory } else { EntryKind::File };
            if let Some(depth) = components.iter().position(|&c| c != ".." && is_ignored(c)) {
                components.truncate(depth + 1);
                kind = EntryKind::Ignored;
            }
            if !components.is_empty() {
                let location = Location::ArchiveIndex(index);
                entries.push(Entry {
                    path: components.join("/"),
                    kind,
                    size: header.size(),
                    location,
                });
            }
        }
        Ok(Self::new(entries, Some(archive)))
    }
}

/// macOS writes UTF-8 without setting the flag for it. Windows writes its OEM code page, which the
/// archive does not name: CP850 is western Europe's, and has every accented letter of CP437.
fn decode_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(
        |_| oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850),
        String::from,
    )
}
