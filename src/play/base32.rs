//! Bits as characters that are easy to copy by hand: Douglas Crockford's base 32, with a check.

use super::{CodeError, CodeKind};
use crate::rules::fold_typed;

/// It leaves out I, L and O, which look like digits, and U.
pub(crate) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MAX_SYMBOLS: usize = 200;
const CHECK_SYMBOLS: usize = 2;
const GROUP: usize = 4;

/// The remainder of the symbols' bits divided by x¹⁰ + x³ + 1: a cyclic redundancy check.
///
/// It changes with any error that lies within ten bits, which is two neighbouring symbols, and it
/// starts from all ones so that a lost leading zero changes it too.
fn check(symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let remainder = bits_of(symbols).fold(0x3ff_u16, |remainder, bit| {
        let overflow = (remainder >> 9 == 1) != bit;
        (remainder << 1 & 0x3ff) ^ if overflow { 0b1001 } else { 0 }
    });
    [(remainder >> 5) as u8, (remainder & 31) as u8]
}

fn bits_of(symbols: &[u8]) -> impl Iterator<Item = bool> {
    symbols.iter().flat_map(|symbol| (0..5).rev().map(move |place| symbol >> place & 1 == 1))
}

fn grouped(symbols: &[u8]) -> String {
    let letters = |group: &[u8]| -> String {
        group.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
    };
    symbols.chunks(GROUP).map(letters).collect::<Vec<_>>().join("-")
}

/// The value of each character, ignoring spaces and dashes.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = Result<u8, CodeError>> {
    let symbol = |typed: char| {
        let meant = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let place = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
        place.map(|place| place as u8).ok_or(CodeError::Character(typed))
    };
    text.chars().filter_map(fold_typed).filter(|typed| !" -_.".contains(*typed)).map(symbol)
}

/// Builds a code, highest bit first.
#[derive(Default)]
pub(crate) struct Writer {
    symbols: Vec<u8>,
    written: usize,
}

impl Writer {
    /// A code that so far has only the prefix of its kind.
    pub fn starting(kind: CodeKind) -> Self {
        let symbols: Vec<_> = kind.prefix().collect();
        Self { written: 5 * symbols.len(), symbols }
    }

    /// Writes the lowest `width` bits of the value.
    pub fn bits(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            self.symbols.resize(self.written / 5 + 1, 0);
            self.symbols[self.written / 5] |=
                ((value >> place & 1) as u8) << (4 - self.written % 5);
            self.written += 1;
        }
    }

    /// Writes any value in groups of `width` bits, lowest first. A bit after each says if more
    /// follow.
    pub fn number(&mut self, value: u64, width: u32) {
        let rest = value >> width;
        self.bits(value, width);
        self.bits((rest > 0).into(), 1);
        if rest > 0 {
            self.number(rest, width);
        }
    }

    /// Writes a bit for the sign, then the absolute value.
    pub fn signed(&mut self, value: i32) {
        self.bits((value < 0).into(), 1);
        self.number(value.unsigned_abs().into(), 4);
    }

    pub fn finish(mut self) -> String {
        self.symbols.extend(check(&self.symbols));
        grouped(&self.symbols)
    }
}

/// Takes apart what a [`Writer`] built.
pub(crate) struct Reader {
    symbols: Vec<u8>,
    bits: std::vec::IntoIter<bool>,
}

impl Reader {
    pub fn new(text: &str) -> Result<Self, CodeError> {
        Self::at_most(text, MAX_SYMBOLS)
    }

    /// Reads a code of up to `limit` characters. A code that nobody types may be long.
    pub fn at_most(text: &str, limit: usize) -> Result<Self, CodeError> {
        let symbols: Vec<u8> = symbols(text).take(limit + 1).collect::<Result<_, _>>()?;
        if symbols.is_empty() {
            return Err(CodeError::Empty);
        }
        if symbols.len() > limit {
            return Err(CodeError::TooLong);
        }
        match symbols.split_last_chunk() {
            Some((data, given)) if check(data) == *given => {
                Ok(Self { bits: bits_of(data).collect::<Vec<_>>().into_iter(), symbols })
            }
            _ => Err(CodeError::Mistyped),
        }
    }

    /// Reads past the prefix of that kind of code, and refuses any other.
    pub fn expect_prefix(&mut self, kind: CodeKind) -> Result<(), CodeError> {
        for symbol in kind.prefix() {
            if self.bits(5)? != u64::from(symbol) {
                return Err(CodeError::Mistyped);
            }
        }
        Ok(())
    }

    /// The code as a [`Writer`] would spell it.
    pub fn tidied(&self) -> String {
        grouped(&self.symbols)
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        self.bits.next().ok_or(CodeError::Mistyped)
    }

    /// Takes the next bit only if it is set, which tells further fields from the final padding.
    pub fn take_set_bit(&mut self) -> bool {
        let is_set = self.bits.as_slice().first() == Some(&true);
        if is_set {
            self.bits.next();
        }
        is_set
    }

    pub fn bits(&mut self, width: u32) -> Result<u64, CodeError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn number(&mut self, width: u32) -> Result<u64, CodeError> {
        let mut value = 0;
        for shift in (0..u64::BITS).step_by(width as usize) {
            value |= self.bits(width)?.checked_mul(1 << shift).ok_or(CodeError::Mistyped)?;
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(CodeError::Mistyped)
    }

    /// Checks that nothing is left but the zeros that fill the last character.
    pub fn end(mut self) -> Result<(), CodeError> {
        let is_padding = self.bits.len() < 5 && self.bits.all(|bit| !bit);
        if is_padding { Ok(()) } else { Err(CodeError::Mistyped) }
    }

    pub fn signed(&mut self) -> Result<i16, CodeError> {
        let negative = self.flag()?;
        let size = i16::try_from(self.number(4)?).map_err(|_| CodeError::Mistyped)?;
        Ok(if negative { -size } else { size })
    }
}
