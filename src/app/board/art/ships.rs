//! Ships seen from above, with the bow to the right. Each hull has an outline of its own.

use std::f32::consts::TAU;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::marks;
use crate::app::board::{Hull, Look};
use crate::app::ui::theme::{HIT, INK, Palette, YELLOW};

/// All that a ship's picture depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub hull: Hull,
    pub length: u8,
    pub look: Look,
    /// A bit for each cell that has been hit, from the stern.
    pub damage: u32,
    pub handle: bool,
    pub selected: bool,
}

impl Figure {
    pub fn plain(hull: Hull, length: u8, look: Look) -> Self {
        Self { hull, length, look, damage: 0, handle: false, selected: false }
    }
}

pub fn draw(figure: Figure, centre: Pos2, pitch: f32, palette: &Palette) -> Vec<Shape> {
    draw_turned(figure, centre, Rot2::IDENTITY, pitch, palette)
}

/// `turn` must be a whole number of quarters.
pub fn draw_turned(
    figure: Figure,
    centre: Pos2,
    turn: Rot2,
    pitch: f32,
    palette: &Palette,
) -> Vec<Shape> {
    let Figure { hull, length, look, .. } = figure;
    let line = (pitch * 0.035).max(1.0);
    let paint = livery(hull);
    let (fill, deck, edge) = match look {
        Look::Afloat => {
            (palette.hull.lerp_to_gamma(paint, 0.45), palette.deck, Stroke::new(line, INK))
        }
        Look::Sunk => (
            palette.deck.lerp_to_gamma(palette.sea, 0.55),
            palette.sea,
            Stroke::new(line, palette.hull),
        ),
        Look::Hidden => (
            palette.text.gamma_multiply(0.04),
            palette.deck,
            Stroke::new(line * 1.2, palette.text.gamma_multiply(0.75)),
        ),
        Look::Wrong => (HIT.lerp_to_gamma(Color32::WHITE, 0.55), HIT, Stroke::new(line * 2.0, HIT)),
        Look::Possible => {
            (palette.amber(), palette.amber().lerp_to_gamma(INK, 0.35), Stroke::new(line, INK))
        }
        Look::RuledOut => (INK, INK, Stroke::new(line, palette.hull)),
    };
    let trim = if look == Look::Afloat { paint.lerp_to_gamma(Color32::WHITE, 0.55) } else { fill };
    let half = f32::from(length) / 2.0 - 0.05;
    let mut pen = Pen { shapes: Vec::new(), centre, turn, pitch, half, deck, trim };
    let outline: Vec<_> = outline(hull, half).map(|point| pen.at(point.into())).collect();
    if look == Look::Afloat {
        let foam = Stroke::new(
            pitch * 0.16,
            Color32::from_white_alpha(if palette.dark { 14 } else { 120 }),
        );
        pen.shapes.push(Shape::closed_line(outline.clone(), foam));
    }
    if look == Look::Hidden {
        // The outline lies over heat of every shade, so it has a rim in the sea's colour.
        let rim = Stroke::new(line * 3.0, palette.deep_sea.gamma_multiply(0.55));
        pen.shapes.push(Shape::closed_line(outline.clone(), rim));
    }
    pen.shapes.push(Shape::convex_polygon(outline, fill, edge));
    match look {
        Look::Hidden => return pen.shapes,
        Look::RuledOut => {}
        // Stripes, so that a wrong ship does not differ by colour alone.
        Look::Wrong => (0..length * 3 - 2).for_each(|stripe| {
            let x = 0.3 - half + f32::from(stripe) / 3.0;
            pen.line([x - 0.1, 0.18], [x + 0.1, -0.18], 0.09, deck);
        }),
        _ => pen.deck(hull),
    }
    for cell in (0..length).filter(|cell| figure.damage >> cell & 1 == 1) {
        pen.damage(f32::from(cell) - f32::from(length - 1) / 2.0, look == Look::Afloat);
    }
    if figure.selected {
        let around = Rect::from_center_size(centre, vec2(f32::from(length) + 0.06, 0.9) * pitch);
        pen.shapes.push(Shape::rect_stroke(
            around,
            pitch * 0.3,
            (2.0, palette.focus),
            StrokeKind::Middle,
        ));
    }
    if figure.handle {
        // On a ship of even length, the handle is on the cell just astern of the middle.
        pen.shapes
            .push(marks::handle(pen.at([if length % 2 == 0 { -0.5 } else { 0.0 }, 0.0]), pitch));
    }
    pen.shapes
}

