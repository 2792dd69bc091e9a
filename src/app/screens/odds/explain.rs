//! One cell of Markov's map, placement by placement; and the placements that a miss there removes.

use bevy::prelude::Commands;
use bevy_egui::egui::{Color32, Rect, RichText, Ui, vec2};

use crate::app::board::{Boards, Look, Picking, Pin, Scene, SceneShip};
use crate::app::gameplay::odds::{Examination, OddsIntent, Tab};
use crate::app::outcomes::BoardId;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::theme::Palette;
use crate::app::ui::{caption, layout, theme, transport, widgets};
use crate::odds::{Explanation, Parity, Term};
use crate::rules::{Cell, MAX_SHIPS, Mode, Outcome, Rules, Shot};
use crate::words::{decimal, grouped, localised, say};

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    boards: &mut Boards,
    mut room: Rect,
    position: &Examination,
) -> String {
    let Some((cell, explanation)) = position.explanation() else {
        let text = say!("odds-explain-nothing");
        caption::plain(text, theme::LARGE).centred().colour(ui.palette().muted).paint(ui, room);
        return text.into();
    };
    let seen = position.seen();
    let terms = &explanation.terms;
    let is_miss = position.tab == Tab::Miss;
    let step = position.slid as usize;
    let ships: Vec<_> = terms.chunk_by(|a, b| a.ship == b.ship).collect();

    let scene = scene(position, cell, terms, step);
    let panel = if ui.is_portrait() {
        room.cut_bottom((room.height() - room.width()).max(280.0))
    } else {
        room = layout::centred(room, vec2(room.height() + 500.0, room.height()));
        room.cut_right((room.width() - room.height()).clamp(400.0, 480.0))
    };
    let label = scene.grid.shown(cell);
    boards.show(ui, BoardId::Map(0), room, scene.named(position.tab.title()), Picking::Cells);
    let mut inside = widgets::card(ui, panel);
    let bar = inside.cut_bottom(ui.spacing().interact_size.y);
    let title = if is_miss {
        say!("odds-miss-title", cell = label)
    } else if position.parity {
        say!("odds-explain-title", cell = label, score = explanation.score)
    } else {
        say!("odds-explain-title-plain", cell = label)
    };
    let owner = if position.contact() {
        say!("odds-explain-ours-contact")
    } else {
        say!("odds-explain-ours")
    };
    let recorded = position.recorded.as_ref().filter(|(cursor, _)| *cursor == position.cursor);
    let recorded = recorded.map(|(_, heat)| heat.cells[seen.rules().grid().index(cell)]);
    let whose = match recorded.filter(|&score| score != explanation.score as f64) {
        Some(score) => {
            format!(
                "{owner} {}",
                say!("odds-explain-recorded", score = localised(&score.to_string()))
            )
        }
        None if position.parity => owner.into(),
        None => say!("odds-explain-plain").into(),
    };
    widgets::scrolling(ui, inside, "sum", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(RichText::new(&title).font(theme::bold(24.0)));
        widgets::note(ui, &whose);
        // A picture cannot be clicked.
        if !boards.is_flat() {
            widgets::note(ui, say!("odds-explain-click"));
        }
        sum(ui, seen.rules(), &explanation, &ships, step, is_miss, position.parity);
        if is_miss && step > terms.len() {
            ui.label(match position.cells_lowered_by_miss(cell) {
                0 => say!("odds-miss-no-change").into(),
                count => say!("odds-miss-change", count = count),
            });
        }
    });
    if !boards.is_flat()
        && let Some(step) = transport::show(
            &mut layout::row(ui, bar),
            step,
            terms.len() + 2,
            format!("{} / {}", step.min(terms.len()), terms.len()),
            Some(position.sliding),
        )
    {
        commands.trigger(OddsIntent::Slide(step));
    }
    format!("{} {whose}", say!("odds-explain-status", title = title, count = terms.len()))
}

