//! The screen for the projector: the address, the code and a QR code, and nothing else.

use bevy_egui::egui::{self, Key, Ui, vec2};

use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, keys, layout, qr};
use crate::play::Link;
use crate::words::say;

/// Returns whether it is still wanted.
pub fn show(ui: &mut Ui, site: &str, code: &str, link: &Link) -> bool {
    let palette = ui.palette();
    let whole = ui.viewport_rect();
    let area =
        egui::Area::new(egui::Id::new("projector")).order(egui::Order::Foreground).fade_in(false);
    let shown = area.fixed_pos(whole.min).show(ui, |ui| {
        ui.allocate_rect(whole, egui::Sense::CLICK);
        ui.painter().rect_filled(whole.expand(2.0), 0.0, palette.backdrop);
        let mut room = whole.shrink(24.0);
        let top = room.cut_top(ui.spacing().interact_size.y);
        if !site.is_empty() {
            let side = if ui.is_portrait() {
                room.cut_bottom(room.width().min(room.height() / 2.0))
            } else {
                room.cut_right(room.width() * 0.4)
            };
            // An address with the code is shorter than one with every setting, so its QR code has
            // larger squares.
            let query = if link.homework.is_some() { link.query() } else { format!("code={code}") };
            qr::paint(ui, side, &format!("{site}?{query}"));
        }
        let mut words = layout::centred(room, vec2(room.width() - 30.0, 400.0));
        let address = site
            .trim_start_matches("https://")
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        caption::bold(address, 52.0).centred().paint(ui, words.cut_top(words.height() * 0.3));
        caption::plain(say!("lesson-projector-how-to-join"), 32.0)
            .centred()
            .colour(palette.muted)
            .paint(ui, words.cut_top(50.0));
        caption::bold(code, 116.0).centred().colour(palette.accent).paint(ui, words);
        let back = egui::Button::new(say!("lesson-projector-back")).min_size(vec2(90.0, 0.0));
        layout::row(ui, top).add(back).clicked()
    });
    !(shown.inner || keys::pressed(ui, Key::Escape))
}
