//! Remembers a checksum of each output, to tell later whether somebody has edited it.
//!
//! The checksums are in one hidden file in the output's directory. So they work for every format
//! and file system, and they move with the directory.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use siphasher::sip128::SipHasher13;

use crate::record::MAX_FILE_BYTES;

const FILE_NAME: &str = ".battleship.checksums";
const VERSION: u32 = 1;

#[derive(Default, Deserialize, Serialize)]
struct Checksums {
    version: u32,
    /// The checksum, keyed by file name.
    files: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditState {
    Unedited,
    Edited,
    /// No checksum is stored, as for a copy or for an output of an earlier release.
    Unknown,
}

/// Compares `bytes`, the contents of the file at `path`, with what was last written there.
pub(super) fn get_edit_state(path: &Path, bytes: &[u8]) -> EditState {
    let read_checksum = || {
        let (directory, name) = split_path(path).ok()?;
        let file = File::open(directory.join(FILE_NAME)).ok()?;
        file.lock_shared().ok();
        read_checksums(&file).files.remove(&name)
    };
    match read_checksum() {
        None => EditState::Unknown,
        Some(checksum) if checksum == compute_checksum(bytes) => EditState::Unedited,
        Some(_) => EditState::Edited,
    }
}

/// Stores the checksum of `bytes`, which have just been written to `path`.
pub(super) fn store_checksum(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (directory, name) = split_path(path)?;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let mut file = options.open(directory.join(FILE_NAME))?;
    // Several commands may write to one directory at once. A network drive may have no locks.
    file.lock().ok();
    let mut files = read_checksums(&file).files;
    files.retain(|name, _| directory.join(name).exists());
    files.insert(name, compute_checksum(bytes));
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(&serde_json::to_vec(&Checksums { version: VERSION, files })?)
}

/// A damaged file gives no checksums, with which no output counts as unedited.
fn read_checksums(file: &File) -> Checksums {
    let checksums = serde_json::from_reader(io::BufReader::new(file.take(MAX_FILE_BYTES as u64)));
    checksums.ok().filter(|checksums: &Checksums| checksums.version == VERSION).unwrap_or_default()
}

/// The directory and the name of the file that `path` resolves to.
fn split_path(path: &Path) -> io::Result<(PathBuf, String)> {
    let mut path = fs::canonicalize(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    path.pop();
    Ok((path, name))
}

fn compute_checksum(bytes: &[u8]) -> String {
    format!("{:032x}", SipHasher13::new().hash(bytes).as_u128())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_checksums_are_read_and_a_damaged_file_is_replaced() {
        let directory = tempfile::tempdir().unwrap();
        let [output, checksums] = ["a.csv", FILE_NAME].map(|name| directory.path().join(name));
        fs::write(&output, "").unwrap();
        fs::write(&checksums, include_str!("../../tests/fixtures/checksums-v1.json")).unwrap();
        assert_eq!(get_edit_state(&output, b"name,mark\n"), EditState::Unedited);
        assert_eq!(get_edit_state(&output, b"name,mark\r\n"), EditState::Edited);
        fs::write(&checksums, "{\"version\":").unwrap();
        assert_eq!(get_edit_state(&output, b"name,mark\n"), EditState::Unknown);
        store_checksum(&output, b"new").unwrap();
        assert_eq!(get_edit_state(&output, b"new"), EditState::Unedited);
    }
}
