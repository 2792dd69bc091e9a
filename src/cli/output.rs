//! Printing that never panics, and that keeps a file's text from controlling the terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::error::CliError;

/// Writes to standard output. A reader that stops early, as `head` does, is no error.
pub(super) fn with_stdout(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), CliError> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(CliError::Stdout(error)),
        _ => Ok(()),
    }
}

/// Prints a text and a newline.
pub(super) fn print(text: impl Display) -> Result<(), CliError> {
    with_stdout(|out| writeln!(out, "{text}"))
}

/// Prints a value as one line of JSON.
pub(super) fn print_json(value: &impl Serialize) -> Result<(), CliError> {
    with_stdout(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Tells the user something beside the result, on standard error.
pub(super) fn note(text: impl Display) {
    writeln!(io::stderr(), "note: {text}").ok();
}

/// Prints `error` on standard error.
pub(super) fn print_error(error: impl Display) {
    // If standard error is closed, only the exit code reports the failure.
    writeln!(io::stderr(), "error: {}", harmless(&error.to_string())).ok();
}

/// Prints `error` on standard error, and returns the exit code of a failed command.
pub fn fail(error: impl Display) -> ExitCode {
    print_error(error);
    ExitCode::FAILURE
}

/// The text on one line, with whatever would steer a terminal spelled out as an escape.
pub(super) fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A label from a file, harmless and short enough for a table.
pub(super) fn label(text: &str) -> String {
    const WIDTH: usize = 40;
    match text.char_indices().nth(WIDTH) {
        Some((end, _)) => harmless(&text[..end]) + "…",
        None => harmless(text),
    }
}
