//! Short-lived entities that show what a shot has done. They listen to outcomes, and hold nothing up.

use bevy::prelude::*;

use super::Geometry;
use super::art::effects;
use super::mesh::{Layer, MeshMaker};
use super::motion::{Motion, Tween};
use crate::app::frame::Step;
use crate::app::outcomes::{BoardId, RightAnswer, ShellLanded, ShipSunk, Victory};
use crate::rules::{Cell, Outcome};

pub fn plugin(app: &mut App) {
    app.add_observer(on_landing)
        .add_observer(on_sunk)
        .add_observer(on_right)
        .add_observer(on_victory)
        .add_observer(spawn);
    app.add_systems(Update, animate.in_set(Step::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Splash,
    Blast,
    /// The swell and the bubbles over a ship that is going down.
    Sinking,
    Tick,
    Confetti,
}

/// A child of its board.
#[derive(Component, Clone, Copy, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub cell: Cell,
    tween: Tween,
}

#[derive(Event)]
struct Spawn(BoardId, Effect);

fn effect(board: BoardId, kind: EffectKind, cell: Cell, delay: f32, seconds: f32) -> Spawn {
    Spawn(board, Effect { kind, cell, tween: Tween::after(delay, seconds) })
}

fn on_landing(landed: On<ShellLanded>, mut commands: Commands) {
    let ShellLanded { board, shot, flight } = *landed;
    let kind = if shot.outcome == Outcome::Miss { EffectKind::Splash } else { EffectKind::Blast };
    commands.trigger(effect(board, kind, shot.cell, 0.0, 0.25 + flight * 0.8));
}

fn on_sunk(sunk: On<ShipSunk>, mut commands: Commands) {
    commands.trigger(effect(sunk.board, EffectKind::Sinking, sunk.cell, 0.0, 1.4));
}

fn on_right(right: On<RightAnswer>, mut commands: Commands) {
    commands.trigger(effect(right.board, EffectKind::Tick, right.cell, 0.0, 1.3));
}

fn on_victory(victory: On<Victory>, mut commands: Commands) {
    let anywhere = Cell { row: 0, col: 0 };
    commands.trigger(effect(victory.board, EffectKind::Confetti, anywhere, 0.3, 3.6));
}

fn spawn(
    new: On<Spawn>,
    mut commands: Commands,
    boards: Query<(Entity, &BoardId)>,
    mut meshes: MeshMaker,
    motion: Motion,
) {
    let Spawn(id, effect) = *new;
    // A tick tells the pupil that the answer was right, so it is shown even with reduced motion.
    if motion.is_still() && effect.kind != EffectKind::Tick {
        return;
    }
    for (board, _) in boards.iter().filter(|(_, other)| **other == id) {
        commands.spawn((effect, meshes.layer(Layer::Effects), ChildOf(board)));
    }
}

fn animate(
    mut commands: Commands,
    boards: Query<&Geometry>,
    mut running: Query<(Entity, &mut Effect, &ChildOf, &mut Mesh2d)>,
    mut meshes: MeshMaker,
    mut motion: Motion,
) {
    for (entity, mut effect, parent, mut mesh) in &mut running {
        motion.wait(&mut effect.tween);
        let Effect { kind, cell, tween } = *effect;
        if tween.is_done() {
            commands.entity(entity).despawn();
        } else if let Some(geometry) =
            boards.get(parent.parent()).ok().filter(|_| !tween.is_waiting())
        {
            let progress = if motion.is_still() { 0.5 } else { tween.progress() };
            *mesh = meshes.add(match kind {
                EffectKind::Splash => effects::splash(geometry, cell, progress),
                EffectKind::Blast => effects::blast(geometry, cell, progress),
                EffectKind::Sinking => effects::sinking(geometry, cell, progress),
                EffectKind::Tick => effects::tick(geometry, cell, progress),
                EffectKind::Confetti => effects::confetti(geometry, progress),
            });
        }
    }
}
