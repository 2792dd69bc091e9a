//! Reads any code that people pass to each other.

use super::hand_in::has_link;
use super::{Homework, HomeworkError};
use crate::play::{Challenge, CodeError, CodeKind, Lesson, Link, Page};

/// What a typed or pasted code holds.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareCode {
    Lesson(Lesson),
    Homework(Homework),
    Challenge(Challenge),
    /// A link that was pasted in place of a code.
    Link(Box<Link>),
    /// A hand-in's code or link. [`Class::add_text`](super::Class::add_text) checks and reads it,
    /// since it may come with a name and among other text.
    HandIn,
}

/// Why a text is not a code, in the words of the kind that it starts like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareCodeError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Homework(#[from] HomeworkError),
}

impl ShareCode {
    pub fn read(text: &str) -> Result<Self, ShareCodeError> {
        if has_link(text) {
            return Ok(Self::HandIn);
        }
        // No code has an equals sign, and every link has.
        if text.contains('=') {
            let (link, _) = Link::read(text);
            if link != Link::new(Page::Menu, Lesson::default()) {
                return Ok(Self::Link(link.into()));
            }
        }
        Ok(match CodeKind::of(text) {
            CodeKind::Homework => Self::Homework(Homework::from_code(text)?),
            CodeKind::Challenge => Self::Challenge(Challenge::from_code(text)?),
            CodeKind::HandIn => Self::HandIn,
            // Nobody is given a link's value without its link, so the lesson's reader refuses it.
            CodeKind::Lesson | CodeKind::HandInLink => Self::Lesson(Lesson::from_code(text)?),
        })
    }

    /// Where the code takes a pupil. A hand-in is for the teacher, and takes them nowhere.
    pub fn link(&self) -> Option<Link> {
        match *self {
            Self::Lesson(lesson) => Some(Link::new(Page::Play, lesson)),
            Self::Homework(homework) => Some(homework.link()),
            Self::Challenge(challenge) => Some(Link::to_answer(challenge)),
            Self::Link(ref link) => Some(Link::clone(link)),
            Self::HandIn => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::base32::Writer;

    #[test]
    fn each_kind_of_code_leads_to_its_own_screen() {
        let lesson = Lesson::default().code();
        let challenge = include_str!("../../tests/fixtures/challenge-v1.txt").trim();
        for (code, query) in [
            (lesson.as_str(), Some("screen=play&rules=cartesian".to_owned())),
            (" w000 o7w0", Some("screen=practice&homework=W000-07W0".to_owned())),
            (challenge, Some(format!("screen=play&challenge={challenge}"))),
            (
                "https://school.example/?screen=play&rules=quick&seed=7",
                Some("screen=play&rules=quick&seed=7".to_owned()),
            ),
            ("XF15-M000-029E-T540-5T (Bo)", None),
            ("Zoe: https://school.example/#hand-in=Y1BS0", None),
        ] {
            assert_eq!(ShareCode::read(code).unwrap().link().map(|link| link.query()), query);
        }
    }

    #[test]
    fn a_bad_code_is_refused_by_the_reader_of_its_kind() {
        assert_eq!(ShareCode::read(""), Err(CodeError::Empty.into()));
        assert_eq!(ShareCode::read("?"), Err(CodeError::Character('?').into()));
        assert_eq!(ShareCode::read("W?"), Err(HomeworkError::Character('?').into()));
        assert_eq!(ShareCode::read("Z229-R29W-JN"), Err(CodeError::Mistyped.into()));
    }

    #[test]
    fn the_prefixes_kept_for_later_kinds_are_refused_as_newer() {
        for second_character in 24..32 {
            let mut code = Writer::starting(CodeKind::Challenge);
            code.bits(second_character, 5);
            assert_eq!(ShareCode::read(&code.finish()), Err(CodeError::Newer.into()));
        }
    }
}
