//! Each effect at a moment of its life, from 0 to 1.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Vec2, pos2, vec2};

use super::{scatter, tasks};
use crate::app::board::Geometry;
use crate::app::ui::theme::{HIT, INK, MISS, Palette, YELLOW};
use crate::rules::Cell;
use crate::tasks::{Exercise, Task};

const ORANGE: Color32 = Color32::from_rgb(0xff, 0x8a, 0x1f);
const GREEN: Color32 = Color32::from_rgb(0x14, 0xa8, 0x54);
const SPRAY: Color32 = Color32::from_rgb(0x8f, 0xd4, 0xff);

/// Quick at first, then slowing.
fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// The places that a shell passes. It follows the task that fired it, and otherwise goes from the origin
/// along x and then along y. On squares it starts from the top left corner.
fn course(geometry: &Geometry, cell: Cell, task: Option<Task>) -> Vec<Pos2> {
    let end = geometry.centre(cell);
    let origin = geometry.crossing().unwrap_or(geometry.origin - Vec2::splat(geometry.pitch / 2.0));
    let walk = |from: Pos2, to: Pos2| vec![from, pos2(to.x, from.y), to];
    let Some(Task { exercise, point, diagram }) = task else { return walk(origin, end) };
    let at = |point| geometry.plot(point).unwrap_or(end);
    let is_image = at(point) == end;
    match exercise {
        Exercise::Move | Exercise::Distance => {
            [walk(at(diagram.from), at(point.minus(diagram.current))), vec![end]].concat()
        }
        Exercise::Reflect if is_image => vec![at(diagram.from), end],
        Exercise::Turn if is_image => tasks::arc(origin, at(diagram.from), diagram.turn),
        Exercise::Line => {
            let stride = at(diagram.line.at(1)) - at(diagram.line.at(0));
            let behind = if geometry.paper.contains(end - stride) { 1.0 } else { 0.3 };
            vec![end - stride * behind, end]
        }
        _ => walk(origin, end),
    }
}

/// Along its course, and down.
pub fn flight(
    geometry: &Geometry,
    cell: Cell,
    task: Option<Task>,
    progress: f32,
    palette: &Palette,
) -> Vec<Shape> {
    const WALK: f32 = 0.72;
    let pitch = geometry.pitch;
    let course = course(geometry, cell, task);
    let length: f32 = course.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let fall = ((progress - WALK) / (1.0 - WALK)).max(0.0);
    let mut left = length * (progress / WALK).min(1.0);
    let mut head = course[0];
    let mut shapes = Vec::new();
    for &next in &course[1..] {
        let leg = next - head;
        let flown = leg.normalized() * left.min(leg.length());
        let ink = match (leg.x == 0.0, leg.y == 0.0) {
            (_, true) => palette.x,
            (true, _) => palette.y,
            _ => palette.accent,
        };
        shapes.push(Shape::line_segment(
            [head, head + flown],
            (pitch * 0.13, ink.gamma_multiply(1.0 - 0.7 * fall)),
        ));
        head += flown;
        left = (left - leg.length()).max(0.0);
    }
    let sights = (pitch * 0.05, palette.text.gamma_multiply(fall));
    shapes.push(Shape::circle_stroke(geometry.centre(cell), pitch * (0.8 - 0.6 * fall), sights));
    let radius = pitch * (0.27 - 0.17 * fall);
    if task.is_some_and(|task| task.exercise == Exercise::Move) {
        shapes.extend(tasks::submarine(head, pitch));
    } else {
        shapes.push(Shape::circle_filled(head, radius + pitch * 0.05, INK));
        shapes.push(Shape::circle_filled(head, radius, YELLOW));
    }
    shapes
}

pub fn splash(geometry: &Geometry, cell: Cell, progress: f32) -> Vec<Shape> {
    let at = geometry.centre(cell);
    let pitch = geometry.pitch;
    let left = 1.0 - progress;
    let ring = |size: f32, colour: Color32| {
        Shape::circle_stroke(at, pitch * size * ease_out(progress), (pitch * 0.09 * left, colour))
    };
    let drops = (0..7).map(|drop| {
        let way = Vec2::angled(TAU * drop as f32 / 7.0) * 0.62 * ease_out(progress);
        let arc = vec2(0.0, -0.55 * (PI * progress).sin());
        Shape::circle_filled(
            at + (way + arc) * pitch,
            pitch * 0.1 * left,
            if drop % 2 == 0 { MISS } else { SPRAY },
        )
    });
    [ring(0.95, SPRAY), ring(0.6, MISS)].into_iter().chain(drops).collect()
}

