//! The captains' faces.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::theme::{INK, YELLOW};
use crate::play::{Animal, Captain, Mood};

const WHITE: Color32 = Color32::WHITE;
const NAVY: Color32 = Color32::from_rgb(0x1c, 0x3c, 0x84);

/// Paints the face as large as fits.
pub fn paint(ui: &Ui, rect: Rect, Captain { animal, mood }: Captain) {
    let size = rect.size().min_elem() / 2.0;
    let skin = match animal {
        Animal::Pufferfish => Color32::from_rgb(0xf6, 0xc4, 0x48),
        Animal::Shark => Color32::from_rgb(0x7e, 0xa4, 0xc6),
        Animal::Seal => Color32::from_rgb(0xc2, 0xc6, 0xd0),
        Animal::Octopus => Color32::from_rgb(0xbe, 0x84, 0xe8),
        Animal::Crab => Color32::from_rgb(0xf4, 0x74, 0x58),
        Animal::Walrus => Color32::from_rgb(0xbc, 0x8e, 0x6c),
    };
    let mut pen =
        Pen { shapes: Vec::new(), centre: rect.center() + vec2(0.0, size * 0.1), size, skin };
    pen.behind(animal);
    pen.disc([0.0, 0.0], 0.7, INK);
    pen.disc([0.0, 0.0], 0.66, skin);
    pen.mouth(mood);
    pen.muzzle(animal);
    for side in [-1.0, 1.0] {
        pen.eye(side, mood);
    }
    pen.cap();
    ui.painter().extend(pen.shapes);
}

/// Draws in a square from −1 to 1, with y downward.
struct Pen {
    shapes: Vec<Shape>,
    centre: Pos2,
    size: f32,
    skin: Color32,
}

impl Pen {
    fn at(&self, place: impl Into<Vec2>) -> Pos2 {
        self.centre + place.into() * self.size
    }

    fn disc(&mut self, place: [f32; 2], radius: f32, fill: Color32) {
        self.shapes.push(Shape::circle_filled(self.at(place), radius * self.size, fill));
    }

    fn line<P: Into<Vec2>>(
        &mut self,
        places: impl IntoIterator<Item = P>,
        width: f32,
        ink: Color32,
    ) {
        let points = places.into_iter().map(|place| self.at(place)).collect();
        self.shapes.push(Shape::line(points, (width * self.size, ink)));
    }

    fn patch<P: Into<Vec2>>(&mut self, places: impl IntoIterator<Item = P>, fill: Color32) {
        let points = places.into_iter().map(|place| self.at(place)).collect();
        self.shapes.push(Shape::convex_polygon(points, fill, Stroke::new(0.03 * self.size, INK)));
    }

    /// Spines, fins, flippers, arms or claws.
    fn behind(&mut self, animal: Animal) {
        let skin = self.skin;
        for side in [-1.0, 1.0] {
            match animal {
                Animal::Pufferfish => {
                    for spine in 0..5_u8 {
                        let way = Vec2::angled(f32::from(spine) * 0.46 - 0.5) * vec2(side, 1.0);
                        self.patch(
                            [
                                way * 0.6 + way.rot90() * 0.14,
                                way * 0.9,
                                way * 0.6 - way.rot90() * 0.14,
                            ],
                            skin,
                        );
                    }
                }
                Animal::Shark => {
                    self.patch([[0.5 * side, -0.1], [side, 0.6], [0.4 * side, 0.45]], skin)
                }
                Animal::Seal | Animal::Walrus => self.disc([0.55 * side, 0.62], 0.24, skin),
                Animal::Octopus => {
                    for root in [0.16, 0.5] {
                        let curl = |step: u8| {
                            vec2(root + 0.26, 0.5)
                                + Vec2::angled(PI - f32::from(step) * 0.36) * vec2(0.2, 0.3)
                        };
                        self.line((0..=9).map(|step| curl(step) * vec2(side, 1.0)), 0.16, skin);
                    }
                }
                Animal::Crab => {
                    self.line([[0.55 * side, 0.3], [0.82 * side, -0.1]], 0.14, skin);
                    self.patch(
                        [[0.82 * side, 0.0], [0.64 * side, -0.3], [0.76 * side, -0.62]],
                        skin,
                    );
                    self.patch([[0.82 * side, 0.0], [side, -0.3], [0.94 * side, -0.62]], skin);
                }
            }
        }
    }

