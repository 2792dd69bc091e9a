//! Draws the notices over the screen.

use bevy::prelude::*;
use bevy_egui::egui;

use super::gui::{Display, Gui};
use super::input::is_action;
use super::{layout, spoken, theme, widgets};
use crate::app::frame::Draw;
use crate::app::services::notices::{NoticeKind, Notices};
use crate::app::services::status::Status;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Draw::Overlays));
}

fn show(
    gui: Res<Gui>,
    mut notices: ResMut<Notices>,
    mut status: ResMut<Status>,
    mut shown: Local<usize>,
) {
    let ctx = &gui.ctx;
    let palette = gui.ctx.palette();
    let (acted, escaped) = ctx.input(|input| {
        (input.raw.events.iter().any(is_action), input.key_pressed(egui::Key::Escape))
    });
    // A notice that this very action caused stays, because the user has not seen it yet.
    if acted && *shown == notices.len() {
        notices.retain(|notice| notice.stays() && !escaped);
    }
    *shown = notices.len();
    if notices.is_empty() {
        return;
    }
    let width = (ctx.viewport_rect().width() - 60.0).clamp(100.0, 620.0);
    let area = egui::Area::new(egui::Id::new("notices")).order(egui::Order::Tooltip).fade_in(false);
    area.anchor(egui::Align2::CENTER_TOP, [0.0, 8.0]).show(ctx, |ui| {
        notices.retain(|notice| {
            status.add(&notice.text);
            let edge = if notice.kind == NoticeKind::News { palette.good } else { palette.bad };
            let frame = egui::Frame::new()
                .fill(palette.card)
                .stroke((2.0, edge))
                .corner_radius(10)
                .inner_margin(10);
            let dismissed = frame.show(ui, |ui| {
                let font = theme::regular(theme::BODY);
                let button = ui.spacing().interact_size.y;
                let room = width - widgets::button_width(ui, say!("notice-dismiss")) - 24.0;
                let text = ui.painter().layout(notice.text.clone(), font, palette.text, room);
                let (_, row) = ui.allocate_space(egui::vec2(width, text.size().y.max(button)));
                let corner = row.left_center() + egui::vec2(4.0, -text.size().y / 2.0);
                spoken::text(ui, row, &notice.text);
                ui.painter().galley(corner, text, palette.text);
                layout::row_from_right(ui, row).button(say!("notice-dismiss")).clicked()
            });
            !dismissed.inner
        });
    });
}
