//! Grades a class's programs: finds them in a learning platform's download, runs each in a
//! confined copy of its own files, and writes feedback for its author.

mod assessment;
mod download;
mod feedback;
mod files;
mod java;
mod main_file;
mod ready_program;
mod runtimes;

pub(crate) use assessment::{Assessment, Grading};
pub(crate) use download::{Download, FileReport, Layout, Submission};
pub(crate) use feedback::{Feedback, is_feedback};
pub(crate) use runtimes::Runtimes;
