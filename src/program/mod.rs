//! Bots in any language: programs that play by lines of text on their standard input and output.
//!
//! Outside `grade`, a program runs with the user's rights. Start one only from a command that the
//! user typed, never from a link, a record or a save.

mod clock;
mod confine;
mod disk_quota;
mod error;
mod error_output;
mod group;
mod limits;
mod pipes;
// Only the window asks a program for one shot at a time.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod player;
mod process;
mod protocol;
mod spec;
mod temporary_directory;
#[cfg(all(test, unix))]
mod tests;
mod usage;
mod workspace;

pub(crate) use confine::{CONFINED_COMMAND, ConfinedArgs, Confinement};
pub use error::{ProgramError, ProgramFault};
pub(crate) use limits::{Budget, TimeLimits};
pub(crate) use player::Program;
pub use spec::{ProgramSpec, ProgramSpecError};
pub(crate) use temporary_directory::{
    delete_temporary_directories_and_exit, get_free_temporary_bytes,
};
pub(crate) use workspace::{Workspace, WorkspaceOptions};
