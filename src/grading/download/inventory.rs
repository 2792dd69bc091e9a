//! What was done with each file of a download.

use std::collections::BTreeMap;

use serde::Serialize;

use super::platforms::GRADESCOPE_METADATA;
use crate::file_tree::{Entry, EntryKind};
use crate::grading::files::is_inside_root;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FileStatus {
    /// Part of the submission that is graded.
    Submitted,
    EarlierAttempt,
    OnlineText,
    /// The platform's own file.
    Metadata,
    /// Written by an earlier run of `grade`.
    EarlierOutput,
    /// Hidden, or created by a system or a tool.
    Ignored,
    /// A symbolic link, a pipe or a device.
    NotRegular,
    /// Its path leads out of the ZIP file.
    UnsafePath,
    /// No student's file.
    Unassigned,
}

/// The status and the student's name, keyed by the path of an entry.
pub(super) type Statuses<'a> = BTreeMap<&'a str, (FileStatus, Option<String>)>;

#[derive(Debug, Serialize)]
pub(crate) struct FileReport {
    /// Relative to the directory of the students' entries, if the file is inside it.
    pub path: String,
    pub student: Option<String>,
    pub status: FileStatus,
}

impl FileReport {
    /// A note for a file that could be a student's work, but is not graded.
    pub fn get_note(&self) -> Option<String> {
        let cause = match self.status {
            FileStatus::EarlierAttempt => "the student has a later attempt",
            FileStatus::OnlineText => "it is text that was typed online",
            FileStatus::NotRegular => "it is a link or a device, and only regular files are read",
            FileStatus::UnsafePath => "its path leads out of the ZIP file",
            FileStatus::Unassigned => "it is not a .py, .java or .zip file",
            FileStatus::Submitted
            | FileStatus::Metadata
            | FileStatus::EarlierOutput
            | FileStatus::Ignored => return None,
        };
        Some(format!("{} is left out: {cause}", self.path))
    }
}

/// One report for each of `entries` but the directories. `root_prefix` is removed from the paths.
pub(super) fn build_reports(
    entries: &[Entry],
    root_prefix: &str,
    statuses: Statuses,
) -> Vec<FileReport> {
    let build_report = |entry: &Entry| {
        let path = entry.path.trim_prefix(root_prefix);
        let (status, student) = statuses.get(&*entry.path).cloned().unzip();
        let status = match (entry.kind, status) {
            (EntryKind::Ignored, _) => FileStatus::Ignored,
            (EntryKind::Special, _) => FileStatus::NotRegular,
            (_, Some(status)) => status,
            _ if !is_inside_root(&entry.path) => FileStatus::UnsafePath,
            _ if path == GRADESCOPE_METADATA => FileStatus::Metadata,
            _ => FileStatus::Unassigned,
        };
        FileReport { path: path.into(), student: student.flatten(), status }
    };
    entries.iter().filter(|entry| entry.kind != EntryKind::Directory).map(build_report).collect()
}
