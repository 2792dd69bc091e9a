//! The class report's dialogs: which one is open, and those about a class as a whole.

use std::collections::BTreeSet;

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Ui};

use super::typing::{self, Typing};
use super::{class_list, people, tasks};
use crate::app::frame::ViewChanged;
use crate::app::gameplay::class_report::{ClassIntent, ClassReport};
use crate::app::gameplay::list_draft::ListDraft;
use crate::app::services::files::{PrintPage, SaveFiles};
use crate::app::services::notices::Notice;
use crate::app::ui::gui::Display;
use crate::app::ui::widgets;
use crate::classroom::{Assignment, Edit, PupilId, Recipient, WorkId};
use crate::words::say;

/// A longer list of files or of problems would slow every frame.
const MOST_LINES: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    TypeCode,
    Intake,
    List,
    Classes,
    NewClass,
    TitleClass,
    DeleteClass,
    Export,
    Questions,
    Pupil(PupilId),
    Rename(PupilId),
    Merge(PupilId),
    RemovePupil(PupilId),
    Work(WorkId),
    Give(WorkId),
    NewPupil(WorkId),
    TitleTask(Assignment),
    Move(Assignment),
    NewTask,
}

/// What a dialog leads to.
pub enum Next {
    Stay,
    Close,
    Open(Dialog),
    /// Opens a dialog with this text in its box.
    Type(Dialog, String),
    /// Sends the intent, and closes.
    Send(ClassIntent),
}

impl Next {
    pub fn edit(edit: Edit) -> Self {
        Self::Send(ClassIntent::Edit(edit))
    }
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// The text of a dialog that has one box.
    text: String,
    /// The hand-ins to put under a task.
    pub chosen: BTreeSet<WorkId>,
    /// How many questions have been put off.
    skipped: usize,
    typing: Typing,
}

/// A dialog whose contents say what comes next.
pub fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui, &mut Next)) -> Next {
    let mut next = Next::Stay;
    let is_open = widgets::dialog(ui, title, width, |ui| contents(ui, &mut next));
    if is_open { next } else { Next::Close }
}

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.open_with(dialog, "");
    }

    pub fn open_with(&mut self, dialog: Dialog, text: &str) {
        self.open = Some(dialog);
        self.text = text.into();
    }

    /// Whether a box is open that this paste is meant for.
    pub fn takes_paste(&self, text: &str) -> bool {
        use Dialog::{List, NewClass, NewPupil, NewTask, Rename, TitleClass, TitleTask, TypeCode};
        match self.open {
            Some(TypeCode) => typing::fits_a_box(text),
            Some(
                List | NewClass | TitleClass | Rename(_) | NewPupil(_) | TitleTask(_) | NewTask,
            ) => true,
            _ => false,
        }
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        commands: &mut Commands,
        report: &ClassReport,
        list: Option<&mut ListDraft>,
    ) {
        let Some(dialog) = self.open else { return };
        match self.contents(ui, commands, dialog, report, list) {
            Next::Stay => return,
            Next::Close => self.open = None,
            Next::Open(next) => self.open(next),
            Next::Type(next, text) => self.open_with(next, &text),
            Next::Send(intent) => {
                commands.trigger(intent);
                // The next question follows, if there is one.
                self.open = self.open.filter(|&open| open == Dialog::Questions);
            }
        }
        commands.remove_resource::<ListDraft>();
        if self.open.is_some() {
            commands.trigger(ViewChanged);
        }
    }

    fn contents(
        &mut self,
        ui: &Ui,
        commands: &mut Commands,
        open: Dialog,
        report: &ClassReport,
        list: Option<&mut ListDraft>,
    ) -> Next {
        let text = &mut self.text;
        let shows_names = matches!(open, Dialog::List | Dialog::Rename(_) | Dialog::NewPupil(_));
        if shows_names && report.hide_names {
            return dialog(ui, say!("class-hide-names"), 420.0, |ui, _| {
                ui.label(say!("class-needs-names"));
            });
        }
        let class_hint = say!("class-title-hint");
        let pupil_hint = say!("class-typing-name");
        let task_hint = say!("class-task-hint");
        match open {
            Dialog::TypeCode => self.typing.show(ui, commands, report),
            Dialog::Intake => intake(ui, report),
            Dialog::List => class_list::draw_dialog(ui, commands, report, list),
            Dialog::Classes => classes(ui, report),
            Dialog::NewClass => typing::ask(ui, say!("class-new"), class_hint, text, |title| {
                Next::Send(ClassIntent::New(title))
            }),
            Dialog::TitleClass => {
                typing::ask(ui, say!("class-rename-class"), class_hint, text, |title| {
                    Next::edit(Edit::TitleClass(title))
                })
            }
            Dialog::DeleteClass => delete(ui, report),
            Dialog::Export => export(ui, commands, report),
            Dialog::Questions => people::question(ui, report, &mut self.skipped),
            Dialog::Pupil(pupil) => people::pupil(ui, commands, report, pupil),
            Dialog::Rename(pupil) => {
                typing::ask(ui, say!("class-rename"), pupil_hint, text, |name| {
                    Next::edit(Edit::Rename { pupil, name })
                })
            }
            Dialog::Merge(pupil) => people::merge(ui, report, pupil),
            Dialog::RemovePupil(pupil) => people::remove(ui, report, pupil),
            Dialog::Work(work) => people::work(ui, report, work, &mut self.chosen),
            Dialog::Give(work) => people::give(ui, report, work),
            Dialog::NewPupil(work) => {
                typing::ask(ui, say!("class-new-pupil"), pupil_hint, text, |name| {
                    Next::edit(Edit::Give { work, to: Recipient::New(name) })
                })
            }
            Dialog::TitleTask(task) => {
                typing::ask(ui, say!("class-rename"), task_hint, text, |title| {
                    Next::edit(Edit::TitleTask { task, title })
                })
            }
            Dialog::Move(task) => tasks::move_works(ui, report, task, &mut self.chosen),
            Dialog::NewTask => typing::ask(ui, say!("class-new-task"), task_hint, text, |title| {
                Next::edit(Edit::MoveToNewTask { works: self.chosen.clone(), title })
            }),
        }
    }
}

