//! Monte Carlo with more and more samples, beside the exact map.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::board::{Boards, Picking, Scene};
use crate::app::gameplay::odds::findings::mean_error;
use crate::app::outcomes::BoardId;
use crate::app::services::maps::{Map, Model};
use crate::app::services::workers::Workers;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, layout};
use crate::rules::{HeatKind, Observation};
use crate::words::{decimal, say};

const CAPTION: f32 = 29.0;
const SAMPLES: [u32; 4] = [10, 100, 1_000, 10_000];

pub(super) fn show(
    ui: &mut Ui,
    workers: &mut Workers,
    boards: &mut Boards,
    mut room: Rect,
    seen: &Observation,
) -> String {
    let palette = ui.palette();
    let estimates = SAMPLES.map(|samples| Map::sampled(seen, samples, workers));
    let exact = Model::Exact.map(seen, workers);
    let truth = exact.heat().filter(|heat| matches!(heat.kind, HeatKind::Exact { .. }));
    let plain = Scene::attacker(seen);
    // One scale for all five, so that the same colour is the same chance.
    let heat_scale = truth.map(|truth| {
        (Scene { heat: Some(truth.clone()), ..plain.clone() }.hottest() * 1.25).min(1.0)
    });

    let has_failed = matches!(exact, Map::Failed(_));
    let note = &if has_failed { exact.caption() } else { say!("odds-convergence-note").into() };
    let foot = room.cut_bottom(if ui.is_portrait() { 36.0 } else { 20.0 });
    caption::plain(note, 15.0).centred().colour(palette.muted).paint(ui, foot);
    // The exact map is a square twice the side of the four estimates.
    let exact_tile = if ui.is_portrait() {
        room.cut_bottom(room.height() * 0.46)
    } else {
        let side = (room.width() / 2.0).min(room.height() - 2.0 * CAPTION);
        room = layout::centred(room, vec2(2.0 * side + 40.0, side + 2.0 * CAPTION + layout::GAP));
        room.cut_right(side)
    };
    let tiles = layout::board_tiles(room, SAMPLES.len(), CAPTION)
        .into_iter()
        .chain(layout::board_tiles(exact_tile, 1, CAPTION));
    let captions = SAMPLES.iter().zip(&estimates).map(|(&samples, map)| {
        let error =
            map.heat().zip(truth).map(|(estimate, truth)| mean_error(estimate, truth, seen));
        let caption = match error {
            Some(error) => say!("odds-samples-error", count = samples, error = decimal(error, 1)),
            None => say!("odds-samples", count = samples),
        };
        (caption, map)
    });
    let title = match truth {
        Some(_) => say!("odds-convergence-exact", caption = exact.caption()),
        None if has_failed => say!("odds-map-none").into(),
        None => exact.caption(),
    };
    let maps: Vec<_> = captions.chain([(title, &exact)]).collect();
    for (place, (mut tile, (caption, map))) in tiles.zip(&maps).enumerate() {
        caption::bold(caption, 18.0).centred().paint(ui, tile.cut_top(CAPTION - 5.0));
        let is_exact = place == SAMPLES.len();
        let scene = Scene {
            heat: map.heat().cloned(),
            heat_scale,
            shows_numbers: is_exact,
            lettered: is_exact,
            ..plain.clone()
        };
        boards.show(ui, BoardId::Map(place), tile, scene.named(caption), Picking::Nothing);
    }
    maps.iter().map(|(caption, _)| format!("{caption}. ")).collect()
}
