//! Keeps files that are about to be replaced, in a new directory `earlier-N` beside them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const DIRECTORY_PREFIX: &str = "earlier-";

pub(crate) fn is_backup_directory_name(name: &str) -> bool {
    name.strip_prefix(DIRECTORY_PREFIX).is_some_and(|number| number.parse::<u64>().is_ok())
}

/// Copies of files, with their permissions and modification times.
#[derive(Default)]
pub(crate) struct Backup {
    /// The directories that it created. All have the same name.
    pub directories: Vec<PathBuf>,
    /// The path of each original, and of its copy.
    copies: Vec<(PathBuf, PathBuf)>,
}

impl Backup {
    /// Copies all of `paths` or none. The error comes with the path that could not be written.
    pub fn create(paths: &[&Path]) -> Result<Self, (PathBuf, io::Error)> {
        let parents: BTreeSet<_> = paths.iter().filter_map(|path| path.parent()).collect();
        let is_unused = |name: &String| {
            parents.iter().all(|parent| parent.join(name).symlink_metadata().is_err())
        };
        let name = (1..).map(|number| format!("{DIRECTORY_PREFIX}{number}")).find(is_unused);
        let name = name.unwrap_or_default();
        let mut backup = Self::default();
        for path in paths {
            let directory = path.with_file_name(&name);
            let copy = directory.join(path.file_name().unwrap_or_default());
            backup.copies.push((path.into(), copy.clone()));
            if let Err(error) =
                backup.create_directory(directory).and_then(|()| copy_file(path, &copy))
            {
                backup.roll_back();
                return Err((copy, error));
            }
        }
        Ok(backup)
    }

    fn create_directory(&mut self, directory: PathBuf) -> io::Result<()> {
        let canonical = fs::canonicalize(&directory).ok();
        if !self.directories.iter().any(|created| fs::canonicalize(created).ok() == canonical) {
            fs::create_dir(&directory)?;
            self.directories.push(directory);
        }
        Ok(())
    }

    /// Restores each original that has been deleted, and deletes the other copies.
    pub fn roll_back(self) {
        for (original, copy) in self.copies {
            if original.exists() { fs::remove_file(copy) } else { fs::rename(copy, original) }.ok();
        }
        for directory in self.directories {
            fs::remove_dir(directory).ok();
        }
    }
}

/// The copy is on disk before this returns, so a crash cannot lose both it and the original.
fn copy_file(source: &Path, destination: &Path) -> io::Result<()> {
    let mut original = File::open(source)?;
    let metadata = original.metadata()?;
    let mut copy = File::create(destination)?;
    // Some file systems store neither, which is no reason to fail.
    copy.set_permissions(metadata.permissions()).ok();
    io::copy(&mut original, &mut copy)?;
    metadata.modified().and_then(|time| copy.set_modified(time)).ok();
    copy.sync_all()
}