/// What was left out, then the files that gave nothing, then what the others gave.
fn intake(ui: &Ui, report: &ClassReport) -> Next {
    let Some(intake) = report.intake() else { return Next::Close };
    let title =
        if intake.problems.is_empty() { say!("class-see-files") } else { say!("class-problems") };
    dialog(ui, title, 720.0, |ui, _| {
        let palette = ui.palette();
        let problems = intake.problems.iter().map(|it| (it.shown(report.hide_names), palette.bad));
        let mut files: Vec<_> = (1..).zip(&intake.files).collect();
        files.sort_by_key(|(_, file)| file.hand_ins > 0);
        let files = files.into_iter().map(|(number, file): (usize, _)| {
            let hidden = || say!("class-file-hidden", number = number);
            let name = if report.hide_names { hidden() } else { file.name.clone() };
            let ink = if file.hand_ins == 0 { palette.amber() } else { palette.text };
            (say!("class-file-count", name = name, count = file.hand_ins), ink)
        });
        for (line, ink) in problems.chain(files).take(MOST_LINES) {
            ui.colored_label(ink, line);
        }
        let more = (intake.problems.len() + intake.files.len()).saturating_sub(MOST_LINES);
        if more > 0 {
            ui.label(say!("class-and-more", count = more));
        }
    })
}

fn classes(ui: &Ui, report: &ClassReport) -> Next {
    dialog(ui, say!("class-classes"), 460.0, |ui, next| {
        let all = report.classes.all().iter().map(|class| (class.id(), class.title()));
        if let Some(class) = widgets::choice(ui, &report.class().id(), all) {
            *next = Next::Send(ClassIntent::Open(class));
        }
        ui.separator();
        if widgets::wide(ui, Button::new(say!("class-new"))).clicked() {
            *next = Next::Open(Dialog::NewClass);
        }
        if widgets::wide(ui, Button::new(say!("class-rename-class"))).clicked() {
            *next = Next::Type(Dialog::TitleClass, report.class().own_title().into());
        }
        if widgets::wide(ui, Button::new(say!("class-delete"))).clicked() {
            *next = Next::Open(Dialog::DeleteClass);
        }
    })
}

fn delete(ui: &Ui, report: &ClassReport) -> Next {
    let class = report.class();
    dialog(ui, say!("class-delete-title"), 420.0, |ui, next| {
        ui.label(say!("class-delete-warning", class = class.title(), count = class.works().len()));
        if widgets::wide(ui, Button::new(say!("class-delete-confirm"))).clicked() {
            *next = Next::Send(ClassIntent::Delete);
        }
    })
}

fn export(ui: &Ui, commands: &mut Commands, report: &ClassReport) -> Next {
    let class = report.class();
    let name = |extension| format!("{}.{extension}", class.file_stem());
    let offer = |ui: &mut Ui, button, note| {
        let is_clicked = widgets::wide(ui, button).clicked();
        widgets::note(ui, note);
        is_clicked
    };
    dialog(ui, say!("class-export"), 520.0, |ui, _| {
        let markbook = widgets::primary(ui, say!("class-save-markbook"));
        if offer(ui, markbook, say!("class-save-markbook-note")) {
            commands.trigger(SaveFiles(vec![(name("xlsx"), class.markbook(report.hide_names))]));
        }
        if offer(ui, Button::new(say!("class-print")), say!("class-print-note")) {
            commands.trigger(PrintPage { name: name("html"), page: report.term.page() });
        }
        if offer(ui, Button::new(say!("class-save-csv")), say!("class-save-csv-note")) {
            commands
                .trigger(SaveFiles(vec![(name("csv"), class.to_csv(report.hide_names).into())]));
        }
        // Without its names it would be no use as a copy, and with them it would give them away.
        ui.add_enabled_ui(!report.hide_names, |ui| {
            let note = if report.hide_names {
                say!("class-file-needs-names")
            } else {
                say!("class-save-file-note")
            };
            if offer(ui, Button::new(say!("class-save-file")).wrap(), note) {
                match class.to_file() {
                    Ok(text) => commands.trigger(SaveFiles(vec![(name("json"), text.into())])),
                    Err(cause) => {
                        let (name, cause) = (name("json"), cause.to_string());
                        commands.trigger(Notice::problem(say!(
                            "file-not-saved",
                            name = name,
                            cause = cause
                        )));
                    }
                }
            }
        });
    })
}
