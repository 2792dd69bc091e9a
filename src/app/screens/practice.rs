//! The practice screen: one task at a time.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Rect, Ui, vec2};

use super::{answer_pad, shot_box};
use crate::app::board::picking::Cursor;
use crate::app::board::prompt::{self, Prompt};
use crate::app::board::{Boards, Picking, Scene};
use crate::app::frame::Screen;
use crate::app::gameplay::hand_in::OpenHandIn;
use crate::app::gameplay::practice::{
    BOARD, BackToHomework, CurrentPractice, PractiseSlips, SetHomework,
};
use crate::app::gameplay::shot_input::{ShotBox, Submit};
use crate::app::services::links::Address;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, keypad, layout, report, widgets};
use crate::classroom::{AnswerError, Practice};
use crate::play::{Accuracy, Pad};
use crate::words::say;

pub fn plugin(app: &mut App) {
    let waiting =
        |homework: Res<SetHomework>, mut address: ResMut<Address>| address.set(homework.0.link());
    Screen::Practice.draw_with(
        app,
        (
            view.run_if(resource_exists::<CurrentPractice>),
            waiting.run_if(resource_exists::<SetHomework>),
        ),
    );
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    current: Res<CurrentPractice>,
    cursors: Query<&Cursor>,
    mut shot_box: ResMut<ShotBox>,
    mut submits: MessageWriter<Submit>,
    mut boards: ResMut<Boards>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
    mut shows_report: Local<bool>,
) {
    let mut ui = gui.ui("practice");
    let practice = &current.practice;
    address.set(current.link());
    let grid = practice.homework().grid();
    let row = ui.spacing().interact_size.y.max(46.0);
    let mut room = layout::centred(
        gui.room,
        vec2(if ui.is_portrait() { 700.0 } else { gui.room.height() + 420.0 }, 1100.0),
    );
    if practice.is_extra() {
        extra_banner(&mut ui, &mut commands, &mut room, &current);
    }
    let task = practice.task();
    let keyed = task.filter(|_| ui.has_keypad());
    let answers = keyed
        .filter(|task| task.exercise.has_diagram())
        .and_then(|task| Pad::for_task(task, &grid));
    let keys = keyed
        .filter(|task| !task.exercise.has_diagram())
        .map(|_| keypad::keys_for(&grid, ui.is_portrait()));
    let pad_height = if answers.is_some() { answer_pad::HEIGHT } else { 0.0 };
    let keys_height =
        |width| keys.as_ref().map_or(pad_height, |keys| keypad::height(&ui, keys, width));
    let mut panel = if ui.is_portrait() {
        room.cut_bottom(2.0 * row + 50.0 + keys_height(room.width()))
    } else {
        layout::centred(room.cut_right(410.0), vec2(410.0, 2.0 * row + 160.0 + keys_height(410.0)))
    };
    let pad = keys_height(panel.width());
    let prompt_rect = if ui.is_portrait() { room.cut_top(76.0) } else { panel.cut_top(100.0) };
    progress(&ui, panel.cut_top(30.0), practice);

    let has_tap = cursors.iter().any(|cursor| matches!(cursor, Cursor::Tapped(_)));
    let is_marked = practice.task().is_some_and(|task| !task.exercise.kind().is_typed());
    let mut foot = panel.cut_bottom(row);
    if practice.is_finished() {
        if ui
            .place(
                panel.with_min_y(panel.bottom() - row - 10.0),
                widgets::primary(&ui, say!("practice-hand-in")),
            )
            .clicked()
        {
            commands.trigger(OpenHandIn);
        }
    } else {
        let focus = if is_marked && !shot_box::is_typed(&ui) && !shot_box.has_unsent_text() {
            Boards::focus_id(BOARD)
        } else {
            shot_box::id()
        };
        shot_box::steer_focus(&ui, focus);
        let button = if is_marked && has_tap {
            (say!("practice-confirm"), true)
        } else {
            (say!("practice-check"), !is_marked)
        };
        submits.write_batch(shot_box::show(
            &mut ui,
            panel.cut_top(row),
            &mut shot_box,
            shot_box::hint(&grid, task),
            button,
        ));
        if let Some(keys) = &keys {
            shot_box::keypad(&mut ui, panel.cut_top(pad), keys, &mut shot_box);
        } else if let Some(answers) = &answers {
            answer_pad::show(&mut ui, panel.cut_top(pad), answers, &mut shot_box);
        }
        if ui
            .place(foot.cut_right(foot.width() / 2.0 - 5.0), Button::new(say!("practice-hand-in")))
            .clicked()
        {
            commands.trigger(OpenHandIn);
        }
    }
    *shows_report |= ui.place(foot, Button::new(say!("practice-report"))).clicked();

    let prompt = prompt(&current, has_tap);
    let done = say!("practice-status", done = practice.done(), total = practice.tasks().len());
    status.0 = format!("{done} {}", prompt.text);
    let geometry = boards.show(
        &ui,
        BOARD,
        room,
        scene(&current),
        if is_marked { Picking::Confirmed } else { Picking::Unlit },
    );
    prompt::show(&ui, prompt_rect, geometry.paper, None, &prompt);
    if *shows_report {
        let closed = report::show(&ui, &mut status, practice.attempts(), true);
        *shows_report = closed == report::ReportChoice::Stay;
        if closed == report::ReportChoice::Practise {
            commands.trigger(PractiseSlips(grid, practice.attempts().to_vec()));
        }
    }
}

