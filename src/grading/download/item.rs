//! A file or directory at the level of the students, and the student that it belongs to.

use std::collections::HashMap;
use std::path::Path;

use crate::file_tree::{Entry, EntryKind};
use crate::grading::files::{has_extension, is_inside_root};
use crate::grading::main_file::is_source;

/// A child of a directory, with everything below it.
#[derive(Clone)]
pub(super) struct Item<'a> {
    pub name: &'a str,
    pub is_directory: bool,
    /// Each entry with its path relative to the item. That path is empty for the item itself.
    pub entries: Vec<(&'a str, &'a Entry)>,
}

impl<'a> Item<'a> {
    /// An item that contains a whole file tree.
    pub fn from_entries(name: &'a str, is_directory: bool, entries: &'a [Entry]) -> Self {
        let entries = entries.iter().filter(|entry| is_inside_root(&entry.path));
        Self { name, is_directory, entries: entries.map(|entry| (&*entry.path, entry)).collect() }
    }

    /// The children of this directory, in the order of the entries.
    pub fn list_children(&self) -> Vec<Self> {
        let mut children: Vec<Self> = Vec::new();
        let mut indices = HashMap::new();
        for &(path, entry) in self.entries.iter().filter(|(path, _)| !path.is_empty()) {
            let (name, rest) = path.split_once('/').unwrap_or((path, ""));
            if rest.is_empty() && entry.kind == EntryKind::Ignored {
                continue;
            }
            let is_directory = !rest.is_empty()
                || matches!(entry.kind, EntryKind::Directory | EntryKind::Unreadable);
            let index = *indices.entry((name, is_directory)).or_insert(children.len());
            if index == children.len() {
                children.push(Self { name, is_directory, entries: Vec::new() });
            }
            children[index].entries.push((rest, entry));
        }
        children
    }

    /// Whether it is or contains a source file or a ZIP file.
    pub fn has_code(&self) -> bool {
        let is_code = |path: &Path| is_source(path) || has_extension(path, "zip");
        let is_file = |entry: &Entry| matches!(entry.kind, EntryKind::File | EntryKind::Special);
        self.entries.iter().any(|(_, entry)| is_file(entry) && is_code(Path::new(&entry.path)))
    }

    /// Whether it is a submission in the plain layout. A link may stand for a directory, so it
    /// gets a row that reports it.
    pub fn is_plain_submission(&self) -> bool {
        let is_special = |(_, entry): &(_, &Entry)| entry.kind == EntryKind::Special;
        self.is_directory
            || self.has_code()
            || self.entries.iter().any(is_special) && Path::new(self.name).extension().is_none()
    }
}

/// What an item is to its student.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Role {
    /// A directory of the student's files.
    Directory,
    /// One uploaded file, with its original name.
    File(String),
    /// Like `File`, but the platform may have appended `-1` to the name on a second upload.
    RenumberedFile(String),
    /// Text that the student typed into the platform.
    OnlineText,
    /// The platform's own file about this student. Its claim has the preferred name.
    Metadata,
}

/// Assigns an item to a student.
pub(super) struct Claim<'a> {
    /// Claims with the same id belong to one student.
    pub student_id: String,
    pub name: String,
    /// Replaces `name` if another student has the same one.
    pub qualified_name: String,
    /// Only the claims with a student's greatest value are graded.
    pub attempt: &'a str,
    pub role: Role,
    pub entries: Vec<(&'a str, &'a Entry)>,
}

impl<'a> Claim<'a> {
    /// `id` is the platform's identifier of the student.
    pub fn new(item: &Item<'a>, name: &str, id: &str, role: Role) -> Self {
        Self {
            student_id: id.into(),
            name: name.into(),
            qualified_name: format!("{name} ({id})"),
            attempt: "",
            role,
            entries: item.entries.clone(),
        }
    }

    /// The student is named after the directory, or after the file without its extension.
    pub fn from_plain_item(item: &Item<'a>) -> Self {
        let (name, role) = match item.name.rsplit_once('.') {
            _ if item.is_directory => (item.name, Role::Directory),
            split => (split.map_or(item.name, |(stem, _)| stem), Role::File(item.name.into())),
        };
        // No platform's identifier contains `/`.
        let id = format!("{}/{}", item.name, item.is_directory);
        Self { qualified_name: item.name.into(), ..Self::new(item, name, &id, role) }
    }
}