fn livery(hull: Hull) -> Color32 {
    match hull {
        Hull::Carrier => Color32::from_rgb(0xb8, 0xc4, 0xd6),
        Hull::Battleship => Color32::from_rgb(0xd9, 0xb8, 0x7e),
        Hull::Cruiser => Color32::from_rgb(0x8f, 0xd0, 0xff),
        Hull::Submarine => Color32::from_rgb(0x2f, 0xb8, 0x8f),
        Hull::Destroyer => Color32::from_rgb(0xc9, 0xa6, 0xff),
        Hull::Boat => Color32::from_rgb(0xff, 0x9f, 0x5a),
    }
}

/// The hull in cells, clockwise. Only convex shapes can be filled.
fn outline(hull: Hull, half: f32) -> impl Iterator<Item = Vec2> {
    // Half the beam; how long the stern and the bow are; and how blunt each of them is.
    let (beam, (stern, stern_end), (bow, bow_end), power) = match hull {
        Hull::Carrier => (0.35, (0.12, 0.8), (0.55, 0.45), 1.0),
        Hull::Battleship => (0.34, (0.6, 0.3), (1.0, 0.0), 2.0),
        Hull::Cruiser => (0.28, (0.2, 0.55), (1.1, 0.0), 1.8),
        Hull::Submarine => (0.24, (1.1, 0.15), (0.4, 0.0), 3.0),
        Hull::Destroyer => (0.27, (0.05, 0.9), (1.15, 0.0), 1.3),
        Hull::Boat => (0.29, (0.15, 0.6), (0.5, 0.0), 2.4),
    };
    let stern = f32::min(stern, half * 0.7);
    let bow = f32::min(bow, half * 1.25);
    let curve = move |length: f32, end: f32, way: f32| {
        (0..=6).map(move |step| {
            let along = step as f32 / 6.0;
            vec2(
                way * (half - length + length * along),
                -beam * (1.0 - (1.0 - end) * along.powf(power)),
            )
        })
    };
    let port = curve(stern, stern_end, -1.0).rev().chain(curve(bow, bow_end, 1.0));
    port.clone()
        .chain(port.rev().filter(|point| point.y < -0.001).map(|point| vec2(point.x, -point.y)))
}

/// Draws on a ship, in cells from its middle.
struct Pen {
    shapes: Vec<Shape>,
    centre: Pos2,
    turn: Rot2,
    pitch: f32,
    half: f32,
    deck: Color32,
    trim: Color32,
}

