//! Finds links and codes in any text, such as a pile of mails.
//!
//! Either may be broken by spaces or line ends, and run on into other words. Both know their own
//! length and carry a check, so pieces are joined until they read.

use std::ops::Range;

use super::owner::{self, Owner};
use super::{HandInError, code, link};
use crate::classroom::{Source, Work, tidy_name};
use crate::play::base32::Reader;
use crate::play::{CodeError, CodeKind};
use crate::rules::fold_typed;

const MAX_BYTES: usize = 4 << 20;
/// The most places in one text that start like a link or a code, and are not one.
const MAX_MISSES: usize = 10_000;
/// The most pieces that are joined.
const MAX_PIECES: usize = 32;
/// The fewest and the most characters of a code.
const CODE_LENGTH: std::ops::RangeInclusive<usize> = 12..=80;
/// The ways in which mail filters write the dash in a link's key, and the equals sign after it.
const DASHES: [&str; 4] = ["-", "-2d", "%2d", "%252d"];
const EQUALS: [&str; 9] = ["=3d", "=", "%3d", "%253d", "%25253d", "-3d", "-253d", "*3d", "*"];
/// The fewest characters in a link's value.
const SHORTEST_LINK: usize = 19;

/// A link or a code, or something that was meant as one.
pub(in crate::classroom) struct Found {
    pub source: Source,
    pub work: Result<Work, HandInError>,
}

/// Whether the text has a hand-in link in it, whole or not.
pub(in crate::classroom) fn has_link(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.match_indices("hand").any(|(at, _)| after_key(&text, at).is_some())
}

/// Where a link's value starts, if its key starts here.
fn after_key(text: &str, at: usize) -> Option<usize> {
    let after = |from: usize, word: &str| {
        let there = text.get(from..from + word.len())?;
        there.eq_ignore_ascii_case(word).then_some(from + word.len())
    };
    let (first, second) = link::KEY.split_once('-')?;
    let dash = after(at, first)?;
    let equals = DASHES.iter().find_map(|escaped| after(after(dash, escaped)?, second))?;
    let value = EQUALS.iter().find_map(|escaped| after(equals, escaped))?;
    // A lone star is more likely to mark a word as bold.
    (&text[equals..value] != "*" || after(value, "y").is_some()).then_some(value)
}

pub(in crate::classroom) fn search(text: &str) -> Result<Vec<Found>, HandInError> {
    if text.len() > MAX_BYTES {
        return Err(HandInError::TooMuchText);
    }
    let text = Text::new(text);
    let mut found = Vec::new();
    let mut spans = Vec::new();
    let mut at = 0;
    let mut line = 1;
    let mut misses = 0;
    while at < text.plain.len() {
        let mut end = text.word_end(at).max(at + 1);
        let link = text.link_value(at).map(|value| text.link(value));
        let is_bare_link = link.is_none() && text.may_start_link(at);
        let is_code = link.is_none() && !is_bare_link;
        if !is_code || text.may_start_code(at) {
            let reading = if is_code {
                text.code(at)
            } else {
                link.or_else(|| Some(text.link(at)).filter(|reading| reading.work.is_ok()))
            };
            misses += usize::from(reading.as_ref().is_none_or(|reading| reading.work.is_err()));
            if misses > MAX_MISSES {
                return Err(HandInError::TooMuchText);
            }
            if let Some(Reading { work, end: after }) = reading {
                let start = tidy_name(&text.plain[at..after]);
                let source = Source { line: Some(line), start: Some(start), ..Source::default() };
                found.push(Found { source, work });
                spans.push(Span { range: at..after, is_code });
                end = after;
            }
        }
        line += text.plain[at..end].matches('\n').count();
        at = end;
    }
    for (found, owner) in found.iter_mut().zip(owner::of_each(&text.typed, &spans)) {
        match (&mut found.work, owner) {
            (Ok(work), Some(Owner::Named(name))) => work.name = name,
            (Ok(work), Some(Owner::Perhaps(names))) => work.other_names = names,
            (Err(_), Some(Owner::Named(name))) => found.source.name = Some(name),
            _ => {}
        }
    }
    Ok(found)
}

/// Where a link or a code stands in a text, in characters.
pub(super) struct Span {
    pub range: Range<usize>,
    pub is_code: bool,
}

/// A text in two forms, in which the same index gives the same character.
struct Text {
    /// Look-alikes are folded, and any other character that is not ASCII is a tilde.
    plain: String,
    /// The characters as they were typed, from which names are taken.
    typed: Vec<char>,
}

/// What was read at one place in the text.
struct Reading {
    work: Result<Work, HandInError>,
    end: usize,
}

impl Text {
    fn new(text: &str) -> Self {
        // Joiners belong to how some names are spelled.
        let kept = |&c: &char| fold_typed(c).is_some() || matches!(c, '\u{200c}' | '\u{200d}');
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
        let typed: Vec<_> = text.chars().filter(kept).collect();
        let plain = |&c: &char| match c {
            '\n' => c,
            _ => {
                let folded = fold_typed(c).unwrap_or(' ');
                if folded.is_ascii() { folded } else { '~' }
            }
        };
        Self { plain: typed.iter().map(plain).collect(), typed }
    }

