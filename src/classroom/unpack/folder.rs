//! The files in a directory of hand-ins.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::check_file_count;
use crate::classroom::HandInError;
use crate::file_tree::{EntryKind, FileTree, MAX_ENTRIES, is_system_name};

/// The file at `path`, or all files below the directory at `path`, in order.
///
/// A directory that cannot be listed is returned as a file, so that reading it fails and names it.
pub(crate) fn files_at(path: &Path) -> Result<Vec<PathBuf>, HandInError> {
    let mut entries = match FileTree::from_directory(path, is_system_name) {
        Ok(tree) => tree.entries,
        Err(error) if error.kind() == ErrorKind::QuotaExceeded => {
            return Err(HandInError::TooLarge(MAX_ENTRIES));
        }
        Err(_) => return Ok(vec![path.to_owned()]),
    };
    entries.retain(|entry| !matches!(entry.kind, EntryKind::Directory | EntryKind::Ignored));
    check_file_count(entries.len())?;
    Ok(entries.iter().filter_map(|entry| entry.disk_path()).map(Path::to_owned).collect())
}
