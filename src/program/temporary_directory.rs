//! A temporary directory that is deleted even if this process is interrupted or killed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

/// The directories that exist now, for [`delete_temporary_directories_and_exit`].
static DIRECTORIES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Waits for the end of its input, then deletes `$1`. It retries, since the program that writes
/// there may not have been killed yet.
#[cfg(unix)]
const GUARD_SCRIPT: &str = r#"trap '' HUP INT TERM; PATH=$PATH:/usr/bin:/bin; read line
for attempt in 1 2 3; do rm -rf "$1" && exit; chmod -R u+rwx "$1"; rm -rf "$1" && exit; sleep 1; done"#;

/// Only the user can read it. Dropping it deletes it.
pub(super) struct TemporaryDirectory {
    path: PathBuf,
    /// Runs [`GUARD_SCRIPT`] on a pipe from this process, which closes on any kind of exit. Unlike
    /// a signal handler, it covers `kill -9` and a crash, and does not override `nohup`.
    #[cfg(unix)]
    guard: std::process::Child,
}

impl TemporaryDirectory {
    pub fn new() -> io::Result<Self> {
        let mut directories = lock_directories();
        let mut builder = tempfile::Builder::new();
        builder.prefix("battleship-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let directory = builder.tempdir()?;
        // The system reports the paths of open files in canonical form.
        let path =
            if cfg!(unix) { directory.path().canonicalize()? } else { directory.path().into() };
        let created = Self {
            #[cfg(unix)]
            guard: spawn_guard(&path)?,
            path,
        };
        drop(directory.keep());
        directories.insert(created.path.clone());
        Ok(created)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryDirectory {
    fn drop(&mut self) {
        // `wait` closes the guard's input first. `rm` handles any depth of nesting.
        #[cfg(unix)]
        self.guard.wait().ok();
        fs::remove_dir_all(&self.path).ok();
        lock_directories().remove(&self.path);
    }
}

#[cfg(unix)]
fn spawn_guard(path: &Path) -> io::Result<std::process::Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let mut guard = Command::new("/bin/sh");
    guard.args(["-c", GUARD_SCRIPT, "sh"]).arg(path).process_group(0);
    guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

/// For the Ctrl+C handler of a system that has no guard process. The lock is held until the exit,
/// so no other thread creates a directory meanwhile.
pub(crate) fn delete_temporary_directories_and_exit(exit_code: i32) -> ! {
    let directories = lock_directories();
    for path in directories.iter().filter(|_| cfg!(not(unix))) {
        // Windows refuses while the interrupted program still has a file open.
        for _ in 0..20 {
            if fs::remove_dir_all(path).is_ok() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
    }
    std::process::exit(exit_code)
}

fn lock_directories() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    DIRECTORIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The free bytes on the file system of the temporary directories, if the system reports them.
pub(crate) fn get_free_temporary_bytes() -> Option<u64> {
    #[cfg(unix)]
    return rustix::fs::statvfs(std::env::temp_dir())
        .ok()
        .map(|statistics| statistics.f_bavail.saturating_mul(statistics.f_frsize));
    #[cfg(not(unix))]
    None
}
