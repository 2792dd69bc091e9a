//! The value of a hand-in link: the name, the identity and every answer. This is a stored format.
//!
//! It has only capitals and digits, which no mail program or learning platform rewrites.

use super::about::{Detail, read_text, write_text};
use super::bits::{read_answers, write_answers};
use super::sections::{self, Extras};
use crate::classroom::assignment::About;
use crate::classroom::work::Identity;
use crate::classroom::{Tallies, Work};
use crate::play::base32::{Reader, Writer};
use crate::play::{CodeError, CodeKind};
use crate::rules::Seed;
use crate::tasks::Attempt;

pub(super) const KEY: &str = "hand-in";
/// This is twice the length of a link with two tasks at every point of the largest board.
pub(super) const MAX_SYMBOLS: usize = 32_000;
const VERSION: u64 = 2;

pub(super) fn write(name: &str, id: Seed, about: &About, attempts: &[Attempt]) -> String {
    let mut code = Writer::starting(CodeKind::HandInLink);
    code.bits(VERSION, 5);
    code.bits(id.0, 64);
    write_text(&mut code, name);
    let extras = Extras { about: about.clone(), ..Extras::default() };
    sections::write(&mut code, &extras, Detail::Full, attempts, |code, kinds| {
        write_answers(code, kinds, attempts, false)
    });
    code.finish().replace('-', "")
}

pub(super) fn read(value: &str) -> Result<Work, CodeError> {
    let mut code = Reader::at_most(value, MAX_SYMBOLS)?;
    code.expect_prefix(CodeKind::HandInLink)?;
    match code.bits(5)? {
        0 => return Err(CodeError::Mistyped),
        1..=VERSION => {}
        _ => return Err(CodeError::Newer),
    }
    let id = Seed(code.bits(64)?);
    let name = read_text(&mut code)?;
    let mut answers = Vec::new();
    let Extras { about, .. } = sections::read(code, Detail::Full, |code, kinds| {
        answers.extend(read_answers(code, kinds, false)?);
        Ok(())
    })?;
    Ok(Work::new(&name, Identity::Whole(id), about, answers, Tallies::default()))
}
