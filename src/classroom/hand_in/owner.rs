//! Works out whose each code in a text is, from the names that stand around it.
//!
//! A name may come before its code or after it. Where the text can be read in two ways, the code
//! gets no name, and the teacher is asked.

use super::heap::Span;
use crate::classroom::name::Name;
use crate::classroom::{MAX_NAME, tidy_name};
use crate::rules::fold_typed;

/// Words of greetings, apologies and labels, in the game's languages. None is a likely name.
const REMARKS: &str = "\
    hi hello dear thanks thank sorry late please here this that is was it my mine your code codes \
    homework hand-in answer answers name done finished again and from subject re fwd miss sir mr \
    mrs ms bonjour salut merci desole desolee pardon retard voici voila mon devoir devoirs madame \
    monsieur nom cordialement et hola gracias perdon siento tarde aqui codigo tarea deberes profe \
    nombre saludos hallo danke entschuldigung spat verspatet hier mein ist hausaufgabe hausaufgaben \
    frau herr grusse und";
/// Words of a name that have no capital.
const PARTICLES: &str =
    "al ben bin da de del della den der di dos du el la las le los van von y zu";
/// What stands between the cells of a table, or the items of a list.
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// The most characters on either side of a code in which its name is looked for.
const REACH: usize = 300;

pub(super) enum Owner {
    Named(String),
    /// It may be one of these, or somebody else.
    Perhaps(Vec<String>),
}

/// How surely some words are a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// They stand on another line, with nothing to tie them to the code.
    Nearby,
    /// They have no capitals.
    Lowercase,
    Capitalised,
    /// They are in brackets, before a colon, or in a cell of their own.
    Marked,
}

#[derive(Clone)]
struct Candidate {
    name: String,
    sureness: Sureness,
}

/// The names on the two sides of one code.
#[derive(Clone, Default)]
struct Sides {
    before: Option<Candidate>,
    after: Option<Candidate>,
}

/// The owner of each span that is a code with a name near it.
pub(super) fn of_each(text: &[char], spans: &[Span]) -> Vec<Option<Owner>> {
    // The text before each span, and then the text after the last.
    let starts = [0].into_iter().chain(spans.iter().map(|span| span.range.end));
    let ends = spans.iter().map(|span| span.range.start).chain([text.len()]);
    let gaps: Vec<_> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
    let mut all = Vec::new();
    for (span, around) in spans.iter().zip(gaps.windows(2)) {
        let before = &around[0][around[0].len().saturating_sub(REACH)..];
        let after = &around[1][..around[1].len().min(REACH)];
        let is_first = all.is_empty();
        let is_last = all.len() + 1 == spans.len();
        let sides = || Sides::of(&folded(before), &folded(after), is_first, is_last);
        all.push(if span.is_code { sides() } else { Sides::default() });
    }
    // A run is a row of codes in which each name between two of them could belong to either.
    let mut owners = Vec::new();
    let mut start = 0;
    for end in 1..=all.len() {
        if end == all.len() || !is_shared(&all[end - 1], &all[end], gaps[end]) {
            owners.extend(share_out(&all[start..end]));
            start = end;
        }
    }
    owners
}

fn folded(text: &[char]) -> String {
    let is_punctuation = |plain: &char| "():,;|".contains(*plain);
    text.iter().map(|&typed| fold_typed(typed).filter(is_punctuation).unwrap_or(typed)).collect()
}

/// Whether both codes have found the one name that stands between them.
fn is_shared(left: &Sides, right: &Sides, gap: &[char]) -> bool {
    let Some((after, before)) = left.after.as_ref().zip(right.before.as_ref()) else {
        return false;
    };
    let is_written_twice = || folded(gap).matches(&after.name).count() > 1;
    after.name == before.name && !is_written_twice()
}

