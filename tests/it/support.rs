//! What tests of several topics share.

use std::path::Path;
use std::process::{Command, Output};

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The real binary in `folder`, with arguments split at spaces and no display to open a window on.
pub fn battleship(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.current_dir(folder).args(arguments.split_whitespace());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The standard output of a command that must succeed.
pub fn succeeds(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Checks that a command fails, prints no result, and gives this cause without a panic.
#[track_caller]
pub fn refuses(command: &mut Command, cause: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let message = String::from_utf8_lossy(&stderr);
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{command:?}: {message}");
    assert!(message.contains(cause), "{command:?}: {message}");
}
