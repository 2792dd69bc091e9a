//! The class report's screen: the whole term or one task, and the ways to add hand-ins.

mod class_list;
mod dialogs;
mod news;
mod offer;
mod people;
mod summary;
mod table;
mod tasks;
mod term;
mod typing;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};

use self::dialogs::{Dialog, Dialogs};
use crate::app::board::Boards;
use crate::app::frame::{Draw, Screen, ViewChanged};
use crate::app::gameplay::class_report::{
    ClassIntent, ClassReport, OfferedHandIn, ToggleNames, refresh_term,
};
use crate::app::gameplay::list_draft::ListDraft;
use crate::app::services::files::PickFiles;
use crate::app::services::links::Address;
use crate::app::services::status::Status;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, layout, theme, widgets};
use crate::classroom::{Assignment, Finding, is_class_list};
use crate::play::{Lesson, Link, Page};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<Panels>();
    app.add_systems(OnExit(Screen::Class), |mut panels: ResMut<Panels>| *panels = default());
    Screen::Class.draw_with(app, (refresh_term, view).chain());
    let offer = offer::show.in_set(Draw::Overlays).run_if(resource_exists::<OfferedHandIn>);
    app.add_systems(Update, offer);
}

/// What the screen itself remembers.
#[derive(Resource, Default)]
struct Panels {
    /// The task that is open in place of the term.
    task: Option<Assignment>,
    /// How many of the latest tasks have been scrolled out of the term's table.
    tasks_back: usize,
    columns: table::Columns,
    /// On a narrow screen, the summary is in the place of the table.
    shows_summary: bool,
    dialogs: Dialogs,
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    report: Res<ClassReport>,
    list: Option<ResMut<ListDraft>>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
    mut panels: ResMut<Panels>,
) {
    let mut ui = gui.ui("class");
    let mut room = gui.room;
    let panels = &mut *panels;
    address.set(Link::new(Page::Class, Lesson::default()));
    let pasted_list = take_pastes(&ui, &mut commands, &panels.dialogs);
    let column = panels.task.and_then(|task| report.term.column_of(task));
    let mut spare = Rect::NOTHING;
    layout::top(&mut ui, &mut room, |ui| {
        let tools = ui.horizontal_wrapped(|ui| match column {
            Some(column) => task_tools(ui, &mut commands, &report, column, panels),
            None => term_tools(ui, &mut commands, &report, panels),
        });
        let tools = tools.response.rect;
        spare = tools.with_min_x(tools.right()).with_max_x(gui.room.right());
    });
    let news = news::show(&mut ui, &mut commands, &mut room, spare, &report, &mut panels.dialogs);
    room.gap_top();

    let findings = if report.class().is_empty() {
        let mut inside = layout::centred(widgets::card(&ui, room), egui::vec2(640.0, 300.0));
        caption::bold(report.class().title(), 32.0).centred().paint(&ui, inside.cut_top(50.0));
        caption::plain(say!("class-empty"), 24.0)
            .centred()
            .colour(ui.palette().muted)
            .paint(&ui, inside);
        String::new()
    } else if let Some(column) = column {
        task(&mut ui, room, &report, column, &mut boards, &mut slides, panels)
    } else {
        whole_term(&mut ui, &mut commands, room, &report, &mut slides, panels)
    };
    status.0 = format!("{} {findings} {news}", say!("class-status"));
    let list = list.map(ResMut::into_inner);
    panels.dialogs.show(&ui, &mut commands, &report, list);
    if let Some(names) = pasted_list {
        panels.dialogs.open(Dialog::List);
        commands.insert_resource(ListDraft::from_text(names));
    }
}

/// The places of the table and of the summary, which gets that share of the width. A narrow
/// screen has room for one of them.
fn places(ui: &Ui, mut room: Rect, share: f32, panels: &Panels) -> (Option<Rect>, Option<Rect>) {
    if ui.is_portrait() {
        return if panels.shows_summary { (None, Some(room)) } else { (Some(room), None) };
    }
    let summary = room.cut_right(room.width() * share);
    (Some(room), Some(summary))
}

/// Draws the term, and gives its findings as text.
fn whole_term(
    ui: &mut Ui,
    commands: &mut Commands,
    room: Rect,
    report: &ClassReport,
    slides: &mut Slides,
    panels: &mut Panels,
) -> String {
    let mut findings = report.term.brief_findings();
    findings
        .push(Finding { heading: say!("class-whole").into(), lines: report.term.overview.clone() });
    let (table, summary) = places(ui, room, 0.29, panels);
    match table.and_then(|rect| term::show(ui, rect, &report.term, &mut panels.tasks_back)) {
        Some(term::Click::Task(task)) => {
            panels.task = Some(task);
            commands.trigger(ViewChanged);
        }
        Some(term::Click::Pupil(pupil)) => panels.dialogs.open(Dialog::Pupil(pupil)),
        None => {}
    }
    if let Some(rect) = summary {
        offer_picture(ui, slides, rect, report, None);
        summary::of_term(ui, rect, &findings);
    }
    let sentences =
        findings.iter().flat_map(|finding| [&finding.heading].into_iter().chain(&finding.lines));
    sentences.map(|text| format!("{}.", text.trim_end_matches('.'))).collect::<Vec<_>>().join(" ")
}

