//! Limits the total size of the files that a program writes.
//!
//! An unprivileged process cannot set a quota on a directory. So a thread measures the usage at a
//! short interval, and kills the program when it exceeds the limit.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use super::error::ProgramFault;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
/// Each file and directory counts as a whole number of blocks, so their number is limited too.
const BLOCK_BYTES: u64 = 4096;

pub(super) struct DiskQuota {
    directory: PathBuf,
    limit_mib: u64,
    /// The initial contents of `directory` plus the limit.
    max_bytes: u64,
    is_exceeded: AtomicBool,
}

impl DiskQuota {
    /// Allows `limit_mib` in addition to the current contents of `directory`.
    pub fn new(directory: &Path, limit_mib: u64) -> Self {
        let mut usage = DiskUsage::default();
        usage.add_directory(directory, u64::MAX);
        let max_bytes = usage.bytes.saturating_add(limit_mib << 20);
        Self { directory: directory.into(), limit_mib, max_bytes, is_exceeded: false.into() }
    }

    /// Measures the directory, and the deleted files that the process `process_id` still holds.
    pub fn measure(&self, process_id: Option<u32>) {
        let mut usage = DiskUsage::default();
        usage.add_directory(&self.directory, self.max_bytes);
        if let Some(process_id) = process_id {
            usage.add_deleted_files(process_id, &self.directory);
        }
        self.is_exceeded.fetch_or(usage.bytes > self.max_bytes, Ordering::SeqCst);
    }

    /// Fails if any measurement so far has exceeded the limit.
    pub fn check(&self) -> Result<(), ProgramFault> {
        let is_exceeded = self.is_exceeded.load(Ordering::SeqCst);
        if is_exceeded { Err(ProgramFault::DiskLimit(self.limit_mib)) } else { Ok(()) }
    }
}

/// A thread that measures one process against its quota. Dropping it stops the thread.
pub(super) struct DiskMonitor {
    pub quota: Arc<DiskQuota>,
    stop_sender: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl DiskMonitor {
    /// `kill` is called once if the quota is exceeded, and never after the monitor is dropped.
    pub fn start(
        quota: Arc<DiskQuota>,
        process_id: u32,
        kill: impl FnOnce() + Send + 'static,
    ) -> io::Result<Self> {
        let (stop_sender, stop_receiver) = mpsc::channel();
        let monitored = Arc::clone(&quota);
        let thread = thread::Builder::new().spawn(move || {
            while stop_receiver.recv_timeout(SAMPLE_INTERVAL).is_err() {
                monitored.measure(Some(process_id));
                if monitored.check().is_err() {
                    return kill();
                }
            }
        })?;
        Ok(Self { quota, stop_sender, thread: Some(thread) })
    }
}

impl Drop for DiskMonitor {
    fn drop(&mut self) {
        self.stop_sender.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

#[derive(Default)]
struct DiskUsage {
    /// `u64::MAX` if the program has files whose size cannot be measured.
    bytes: u64,
    /// A file that is renamed or deleted during a measurement can be found twice.
    #[cfg(unix)]
    inodes: std::collections::HashSet<u64>,
}

impl DiskUsage {
    fn add_file(&mut self, metadata: &fs::Metadata) {
        #[cfg(unix)]
        if !self.inodes.insert(std::os::unix::fs::MetadataExt::ino(metadata)) {
            return;
        }
        let blocks = metadata.len().div_ceil(BLOCK_BYTES).max(1);
        self.bytes = self.bytes.saturating_add(blocks.saturating_mul(BLOCK_BYTES));
    }

    /// Adds everything below `root`, and stops early once `max_bytes` is exceeded.
    fn add_directory(&mut self, root: &Path, max_bytes: u64) {
        let mut directories = vec![root.to_owned()];
        while let Some(directory) = directories.pop() {
            let children = match fs::read_dir(directory) {
                Ok(children) => children,
                // The path is longer than the system's limit.
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {
                    self.bytes = u64::MAX;
                    return;
                }
                Err(_) => continue,
            };
            for child in children.flatten() {
                let Ok(metadata) = child.metadata() else { continue };
                self.add_file(&metadata);
                if self.bytes > max_bytes {
                    return;
                }
                if metadata.is_dir() {
                    #[cfg(unix)]
                    grant_owner_access(&child.path(), &metadata);
                    directories.push(child.path());
                }
            }
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn add_deleted_files(&mut self, _process_id: u32, _directory: &Path) {}

    /// A deleted file, as from Python's `TemporaryFile`, keeps its blocks while it is open or mapped.
    #[cfg(target_os = "linux")]
    fn add_deleted_files(&mut self, process_id: u32, directory: &Path) {
        use std::os::unix::fs::MetadataExt;

        let list = |path: PathBuf| fs::read_dir(path).into_iter().flatten().flatten();
        // Threads share their descriptors, but a main thread that has exited lists none.
        let mut threads = list(format!("/proc/{process_id}/task").into()).map(|task| task.path());
        let Some(thread) = threads.find(|thread| list(thread.join("fd")).next().is_some()) else {
            return;
        };
        let mapped_inodes = list_mapped_deleted_inodes(&thread, directory);
        for metadata in list(thread.join("fd")).flat_map(|link| fs::metadata(link.path())) {
            if metadata.is_file() && metadata.nlink() == 0 {
                self.add_file(&metadata);
            }
        }
        // A file that is only mapped has no readable size. The second listing excludes one that was
        // unmapped and closed during this measurement.
        let is_unmeasured = |inode: &u64| {
            !self.inodes.contains(inode)
                && list_mapped_deleted_inodes(&thread, directory).contains(inode)
        };
        if mapped_inodes.iter().any(is_unmeasured) {
            self.bytes = u64::MAX;
        }
    }
}

/// A program can create a directory that its owner may write but not list.
#[cfg(unix)]
fn grant_owner_access(directory: &Path, metadata: &fs::Metadata) {
    use std::os::unix::fs::PermissionsExt;

    let mode = metadata.permissions().mode();
    if mode & 0o700 != 0o700 {
        fs::set_permissions(directory, PermissionsExt::from_mode(mode | 0o700)).ok();
    }
}

/// `thread` is a directory of `/proc`. The fifth field of a line of its `maps` is the inode.
#[cfg(target_os = "linux")]
fn list_mapped_deleted_inodes(thread: &Path, directory: &Path) -> Vec<u64> {
    let maps = fs::read(thread.join("maps")).unwrap_or_default();
    let (maps, directory) = (String::from_utf8_lossy(&maps), directory.to_string_lossy());
    maps.lines()
        .filter(|line| line.ends_with(" (deleted)") && line.contains(&*directory))
        .filter_map(|line| line.split_whitespace().nth(4)?.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quota_allows_the_initial_files_plus_the_limit() {
        let directory = tempfile::tempdir().unwrap();
        fs::write(directory.path().join("weights"), vec![0; 2 << 20]).unwrap();
        let quota = DiskQuota::new(directory.path(), 1);
        fs::write(directory.path().join("cache"), vec![0; 1 << 20]).unwrap();
        quota.measure(None);
        assert_eq!(quota.check(), Ok(()));
        fs::write(directory.path().join("empty"), "").unwrap();
        quota.measure(None);
        assert_eq!(quota.check(), Err(ProgramFault::DiskLimit(1)));
    }
}
