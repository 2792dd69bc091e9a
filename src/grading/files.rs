//! One student's files, held in memory so that each run gets a fresh copy.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};

use super::main_file::is_source;
use crate::file_tree::{Entry, EntryKind, EntryReader, FileTree, is_system_name};
use crate::record::MAX_FILE_BYTES;

/// The limits of one submission.
const MAX_FILES: usize = 2000;
pub(super) const MAX_BYTES: usize = MAX_FILE_BYTES;

/// Why a student's files were not read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FilesError {
    #[error("it has more than {MAX_FILES} files or {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has two different files named {0}")]
    DuplicatePath(String),
    #[error("{0:?} is not a valid file name")]
    InvalidPath(String),
    #[error("both {} and {} could contain the program", .0.display(), .1.display())]
    SeveralArchives(PathBuf, PathBuf),
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("its ZIP file cannot be read: {0}")]
    Zip(#[from] zip::result::ZipError),
}

/// The contents of files by their relative paths, none of which leads out of the root.
#[derive(Clone, Debug, Default)]
pub(crate) struct Files {
    contents: BTreeMap<PathBuf, Vec<u8>>,
    bytes: usize,
}

impl Files {
    pub fn from_directory(path: &Path) -> Result<Self, FilesError> {
        Self::from_tree(FileTree::from_directory(path, is_ignored_name)?)
    }

    fn from_tree(FileTree { entries, mut reader }: FileTree) -> Result<Self, FilesError> {
        let mut files = Self::default();
        for entry in &entries {
            if entry.kind == EntryKind::File && is_inside_root(&entry.path) {
                files.read(&entry.path, entry, &mut reader)?;
            }
        }
        Ok(files)
    }

    /// Adds the contents of `entry` as the file `path`.
    pub fn read(
        &mut self,
        path: &str,
        entry: &Entry,
        reader: &mut EntryReader,
    ) -> Result<(), FilesError> {
        if path.is_empty() || !is_inside_root(path) {
            return Err(FilesError::InvalidPath(path.into()));
        }
        let bytes = match reader.read(entry, MAX_BYTES.saturating_sub(self.bytes) as u64) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                return Err(FilesError::TooLarge);
            }
            bytes => bytes?,
        };
        match self.contents.get(Path::new(path)) {
            Some(existing) if *existing == bytes => {}
            Some(_) => return Err(FilesError::DuplicatePath(path.into())),
            None if self.contents.len() >= MAX_FILES => return Err(FilesError::TooLarge),
            None => self.insert(path.into(), bytes),
        }
        Ok(())
    }

    /// Replaces a ZIP file with its contents if there is no source file beside it, and removes
    /// the directories that contain all the files.
    pub fn extract_archive(self) -> Result<Self, FilesError> {
        let files = self.without_outer_folders();
        let archives: Vec<_> =
            files.iter().filter(|(path, _)| has_extension(path, "zip")).collect();
        if archives.is_empty() || files.iter().any(|(path, _)| is_source(path)) {
            return Ok(files);
        }
        let mut programs = Vec::new();
        let mut total_bytes = 0;
        for (path, bytes) in archives {
            let contents =
                Self::from_tree(FileTree::from_zip(Cursor::new(bytes), is_ignored_name)?)?;
            total_bytes += contents.bytes;
            if total_bytes > MAX_BYTES {
                return Err(FilesError::TooLarge);
            }
            if contents.iter().any(|(path, _)| is_source(path)) {
                programs.push((path.to_owned(), contents));
            }
            if let [(first, _), (second, _)] = &programs[..] {
                return Err(FilesError::SeveralArchives(first.clone(), second.clone()));
            }
        }
        let Some((archive_path, contents)) = programs.pop() else { return Ok(files) };
        let mut extracted = contents.without_outer_folders();
        for (path, bytes) in files.contents {
            if path != archive_path && !extracted.contents.contains_key(&path) {
                extracted.insert(path, bytes);
            }
        }
        Ok(extracted)
    }

    pub fn insert(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.bytes += bytes.len();
        self.contents.insert(path, bytes);
    }

    pub fn rename(&mut self, from: &Path, to: PathBuf) {
        if let Some(bytes) = self.contents.remove(from) {
            self.contents.insert(to, bytes);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.contents.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// The size of all the files together.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The files below the deepest folder that holds them all.
    fn without_outer_folders(self) -> Self {
        let folders =
            self.contents.keys().next().into_iter().flat_map(|path| path.ancestors().skip(1));
        let holds_all = |folder: &&Path| self.contents.keys().all(|path| path.starts_with(folder));
        let depth = { folders }.find(holds_all).map_or(0, |folder| folder.iter().count());
        let shortened = |(path, bytes): (PathBuf, _)| (path.iter().skip(depth).collect(), bytes);
        Self { contents: self.contents.into_iter().map(shortened).collect(), bytes: self.bytes }
    }

    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        for (path, bytes) in self.iter() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }
}

/// Whether an editor, a tool or a system creates a file or directory with this name.
pub(super) fn is_ignored_name(name: &str) -> bool {
    is_system_name(name) || ["__pycache__", "venv"].contains(&name)
}

/// Whether `path` has no `..`, root or drive component.
pub(super) fn is_inside_root(path: &str) -> bool {
    Path::new(path).components().all(|component| matches!(component, Component::Normal(_)))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
