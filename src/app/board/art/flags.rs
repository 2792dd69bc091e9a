//! The flags that stars unlock.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::app::ui::theme::{HIT, INK, YELLOW};

const BLUE: Color32 = Color32::from_rgb(0x24, 0x74, 0xe8);
const GREEN: Color32 = Color32::from_rgb(0x14, 0xa8, 0x54);
const PURPLE: Color32 = Color32::from_rgb(0x74, 0x2c, 0xc4);
const WHITE: Color32 = Color32::WHITE;

/// The flag with that place among the flags, `height` high and half as wide again.
pub fn flag(place: usize, centre: Pos2, height: f32) -> Vec<Shape> {
    let cloth = Rect::from_center_size(centre, vec2(1.5, 1.0) * height);
    let at = |x: f32, y: f32| centre + vec2(x, y) * height;
    let disc = |x, y, radius: f32, ink| Shape::circle_filled(at(x, y), radius * height, ink);
    let patch = |corners: &[(f32, f32)], ink| {
        Shape::convex_polygon(corners.iter().map(|&(x, y)| at(x, y)).collect(), ink, Stroke::NONE)
    };
    let bar = |way: Vec2, ink| {
        Shape::line_segment([centre - way * height, centre + way * height], (height * 0.14, ink))
    };
    let (ground, charges) = match place {
        0 => (WHITE, vec![patch(&[(-0.75, -0.5), (0.4, 0.0), (-0.75, 0.5)], BLUE)]),
        1 => (BLUE, vec![disc(0.0, 0.0, 0.3, YELLOW)]),
        2 => (
            GREEN,
            vec![
                Shape::ellipse_filled(at(-0.1, 0.0), vec2(0.38, 0.22) * height, WHITE),
                patch(&[(0.2, 0.0), (0.52, -0.24), (0.52, 0.24)], WHITE),
                disc(-0.28, -0.04, 0.05, INK),
            ],
        ),
        3 => (
            HIT,
            vec![
                patch(&[(0.2, -0.44), (0.06, 0.08), (-0.28, 0.08)], YELLOW),
                patch(&[(-0.06, -0.08), (0.28, -0.08), (-0.2, 0.44)], YELLOW),
            ],
        ),
        4 => (
            INK,
            vec![
                bar(vec2(0.5, 0.34), WHITE),
                bar(vec2(0.5, -0.34), WHITE),
                disc(0.0, 0.0, 0.34, INK),
                disc(0.0, -0.02, 0.28, WHITE),
                disc(-0.11, -0.04, 0.07, INK),
                disc(0.11, -0.04, 0.07, INK),
            ],
        ),
        _ => {
            let prong =
                |x: f32| patch(&[(x * 1.3, -0.34), (x + 0.18, 0.3), (x - 0.18, 0.3)], YELLOW);
            (PURPLE, [-0.28, 0.0, 0.28].map(prong).into())
        }
    };
    let edge = Shape::rect_stroke(cloth, 1.0, (1.0, Color32::GRAY), StrokeKind::Outside);
    [vec![Shape::rect_filled(cloth, 1.0, ground), edge], charges].concat()
}
