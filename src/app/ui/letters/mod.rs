//! Letters that our own font lacks, such as those of a name in Arabic or Chinese.
//!
//! After each frame, its text is searched for letters that are new. A desktop gives one of its font
//! files for each. A browser cannot, so it draws the letter, and the drawings are made into a font.
//! A letter that the device lacks too is shown as its number, so two names never look alike.

mod font_file;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontFamily, FontTweak, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use self::font_file::Letter;
use super::gui::Gui;
use crate::app::platform::{Drawing, Platform};

/// The name of the font that is made from drawings.
const DRAWN: &str = "drawn";
/// Further letters stay question marks. It bounds the work that a file of random text can cause.
const MOST_DRAWN: usize = 3000;
/// Next to this, an Arabic letter takes the form that it has inside a word.
const JOINER: char = '\u{200d}';

pub fn plugin(app: &mut App) {
    let add_missing =
        add_missing.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, add_missing);
}

#[derive(Default)]
struct Letters {
    /// Every letter that has been on screen, whichever font has it.
    met: HashSet<char>,
    drawn: BTreeMap<char, Letter>,
}

fn add_missing(
    output: Single<&EguiFullOutput>,
    gui: Res<Gui>,
    platform: Res<Platform>,
    mut letters: Local<Letters>,
) {
    let mut new = Vec::new();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        collect_new(&clipped.shape, &mut letters.met, &mut new);
    }
    if new.is_empty() {
        return;
    }
    gui.ctx.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&FontFamily::Proportional);
        new.retain(|letter| !font.characters().contains_key(letter));
    });
    if new.is_empty() {
        return;
    }

    let mut fonts = gui.ctx.fonts(|fonts| fonts.definitions().clone());
    for letter in new {
        if let Some(file) = platform.font_with(letter) {
            let data = FontData { index: file.index, ..FontData::from_static(file.bytes) };
            fonts.font_data.insert(file.name, Arc::new(data));
        } else if letters.drawn.len() < MOST_DRAWN {
            letters.drawn.insert(letter, draw(letter, &platform));
        }
    }
    if !letters.drawn.is_empty() {
        // Hinting would take each row of pixels for a stroke, and bend it.
        let tweak = FontTweak { hinting: Some(false), ..default() };
        let data = FontData::from_owned(font_file::build(&letters.drawn)).tweak(tweak);
        fonts.font_data.insert(DRAWN.into(), Arc::new(data));
    }
    for family in fonts.families.values_mut() {
        // Our own font stays first, and the others follow it.
        family.truncate(1);
        family.extend(
            fonts.font_data.keys().filter(|name| !super::theme::is_our_font(name)).cloned(),
        );
    }
    gui.ctx.set_fonts(fonts);
    gui.ctx.request_repaint();
}

fn collect_new(shape: &Shape, met: &mut HashSet<char>, new: &mut Vec<char>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect_new(shape, met, new)),
        Shape::Text(text) if !text.galley.text().is_ascii() => {
            let letters = text.galley.text().chars();
            new.extend(letters.filter(|&letter| !letter.is_ascii() && met.insert(letter)));
        }
        _ => {}
    }
}

fn draw(letter: char, platform: &Platform) -> Letter {
    let Some(alone) = platform.draw_text(&letter.to_string()) else {
        return Letter { alone: number_in_a_box(letter), joined: None };
    };
    let joined = || {
        let first = platform.draw_text(&format!("{letter}{JOINER}"))?;
        let middle = platform.draw_text(&format!("{JOINER}{letter}{JOINER}"))?;
        let last = platform.draw_text(&format!("{JOINER}{letter}"))?;
        Some([first, middle, last])
    };
    let is_arabic = matches!(letter, '\u{620}'..='\u{8ff}') && letter.is_alphabetic();
    Letter { alone, joined: if is_arabic { joined() } else { None } }
}

/// The letter's Unicode number in six hexadecimal digits, on two rows.
fn number_in_a_box(letter: char) -> Drawing {
    /// Each digit as five rows of three dots, in octal, the top row first.
    const DIGITS: [u16; 16] = [
        0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
        0o25755, 0o65656, 0o34443, 0o65556, 0o74747, 0o74744,
    ];
    const DOT: usize = Drawing::EM / 14;
    let mut drawing = Drawing::blank(13 * DOT);
    for place in 0..6 {
        let digit = DIGITS[(letter as usize >> (4 * (5 - place))) & 0xf];
        for dot in (0..15).filter(|dot| digit >> (14 - dot) & 1 == 1) {
            let left = Drawing::ORIGIN + (1 + 4 * (place % 3) + dot % 3) * DOT;
            let top = Drawing::BASELINE - 11 * DOT + (6 * (place / 3) + dot / 3) * DOT;
            for row in top..top + DOT {
                drawing.ink[row * Drawing::SIDE + left..][..DOT].fill(true);
            }
        }
    }
    drawing
}
