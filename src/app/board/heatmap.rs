//! The heatmap overlay: a layer on each board that fades from one map to the next.
//!
//! A board's [`Scene`] is this game's own component, which says what the board shows.
//! The map goes from the scene to the layer's [`Heatmap`], from there to its [`Tiles`],
//! and from there to its mesh. Each system does one of those steps, and only when its input has changed.

use bevy::prelude::*;

use super::art::plane::{self, Tile};
use super::mesh::{Layer, MeshMaker};
use super::motion::{Motion, Tween};
use super::{Board, Geometry, Scene};
use crate::app::frame::Step;

const FADE_SECONDS: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_observer(add_layer);
    // `Step::Sync` runs before `Step::Animate`.
    app.add_systems(Update, follow_scene.in_set(Step::Sync));
    app.add_systems(Update, (fade, draw).chain().in_set(Step::Animate));
}

/// The tiles that the layer should end up with: one for each cell, row by row.
#[derive(Component, Default, PartialEq, Deref)]
#[require(Tiles)]
pub struct Heatmap(Vec<Tile>);

/// The tiles that are on screen now. They differ from the [`Heatmap`] only during a fade.
#[derive(Component, Default, Deref)]
struct Tiles(Vec<Tile>);

/// The layer is fading from these tiles to its [`Heatmap`].
#[derive(Component)]
struct Fading {
    from: Vec<Tile>,
    tween: Tween,
}

/// Every board gets a heat layer as a child. It is empty until the scene has a map.
fn add_layer(board: On<Add<Board>>, mut commands: Commands, mut meshes: MeshMaker) {
    commands.spawn((Heatmap::default(), meshes.layer(Layer::Heat), ChildOf(board.entity)));
}

fn follow_scene(
    mut commands: Commands,
    changed_boards: Query<&Scene, Changed<Scene>>,
    mut layers: Query<(Entity, &ChildOf, &mut Heatmap, &mut Tiles, &mut Transform)>,
) {
    for (layer, child_of, mut heatmap, mut tiles, mut transform) in &mut layers {
        let Ok(scene) = changed_boards.get(child_of.parent()) else { continue };
        // Tiles that show their values cover the axes, which would look like minus signs beside the digits.
        let depth = if scene.shows_numbers { Layer::NumberedHeat } else { Layer::Heat }.depth();
        transform.translation.z = depth;

        let is_new_map = heatmap.set_if_neq(Heatmap(scene.heat_tiles()));
        if !is_new_map {
            continue;
        }
        let is_same_size = tiles.len() == heatmap.len();
        // A value's text colour suits its tile's final shade, so the value could not be read during a fade.
        if is_same_size && !scene.shows_numbers {
            let fading = Fading { from: tiles.to_vec(), tween: Tween::new(FADE_SECONDS) };
            commands.entity(layer).insert(fading);
        } else {
            *tiles = Tiles(heatmap.to_vec());
            commands.entity(layer).remove::<Fading>();
        }
    }
}

fn fade(
    mut commands: Commands,
    mut layers: Query<(Entity, &Heatmap, &mut Fading, &mut Tiles)>,
    mut motion: Motion,
) {
    for (layer, heatmap, mut fading, mut tiles) in &mut layers {
        motion.advance(&mut fading.tween);
        let progress = fading.tween.progress();
        let pairs = fading.from.iter().zip(heatmap.iter());
        *tiles = Tiles(pairs.map(|(&from, &to)| blend(from, to, progress)).collect());
        if fading.tween.is_done() {
            commands.entity(layer).remove::<Fading>();
        }
    }
}

/// A tile that appears or disappears keeps one shade, and only its opacity changes.
fn blend(from: Tile, to: Tile, progress: f32) -> Tile {
    let shade = if !from.is_visible() {
        to.shade
    } else if !to.is_visible() {
        from.shade
    } else {
        from.shade.lerp(to.shade, progress)
    };
    Tile { shade, opacity: from.opacity.lerp(to.opacity, progress) }
}

/// The board's [`Geometry`] changes with the window's size and with the theme.
fn draw(
    boards: Query<Ref<Geometry>>,
    mut layers: Query<(&ChildOf, Ref<Tiles>, &mut Mesh2d)>,
    mut meshes: MeshMaker,
) {
    for (child_of, tiles, mut mesh) in &mut layers {
        let Ok(geometry) = boards.get(child_of.parent()) else { continue };
        if tiles.is_changed() || geometry.is_changed() {
            *mesh = meshes.add(plane::heat(&geometry, &tiles, meshes.palette()));
        }
    }
}
