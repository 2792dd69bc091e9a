//! The dialogs about one pupil, one hand-in, and whose a hand-in is.

use std::collections::BTreeSet;

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Ui};

use super::dialogs::{Dialog, Next, dialog};
use crate::app::gameplay::class_report::ClassReport;
use crate::app::services::notices::Notice;
use crate::app::ui::gui::Display;
use crate::app::ui::{report as answers, widgets};
use crate::classroom::{Edit, PupilId, Recipient, TermRow, Work, WorkId};
use crate::words::say;

/// A hand-in in a line, such as "Homework 2 · 9 Nov · 7 of 10 right first time".
pub fn describe(report: &ClassReport, work: &Work) -> String {
    let task = report.term.column_of(work.task()).map(|at| report.term.columns[at].title.clone());
    let date = work.about().at.map(|at| at.short_date());
    let score =
        say!("class-pupil-score", right = work.tallies().both().right(), total = work.out_of());
    let unfinished = work.is_unfinished().then(|| say!("class-unfinished").to_owned());
    [task, date, Some(score), unfinished].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn pupil(ui: &Ui, commands: &mut Commands, report: &ClassReport, pupil: PupilId) -> Next {
    let Some(row) = report.term.row_of(pupil) else { return Next::Close };
    let class = report.class();
    dialog(ui, &row.label, 640.0, |ui, next| {
        if let Some(help) = &row.help {
            let advice =
                say!("class-labelled", label = say!("class-needs-help"), text = help.advice());
            ui.colored_label(ui.palette().bad, advice);
            if widgets::wide(ui, widgets::primary(ui, say!("class-copy-practice"))).clicked() {
                let code = help.practice.code();
                commands.trigger(Notice::news(say!("class-code-copied", code = code)));
                ui.copy_text(code);
            }
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!("class-rename")).clicked() {
                let known = class.pupils().iter().find(|known| known.id() == pupil);
                *next = Next::Type(Dialog::Rename(pupil), known.map_or("", |it| it.name()).into());
            }
            if report.term.rows.len() > 1 && ui.button(say!("class-merge")).clicked() {
                *next = Next::Open(Dialog::Merge(pupil));
            }
            if ui.button(say!("class-remove-pupil")).clicked() {
                *next = Next::Open(Dialog::RemovePupil(pupil));
            }
        });
        ui.separator();
        let works: Vec<_> = class.works().iter().filter(|it| it.owner() == Some(pupil)).collect();
        for column in report.term.columns.iter().rev() {
            let mut own = works.iter().rev().filter(|work| work.task() == column.task).peekable();
            if own.peek().is_none() && column.task.is_set() {
                ui.weak(format!("{} · {}", column.name(), say!("class-missing")));
            }
            for work in own {
                if widgets::wide(ui, Button::new(describe(report, work)).wrap()).clicked() {
                    *next = Next::Open(Dialog::Work(work.id()));
                }
            }
        }
    })
}

/// It asks first, because Undo lasts only for this visit.
pub fn remove(ui: &Ui, report: &ClassReport, pupil: PupilId) -> Next {
    let Some(row) = report.term.row_of(pupil) else { return Next::Close };
    let count = report.class().works().iter().filter(|work| work.owner() == Some(pupil)).count();
    dialog(ui, &row.label, 420.0, |ui, next| {
        ui.label(say!("class-remove-warning", name = row.label, count = count));
        if widgets::wide(ui, Button::new(say!("class-remove-confirm"))).clicked() {
            *next = Next::edit(Edit::RemovePupil(pupil));
        }
    })
}

/// A chip for each of these pupils. Gives the one that was clicked.
fn choose<'a>(ui: &mut Ui, rows: impl Iterator<Item = &'a TermRow>) -> Option<PupilId> {
    widgets::choice(ui, &None, rows.map(|row| (Some(row.pupil), &row.label))).flatten()
}

