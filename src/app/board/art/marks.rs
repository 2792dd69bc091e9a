//! Shots and pins. Each differs in form as well as in colour.

use std::f32::consts::TAU;

use bevy_egui::egui::epaint::CircleShape;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::flags;
use crate::app::board::{Geometry, Pin, Scene};
use crate::app::ui::theme::{HIT, INK, MISS, YELLOW};
use crate::rules::{Cell, Outcome};

/// No heat has this hue, so the sights show on the palest cell as well as on the darkest.
const PINK: Color32 = Color32::from_rgb(0xff, 0x3d, 0xd8);
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

/// The scene's shots, over the cross on the latest, and its flag.
pub fn shots(geometry: &Geometry, scene: &Scene) -> Vec<Shape> {
    let pitch = geometry.pitch;
    let latest = scene.pins.iter().filter(|(_, kind)| *kind == Pin::Latest);
    let cross = latest.flat_map(|&(cell, kind)| pin(geometry.centre(cell), kind, pitch));
    let shots = scene.shots.iter();
    let marks = shots.flat_map(|fired| shot(geometry.centre(fired.cell), fired.outcome, pitch));
    let corner = geometry.paper.right_top() + vec2(-0.4, 0.3) * pitch;
    let flag = scene.flag.into_iter().flat_map(|place| flags::flag(place, corner, pitch * 0.38));
    cross.chain(marks).chain(flag).collect()
}

/// The pins that lie over the shots.
pub fn pins(geometry: &Geometry, pins: impl Iterator<Item = (Cell, Pin)>) -> Vec<Shape> {
    let over = pins.filter(|(_, kind)| *kind != Pin::Latest);
    over.flat_map(|(cell, kind)| pin(geometry.centre(cell), kind, geometry.pitch)).collect()
}

/// A miss is a white dot and a hit is a red burst. The shot that sank a ship has a dark heart.
pub fn shot(at: Pos2, outcome: Outcome, pitch: f32) -> Vec<Shape> {
    if outcome == Outcome::Miss {
        return vec![dot(at, pitch * 0.17, MISS, pitch)];
    }
    let mut shapes: Vec<_> = star(at, pitch * 0.36, Color32::WHITE)
        .into_iter()
        .chain(star(at, pitch * 0.3, HIT))
        .collect();
    shapes.extend((outcome == Outcome::Sunk).then(|| Shape::circle_filled(at, pitch * 0.1, INK)));
    shapes
}

/// The yellow dot that a ship is held by.
pub(super) fn handle(at: Pos2, pitch: f32) -> Shape {
    dot(at, pitch * 0.24, YELLOW, pitch)
}

pub fn pin(at: Pos2, pin: Pin, pitch: f32) -> Vec<Shape> {
    let path = |points: &[Vec2]| points.iter().map(|&point| at + point * pitch).collect::<Vec<_>>();
    let draw = |stroke: Stroke| -> Vec<Shape> {
        // The dark outline also has to run past the ends of a line.
        let tip = stroke.width / pitch * 0.35;
        match pin {
            Pin::Latest => {
                let arm = |corner: &Vec2| {
                    Shape::line(path(&[*corner * (0.34 + tip), *corner * -(0.34 + tip)]), stroke)
                };
                CORNERS[..2].iter().map(arm).collect()
            }
            Pin::Next => {
                let hair = |way: Vec2| Shape::line(path(&[way * 0.5, way * (0.66 + tip)]), stroke);
                let hairs = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(hair);
                hairs
                    .into_iter()
                    .chain([Shape::circle_stroke(at, pitch * 0.47 - stroke.width / 2.0, stroke)])
                    .collect()
            }
            Pin::Chosen => vec![Shape::closed_line(
                path(&[Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| way * 0.52)),
                stroke,
            )],
            Pin::Unconfirmed => {
                let vertices = [vec2(0.0, -0.58), vec2(0.5, 0.29), vec2(-0.5, 0.29)];
                vec![Shape::closed_line(path(&vertices), stroke)]
            }
            Pin::Noted => vec![Shape::closed_line(path(&CORNERS.map(|c| c * 0.44)), stroke)],
            Pin::Cursor => {
                let bracket = |c: Vec2| {
                    path(&[c * vec2(0.22 - tip, 0.45), c * 0.45, c * vec2(0.45, 0.22 - tip)])
                };
                CORNERS.map(|corner| Shape::line(bracket(corner), stroke)).into()
            }
        }
    };
    let (colour, width) = match pin {
        Pin::Latest => (YELLOW, 0.13),
        Pin::Next => (PINK, 0.13),
        Pin::Noted => (YELLOW, 0.06),
        Pin::Cursor => (Color32::WHITE, 0.06),
        Pin::Unconfirmed => (Color32::WHITE, 0.09),
        Pin::Chosen => (Color32::from_rgb(0xff, 0x9c, 0x2e), 0.09),
    };
    // White is lost on the palest heat, so there the outline has to show the shape by itself.
    let rim = if colour == Color32::WHITE { 0.12 } else { 0.07 };
    let outline = Stroke::new(pitch * (width + rim), INK);
    draw(outline).into_iter().chain(draw(Stroke::new(pitch * width, colour))).collect()
}

fn dot(center: Pos2, radius: f32, fill: Color32, pitch: f32) -> Shape {
    Shape::Circle(CircleShape {
        center,
        radius,
        fill,
        stroke: Stroke::new((pitch * 0.04).max(1.0), INK),
    })
}

/// An eight-pointed star, as four thin diamonds: only convex shapes can be filled.
fn star(at: Pos2, radius: f32, colour: Color32) -> [Shape; 4] {
    std::array::from_fn(|turn| {
        let way = Vec2::angled(TAU * (turn as f32 + 0.5) / 8.0) * radius;
        let side = way.rot90() * 0.62;
        Shape::convex_polygon(vec![at + way, at - side, at - way, at + side], colour, Stroke::NONE)
    })
}