/// Without this, a fresh count of points would look as if the homework had been wiped.
fn extra_banner(ui: &mut Ui, commands: &mut Commands, room: &mut Rect, current: &CurrentPractice) {
    let mut banner = room.cut_top(ui.spacing().interact_size.y);
    if current.homework_id.is_some() {
        let label = say!("practice-back-to-homework");
        if ui.place(banner.cut_left(widgets::button_width(ui, label)), Button::new(label)).clicked()
        {
            commands.trigger(BackToHomework);
        }
    }
    caption::bold(say!("practice-extra"), 22.0).colour(ui.palette().accent).paint(ui, banner);
}

fn progress(ui: &Ui, mut row: Rect, practice: &Practice) {
    let done = practice.done();
    let all = practice.tasks().len();
    caption::bold(&say!("practice-progress", done = done, total = all), 18.0)
        .paint(ui, row.cut_left(80.0));
    let pitch = row.width() / all.max(1) as f32;
    let palette = ui.palette();
    for task in 0..all {
        let block = Rect::from_min_size(
            row.left_center() + vec2(pitch * task as f32, -7.0),
            vec2(pitch * 0.85, 14.0),
        );
        ui.painter().rect_filled(
            block,
            4.0,
            if task < done { palette.good } else { palette.control_hover },
        );
    }
}

fn scene(current: &CurrentPractice) -> Scene {
    let practice = &current.practice;
    let grid = current.practice.homework().grid();
    let mut scene = Scene { is_quiz: true, ..Scene::empty(&grid) }.named(say!("reader-plane"));
    let Some(task) = practice.task() else { return scene };
    let slip =
        if let Some(AnswerError::Slip(attempt)) = current.refusal { Some(attempt) } else { None };
    scene.ask(task, slip, practice.needs_help());
    scene
}

fn prompt(current: &CurrentPractice, has_tap: bool) -> Prompt {
    let Some(task) = current.practice.task() else {
        let Accuracy { right, total, .. } = Accuracy::of(current.practice.attempts());
        return Prompt::plain(say!("practice-finished", right = right, total = total));
    };
    let call = task.mark().is_none().then_some(task.point);
    Prompt::coaching(call, has_tap, current.coaching())
        .unwrap_or_else(|| Prompt::plain(task.prompt()))
}
