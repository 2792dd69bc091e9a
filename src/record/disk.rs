//! Reads a file, a pipe or a device without hanging on it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::limits::MAX_FILE_BYTES;
use super::text::TextError;
use crate::words::say;

/// How long a named pipe may go without a writer.
const PIPE_PATIENCE: Duration = Duration::from_millis(500);

/// Reads a file of at most [`MAX_FILE_BYTES`]. An endless one is refused at that limit.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, TextError::TooLarge);
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(folder());
    }
    if metadata.len() > MAX_FILE_BYTES as u64 {
        return Err(too_large());
    }
    let file = if metadata.is_file() { File::open(path)? } else { open_stream(path)? };
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Opening a named pipe blocks until something writes to it, which may be never.
fn open_stream(path: &Path) -> io::Result<File> {
    let path = path.to_owned();
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(File::open(path)))?;
    receiver
        .recv_timeout(PIPE_PATIENCE)
        .map_err(|_| io::Error::new(ErrorKind::TimedOut, say!("file-silent-pipe")))?
}

pub(super) fn folder() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, say!("file-is-folder"))
}
