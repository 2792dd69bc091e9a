//! A list of answers as bits, which links and codes share. This is a stored format.

use crate::play::CodeError;
use crate::play::base32::{Reader, Writer};
use crate::rules::{Axis, Line, Point};
use crate::tasks::{Attempt, Diagram, Exercise, Turn};

/// The usual wrong answers for a point, each of which takes three bits in place of a pair.
fn usual_wrong_answers(Point { x, y }: Point) -> [Point; 8] {
    let (minus_x, minus_y) = (x.wrapping_neg(), y.wrapping_neg());
    let [left, right] = [-1, 1].map(|step| (x.wrapping_add(step), y));
    let [down, up] = [-1, 1].map(|step| (x, y.wrapping_add(step)));
    [(y, x), (minus_x, y), (x, minus_y), (minus_x, minus_y), left, right, down, up]
        .map(|(x, y)| Point { x, y })
}

/// 0, −1, 1, −2… become 0, 1, 2, 3…
fn zigzag(value: i32) -> u64 {
    u64::from((value << 1 ^ value >> 31) as u32)
}

fn unzigzag(value: u64) -> Result<i32, CodeError> {
    let value = u32::try_from(value).map_err(|_| CodeError::Mistyped)?;
    Ok((value >> 1) as i32 ^ -((value & 1) as i32))
}

/// The bits that tell a section's kinds apart: one for two kinds, and none for one.
fn kind_bits(kinds: &[Exercise]) -> u32 {
    kinds.len().next_power_of_two().ilog2()
}

/// Writes the answers that are of these kinds. With `all_wrong`, none has a bit for being wrong.
pub(super) fn write_answers(
    code: &mut Writer,
    kinds: &[Exercise],
    answers: &[Attempt],
    all_wrong: bool,
) {
    let with_place = |answer: &Attempt| {
        let place = kinds.iter().position(|&kind| kind == answer.exercise)?;
        Some((place, *answer))
    };
    let answers: Vec<_> = answers.iter().filter_map(with_place).collect();
    code.number(answers.len() as u64, 3);
    let numbers = answers.iter().flat_map(|(_, answer)| [answer.wanted.x, answer.wanted.y]);
    let Some(largest) = numbers.map(zigzag).max() else { return };
    let width = largest.max(1).ilog2() + 1;
    code.number((width - 1).into(), 2);
    for (kind_place, Attempt { exercise, wanted, given, diagram, wrong_line }) in answers {
        code.bits(kind_place as u64, kind_bits(kinds));
        code.bits(zigzag(wanted.x), width);
        code.bits(zigzag(wanted.y), width);
        if !all_wrong {
            code.bits((given != wanted).into(), 1);
        }
        if given != wanted {
            let usual = usual_wrong_answers(wanted).iter().position(|&slip| slip == given);
            code.bits(usual.is_some().into(), 1);
            match usual {
                Some(place) => code.bits(place as u64, 3),
                None => write_numbers(code, [given.x, given.y]),
            }
        }
        if exercise.has_diagram() {
            write_diagram(code, diagram, wrong_line);
        }
    }
}

fn write_numbers(code: &mut Writer, numbers: [i32; 2]) {
    numbers.into_iter().for_each(|number| code.number(zigzag(number), 4));
}

fn read_point(code: &mut Reader) -> Result<Point, CodeError> {
    Ok(Point { x: unzigzag(code.number(4)?)?, y: unzigzag(code.number(4)?)? })
}

/// A bit says whether each point and each line follows. One that does not is at its default.
fn write_diagram(code: &mut Writer, diagram: Diagram, wrong_line: Option<Line>) {
    for point in [diagram.from, diagram.current] {
        code.bits((point != Point::ORIGIN).into(), 1);
        if point != Point::ORIGIN {
            write_numbers(code, [point.x, point.y]);
        }
    }
    code.bits(diagram.turn as u64, 2);
    for line in [Some(diagram.line).filter(|&line| line != Line::default()), wrong_line] {
        code.bits(line.is_some().into(), 1);
        if let Some(Line { subject, slope, intercept }) = line {
            code.bits(subject as u64, 1);
            write_numbers(code, [slope, intercept]);
        }
    }
}

fn read_diagram(code: &mut Reader) -> Result<(Diagram, Option<Line>), CodeError> {
    let mut point = || if code.flag()? { read_point(code) } else { Ok(Point::ORIGIN) };
    let from = point()?;
    let current = point()?;
    let turn = *Turn::ALL.get(code.bits(2)? as usize).ok_or(CodeError::Newer)?;
    let mut line = || -> Result<_, CodeError> {
        if !code.flag()? {
            return Ok(None);
        }
        let subject = Axis::BOTH[code.bits(1)? as usize];
        let Point { x: slope, y: intercept } = read_point(code)?;
        Ok(Some(Line { subject, slope, intercept }))
    };
    let diagram = Diagram { from, current, turn, line: line()?.unwrap_or_default() };
    Ok((diagram, line()?))
}

pub(super) fn read_answers(
    code: &mut Reader,
    kinds: &[Exercise],
    all_wrong: bool,
) -> Result<Vec<Attempt>, CodeError> {
    let count = code.number(3)?;
    if count == 0 {
        return Ok(Vec::new());
    }
    let width = match code.number(2)? {
        less_one @ 0..32 => less_one as u32 + 1,
        _ => return Err(CodeError::Mistyped),
    };
    let answer = |_| {
        let kind_place = code.bits(kind_bits(kinds))? as usize;
        let exercise = *kinds.get(kind_place).ok_or(CodeError::Mistyped)?;
        let wanted = Point { x: unzigzag(code.bits(width)?)?, y: unzigzag(code.bits(width)?)? };
        let given = if !(all_wrong || code.flag()?) {
            wanted
        } else if code.flag()? {
            usual_wrong_answers(wanted)[code.bits(3)? as usize]
        } else {
            read_point(code)?
        };
        let (diagram, wrong_line) =
            if exercise.has_diagram() { read_diagram(code)? } else { Default::default() };
        Ok(Attempt { exercise, wanted, given, diagram, wrong_line })
    };
    (0..count).map(answer).collect()
}
