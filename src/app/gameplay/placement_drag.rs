//! Placement drag: ships are entities that are picked up, held, dropped and turned.
//!
//! The entities are the only copy of the fleet. The pointer moves a ship through three observers,
//! [`pick_up`], [`drag`] and [`let_go`]. Keys and buttons trigger an [`Edit`] instead. Once the
//! frame's input has been applied, [`mark_faults`] colours the ships that break a rule.
//!
//! An observer takes `On<E>`, and runs as soon as the command that triggers `E` is applied. A message
//! waits until a system reads it. [`Step`] gives the order of the systems within a frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::board::picking::{
    BoardDragged, BoardPressed, BoardReleased, CellPicked, PickingSystems,
};
use crate::app::board::ships::{Movable, Position, Selected, Ship};
use crate::app::board::{Board, Focused, Hull, Look};
use crate::app::frame::{Screen, Step};
use crate::app::outcomes::BoardId;
use crate::app::ui::input::KeyAction;
use crate::play::Spot;
use crate::play::ship_moves::{handle, shifted, turned};
use crate::rules::{Fault, Fleet, Placement, Rules, ShipId};

/// A press that strays this many cells is a drag, even if it comes back.
const DRAG_THRESHOLD: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_fleet)
        .add_observer(pick_up)
        .add_observer(drag)
        .add_observer(let_go)
        .add_observer(apply_edit)
        .add_observer(deselect_the_others);
    app.add_systems(
        Update,
        (
            (read_keys, read_picked_cells).chain().after(PickingSystems).in_set(Step::Input),
            mark_faults.after(Step::Apply).before(Step::Sync),
        )
            .run_if(in_state(Screen::Placement)),
    );
    app.add_systems(OnExit(Screen::Placement), cancel_drag);
}

/// Replaces the fleet that is being placed.
#[derive(Event)]
pub struct SpawnFleet {
    pub rules: Rules,
    pub layout: Vec<Placement>,
}

/// On the board whose ships are being placed: the rules that they must obey.
#[derive(Component, Deref)]
struct FleetRules(Rules);

/// The board outlives its screen, so a half-placed fleet is still there after a visit to the menu.
fn spawn_fleet(
    fleet: On<SpawnFleet>,
    mut commands: Commands,
    old_boards: Query<Entity, With<FleetRules>>,
) {
    for board in &old_boards {
        commands.entity(board).despawn();
    }
    let board = commands.spawn((Board, BoardId::Placement, FleetRules(fleet.rules))).id();
    for (id, &placement) in fleet.rules.ships().zip(&fleet.layout) {
        let ship = Ship { key: id.index(), hull: Hull::of(&fleet.rules, id) };
        let mut entity = commands.spawn((ship, Position(placement), Movable, ChildOf(board)));
        if id == ShipId(0) {
            entity.insert(Selected);
        }
    }
}

/// A system parameter that reads the fleet from its entities, whether or not it is legal.
/// A system that takes it is skipped while there is no fleet.
#[derive(SystemParam)]
pub struct PlacedFleet<'w, 's> {
    rules: Single<'w, 's, &'static FleetRules>,
    ships: Query<'w, 's, (&'static Ship, &'static Position), With<Movable>>,
    selected: Single<'w, 's, &'static Ship, With<Selected>>,
}

impl PlacedFleet<'_, '_> {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where each ship lies, in the order of the rules' fleet.
    pub fn layout(&self) -> Vec<Placement> {
        let ships = self.ships.iter().sort_by_key::<&Ship, _>(|ship| ship.key);
        ships.map(|(_, &Position(placement))| placement).collect()
    }

    pub fn placement(&self, ship: ShipId) -> Placement {
        self.layout()[ship.index()]
    }

    pub fn selected(&self) -> ShipId {
        self.selected.id()
    }

    /// The next ship of the fleet. After the last comes the first.
    fn after_selected(&self) -> ShipId {
        let next = self.rules().ships().nth(self.selected().index() + 1);
        next.unwrap_or(ShipId(0))
    }

    /// Which rule the ship breaks, if any.
    pub fn fault(&self, ship: ShipId) -> Option<Fault> {
        Fault::find(self.rules(), &self.layout(), ship)
    }

    /// The fleet, if no ship breaks a rule.
    pub fn legal(&self) -> Option<Fleet> {
        Fleet::new(self.rules(), &self.layout()).ok()
    }
}

/// The pointer holds this ship.
#[derive(Component)]
pub struct Held {
    pressed_at: Spot,
    /// Where the ship lay when it was picked up.
    before: Placement,
    /// True for a press on the handle, which is the grip near the ship's middle, until it becomes a drag.
    turns_on_release: bool,
}

/// Handles are tried before hulls, so that a ship under another can always be pulled out.
fn pick_up(
    press: On<BoardPressed>,
    mut commands: Commands,
    ships: Query<(Entity, &Position, Has<Selected>), With<Movable>>,
) {
    let by_handle = nearest(&ships, press.reach, |ship| press.spot.distance(handle(ship)));
    let by_hull = nearest(&ships, press.reach, |ship| press.spot.distance_to(ship));
    if let Some((ship, before)) = by_handle.or(by_hull) {
        let held = Held { pressed_at: press.spot, before, turns_on_release: by_handle.is_some() };
        commands.entity(ship).insert((Selected, held));
    }
}

