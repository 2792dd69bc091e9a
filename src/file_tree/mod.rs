//! Lists and reads the files of a ZIP file or a directory, with the same paths and order for both.

mod archive;
#[cfg(not(target_arch = "wasm32"))]
mod directory;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read};

use unicode_normalization::UnicodeNormalization;

pub(crate) use archive::is_zip;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use directory::MAX_ENTRIES;

/// Whether a file or directory with this name is listed as [`EntryKind::Ignored`].
pub(crate) type NameFilter = fn(&str) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    File,
    /// A ZIP file need not list a directory that has files in it.
    Directory,
    /// A file or directory that the [`NameFilter`] matched. Its contents are not listed.
    Ignored,
    /// A symbolic link, a pipe or a device. A link is never followed.
    #[cfg(not(target_arch = "wasm32"))]
    Special,
    /// A directory that cannot be listed. Reading the entry returns the cause.
    #[cfg(not(target_arch = "wasm32"))]
    Unreadable,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Relative to the root, separated by `/`, in Unicode NFC. In a ZIP file it can contain `..`.
    pub path: String,
    pub kind: EntryKind,
    /// The declared size in bytes.
    pub size: u64,
    location: Location,
}

#[derive(Clone, Debug)]
enum Location {
    ArchiveIndex(usize),
    #[cfg(not(target_arch = "wasm32"))]
    Disk(std::path::PathBuf),
}

/// Reads the contents of the entries that were listed with it.
pub(crate) struct EntryReader<'a> {
    archive: Option<archive::Archive<'a>>,
}

/// The entries of a ZIP file or a directory.
pub(crate) struct FileTree<'a> {
    /// Sorted by path, with `week-2` before `week-10`.
    pub entries: Vec<Entry>,
    pub reader: EntryReader<'a>,
}

impl<'a> FileTree<'a> {
    fn new(mut entries: Vec<Entry>, archive: Option<archive::Archive<'a>>) -> Self {
        for entry in entries.iter_mut().filter(|entry| !entry.path.is_ascii()) {
            // macOS stores an accent separately from its letter.
            entry.path = entry.path.nfc().collect();
        }
        entries.sort_by_cached_key(|entry| (get_sort_key(&entry.path), entry.path.clone()));
        entries
            .dedup_by(|a, b| a.kind != EntryKind::File && (a.kind, &a.path) == (b.kind, &b.path));
        Self { entries, reader: EntryReader { archive } }
    }
}

impl EntryReader<'_> {
    /// Fails with [`ErrorKind::FileTooLarge`] after `max_bytes`, whatever size the entry declares.
    pub fn read(&mut self, entry: &Entry, max_bytes: u64) -> io::Result<Vec<u8>> {
        if entry.size > max_bytes {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let file: Box<dyn Read> = match &entry.location {
            Location::ArchiveIndex(index) => {
                Box::new(self.archive.as_mut().ok_or(ErrorKind::NotFound)?.by_index(*index)?)
            }
            #[cfg(not(target_arch = "wasm32"))]
            Location::Disk(path) => Box::new(directory::open_file(path, entry.kind)?),
        };
        let mut bytes = Vec::new();
        file.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }
}

/// Whether an operating system or a tool creates a file or directory with this name by itself.
pub(crate) fn is_system_name(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Compares runs of digits by value, since undated hand-ins are taken in the order of their files.
fn get_sort_key(path: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = path.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let get_run_key = |run: &[u8]| {
        (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_ascii_lowercase())
    };
    runs.map(get_run_key).collect()
}