impl Pen {
    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.centre + self.turn * vec2(x, y) * self.pitch
    }

    fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Color32) {
        self.shapes
            .push(Shape::line_segment([self.at(from), self.at(to)], (self.pitch * width, colour)));
    }

    fn disc(&mut self, at: [f32; 2], radius: f32, colour: Color32) {
        self.shapes.push(Shape::circle_filled(self.at(at), self.pitch * radius, colour));
    }

    fn block(&mut self, at: [f32; 2], size: [f32; 2], colour: Color32) {
        let rect =
            Rect::from_center_size(self.at(at), (self.turn * Vec2::from(size)).abs() * self.pitch);
        self.shapes.push(Shape::rect_filled(rect, self.pitch * 0.08, colour));
    }

    fn turret(&mut self, x: f32, facing: f32, barrels: &[f32]) {
        for &y in barrels {
            self.line([x, y], [x + facing * 0.38, y], 0.055, self.deck.lerp_to_gamma(INK, 0.4));
        }
        self.disc([x, 0.0], 0.11 + 0.03 * barrels.len() as f32, self.deck);
        self.disc([x, 0.0], 0.05, self.trim);
    }

    fn deck(&mut self, hull: Hull) {
        let Self { half, deck, trim, .. } = *self;
        match hull {
            Hull::Carrier => {
                self.block([-0.18, 0.04], [2.0 * half - 0.7, 0.44], deck);
                for dash in 0..((2.0 * half - 0.9) / 0.36) as u8 {
                    let x = 0.32 - half + 0.36 * f32::from(dash);
                    self.line([x, 0.04], [x + 0.2, 0.04], 0.04, trim);
                }
                self.block([0.5, -0.25], [0.66, 0.2], trim);
                for x in [0.95 - half, half - 0.95] {
                    self.line(
                        [x - 0.2, 0.04],
                        [x + 0.22, 0.04],
                        0.08,
                        Color32::WHITE.lerp_to_gamma(trim, 0.5),
                    );
                    self.line([x, -0.14], [x, 0.22], 0.1, Color32::WHITE.lerp_to_gamma(trim, 0.5));
                }
            }
            Hull::Battleship => {
                self.block([-0.25, 0.0], [half * 0.55, 0.4], deck);
                self.block([-0.25, 0.0], [half * 0.25, 0.18], trim);
                for (x, facing) in [(half - 0.8, 1.0), (half - 1.4, 1.0), (0.7 - half, -1.0)] {
                    self.turret(x, facing, &[-0.07, 0.07]);
                }
            }
            Hull::Cruiser => {
                self.block([-0.15, 0.0], [half * 0.7, 0.32], deck);
                [-0.38, 0.05].into_iter().for_each(|x| self.disc([x, 0.0], 0.09, trim));
                self.turret(half - 0.85, 1.0, &[0.0]);
                self.turret(0.5 - half, -1.0, &[0.0]);
            }
            Hull::Submarine => {
                self.line([0.22 - half, -0.3], [0.22 - half, 0.3], 0.12, deck);
                self.line([0.3 - half, 0.0], [half - 0.2, 0.0], 0.04, deck);
                self.line([0.45, -0.33], [0.45, 0.33], 0.08, deck);
                self.block([0.4, 0.0], [0.7, 0.26], deck);
                [0.3, 0.52].into_iter().for_each(|x| self.disc([x, 0.0], 0.055, trim));
            }
            Hull::Destroyer => {
                self.block([0.52 - half, 0.0], [0.6, 0.3], deck);
                self.block([0.62 - half, 0.0], [0.16, 0.2], trim);
                self.turret(half - 0.85, 1.0, &[0.0]);
            }
            Hull::Boat => {
                self.block([-0.08, 0.0], [half * 0.8, 0.3], deck);
                self.disc([-0.08, 0.0], 0.07, trim);
            }
        }
    }

    /// A burnt hole, with flames around it while the ship is afloat and a crack once it is not.
    fn damage(&mut self, x: f32, burns: bool) {
        if !burns {
            self.line([x + 0.42, -0.26], [x + 0.52, 0.0], 0.05, INK);
            return self.line([x + 0.52, 0.0], [x + 0.42, 0.26], 0.05, INK);
        }
        self.disc([x, 0.0], 0.38, INK.gamma_multiply(0.8));
        for flame in 0..5 {
            let way = Vec2::angled(TAU * (flame as f32 + x) / 5.0) * 0.3;
            self.disc([x + way.x, way.y], 0.11, Color32::from_rgb(0xff, 0x7a, 0x1a));
            self.disc([x + way.x, way.y], 0.055, YELLOW);
        }
    }
}
