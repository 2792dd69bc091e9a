//! A track's lane: the fleet as a row of hulls, which fill as they are hit and tip over as they sink.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::app::ui::gui::Display;
use crate::rules::{Fleet, Observation};

/// The water between two hulls, in cells.
const SPACING: f32 = 0.5;

/// Without `shows_damage`, a hull fills only when it sinks.
pub fn show(
    ui: &Ui,
    rect: Rect,
    fleet: &Fleet,
    seen: &Observation,
    shows_damage: bool,
    ink: Color32,
) {
    let palette = ui.palette();
    let cells: f32 = fleet.layout().iter().map(|ship| f32::from(ship.length) + SPACING).sum();
    let pitch = (rect.width() / cells).min(rect.height() * 0.7);
    let beam = (pitch * 1.1).min(rect.height() * 0.62);
    let mut left = rect.left();
    for ship in fleet.layout() {
        let length = f32::from(ship.length) * pitch;
        let hits = (ship.mask(fleet.rules().grid()) & *seen.hits()).len();
        let is_sunk = hits == usize::from(ship.length);
        let centre = pos2(left + length / 2.0, rect.center().y);
        left += length + SPACING * pitch;
        // A wreck's bow dips by the same depth, whatever its length.
        let tilt = Rot2::from_angle(if is_sunk { 0.7 * beam / length } else { 0.0 });
        // The hull from its stern to this far along it, seen from the side.
        let hull = |reach: f32| {
            let corners = [
                vec2(0.0, -0.5 * beam),
                vec2(reach, -0.5 * beam),
                vec2(reach.min(length - 0.6 * pitch), 0.5 * beam),
                vec2(0.2 * pitch, 0.5 * beam),
            ];
            corners.map(|corner| centre + tilt * (corner - vec2(length / 2.0, 0.0))).to_vec()
        };
        let painter = ui.painter();
        let edge = Stroke::new(1.5, if is_sunk { ink } else { palette.muted });
        let fill = if is_sunk { ink } else { palette.control };
        painter.add(Shape::convex_polygon(hull(length), fill, edge));
        if is_sunk {
            let reach = vec2(0.3, 0.3) * beam;
            for arm in [reach, reach.rot90()] {
                painter.line_segment([centre - arm, centre + arm], (2.5, palette.backdrop));
            }
        } else if hits > 0 && shows_damage {
            painter.add(Shape::convex_polygon(hull(hits as f32 * pitch), ink, Stroke::NONE));
        }
    }
}
