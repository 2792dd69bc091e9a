//! Finds the directory that has the students' entries, and the platform that named them.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use clap::ValueEnum;

use super::DownloadError;
use super::item::{Claim, Item};
use super::platforms::{self, CanvasName};
use crate::file_tree::{Entry, EntryReader};
use crate::grading::feedback::is_feedback;
use crate::grading::main_file::is_source;
use crate::record::is_backup_directory_name;

/// A download is not searched below this many directories that each contain only the next.
const MAX_DEPTH: usize = 16;

/// How a download names the students' files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Layout {
    Plain,
    Blackboard,
    Canvas,
    Gradescope,
    Ilias,
    Moodle,
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A directory that may be the one with the students' entries.
pub(super) struct Level<'a> {
    name: &'a str,
    /// Its path in the download, which is empty or ends with `/`.
    pub prefix: String,
    items: Vec<Item<'a>>,
    /// The contents of its subdirectories that an earlier run of `grade` wrote.
    pub earlier_outputs: Vec<&'a Entry>,
}

impl<'a> Level<'a> {
    /// The top of the download, then each directory that is the only submission in the one before.
    pub fn list_nested(
        name: &'a str,
        entries: &'a [Entry],
        reader: &mut EntryReader,
        feedback_directory: Option<&Path>,
    ) -> Vec<Self> {
        let mut levels = Vec::new();
        let mut next = Some((Item::from_entries(name, true, entries), String::new()));
        while let Some((directory, prefix)) = next.take().filter(|_| levels.len() < MAX_DEPTH) {
            let (outputs, items): (Vec<_>, Vec<_>) = (directory.list_children().into_iter())
                .partition(|item| is_earlier_output(item, reader, feedback_directory));
            let submissions: Vec<_> =
                items.iter().filter(|item| item.is_plain_submission()).collect();
            if let [only] = submissions[..]
                && only.is_directory
            {
                next = Some((only.clone(), format!("{prefix}{}/", only.name)));
            }
            let earlier_outputs =
                outputs.iter().flat_map(|item| &item.entries).map(|(_, entry)| *entry).collect();
            levels.push(Self { name: directory.name, prefix, items, earlier_outputs });
        }
        levels
    }

    fn detect_platform(&self) -> Result<Option<Layout>, DownloadError> {
        let mut platforms = [Layout::Gradescope, Layout::Moodle, Layout::Blackboard].into_iter();
        if let Some(platform) = platforms.find(|platform| self.matches(*platform)) {
            return Ok(Some(platform));
        }
        if platforms::ILIAS_DIRECTORY_NAMES.contains(&self.name) && self.matches(Layout::Ilias) {
            return Ok(Some(Layout::Ilias));
        }
        Ok(self.detect_canvas()?.then_some(Layout::Canvas))
    }

    fn matches(&self, layout: Layout) -> bool {
        self.items.iter().any(|item| match layout {
            Layout::Gradescope => item.name == platforms::GRADESCOPE_METADATA,
            layout => layout.claim_by_name(item).is_some(),
        })
    }

    /// Canvas names have no keyword, so one match is not enough: every submission must match, and
    /// file ids must be unique.
    fn detect_canvas(&self) -> Result<bool, DownloadError> {
        let names: Vec<_> = self.items.iter().filter_map(CanvasName::parse).collect();
        let mut file_ids = BTreeSet::new();
        if names.is_empty()
            || !names.iter().flat_map(|name| name.file_id).all(|id| file_ids.insert(id))
        {
            return Ok(false);
        }
        let is_mismatch =
            |item: &&Item| item.is_plain_submission() && CanvasName::parse(item).is_none();
        let Some(mismatch) = self.items.iter().find(is_mismatch) else { return Ok(true) };
        // Unless one student has two files, both layouts give the same submissions.
        let mut students = BTreeSet::new();
        match names.iter().find(|name| !students.insert((name.student, name.user_id))) {
            None => Ok(false),
            Some(name) => Err(DownloadError::AmbiguousLayout {
                canvas_name: name.full_name.into(),
                other_name: mismatch.name.into(),
            }),
        }
    }

    /// Whether it has several entries with code, and no file with the name of an entry point.
    fn is_class(&self) -> bool {
        let is_entry_point = |item: &Item| {
            let path = Path::new(item.name);
            let stem = path.file_stem().unwrap_or_default();
            is_source(path) && ["main", "bot"].iter().any(|name| stem.eq_ignore_ascii_case(name))
        };
        self.items.iter().filter(|item| item.has_code()).count() > 1
            && !self.items.iter().any(is_entry_point)
    }
}

/// Returns the layout, and the index in `levels` of the directory with the students' entries.
pub(super) fn select_root(
    levels: &[Level],
    requested: Option<Layout>,
    is_zip: bool,
) -> Result<(Layout, usize), DownloadError> {
    match requested {
        None => {
            for (depth, level) in levels.iter().enumerate() {
                if let Some(platform) = level.detect_platform()? {
                    return Ok((platform, depth));
                }
            }
        }
        Some(Layout::Plain) => {}
        Some(platform) => {
            let depth = levels.iter().position(|level| level.matches(platform));
            return Ok((platform, depth.ok_or(DownloadError::LayoutMismatch(platform))?));
        }
    }
    // Compressing a class's directory puts that directory at the top of the ZIP file.
    let depth = levels.iter().position(|level| is_zip && level.is_class());
    Ok((Layout::Plain, depth.unwrap_or(0)))
}

impl Layout {
    fn claim_by_name<'a>(self, item: &Item<'a>) -> Option<Claim<'a>> {
        match self {
            Self::Plain | Self::Gradescope => None,
            Self::Blackboard => platforms::claim_blackboard(item),
            Self::Canvas => platforms::claim_canvas(item),
            Self::Ilias => platforms::claim_ilias(item),
            Self::Moodle => platforms::claim_moodle(item),
        }
    }

    /// An item that the platform did not name, such as a teacher's own bot, is read as plain.
    pub(super) fn claim_items<'a>(
        self,
        level: &Level<'a>,
        reader: &mut EntryReader,
    ) -> Result<Vec<Claim<'a>>, DownloadError> {
        let mut items: Vec<_> = level.items.iter().collect();
        let mut claims = Vec::new();
        if self == Self::Gradescope {
            claims =
                platforms::claim_gradescope(&mut items, reader).map_err(DownloadError::Metadata)?;
        }
        for item in items {
            let claim_plain = || item.is_plain_submission().then(|| Claim::from_plain_item(item));
            claims.extend(self.claim_by_name(item).or_else(claim_plain));
        }
        if self == Self::Blackboard {
            claims.iter_mut().for_each(|claim| platforms::apply_blackboard_receipt(claim, reader));
        }
        Ok(claims)
    }
}

/// A student who submits only their own feedback file by mistake keeps their row.
fn is_earlier_output(
    item: &Item,
    reader: &mut EntryReader,
    feedback_directory: Option<&Path>,
) -> bool {
    const MAX_FEEDBACK_BYTES: u64 = 64 << 10;
    if !item.is_directory || item.has_code() {
        return false;
    }
    let entries = || item.entries.iter().map(|(_, entry)| *entry);
    let is_feedback_file = |entry: &&Entry| {
        entry.path.ends_with(".txt")
            && reader.read(entry, MAX_FEEDBACK_BYTES).is_ok_and(|bytes| is_feedback(&bytes))
    };
    is_backup_directory_name(item.name)
        || entries().filter_map(Entry::disk_path).any(|path| Some(path) == feedback_directory)
        || entries().filter(is_feedback_file).nth(1).is_some()
}
