//! Keeps the start and the end of what a program prints on standard error, however much that is.

use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// The bytes kept at each end. A compiler's first error is at the start, and a crash at the end.
const KEPT: usize = 2000;
/// How long to wait for a process that has left its group and still holds the pipe.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct ErrorOutput {
    text: Receiver<String>,
}

impl ErrorOutput {
    /// Starts reading a new pipe, whose writing end is returned.
    pub fn collect() -> io::Result<(PipeWriter, Self)> {
        let (reader, writer) = io::pipe()?;
        let (sender, text) = mpsc::channel();
        std::thread::Builder::new().spawn(move || sender.send(both_ends(reader)))?;
        Ok((writer, Self { text }))
    }

    /// The text, once every copy of the writing end is closed.
    pub fn text(self) -> String {
        self.text.recv_timeout(PATIENCE).unwrap_or_default()
    }
}

fn both_ends(mut reader: impl Read) -> String {
    let mut kept = Vec::new();
    let mut left_out = 0;
    let mut chunk = [0; 8192];
    while let Ok(count @ 1..) = reader.read(&mut chunk) {
        kept.extend(&chunk[..count]);
        if kept.len() > 2 * KEPT {
            left_out += kept.drain(KEPT..kept.len() - KEPT).len() as u64;
        }
    }
    if left_out > 0 {
        kept.splice(KEPT..KEPT, format!("\n[{left_out} bytes are left out]\n").into_bytes());
    }
    String::from_utf8_lossy(&kept).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_first_and_last_words() {
        assert_eq!(both_ends("short".as_bytes()), "short");
        let text = both_ends(format!("first{}last", ".".repeat(103_991)).as_bytes());
        assert!(text.starts_with("first") && text.ends_with("last") && text.len() < 4100);
        assert!(text.contains("[100000 bytes are left out]"), "{text}");
    }
}
