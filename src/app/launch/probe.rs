//! What is on screen and where, so that a test driver can aim a real mouse at it.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Rect, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use serde_json::json;

use crate::app::board::{Boards, ShipsOnBoards};
use crate::app::frame::Screen;
use crate::app::outcomes::BoardId;
use crate::app::platform::Platform;
use crate::app::services::status::Status;
use crate::app::ui::gui::Gui;

pub(super) fn plugin(app: &mut App) {
    let report = report.run_if(|platform: Res<Platform>| platform.is_probed());
    app.add_systems(
        PostUpdate,
        report.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Every piece of text and what it is clipped to, from back to front.
pub fn text_shapes(shapes: &[ClippedShape]) -> Vec<(&TextShape, Rect)> {
    fn collect<'a>(shape: &'a Shape, clip: Rect, found: &mut Vec<(&'a TextShape, Rect)>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, found)),
            Shape::Text(text) => found.push((text, clip)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    shapes.iter().for_each(|clipped| collect(&clipped.shape, clipped.clip_rect, &mut found));
    found
}

/// Those that can be seen, with their rectangles.
pub fn texts(shapes: &[ClippedShape]) -> Vec<(String, Rect)> {
    let texts = text_shapes(shapes).into_iter().filter_map(|(text, clip)| {
        let rect = text.visual_bounding_rect();
        clip.intersects(rect).then(|| (text.galley.text().to_owned(), rect))
    });
    texts.collect()
}

fn report(
    output: Single<&EguiFullOutput>,
    gui: Res<Gui>,
    status: Res<Status>,
    ships: ShipsOnBoards,
    boards: Res<Boards>,
    screen: Res<State<Screen>>,
    platform: Res<Platform>,
    mut frame: Local<u64>,
) {
    let Some(output) = &output.0 else { return };
    *frame += 1;
    let zoom = gui.ctx.zoom_factor();
    let texts = texts(&output.shapes).into_iter().map(|(text, rect)| {
        let rect = rect * zoom;
        json!({ "text": text, "x": rect.center().x, "y": rect.center().y, "width": rect.width(), "height": rect.height() })
    });
    let boards = boards.iter().map(|board| {
        let origin = board.geometry.origin * zoom;
        let grid = board.scene.grid;
        // Placement keeps its ships as entities, and not in its scene.
        let ships = if board.id == BoardId::Placement {
            ships.on(board.id)
        } else {
            board.scene.ships.clone()
        };
        let ships: Vec<_> = ships.iter().map(|ship| ship.placement).collect();
        json!({
            "x": origin.x, "y": origin.y, "pitch": board.geometry.pitch * zoom,
            "rows": grid.height(), "cols": grid.width(), "ships": ships, "shots": board.scene.shots,
        })
    });
    let report = json!({
        "frame": *frame,
        "screen": format!("{:?}", screen.get()),
        "status": status.0,
        "texts": texts.collect::<Vec<_>>(),
        "boards": boards.collect::<Vec<_>>(),
    });
    platform.report(&report.to_string());
}
