//! The controls of a turn: the shot box, and the keys, the buttons or the sonar that go with it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Sense, Ui, vec2};

use super::places::Keys;
use super::{Arrangement, has_tap};
use crate::app::board::Boards;
use crate::app::board::picking::Cursor;
use crate::app::gameplay::battle::{CurrentBattle, MoveIntent, ToldBattle, board_of};
use crate::app::gameplay::commentary::number;
use crate::app::gameplay::shot_input::{ShotBox, Submit};
use crate::app::outcomes::BoardId;
use crate::app::screens::{answer_pad, shot_box as entry};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, widgets};
use crate::play::voyage::{Question, RIGHT_FOR_A_QUESTION, Sonar};
use crate::play::{Battle, Move, Pad, Phase};
use crate::tasks::Exercise;
use crate::words::say;

pub(super) fn show(
    gui: Res<Gui>,
    places: Res<Arrangement>,
    told: Res<ToldBattle>,
    current: Res<CurrentBattle>,
    cursors: Query<(&BoardId, &Cursor)>,
    mut shot_box: ResMut<ShotBox>,
    mut submits: MessageWriter<Submit>,
    mut intents: MessageWriter<MoveIntent>,
) {
    let mut ui = gui.ui("shot entry");
    let battle = told.or_ahead(&current);
    let phase = battle.phase();
    if phase == Phase::Pass {
        let label = say!("battle-pass", number = number(battle.turn()));
        if widgets::only_way_on(&mut ui, places.entry, &label) {
            intents.write(MoveIntent(Move::HandOver));
        }
    }
    if matches!(phase, Phase::Pass | Phase::Over) {
        return;
    }
    // A mouse click on the background fires the shot. A tap does not, because a finger often misses
    // a button.
    let background = ui.interact(gui.room, Id::new("background"), Sense::CLICK);
    submits.write_batch((background.clicked() && !ui.is_touch()).then_some(Submit::Shortcut));
    let is_on_board = matches!(phase, Phase::Aim | Phase::Plot(_)) || battle.awaits_image();
    let is_typing = entry::is_typed(&ui) || shot_box.has_unsent_text();
    let board = Boards::focus_id(board_of(battle.turn()));
    entry::steer_focus(&ui, if is_on_board && !is_typing { board } else { entry::id() });

    let mut row = places.entry;
    if let Some(label) = next_choice(battle)
        && widgets::fitted(&mut ui, row.cut_left(96.0), false, label).clicked()
    {
        intents.write(MoveIntent(Move::NextChoice));
    }
    let button = if is_on_board && has_tap(&cursors) {
        (say!("battle-plot"), true)
    } else if battle.sonar().is_some() && Question::is_meant(&shot_box.text) {
        (say!("sonar-ask"), true)
    } else {
        (say!("battle-fire"), !is_on_board)
    };
    let hint = entry::hint(battle.lesson().rules.grid(), battle.task());
    submits.write_batch(entry::show(&mut ui, row, &mut shot_box, hint, button));
    match &places.keys {
        Some((rect, Keys::Characters(keys))) => entry::keypad(&mut ui, *rect, keys, &mut shot_box),
        Some((rect, Keys::Answers)) => {
            intents.write_batch(answers(&mut ui, *rect, battle, &mut shot_box).map(MoveIntent));
        }
        None => {}
    }
}

/// The label of the button that takes the next mirror, turn or track, if the marked point has several.
fn next_choice(battle: &Battle) -> Option<&'static str> {
    battle.aim().filter(|aim| battle.choices(aim.cell).len() > 1)?;
    Some(match battle.task()?.exercise {
        Exercise::Reflect => say!("aim-next-mirror"),
        Exercise::Turn => say!("aim-next-turn"),
        _ => say!("aim-next-track"),
    })
}

/// The pad for the task in hand or for the sonar. While there is nothing to type, the sonar's meter.
fn answers(
    ui: &mut Ui,
    mut room: egui::Rect,
    battle: &Battle,
    shot_box: &mut ShotBox,
) -> Option<Move> {
    let grid = battle.lesson().rules.grid();
    let pad = match battle.task() {
        Some(task) => Pad::for_task(task, grid),
        None => battle.can_ask().then(|| Pad::for_sonar(grid)),
    };
    if let Some(pad) = pad {
        answer_pad::show(ui, room, &pad, shot_box);
    } else if battle.awaits_image() {
        let button = widgets::fitted(ui, room.cut_bottom(44.0), false, say!("aim-unmark"));
        return button.clicked().then_some(Move::Unmark);
    } else if let Some(sonar) = battle.sonar() {
        meter(ui, room.cut_bottom(answer_pad::HEIGHT), sonar);
    }
    None
}

/// A ring that right answers close, and how many more it takes.
fn meter(ui: &Ui, rect: egui::Rect, sonar: Sonar) {
    let palette = ui.palette();
    let mut inside =
        layout::centred(widgets::card(ui, rect).expand2(vec2(0.0, 7.0)), vec2(340.0, 72.0));
    let radius = (inside.height() * 0.36).min(22.0);
    let centre = inside.cut_left(54.0).center();
    let filled = if sonar.questions > 0 { RIGHT_FOR_A_QUESTION } else { sonar.run };
    for part in 0..RIGHT_FOR_A_QUESTION {
        let turned =
            |step: u8| (part as f32 + 0.08 + f32::from(step) * 0.105) / RIGHT_FOR_A_QUESTION as f32;
        let arc = (0..=8).map(|step| {
            centre + egui::Vec2::angled(std::f32::consts::TAU * (turned(step) - 0.25)) * radius
        });
        ui.painter().line(
            arc.collect(),
            (radius * 0.36, if part < filled { palette.good } else { palette.control_hover }),
        );
    }
    ui.painter().circle_filled(centre, radius * 0.23, palette.good);
    let words = match sonar.questions {
        0 => say!("sonar-charging", count = RIGHT_FOR_A_QUESTION - sonar.run),
        _ => say!("sonar-ready").into(),
    };
    caption::plain(&words, 16.0).paint(ui, inside);
}
