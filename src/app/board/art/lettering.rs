//! The text on a board: its axes and its cell numbers.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Painter, Pos2, Rect, StrokeKind, pos2, vec2,
};

use super::seas;
use crate::app::board::{Geometry, Look, Scene};
use crate::app::ui::theme::{self, INK, Palette};
use crate::rules::{Cell, Grid, Heat, HeatKind};
use crate::words::{percent, say, signed};

const SMALLEST_LETTERED_PITCH: f32 = 9.0;
/// On a finer grid, numbers beside the axes would hide the shots around them.
const SMALLEST_PITCH_BESIDE_AXES: f32 = 26.0;

pub fn paint(painter: &Painter, geometry: &Geometry, scene: &Scene, palette: &Palette) {
    let pen = Letterer { painter, geometry, scene, palette };
    if scene.lettered && geometry.pitch >= SMALLEST_LETTERED_PITCH {
        match geometry.crossing() {
            Some(crossing) => pen.axes(crossing, scene.shades().iter().all(Option::is_none)),
            None => pen.rows_and_columns(),
        }
    }
    if let Some(heat) =
        scene.heat.as_ref().filter(|heat| scene.shows_numbers && heat.kind != HeatKind::Targets)
    {
        pen.numbers(heat);
    }
    pen.soundings();
}

struct Letterer<'a> {
    painter: &'a Painter,
    geometry: &'a Geometry,
    scene: &'a Scene,
    palette: &'a Palette,
}

impl Letterer<'_> {
    /// A font in proportion to the cells, small enough for a text of that many characters.
    fn font(&self, characters: usize) -> FontId {
        let share = (1.26 / characters as f32).min(0.46);
        theme::bold((self.geometry.pitch * share).round().clamp(1.0, 30.0))
    }

    /// Writes on a patch of `ground`, so that no line or ship runs through the text.
    fn write(&self, at: Pos2, text: &str, font: FontId, ground: Color32, ink: Color32) {
        // A smaller % sign leaves room for larger digits.
        let digits = text.trim_end_matches('%').trim_end();
        let sign = TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(theme::bold((font.size * 0.62).ceil()), ink)
        };
        let mut job = LayoutJob::single_section(digits.into(), TextFormat::simple(font, ink));
        if digits != text {
            job.append(&text[digits.len()..], 0.0, sign);
        }
        let galley = self.painter.layout_job(job);
        let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(1.5, -0.1 * rect.height())), 4.0, ground);
        self.painter.galley(rect.min, galley, ink);
    }

    /// Text is painted over every entity, so with its patch nothing can make it unreadable.
    fn label(&self, at: Pos2, text: String, font: FontId, ink: Color32) {
        let depth = (at.y - self.geometry.paper.top()) / self.geometry.paper.height();
        self.write(at, &text, font, seas::water(self.geometry.sea, depth, self.palette), ink);
    }

    fn rows_and_columns(&self) {
        let Geometry { grid, pitch, .. } = *self.geometry;
        for col in 0..grid.width() {
            let at = self.geometry.centre(Cell { row: 0, col }) - vec2(0.0, pitch * 0.83);
            self.label(at, Grid::column_letter(col).into(), self.font(1), self.palette.x);
        }
        for row in 0..grid.height() {
            self.label(
                self.geometry.centre(Cell { row, col: 0 }) - vec2(pitch * 0.87, 0.0),
                (row + 1).to_string(),
                self.font(2),
                self.palette.y,
            );
        }
    }

    /// Numbers the ticks beside the axes, or in the margin when heat covers the board.
    fn axes(&self, crossing: Pos2, beside_axes: bool) {
        let Geometry { grid, pitch, .. } = *self.geometry;
        let (Some((xs, ys)), lattice) = (grid.ranges(), self.geometry.lattice()) else { return };
        let widest =
            [xs.start(), xs.end(), ys.start(), ys.end()].map(|&end| signed(end).chars().count());
        let font = self.font(widest.into_iter().max().unwrap_or(1) + 1);
        let beside_axes = beside_axes
            && pitch >= SMALLEST_PITCH_BESIDE_AXES
            && xs.contains(&0)
            && ys.contains(&0);
        // Among the ships and shots, the numbers take no more room than they need to be read.
        let size =
            if beside_axes { font.size.min((pitch * 0.3).round().max(16.0)) } else { font.size };
        // On a fine grid, every second number is written, and larger.
        let stride = if size < 10.0 { 2 } else { 1 };
        let size = if stride > 1 {
            (size * if beside_axes { 1.9 } else { 1.3 }).round().min(13.0)
        } else {
            size
        };
        let is_written = |value: i32| value % stride == 0 && (value != 0 || !beside_axes);
        let font = FontId { size, ..font };
        let corner = if beside_axes {
            // Along an edge there is room to stand clear of every ship.
            let clearance = |lowest: &i32| pitch * if *lowest == 0 { 0.47 } else { 0.2 };
            crossing + vec2(-clearance(xs.start()) - 0.7 * size, clearance(ys.start()) + 0.6 * size)
        } else {
            lattice.left_bottom() + vec2(-0.82, 0.8) * pitch
        };
        for (step, x) in xs.enumerate().filter(|&(_, x)| is_written(x)) {
            self.label(
                pos2(lattice.left() + step as f32 * pitch, corner.y),
                signed(x),
                font.clone(),
                self.palette.x,
            );
        }
        for (step, y) in ys.enumerate().filter(|&(_, y)| is_written(y)) {
            self.label(
                pos2(corner.x, lattice.bottom() - step as f32 * pitch),
                signed(y),
                font.clone(),
                self.palette.y,
            );
        }
        if beside_axes {
            self.label(corner + vec2(0.3, -0.15) * size, signed(0), font, self.palette.text);
        }
        let name = |at: Pos2, axis: &str, ink| {
            self.painter.text(
                at,
                Align2::CENTER_CENTER,
                axis,
                theme::bold(self.font(1).size.max(13.0)),
                ink,
            )
        };
        name(pos2(lattice.right() + pitch * 0.72, crossing.y - pitch * 0.42), "x", self.palette.x);
        name(pos2(crossing.x + pitch * 0.38, lattice.top() - pitch * 0.68), "y", self.palette.y);
    }

    /// Each is written on its miss.
    fn soundings(&self) {
        let radius = (self.geometry.pitch * 0.3).min(17.0);
        for sounding in self.scene.soundings.iter().filter(|_| self.scene.lettered) {
            let Some(at) = self.geometry.plot(sounding.at) else { continue };
            self.painter.circle(at, radius, theme::MISS, (1.5, INK));
            let font = theme::bold((radius * 1.4).round().max(1.0));
            self.painter.text(at, Align2::CENTER_CENTER, sounding.steps, font, INK);
        }
    }

    fn numbers(&self, heat: &Heat) {
        let scene = self.scene;
        let cells = scene.grid.cells().zip(scene.open_heat()).zip(scene.shades());
        for ((cell, value), shade) in cells {
            // A cell where no ship can be has no tile, and a sea of zeros would hide the others.
            let Some((value, shade)) = value.zip(shade) else { continue };
            // A number over one of these ships would hide what the explanation is showing.
            if scene.ships.iter().any(|ship| {
                matches!(ship.look, Look::Possible | Look::RuledOut) && ship.placement.covers(cell)
            }) {
                continue;
            }
            let text = cell_number(value, heat.is_probability());
            let ground = self.palette.heat(shade);
            let font = self.font(text.chars().filter(|c| !c.is_whitespace()).count().max(3));
            self.write(self.geometry.centre(cell), &text, font, ground, theme::text_on(ground));
        }
    }
}

