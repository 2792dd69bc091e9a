//! A program's standard input and output, which never block us for longer than we ask.

#[cfg(unix)]
mod polled;
#[cfg(not(unix))]
mod threaded;

#[cfg(unix)]
pub(super) use polled::Pipes;
#[cfg(not(unix))]
pub(super) use threaded::Pipes;

/// The most bytes that are read at once.
const CHUNK: usize = 4096;

/// What came of waiting for output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PipeEvent {
    Bytes,
    Nothing,
    /// The program has closed its output.
    End,
}
