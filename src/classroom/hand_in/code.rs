//! A hand-in short enough to copy by hand. This is a stored format.
//!
//! A wrong answer takes nearly three characters, so the first few are listed and all other first
//! tries are only counted. The class's table is then exact however badly the game went.

use super::about::Detail;
use super::bits::{read_answers, write_answers};
use super::sections::{self, Extras, FIRST_SECTION};
use crate::classroom::assignment::About;
use crate::classroom::work::{Identity, SHORT_ID_BITS};
use crate::classroom::{Tallies, Tally, Work};
use crate::play::base32::{Reader, Writer};
use crate::play::{CodeError, CodeKind};
use crate::rules::Seed;
use crate::tasks::{Attempt, Exercise, Slip, first_tries};

/// The characters that listed answers may fill. A code is longer only if its counts alone need
/// more.
const ROOM: usize = 40;
/// No more answers than this could fit.
const MOST_LISTED: usize = 12;

pub(super) fn write(id: Seed, about: &About, attempts: &[Attempt]) -> String {
    // An answer with a diagram is too long to list.
    let (wrong, right): (Vec<_>, Vec<_>) =
        first_tries(attempts).partition(|it| !it.is_right() && !it.exercise.has_diagram());
    let listing = |count| {
        let (listed, rest) = wrong.split_at(count);
        let counted = Tallies::of(&[rest, &right].concat());
        let mut code = Writer::starting(CodeKind::HandIn);
        code.bits(Identity::shorten(id).into(), SHORT_ID_BITS);
        let one_coordinate =
            FIRST_SECTION.map(|kind| counted[kind].times(Slip::OneCoordinate) as u32);
        let extras = Extras { about: about.clone(), one_coordinate };
        sections::write(&mut code, &extras, Detail::Brief, attempts, |code, kinds| {
            write_section(code, kinds, listed, &counted);
        });
        code.finish()
    };
    // Choose the code that lists the most answers and still fits. If none fits, choose the
    // shortest.
    let codes = (0..=wrong.len().min(MOST_LISTED)).rev().map(listing);
    let length = |code: &String| code.bytes().filter(|&byte| byte != b'-').count().max(ROOM);
    codes.min_by_key(length).unwrap_or_default()
}

fn write_section(code: &mut Writer, kinds: &[Exercise], listed: &[Attempt], counted: &Tallies) {
    let right: Vec<_> = kinds.iter().flat_map(|&kind| counted[kind].right).collect();
    let wrong: Vec<_> = kinds.iter().flat_map(|&kind| counted[kind].wrong).collect();
    let slips = kinds.iter().flat_map(|&kind| counted[kind].first_release_slips(kind));
    let slips: Vec<_> = slips.map(|(_, times)| times).collect();
    write_counts(code, &right);
    write_answers(code, kinds, listed, true);
    let has_unlisted_slips = wrong.iter().any(|&count| count > 0);
    code.bits(has_unlisted_slips.into(), 1);
    if has_unlisted_slips {
        write_counts(code, &wrong);
        write_counts(code, &slips);
    }
}

/// Two bits for the width that suits these counts best, then each as a number of that width.
fn write_counts(code: &mut Writer, counts: &[u32]) {
    let size = |width: &u32| -> u32 {
        counts.iter().map(|count| (count.max(&1).ilog2() / width + 1) * (width + 1)).sum()
    };
    let width = (1..=4).min_by_key(size).unwrap_or(1);
    code.bits((width - 1).into(), 2);
    for &count in counts.iter() {
        code.number(count.into(), width);
    }
}

/// Adds a section's counts to `counted`, and gives the answers that it lists.
fn read_section(
    code: &mut Reader,
    kinds: &[Exercise],
    counted: &mut Tallies,
) -> Result<Vec<Attempt>, CodeError> {
    read_regions(code, kinds, counted, |tally| &mut tally.right)?;
    let listed = read_answers(code, kinds, true)?;
    let has_unlisted_slips = code.flag()?;
    if has_unlisted_slips {
        read_regions(code, kinds, counted, |tally| &mut tally.wrong)?;
        let width = read_width(code)?;
        for &exercise in kinds {
            for (slip, _) in Tally::default().first_release_slips(exercise) {
                counted[exercise].set_times(slip, read_count(code, width)?);
            }
        }
    }
    Ok(listed)
}

/// Reads each kind's count for each region into the `row` of its tally.
fn read_regions(
    code: &mut Reader,
    kinds: &[Exercise],
    counted: &mut Tallies,
    row: fn(&mut Tally) -> &mut [u32],
) -> Result<(), CodeError> {
    let width = read_width(code)?;
    for &exercise in kinds {
        for count in row(&mut counted[exercise]) {
            *count = read_count(code, width)?;
        }
    }
    Ok(())
}

fn read_width(code: &mut Reader) -> Result<u32, CodeError> {
    Ok(code.bits(2)? as u32 + 1)
}

fn read_count(code: &mut Reader, width: u32) -> Result<u32, CodeError> {
    code.number(width)?.try_into().or(Err(CodeError::Mistyped))
}

/// Gives work with an empty name, since the name is written beside the code and not in it.
pub(super) fn read(text: &str) -> Result<Work, CodeError> {
    let mut code = Reader::new(text)?;
    code.expect_prefix(CodeKind::HandIn)?;
    let identity = Identity::Short(code.bits(SHORT_ID_BITS)? as u32);
    let mut counted = Tallies::default();
    let mut listed = Vec::new();
    let Extras { about, one_coordinate } = sections::read(code, Detail::Brief, |code, kinds| {
        listed.extend(read_section(code, kinds, &mut counted)?);
        Ok(())
    })?;
    for (kind, times) in FIRST_SECTION.into_iter().zip(one_coordinate) {
        let tally = &mut counted[kind];
        let unclear = (tally.times(Slip::Unclear) as u32).checked_sub(times);
        tally.set_times(Slip::Unclear, unclear.ok_or(CodeError::Mistyped)?);
        tally.set_times(Slip::OneCoordinate, times);
    }
    if !counted.is_sound() {
        return Err(CodeError::Mistyped);
    }
    Ok(Work::new("", identity, about, listed, counted))
}
