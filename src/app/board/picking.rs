//! Turns the pointer and the keys into places on a board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Pos2;

use super::{Board, Focused, Geometry, Picking};
use crate::app::frame::Step;
use crate::app::outcomes::BoardId;
use crate::app::ui::gui::{FINGER, Gui};
use crate::app::ui::input::{KeyAction, PointerAction};
use crate::play::Spot;
use crate::rules::{Cell, Point};

/// A second pick of one cell within this many seconds is half of a double click.
const DOUBLE_CLICK: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_message::<CellPicked>().register_required_components::<Board, Cursor>();
    app.configure_sets(Update, PickingSystems.in_set(Step::Input));
    app.add_systems(
        Update,
        (reset_cursor, hover, pick_by_pointer, pick_by_keys, grip_ships)
            .chain()
            .in_set(PickingSystems),
    );
}

/// Whoever reads [`CellPicked`] runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PickingSystems;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct CellPicked {
    pub board: BoardId,
    pub cell: Cell,
}

/// The pointer has come down on a board whose ships can be moved.
#[derive(Event)]
pub struct BoardPressed {
    pub spot: Spot,
    /// How far from that spot it can catch a ship, in cells. A finger reaches further than a mouse.
    pub reach: f32,
}

/// The pointer has moved while such a board is on screen.
#[derive(Event)]
pub struct BoardDragged {
    pub spot: Spot,
}

/// The press has ended.
#[derive(Event)]
pub struct BoardReleased {
    /// The system took the finger away, or a dialog opened.
    pub was_cancelled: bool,
}

/// The cell that the player is pointing at on this board.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Cursor {
    #[default]
    Away,
    /// Under the mouse.
    Hover(Cell),
    /// The keyboard's, or a screen reader's. Until an arrow or Tab has brought it here, Enter is meant for something else.
    Keys { cell: Cell, is_armed: bool },
    /// A finger landed near this small cell, which counts once it is confirmed.
    Tapped(Cell),
}

/// A finger easily misses a small cell, so a tap there counts only once it is confirmed.
#[derive(SystemParam)]
pub struct UnconfirmedTap<'w, 's> {
    boards: Query<'w, 's, (&'static BoardId, &'static mut Cursor)>,
}

impl UnconfirmedTap<'_, '_> {
    pub fn is_waiting(&self) -> bool {
        self.boards.iter().any(|(_, cursor)| matches!(cursor, Cursor::Tapped(_)))
    }

    /// The tapped cell, if there is one. It then no longer waits.
    pub fn confirm(&mut self) -> Option<CellPicked> {
        for (&board, mut cursor) in &mut self.boards {
            if let Cursor::Tapped(cell) = *cursor {
                *cursor = Cursor::Away;
                return Some(CellPicked { board, cell });
            }
        }
        None
    }

    pub fn cancel(&mut self) {
        self.confirm();
    }
}

fn reset_cursor(mut boards: Query<&mut Cursor, Changed<Picking>>) {
    for mut cursor in &mut boards {
        cursor.set_if_neq(Cursor::Away);
    }
}

/// A press that has come down on a cell, and has not been released.
#[derive(Clone, Copy)]
struct CellPress {
    pick: CellPicked,
    by_finger: bool,
}

fn cell_under(geometry: &Geometry, picking: Picking, at: Pos2) -> Option<Cell> {
    match picking {
        Picking::Nothing | Picking::Ships => None,
        Picking::Unlit | Picking::Cells | Picking::Confirmed => geometry.cell(at),
    }
}

fn hover(
    mut actions: MessageReader<PointerAction>,
    mut boards: Query<(&Geometry, &Picking, &mut Cursor)>,
) {
    for &action in actions.read() {
        let pointer = match action {
            PointerAction::Moved(at) => Some(at),
            PointerAction::Gone => None,
            _ => continue,
        };
        for (geometry, &picking, mut cursor) in &mut boards {
            let cell = pointer.and_then(|at| cell_under(geometry, picking, at));
            let now = match (*cursor, cell) {
                (Cursor::Tapped(_), _) => continue,
                (_, Some(cell)) => Cursor::Hover(cell),
                (Cursor::Hover(_), None) => Cursor::Away,
                (_, None) => continue,
            };
            cursor.set_if_neq(now);
        }
    }
}

