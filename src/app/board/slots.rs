//! Where a screen puts its boards, and what it wants on them.

use bevy::prelude::Resource;
use bevy_egui::egui::{Id, Rect, Sense, Ui};

use super::art::{self, lettering};
use super::{Geometry, Picking, Scene};
use crate::app::outcomes::BoardId;
use crate::app::ui::gui::Display;
use crate::app::ui::keys;

/// One board of the current frame.
pub struct BoardSlot {
    pub id: BoardId,
    pub geometry: Geometry,
    pub scene: Scene,
    pub picking: Picking,
    pub has_focus: bool,
}

/// The boards that the screen has asked for in this frame.
#[derive(Resource, Default)]
pub struct Boards {
    pub(super) slots: Vec<BoardSlot>,
    is_flat: bool,
}

impl Boards {
    /// Boards that are painted there and then, and never become entities.
    pub fn flat() -> Self {
        Self { slots: Vec::new(), is_flat: true }
    }

    pub fn is_flat(&self) -> bool {
        self.is_flat
    }

    /// Shows a board, as large as fits the room.
    pub fn show(
        &mut self,
        ui: &Ui,
        id: BoardId,
        room: Rect,
        scene: Scene,
        picking: Picking,
    ) -> Geometry {
        let geometry = Geometry::fit(&scene, room);
        // To egui a board is only a stop for Tab, and a place where clicks are not its own.
        let sense = match picking {
            Picking::Nothing if scene.name.is_none() => Sense::hover(),
            Picking::Nothing => Sense::focusable_noninteractive(),
            _ => Sense::click(),
        };
        let has_focus = ui.interact(geometry.paper, Self::focus_id(id), sense).has_focus();
        if has_focus {
            keys::claim_arrows(ui, Self::focus_id(id));
        }
        if self.is_flat {
            ui.painter().extend(art::flat(&geometry, &scene, ui.palette()));
        }
        lettering::paint(ui.painter(), &geometry, &scene, ui.palette());
        self.slots.push(BoardSlot { id, geometry, scene, picking, has_focus });
        geometry
    }

    /// What to give egui's focus to, for the keys to go to that board.
    pub fn focus_id(id: BoardId) -> Id {
        Id::new(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &BoardSlot> {
        self.slots.iter()
    }
}
