//! The dialog that puts some of one task's hand-ins under another task.

use std::collections::{BTreeSet, HashSet};

use bevy_egui::egui::{Button, Ui};

use super::dialogs::{Dialog, Next, dialog};
use crate::app::gameplay::class_report::ClassReport;
use crate::app::ui::widgets;
use crate::classroom::{Assignment, Edit, Work, WorkId};
use crate::words::say;

/// A longer list of switches would slow every frame.
const MOST_SWITCHES: usize = 300;

pub fn move_works(
    ui: &Ui,
    report: &ClassReport,
    from: Assignment,
    chosen: &mut BTreeSet<WorkId>,
) -> Next {
    dialog(ui, say!("class-move"), 720.0, |ui, next| {
        widgets::section(ui, &say!("class-move-where", count = chosen.len()));
        ui.add_enabled_ui(!chosen.is_empty(), |ui| targets(ui, next, report, from, chosen));
        ui.separator();
        widgets::section(ui, say!("class-move-which"));
        selection(ui, report, from, chosen);
    })
}

fn targets(
    ui: &mut Ui,
    next: &mut Next,
    report: &ClassReport,
    from: Assignment,
    chosen: &BTreeSet<WorkId>,
) {
    let set = report.term.columns.iter().filter(|column| column.task.is_set());
    let tasks = set.map(|column| (column.task, column.name()));
    let tasks = tasks.chain([(Assignment::Extra, say!("class-task-extra").into())]);
    if let Some(to) = widgets::choice(ui, &from, tasks.filter(|&(task, _)| task != from)) {
        *next = Next::edit(Edit::Move { works: chosen.clone(), to });
    }
    if widgets::wide(ui, Button::new(say!("class-new-task"))).clicked() {
        *next = Next::Open(Dialog::NewTask);
    }
}

fn selection(ui: &mut Ui, report: &ClassReport, from: Assignment, chosen: &mut BTreeSet<WorkId>) {
    let works = report.class().report(Some(from), report.hide_names);
    let all: BTreeSet<_> = works.rows.iter().map(|row| row.work.id()).collect();
    // Weeks of older hand-ins are sorted out by taking each pupil's first, again and again.
    let mut seen = HashSet::new();
    let is_first = |work: &&Work| work.owner().is_some_and(|owner| seen.insert(owner));
    let firsts = works.rows.iter().map(|row| row.work).filter(is_first).map(Work::id).collect();
    let mut sets = vec![(all, say!("class-move-all")), (firsts, say!("class-move-firsts"))];
    sets.dedup_by(|later, earlier| later.0 == earlier.0);
    if let Some(set) = widgets::choice(ui, chosen, sets) {
        *chosen = set;
    }
    for row in works.rows.iter().take(MOST_SWITCHES) {
        let work = row.work;
        let score =
            say!("class-pupil-score", right = work.tallies().both().right(), total = work.out_of());
        let file = work.file().filter(|_| !report.hide_names).map(|file| format!(" · {file}"));
        let label = format!("{} · {score}{}", row.label, file.unwrap_or_default());
        if widgets::toggle(ui, chosen.contains(&work.id()), &label).clicked()
            && !chosen.remove(&work.id())
        {
            chosen.insert(work.id());
        }
    }
    if works.rows.len() > MOST_SWITCHES {
        ui.label(say!("class-and-more", count = works.rows.len() - MOST_SWITCHES));
    }
}