/// A ribbon across the paper, which pops up and away. Its height and its size are shares of the paper.
pub fn ribbon(
    painter: &Painter,
    paper: Rect,
    text: &str,
    (height, size): (f32, f32),
    colour: Color32,
    progress: f32,
) {
    let open = (progress.min(1.0 - progress) * 12.0).min(1.0);
    let written = |size: f32| {
        let font = theme::bold(size.round().clamp(11.0, 90.0));
        painter.layout_no_wrap(text.into(), font, theme::text_on(colour))
    };
    let size = (paper.width() * size).min(90.0);
    // A long name shrinks, so that the ribbon stays on the paper.
    let words = written(size * (0.85 * paper.width() / written(size).size().x).min(1.0));
    let size = words.size() + vec2(1.4, 0.35) * words.size().y;
    let ribbon =
        Rect::from_center_size(paper.lerp_inside(vec2(0.5, height)), size * vec2(open, 1.0));
    painter.rect(ribbon, size.y * 0.3, colour, (3.0, INK), StrokeKind::Outside);
    // Half-open, it would show only the middle of its words.
    if open == 1.0 {
        painter.galley(ribbon.center() - words.size() / 2.0, words, colour);
    }
}

/// A cell's number in a few characters.
fn cell_number(value: f64, is_probability: bool) -> String {
    if is_probability { short_chance(value) } else { short_score(value) }
}

fn short_score(score: f64) -> String {
    if score < 1e4 {
        format!("{score:.0}")
    } else if score < 1e6 {
        say!("odds-cell-thousands", count = (score / 1e3).round_ties_even() as u32)
    } else {
        format!("{score:.0e}")
    }
}

/// Only a certain cell reads as 100%, and no possible cell reads as 0%.
fn short_chance(chance: f64) -> String {
    match chance {
        chance if chance < 0.005 => format!("<{}", percent(0.01, 0)),
        chance if (0.995..1.0).contains(&chance) => format!(">{}", percent(0.99, 0)),
        chance => percent(chance, 0),
    }
}