/// The board after that many steps of the explanation of `cell`, whose placements are `terms`.
pub fn scene(position: &Examination, cell: Cell, terms: &[Term], step: usize) -> Scene {
    let seen = position.seen();
    let is_miss = position.tab == Tab::Miss;
    let mut scene =
        Scene { heat: Some(position.scores(&seen)), shows_numbers: true, ..Scene::attacker(&seen) };
    scene.pins = vec![(cell, Pin::Next)];
    if is_miss && step > terms.len() + 1 {
        let mut after = seen.clone();
        after.push(Shot { cell, outcome: Outcome::Miss, ship: None }).ok();
        let heat = Some(position.scores(&after));
        scene = Scene {
            heat,
            heat_scale: Some(scene.hottest()),
            shows_numbers: true,
            ..Scene::attacker(&after)
        };
    } else {
        let ship = |key, term: &Term, look| SceneShip {
            key,
            ..SceneShip::new(seen.rules(), term.ship, term.placement, look)
        };
        let ruled_out = terms.iter().take(if is_miss { step } else { 0 }).enumerate();
        scene.ships.extend(
            ruled_out.map(|(index, term)| ship(MAX_SHIPS + 1 + index, term, Look::RuledOut)),
        );
        let sliding = step.checked_sub(1).and_then(|index| terms.get(index));
        scene.ships.extend(sliding.map(|term| ship(MAX_SHIPS, term, Look::Possible)));
    }

    scene
}

fn sum(
    ui: &mut Ui,
    rules: &Rules,
    explanation: &Explanation,
    ships: &[&[Term]],
    step: usize,
    is_miss: bool,
    has_parity: bool,
) {
    let palette = Palette::current(ui.ctx());
    ui.label(match (is_miss, explanation.mode) {
        (true, Mode::Finishing) => {
            say!("odds-miss-finishing")
        }
        (true, _) => say!("odds-miss-searching"),
        (false, Mode::Searching) => say!("odds-explain-searching"),
        (false, Mode::Finishing) => say!("odds-explain-finishing"),
    });
    let mut before = 0;
    let mut total = 0;
    for terms in ships {
        let done = step.saturating_sub(before).min(terms.len());
        let count: u64 =
            terms[..done].iter().map(|term| if is_miss { 1 } else { term.weight }).sum();
        let is_sliding = (before + 1..=before + terms.len()).contains(&step);
        let colour = if is_sliding {
            palette.amber()
        } else if done == 0 {
            palette.muted
        } else {
            palette.text
        };
        let Term { ship, placement, .. } = terms[0];
        let name = say!("odds-explain-ship", ship = rules.noun(ship), length = placement.length);
        line(ui, &name, &grouped(count), colour);
        before += terms.len();
        total += count;
    }
    ui.separator();
    let name = if is_miss { say!("odds-miss-total") } else { say!("odds-explain-sum") };
    line(ui, name, &grouped(total), palette.text);
    if step <= before {
        return;
    }
    if is_miss || !has_parity {
        return;
    }
    if let Some(Parity { modulus, on_lattice }) = explanation.parity.filter(|_| total > 0) {
        let total = grouped(total);
        let (text, sum) = if on_lattice {
            (say!("odds-explain-on-lattice"), format!("{total} × {} + 1", decimal(1.5, 1)))
        } else {
            (say!("odds-explain-off-lattice"), say!("odds-explain-halved", total = total))
        };
        line(ui, text, &sum, palette.text);
        widgets::note(ui, say!("odds-explain-parity", length = modulus));
    }
    if step > before + 1 {
        line(ui, say!("odds-explain-score"), &grouped(explanation.score), palette.good);
    }
}

fn line(ui: &mut Ui, text: &str, value: &str, colour: Color32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let taken = layout::text_width(ui, value, theme::bold(theme::LARGE)) + layout::GAP;
    caption::plain(text, theme::LARGE)
        .colour(colour)
        .paint(ui, row.with_max_x(row.right() - taken));
    caption::bold(value, theme::LARGE).right().colour(colour).paint(ui, row);
}