    /// Whiskers, tusks or teeth.
    fn muzzle(&mut self, animal: Animal) {
        for side in [-1.0, 1.0] {
            match animal {
                Animal::Seal => {
                    self.disc([0.0, 0.14], 0.08, INK);
                    self.line(
                        [[0.78 * side, 0.08], [0.22 * side, 0.2], [0.78 * side, 0.32]],
                        0.025,
                        INK,
                    );
                }
                Animal::Walrus => {
                    self.patch(
                        [[0.12 * side, 0.26], [0.3 * side, 0.26], [0.24 * side, 0.88]],
                        WHITE,
                    );
                    self.disc([0.17 * side, 0.2], 0.18, self.skin.lerp_to_gamma(WHITE, 0.45));
                    self.disc([0.0, 0.09], 0.07, INK);
                }
                Animal::Shark => {
                    for x in [0.07 * side, 0.2 * side] {
                        self.patch([[x - 0.065, 0.32], [x + 0.065, 0.32], [x, 0.47]], WHITE);
                    }
                }
                Animal::Pufferfish | Animal::Octopus | Animal::Crab => {
                    self.disc([0.46 * side, 0.2], 0.1, self.skin.lerp_to_gamma(Color32::RED, 0.3));
                }
            }
        }
    }

    fn eye(&mut self, side: f32, mood: Mood) {
        let [x, y] = [0.26 * side, -0.12];
        match mood {
            Mood::Hurt => self.line(
                [[x + 0.12 * side, y - 0.1], [x - 0.1 * side, y], [x + 0.12 * side, y + 0.1]],
                0.06,
                INK,
            ),
            Mood::Beaten => {
                self.line([[x - 0.1, y - 0.1], [x + 0.1, y + 0.1]], 0.06, INK);
                self.line([[x - 0.1, y + 0.1], [x + 0.1, y - 0.1]], 0.06, INK);
            }
            Mood::Gloating | Mood::Triumphant => {
                self.line([[x - 0.13, y + 0.05], [x, y - 0.08], [x + 0.13, y + 0.05]], 0.06, INK)
            }
            Mood::Greeting | Mood::Calm | Mood::Aghast => {
                let (white, pupil) = if mood == Mood::Aghast { (0.21, 0.05) } else { (0.16, 0.09) };
                self.disc([x, y], white, WHITE);
                self.disc([x, y + 0.01], pupil, INK);
            }
        }
    }

    fn mouth(&mut self, mood: Mood) {
        let curve = |top: f32, depth: f32| {
            (0..=10_u8).map(move |step| {
                vec2(0.0, top) + Vec2::angled(TAU * f32::from(step) / 20.0) * vec2(0.28, depth)
            })
        };
        match mood {
            Mood::Greeting | Mood::Calm => self.line(curve(0.3, 0.13), 0.06, INK),
            Mood::Hurt | Mood::Beaten => self.line(curve(0.47, -0.14), 0.06, INK),
            Mood::Gloating | Mood::Triumphant => self.patch(curve(0.3, 0.26), INK),
            Mood::Aghast => self.disc([0.0, 0.4], 0.16, INK),
        }
    }

    fn cap(&mut self) {
        self.patch(
            [[-0.64, -0.86], [0.0, -1.05], [0.64, -0.86], [0.48, -0.56], [-0.48, -0.56]],
            WHITE,
        );
        self.patch([[-0.48, -0.62], [0.48, -0.62], [0.58, -0.42], [-0.58, -0.42]], NAVY);
        self.disc([0.0, -0.76], 0.1, YELLOW);
    }
}
