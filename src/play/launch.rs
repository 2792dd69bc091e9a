//! What the command line asks of the window.

use super::Lesson;
use crate::record::Record;

/// What the window should open on.
#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    /// The menu.
    Menu,
    /// Placement, under these settings.
    Play(Lesson),
    /// A file's name and its record, or the bundled race.
    Replay(Option<(String, Record)>),
    /// Whatever a copied link points to.
    Link(String),
    /// Placement, against a program in place of the lesson's opponent, and with that placer's
    /// fleet.
    #[cfg(not(target_arch = "wasm32"))]
    PlayProgram(Lesson, crate::program::ProgramSpec, crate::bots::Placer),
}
