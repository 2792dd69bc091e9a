//! The class list's dialog: a text box or a file, the choice of columns, and a preview of the names.

use std::collections::BTreeSet;

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Id, Label, ScrollArea, TextEdit, Ui, vec2};

use super::dialogs::Next;
use crate::app::gameplay::class_report::ClassReport;
use crate::app::gameplay::list_draft::{ListDraft, ListSource};
use crate::app::services::files::PickFiles;
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::widgets::DialogState;
use crate::app::ui::{pickers, theme, widgets};
use crate::classroom::{ClassList, Edit, find_dropped_names};
use crate::words::say;

/// The most rows that the preview lays out in one frame.
const PAGE_SIZE: usize = 100;
/// A longer heading would push its drop-down list off a phone's screen.
const MAX_LABEL_CHARS: usize = 20;
const MAX_QUOTED_NAMES: usize = 3;
const TEXT_BOX_ID: &str = "class list";
const COLUMN_GAP: f32 = 16.0;

pub fn draw_dialog(
    ui: &Ui,
    commands: &mut Commands,
    report: &ClassReport,
    draft: Option<&mut ListDraft>,
) -> Next {
    let listed_names = report.class().collect_listed_names();
    let Some(draft) = draft else {
        commands.insert_resource(start_editing(ui, &listed_names));
        ui.request_repaint();
        return Next::Stay;
    };
    let mut next = Next::Stay;
    let title = say!("class-list");
    let state = widgets::draw_dialog(ui, Id::new(title), title, 860.0, |ui| {
        let window_height = ui.viewport_rect().height();
        if ui.is_portrait() {
            let height = ((window_height - 400.0) / 2.0).clamp(90.0, 260.0);
            draw_source(ui, draft, height * 0.8);
            draw_preview(ui, draft, height * 1.2);
        } else {
            let height = (window_height - 340.0).clamp(100.0, 400.0);
            ui.columns_const(|[left, right]| {
                // A column's own layout would justify the text.
                left.vertical(|ui| {
                    ui.set_max_width(ui.available_width() - COLUMN_GAP);
                    draw_source(ui, draft, height);
                });
                right.vertical(|ui| {
                    widgets::section(ui, say!("class-list-preview-title"));
                    draw_preview(ui, draft, height);
                });
            });
        }
        if let Some(names) = draw_save_button(ui, draft, &listed_names) {
            next = Next::edit(Edit::SetList(names));
        }
        if widgets::wide(ui, Button::new(say!("class-list-open"))).clicked() {
            commands.trigger(PickFiles);
        }
    });
    match state {
        DialogState::Open => next,
        // Only the Close button discards unsaved names.
        DialogState::Dismissed if draft.collect_names() != Ok(listed_names) => next,
        DialogState::Dismissed | DialogState::Closed => Next::Close,
    }
}

/// A draft of `names`, with the cursor after the last one, where typing adds a pupil.
fn start_editing(ui: &Ui, names: &[String]) -> ListDraft {
    let draft = ListDraft::from_names(names);
    if let ListSource::Text(text) = &draft.source {
        widgets::select_from(ui.ctx(), Id::new(TEXT_BOX_ID), text, usize::MAX);
    }
    draft
}

/// Draws the text box or the file's name, and the drop-down lists under it, in about `height`.
fn draw_source(ui: &mut Ui, draft: &mut ListDraft, height: f32) {
    match &mut draft.source {
        ListSource::Text(text) => {
            widgets::note(ui, say!("class-list-how"));
            let has_columns = draft.list.as_ref().is_ok_and(|list| list.list_columns().len() > 1);
            let height = if has_columns { (height - 170.0).max(70.0) } else { height };
            if draw_text_box(ui, text, height) {
                draft.reparse_text();
            }
        }
        ListSource::File(file_name) => {
            ui.add(Label::new(file_name.as_str()).truncate());
        }
    }
    if let Ok(list) = &mut draft.list {
        draw_sheet_picker(ui, list);
        draw_column_pickers(ui, list);
    }
    if matches!(draft.source, ListSource::File(_))
        && let Ok(names) = draft.collect_names()
        && ui.button(say!("class-list-edit")).clicked()
    {
        *draft = start_editing(ui, &names);
    }
}

/// Returns whether `text` changed.
fn draw_text_box(ui: &mut Ui, text: &mut String, height: f32) -> bool {
    let id = Id::new(TEXT_BOX_ID);
    widgets::keep_focus(ui, id);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    let output = area.show(ui, |ui| {
        let field = TextEdit::multiline(text).id(id).font(theme::regular(theme::BODY));
        ui.add_sized([ui.available_width(), height], field.desired_rows(2))
            .named(say!("class-list"))
    });
    output.inner.changed()
}

fn draw_sheet_picker(ui: &mut Ui, list: &mut ClassList) {
    let names = list.list_sheet_names();
    if names.len() < 2 {
        return;
    }
    let options = names.iter().enumerate().map(|(index, name)| (Some(index), truncate_label(name)));
    let label = say!("class-list-sheet");
    if let Some(Some(index)) = draw_picker(ui, label, list.sheet_index(), options.collect()) {
        list.select_sheet(index);
    }
}

