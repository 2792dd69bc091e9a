//! Each named board as a grid of cells, which can be explored, chosen and asked about.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use bevy_egui::egui::{Context, Id, Rect, Vec2};

use super::account::{self, Question};
use crate::app::board::picking::{CellPicked, Cursor, PickingSystems};
use crate::app::board::ships::{Movable, Position};
use crate::app::board::{Boards, Focused, Geometry, Look, Picking, Scene, ShipsOnBoards};
use crate::app::frame::{Draw, Step};
use crate::app::outcomes::BoardId;
use crate::app::platform::access::{Branch, Listening};
use crate::app::services::language::Languages;
use crate::app::services::status::{Speech, Status};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::keys;
use crate::rules::Cell;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let systems = (
        (answer, focus_cell).in_set(Draw::Begin),
        tell_exercise.in_set(Draw::Overlays),
        use_cell.in_set(Step::Input).before(PickingSystems),
        outline.in_set(Step::Publish),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Listening>));
}

/// A board as a screen reader has it, and the scene that it was made from.
#[derive(Component)]
struct Outline {
    branch: Branch,
    scene: Scene,
}

#[derive(SystemParam)]
pub struct Outlines<'w, 's> {
    boards: Query<'w, 's, (&'static BoardId, &'static Outline, &'static Cursor, Has<Focused>)>,
}

impl Outlines<'_, '_> {
    /// What takes the place of egui's node for a board.
    pub fn of(&self, node: NodeId) -> Option<Branch> {
        let is_it = |&(&id, ..): &(&BoardId, _, _, _)| Boards::focus_id(id).accesskit_id() == node;
        self.boards.iter().find(is_it).map(|(_, outline, ..)| outline.branch.clone())
    }

