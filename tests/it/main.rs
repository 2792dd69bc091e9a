//! The one integration test binary: each further one would link Bevy again.
#![allow(clippy::unwrap_used)]

mod architecture;
mod class_command;
mod class_files;
mod cli;
mod grade;
mod lab_commands;
mod lesson;
mod notation;
mod odds_command;
mod out_files;
#[cfg(unix)]
mod programs;
mod roster_command;
mod starters;
mod study;
mod support;
mod voyage;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
