//! The files that commands write: checked before a long run, and replaced all together after it.

use std::fs;
use std::path::{Path, PathBuf};

use super::checksums::{EditState, get_edit_state, store_checksum};
use super::error::CliError;
use super::interrupt::uninterrupted;
use super::output::{harmless, note, with_stdout};
use super::output_kind::{OutputKind, ReplacePolicy};
use crate::arena::{RankingTable, Results};
use crate::record::{Backup, check_writable, is_stream, read_file, write_together};

/// A file that a command writes.
pub(super) struct Output {
    pub path: PathBuf,
    kind: OutputKind,
    bytes: Vec<u8>,
}

impl Output {
    pub fn new(path: impl Into<PathBuf>, kind: OutputKind, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), kind, bytes: bytes.into() }
    }
}

/// Whether the path is `-`, or leads to where standard output goes, as `/dev/stdout` does.
pub(super) fn is_stdout(path: &Path) -> bool {
    path == Path::new("-") || is_same_as_stdout(path)
}

#[cfg(unix)]
fn is_same_as_stdout(path: &Path) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    let stdout = std::io::stdout().as_fd().try_clone_to_owned();
    let stdout = stdout.and_then(|stdout| fs::File::from(stdout).metadata()).map(identity);
    stdout.is_ok_and(|stdout| fs::metadata(path).is_ok_and(|file| identity(file) == stdout))
}

#[cfg(not(unix))]
fn is_same_as_stdout(path: &Path) -> bool {
    path == Path::new("/dev/stdout")
}

/// Refuses a file that could not be written, or that holds anything but an earlier output of this
/// kind, or an edited one that would be replaced. An empty file has nothing to lose.
pub(super) fn check_file(path: &Path, kind: OutputKind) -> Result<(), CliError> {
    if is_stdout(path) {
        return Ok(());
    }
    check_writable(path).map_err(cannot_write(path))?;
    if is_stream(path) {
        return Ok(());
    }
    match earlier(path)?.filter(|bytes| !bytes.is_empty()) {
        Some(bytes) if !kind.describes(&bytes) => {
            Err(CliError::OtherFile { path: path.to_owned(), kind: kind.noun() })
        }
        Some(bytes)
            if kind.get_replace_policy() == ReplacePolicy::ReplaceUnedited
                && get_edit_state(path, &bytes) == EditState::Edited =>
        {
            Err(CliError::EditedFile(path.to_owned()))
        }
        _ => Ok(()),
    }
}

/// Whether a ranking that is written to this path is a workbook, and not CSV.
pub(super) fn is_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"))
}

/// The contents of the file of a ranking, in the format that its name asks for.
pub(super) fn ranking_file(path: &Path, ranking: &RankingTable) -> Result<Vec<u8>, CliError> {
    if is_workbook(path) {
        return ranking.workbook().map_err(std::io::Error::other).map_err(cannot_write(path));
    }
    // Without this mark Excel misreads accents. Other readers may trip on it, so it is left out
    // where it is not needed.
    let csv = ranking.csv();
    let mark = if csv.is_ascii() || is_stdout(path) { "" } else { "\u{feff}" };
    Ok(format!("{mark}{csv}").into_bytes())
}

/// Refuses two outputs at one path, where the second would replace the first.
pub(super) fn check_distinct<'a>(
    folder: Option<&Path>,
    files: impl Iterator<Item = &'a Path>,
) -> Result<(), CliError> {
    let tables = folder.into_iter().flat_map(|to| Results::FILE_NAMES.map(|name| to.join(name)));
    let mut taken = Vec::new();
    for path in tables.chain(files.map(Path::to_owned)) {
        let whole = std::path::absolute(&path).map_err(cannot_write(&path))?;
        if taken.contains(&whole) {
            return Err(CliError::SamePath(path));
        }
        taken.push(whole);
    }
    Ok(())
}

/// Makes a folder for outputs, unless it is there already.
pub(super) fn make_folder(folder: &Path) -> Result<(), CliError> {
    if folder.is_file() {
        return Err(cannot_write(folder)(std::io::Error::other("it is a file, not a folder")));
    }
    fs::create_dir_all(folder).map_err(cannot_write(folder))
}

