//! A hand-in's task, progress and time as bits, which links and codes share. This is a stored format.

use crate::classroom::assignment::{About, Assignment, KEY_BITS, Moment, Progress};
use crate::play::CodeError;
use crate::play::base32::{Reader, Writer};

/// A code counts days from this one, 1 January 2025, in bits that last for 44 years.
const FIRST_DAY: u64 = 20_089;
const DAY_BITS: u32 = 14;

/// How much is said. Every character of a code is copied by hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// The day, for a code.
    Brief,
    /// The second and the code that set the task, for a link.
    Full,
}

pub(super) fn write(code: &mut Writer, about: &About, detail: Detail) {
    let (kind, key) = match about.task {
        Assignment::Homework(key) => (1, Some(key)),
        Assignment::Battle(key) => (2, Some(key)),
        Assignment::Unknown | Assignment::Custom(_) | Assignment::Extra => (0, None),
    };
    code.bits(kind, 2);
    if let Some(key) = key {
        code.bits(key.into(), KEY_BITS);
    }
    code.bits((about.progress != Progress::Finished).into(), 1);
    match about.progress {
        Progress::Finished => {}
        Progress::Unfinished(points) => code.number(points.into(), 5),
        Progress::Unknown => code.number(0, 5),
    }
    // In both forms, 0 means that the time is not known.
    if detail == Detail::Brief {
        let day = about.at.and_then(|at| at.day().checked_sub(FIRST_DAY));
        code.bits(day.filter(|day| day >> DAY_BITS == 0).unwrap_or(0), DAY_BITS);
    } else {
        code.number(about.at.map_or(0, |at| at.0), 8);
        write_text(code, about.code.as_deref().unwrap_or_default());
    }
}

pub(super) fn read(code: &mut Reader, detail: Detail) -> Result<About, CodeError> {
    let task = match code.bits(2)? {
        0 => Assignment::Extra,
        1 => Assignment::Homework(code.bits(KEY_BITS)? as u32),
        2 => Assignment::Battle(code.bits(KEY_BITS)? as u32),
        _ => return Err(CodeError::Newer),
    };
    let progress = if code.flag()? {
        Progress::Unfinished(code.number(5)?.try_into().or(Err(CodeError::Mistyped))?)
    } else {
        Progress::Finished
    };
    let mut about = About { task, progress, ..About::default() };
    if detail == Detail::Brief {
        let day = code.bits(DAY_BITS)?;
        about.at = (day > 0).then(|| Moment::of_day(FIRST_DAY + day));
    } else {
        about.at = Some(Moment(code.number(8)?)).filter(|at| at.0 > 0);
        about.code = Some(read_text(code)?).filter(|text| !text.is_empty());
    }
    Ok(about)
}

pub(super) fn write_text(code: &mut Writer, text: &str) {
    code.number(text.len() as u64, 5);
    for byte in text.bytes() {
        code.bits(byte.into(), 8);
    }
}

pub(super) fn read_text(code: &mut Reader) -> Result<String, CodeError> {
    let bytes = (0..code.number(5)?).map(|_| code.bits(8).map(|byte| byte as u8));
    String::from_utf8(bytes.collect::<Result<_, _>>()?).or(Err(CodeError::Mistyped))
}
