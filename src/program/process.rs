//! A running program as lines in and out, which can neither block us nor fill our memory.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::disk_quota::{DiskMonitor, DiskQuota};
use super::error::{LONGEST_LINE, ProgramFault};
use super::group::Group;
use super::limits::{TimeLimits, TimeSpent};
use super::pipes::{PipeEvent, Pipes};
use super::usage::Usage;

/// A program that is this many bytes behind with its input is not reading it.
const LONGEST_BACKLOG: usize = 256 << 10;
/// How long a program has to end by itself once its input or its output is closed.
const GRACE: Duration = Duration::from_secs(1);

/// The command that runs the first word with the others as its arguments, with no shell.
pub(super) fn plain_command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Dropping it kills the program at once.
pub(super) struct Process {
    child: Child,
    pipes: Pipes,
    /// Output that has not been handed on as a line yet.
    received: Vec<u8>,
    has_closed_output: bool,
    limits: TimeLimits,
    clock: Clock,
    questions: u64,
    bytes_sent: usize,
    /// The clock at the first sample after the latest question.
    asked_at: Option<Duration>,
    /// Declared before the group, so that it is dropped first.
    disk_monitor: Option<DiskMonitor>,
    _group: Group,
}

impl Process {
    pub fn start(
        mut command: Command,
        limits: TimeLimits,
        quota: Option<Arc<DiskQuota>>,
    ) -> io::Result<Self> {
        let (group, mut child) =
            Group::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let input = child.stdin.take().expect("a pipe was asked for");
        let output = child.stdout.take().expect("a pipe was asked for");
        let start_monitor =
            |quota| DiskMonitor::start(quota, child.id(), group.get_kill_function());
        let disk_monitor = quota.map(start_monitor).transpose()?;
        Ok(Self {
            child,
            pipes: Pipes::new(input, output)?,
            received: Vec::new(),
            has_closed_output: false,
            limits,
            clock: Clock::default(),
            questions: 0,
            bytes_sent: 0,
            asked_at: None,
            disk_monitor,
            _group: group,
        })
    }

    /// Sends a text that calls for an answer, and starts the time for that answer.
    pub fn ask(&mut self, text: &str) -> Result<(), ProgramFault> {
        self.pipes.send(text);
        self.bytes_sent += text.len();
        self.questions += 1;
        self.asked_at = None;
        if self.pipes.backlog() > LONGEST_BACKLOG { Err(ProgramFault::NotReading) } else { Ok(()) }
    }

    /// The next line that is not blank, if it comes in time. `games` is how many have begun.
    pub fn line(&mut self, games: u64) -> Result<String, ProgramFault> {
        loop {
            if let Some(line) = self.take_line()? {
                return Ok(line);
            }
            if self.has_closed_output {
                return Err(self.fault_unless_ended(ProgramFault::Closed, GRACE));
            }
            if let Err(fault) = self.wait_for_output(games) {
                // A program may be gone while something that it started keeps the pipe open.
                return Err(self.fault_unless_ended(fault, Duration::ZERO));
            }
        }
    }

    /// Waits until a tool such as a compiler ends, and discards its output.
    pub fn finish(mut self) -> Result<ExitStatus, ProgramFault> {
        self.pipes.close_input();
        loop {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Ok(status);
            }
            self.wait_for_output(0)?;
            self.received.clear();
            if self.has_closed_output {
                let pause = Duration::from_millis(2);
                thread::sleep(pause);
                self.clock.add_wait(pause);
            }
        }
    }

    /// Sends a last text, ends the program's input, and gives it a moment to stop by itself.
    pub fn close(mut self, last: &str) {
        self.pipes.send(last);
        self.pipes.close_input();
        self.status_within(GRACE);
    }

    /// Waits until there is output or the next sample is due, or takes that sample.
    fn wait_for_output(&mut self, games: u64) -> Result<(), ProgramFault> {
        self.disk_monitor.iter().try_for_each(|monitor| monitor.quota.check())?;
        let patience = self.clock.until_next_sample();
        if !patience.is_zero() {
            let started = Instant::now();
            self.receive(patience);
            self.clock.add_wait(started.elapsed());
            return Ok(());
        }
        // The output is looked at second, so that an answer given just before the sample is seen.
        let usage = Usage::of(self.child.id());
        let has_answered = self.receive(Duration::ZERO) == PipeEvent::Bytes;
        self.clock.sample(usage, has_answered);
        let in_all = self.clock.spent();
        let asked_at = *self.asked_at.get_or_insert(in_all);
        let is_first = self.questions <= 1;
        self.limits.check(&TimeSpent {
            has_started: !is_first || self.pipes.unread() < self.bytes_sent,
            on_this_shot: (!is_first).then(|| in_all - asked_at),
            in_all,
            games,
        })
    }

    fn receive(&mut self, patience: Duration) -> PipeEvent {
        let event = self.pipes.receive(&mut self.received, patience);
        if event == PipeEvent::End && !self.has_closed_output {
            self.has_closed_output = true;
            // The last line may lack its end.
            self.received.push(b'\n');
        }
        event
    }

    /// Blank lines count toward the length of the next line, so a flood of them is a fault too.
    fn take_line(&mut self) -> Result<Option<String>, ProgramFault> {
        let blank = self.received.len() - self.received.trim_ascii_start().len();
        let length = self.received[blank..].iter().position(|&byte| byte == b'\n');
        if length.map_or(self.received.len(), |length| blank + length) > LONGEST_LINE {
            return Err(ProgramFault::LongLine);
        }
        let Some(length) = length else { return Ok(None) };
        let line = String::from_utf8_lossy(&self.received[blank..blank + length]);
        // Some languages start their output with a byte-order mark.
        let line = line.trim_start_matches('\u{feff}').trim().to_owned();
        self.received.drain(..=blank + length);
        if line.is_empty() { self.take_line() } else { Ok(Some(line)) }
    }

    /// The program's exit, if that comes within `wait`, and otherwise `fault`.
    fn fault_unless_ended(&mut self, fault: ProgramFault, wait: Duration) -> ProgramFault {
        self.status_within(wait).map_or(fault, |status| ProgramFault::Exited(status.to_string()))
    }

    fn status_within(&mut self, wait: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + wait;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
