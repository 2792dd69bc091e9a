//! Ctrl+C, and other termination requests, wait for a save that has begun.

use std::sync::{Mutex, PoisonError};

use crate::program::delete_temporary_directories_and_exit;

/// What a shell reports for a command that Ctrl+C ended.
const EXIT_CODE: i32 = 130;

static SAVING: Mutex<()> = Mutex::new(());

/// Does a command's last, short piece of work to its end, even if it is asked to stop meanwhile.
///
/// The signal handler cannot be removed, and it ends the process even under `nohup`. So no long
/// work may follow this call.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _saving = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
    install_handler();
    work()
}

/// Makes Ctrl+C delete the copies of students' files. On Unix each has a guard process for that.
pub(super) fn delete_workspaces_on_interrupt() {
    if cfg!(not(unix)) {
        install_handler();
    }
}

fn install_handler() {
    let handler = || {
        let _saved = SAVING.lock();
        delete_temporary_directories_and_exit(EXIT_CODE);
    };
    // This fails if the handler is installed already. The command can also run without one.
    ctrlc::set_handler(handler).ok();
}
