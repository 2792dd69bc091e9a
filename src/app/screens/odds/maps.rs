//! One position under one model, or under two side by side.

use bevy::prelude::Commands;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::heading;
use crate::app::board::legend::Scale;
use crate::app::board::{Boards, Picking, Pin, Scene};
use crate::app::gameplay::odds::findings::{Contradiction, find_contradiction};
use crate::app::gameplay::odds::{Examination, OddsIntent};
use crate::app::outcomes::BoardId;
use crate::app::services::maps::{Map, Model};
use crate::app::services::workers::Workers;
use crate::app::slides::Slides;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, layout, pickers, theme};
use crate::rules::{HeatKind, Observation};
use crate::words::{percent, say};

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    workers: &mut Workers,
    boards: &mut Boards,
    slides: &mut Slides,
    room: Rect,
    position: &Examination,
) -> String {
    let seen = position.seen();
    let row = ui.spacing().interact_size.y;
    let hidden = if is_narrow(ui) { position.models.len() - 1 } else { 0 };
    let tiles = layout::board_tiles(room, position.models.len() - hidden, row + 34.0);
    let contradiction =
        position.back.is_none().then(|| find_contradiction(&seen, workers)).flatten();
    let mut captions = Vec::new();
    for (mut tile, (place, &model)) in
        tiles.into_iter().zip(position.models.iter().enumerate().skip(hidden))
    {
        let mut header = tile.cut_top(row).shrink2(vec2(layout::GAP, 0.0));
        let title = model.title();
        let models = Model::ALL.map(|(model, _)| (model, model.title().to_owned()));
        if boards.is_flat() {
            caption::bold(title, 24.0).paint(ui, header);
        } else if let Some(chosen) = pickers::list(
            &mut layout::row(ui, header),
            &say!("reader-list-map", number = place + 1),
            title,
            &model,
            models,
        ) {
            commands.trigger(OddsIntent::Model { place, model: chosen });
        }
        let (map, caption) = if let Some(Contradiction { message, .. }) = &contradiction {
            (Map::Failed(message.clone()), message.clone())
        } else {
            let map = model.map(&seen, workers);
            let caption = fall(&map, &seen, workers).unwrap_or_else(|| map.caption());
            (map, caption)
        };
        if let Some(scale) = map.heat().map(Scale::of) {
            let ramp = scale.width(ui, theme::SMALL);
            if header.width() > ramp + 150.0 {
                scale.paint(ui, header.cut_right(ramp), theme::SMALL);
            }
        }
        let has_failed = matches!(map, Map::Failed(_));
        // An error gets its own lines above the board, so that it covers no mark.
        let line =
            tile.cut_top(if has_failed { 72.0 } else { 24.0 }).shrink2(vec2(layout::GAP, 0.0));
        if has_failed {
            caption::bold(&caption, theme::LARGE)
                .centred()
                .colour(ui.palette().bad)
                .paint(ui, line);
            let mut scene = Scene::attacker(&seen).named(title);
            if let Some(Contradiction { cell, .. }) = contradiction {
                scene.pins = vec![(cell, Pin::Noted)];
            }
            boards.show(ui, BoardId::Map(place), tile, scene, Picking::Nothing);
        } else {
            caption::bold(&caption, 19.0).paint(ui, line);
            let scene =
                Scene { heat: map.heat().cloned(), shows_numbers: true, ..Scene::attacker(&seen) };
            slides.offer_board(ui, tile, || heading(position, model.title()), &scene);
            let picking = match position.back {
                None => Picking::Confirmed,
                Some(_) if model == position.explained() => Picking::Cells,
                Some(_) => Picking::Nothing,
            };
            boards.show(ui, BoardId::Map(place), tile, scene.named(title), picking);
        }
        captions.push(say!(
            "odds-map-status",
            model = title,
            caption = caption.trim_end_matches('.')
        ));
    }
    captions.join(" ")
}

/// On a phone, one board takes the width.
pub(super) fn is_narrow(ui: &Ui) -> bool {
    ui.viewport_rect().width() < 600.0
}

/// The number of layouts, and by how much the latest shot cut it.
fn fall(map: &Map, seen: &Observation, workers: &mut Workers) -> Option<String> {
    let count = |map: &Map| match map.heat()?.kind {
        HeatKind::Exact { layouts } => Some(layouts),
        _ => None,
    };
    let now = count(map)?;
    let earlier = seen.after(seen.shots().len().checked_sub(1)?);
    let before = count(&Map::counted(&earlier, workers))?;
    let share = (1.0 - now as f64 / before as f64).min(0.99);
    Some(say!("odds-map-layouts-down", count = now, percent = percent(share, 0)))
}
