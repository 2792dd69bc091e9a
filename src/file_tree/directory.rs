//! Lists a directory on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, EntryKind, FileTree, Location, NameFilter};

/// The walk stops here, so that a wrong path such as `/` is refused quickly.
pub(crate) const MAX_ENTRIES: usize = 500_000;

impl FileTree<'static> {
    /// Lists `root` recursively. Fails if `root` cannot be listed, or has too many entries.
    pub fn from_directory(root: &Path, is_ignored: NameFilter) -> io::Result<Self> {
        let mut entries = list_children(root, "", is_ignored)?;
        let mut index = 0;
        while let Some(entry) = entries.get_mut(index) {
            index += 1;
            if let (EntryKind::Directory, Location::Disk(path)) = (entry.kind, &entry.location) {
                match list_children(path, &format!("{}/", entry.path), is_ignored) {
                    Ok(children) => entries.extend(children),
                    Err(_) => entry.kind = EntryKind::Unreadable,
                }
            }
            if entries.len() > MAX_ENTRIES {
                let message = format!("it has more than {MAX_ENTRIES} files and directories");
                return Err(io::Error::new(io::ErrorKind::QuotaExceeded, message));
            }
        }
        Ok(Self::new(entries, None))
    }

    /// A tree whose only entry is the file at `path`, under its file name.
    pub fn from_file(path: &Path) -> io::Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self::new(vec![Entry::from_metadata(name, path.into(), &fs::metadata(path)?)], None))
    }
}

impl Entry {
    fn from_metadata(path: String, disk_path: PathBuf, metadata: &fs::Metadata) -> Self {
        let (kind, size) = match metadata.file_type() {
            file_type if file_type.is_file() => (EntryKind::File, metadata.len()),
            file_type if file_type.is_dir() => (EntryKind::Directory, 0),
            _ => (EntryKind::Special, 0),
        };
        Self { path, kind, size, location: Location::Disk(disk_path) }
    }

    /// The path on disk, unless the entry is in a ZIP file.
    pub fn disk_path(&self) -> Option<&Path> {
        match &self.location {
            Location::Disk(path) => Some(path),
            Location::ArchiveIndex(_) => None,
        }
    }
}

fn list_children(directory: &Path, prefix: &str, is_ignored: NameFilter) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for child in fs::read_dir(directory)?.take(MAX_ENTRIES + 1) {
        let child = child?;
        let name = child.file_name().to_string_lossy().into_owned();
        let metadata = match child.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            metadata => metadata?,
        };
        let mut entry = Entry::from_metadata(format!("{prefix}{name}"), child.path(), &metadata);
        if is_ignored(&name) {
            entry.kind = EntryKind::Ignored;
        }
        entries.push(entry);
    }
    Ok(entries)
}

pub(super) fn open_file(path: &Path, kind: EntryKind) -> io::Result<File> {
    match kind {
        EntryKind::File => return File::open(path),
        EntryKind::Unreadable => drop(list_children(path, "", |_| false)?),
        _ => {}
    }
    Err(io::Error::other("it is not a regular file"))
}
