//! The keys that work everywhere, the list of keys, the blank screen and the focus ring.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::gui::{Display, Gui};
use super::{keys, spoken, theme, widgets};
use crate::app::frame::Draw;
use crate::app::services::preferences::Prefer;
use crate::play::Switch;
use crate::words::say;

/// Each group's title, and its keys with what they do.
fn groups() -> [(&'static str, Vec<(&'static str, &'static str)>); 4] {
    [
        (
            say!("keys-everywhere"),
            vec![
                (say!("keys-present-keys"), say!("keys-present")),
                (say!("keys-blank-keys"), say!("keys-blank")),
                (say!("keys-focus-keys"), say!("keys-focus")),
                (say!("keys-close-keys"), say!("keys-close")),
            ],
        ),
        (
            say!("keys-placing"),
            vec![
                (say!("keys-move-keys"), say!("keys-move")),
                (say!("keys-turn-keys"), say!("keys-turn")),
                ("N", say!("keys-next-ship")),
                (say!("keys-start-keys"), say!("keys-start")),
            ],
        ),
        (
            say!("keys-board"),
            vec![
                (say!("keys-cursor-keys"), say!("keys-cursor")),
                ("!  *  #", say!("keys-questions")),
            ],
        ),
        (
            say!("keys-stepping"),
            vec![
                (say!("keys-forward-keys"), say!("keys-forward")),
                (say!("keys-back-keys"), say!("keys-back")),
                (say!("keys-play-keys"), say!("keys-play")),
                ("J  K  L", say!("keys-shots")),
                (say!("keys-ends-keys"), say!("keys-ends")),
                ("+  −  O", say!("keys-speed")),
                ("H  N  R  G", say!("keys-switches")),
            ],
        ),
    ]
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Presenter>();
    app.add_systems(Update, (shortcuts.in_set(Draw::Begin), overlays.in_set(Draw::Overlays)));
}

#[derive(Resource, Default)]
pub struct Presenter {
    blank: bool,
    pub listing_keys: bool,
}

/// A run condition for the clocks of races and demonstrations, which wait while the screen is blank,
/// or a dialog or a list covers it.
pub fn is_screen_visible(presenter: Res<Presenter>, gui: Res<Gui>) -> bool {
    !presenter.blank && !gui.ctx.is_covered()
}

fn shortcuts(mut commands: Commands, gui: Res<Gui>, mut presenter: ResMut<Presenter>) {
    let ctx = &gui.ctx;
    if presenter.blank {
        // The key or click that ends a blank screen is used up, so that it does not also move the
        // lesson on.
        let wakes = keys::any_fresh_press(ctx) || ctx.input(|input| input.pointer.any_released());
        presenter.blank = !wakes;
        ctx.input_mut(|input| input.events.clear());
    } else if keys::typed(ctx, 'b') || keys::typed(ctx, '.') {
        presenter.blank = true;
    }
    // F5 is a clicker's play button.
    let starts = !ctx.is_presenting() && ctx.input(|input| input.key_pressed(Key::F5));
    if starts || keys::typed(ctx, 'p') || ctx.input(|input| input.key_pressed(Key::F2)) {
        commands.trigger(Prefer::Flip(Switch::Present));
    }
    presenter.listing_keys ^= keys::take(ctx, '?');
}

fn overlays(gui: Res<Gui>, mut presenter: ResMut<Presenter>) {
    let ctx = &gui.ctx;
    if presenter.listing_keys {
        presenter.listing_keys = widgets::dialog(ctx, say!("keys-title"), 560.0, list_keys);
    }
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if let Some(focused) = focused.filter(|_| ctx.is_on_keyboard() || ctx.text_edit_focused()) {
        let ring = egui::Stroke::new(2.5, ctx.palette().focus);
        ctx.layer_painter(focused.layer_id).rect_stroke(
            focused.interact_rect,
            9.0,
            ring,
            egui::StrokeKind::Outside,
        );
        if focused.gained_focus() {
            ctx.request_repaint();
        }
    }
    if presenter.blank {
        let area = egui::Area::new(egui::Id::new("blank")).order(egui::Order::Debug).fade_in(false);
        area.fixed_pos(egui::Pos2::ZERO).show(ctx, |ui| {
            ui.allocate_rect(ctx.viewport_rect(), egui::Sense::CLICK)
                .on_hover_cursor(egui::CursorIcon::Default);
            ui.painter().rect_filled(ctx.viewport_rect().expand(2.0), 0.0, egui::Color32::BLACK);
        });
    }
}

fn list_keys(ui: &mut egui::Ui) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (title, keys) in groups() {
        ui.add_space(6.0);
        widgets::section(ui, title);
        for (key, effect) in keys {
            let line = say!("reader-cell", place = key, contents = effect);
            let width = ui.available_width();
            let colour = ui.visuals().text_color();
            let wrapped =
                |text: &str, font, width| ui.painter().layout(text.into(), font, colour, width);
            let key = wrapped(key, theme::bold(theme::BODY), width * 0.3 - 6.0);
            let effect = wrapped(effect, theme::regular(theme::BODY), width * 0.7);
            let (_, row) = ui.allocate_space(egui::vec2(width, key.size().y.max(effect.size().y)));
            spoken::text(ui, row, &line);
            ui.painter().galley(row.min, key, colour);
            ui.painter().galley(row.min + egui::vec2(width * 0.3, 0.0), effect, colour);
        }
    }
}
