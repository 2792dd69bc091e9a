//! Writes files so that a failure or a crash never leaves one half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::disk::folder;
use crate::words::say;

/// Linux gives up on a chain of symbolic links at this length.
const MAX_LINKS: usize = 40;

/// Replaces a file in one step, so that a failure or a crash leaves the earlier file whole.
///
/// A symbolic link is followed, and an earlier file's permissions are kept. A pipe, a device or an
/// open descriptor such as `/dev/fd/3` is appended to.
#[cfg(any(feature = "gui", test))]
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_together(&[(path, bytes)]).map_err(|(_, error)| error)
}

/// Writes each file as [`write_atomically`] does, but replaces either all of them or none.
/// The error comes with the path that failed.
pub(crate) fn write_together<'a>(files: &[(&'a Path, &[u8])]) -> Result<(), (&'a Path, io::Error)> {
    let mut staged_files = Vec::new();
    for (place, &(path, bytes)) in files.iter().enumerate() {
        // Nothing can fail after the last file, so that one is never put back.
        let staged = StagedFile::new(path, bytes, place + 1 < files.len());
        staged_files.extend(staged.map_err(|error| (path, error))?.map(|staged| (path, staged)));
    }
    let mut replaced: Vec<(PathBuf, Option<TempPath>)> = Vec::new();
    for (path, StagedFile { target, new, earlier }) in staged_files {
        if let Err(failure) = new.persist(&target) {
            for (target, earlier) in replaced {
                // An error while putting a file back is ignored: the first one is the one to report.
                if let Some(earlier) = earlier {
                    earlier.persist(target).ok();
                } else {
                    fs::remove_file(target).ok();
                }
            }
            return Err((path, failure.error));
        }
        replaced.push((target, earlier));
    }
    Ok(())
}

/// Whether [`write_atomically`] could write there now. Nothing is created or changed.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    let Some(target) = replaceable(path)? else { return fs::metadata(path).map(drop) };
    tempfile::tempfile_in(parent(&target))?;
    // Windows refuses this while a spreadsheet has the file open.
    match File::options().append(true).open(&target) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Whether the path is a pipe, a device or an open descriptor.
pub(crate) fn is_stream(path: &Path) -> bool {
    matches!(replaceable(path), Ok(None))
}

/// A file's new contents and a copy of its earlier ones, both beside it under hidden names.
struct StagedFile {
    target: PathBuf,
    new: TempPath,
    earlier: Option<TempPath>,
}

impl StagedFile {
    /// A stream cannot be staged, so it is written at once.
    fn new(path: &Path, bytes: &[u8], keep_earlier: bool) -> io::Result<Option<Self>> {
        let Some(target) = replaceable(path)? else {
            return File::options().append(true).open(path)?.write_all(bytes).map(|()| None);
        };
        let new = beside(&target, bytes)?;
        let earlier = if keep_earlier && target.exists() {
            Some(beside(&target, &fs::read(&target)?)?)
        } else {
            None
        };
        Ok(Some(Self { target, new, earlier }))
    }
}

fn beside(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // `File::create_new` gives the usual permissions, where `tempfile` would make the file private.
    let mut staged = (tempfile::Builder::new().prefix(".battleship-"))
        .make_in(parent(target), |path| File::create_new(path))?;
    if let Ok(earlier) = fs::metadata(target) {
        // A memory stick may have no permissions to set, which is no reason to lose the file.
        staged.as_file().set_permissions(earlier.permissions()).ok();
    }
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    // The file is closed, since a large class has more files than a process may keep open.
    Ok(staged.into_temp_path())
}

/// The file that the path leads to, which need not exist yet, or `None` for a stream.
fn replaceable(path: &Path) -> io::Result<Option<PathBuf>> {
    let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let found = match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(folder()),
        Ok(found) if !found.is_file() => return Ok(None),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(_) if ends_as_folder || path.file_name().is_none() => return Err(folder()),
        found => found.ok(),
    };
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(parent(&target))?;
        // A descriptor may lead to a plain file, which the shell has opened and must keep.
        if folder.ends_with("fd") && (folder.starts_with("/dev") || folder.starts_with("/proc")) {
            return Ok(None);
        }
        let Ok(link) = fs::read_link(&target) else { break };
        target = folder.join(link);
    }
    if found.is_some_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, say!("file-read-only")));
    }
    Ok(Some(target))
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use tempfile::tempdir;

    use super::*;

    #[test]
    fn saving_respects_permissions_and_links() {
        let folder = tempdir().unwrap();
        let [plain, saved, link] = ["plain", "saved", "link"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        write_atomically(&saved, b"one").unwrap();
        assert_eq!(mode(&saved), mode(&plain));

        fs::set_permissions(&saved, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&saved, &link).unwrap();
        write_atomically(&link, b"two").unwrap();
        assert!(link.is_symlink() && mode(&saved) == 0o640);

        fs::set_permissions(&saved, PermissionsExt::from_mode(0o440)).unwrap();
        assert!(write_atomically(&saved, b"three").is_err());
        assert_eq!(fs::read(&saved).unwrap(), b"two");
    }
}