pub fn blast(geometry: &Geometry, cell: Cell, progress: f32) -> Vec<Shape> {
    let at = geometry.centre(cell);
    let pitch = geometry.pitch;
    let out = ease_out(progress);
    let left = 1.0 - progress;
    let fire = [(0.9, HIT), (0.68, ORANGE), (0.42, YELLOW)].map(|(size, colour)| {
        Shape::circle_filled(at, pitch * size * out.sqrt() * left.sqrt(), colour)
    });
    let sparks = (0..10).map(|spark| {
        let reach = pitch * (0.9 + 0.6 * scatter(spark, 0)) * out;
        let way = Vec2::angled(TAU * (spark as f32 + scatter(spark, 1)) / 10.0) * reach;
        Shape::line_segment(
            [at + way * 0.7, at + way],
            (pitch * 0.12 * left, if spark % 2 == 0 { YELLOW } else { ORANGE }),
        )
    });
    sparks.chain(fire).collect()
}

pub fn sinking(geometry: &Geometry, cell: Cell, progress: f32) -> Vec<Shape> {
    let at = geometry.centre(cell);
    let pitch = geometry.pitch;
    let left = 1.0 - progress;
    let swell = Shape::circle_stroke(
        at,
        pitch * 2.2 * ease_out(progress),
        (pitch * 0.14 * left, SPRAY.gamma_multiply(left)),
    );
    let bubbles = (0..9).map(|bubble| {
        let life = (progress * 1.6 - 0.6 * scatter(bubble, 2)).clamp(0.0, 1.0);
        let from = vec2(scatter(bubble, 3) - 0.5, scatter(bubble, 4) - 0.5) * 1.8;
        let radius = pitch * 0.2 * (PI * life).sin();
        Shape::circle_stroke(
            at + (from - vec2(0.0, 0.6 * life)) * pitch,
            radius,
            (radius * 0.3, MISS),
        )
    });
    bubbles.chain([swell]).collect()
}

/// A green badge beside the cell, on the side where there is room.
pub fn tick(geometry: &Geometry, cell: Cell, progress: f32) -> Vec<Shape> {
    let full = (geometry.pitch * 0.4).clamp(15.0, 26.0);
    let size = full * ease_out(progress * 6.0) * ease_out((1.0 - progress) * 8.0);
    let side = vec2(
        if cell.col + 1 == geometry.grid.width() { -1.0 } else { 1.0 },
        if cell.row == 0 { 1.0 } else { -1.0 },
    );
    let at = geometry.centre(cell) + side * (full * 0.7 + geometry.pitch * 0.25);
    let stroke =
        [vec2(-0.5, 0.05), vec2(-0.15, 0.4), vec2(0.5, -0.35)].map(|point| at + point * size);
    vec![
        Shape::circle_filled(at, size * 1.12, Color32::WHITE),
        Shape::circle_filled(at, size, GREEN),
        Shape::line(stroke.into(), Stroke::new(size * 0.24, Color32::WHITE)),
    ]
}

/// Thrown up from the board's lower corners, and fluttering down over it.
pub fn confetti(geometry: &Geometry, progress: f32) -> Vec<Shape> {
    let paper = geometry.paper;
    let piece = |piece: usize| {
        let life = (progress * 1.35 - 0.35 * scatter(piece, 5)).max(0.0);
        let (edge, way) = if piece.is_multiple_of(2) { (0.0, 1.0) } else { (1.0, -1.0) };
        let height = (0.55 + 0.45 * scatter(piece, 6)) * ease_out(life * 3.0) - 0.9 * life * life;
        let x = edge
            + way * 0.9 * scatter(piece, 7) * ease_out(life * 2.0)
            + 0.02 * (life * 14.0 + piece as f32).sin();
        let at: Pos2 = paper.lerp_inside(vec2(x, 1.0 - height));
        let spin = Vec2::angled(life * (8.0 + 14.0 * scatter(piece, 8))) * paper.width() * 0.014;
        let colour = [YELLOW, HIT, SPRAY, GREEN, ORANGE, MISS][piece / 2 % 6];
        let width = paper.width()
            * 0.016
            * (life * 20.0 + piece as f32).cos().abs().max(0.3)
            * ease_out((1.0 - life) * 5.0);
        (life > 0.0 && height > 0.0)
            .then(|| Shape::line_segment([at - spin, at + spin], (width, colour)))
    };
    (0..130).filter_map(piece).collect()
}