pub fn merge(ui: &Ui, report: &ClassReport, pupil: PupilId) -> Next {
    let Some(row) = report.term.row_of(pupil) else { return Next::Close };
    dialog(ui, &say!("class-merge-title", name = row.label), 720.0, |ui, next| {
        if let Some(into) = choose(ui, report.term.rows.iter().filter(|row| row.pupil != pupil)) {
            *next = Next::edit(Edit::Merge { pupil, into });
        }
    })
}

pub fn work(ui: &Ui, report: &ClassReport, id: WorkId, chosen: &mut BTreeSet<WorkId>) -> Next {
    let Some(work) = report.class().work(id) else { return Next::Close };
    let owner = work.owner().and_then(|owner| report.term.row_of(owner));
    dialog(ui, owner.map_or(say!("class-no-name"), |row| &row.label), 640.0, |ui, next| {
        widgets::heading(ui, &describe(report, work));
        origin(ui, report, work);
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!("class-give")).clicked() {
                *next = Next::Open(Dialog::Give(id));
            }
            if ui.button(say!("class-move")).clicked() {
                *chosen = [id].into();
                *next = Next::Open(Dialog::Move(work.task()));
            }
            if ui.button(say!("class-remove")).clicked() {
                *next = Next::edit(Edit::RemoveWork(id));
            }
        });
        let unlisted = work.unlisted().both();
        if unlisted.tries() > 0 {
            let wrong = unlisted.tries() - unlisted.right();
            widgets::note(
                ui,
                say!("class-pupil-unlisted", right = unlisted.right(), wrong = wrong),
            );
        }
        answers::answers(ui, work.answers(), true);
    })
}

/// A file is often named after its pupil.
fn origin(ui: &mut Ui, report: &ClassReport, work: &Work) {
    if let Some(file) = work.file().filter(|_| !report.hide_names) {
        widgets::note(ui, file);
    }
}

pub fn give(ui: &Ui, report: &ClassReport, id: WorkId) -> Next {
    let Some(work) = report.class().work(id) else { return Next::Close };
    dialog(ui, say!("class-give"), 720.0, |ui, next| {
        ui.label(describe(report, work));
        if let Some(pupil) = choose(ui, report.term.rows.iter()) {
            *next = Next::edit(Edit::Give { work: id, to: Recipient::Known(pupil) });
        }
        if widgets::wide(ui, Button::new(say!("class-new-pupil"))).clicked() {
            *next = Next::Type(Dialog::NewPupil(id), work.name().into());
        }
    })
}

/// The questions come one at a time.
pub fn question(ui: &Ui, report: &ClassReport, skipped: &mut usize) -> Next {
    let questions = &report.term.questions;
    let Some(question) = questions.get(*skipped % questions.len().max(1)) else {
        return Next::Close;
    };
    let Some(work) = report.class().work(question.work) else { return Next::Close };
    dialog(ui, say!("class-questions-title"), 620.0, |ui, next| {
        ui.label(&question.text);
        widgets::heading(ui, &describe(report, work));
        origin(ui, report, work);
        let likely = report.term.rows.iter().filter(|row| question.candidates.contains(&row.pupil));
        let column = report
            .term
            .column_of(work.task())
            .filter(|_| work.task().is_set() && work.owner().is_none());
        for row in
            likely.clone().filter(|row| column.is_some_and(|column| row.marks[column].is_some()))
        {
            widgets::note(ui, say!("class-has-task", name = row.label));
        }
        if let Some(pupil) = choose(ui, likely) {
            *next = Next::edit(Edit::Give { work: work.id(), to: Recipient::Known(pupil) });
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!("class-someone-else")).clicked() {
                *next = Next::Open(Dialog::Give(work.id()));
            }
            if ui.button(say!("class-remove")).clicked() {
                *next = Next::edit(Edit::RemoveWork(work.id()));
            }
            if questions.len() > 1 && ui.button(say!("class-skip")).clicked() {
                *skipped += 1;
            }
        });
    })
}
