//! The kinds of file that commands write. Each may replace only an earlier one of its own kind.

use crate::arena::{RankingTable, Results};
use crate::classroom::{Class, is_class_page, is_markbook};
use crate::grading::is_feedback;
use crate::record::Maker;

#[derive(Clone, Copy)]
pub(super) enum OutputKind {
    Record(Maker),
    Ranking,
    /// The ranking that `grade` writes, which has its secret seed.
    GradeRanking,
    PerGame,
    /// One of the study's three files.
    Results,
    ClassTable,
    Markbook,
    ClassPage,
    Class,
    Feedback,
}

/// What happens to an earlier output at the path of a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplacePolicy {
    /// It is replaced if its checksum shows no edit, and backed up if it has no checksum.
    ReplaceUnedited,
    /// It is backed up, together with the other files of its run.
    BackUp,
    /// The new output includes its contents.
    Merged,
}

impl OutputKind {
    pub fn get_replace_policy(self) -> ReplacePolicy {
        match self {
            Self::Results | Self::GradeRanking | Self::Feedback | Self::Record(Maker::Grade) => {
                ReplacePolicy::BackUp
            }
            Self::Class => ReplacePolicy::Merged,
            Self::Record(Maker::Record)
            | Self::Ranking
            | Self::PerGame
            | Self::ClassTable
            | Self::Markbook
            | Self::ClassPage => ReplacePolicy::ReplaceUnedited,
        }
    }

    /// Whether `bytes` are a table or a page that a command wrote, which contains no hand-in.
    pub fn is_report(bytes: &[u8]) -> bool {
        let kinds = [Self::Markbook, Self::ClassTable, Self::ClassPage, Self::Ranking];
        kinds.into_iter().any(|kind| kind.describes(bytes))
    }

    /// Whether a file with these contents is an output of this kind.
    pub fn describes(self, bytes: &[u8]) -> bool {
        match self {
            Self::Record(maker) => maker.wrote(bytes),
            Self::Ranking | Self::GradeRanking => RankingTable::is_one(bytes),
            Self::PerGame => Results::is_games_csv(bytes),
            Self::Results => Results::from_csv(bytes).is_ok(),
            Self::ClassTable => {
                let header = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
                let is_whole = header.ends_with(b",needs_help") || header.ends_with(b"_axes_right");
                header.starts_with("\u{feff}name,tries,".as_bytes()) && is_whole
            }
            Self::Markbook => is_markbook(bytes),
            // A mail can quote the page.
            Self::ClassPage => bytes.starts_with(b"<!doctype html>") && is_class_page(bytes),
            Self::Class => Class::is_command_output(bytes),
            Self::Feedback => is_feedback(bytes),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Record(Maker::Record) => "record of bots",
            Self::Record(Maker::Grade) => "record of a graded game",
            Self::Ranking | Self::GradeRanking => "ranking",
            Self::PerGame => "table of games",
            Self::Results => "table of results",
            Self::ClassTable => "class table",
            Self::Markbook => "markbook",
            Self::ClassPage => "page of a class report",
            Self::Class => "class saved by this command",
            Self::Feedback => "feedback file",
        }
    }
}
