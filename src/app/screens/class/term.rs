//! The term's table: a row for each pupil, and a column for each of the tasks that fit.

use std::ops::Range;

use bevy_egui::egui::{Button, Rect, Ui, vec2};

use super::table;
use crate::app::board::art::plane::arrow;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::{caption, layout, widgets};
use crate::classroom::{Assignment, PupilId, Term, TermRow, Trend, percentage};
use crate::words::say;

const TEXT: f32 = 16.0;
const NARROWEST_TASK: f32 = 82.0;
const WIDEST_TASK: f32 = 130.0;
const HEADING_HEIGHT: f32 = 48.0;

pub enum Click {
    Task(Assignment),
    Pupil(PupilId),
}

/// How the width of every row is shared out.
struct Widths {
    name: f32,
    task: f32,
    /// A narrow screen has no room for the average.
    average: f32,
    trend: f32,
    shown: Range<usize>,
}

/// The cells of one row.
struct Cells {
    name: Rect,
    tasks: Vec<(usize, Rect)>,
    average: Rect,
    trend: Rect,
}

impl Widths {
    /// The latest tasks are shown, but for the last `back` of them.
    fn new(width: f32, tasks: usize, back: usize) -> Self {
        let is_narrow = width < 560.0;
        let (name, average, trend) =
            if is_narrow { (116.0, 0.0, 30.0) } else { (170.0, 74.0, 70.0) };
        let room = (width - name - average - trend).max(NARROWEST_TASK);
        let count = tasks.min((room / NARROWEST_TASK) as usize);
        let task = (room / count.max(1) as f32).min(WIDEST_TASK);
        let end = tasks.saturating_sub(back).max(count);
        let name = (name + room - task * count as f32).min(280.0);
        Self { name, task, average, trend, shown: end - count..end }
    }

    fn cells(&self, row: Rect) -> Cells {
        let mut left = row.left();
        let mut take = |width: f32| {
            left += width;
            row.with_min_x(left - width).with_max_x(left)
        };
        Cells {
            name: take(self.name).shrink2(vec2(4.0, 0.0)),
            tasks: self.shown.clone().map(|column| (column, take(self.task))).collect(),
            average: take(self.average),
            trend: take(self.trend),
        }
    }
}

pub fn show(ui: &mut Ui, rect: Rect, term: &Term, back: &mut usize) -> Option<Click> {
    let mut inside = widgets::card(ui, rect);
    let palette = ui.palette();
    let key = inside.cut_bottom(if ui.is_portrait() { 32.0 } else { 18.0 });
    caption::plain(say!("class-key"), 14.0).colour(palette.muted).paint(ui, key);
    let widths = Widths::new(inside.width() - table::SCROLL_BAR, term.columns.len(), *back);
    let task = headings(ui, inside.cut_top(HEADING_HEIGHT), term, &widths, back);
    spoken::table(ui, inside, &term.title, || term.table());

    let whole = widths.cells(inside.cut_top(22.0));
    // On a narrow screen the corner above has no room for the class's name.
    let label = if ui.is_portrait() { &term.title } else { say!("class-whole") };
    caption::bold(label, TEXT).colour(palette.accent).paint(ui, whole.name);
    for (column, cell) in whole.tasks {
        let average = percentage(term.column_average(column));
        caption::bold(&average, TEXT).centred().colour(palette.accent).paint(ui, cell);
    }

    let labels = term.rows.iter().map(|row| row.label.as_str());
    let pupil = table::rows(ui, inside, "term", labels, |ui, place, rect| {
        paint_row(ui, &widths.cells(rect), term, &term.rows[place]);
    });
    task.map(Click::Task).or(pupil.map(|place| Click::Pupil(term.rows[place].pupil)))
}

/// Gives the task whose heading was clicked.
fn headings(
    ui: &mut Ui,
    row: Rect,
    term: &Term,
    widths: &Widths,
    back: &mut usize,
) -> Option<Assignment> {
    let cells = widths.cells(row);
    let palette = ui.palette();
    let Range { start, end } = widths.shown;
    let mut corner = cells.name;
    if end - start < term.columns.len() {
        let now_back = term.columns.len() - end;
        if page_button(ui, corner.cut_right(44.0), "›", say!("class-later-tasks"), now_back > 0) {
            *back = now_back.saturating_sub(end - start);
        }
        if page_button(ui, corner.cut_right(44.0), "‹", say!("class-earlier-tasks"), start > 0) {
            *back = now_back + start.min(end - start);
        }
    }
    if !ui.is_portrait() {
        caption::bold(&term.title, 20.0).paint(ui, corner);
    }
    let mut clicked = None;
    for (column, cell) in cells.tasks {
        let column = &term.columns[column];
        let cell = cell.shrink2(vec2(1.5, 0.0));
        if ui.place(cell, Button::new("")).named(&column.name()).clicked() {
            clicked = Some(column.task);
        }
        let unread = spoken::unread(ui);
        let mut text = cell.shrink2(vec2(4.0, 2.0));
        if let Some(date) = column.date {
            let (title, below) = text.split_top_bottom_at_fraction(0.55);
            caption::bold(&date.short_date(), 15.0)
                .centred()
                .colour(palette.muted)
                .paint(&unread, below);
            text = title;
        }
        caption::bold(&column.title, TEXT).centred().paint(&unread, text);
    }
    if widths.average > 0.0 {
        for (title, cell) in
            [(say!("class-average"), cells.average), (say!("class-trend"), cells.trend)]
        {
            caption::bold(title, 15.0).centred().paint(ui, cell);
        }
    }
    clicked
}

fn page_button(ui: &mut Ui, rect: Rect, sign: &str, name: &str, is_enabled: bool) -> bool {
    let mut ui = layout::column(ui, rect);
    if !is_enabled {
        ui.disable();
    }
    ui.place(rect, Button::new(sign)).named(name).clicked()
}

fn paint_row(ui: &Ui, cells: &Cells, term: &Term, row: &TermRow) {
    let palette = ui.palette();
    table::paint_name(ui, cells.name, &row.label, row.help.is_some());
    for &(column, cell) in &cells.tasks {
        let mark = row.marks[column];
        let ink = match mark {
            Some(mark) if mark.is_weak => palette.bad,
            Some(mark) if !mark.is_unfinished => palette.text,
            Some(_) | None => palette.amber(),
        };
        if mark.is_none() && term.columns[column].task.is_set() {
            let gap = cell.shrink2(vec2(10.0, 3.0));
            ui.painter().rect_filled(gap, 4.0, palette.amber().gamma_multiply(0.22));
        }
        caption::bold(&term.columns[column].cell(mark), TEXT).centred().colour(ink).paint(ui, cell);
    }
    if cells.average.width() > 0.0 {
        caption::bold(&percentage(term.average(row)), TEXT).centred().paint(ui, cells.average);
    }
    let (reach, ink) = match row.trend {
        Some(Trend::Rising) => (vec2(8.0, -7.0), palette.good),
        Some(Trend::Steady) => (vec2(9.0, 0.0), palette.muted),
        Some(Trend::Falling) => (vec2(8.0, 7.0), palette.bad),
        None => return,
    };
    let middle = cells.trend.center();
    ui.painter().extend(arrow(middle - reach, middle + reach, 9.0, (2.5, ink).into()));
}
