//! Text that is painted into a rectangle. It wraps, then shrinks, then is cut, so no text breaks a layout.

use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Rect, Ui};

use super::spoken;
use super::theme::{self, Palette};

pub const SMALLEST: f32 = 11.0;
const MOST_CHARACTERS: usize = 600;

/// By default it is in the theme's text colour, and starts from the left.
#[must_use]
pub struct Caption<'a> {
    text: &'a str,
    font: FontId,
    align: Align2,
    colour: Option<Color32>,
    /// Whether a point such as (3,−4) gets the colours of x and y.
    has_points: bool,
    smallest: f32,
}

pub fn plain(text: &str, size: f32) -> Caption<'_> {
    Caption {
        text,
        font: theme::regular(size),
        align: Align2::LEFT_CENTER,
        colour: None,
        has_points: false,
        smallest: SMALLEST,
    }
}

pub fn bold(text: &str, size: f32) -> Caption<'_> {
    Caption { font: theme::bold(size), ..plain(text, size) }
}

impl Caption<'_> {
    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    pub fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// For a table's cell, where small type is better than half a number.
    pub fn shrinking_to(self, smallest: f32) -> Self {
        Self { smallest, ..self }
    }

    pub fn points(self) -> Self {
        Self { has_points: true, ..self }
    }

    pub fn paint(self, ui: &Ui, rect: Rect) {
        let Self { text, mut font, align, colour, has_points, smallest } = self;
        spoken::text(ui, rect, text);
        let colour = colour.unwrap_or_else(|| Palette::current(ui.ctx()).text);
        let (text, least): (String, _) =
            (text.chars().take(MOST_CHARACTERS).collect(), font.size.min(smallest));
        let galley = loop {
            let mut job = if has_points {
                with_points(&text, &font, colour, Palette::current(ui.ctx()))
            } else {
                LayoutJob::simple(text.clone(), font.clone(), colour, rect.width())
            };
            let max_rows = ((rect.height() / (font.size * 1.2)) as usize).max(1);
            job.wrap =
                TextWrapping { max_width: rect.width().max(1.0), max_rows, ..Default::default() };
            job.halign = align.x();
            let galley = ui.painter().layout_job(job);
            if !galley.elided && !splits_a_word(&galley) || font.size <= least {
                break galley;
            }
            font.size = (font.size - if font.size > 14.0 { 2.0 } else { 1.0 }).max(least);
        };
        let place = align.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min - galley.rect.min.to_vec2(), galley, colour);
    }
}

/// Whether a word was too long for its row.
pub fn splits_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
        !rows[0].ends_with_newline
            && ends.iter().all(|end| end.is_some_and(|end| end.chr.is_lowercase()))
    })
}

/// The text, with the two halves of every "(x,y)" in it in their colours.
fn with_points(text: &str, font: &FontId, colour: Color32, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut ink = colour;
    const MARKS: [char; 5] = ['(', ',', ';', '|', ')'];
    for part in text.split_inclusive(MARKS) {
        let (body, end) = part.split_at(part.trim_end_matches(MARKS).len());
        job.append(body, 0.0, TextFormat::simple(font.clone(), ink));
        job.append(end, 0.0, TextFormat::simple(font.clone(), colour));
        ink = match end {
            "(" => palette.x,
            "," | ";" | "|" if ink == palette.x => palette.y,
            _ => colour,
        };
    }
    job
}
