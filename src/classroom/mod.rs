//! Teaching with no server: practice, hand-ins, the class report and paper.
//!
//! ```
//! use battleship::classroom::{Class, HandIn, Homework, Length, Practice};
//! use battleship::record::Exercise;
//! use battleship::rules::{Preset, Seed};
//!
//! let homework = Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(7))?;
//! let mut practice = Practice::new(&homework, &[]);
//! while let Some(task) = practice.task() {
//!     match task.exercise {
//!         Exercise::Name => practice.answer_typed(&task.point.to_string())?,
//!         _ => practice.answer_point(task.point)?,
//!     };
//! }
//! let mut class = Class::default();
//! class.add_text(&HandIn::of_practice("Ada", Seed(1), &practice).code());
//! assert_eq!(class.pupils()[0].name(), "Ada");
//! assert_eq!(class.tallies().both().right(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The parts that serve only the window are built and tested without it too.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod assignment;
mod class;
mod hand_in;
mod homework;
mod markup;
mod name;
mod practice;
mod share_code;
mod sheet;
mod tally;
#[cfg(test)]
mod tests;
mod unpack;
mod work;

pub(crate) use assignment::Assignment;
pub use class::{Class, FileCount, Intake, Problem, Pupil, Source};
pub(crate) use class::{ClassList, ListError, find_dropped_names};
pub(crate) use class::{
    Classes, Edit, Finding, PupilId, Recipient, Report, Term, TermRow, Trend, is_class_list,
    percentage,
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use class::{CommonSlip, ListEntry, is_class_page, is_markbook};
pub use hand_in::{HandIn, HandInError};
pub use homework::{Homework, HomeworkError, Length};
pub(crate) use name::{MAX_NAME, is_same_name, tidy_name};
pub use practice::Practice;
pub(crate) use share_code::{ShareCode, ShareCodeError};
pub(crate) use sheet::Sheet;
pub use tally::{Tallies, Tally};
#[cfg(target_arch = "wasm32")]
pub(crate) use unpack::check_file_count;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use unpack::files_at;
pub(crate) use unpack::pasted_text;
pub use work::Work;
pub(crate) use work::WorkId;

pub use crate::tasks::{AnswerError, Slip, Task};
