//! Keeps somebody else's program away from the user's files, processes and network.
//!
//! A process can confine only itself. So `battleship` starts itself again with the hidden command
//! [`CONFINED_COMMAND`], which gives up its rights and then becomes the program.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod system_calls;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const CONFINED_COMMAND: &str = "confined";

/// What a program may use beside its own folder.
#[derive(clap::Args, Clone, Debug)]
pub(crate) struct Confinement {
    /// The files and folders that it may read and run
    #[arg(long)]
    pub readable: Vec<PathBuf>,
    /// The most memory that it may reserve, in MiB
    #[arg(long)]
    pub memory: u64,
    /// The maximum size of one file that it writes, in MiB
    #[arg(long)]
    pub max_file_mib: u64,
}

/// The arguments of [`CONFINED_COMMAND`].
#[derive(clap::Args)]
pub(crate) struct ConfinedArgs {
    #[command(flatten)]
    confinement: Confinement,
    /// The folder that it may change
    #[arg(long)]
    folder: PathBuf,
    /// The program and its arguments; with none, confinement is only tried out
    #[arg(last = true)]
    words: Vec<String>,
}

impl Confinement {
    /// Whether this system can confine a program. The error says why not.
    pub fn check_available() -> Result<(), String> {
        let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
        let trial = Self { readable: Vec::new(), memory: 1024, max_file_mib: 1 }
            .command(folder.path(), &[]);
        let output = trial.and_then(|mut trial| trial.output()).map_err(|e| e.to_string())?;
        if output.status.success() {
            return Ok(());
        }
        Err(String::from_utf8_lossy(&output.stderr).trim().trim_start_matches("error: ").into())
    }

    pub(super) fn command(&self, folder: &Path, words: &[String]) -> io::Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(CONFINED_COMMAND).arg("--folder").arg(folder);
        command.arg("--memory").arg(self.memory.to_string());
        command.arg("--max-file-mib").arg(self.max_file_mib.to_string());
        for path in &self.readable {
            command.arg("--readable").arg(path);
        }
        command.arg("--").args(words);
        Ok(command)
    }
}

impl ConfinedArgs {
    /// Confines this process, and replaces it with the program if there is one.
    #[cfg(target_os = "linux")]
    pub fn run(self) -> io::Result<()> {
        use std::os::unix::process::CommandExt;

        linux::confine_this_process(&self.confinement, &self.folder)?;
        if self.words.is_empty() {
            return Ok(());
        }
        Err(super::process::plain_command(&self.words).exec())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn run(self) -> io::Result<()> {
        Err(io::Error::other("that needs Linux"))
    }
}
