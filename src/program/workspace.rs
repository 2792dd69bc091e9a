//! A private directory in which an untrusted program runs, with a clean environment, a disk quota,
//! and its error output kept for its author.

use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use super::confine::Confinement;
use super::disk_quota::DiskQuota;
use super::error::ProgramFault;
use super::error_output::ErrorOutput;
use super::limits::TimeLimits;
use super::process::{Process, plain_command};
use super::temporary_directory::TemporaryDirectory;

#[derive(Clone, Default)]
pub(crate) struct WorkspaceOptions {
    /// The directory in which commands start, relative to the workspace.
    pub working_directory: PathBuf,
    pub confinement: Option<Confinement>,
    /// How much a program may write in addition to the initial files.
    pub disk_limit_mib: u64,
    /// Additional environment variables whose values are paths.
    pub environment: Vec<(&'static str, PathBuf)>,
}

/// Dropping it deletes the directory.
pub(crate) struct Workspace {
    directory: TemporaryDirectory,
    options: WorkspaceOptions,
    quota: Arc<DiskQuota>,
    error_pipe: PipeWriter,
    error_output: ErrorOutput,
}

impl Workspace {
    /// `write_files` is given the new directory, and creates its initial contents.
    pub fn new(
        options: WorkspaceOptions,
        write_files: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<Self> {
        let directory = TemporaryDirectory::new()?;
        write_files(directory.path())?;
        let quota = Arc::new(DiskQuota::new(directory.path(), options.disk_limit_mib));
        let (error_pipe, error_output) = ErrorOutput::collect()?;
        Ok(Self { directory, options, quota, error_pipe, error_output })
    }

    pub fn directory(&self) -> &Path {
        self.directory.path()
    }

    /// Starts a process here. `words` are a file's full path and its arguments.
    pub(super) fn start_process(
        &self,
        words: &[String],
        limits: TimeLimits,
    ) -> io::Result<Process> {
        let mut command = match &self.options.confinement {
            Some(confinement) => confinement.command(self.directory(), words)?,
            None => plain_command(words),
        };
        command.current_dir(self.directory().join(&self.options.working_directory));
        command.stderr(self.error_pipe.try_clone()?).env_clear();
        for name in ["HOME", "TMPDIR", "TEMP", "USERPROFILE"] {
            command.env(name, self.directory());
        }
        command.envs([
            ("LANG", "C.UTF-8"),
            ("PYTHONUTF8", "1"),
            // Otherwise a set of strings is in another order on each run.
            ("PYTHONHASHSEED", "0"),
            // Otherwise memory is reserved for each core, and the limit depends on the machine.
            ("MALLOC_ARENA_MAX", "1"),
            ("OMP_NUM_THREADS", "1"),
        ]);
        command.envs(self.options.environment.clone());
        // Nothing starts on Windows without this one.
        command.envs(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        Process::start(command, limits, Some(Arc::clone(&self.quota)))
    }

    /// Runs a tool such as a compiler to its end, within `limit` of its own time.
    pub fn run_tool(&self, words: &[String], limit: Duration) -> Result<ExitStatus, ProgramFault> {
        let process = self.start_process(words, TimeLimits { start: limit, ..Default::default() });
        let status =
            process.map_err(|cause| ProgramFault::cannot_start(&words[0], &cause))?.finish();
        self.check_disk_usage().and(status)
    }

    /// Fails if the quota is exceeded now, or was while a process ran.
    pub(super) fn check_disk_usage(&self) -> Result<(), ProgramFault> {
        self.quota.measure(None);
        self.quota.check()
    }

    /// Deletes the directory, and gives what the programs that ran here printed as errors.
    pub fn into_error_output(self) -> String {
        drop(self.error_pipe);
        let prefix = format!("{}{}", self.directory.path().display(), std::path::MAIN_SEPARATOR);
        self.error_output.text().replace(&prefix, "")
    }
}
