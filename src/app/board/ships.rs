//! An entity for each ship: it glides to its place, shows its damage, and rolls as it sinks.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::art::ships::{self, Figure};
use super::mesh::{Layer, MeshMaker};
use super::motion::{Motion, Tween};
use super::{Geometry, Hull, Look, Scene, SceneShip};
use crate::app::frame::Step;
use crate::app::outcomes::{BoardId, ShipSunk};
use crate::rules::{Cell, Placement, ShipId};

const GLIDE_SECONDS: f32 = 0.12;
const SINKING_SECONDS: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_observer(add_mesh).add_observer(expect_sinking);
    app.add_systems(Update, (follow_scene, draw).chain().in_set(Step::Sync));
    app.add_systems(Update, (start_sinking, pose).chain().in_set(Step::Animate));
}

/// A ship, as a child of its board.
#[derive(Component, Clone, Copy, Debug)]
#[require(Look, Damage, Drawn)]
pub struct Ship {
    /// Tells it from the others on its board. For a ship of a fleet, it is its place in the fleet.
    pub key: usize,
    pub hull: Hull,
}

impl Ship {
    /// Which ship of the fleet it is.
    pub fn id(&self) -> ShipId {
        ShipId(self.key as u8)
    }
}

/// Where the ship lies.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Position(pub Placement);

/// The ship has a handle, and belongs to whoever spawned it rather than to the board's scene.
#[derive(Component)]
pub struct Movable;

/// The ship that keys move.
#[derive(Component)]
pub struct Selected;

/// A bit for each cell that has been hit, from the top or left end.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Damage(u32);

/// What the ship's mesh shows, and the move that it is making.
#[derive(Component, Default)]
struct Drawn {
    figure: Option<Figure>,
    glide: Tween,
    sinking: Tween,
}

/// On a board: the ship on this cell is about to be shown sunk.
#[derive(Component)]
struct DueToSink(Cell);

/// Reads the ships back from their entities.
#[derive(SystemParam)]
pub struct ShipsOnBoards<'w, 's> {
    boards: Query<'w, 's, &'static BoardId>,
    ships: Query<'w, 's, (&'static Ship, &'static Position, &'static Look, &'static ChildOf)>,
}

impl ShipsOnBoards<'_, '_> {
    /// In the order of their keys.
    pub fn on(&self, board: BoardId) -> Vec<SceneShip> {
        let there =
            self.ships.iter().filter(|(.., parent)| self.boards.get(parent.parent()) == Ok(&board));
        let mut ships: Vec<_> = there
            .map(|(&Ship { key, hull }, position, &look, _)| SceneShip {
                key,
                hull,
                placement: position.0,
                look,
            })
            .collect();
        ships.sort_by_key(|ship| ship.key);
        ships
    }
}

fn add_mesh(ship: On<Add<Ship>>, mut commands: Commands, mut meshes: MeshMaker) {
    commands.entity(ship.entity).insert(meshes.layer(Layer::Ships));
}

fn follow_scene(
    mut commands: Commands,
    boards: Query<(Entity, &Scene, &Children), Changed<Scene>>,
    mut ships: Query<(&mut Ship, &mut Position, &mut Look, &mut Damage), Without<Movable>>,
) {
    for (board, scene, children) in &boards {
        let mut wanted = scene.ships.clone();
        let damage = |ship: &SceneShip| Damage(scene.damage(ship));
        for child in children.iter() {
            let Ok((mut ship, mut position, mut look, mut hits)) = ships.get_mut(child) else {
                continue;
            };
            let Some(index) = wanted.iter().position(|new| new.key == ship.key) else {
                commands.entity(child).despawn();
                continue;
            };
            let new = wanted.swap_remove(index);
            ship.hull = new.hull;
            *look = new.look;
            *hits = damage(&new);
            position.set_if_neq(Position(new.placement));
        }
        for new in wanted {
            let ship = Ship { key: new.key, hull: new.hull };
            commands.spawn((ship, Position(new.placement), new.look, damage(&new), ChildOf(board)));
        }
    }
}

fn draw(
    boards: Query<Ref<Geometry>>,
    mut ships: Query<(
        &Ship,
        &Position,
        &Look,
        &Damage,
        Has<Movable>,
        Has<Selected>,
        &ChildOf,
        &mut Drawn,
        &mut Mesh2d,
    )>,
    mut meshes: MeshMaker,
) {
    for (ship, position, &look, damage, handle, selected, parent, mut drawn, mut mesh) in &mut ships
    {
        let Ok(geometry) = boards.get(parent.parent()) else { continue };
        let figure = Figure {
            hull: ship.hull,
            length: position.length,
            look,
            damage: damage.0,
            handle,
            selected,
        };
        if drawn.figure != Some(figure) || geometry.is_changed() {
            drawn.figure = Some(figure);
            *mesh = meshes.add(ships::draw(figure, default(), geometry.pitch, meshes.palette()));
        }
    }
}

fn expect_sinking(sunk: On<ShipSunk>, mut commands: Commands, boards: Query<(Entity, &BoardId)>) {
    for (board, _) in boards.iter().filter(|(_, id)| **id == sunk.board) {
        commands.entity(board).insert(DueToSink(sunk.cell));
    }
}

fn start_sinking(
    mut commands: Commands,
    boards: Query<&DueToSink>,
    mut ships: Query<(&Position, &Look, &ChildOf, &mut Drawn), Changed<Look>>,
) {
    for (position, look, parent, mut drawn) in &mut ships {
        if *look == Look::Sunk
            && boards.get(parent.parent()).is_ok_and(|due| position.covers(due.0))
        {
            drawn.sinking = Tween::new(SINKING_SECONDS);
            commands.entity(parent.parent()).remove::<DueToSink>();
        }
    }
}

fn pose(
    boards: Query<Ref<Geometry>>,
    mut ships: Query<(
        &Ship,
        Ref<Position>,
        &Look,
        Has<Selected>,
        &ChildOf,
        &mut Drawn,
        &mut Transform,
    )>,
    mut motion: Motion,
) {
    for (ship, position, look, selected, parent, mut drawn, mut transform) in &mut ships {
        let Ok(geometry) = boards.get(parent.parent()) else { continue };
        let mut pose = Layer::Ships.at(geometry.midship(&position));
        pose.translation.z +=
            if selected || *look == Look::Possible { 0.9 } else { ship.key as f32 * 0.001 };
        pose.rotation = Quat::from_rotation_z(if position.vertical { -FRAC_PI_2 } else { 0.0 });
        if position.is_changed() && !position.is_added() && !geometry.is_changed() {
            drawn.glide = Tween::new(GLIDE_SECONDS);
        }
        if !drawn.glide.is_done() {
            let left = 1.0 - drawn.glide.progress();
            motion.advance(&mut drawn.glide);
            let lag = ((1.0 - drawn.glide.progress()) / left).powi(2);
            pose.translation =
                pose.translation.lerp(transform.translation.with_z(pose.translation.z), lag);
            pose.rotation = pose.rotation.slerp(transform.rotation, lag);
        }
        if !drawn.sinking.is_done() {
            motion.advance(&mut drawn.sinking);
            // It heaves up, rolls over and back, and settles.
            let swell = 1.0 - drawn.sinking.progress();
            pose.rotation *= Quat::from_rotation_z((swell * 9.0).sin() * swell * 0.1);
            pose.scale =
                Vec3::new(1.0 + 0.12 * swell, 1.0 + 0.45 * swell * (swell * 9.0).cos(), 1.0);
        }
        transform.set_if_neq(pose);
    }
}