fn pick_by_pointer(
    mut actions: MessageReader<PointerAction>,
    mut boards: Query<(&BoardId, &Geometry, &Picking, &mut Cursor)>,
    mut picks: MessageWriter<CellPicked>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    mut press: Local<Option<CellPress>>,
    mut last_pick: Local<Option<(CellPicked, f32)>>,
) {
    for &action in actions.read() {
        match action {
            PointerAction::Pressed { at, by_finger } => {
                *press = boards.iter().find_map(|(&board, geometry, &picking, _)| {
                    let cell = cell_under(geometry, picking, at)?;
                    Some(CellPress { pick: CellPicked { board, cell }, by_finger })
                });
            }
            PointerAction::Cancelled => *press = None,
            PointerAction::Released(at) => {
                // A finger rolls as it lifts, so the cell that counts is the one that it came down on.
                let Some(CellPress { pick, by_finger }) = press.take() else { continue };
                let board = boards.iter_mut().find(|(board, ..)| **board == pick.board);
                let Some((_, geometry, &picking, mut cursor)) = board else { continue };
                let now = time.elapsed_secs();
                let has_strayed = geometry.centre(pick.cell).distance(at) >= geometry.pitch;
                let is_double_click =
                    last_pick.is_some_and(|(last, then)| last == pick && now - then < DOUBLE_CLICK);
                if has_strayed || is_double_click {
                    continue;
                }
                let is_small = geometry.pitch * gui.ctx.zoom_factor() < FINGER;
                let needs_confirming = by_finger && is_small && picking == Picking::Confirmed;
                if needs_confirming && *cursor != Cursor::Tapped(pick.cell) {
                    *cursor = Cursor::Tapped(pick.cell);
                } else {
                    *cursor = Cursor::Hover(pick.cell);
                    *last_pick = Some((pick, now));
                    picks.write(pick);
                }
            }
            PointerAction::Moved(_) | PointerAction::Gone => {}
        }
    }
}

fn pick_by_keys(
    mut actions: MessageReader<KeyAction>,
    mut boards: Query<(&BoardId, &Geometry, &Picking, &mut Cursor, Has<Focused>)>,
    mut picks: MessageWriter<CellPicked>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let actions: Vec<_> = actions.read().copied().collect();
    for (&board, geometry, picking, mut cursor, has_focus) in &mut boards {
        if !has_focus || *picking == Picking::Ships {
            if matches!(*cursor, Cursor::Keys { .. }) {
                *cursor = Cursor::Away;
            }
            continue;
        }
        let grid = geometry.grid;
        // The cursor starts at the origin, where a pupil starts counting.
        let middle = Cell { row: grid.height() / 2, col: grid.width() / 2 };
        let start = grid.cell_at_point(Point { x: 0, y: 0 }).unwrap_or(middle);
        for action in &actions {
            let (cell, is_armed) = match *cursor {
                Cursor::Keys { cell, is_armed } if grid.contains(cell) => (cell, is_armed),
                _ => (start, false),
            };
            *cursor = match *action {
                KeyAction::Arrow { rows, cols } => {
                    let row = i32::from(cell.row) + i32::from(rows);
                    let col = i32::from(cell.col) + i32::from(cols);
                    Cursor::Keys { cell: grid.cell_at(row, col).unwrap_or(cell), is_armed: true }
                }
                KeyAction::Tab => Cursor::Keys { cell, is_armed: true },
                KeyAction::Enter | KeyAction::Space => {
                    if is_armed && *picking != Picking::Nothing {
                        picks.write(CellPicked { board, cell });
                    }
                    // Disarmed, so that pressing Enter twice does not answer twice.
                    Cursor::Keys { cell, is_armed: false }
                }
                _ => continue,
            };
            redraw.write(RequestRedraw);
        }
    }
}

fn grip_ships(
    mut commands: Commands,
    mut actions: MessageReader<PointerAction>,
    boards: Query<(&Geometry, &Picking)>,
    gui: Res<Gui>,
) {
    let board = boards.iter().find(|(_, picking)| **picking == Picking::Ships);
    let Some((geometry, _)) = board else { return actions.clear() };
    let finger_radius = FINGER / 2.0 / gui.ctx.zoom_factor() / geometry.pitch;
    for &action in actions.read() {
        match action {
            PointerAction::Pressed { at, by_finger } if geometry.paper.contains(at) => {
                let reach = if by_finger { finger_radius.max(0.5) } else { 0.5 };
                commands.trigger(BoardPressed { spot: geometry.spot(at), reach });
            }
            PointerAction::Moved(at) => commands.trigger(BoardDragged { spot: geometry.spot(at) }),
            PointerAction::Released(at) => {
                commands.trigger(BoardDragged { spot: geometry.spot(at) });
                commands.trigger(BoardReleased { was_cancelled: false });
            }
            PointerAction::Cancelled => commands.trigger(BoardReleased { was_cancelled: true }),
            PointerAction::Pressed { .. } | PointerAction::Gone => {}
        }
    }
}