/// Draws one task, and gives its findings as text.
fn task(
    ui: &mut Ui,
    room: Rect,
    report: &ClassReport,
    column: usize,
    boards: &mut Boards,
    slides: &mut Slides,
    panels: &mut Panels,
) -> String {
    let task = report.term.columns[column].task;
    let works = report.class().report(Some(task), report.hide_names);
    let mut findings = summary::findings(&works);
    if task.is_set() {
        findings.insert(0, report.term.absence(column));
    }
    let (table, summary) = places(ui, room, 0.31, panels);
    if let Some(rect) = summary {
        offer_picture(ui, slides, rect, report, Some(task));
        summary::of_task(ui, boards, rect, &works, &findings);
    }
    if let Some(work) = table.and_then(|rect| table::show(ui, rect, &works, &mut panels.columns)) {
        panels.dialogs.open(Dialog::Work(work));
    }
    findings.join(" ")
}

/// The wrong answers of that task, or of all tasks, as a slide with no names on it.
fn offer_picture(
    ui: &Ui,
    slides: &mut Slides,
    rect: Rect,
    report: &ClassReport,
    task: Option<Assignment>,
) {
    let nameless = || report.class().report(task, true);
    let heading = || Heading {
        title: say!("class-picture-title").into(),
        terms: say!("class-picture-terms", count = nameless().rows.len()),
    };
    slides.offer(ui, rect, heading, |ui, boards, room| {
        let works = nameless();
        summary::of_task(ui, boards, room, &works, &summary::findings(&works));
    });
}

/// A paste goes to the class, unless it is meant for a text box that is open. A list of names is given
/// back, for the teacher to check.
fn take_pastes(ui: &Ui, commands: &mut Commands, dialogs: &Dialogs) -> Option<String> {
    let mut list = None;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let egui::Event::Paste(text) = event else { return true };
            if dialogs.takes_paste(text) {
                return true;
            }
            if is_class_list(text) {
                list = Some(format!("{}\n", text.trim_end()));
            } else {
                commands.trigger(ClassIntent::Text(text.clone()));
            }
            false
        });
    });
    list
}

fn term_tools(ui: &mut Ui, commands: &mut Commands, report: &ClassReport, panels: &mut Panels) {
    if ui.add(widgets::primary(ui, say!("class-add-files"))).clicked() {
        commands.trigger(PickFiles);
    }
    if ui.button(say!("class-type-code")).clicked() {
        panels.dialogs.open(Dialog::TypeCode);
    }
    if ui.button(say!("class-list")).clicked() {
        panels.dialogs.open(Dialog::List);
    }
    if ui.button(say!("class-classes")).clicked() {
        panels.dialogs.open(Dialog::Classes);
    }
    if !report.class().is_empty() && ui.button(say!("class-export")).clicked() {
        panels.dialogs.open(Dialog::Export);
    }
    view_switches(ui, commands, report, panels);
}

fn task_tools(
    ui: &mut Ui,
    commands: &mut Commands,
    report: &ClassReport,
    column: usize,
    panels: &mut Panels,
) {
    let column = &report.term.columns[column];
    if ui.button(say!("class-all-tasks")).clicked() {
        panels.task = None;
        commands.trigger(ViewChanged);
    }
    if column.task.is_set() && ui.button(say!("class-rename")).clicked() {
        panels.dialogs.open_with(Dialog::TitleTask(column.task), &column.title);
    }
    if ui.button(say!("class-move")).clicked() {
        let works = report.class().works().iter().filter(|work| work.task() == column.task);
        panels.dialogs.chosen = works.map(|work| work.id()).collect();
        panels.dialogs.open(Dialog::Move(column.task));
    }
    view_switches(ui, commands, report, panels);
    let code = column.code.as_ref().map(|code| format!(" · {code}"));
    let heading = column.name() + &code.unwrap_or_default();
    if layout::text_width(ui, &heading, theme::bold(theme::LARGE))
        >= ui.available_size_before_wrap().x
    {
        ui.end_row();
    }
    widgets::heading(ui, &heading);
}

fn view_switches(ui: &mut Ui, commands: &mut Commands, report: &ClassReport, panels: &mut Panels) {
    if report.class().is_empty() && !report.hide_names {
        return;
    }
    if widgets::toggle(ui, report.hide_names, say!("class-hide-names")).clicked() {
        commands.trigger(ToggleNames);
    }
    if ui.is_portrait() && !report.class().is_empty() {
        let views = [(false, say!("class-show-table")), (true, say!("class-show-summary"))];
        let chosen = widgets::chips(ui, &panels.shows_summary, views);
        panels.shows_summary = chosen.unwrap_or(panels.shows_summary);
    }
}
