//! What the system says that a program, and all that it has started, is doing.

use std::time::Duration;

/// What the busiest of a program's threads is doing. Later variants are busier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) enum Activity {
    #[default]
    Asleep,
    WaitingForDisk,
    /// Running, or waiting for a free core.
    Runnable,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// The processor time used so far, summed over all threads.
    pub running: Duration,
    pub activity: Activity,
}

/// Other systems are not asked. A program then always seems asleep, so every wait is charged to it.
#[cfg(not(target_os = "linux"))]
impl Usage {
    pub fn of(_process: u32) -> Self {
        Self::default()
    }
}

#[cfg(target_os = "linux")]
impl Usage {
    /// Reads `/proc`. A process that ends meanwhile is left out.
    pub fn of(process: u32) -> Self {
        use std::fs;

        let mut ticks = 0;
        let mut activity = Activity::Asleep;
        let mut processes = vec![process.to_string()];
        while let Some(process) = processes.pop() {
            let folder = std::path::Path::new("/proc").join(process);
            // Fields 14 to 17: user and system time, its own and that of its ended children.
            let fields = stat_fields(&folder);
            let times = fields.split_whitespace().skip(11).take(4);
            ticks += times.filter_map(|field| field.parse::<u64>().ok()).sum::<u64>();
            for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
                activity = activity.max(match stat_fields(&thread.path()).chars().next() {
                    Some('R') => Activity::Runnable,
                    Some('D') => Activity::WaitingForDisk,
                    _ => Activity::Asleep,
                });
                let children = fs::read_to_string(thread.path().join("children"));
                processes.extend(children.unwrap_or_default().split_whitespace().map(String::from));
            }
        }
        let running = Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
        Self { running, activity }
    }
}

/// The folder's `stat` file from its third field on. The second is a name that the program may
/// choose, so it ends only at the last bracket.
#[cfg(target_os = "linux")]
fn stat_fields(folder: &std::path::Path) -> String {
    let stat = std::fs::read(folder.join("stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    stat.rsplit_once(") ").map(|(_, fields)| fields.to_owned()).unwrap_or_default()
}
