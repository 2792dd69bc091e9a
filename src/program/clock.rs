//! A program's own time: what it spends running or sleeping, and not what it waits for a busy
//! machine or a paused run.
//!
//! The system counts running time exactly. Sleeping time is sampled: after each [`INTERVAL`] of
//! waiting for answers, the program is charged that interval if it is found asleep.

use std::time::Duration;

use super::usage::{Activity, Usage};

const INTERVAL: Duration = Duration::from_millis(20);
/// A longer interval means that the run was paused, so no more than this is charged for one.
const LONGEST_INTERVAL: Duration = Duration::from_millis(200);
/// Waiting for a disk is waiting for the machine. One part in this many is charged all the same,
/// so that a disk that never answers cannot hold the run for ever.
const DISK_PARTS: u32 = 20;

#[derive(Default)]
pub(super) struct Clock {
    running: Duration,
    sleeping: Duration,
    /// How long answers have been waited for since the last sample.
    waited: Duration,
}

impl Clock {
    /// The program's time up to the last sample.
    pub fn spent(&self) -> Duration {
        self.running + self.sleeping
    }

    pub fn until_next_sample(&self) -> Duration {
        INTERVAL.saturating_sub(self.waited)
    }

    pub fn add_wait(&mut self, waited: Duration) {
        self.waited += waited;
    }

    /// Takes a sample. A program that `has_answered` is asleep only because it awaits its next turn.
    pub fn sample(&mut self, usage: Usage, has_answered: bool) {
        let interval = std::mem::take(&mut self.waited).min(LONGEST_INTERVAL);
        self.running = self.running.max(usage.running);
        if !has_answered {
            self.sleeping += match usage.activity {
                Activity::Asleep => interval,
                Activity::WaitingForDisk => interval / DISK_PARTS,
                Activity::Runnable => Duration::ZERO,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds charged for one wait that ends with this sample.
    fn charged(waited: u64, running: u64, activity: Activity, has_answered: bool) -> u128 {
        let mut clock = Clock::default();
        clock.add_wait(Duration::from_millis(waited));
        clock.sample(Usage { running: Duration::from_millis(running), activity }, has_answered);
        clock.spent().as_millis()
    }

    #[test]
    fn running_and_sleeping_are_charged_and_a_busy_machine_or_a_pause_is_not() {
        assert_eq!(charged(20, 20, Activity::Runnable, false), 20);
        assert_eq!(charged(20, 0, Activity::Asleep, false), 20);
        assert_eq!(charged(9_000, 10, Activity::Runnable, false), 10);
        assert_eq!(charged(60_000, 10, Activity::Asleep, true), 10);
        assert_eq!(charged(60_000, 0, Activity::Asleep, false), 200);
    }
}
