//! Boards as entities. A board knows no rules: it shows a [`Scene`], and reports what is picked on it.

pub mod art;
mod banners;
pub mod effects;
pub mod fleet_row;
mod geometry;
pub mod heatmap;
pub mod legend;
mod marks;
mod mesh;
mod motion;
pub mod picking;
pub mod prompt;
mod scene;
pub mod shells;
pub mod ships;
mod slots;
mod spawn;

use bevy::prelude::*;

pub use self::geometry::Geometry;
pub use self::scene::{Hull, Look, Picking, Pin, Scene, SceneShip};
pub use self::ships::ShipsOnBoards;
pub use self::slots::Boards;
pub use self::spawn::{Board, Focused};

pub fn plugin(app: &mut App) {
    app.init_resource::<Boards>().init_resource::<mesh::Brush>().add_plugins((
        spawn::plugin,
        picking::plugin,
        ships::plugin,
        marks::plugin,
        heatmap::plugin,
        shells::plugin,
        effects::plugin,
        banners::plugin,
    ));
}