/// Draws a drop-down list for each selected column, and one more to add a column.
fn draw_column_pickers(ui: &mut Ui, list: &mut ClassList) {
    let available = list.list_columns();
    if available.len() < 2 && !list.columns().is_empty() {
        return;
    }
    let labels = [
        say!("class-list-first-column"),
        say!("class-list-second-column"),
        say!("class-list-third-column"),
    ];
    let picker_count = (list.columns().len() + 1).min(available.len());
    let mut columns: Vec<_> = list.columns().iter().copied().map(Some).chain([None]).collect();
    let mut is_changed = false;
    for (slot, label) in labels.into_iter().enumerate().take(picker_count) {
        let no_column = (slot > 0).then(|| (None, say!("class-list-no-column").into()));
        let options = available.iter().map(|&(column, heading)| {
            let label = truncate_label(heading);
            (Some(column), say!("class-list-column", number = column + 1, label = label))
        });
        let options = no_column.into_iter().chain(options).collect();
        if let Some(chosen) = draw_picker(ui, label, columns[slot], options) {
            // A column that another drop-down list has is swapped with this one's.
            match columns.iter().position(|&column| column.is_some() && column == chosen) {
                Some(other_slot) => columns.swap(slot, other_slot),
                None => columns[slot] = chosen,
            }
            is_changed = true;
        }
    }
    if is_changed {
        list.select_columns(columns.into_iter().flatten().collect());
    }
}

/// Draws `label` and a drop-down list, and returns the option that was chosen in this frame.
fn draw_picker(
    ui: &mut Ui,
    label: &str,
    current: Option<usize>,
    options: Vec<(Option<usize>, String)>,
) -> Option<Option<usize>> {
    let selected = options.iter().find(|(value, _)| *value == current);
    let selected = selected.map_or(say!("class-list-choose"), |(_, text)| text).to_owned();
    let row = ui.horizontal_wrapped(|ui| {
        widgets::note(ui, label);
        pickers::list(ui, label, &selected, &current, options)
    });
    row.inner
}

fn truncate_label(label: &str) -> String {
    match label.char_indices().nth(MAX_LABEL_CHARS) {
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label.into(),
    }
}

/// Draws a switch for each row, in a scroll area of `height`.
fn draw_preview(ui: &mut Ui, draft: &mut ListDraft, height: f32) {
    let Some(list) = draft.list.as_mut().ok().filter(|list| !list.entries().is_empty()) else {
        return;
    };
    widgets::note(ui, say!("class-list-preview"));
    let page_index = draw_page_picker(ui, list.entries().len());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut toggled = None;
    widgets::scrolling(ui, rect, &format!("class list page {page_index}"), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in list.entries().iter().skip(page_index * PAGE_SIZE).take(PAGE_SIZE) {
            if widgets::toggle(ui, entry.is_included, &entry.name).clicked() {
                toggled = Some((entry.row_index, !entry.is_included));
            }
        }
    });
    if let Some((row_index, is_included)) = toggled {
        list.set_row_included(row_index, is_included);
    }
}

/// Returns the index of the page to show. With one page, it draws nothing.
fn draw_page_picker(ui: &mut Ui, entry_count: usize) -> usize {
    let page_count = entry_count.div_ceil(PAGE_SIZE);
    let id = Id::new("class list page");
    let mut page_index = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(page_count - 1);
    if page_count > 1 {
        let format_page = |index: usize| {
            let last = entry_count.min((index + 1) * PAGE_SIZE);
            say!("class-list-row-range", first = index * PAGE_SIZE + 1, last = last)
        };
        let options = (0..page_count).map(|index| (index, format_page(index)));
        let selected = format_page(page_index);
        let chosen = pickers::list(ui, say!("class-list"), &selected, &page_index, options);
        page_index = chosen.unwrap_or(page_index);
    }
    ui.data_mut(|data| data.insert_temp(id, page_index));
    page_index
}

/// Draws Save, or the reason why the draft cannot be saved. Returns the names if Save was clicked.
fn draw_save_button(
    ui: &mut Ui,
    draft: &ListDraft,
    listed_names: &[String],
) -> Option<Vec<String>> {
    let names = match draft.collect_names() {
        Ok(names) => names,
        Err(cause) => {
            let text = say!("class-labelled", label = say!("class-list"), text = cause.to_string());
            ui.colored_label(ui.palette().bad, text);
            return None;
        }
    };
    let repeat_count = names.len() - names.iter().collect::<BTreeSet<_>>().len();
    if repeat_count > 0 {
        ui.colored_label(ui.palette().amber(), say!("class-list-repeats", count = repeat_count));
    }
    let mut dropped_names = find_dropped_names(listed_names, &names);
    let dropped_count = dropped_names.len();
    if dropped_count > MAX_QUOTED_NAMES {
        dropped_names.splice(MAX_QUOTED_NAMES.., ["…"]);
    }
    if dropped_count > 0 {
        let text =
            say!("class-list-drops", count = dropped_count, names = dropped_names.join("; "));
        ui.colored_label(ui.palette().amber(), text);
    }
    let button = widgets::primary(ui, &say!("class-list-save", count = names.len()));
    widgets::wide(ui, button).clicked().then_some(names)
}
