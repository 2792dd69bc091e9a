//! What became of the files, links and codes that a class was given.

use std::fmt;

use super::Admission;
use crate::classroom::HandInError;
use crate::words::say;

/// Where a file, link or code came from. It displays as much as is needed to find it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub(in crate::classroom) file: Option<String>,
    pub(in crate::classroom) line: Option<usize>,
    /// Its first few characters.
    pub(in crate::classroom) start: Option<String>,
    /// The pupil's name, if one stood beside it.
    pub(in crate::classroom) name: Option<String>,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| say!("hand-in-source-line", line = line.to_string()));
        let start = self.start.as_ref().map(|start| say!("hand-in-source-text", text = start));
        let parts: Vec<_> = [self.file.clone(), line, start].into_iter().flatten().collect();
        f.write_str(&parts.join(", "))?;
        self.name.iter().try_for_each(|name| write!(f, " ({name})"))
    }
}

/// A file, link or code that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, or the place in the text, or both.
    pub source: Source,
    /// What is wrong with it.
    pub cause: HandInError,
}

impl Problem {
    /// The problem in words. With names hidden it says nothing of the file or the text, which may
    /// hold a name, beyond the line.
    pub(crate) fn shown(&self, hide_names: bool) -> String {
        if !hide_names || self.source == Source::default() {
            return self.to_string();
        }
        let file = Some(say!("hand-in-source-hidden").to_owned());
        let source = Source { file, line: self.source.line, ..Source::default() };
        let cause = match &self.cause {
            // These may quote the file.
            HandInError::Record(_)
            | HandInError::DamagedArchive(_)
            | HandInError::DamagedMail(_)
            | HandInError::BadClass(_) => say!("hand-in-unreadable").to_owned(),
            cause => cause.to_string(),
        };
        say!("hand-in-problem", source = source.to_string(), cause = cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = self.source.to_string();
        let cause = self.cause.to_string();
        if source.is_empty() {
            return f.write_str(&cause);
        }
        f.write_str(&say!("hand-in-problem", source = source, cause = cause))
    }
}

/// How many hand-ins a file or a mail gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileCount {
    /// Such as `week-3.zip/Ada.json`, or `inbox.mbox #12` for a mail.
    pub name: String,
    /// Those that the class already had are among them.
    pub hand_ins: usize,
}

/// What became of the things that were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Hand-ins that were new.
    pub added: usize,
    /// Those that took the place of an earlier one of the same game.
    pub replaced: usize,
    /// Those that the class already had, or had a later one of.
    pub repeated: usize,
    /// Those that one of two joined copies of the class had, and the other had removed.
    pub removed: usize,
    /// Those that were left out.
    pub problems: Vec<Problem>,
    /// Every file, except those that gave only problems.
    pub files: Vec<FileCount>,
    /// How many saved classes were joined to a different saved class, and not to a copy of theirs.
    pub other_class_count: usize,
}

impl Intake {
    /// Adds what became of some more, as when files arrive one at a time.
    pub(crate) fn absorb(&mut self, more: Self) {
        self.added += more.added;
        self.replaced += more.replaced;
        self.repeated += more.repeated;
        self.removed += more.removed;
        self.other_class_count += more.other_class_count;
        self.files.extend(more.files);
        for problem in more.problems {
            match problem.cause {
                HandInError::Full(count) => self.count_without_room(count),
                _ => self.problems.push(problem),
            }
        }
    }

    /// How many hand-ins or files were left out.
    pub fn left_out(&self) -> usize {
        self.problems.iter().map(|problem| problem.cause.left_out()).sum()
    }

    /// The files that were read, and had no hand-in and no problem in them.
    pub(crate) fn empty_files(&self) -> impl Iterator<Item = &FileCount> {
        let is_named = |name: &str| {
            self.problems.iter().any(|problem| problem.source.file.as_deref() == Some(name))
        };
        self.files.iter().filter(move |file| file.hand_ins == 0 && !is_named(&file.name))
    }

    /// Whether nothing at all was found.
    pub(super) fn is_blank(&self) -> bool {
        self.added + self.replaced + self.repeated + self.removed == 0 && self.problems.is_empty()
    }

    pub(super) fn count(&mut self, admission: Admission) {
        match admission {
            Admission::Added => self.added += 1,
            Admission::Replaced => self.replaced += 1,
            Admission::Repeated => self.repeated += 1,
            Admission::NoRoom => self.count_without_room(1),
        }
    }

    /// All hand-ins that found the class full are one problem, which comes first.
    fn count_without_room(&mut self, more: usize) {
        if let Some(Problem { cause: HandInError::Full(count), .. }) = self.problems.first_mut() {
            *count += more;
        } else {
            let cause = HandInError::Full(more);
            self.problems.insert(0, Problem { source: Source::default(), cause });
        }
    }
}

impl fmt::Display for Intake {
    /// A sentence such as "26 added, 1 already here, 1 left out."
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let replaced = self.replaced;
        let repeated = self.repeated;
        let left_out = self.left_out();
        let empty = self.empty_files().count();
        let counts = [
            Some(say!("class-intake-added", count = self.added)),
            (replaced > 0).then(|| say!("class-intake-replaced", count = replaced)),
            (repeated > 0).then(|| say!("class-intake-repeated", count = repeated)),
            (self.removed > 0).then(|| say!("class-intake-removed", count = self.removed)),
            (left_out > 0).then(|| say!("class-intake-left-out", count = left_out)),
            (empty > 0).then(|| say!("class-intake-empty", count = empty)),
        ];
        let counts: Vec<_> = counts.into_iter().flatten().collect();
        f.write_str(&say!("class-intake", counts = counts.join(", ")))
    }
}