/// The two ends of a run show whether its names come first or last.
fn share_out(run: &[Sides]) -> Vec<Option<Owner>> {
    if let [alone] = run {
        return vec![alone.owner()];
    }
    let first = run[0].before.as_ref().map(|candidate| candidate.sureness);
    let last = run[run.len() - 1].after.as_ref().map(|candidate| candidate.sureness);
    let owner = |sides: &Sides| {
        let before = sides.before.clone().filter(|_| first > last);
        let after = sides.after.clone().filter(|_| last > first);
        Sides { before, after }.owner()
    };
    run.iter().map(owner).collect()
}

impl Sides {
    fn of(before: &str, after: &str, is_first: bool, is_last: bool) -> Self {
        let mut above = before.rsplit('\n');
        let mut below = after.split('\n');
        let on_its_line = Self {
            before: above.next().and_then(name_before),
            after: below.next().and_then(name_after),
        };
        if on_its_line.before.is_some() || on_its_line.after.is_some() {
            return on_its_line;
        }
        // A line that another code is on belongs to that code.
        let mut above: Vec<_> = above.collect();
        let mut below: Vec<_> = below.collect();
        above.truncate(above.len().saturating_sub((!is_first).into()));
        below.truncate(below.len().saturating_sub((!is_last).into()));
        let has_text = |line: &&str| !trimmed(line).is_empty();
        let above = above.into_iter().find(has_text);
        let below = below.into_iter().find(has_text).filter(|line| !line.trim().ends_with(':'));
        Self { before: above.and_then(name_on_line), after: below.and_then(name_on_line) }
    }

    fn owner(&self) -> Option<Owner> {
        let all = || self.before.iter().chain(&self.after);
        let best = all().map(|candidate| candidate.sureness).max()?;
        let surest = all().filter(|candidate| candidate.sureness == best);
        let mut names: Vec<_> = surest.map(|candidate| candidate.name.clone()).collect();
        // Of "Sam Baker" and "sam", the name in brackets is the one that the pupil gave the game.
        if let [first, second] = &names[..] {
            let [first, second] = [first, second].map(|name| Name::new(name));
            if second.is_short_for(&first) || first.is_short_for(&second) {
                names.remove(0);
            }
        }
        if names.len() == 1 && best > Sureness::Nearby {
            names.pop().map(Owner::Named)
        } else {
            Some(Owner::Perhaps(names))
        }
    }
}

/// The text without the marks of a quotation, a list or a sentence around it.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|mark: char| mark.is_whitespace() || "\"“”«»*•>=-–—.!:,;|".contains(mark))
}

fn name_before(text: &str) -> Option<Candidate> {
    let end = text.trim_end_matches([' ', '\u{a0}', '"', '(', '[']);
    let inside =
        trimmed(end).strip_suffix([')', ']']).and_then(|text| text.rsplit_once(['(', '[']));
    if let Some(candidate) = inside.and_then(|(_, inside)| in_brackets(inside)) {
        return Some(candidate);
    }
    if let Some(separator) = end.chars().last().filter(|last| SEPARATORS.contains(last)) {
        return in_cells(end.split(separator));
    }
    if let Some(label) = end.trim_end().strip_suffix(':') {
        return in_label(label, true);
    }
    // In "Bo: here is my code", the label is who is speaking.
    let speaker = || in_label(end.rsplit_once(": ")?.0, true).filter(|it| is_capitalised(&it.name));
    in_label(end, false).filter(|it| it.sureness > Sureness::Lowercase).or_else(|| {
        // A name in brackets after the code still wins.
        let speaker = speaker().map(|it| Candidate { sureness: Sureness::Capitalised, ..it });
        speaker.or_else(|| in_label(end, false))
    })
}

/// The name at the end of a text. A chat puts the time before it, and a list puts a number there.
fn in_label(text: &str, is_marked: bool) -> Option<Candidate> {
    let label = trimmed(text).rsplit([':', ']', ')']).next()?.rsplit(" - ").next()?;
    as_name(
        trimmed(label.trim_start().trim_start_matches(|mark: char| mark.is_ascii_digit())),
        is_marked,
    )
}