    fn skip(&self, from: usize, passed: impl Fn(u8) -> bool) -> usize {
        from + self.plain.as_bytes()[from..].iter().take_while(|&&byte| passed(byte)).count()
    }

    fn word_end(&self, from: usize) -> usize {
        self.skip(from, |byte| byte.is_ascii_alphanumeric())
    }

    /// The places of the words from here on, while only these characters stand between them.
    fn pieces(&self, from: usize, gaps: &[u8]) -> impl Iterator<Item = (usize, usize)> {
        let word = |start| Some((start, self.word_end(start))).filter(|&(_, end)| end > start);
        let next = move |&(_, end): &_| word(self.skip(end, |byte| gaps.contains(&byte)));
        std::iter::successors(word(from), next).take(MAX_PIECES)
    }

    /// Where the value starts, if the word here ends with the first word of the link's key.
    fn link_value(&self, at: usize) -> Option<usize> {
        after_key(&self.plain, self.word_end(at).checked_sub("hand".len())?.max(at))
    }

    /// Whether a word starts here that may be a link's value, whose key has been cut or garbled.
    fn may_start_link(&self, at: usize) -> bool {
        self.word_end(at) - at >= SHORTEST_LINK
            && matches!(self.plain.as_bytes()[at..], [b'Y' | b'y', b'1'..=b'9', ..])
    }

    fn link(&self, from: usize) -> Reading {
        let mut value = String::new();
        let mut last = from;
        // A mail program wraps a long line, and may quote it or end it with an equals sign.
        for (start, end) in self.pieces(from, b" \n>=") {
            if end - from > 2 * link::MAX_SYMBOLS || (start > from && !self.has_break(last, start))
            {
                break;
            }
            value += &self.plain[start..end];
            last = end;
            match link::read(&value) {
                Ok(work) => return Reading { work: Ok(work), end },
                Err(CodeError::Newer) if start == from => {
                    return Reading { work: Err(HandInError::Newer), end };
                }
                Err(_) => {}
            }
        }
        Reading { work: Err(HandInError::DamagedLink), end: self.word_end(from) }
    }

    fn has_break(&self, from: usize, to: usize) -> bool {
        self.plain[from..to].contains('\n')
    }

    /// Whether a word starts here that is not part of an address, and opens as a code would.
    fn may_start_code(&self, at: usize) -> bool {
        let bytes = self.plain.as_bytes();
        let end = self.word_end(at);
        let is_inside = at > 0 && b"/=%&+_".contains(&bytes[at - 1]);
        let grouped = (3..=5).contains(&(end - at)) && bytes.get(end) == Some(&b'-');
        let has_letter = || !bytes[at..end].iter().all(u8::is_ascii_digit);
        !is_inside && ((grouped && has_letter()) || (end - at >= 3 && b"Xx".contains(&bytes[at])))
    }

    fn code(&self, from: usize) -> Option<Reading> {
        let mut joined = String::new();
        let mut newer_end = None;
        for (start, end) in self.pieces(from, b" \n-._>") {
            if joined.len() + end - start > *CODE_LENGTH.end() {
                break;
            }
            joined += &self.plain[start..end];
            match code::read(&joined) {
                Ok(work) => return Some(Reading { work: Ok(work), end }),
                Err(CodeError::Newer) => newer_end = Some(end),
                Err(_) => {}
            }
        }
        if let Some(end) = newer_end {
            return Some(Reading { work: Err(HandInError::Newer), end });
        }
        self.mistyped(from).map(|end| Reading { work: Err(HandInError::Mistyped), end })
    }

    /// The end of something that looks like a hand-in code, though it does not read as one.
    fn mistyped(&self, from: usize) -> Option<usize> {
        let dashed: Vec<_> = self.pieces(from, b"-").collect();
        let &(_, mut end) = dashed.last()?;
        if dashed.len() == 1 && end - from <= 5 {
            // One short group with no dash after it may be followed by groups after spaces.
            let groups = self.pieces(from, b" ").take_while(|(start, end)| end - start <= 5);
            (_, end) = groups.last()?;
        }
        let text = &self.plain[from..end];
        let symbols = text.bytes().filter(u8::is_ascii_alphanumeric).count();
        let fours = text.split([' ', '-']).filter(|group| group.len() == 4).count();
        let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
        let fits = match CodeKind::of(text) {
            // Even the first few groups of a code are reported, so that no pupil is lost silently.
            CodeKind::HandIn if dashed.len() > 1 && fours > 0 => {
                has_digit || text == text.to_ascii_uppercase()
            }
            CodeKind::HandIn => {
                let is_mixed = |group: &str| {
                    group.contains(|c: char| c.is_ascii_digit())
                        && group.contains(char::is_alphabetic)
                };
                let has_shape = fours > 1 || symbols == text.len();
                has_shape && CODE_LENGTH.contains(&symbols) && text.split(' ').any(is_mixed)
            }
            // The X itself may be mistyped. If the check passes, this is another kind of code.
            _ => {
                let has_shape = dashed.len() > 2 && fours > 1 && fours + 2 >= dashed.len();
                let short_groups = dashed.iter().all(|(start, end)| end - start <= 5);
                has_digit && has_shape && short_groups && Reader::new(text).is_err()
            }
        };
        fits.then_some(end)
    }
}
