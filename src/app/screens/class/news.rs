//! The line that says what has just happened to the class, with what can be done about it.

use bevy::prelude::Commands;
use bevy_egui::egui::{Rect, Ui};

use super::dialogs::{Dialog, Dialogs};
use crate::app::gameplay::class_report::{ClassIntent, ClassReport, News};
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, layout, widgets};
use crate::classroom::Edit;
use crate::words::say;

/// Gives the text. With none, the buttons go in the `spare` room beside the tools, if they fit.
pub fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    room: &mut Rect,
    spare: Rect,
    report: &ClassReport,
    dialogs: &mut Dialogs,
) -> String {
    let palette = ui.palette();
    if report.is_unstored && !report.class().is_empty() {
        let line = room.cut_top(if ui.is_portrait() { 56.0 } else { 24.0 });
        caption::bold(say!("class-unstored"), 16.0).colour(palette.bad).paint(ui, line);
    }
    let problem = report.intake().and_then(|intake| intake.problems.first());
    let text = match (&report.news, problem) {
        (News::Received { intake, .. }, Some(problem)) => {
            format!("{intake} {}", problem.shown(report.hide_names))
        }
        (News::Received { intake, .. }, None) => intake.to_string(),
        (News::Undone, _) => say!("class-undone").into(),
        (News::Nothing, _) => String::new(),
    };
    let questions = report.term.questions.len();
    if text.is_empty() && questions == 0 && report.undoable().is_none() {
        return text;
    }
    let fits_beside = text.is_empty() && spare.width() > 440.0;
    let mut line = if fits_beside { spare } else { room.cut_top(ui.spacing().interact_size.y) };
    let mut buttons = layout::row_from_right(ui, line);
    if report.undoable().is_some_and(|edit| buttons.button(undo_label(edit)).clicked()) {
        commands.trigger(ClassIntent::Undo);
    }
    if questions > 0
        && buttons.add(widgets::primary(ui, &say!("class-questions", count = questions))).clicked()
    {
        dialogs.open(Dialog::Questions);
    }
    line.cut_right(buttons.min_rect().width());
    if line.width() < 360.0 && !text.is_empty() {
        line = room.cut_top(ui.spacing().interact_size.y.max(40.0));
    }
    let mut buttons = layout::row_from_right(ui, line);
    let has_files = report.intake().is_some_and(|intake| !intake.files.is_empty());
    let label =
        if problem.is_some() { say!("class-see-problems") } else { say!("class-see-files") };
    if (problem.is_some() || has_files) && buttons.button(label).clicked() {
        dialogs.open(Dialog::Intake);
    }
    line.cut_right(buttons.min_rect().width());
    let ink = if problem.is_some() { palette.bad } else { palette.good };
    caption::bold(&text, 16.0).colour(ink).paint(ui, line);
    text
}

/// A plain "Undo" beside "26 added" would seem to take those hand-ins out again.
fn undo_label(edit: &Edit) -> &'static str {
    match edit {
        Edit::SetList(_) => say!("class-undo-list"),
        Edit::TitleClass(_) | Edit::Rename { .. } | Edit::TitleTask { .. } => {
            say!("class-undo-rename")
        }
        Edit::Merge { .. } => say!("class-undo-merge"),
        Edit::RemovePupil(_) | Edit::RemoveWork(_) => say!("class-undo-remove"),
        Edit::Give { .. } | Edit::Move { .. } | Edit::MoveToNewTask { .. } => {
            say!("class-undo-move")
        }
    }
}
