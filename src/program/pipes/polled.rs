//! Pipes served by `poll` on the caller's own thread. With no other thread in between, a program
//! that is asleep with no output waiting is certainly not waiting for us.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::{CHUNK, PipeEvent};

pub(in crate::program) struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    /// Input for which the pipe had no room yet.
    unsent: Vec<u8>,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output, unsent: Vec::new() })
    }

    pub fn send(&mut self, text: &str) {
        self.unsent.extend(text.as_bytes());
        self.write_what_fits();
    }

    /// How many bytes are waiting for room in the pipe.
    pub fn backlog(&self) -> usize {
        self.unsent.len()
    }

    /// How many bytes are in the pipe, where the system tells the writer that, and otherwise 0.
    pub fn unread(&self) -> usize {
        let unread = self.input.as_ref().and_then(|input| rustix::io::ioctl_fionread(input).ok());
        unread.unwrap_or(0) as usize
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for output for at most `patience`, and appends it to `received`.
    pub fn receive(&mut self, received: &mut Vec<u8>, patience: Duration) -> PipeEvent {
        self.write_what_fits();
        let mut watched = [PollFd::new(&self.output, PollFlags::IN)];
        let timeout = Timespec::try_from(patience).unwrap_or_default();
        if poll(&mut watched, Some(&timeout)) != Ok(1) {
            return PipeEvent::Nothing;
        }
        let mut chunk = [0; CHUNK];
        match self.output.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => PipeEvent::Nothing,
            Ok(0) | Err(_) => PipeEvent::End,
            Ok(count) => {
                received.extend(&chunk[..count]);
                PipeEvent::Bytes
            }
        }
    }

    fn write_what_fits(&mut self) {
        let Some(input) = self.input.as_mut().filter(|_| !self.unsent.is_empty()) else { return };
        // After an error the input stays in the backlog. If the program has ended, its output
        // will show that.
        let written = input.write(&self.unsent).unwrap_or(0);
        self.unsent.drain(..written);
    }
}
