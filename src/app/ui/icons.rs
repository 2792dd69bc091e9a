//! Small pictures that say something without words.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Color32, CornerRadius, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::gui::Display;
use super::spoken;
use super::theme::{INK, YELLOW};
use crate::words::say;

/// Three stars in the middle of `rect`, of which `earned` are filled.
pub fn stars(ui: &Ui, rect: Rect, earned: u8) {
    spoken::text(ui, rect, &say!("chart-stars", earned = earned, total = 3_u8));
    let radius = (rect.height() / 2.0).min(rect.width() / 6.6);
    for place in 0..3 {
        let centre = rect.center() + vec2((f32::from(place) - 1.0) * radius * 2.15, 0.0);
        star(ui, centre, radius, if place < earned { StarLook::Earned } else { StarLook::Empty });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StarLook {
    Empty,
    /// It would be earned if the level ended now.
    OnCourse,
    Earned,
}

pub fn star(ui: &Ui, centre: Pos2, radius: f32, look: StarLook) {
    let corner = |step: u8| {
        let reach = if step.is_multiple_of(2) { radius } else { radius * 0.47 };
        centre + Vec2::angled(TAU * (f32::from(step) / 10.0 - 0.25)) * reach
    };
    let edge = match look {
        StarLook::Empty => (1.2, ui.palette().muted),
        StarLook::OnCourse => (2.4, ui.palette().focus),
        StarLook::Earned => (1.2, INK),
    };
    // Only convex shapes can be filled, so a star is five kites.
    for tip in (0..5).filter(|_| look == StarLook::Earned) {
        let kite = vec![centre, corner(2 * tip + 9), corner(2 * tip), corner(2 * tip + 1)];
        ui.painter().add(Shape::convex_polygon(kite, YELLOW, (1.0, YELLOW)));
    }
    ui.painter().add(Shape::closed_line((0..10).map(corner).collect(), edge));
}

/// Rising bars, of which `level` are filled.
pub fn strength(ui: &Ui, rect: Rect, level: usize, of: usize, ink: Color32) {
    let pitch = rect.width() / of as f32;
    for bar in 0..of {
        let size = vec2(pitch * 0.7, rect.height() * (bar + 2) as f32 / (of + 1) as f32);
        let place =
            Rect::from_min_size(rect.left_bottom() + vec2(pitch * bar as f32, -size.y), size);
        let fill = if bar < level { ink } else { Color32::TRANSPARENT };
        ui.painter().rect(place, 1.5, fill, (1.0, ink.gamma_multiply(0.6)), StrokeKind::Inside);
    }
}

/// A loudspeaker with waves, or with a cross.
pub fn speaker(ui: &Ui, centre: Pos2, is_on: bool) {
    let ink = ui.palette().text;
    let at = |x: f32, y: f32| centre + vec2(x, y);
    let painter = ui.painter();
    let stroke = Stroke::new(2.0, ink);
    painter.rect_filled(Rect::from_min_max(at(-11.0, -3.5), at(-6.0, 3.5)), 1.0, ink);
    let horn = vec![at(-7.0, -3.5), at(-1.0, -8.5), at(-1.0, 8.5), at(-7.0, 3.5)];
    painter.add(Shape::convex_polygon(horn, ink, Stroke::NONE));
    for (radius, way) in [(6.0, 1.0), (11.0, -1.0)] {
        let wave = (-3..=3).map(|step| at(-1.0, 0.0) + Vec2::angled(step as f32 * 0.25) * radius);
        let cross = vec![at(3.0, -4.0 * way), at(11.0, 4.0 * way)];
        painter.line(if is_on { wave.collect() } else { cross }, stroke);
    }
}

pub fn padlock(ui: &Ui, centre: Pos2, size: f32) {
    let ink = ui.palette().muted;
    let painter = ui.painter();
    let shackle = Rect::from_center_size(centre - vec2(0.0, size * 0.2), vec2(0.55, 0.7) * size);
    painter.rect_stroke(
        shackle,
        CornerRadius::same(size as u8),
        (size * 0.12, ink),
        StrokeKind::Inside,
    );
    painter.rect_filled(
        Rect::from_center_size(centre + vec2(0.0, size * 0.18), vec2(0.85, 0.6) * size),
        3.0,
        ink,
    );
}
