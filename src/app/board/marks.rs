//! The layers of a board for its shots, its pins and cursor, its clue, its task and its walk.

use bevy::prelude::*;

use super::art::{marks, plane, tasks};
use super::mesh::{Layer, MeshMaker};
use super::motion::{Motion, Tween};
use super::picking::Cursor;
use super::{Board, Geometry, Picking, Pin, Scene};
use crate::app::frame::Step;
use crate::tasks::Attempt;

/// The right walk is drawn slowly enough to count along with.
const SECONDS_A_STEP: f32 = 0.4;
const LONGEST_WALK: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_observer(add_layers);
    app.add_systems(
        Update,
        ((draw_marks, draw_pins, start_walk).in_set(Step::Sync), draw_walk.in_set(Step::Animate)),
    );
}

/// The walk that this layer shows: the answer, whether it is the way to follow, and how much of it is drawn.
#[derive(Component, Default)]
struct Walk {
    to: Option<(Attempt, bool)>,
    tween: Tween,
}

fn add_layers(board: On<Add<Board>>, mut commands: Commands, mut meshes: MeshMaker) {
    for layer in [Layer::Clue, Layer::Marks, Layer::Diagram, Layer::Pins] {
        commands.spawn((meshes.layer(layer), ChildOf(board.entity)));
    }
    commands.spawn((Walk::default(), meshes.layer(Layer::Walk), ChildOf(board.entity)));
}

fn draw_marks(
    boards: Query<(&Geometry, &Scene), Or<(Changed<Geometry>, Changed<Scene>)>>,
    mut layers: Query<(&Layer, &ChildOf, &mut Mesh2d)>,
    mut meshes: MeshMaker,
) {
    for (layer, parent, mut mesh) in &mut layers {
        let Ok((geometry, scene)) = boards.get(parent.parent()) else { continue };
        *mesh = match layer {
            Layer::Marks => meshes.add(marks::shots(geometry, scene)),
            Layer::Diagram => meshes.add(tasks::diagram(geometry, scene, meshes.palette())),
            Layer::Clue => meshes.add(plane::clue(geometry, &scene.clue, meshes.palette())),
            _ => continue,
        };
    }
}

fn draw_pins(
    boards: Query<
        (&Geometry, &Scene, &Cursor, &Picking),
        Or<(Changed<Geometry>, Changed<Scene>, Changed<Cursor>)>,
    >,
    mut layers: Query<(&Layer, &ChildOf, &mut Mesh2d)>,
    mut meshes: MeshMaker,
) {
    for (_, parent, mut mesh) in layers.iter_mut().filter(|(layer, ..)| **layer == Layer::Pins) {
        let Ok((geometry, scene, cursor, picking)) = boards.get(parent.parent()) else { continue };
        let is_open = |cell| {
            scene.shots.iter().all(|shot| shot.cell != cell)
                && !scene.pins.contains(&(cell, Pin::Chosen))
        };
        let cursor = match *cursor {
            Cursor::Hover(cell) if *picking != Picking::Unlit && is_open(cell) => {
                Some((cell, Pin::Cursor))
            }
            Cursor::Keys { cell, .. } => Some((cell, Pin::Cursor)),
            Cursor::Tapped(cell) => Some((cell, Pin::Unconfirmed)),
            _ => None,
        };
        *mesh = meshes.add(marks::pins(geometry, scene.pins.iter().copied().chain(cursor)));
    }
}

fn start_walk(boards: Query<(Ref<Geometry>, &Scene)>, mut layers: Query<(&ChildOf, &mut Walk)>) {
    for (parent, mut walk) in &mut layers {
        let Ok((geometry, scene)) = boards.get(parent.parent()) else { continue };
        let to = scene.right_walk.map(|way| (way, true)).or(scene.walk.map(|slip| (slip, false)));
        if walk.to != to {
            let steps = scene.right_walk.map_or(0, |way| way.diagram.from.steps_to(way.given));
            *walk =
                Walk { to, tween: Tween::new((steps as f32 * SECONDS_A_STEP).min(LONGEST_WALK)) };
        } else if geometry.is_changed() {
            walk.set_changed();
        }
    }
}

fn draw_walk(
    boards: Query<&Geometry>,
    mut layers: Query<(&ChildOf, &mut Walk, &mut Mesh2d)>,
    mut meshes: MeshMaker,
    mut motion: Motion,
) {
    for (parent, mut walk, mut mesh) in &mut layers {
        if !walk.tween.is_done() {
            motion.advance(&mut walk.tween);
        }
        let Some(geometry) = boards.get(parent.parent()).ok().filter(|_| walk.is_changed()) else {
            continue;
        };
        let palette = meshes.palette();
        let draw = |(answer, is_way)| {
            let ink = if is_way { palette.good } else { palette.text };
            tasks::walk(geometry, answer, walk.tween.progress(), ink, palette)
        };
        *mesh = meshes.add(walk.to.map(draw).unwrap_or_default());
    }
}
