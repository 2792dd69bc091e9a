//! Tells a screen reader what egui cannot know: painted text, the names of icons, and what a chart shows.
//!
//! With no reader listening, each of these returns at once.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{Context, Id, Rect, Response, Sense, Ui, UiBuilder, accesskit_root_id};

use crate::app::platform::access::Branch;

pub fn is_listening(ctx: &Context) -> bool {
    ctx.accesskit_node_builder(accesskit_root_id(), |_| ()).is_some()
}

/// Changes what is said about a control, or about a `Ui` and all that is in it.
pub fn edit(ctx: &Context, id: Id, change: impl FnOnce(&mut Node)) {
    ctx.accesskit_node_builder(id, change);
}

/// What a control can be told about itself.
pub trait Spoken {
    /// For a control whose look is its name. One with text painted over it is named by that text.
    fn named(self, name: &str) -> Self;
    fn with_role(self, role: Role) -> Self;
    /// For a button that is filled to stand out, and not because it is on.
    fn without_state(self) -> Self;
}

impl Spoken for Response {
    fn named(self, name: &str) -> Self {
        edit(&self.ctx, self.id, |node| node.set_label(name));
        self
    }

    fn with_role(self, role: Role) -> Self {
        edit(&self.ctx, self.id, |node| node.set_role(role));
        self
    }

    fn without_state(self) -> Self {
        edit(&self.ctx, self.id, Node::clear_toggled);
        self
    }
}

/// Makes a label a heading. The screen's title is level 1.
pub fn heading(label: &Response, text: &str, level: usize) {
    edit(&label.ctx, label.id, |node| {
        node.set_role(Role::Heading);
        node.set_level(level);
        node.set_label(text);
        node.clear_value();
    });
}

/// Makes `ui` a dialog. One that lies under another is not read.
pub fn dialog(ui: &Ui, title: &str) {
    let top = ui.memory(|memory| memory.top_modal_layer());
    edit(ui, ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(title);
        node.set_modal();
        if top.is_some_and(|top| top != ui.layer_id()) {
            node.set_hidden();
        }
    });
}

/// Adds a node to `ui`, after what it holds already.
fn add(ui: &Ui, rect: Rect, role: Role, fill: impl FnOnce(&mut Node)) -> Option<Id> {
    let mut count = None;
    edit(ui, ui.unique_id(), |parent| count = Some(parent.children().len()));
    let id = ui.unique_id().with(("spoken", count?));
    // This is how egui learns whose child it is.
    ui.interact(rect, id, Sense::hover());
    edit(ui, id, |node| {
        let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        node.set_role(role);
        fill(node);
    });
    Some(id)
}

/// Text that is painted in `rect`, or would be if that were in view.
pub fn text(ui: &Ui, rect: Rect, text: &str) {
    add(ui, rect, Role::Label, |node| node.set_value(text));
}

/// The rows of this frame's tables, which egui has no way to hold.
#[derive(Clone, Default)]
pub struct Tables(pub Vec<Branch>);

/// The figures of the chart in `rect`. The first row and the first column are headings.
pub fn table(ui: &Ui, rect: Rect, name: &str, rows: impl FnOnce() -> Vec<Vec<String>>) {
    let Some(id) = add(ui, rect, Role::Table, |_| ()) else { return };
    let rows = rows().into_iter().enumerate().map(|(row, texts)| {
        let cells = texts.into_iter().enumerate().map(|(column, text)| {
            let role = match (row, column) {
                (0, _) => Role::ColumnHeader,
                (_, 0) => Role::RowHeader,
                _ => Role::Cell,
            };
            Branch::new(id.with((row, column)), role, text)
        });
        Branch::new(id.with(row), Role::Row, "").holding(cells)
    });
    let table = Branch::new(id, Role::Table, name).at(rect).holding(rows);
    ui.data_mut(|data| data.get_temp_mut_or_default::<Tables>(Id::NULL).0.push(table));
}

/// A twin of `ui` to paint with, whose text is not read, because a table or a name says the same.
pub fn unread(ui: &Ui) -> Ui {
    let builder = UiBuilder::new().layer_id(ui.layer_id()).max_rect(ui.max_rect());
    let id = ui.unique_id().with("unread");
    let mut twin = Ui::new(ui.ctx().clone(), id, builder.style(ui.style().clone()));
    twin.set_clip_rect(ui.clip_rect());
    edit(ui, twin.unique_id(), Node::set_hidden);
    twin
}