/// The nearest ship within reach. A tie goes to the selected ship, because it is drawn on top.
fn nearest(
    ships: &Query<(Entity, &Position, Has<Selected>), With<Movable>>,
    reach: f32,
    distance_to: impl Fn(&Placement) -> f32,
) -> Option<(Entity, Placement)> {
    let mut best = None;
    let mut best_distance = reach;
    for (ship, &Position(placement), is_selected) in ships {
        let distance = distance_to(&placement);
        let wins_tie = distance == best_distance && (is_selected || best.is_none());
        if distance < best_distance || wins_tie {
            best = Some((ship, placement));
            best_distance = distance;
        }
    }
    best
}

/// The held ship follows the pointer by whole cells. `Single` skips this while no ship is held.
fn drag(
    pointer: On<BoardDragged>,
    rules: Single<&FleetRules>,
    ship: Single<(&mut Position, &mut Held)>,
) {
    let (mut position, mut held) = ship.into_inner();
    if pointer.spot.distance(held.pressed_at) >= DRAG_THRESHOLD {
        held.turns_on_release = false;
    }
    let rows = (pointer.spot.row - held.pressed_at.row).round() as i8;
    let cols = (pointer.spot.col - held.pressed_at.col).round() as i8;
    position.set_if_neq(Position(shifted(held.before, rows, cols, rules.grid())));
}

fn let_go(
    release: On<BoardReleased>,
    mut commands: Commands,
    ship: Single<(Entity, &mut Position, &Held)>,
) {
    let (ship, mut position, held) = ship.into_inner();
    if release.was_cancelled {
        *position = Position(held.before);
    } else if held.turns_on_release {
        *position = Position(turned(held.before));
    }
    commands.entity(ship).remove::<Held>();
}

/// A change by a key or a button. Every edit first cancels a drag.
#[derive(Event, Clone)]
pub enum Edit {
    /// Returns the held ship to where it was picked up.
    CancelDrag,
    Select(ShipId),
    /// Moves the selected ship.
    Nudge {
        rows: i8,
        cols: i8,
    },
    /// Turns the selected ship.
    Turn,
    /// Moves every ship.
    LayOut(Vec<Placement>),
}

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyAction>,
    board_has_focus: Single<Has<Focused>, With<FleetRules>>,
    fleet: PlacedFleet,
) {
    for &key in keys.read() {
        if key == KeyAction::Escape {
            commands.trigger(Edit::CancelDrag);
        }
        // While a button has the focus, the other keys are meant for that button.
        if !*board_has_focus {
            continue;
        }
        match key {
            KeyAction::Arrow { rows, cols } => commands.trigger(Edit::Nudge { rows, cols }),
            KeyAction::Letter('r') | KeyAction::Space => commands.trigger(Edit::Turn),
            KeyAction::Letter('n') => commands.trigger(Edit::Select(fleet.after_selected())),
            _ => {}
        }
    }
}

/// A screen reader cannot drag, so it picks cells. Picking another ship's cell selects that ship.
/// Picking any other cell moves the selected ship's top or left end there.
fn read_picked_cells(
    mut commands: Commands,
    mut picks: MessageReader<CellPicked>,
    fleet: PlacedFleet,
) {
    for &CellPicked { cell, .. } in picks.read() {
        let selected = fleet.placement(fleet.selected());
        let ship_there = fleet.rules().ships().find(|&ship| fleet.placement(ship).covers(cell));
        if let Some(ship) = ship_there
            && !selected.covers(cell)
        {
            commands.trigger(Edit::Select(ship));
        } else {
            let rows = cell.row as i8 - selected.row;
            let cols = cell.col as i8 - selected.col;
            commands.trigger(Edit::Nudge { rows, cols });
        }
    }
}

fn apply_edit(
    edit: On<Edit>,
    mut commands: Commands,
    rules: Single<&FleetRules>,
    mut ships: Query<(Entity, &Ship, &mut Position, Option<&Held>, Has<Selected>), With<Movable>>,
) {
    for (entity, ship, mut position, held, is_selected) in &mut ships {
        if let Some(held) = held {
            *position = Position(held.before);
            commands.entity(entity).remove::<Held>();
        }
        match *edit.event() {
            Edit::Select(chosen) if chosen == ship.id() => {
                commands.entity(entity).insert(Selected);
            }
            Edit::Nudge { rows, cols } if is_selected => {
                *position = Position(shifted(**position, rows, cols, rules.grid()));
            }
            Edit::Turn if is_selected => *position = Position(turned(**position)),
            Edit::LayOut(ref layout) => *position = Position(layout[ship.id().index()]),
            // The drag is already cancelled, or the edit is for another ship.
            _ => {}
        }
    }
}

/// Only one ship is selected at a time, and only that one can be held.
fn deselect_the_others(
    added: On<Add<Selected>>,
    mut commands: Commands,
    selected: Query<Entity, With<Selected>>,
) {
    for ship in &selected {
        if ship != added.entity {
            commands.entity(ship).remove::<(Selected, Held)>();
        }
    }
}

fn mark_faults(fleet: PlacedFleet, mut ships: Query<(&Ship, &mut Look), With<Movable>>) {
    for (ship, mut look) in &mut ships {
        let breaks_a_rule = fleet.fault(ship.id()).is_some();
        look.set_if_neq(if breaks_a_rule { Look::Wrong } else { Look::Afloat });
    }
}

/// A ship must not stay held when the screen is left in the middle of a drag.
fn cancel_drag(mut commands: Commands) {
    commands.trigger(Edit::CancelDrag);
}
