//! An entity for each board that the screen shows, with its paper and its axes.

use bevy::prelude::*;

use super::art::plane;
use super::mesh::{Brush, Layer, MeshMaker};
use super::{Boards, Geometry, Picking, Scene};
use crate::app::frame::{Draw, Screen, Step};
use crate::app::outcomes::BoardId;
use crate::app::ui::gui::{Display, Gui};

pub fn plugin(app: &mut App) {
    app.add_observer(add_layers);
    app.add_systems(
        Update,
        (|mut boards: ResMut<Boards>| boards.slots.clear()).in_set(Draw::Begin),
    );
    app.add_systems(
        Update,
        (follow_display, spawn_missing, follow_slots).chain().in_set(Draw::End),
    );
    app.add_systems(Update, draw_paper.in_set(Step::Sync));
}

/// A board. It has a [`BoardId`] and, while it is on screen, a [`Geometry`] and a [`Scene`].
/// Its children are placed in the screen's points, with y turned upward.
#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden, Picking)]
pub struct Board;

/// The keys go to this board.
#[derive(Component)]
pub struct Focused;

fn add_layers(board: On<Add<Board>>, mut commands: Commands, mut meshes: MeshMaker) {
    for layer in [Layer::Paper, Layer::Axes] {
        commands.spawn((meshes.layer(layer), ChildOf(board.entity)));
    }
}

/// A new theme or scale has every mesh drawn again, as a new size does.
fn follow_display(gui: Res<Gui>, mut brush: ResMut<Brush>, mut boards: Query<&mut Geometry>) {
    let now = (gui.ctx.palette(), gui.ctx.pixels_per_point());
    if (brush.palette, brush.pixels_per_point) != now {
        (brush.palette, brush.pixels_per_point) = now;
        boards.iter_mut().for_each(|mut geometry| geometry.set_changed());
    }
}

fn spawn_missing(
    mut commands: Commands,
    slots: Res<Boards>,
    screen: Res<State<Screen>>,
    boards: Query<&BoardId, With<Board>>,
) {
    for slot in slots.iter() {
        if !boards.iter().any(|id| *id == slot.id) {
            commands.spawn((Board, slot.id, DespawnOnExit(*screen.get())));
        }
    }
}

/// Only what differs is written, because every change has meshes drawn again.
fn follow_slots(
    mut commands: Commands,
    slots: Res<Boards>,
    gui: Res<Gui>,
    mut boards: Query<(Entity, &BoardId, &mut Visibility, &mut Picking, Has<Focused>), With<Board>>,
    contents: Query<(&Geometry, &Scene, &Transform)>,
) {
    let zoom = gui.ctx.zoom_factor();
    let corner = gui.ctx.viewport_rect().size() * zoom / 2.0;
    let to_world =
        Transform::from_xyz(-corner.x, corner.y, 0.0).with_scale(Vec3::new(zoom, zoom, 1.0));
    for (entity, id, mut visibility, mut picking, had_focus) in &mut boards {
        let mut board = commands.entity(entity);
        let slot = slots.iter().find(|slot| slot.id == *id);
        let has_focus = slot.is_some_and(|slot| slot.has_focus);
        if has_focus && !had_focus {
            board.insert(Focused);
        } else if had_focus && !has_focus {
            board.remove::<Focused>();
        }
        let Some(slot) = slot else {
            visibility.set_if_neq(Visibility::Hidden);
            picking.set_if_neq(Picking::Nothing);
            continue;
        };
        visibility.set_if_neq(Visibility::Visible);
        picking.set_if_neq(slot.picking);
        let Ok((geometry, scene, transform)) = contents.get(entity) else {
            board.insert((slot.geometry, slot.scene.clone(), to_world));
            continue;
        };
        if *geometry != slot.geometry || *transform != to_world {
            board.insert((slot.geometry, to_world));
        }
        if *scene != slot.scene {
            board.insert(slot.scene.clone());
        }
    }
}

fn draw_paper(
    boards: Query<&Geometry, Changed<Geometry>>,
    mut layers: Query<(&Layer, &ChildOf, &mut Mesh2d)>,
    mut meshes: MeshMaker,
) {
    for (layer, parent, mut mesh) in &mut layers {
        let Ok(geometry) = boards.get(parent.parent()) else { continue };
        *mesh = match layer {
            Layer::Paper => meshes.add(plane::paper(geometry, meshes.palette())),
            Layer::Axes => meshes.add(plane::axes(geometry, meshes.palette())),
            _ => continue,
        };
    }
}