fn name_after(text: &str) -> Option<Candidate> {
    let start = text.trim_start_matches([' ', '\u{a0}', '"', ')', ']']);
    let unmarked =
        start.trim_start_matches(|mark: char| mark.is_whitespace() || "-–:,;".contains(mark));
    let inside = unmarked.strip_prefix('(').and_then(|text| text.split_once(')'));
    let inside = inside.or_else(|| unmarked.strip_prefix('[')?.split_once(']'));
    if let Some((inside, _)) = inside {
        return in_brackets(inside);
    }
    // A name before a colon is the label of what follows.
    if start.trim_end().ends_with(':') {
        return None;
    }
    match start.chars().next().filter(|first| SEPARATORS.contains(first)) {
        Some(separator) => in_cells(start.split(separator)),
        None => as_name(trimmed(start.split(['(', ',', ';']).next()?), false),
    }
}

/// A line of its own is surely a name only in brackets or before a colon.
fn name_on_line(line: &str) -> Option<Candidate> {
    let text = trimmed(line);
    if let Some(inside) = text.strip_circumfix('(', ')') {
        return in_brackets(inside);
    }
    let candidate = in_label(text, false).filter(|name| name.sureness == Sureness::Capitalised)?;
    let sureness = if line.trim().ends_with(':') { Sureness::Marked } else { Sureness::Nearby };
    Some(Candidate { sureness, ..candidate })
}

/// The game writes any name in brackets, however odd, so only a remark is passed over.
fn in_brackets(inside: &str) -> Option<Candidate> {
    let name = tidy_name(inside);
    if name.is_empty() || inside.chars().count() > 2 * MAX_NAME || is_remark(&name) {
        return None;
    }
    let is_phrase = name.split(' ').count() > 2 && !is_capitalised(&name);
    Some(Candidate { name, sureness: if is_phrase { Sureness::Nearby } else { Sureness::Marked } })
}

/// A first name and a surname may have a cell each. Dates, marks and addresses are passed over.
fn in_cells<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Candidate> {
    let mut names: Vec<_> = cells.filter_map(|cell| as_name(trimmed(cell), true)).collect();
    if names.len() == 1 {
        return names.pop();
    }
    names.retain(|candidate| !candidate.name.contains(char::is_numeric));
    let sureness = if names.len() > 2 { Sureness::Nearby } else { Sureness::Marked };
    let names: Vec<_> = names.into_iter().map(|candidate| candidate.name).collect();
    (!names.is_empty()).then(|| Candidate { name: tidy_name(&names.join(" ")), sureness })
}

fn as_name(text: &str, is_marked: bool) -> Option<Candidate> {
    let name = tidy_name(text);
    let words = name.split(' ').count();
    let is_address = name.contains(['@', '/', '=', '<', '>', '?', '(', ')']);
    if !name.starts_with(char::is_alphabetic) || is_address || is_remark(&name) {
        return None;
    }
    // "Pupil 12" may be on a class list, but "Week 3" has the same shape.
    if words > 1 && name.contains(char::is_numeric) {
        return Some(Candidate { name, sureness: Sureness::Nearby });
    }
    let sureness = match (is_capitalised(&name), words) {
        (true, ..=5) | (false, ..=2) if is_marked => Sureness::Marked,
        (true, ..=5) => Sureness::Capitalised,
        (false, 1) => Sureness::Lowercase,
        (false, 2) => Sureness::Nearby,
        _ => return None,
    };
    Some(Candidate { name, sureness })
}

fn is_capitalised(name: &str) -> bool {
    let is_particle = |word: &str| PARTICLES.split(' ').any(|particle| particle == word);
    name.split(' ').all(|word| !word.starts_with(char::is_lowercase) || is_particle(word))
}

/// "Hi Miss" is a remark, and so is "sorry it is late". "My Nguyen" and "Anna Herr" are names.
fn is_remark(text: &str) -> bool {
    let is_listed = |word: &&str| {
        let word = Name::new(trimmed(word));
        REMARKS.split(' ').any(|remark| word.is_plainly(remark))
    };
    let listed = text.split(' ').filter(is_listed).count();
    let words = text.split(' ').count();
    if is_capitalised(text) { 2 * listed > words } else { listed > 0 }
}
