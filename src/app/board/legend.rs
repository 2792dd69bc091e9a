//! What the marks and colours on a board mean.

use bevy_egui::egui::{Pos2, Rect, Shape, Ui, vec2};

use super::art::marks;
use super::art::ships::{self, Figure};
use super::{Hull, Look, Pin};
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut, GAP};
use crate::app::ui::theme::{self, Palette, SMALL};
use crate::app::ui::{caption, spoken};
use crate::rules::{Heat, Outcome};
use crate::words::say;

const RAMP_STEPS: usize = 8;

#[derive(Clone, Copy)]
pub enum Mark {
    Hit,
    Miss,
    Ship,
    HiddenShip,
    Latest,
    Next,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Hit => say!("legend-hit"),
            Self::Miss => say!("legend-miss"),
            Self::Ship => say!("legend-ship"),
            Self::HiddenShip => say!("legend-hidden"),
            Self::Latest => say!("legend-latest"),
            Self::Next => say!("legend-next"),
        }
    }

    fn shapes(self, at: Pos2, pitch: f32, palette: &Palette) -> Vec<Shape> {
        let ship = |look| ships::draw(Figure::plain(Hull::Boat, 2, look), at, pitch * 0.7, palette);
        match self {
            Self::Hit => marks::shot(at, Outcome::Hit, pitch),
            Self::Miss => marks::shot(at, Outcome::Miss, pitch * 1.3),
            Self::Ship => ship(Look::Afloat),
            Self::HiddenShip => ship(Look::Hidden),
            Self::Latest => marks::pin(at, Pin::Latest, pitch),
            Self::Next => marks::pin(at, Pin::Next, pitch * 0.85),
        }
    }

    /// The width of the mark and its name, in type of that size.
    fn width(self, ui: &Ui, size: f32) -> f32 {
        size * 1.8 + GAP + layout::text_width(ui, self.name(), theme::regular(size)) + 2.0
    }

    fn paint(self, ui: &Ui, mut rect: Rect, size: f32) {
        let at = rect.cut_left(size * 1.8).center();
        ui.painter().extend(self.shapes(at, size * 1.3, ui.palette()));
        caption::plain(self.name(), size).paint(&spoken::unread(ui), rect);
    }
}

/// What a map's colours stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Chance,
    /// Markov's chequerboard has low scores on cells that are as likely as their neighbours.
    Score,
}

impl Scale {
    pub fn of(heat: &Heat) -> Self {
        if heat.is_probability() { Self::Chance } else { Self::Score }
    }

    /// The words at the cold end and at the hot end.
    fn ends(self) -> [&'static str; 2] {
        match self {
            Self::Chance => [say!("legend-unlikely"), say!("legend-likely")],
            Self::Score => [say!("legend-low-score"), say!("legend-high-score")],
        }
    }

    /// The room that the ramp would like, with its two words.
    pub fn width(self, ui: &Ui, size: f32) -> f32 {
        let words = self.ends().map(|word| layout::text_width(ui, word, theme::regular(size)));
        words.iter().sum::<f32>() + 2.0 * GAP + 80.0
    }

    /// The ramp between its two words: from left to right, or upward in a tall `rect`.
    pub fn paint(self, ui: &Ui, mut rect: Rect, size: f32) {
        let [cold, hot] = self.ends();
        let is_upright = rect.height() > 4.0 * size;
        let width = |word| layout::text_width(ui, word, theme::regular(size)) + 1.0;
        let (places, bar) = if is_upright {
            let places = [rect.cut_bottom(size * 1.25), rect.cut_top(size * 1.25)];
            (places, layout::centred(rect, vec2(size * 2.4, rect.height())))
        } else {
            let places = [rect.cut_left(width(cold)), rect.cut_right(width(hot))];
            (places, layout::centred(rect, vec2(rect.width(), size)))
        };
        for (word, place) in [cold, hot].into_iter().zip(places) {
            caption::plain(word, size).centred().paint(&spoken::unread(ui), place);
        }
        for step in 0..RAMP_STEPS {
            let start = step as f32 / RAMP_STEPS as f32;
            // Each step runs on to the hot end, under the next, so that no seam shows.
            let (cold_side, hot_side) = if is_upright {
                (bar.lerp_inside(vec2(0.0, 1.0 - start)), bar.right_top())
            } else {
                (bar.lerp_inside(vec2(start, 1.0)), bar.right_top())
            };
            let colour = ui.palette().heat(step as f32 / (RAMP_STEPS - 1) as f32);
            ui.painter().rect_filled(Rect::from_two_pos(cold_side, hot_side), 0.0, colour);
        }
    }
}

/// The marks of a battle and the heat ramp, wrapped to the room there is.
pub fn wrapped(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        for mark in [Mark::Hit, Mark::Miss, Mark::Ship, Mark::Latest, Mark::Next] {
            let (_, rect) = ui.allocate_space(vec2(mark.width(ui, SMALL), 24.0));
            mark.paint(ui, rect, SMALL);
        }
        let width = Scale::Chance.width(ui, SMALL).min(ui.max_rect().width());
        let (_, rect) = ui.allocate_space(vec2(width, 24.0));
        Scale::Chance.paint(ui, rect, SMALL);
    });
}

/// The ramp and then as many of the marks as fit: down a tall `rect`, or along a wide one.
pub fn key(ui: &Ui, mut rect: Rect, scale: Option<Scale>, marks: &[Mark], size: f32) {
    let is_column = rect.height() > rect.width();
    let line = size * 1.25;
    if let Some(scale) = scale {
        let ramp = if is_column {
            rect.cut_top((rect.height() * 0.45).clamp(size * 4.5, size * 7.0))
        } else {
            rect.cut_left(scale.width(ui, size))
        };
        scale.paint(ui, ramp, size);
        if is_column {
            rect.cut_top(GAP)
        } else {
            rect.cut_left(GAP)
        };
    }
    for mark in marks {
        let width = mark.width(ui, size);
        if is_column && rect.height() >= line {
            mark.paint(ui, rect.cut_top(line), size);
        } else if !is_column && rect.width() >= width {
            mark.paint(ui, rect.cut_left(width), size);
        }
    }
}