    /// The cell that the keyboard is on.
    pub fn cursor(&self) -> Option<NodeId> {
        self.boards.iter().find_map(|(&board, _, cursor, has_focus)| match *cursor {
            Cursor::Keys { cell, .. } if has_focus => Some(cell_id(board, cell).accesskit_id()),
            _ => None,
        })
    }
}

fn cell_id(board: BoardId, cell: Cell) -> Id {
    Id::new((board, cell))
}

fn outline(
    mut commands: Commands,
    boards: Query<(Entity, &BoardId, Ref<Scene>, Ref<Geometry>, Ref<Picking>, Has<Outline>)>,
    moved: Query<(), (With<Movable>, Or<(Changed<Position>, Changed<Look>)>)>,
    ships: ShipsOnBoards,
    languages: Res<Languages>,
) {
    for (entity, &id, scene, geometry, picking, has_one) in &boards {
        let is_stale = scene.is_changed() || geometry.is_changed() || picking.is_changed();
        let is_stale = is_stale || languages.is_changed() || !moved.is_empty();
        let Some(name) = scene.name.as_ref().filter(|_| is_stale || !has_one) else { continue };
        let mut scene = Scene::clone(&scene);
        if *picking == Picking::Ships {
            scene.ships = ships.on(id);
        }
        let questions = Question::ALL.into_iter().filter(|(question, _)| question.suits(&scene));
        let questions = questions.map(|(question, _)| {
            let mut button = Branch::new(Id::new((id, question)), Role::Button, question.words());
            button.node.add_action(Action::Click);
            button.at(geometry.paper)
        });
        let parts = [grid(id, name, &scene, &geometry, *picking)].into_iter().chain(questions);
        let branch = Branch::new(Id::new((id, "group")), Role::Group, name.as_str());
        let branch = branch.at(geometry.paper).holding(parts);
        commands.entity(entity).try_insert(Outline { branch, scene });
    }
}

fn grid(id: BoardId, name: &str, scene: &Scene, geometry: &Geometry, picking: Picking) -> Branch {
    let mut cells = scene.grid.cells().zip(account::cells(scene)).map(|(cell, words)| {
        let square = Rect::from_center_size(geometry.centre(cell), Vec2::splat(geometry.pitch));
        let mut branch = Branch::new(cell_id(id, cell), Role::GridCell, words).at(square);
        branch.node.add_action(Action::Focus);
        if picking != Picking::Nothing {
            branch.node.add_action(Action::Click);
        }
        branch
    });
    let rows = (0..scene.grid.height()).map(|row| {
        let cells = cells.by_ref().take(scene.grid.width().into());
        Branch::new(Id::new((id, "row", row)), Role::Row, "").holding(cells)
    });
    let mut grid = Branch::new(Boards::focus_id(id), Role::Grid, name).at(geometry.paper);
    let how = match picking {
        Picking::Ships => say!("reader-board-ships"),
        Picking::Cells | Picking::Confirmed => say!("reader-board-choose"),
        Picking::Nothing | Picking::Unlit => say!("reader-board-explore"),
    };
    let questions = say!("reader-board-questions");
    let map = if Question::Peak.suits(scene) { say!("reader-board-map") } else { "" };
    grid.node.set_description(format!("{}. {how} {questions} {map}", scene.grid).trim_end());
    grid.node.add_action(Action::Focus);
    grid.holding(rows)
}

fn is_asked(ctx: &Context, id: Id, action: Action) -> bool {
    ctx.input(|input| input.has_accesskit_action_request(id, action))
}

/// A key asks the board that has the focus, or else every board.
fn answer(
    gui: Res<Gui>,
    boards: Query<(&BoardId, &Outline, &Visibility, Has<Focused>)>,
    mut speech: ResMut<Speech>,
) {
    let boards = boards.iter().filter(|(_, _, visibility, _)| **visibility != Visibility::Hidden);
    let boards: Vec<_> = boards.filter(|_| !gui.ctx.is_covered()).collect();
    let none_has_focus = boards.iter().all(|(.., has_focus)| !has_focus);
    for (question, key) in Question::ALL {
        // Inside an answer, such as `y=x*2`, the character is text.
        let is_typed =
            !boards.is_empty() && !keys::is_typing(&gui.ctx) && keys::take(&gui.ctx, key);
        for &(&id, Outline { branch, scene }, _, has_focus) in &boards {
            if is_typed && (has_focus || none_has_focus)
                || is_asked(&gui.ctx, Id::new((id, question)), Action::Click)
            {
                let answer = question.answer(scene);
                speech.answer(say!("reader-answer", board = branch.name(), answer = answer));
            }
        }
    }
}

/// The cell that a screen reader has just asked for, and whether it was clicked.
fn asked_cell(ctx: &Context, board: BoardId, scene: &Scene) -> Option<(Cell, bool)> {
    let request = ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            bevy_egui::egui::Event::AccessKitActionRequest(request) => Some(request.clone()),
            _ => None,
        })
    })?;
    let is_it = |&cell: &Cell| cell_id(board, cell).accesskit_id() == request.target_node;
    Some((scene.grid.cells().find(is_it)?, request.action == Action::Click))
}

/// This comes before the boards are shown, and [`use_cell`] after.
fn focus_cell(gui: Res<Gui>, boards: Query<(&BoardId, &Outline)>) {
    for (&id, outline) in &boards {
        if asked_cell(&gui.ctx, id, &outline.scene).is_some() {
            gui.ctx.memory_mut(|memory| memory.request_focus(Boards::focus_id(id)));
        }
    }
}

fn use_cell(
    gui: Res<Gui>,
    mut boards: Query<(&BoardId, &Outline, &Picking, &mut Cursor)>,
    mut picks: MessageWriter<CellPicked>,
) {
    for (&board, outline, &picking, mut cursor) in &mut boards {
        let Some((cell, is_click)) = asked_cell(&gui.ctx, board, &outline.scene) else { continue };
        *cursor = Cursor::Keys { cell, is_armed: !is_click };
        let is_pick = is_click && picking != Picking::Nothing;
        picks.write_batch(is_pick.then_some(CellPicked { board, cell }));
    }
}

fn tell_exercise(boards: Res<Boards>, mut status: ResMut<Status>) {
    let scenes = boards.iter().map(|board| &board.scene).filter(|scene| scene.is_quiz);
    scenes.flat_map(account::exercise).for_each(|sentence| status.add(&sentence));
}
