//! Splits a learning platform's download into one submission for each student, and accounts for
//! every file in it.

mod inventory;
mod item;
mod layout;
mod platforms;
mod students;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, BufReader};
use std::path::Path;

pub(crate) use inventory::FileReport;
pub(crate) use layout::Layout;

use self::inventory::FileStatus;
use self::item::{Claim, Item, Role};
use self::layout::Level;
use self::students::read_submissions;
use super::files::{Files, FilesError, is_ignored_name};
use super::main_file::{SourceFile, is_source, list_programs};
use crate::file_tree::FileTree;

const MAX_STUDENTS: usize = 1000;
/// The maximum size of all students' files together, which are held in memory.
const MAX_TOTAL_BYTES: usize = 1 << 30;

/// Why nothing can be graded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DownloadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a folder, a .py or .java file, or a whole ZIP file ({0})")]
    Zip(#[from] zip::result::ZipError),
    #[error("it holds no .py or .java file, and no folder")]
    Empty,
    #[error("it holds more than {MAX_STUDENTS} submissions or {} MiB", MAX_TOTAL_BYTES >> 20)]
    TooLarge,
    #[error("cannot read the students' names from {}: {}", platforms::GRADESCOPE_METADATA, .0)]
    Metadata(String),
    #[error("no file name in it matches --layout {0}")]
    LayoutMismatch(Layout),
    #[error(
        "{canvas_name} is named as in a Canvas download, but {other_name} is not: add \
         --layout canvas or --layout plain"
    )]
    AmbiguousLayout { canvas_name: String, other_name: String },
    #[error(
        "its only submission, {name}, has several programs, such as {first} and {second}. If \
         {name} is a class, pass the path of the directory or ZIP file that has an entry for each \
         student. If it is one student, add --single"
    )]
    AmbiguousRoot { name: String, first: String, second: String },
}

/// What one student handed in.
pub(crate) struct Submission {
    pub name: String,
    pub files: Result<Files, FilesError>,
}

pub(crate) struct Download {
    pub layout: Layout,
    pub submissions: Vec<Submission>,
    /// One report for each file of the download.
    pub inventory: Vec<FileReport>,
}

impl Download {
    /// Reads a directory or a ZIP file of submissions, or a single source file. `layout` is
    /// detected if it is `None`. `feedback_directory` may lie among the submissions.
    pub fn open(
        path: &Path,
        layout: Option<Layout>,
        feedback_directory: &Path,
    ) -> Result<Self, DownloadError> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_dir() && (is_source(path) || !metadata.is_file()) {
            return Self::open_single(path);
        }
        let FileTree { entries, mut reader } = if metadata.is_dir() {
            FileTree::from_directory(&fs::canonicalize(path)?, is_ignored_name)?
        } else {
            FileTree::from_zip(BufReader::new(fs::File::open(path)?), is_ignored_name)?
        };
        let name = get_file_name(path)?;
        let feedback_directory = fs::canonicalize(feedback_directory).ok();
        let levels =
            Level::list_nested(&name, &entries, &mut reader, feedback_directory.as_deref());
        let (layout, depth) = layout::select_root(&levels, layout, !metadata.is_dir())?;
        let claims = layout.claim_items(&levels[depth], &mut reader)?;
        let (submissions, mut statuses) = read_submissions(claims, &mut reader)?;
        if layout == Layout::Plain {
            check_not_a_nested_class(&submissions)?;
        }
        let earlier_outputs = levels[..=depth].iter().flat_map(|level| &level.earlier_outputs);
        statuses
            .extend(earlier_outputs.map(|entry| (&*entry.path, (FileStatus::EarlierOutput, None))));
        let inventory = inventory::build_reports(&entries, &levels[depth].prefix, statuses);
        Ok(Self { layout, submissions, inventory })
    }

    /// Reads a file, a directory or a ZIP file as one student's submission.
    pub fn open_single(path: &Path) -> Result<Self, DownloadError> {
        let name = get_file_name(path)?;
        let is_directory = path.is_dir();
        let FileTree { entries, mut reader } = if is_directory {
            FileTree::from_directory(path, is_ignored_name)?
        } else {
            FileTree::from_file(path)?
        };
        let item = Item::from_entries(&name, is_directory, &entries);
        let role = if is_directory { Role::Directory } else { Role::File(name.clone()) };
        let claim = Claim { role, ..Claim::from_plain_item(&item) };
        let (submissions, statuses) = read_submissions(vec![claim], &mut reader)?;
        let inventory = inventory::build_reports(&entries, "", statuses);
        Ok(Self { layout: Layout::Plain, submissions, inventory })
    }
}

/// The last component of `path`, which is resolved if it is `.` or `..`.
fn get_file_name(path: &Path) -> io::Result<String> {
    let path = if path.file_name().is_some() { path.into() } else { fs::canonicalize(path)? };
    Ok(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned())
}

/// A class inside one more directory would otherwise be graded as one student.
fn check_not_a_nested_class(submissions: &[Submission]) -> Result<(), DownloadError> {
    let [Submission { name, files: Ok(files) }] = submissions else { return Ok(()) };
    let sources = SourceFile::all(files);
    let is_top_level_main =
        |source: &SourceFile| source.path.iter().count() == 1 && source.is_called("main");
    match list_programs(&sources)[..] {
        [first, second, ..] if !sources.iter().any(is_top_level_main) => {
            let [first, second] = [first, second].map(|source| source.path.display().to_string());
            Err(DownloadError::AmbiguousRoot { name: name.clone(), first, second })
        }
        _ => Ok(()),
    }
}
