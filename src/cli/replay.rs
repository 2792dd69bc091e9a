//! `battleship replay`: opens the replay screen.

use std::path::PathBuf;

use super::{CliError, Launch, open_record};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  battleship replay\n  battleship replay race.json")]
pub(super) struct ReplayArgs {
    /// A record, ours or the Java study's [default: Markov against Uniform]
    file: Option<PathBuf>,
}

impl ReplayArgs {
    pub fn launch(self) -> Result<Launch, CliError> {
        let Some(path) = self.file else { return Ok(Launch::Replay(None)) };
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Ok(Launch::Replay(Some((name, open_record(&path)?))))
    }
}
