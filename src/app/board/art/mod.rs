//! Everything on a board as flat shapes, in the screen's points. Entities turn them into meshes,
//! and panels paint the same shapes in legends and lists.

pub mod effects;
pub mod flags;
pub mod lettering;
pub mod marks;
pub mod plane;
pub mod seas;
pub mod ships;
pub mod tasks;

use bevy_egui::egui::Shape;
use bevy_egui::egui::emath::Rot2;

use self::ships::Figure;
use super::{Geometry, Scene};
use crate::app::ui::theme::Palette;
use crate::rules::Seed;

/// A whole board at rest, for where there are no entities.
pub fn flat(geometry: &Geometry, scene: &Scene, palette: &Palette) -> Vec<Shape> {
    let heat = plane::heat(geometry, &scene.heat_tiles(), palette);
    let axes = plane::axes(geometry, palette);
    let mut layers =
        vec![plane::paper(geometry, palette), plane::clue(geometry, &scene.clue, palette)];
    layers.extend(if scene.shows_numbers { [axes, heat] } else { [heat, axes] });
    layers.extend(scene.ships.iter().map(|ship| {
        let figure = Figure {
            damage: scene.damage(ship),
            ..Figure::plain(ship.hull, ship.placement.length, ship.look)
        };
        let turn = Rot2::from_angle(if ship.placement.vertical {
            std::f32::consts::FRAC_PI_2
        } else {
            0.0
        });
        ships::draw_turned(figure, geometry.midship(&ship.placement), turn, geometry.pitch, palette)
    }));
    layers.push(marks::shots(geometry, scene));
    layers.push(tasks::diagram(geometry, scene, palette));
    layers
        .extend(scene.walk.map(|answer| tasks::walk(geometry, answer, 1.0, palette.text, palette)));
    layers.push(marks::pins(geometry, scene.pins.iter().copied()));
    layers.concat()
}

/// A number from 0 to 1 that looks random and is the same every time, for waves and sparks.
fn scatter(item: usize, quality: u64) -> f32 {
    (Seed(item as u64).derive(quality).0 >> 40) as f32 / (1 << 24) as f32
}
