//! The shells in the air: the one clock for all that tells a result.
//!
//! A game's log moves at once. A screen leaves out as many of the latest shots as [`Shells`] has in the
//! air, and effects, sound and speech listen for the landing.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::art::effects;
use super::mesh::{Layer, MeshMaker};
use super::motion::{Motion, Tween};
use super::{Board, Geometry};
use crate::app::frame::{Go, Step};
use crate::app::outcomes::{BoardId, ShellLanded, ShellLaunched, ShipSunk, ShotFired, Victory};
use crate::rules::Outcome;

/// How long a result takes to be seen, in seconds from its landing.
const SEEING: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shells>().add_observer(load).add_observer(add_layer);
    app.add_observer(|_: On<Go>, mut shells: ResMut<Shells>| shells.clear());
    // Shells land before the layout, so that a mark and its splash appear in the same frame.
    app.add_systems(Update, fly.in_set(Landing).in_set(Step::Receive));
    app.add_systems(Update, draw.in_set(Step::Animate).run_if(resource_changed::<Shells>));
}

/// Whoever keeps a copy of what has landed runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing;

#[derive(Resource, Default)]
pub struct Shells {
    /// The shots that have been fired and have not landed, oldest first.
    flying: Vec<Shell>,
    /// The board of the latest landing, for as long as its result is being seen.
    just_landed: Option<(BoardId, Tween)>,
}

struct Shell {
    fired: ShotFired,
    tween: Tween,
    is_launched: bool,
}

impl Shells {
    /// How many of the latest shots at that board must not be told yet.
    pub fn in_air(&self, board: BoardId) -> usize {
        self.flying.iter().filter(|shell| shell.fired.board == board).count()
    }

    /// The seconds until the last of them lands.
    pub fn time_left(&self) -> f32 {
        self.flying.iter().map(|shell| shell.tween.time_left()).fold(0.0, f32::max)
    }

    pub fn is_empty(&self) -> bool {
        self.flying.is_empty()
    }

    /// The board that the eye is on, if a shell is flying to it or has just landed there.
    pub fn board_to_watch(&self) -> Option<BoardId> {
        let next = self.flying.first().map(|shell| shell.fired.board);
        next.or(self.just_landed.map(|(board, _)| board))
    }

    /// Makes every shell land in the next frame, and stops waiting for the last result to be seen.
    pub fn hurry(&mut self) {
        self.flying.iter_mut().for_each(|shell| shell.tween = Tween::default());
        self.just_landed = None;
    }

    /// Drops every shell with no landing, for when the position has jumped.
    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn load(
    fired: On<ShotFired>,
    mut shells: ResMut<Shells>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let tween = Tween::after(fired.timing.delay, fired.timing.flight);
    shells.flying.push(Shell { fired: *fired, tween, is_launched: false });
    redraw.write(RequestRedraw);
}

fn fly(mut commands: Commands, mut shells: ResMut<Shells>, mut motion: Motion) {
    if shells.board_to_watch().is_none() {
        return;
    }
    if let Some((_, seeing)) = &mut shells.just_landed {
        motion.wait(seeing);
    }
    shells.just_landed.take_if(|(_, seeing)| seeing.is_done());
    let mut still_flying: Vec<Shell> = Vec::new();
    for mut shell in std::mem::take(&mut shells.flying) {
        motion.advance(&mut shell.tween);
        // A board's shots land in the order of its log.
        let is_next = still_flying.iter().all(|other| other.fired.board != shell.fired.board);
        if shell.tween.is_done() && is_next {
            land(&mut commands, shell.fired);
            shells.just_landed = Some((shell.fired.board, Tween::new(SEEING)));
            continue;
        }
        if !shell.is_launched && !shell.tween.is_waiting() {
            shell.is_launched = true;
            commands.trigger(ShellLaunched { flight: shell.fired.timing.flight });
        }
        still_flying.push(shell);
    }
    shells.flying = still_flying;
}

fn land(commands: &mut Commands, fired: ShotFired) {
    let ShotFired { board, shot, rules, wins, timing, .. } = fired;
    let flight = timing.flight;
    commands.trigger(ShellLanded { board, shot, flight });
    if shot.outcome == Outcome::Sunk {
        let name = shot.ship.map(|ship| rules.noun(ship));
        commands.trigger(ShipSunk { board, cell: shot.cell, name, flight });
    }
    if wins {
        commands.trigger(Victory { board });
    }
}

/// The layer of a board on which its shells are drawn.
#[derive(Component)]
struct Sky;

fn add_layer(board: On<Add<Board>>, mut commands: Commands, mut meshes: MeshMaker) {
    commands.spawn((Sky, meshes.layer(Layer::Effects), ChildOf(board.entity)));
}

fn draw(
    shells: Res<Shells>,
    boards: Query<(&BoardId, &Geometry)>,
    mut skies: Query<(&ChildOf, &mut Mesh2d), With<Sky>>,
    mut meshes: MeshMaker,
) {
    for (child_of, mut mesh) in &mut skies {
        let Ok((&board, geometry)) = boards.get(child_of.parent()) else { continue };
        let here =
            shells.flying.iter().filter(|shell| shell.is_launched && shell.fired.board == board);
        let palette = meshes.palette();
        let shapes = here.flat_map(|shell| {
            let ShotFired { shot, task, .. } = shell.fired;
            effects::flight(geometry, shot.cell, task, shell.tween.progress(), palette)
        });
        mesh.set_if_neq(meshes.add(shapes.collect()));
    }
}
