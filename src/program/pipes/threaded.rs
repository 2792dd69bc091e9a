//! Pipes served by a thread each, for systems whose pipes have no time limit of their own.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{CHUNK, PipeEvent};

pub(in crate::program) struct Pipes {
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
}

impl Pipes {
    pub fn new(mut stdin: ChildStdin, mut stdout: ChildStdout) -> io::Result<Self> {
        let (input, texts) = mpsc::channel::<String>();
        let backlog = Arc::new(AtomicUsize::new(0));
        let unwritten = Arc::clone(&backlog);
        thread::Builder::new().spawn(move || {
            for text in texts {
                if stdin.write_all(text.as_bytes()).is_err() {
                    break;
                }
                unwritten.fetch_sub(text.len(), Ordering::Relaxed);
            }
        })?;
        let (chunks, output) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK];
            while let Ok(count @ 1..) = stdout.read(&mut chunk) {
                if chunks.send(chunk[..count].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { input: Some(input), output, backlog })
    }

    pub fn send(&mut self, text: &str) {
        if let Some(input) = &self.input {
            self.backlog.fetch_add(text.len(), Ordering::Relaxed);
            // If the program has ended, its output will show that.
            input.send(text.to_owned()).ok();
        }
    }

    /// How many bytes are waiting for room in the pipe.
    pub fn backlog(&self) -> usize {
        self.backlog.load(Ordering::Relaxed)
    }

    /// These systems do not tell the writer how many bytes are in the pipe.
    pub fn unread(&self) -> usize {
        0
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for output for at most `patience`, and appends it to `received`.
    pub fn receive(&mut self, received: &mut Vec<u8>, patience: Duration) -> PipeEvent {
        match self.output.recv_timeout(patience) {
            Ok(chunk) => {
                received.extend(chunk);
                PipeEvent::Bytes
            }
            Err(RecvTimeoutError::Timeout) => PipeEvent::Nothing,
            Err(RecvTimeoutError::Disconnected) => PipeEvent::End,
        }
    }
}
