//! Makes drawings of letters into a TrueType font, which is the only way to give egui a new letter.
//!
//! Each run of ink in a row of pixels becomes a rectangle. Only the tables that egui reads are written.

use std::collections::BTreeMap;

use crate::app::platform::Drawing;

/// The font's units to a pixel of a drawing.
const UNITS: i32 = 16;
const EM: i32 = Drawing::EM as i32 * UNITS;
/// Those of our own font, as shares of its em, so that both stand on one line.
const ASCENT: i32 = EM * 969 / 1000;
const DESCENT: i32 = -EM * 241 / 1000;

pub struct Letter {
    pub alone: Drawing,
    /// In a script that joins its letters: its forms at the start, in the middle and at the end of a word.
    pub joined: Option<[Drawing; 3]>,
}

/// Numbers of 16 bits, signed or not, as a font file holds them.
fn words(numbers: impl IntoIterator<Item = i32>) -> Vec<u8> {
    numbers.into_iter().flat_map(|number| (number as u16).to_be_bytes()).collect()
}

fn longs(numbers: impl IntoIterator<Item = usize>) -> Vec<u8> {
    numbers.into_iter().flat_map(|number| (number as u32).to_be_bytes()).collect()
}

pub fn build(letters: &BTreeMap<char, Letter>) -> Vec<u8> {
    // Glyph 0 stands for a missing letter.
    let missing = Drawing::blank(0);
    let mut glyphs = vec![&missing];
    let mut groups = Vec::new();
    let mut joining = Vec::new();
    for (&letter, Letter { alone, joined }) in letters {
        groups.extend([letter as usize, letter as usize, glyphs.len()]);
        if joined.is_some() {
            joining.push(glyphs.len() as i32);
        }
        glyphs.push(alone);
        glyphs.extend(joined.iter().flatten());
    }

    let mut outlines = Vec::new();
    let mut offsets = vec![0];
    let mut metrics = Vec::new();
    for drawing in &glyphs {
        let boxes = rectangles(drawing);
        let left = boxes.iter().map(|[left, ..]| *left).min().unwrap_or(0);
        metrics.extend([drawing.advance as i32 * UNITS, left]);
        outlines.extend(outline(&boxes, left));
        offsets.push(outlines.len());
    }

    let count = glyphs.len() as i32;
    let ranges = longs([16 + 4 * groups.len(), 0, groups.len() / 3]);
    let cmap = [words([0, 1, 3, 10]), longs([12]), words([12, 0]), ranges, longs(groups)].concat();
    let magic_number = [0x5f0f, 0x3cf5];
    let head = [&[1, 0, 0, 0, 0, 0][..], &magic_number, &[0, EM], &[0; 15], &[1, 0]].concat();
    let hhea = [&[1, 0, ASCENT, DESCENT][..], &[0; 13], &[count]].concat();
    file(&[
        (b"GSUB", joining_forms(&joining)),
        (b"cmap", cmap),
        (b"glyf", outlines),
        (b"head", words(head)),
        (b"hhea", words(hhea)),
        (b"hmtx", words(metrics)),
        (b"loca", longs(offsets)),
        (b"maxp", words([&[1, 0, count][..], &[0; 13]].concat())),
    ])
}

/// The left, bottom, right and top of each run of ink, in the font's units.
fn rectangles(drawing: &Drawing) -> Vec<[i32; 4]> {
    let mut boxes = Vec::new();
    for (row, pixels) in (0..).zip(drawing.ink.chunks(Drawing::SIDE)) {
        let top = Drawing::BASELINE as i32 - row;
        let mut left = -(Drawing::ORIGIN as i32);
        for run in pixels.chunk_by(|a, b| a == b) {
            let right = left + run.len() as i32;
            if run[0] {
                boxes.push([left, top - 1, right, top].map(|pixels| pixels * UNITS));
            }
            left = right;
        }
    }
    boxes
}

/// A glyph of the `glyf` table, with a contour for each rectangle.
fn outline(boxes: &[[i32; 4]], left: i32) -> Vec<u8> {
    const ON_CURVE: u8 = 1;
    if boxes.is_empty() {
        return Vec::new();
    }
    let count = boxes.len() as i32;
    let xs = boxes.iter().flat_map(|&[left, _, right, _]| [left, left, right, right]);
    let ys = boxes.iter().flat_map(|&[_, bottom, _, top]| [bottom, top, top, bottom]);
    [
        words([count, left, DESCENT, EM, ASCENT]),
        words((0..count).map(|contour| 4 * contour + 3)),
        // There are no hinting instructions.
        words([0]),
        vec![ON_CURVE; 4 * boxes.len()],
        steps(xs),
        steps(ys),
    ]
    .concat()
}

/// Each coordinate is stored as the step from the one before.
fn steps(coordinates: impl Iterator<Item = i32>) -> Vec<u8> {
    let mut last = 0;
    words(coordinates.map(|next| next - std::mem::replace(&mut last, next)))
}

/// The `GSUB` table that joins Arabic. The three glyphs after each of `joining` are its joined forms.
fn joining_forms(joining: &[i32]) -> Vec<u8> {
    let scripts = [words([1]), b"arab".into(), words([8, 4, 0, 0, 0xffff, 3, 0, 1, 2])].concat();
    let mut features = words([3]);
    for (tag, offset) in [(b"fina", 20), (b"init", 26), (b"medi", 32)] {
        features.extend(tag);
        features.extend(words([offset]));
    }
    features.extend(words([0, 1, 2, 0, 1, 0, 0, 1, 1]));
    // Each lookup adds 1, 2 or 3 to the glyph. They share the list of glyphs that comes after them.
    let mut lookups = words([3, 8, 22, 36]);
    for (step, to_list) in [(1, 34), (2, 20), (3, 6)] {
        lookups.extend(words([1, 0, 1, 8, 1, to_list, step]));
    }
    lookups.extend(words([1, joining.len() as i32]));
    lookups.extend(words(joining.iter().copied()));
    let features_at = 10 + scripts.len() as i32;
    let header = words([1, 0, 10, features_at, features_at + features.len() as i32]);
    [header, scripts, features, lookups].concat()
}

/// The tables, which must be in the order of their tags, behind their directory.
fn file(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut directory = words([1, 0, tables.len() as i32, 0, 0, 0]);
    let start = directory.len() + 16 * tables.len();
    let mut contents = Vec::new();
    for (tag, table) in tables {
        directory.extend(*tag);
        directory.extend(longs([0, start + contents.len(), table.len()]));
        contents.extend(table);
        contents.resize(contents.len().next_multiple_of(4), 0);
    }
    [directory, contents].concat()
}
