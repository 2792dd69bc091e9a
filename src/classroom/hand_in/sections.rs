//! How links and codes carry any number of kinds of task. This is a stored format.
//!
//! The first section holds naming and plotting. Each later kind of task that was tried has a
//! section of its own after it, so a new kind changes no hand-in that does not use it. A release
//! that lacks the kind refuses the hand-in, and cannot read its answers as another kind's.
//!
//! Since version 2, a section about the task comes second. It has place 0, which no later kind has.
//! Place 1 is for a slip that the first section has no count for.

use super::about::{self, Detail};
use crate::classroom::assignment::About;
use crate::play::CodeError;
use crate::play::base32::{Reader, Writer};
use crate::tasks::{Attempt, Exercise, KINDS};

/// The kinds of the first section. This list is fixed for good.
pub(in crate::classroom) const FIRST_SECTION: [Exercise; 2] = [Exercise::Name, Exercise::Plot];

const ABOUT_PLACE: u64 = 0;
const ONE_COORDINATE_PLACE: u64 = 1;

/// What the sections that hold no answers say.
#[derive(Default)]
pub(super) struct Extras {
    pub about: About,
    /// For each kind of the first section, how many of its unclear slips used only one coordinate.
    pub one_coordinate: [u32; 2],
}

/// Calls `write_section` with the kinds of each section that these tries need.
pub(super) fn write(
    code: &mut Writer,
    extras: &Extras,
    detail: Detail,
    attempts: &[Attempt],
    write_section: impl Fn(&mut Writer, &[Exercise]),
) {
    write_section(code, &FIRST_SECTION);
    code.bits(1, 1);
    code.number(ABOUT_PLACE, 3);
    about::write(code, &extras.about, detail);
    if extras.one_coordinate != [0, 0] {
        code.bits(1, 1);
        code.number(ONE_COORDINATE_PLACE, 3);
        extras.one_coordinate.into_iter().for_each(|times| code.number(times.into(), 2));
    }
    for exercise in Exercise::all().filter(|exercise| !FIRST_SECTION.contains(exercise)) {
        if attempts.iter().any(|attempt| attempt.exercise == exercise) {
            code.bits(1, 1);
            code.number(exercise.index() as u64, 3);
            write_section(code, &[exercise]);
        }
    }
}

/// Calls `read_section` with the kinds of each section, and checks that the code ends there.
pub(super) fn read(
    mut code: Reader,
    detail: Detail,
    mut read_section: impl FnMut(&mut Reader, &[Exercise]) -> Result<(), CodeError>,
) -> Result<Extras, CodeError> {
    read_section(&mut code, &FIRST_SECTION)?;
    let mut extras = Extras::default();
    let mut last_place = None;
    while code.take_set_bit() {
        let place = code.number(3)?;
        if Some(place) <= last_place {
            return Err(CodeError::Mistyped);
        }
        last_place = Some(place);
        match place {
            ABOUT_PLACE => extras.about = about::read(&mut code, detail)?,
            ONE_COORDINATE_PLACE => {
                for times in &mut extras.one_coordinate {
                    *times = code.number(2)?.try_into().or(Err(CodeError::Mistyped))?;
                }
            }
            _ => {
                let kind = usize::try_from(place).ok().and_then(|place| KINDS.get(place));
                read_section(&mut code, &[kind.ok_or(CodeError::Newer)?.exercise])?;
            }
        }
    }
    code.end()?;
    Ok(extras)
}

#[cfg(test)]
mod tests {
    use super::super::bits::{read_answers, write_answers};
    use super::*;
    use crate::rules::Point;
    use crate::tasks::Task;

    #[test]
    fn a_section_keeps_only_its_own_kinds_and_reads_them_back_as_those() {
        let point = Point { x: 1, y: -2 };
        let attempt = |exercise| Task::plain(exercise, point).attempt(point.into());
        let attempts: Vec<_> = Exercise::all().map(attempt).collect();
        for exercise in Exercise::all() {
            let mut code = Writer::default();
            write_answers(&mut code, &[exercise], &attempts, false);
            let mut code = Reader::new(&code.finish()).unwrap();
            assert_eq!(read_answers(&mut code, &[exercise], false), Ok(vec![attempt(exercise)]));
        }
    }
}
