//! How files and pasted texts become a class's hand-ins.

use std::collections::HashSet;

use super::{Class, FileCount, Intake, Problem, Source};
use crate::classroom::hand_in::{self, Found};
use crate::classroom::unpack::{self, Parcel};
use crate::classroom::work::Filing;
use crate::classroom::{HandInError, Work, tidy_name};

impl Class {
    /// Adds the hand-ins in a file: a record, a saved class, a mail, a mailbox, a web page, a ZIP
    /// file of any of those, or any text with links and codes in it.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Intake {
        let initial_edit_count = self.edits;
        let mut intake = self.add_file_of_folder(name, bytes);
        // A saved class may have a list and no work yet.
        if intake.is_blank() && self.edits == initial_edit_count {
            let source = Source { file: Some(name.into()), ..Source::default() };
            intake.problems.push(Problem { source, cause: HandInError::NothingFound });
        }
        intake
    }

    /// Like [`Class::add_file`], but a file with no hand-in is only counted, as one in a ZIP file is.
    pub(crate) fn add_file_of_folder(&mut self, name: &str, bytes: &[u8]) -> Intake {
        let mut intake = Intake::default();
        unpack::file(name, bytes, &mut |parcel| intake.absorb(self.add_parcel(parcel)));
        intake
    }

    /// Adds every link and code in a text, whatever stands between them, or a pasted record or mail.
    pub fn add_text(&mut self, text: &str) -> Intake {
        let mut intake = self.add_file("", text.as_bytes());
        intake.files.clear();
        let is_one_line = !text.trim().contains('\n');
        for Problem { source, .. } in &mut intake.problems {
            source.file = None;
            source.start.get_or_insert_with(|| tidy_name(text));
            // A line number is no help when the text has only one line.
            source.line.take_if(|_| is_one_line);
        }
        intake
    }

    /// Adds a code that the teacher has typed, under the name that they typed for it.
    pub(crate) fn add_code(&mut self, code: &str, name: &str) -> Intake {
        let mut alone = Self::default();
        let mut intake = alone.add_text(code);
        intake.added = 0;
        for mut work in alone.works {
            work.name = Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or(work.name);
            work.filing = Filing::default();
            intake.count(self.admit(work));
        }
        intake
    }

    fn add_parcel(&mut self, Parcel { name, texts, problems }: Parcel) -> Intake {
        let mut intake = Intake::default();
        let mut all: Vec<_> = problems.into_iter().map(|cause| whole(Err(cause))).collect();
        for text in &texts {
            match Self::from_file(text) {
                Some(Ok(saved)) => intake.absorb(self.join(saved)),
                Some(Err(cause)) => all.push(whole(Err(cause))),
                None => all.extend(read(text)),
            }
        }
        // A mail often says everything twice, as text and as a web page.
        let has_twins = texts.len() > 1;
        let mut seen = HashSet::new();
        for Found { mut source, work } in all {
            let twin = match &work {
                Ok(work) => (work.game_key(), work.tallies().both().tries(), work.name.clone()),
                Err(cause) => (0, 0, format!("{:?}{cause}", source.start)),
            };
            let is_twin = has_twins && !seen.insert(twin);
            match work {
                Ok(mut work) => {
                    work.file = Some(name.clone()).filter(|name| !name.is_empty());
                    let admission = self.admit(work);
                    if !is_twin {
                        intake.count(admission);
                    }
                }
                Err(_) if is_twin => {}
                Err(cause) => {
                    source.file = Some(name.clone());
                    intake.problems.push(Problem { source, cause });
                }
            }
        }
        let hand_ins = intake.added + intake.replaced + intake.repeated;
        if hand_ins > 0 || intake.problems.is_empty() {
            intake.files.push(FileCount { name, hand_ins });
        }
        intake
    }
}

/// A record, or an error about a whole text, has no place in it.
fn whole(work: Result<Work, HandInError>) -> Found {
    Found { source: Source::default(), work }
}

/// Every hand-in in a text.
fn read(text: &str) -> Vec<Found> {
    let all = if text.trim_start().starts_with('{') {
        match hand_in::read_file(text) {
            Ok(works) => Ok(works.into_iter().map(Ok).map(whole).collect()),
            // A chat's export, or a rich text file, starts with a brace too.
            Err(cause) => (hand_in::search(text).ok())
                .filter(|found| found.iter().any(|found| found.work.is_ok()))
                .ok_or(cause),
        }
    } else {
        hand_in::search(text)
    };
    all.unwrap_or_else(|cause| vec![whole(Err(cause))])
}