/// Makes the folder for the study's three files, and refuses one that could not take them.
pub(super) fn check_folder(folder: &Path, has_duels: bool) -> Result<(), CliError> {
    make_folder(folder)?;
    for path in Results::FILE_NAMES.map(|name| folder.join(name)) {
        check_file(&path, OutputKind::Results)?;
        let tables = earlier(&path)?.and_then(|bytes| Results::from_csv(&bytes).ok());
        if !has_duels && tables.is_some_and(|old| old.win_rates.iter().any(|bot| bot.duels > 0)) {
            return Err(CliError::HoldsTournament(folder.to_owned()));
        }
    }
    Ok(())
}

/// Writes all of `outputs` or none. One that is standard output is printed.
pub(super) fn save(outputs: &[Output]) -> Result<(), CliError> {
    save_superseding(outputs, &[])
}

/// Like [`save`], and also moves `obsolete_paths`, an earlier run's other files, to the backup.
pub(super) fn save_superseding(
    outputs: &[Output],
    obsolete_paths: &[PathBuf],
) -> Result<(), CliError> {
    let (printed, files): (Vec<_>, Vec<_>) =
        outputs.iter().partition(|output| is_stdout(&output.path));
    // A pipe may wait for ever for its reader, so Ctrl+C must be able to cut that short.
    let (streams, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|output| is_stream(&output.path));
    write_outputs(&streams)?;
    with_stdout(|out| printed.iter().try_for_each(|output| out.write_all(&output.bytes)))?;
    uninterrupted(|| replace_files(&files, obsolete_paths))
}

fn replace_files(outputs: &[&Output], obsolete_paths: &[PathBuf]) -> Result<(), CliError> {
    let backup = Backup::create(&list_paths_to_back_up(outputs, obsolete_paths)?)
        .map_err(|(path, source)| CliError::Write { path, source })?;
    // These go first: where letter case is ignored, one of them can be the path of an output.
    let removed = obsolete_paths
        .iter()
        .try_for_each(|path| fs::remove_file(path).map_err(cannot_write(path)));
    if let Err(error) = removed.and_then(|()| write_outputs(outputs)) {
        backup.roll_back();
        return Err(error);
    }
    for Output { path, kind, bytes } in outputs {
        if kind.get_replace_policy() == ReplacePolicy::ReplaceUnedited {
            // Without its checksum, the next run keeps the file.
            store_checksum(path, bytes).ok();
        }
    }
    for directory in &backup.directories {
        note(format_args!(
            "the earlier results are now in {}",
            harmless(&directory.to_string_lossy())
        ));
    }
    Ok(())
}

/// The files are read again, since somebody may have edited one during the run.
fn list_paths_to_back_up<'a>(
    outputs: &[&'a Output],
    obsolete_paths: &'a [PathBuf],
) -> Result<Vec<&'a Path>, CliError> {
    let mut paths = Vec::new();
    let mut earlier_run: Vec<_> = obsolete_paths.iter().map(PathBuf::as_path).collect();
    let mut has_run_changed = !obsolete_paths.is_empty();
    for Output { path, kind, bytes } in outputs {
        let Some(earlier_bytes) = earlier(path)?.filter(|bytes| !bytes.is_empty()) else {
            continue;
        };
        let has_changed = earlier_bytes != *bytes;
        match kind.get_replace_policy() {
            ReplacePolicy::BackUp => {
                has_run_changed |= has_changed;
                earlier_run.push(path);
            }
            ReplacePolicy::ReplaceUnedited => {
                if has_changed && get_edit_state(path, &earlier_bytes) != EditState::Unedited {
                    paths.push(path.as_path());
                }
            }
            ReplacePolicy::Merged => {}
        }
    }
    if has_run_changed {
        paths.extend(earlier_run);
    }
    Ok(paths)
}

fn write_outputs(outputs: &[&Output]) -> Result<(), CliError> {
    let files: Vec<_> = outputs.iter().map(|output| (&*output.path, &*output.bytes)).collect();
    write_together(&files).map_err(|(path, error)| cannot_write(path)(error))
}

/// The contents of a plain file that is about to be replaced.
fn earlier(path: &Path) -> Result<Option<Vec<u8>>, CliError> {
    path.is_file().then(|| read_file(path).map_err(cannot_write(path))).transpose()
}

pub(super) fn cannot_write(path: &Path) -> impl FnOnce(std::io::Error) -> CliError {
    move |source| CliError::Write { path: path.to_owned(), source }
}
