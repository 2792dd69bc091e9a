//! Groups claims by student, and reads each student's files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::inventory::{FileStatus, Statuses};
use super::item::{Claim, Role};
use super::{DownloadError, MAX_STUDENTS, MAX_TOTAL_BYTES, Submission};
use crate::file_tree::{EntryKind, EntryReader};
use crate::grading::files::{Files, FilesError};
use crate::grading::main_file::SourceFile;

/// Returns the submissions in the order of their names, and the status of each claimed entry.
pub(super) fn read_submissions<'a>(
    claims: Vec<Claim<'a>>,
    reader: &mut EntryReader,
) -> Result<(Vec<Submission>, Statuses<'a>), DownloadError> {
    let mut claims_by_student: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for claim in claims {
        claims_by_student.entry(claim.student_id.clone()).or_default().push(claim);
    }
    let students: Vec<_> = claims_by_student.into_values().collect();
    match students.len() {
        0 => return Err(DownloadError::Empty),
        1..=MAX_STUDENTS => {}
        _ => return Err(DownloadError::TooLarge),
    }
    let mut submissions = Vec::new();
    let mut statuses = Statuses::new();
    let mut total_bytes = 0;
    for (claims, name) in students.iter().zip(assign_unique_names(&students)) {
        let latest_attempt = claims.iter().map(|claim| claim.attempt).max().unwrap_or_default();
        let mut submitted = Vec::new();
        for claim in claims {
            let status = match claim.role {
                Role::Metadata => FileStatus::Metadata,
                Role::OnlineText => FileStatus::OnlineText,
                _ if claim.attempt != latest_attempt => FileStatus::EarlierAttempt,
                _ => FileStatus::Submitted,
            };
            submitted.extend((status == FileStatus::Submitted).then_some(claim));
            let paths = claim.entries.iter().map(|(_, entry)| &*entry.path);
            statuses.extend(paths.map(|path| (path, (status, Some(name.clone())))));
        }
        let files = read_files(&submitted, reader);
        total_bytes += files.as_ref().map_or(0, Files::bytes);
        if total_bytes > MAX_TOTAL_BYTES {
            return Err(DownloadError::TooLarge);
        }
        submissions.push(Submission { name, files });
    }
    submissions.sort_by(|a, b| a.name.cmp(&b.name));
    Ok((submissions, statuses))
}

fn read_files(claims: &[&Claim], reader: &mut EntryReader) -> Result<Files, FilesError> {
    let mut files = Files::default();
    let mut renumbered_names = Vec::new();
    for claim in claims {
        for &(path, entry) in &claim.entries {
            match (&claim.role, entry.kind) {
                (Role::File(name) | Role::RenumberedFile(name), _) => {
                    files.read(name, entry, reader)?
                }
                (_, EntryKind::File | EntryKind::Unreadable) => files.read(path, entry, reader)?,
                _ => {}
            }
        }
        if let Role::RenumberedFile(name) = &claim.role {
            renumbered_names.push(name);
        }
    }
    for name in renumbered_names {
        restore_original_name(&mut files, name);
    }
    files.extract_archive()
}

/// Renames `plan-1.py` to `plan.py`, by which the other files import it, unless the code uses the
/// name with the number.
fn restore_original_name(files: &mut Files, name: &str) {
    let Some((stem, extension)) = name.rsplit_once('.') else { return };
    let Some((original_stem, number)) = stem.rsplit_once('-') else { return };
    let original = PathBuf::from(format!("{original_stem}.{extension}"));
    if number.parse::<u8>().is_ok()
        && files.iter().all(|(path, _)| path != original)
        && SourceFile::all(files).iter().all(|source| !source.text.contains(name))
    {
        files.rename(Path::new(name), original);
    }
}

/// Students who share a name get their qualified names, such as `jo.py` and `jo.java`.
fn assign_unique_names(students: &[Vec<Claim>]) -> Vec<String> {
    let get_names = |claims: &Vec<Claim>| {
        let claim = claims.iter().rfind(|claim| claim.role == Role::Metadata).unwrap_or(&claims[0]);
        (normalize_name(&claim.name), normalize_name(&claim.qualified_name))
    };
    let candidates: Vec<_> = students.iter().map(get_names).collect();
    let mut used_names = BTreeSet::new();
    let mut names = Vec::new();
    for (short, qualified) in &candidates {
        let is_shared = candidates.iter().filter(|(other, _)| other == short).count() > 1;
        let base = if is_shared || short.trim().is_empty() { qualified } else { short };
        let numbered = (2..).map(|number| format!("{base} #{number}"));
        names.extend(
            [base.clone()].into_iter().chain(numbered).find(|name| used_names.insert(name.clone())),
        );
    }
    names
}

/// The name in Unicode NFC, without control characters.
fn normalize_name(name: &str) -> String {
    name.nfc().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
