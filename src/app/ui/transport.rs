//! The buttons and the slider that move through a game.

use bevy_egui::egui::{self, Key, Pos2, Shape, Ui, vec2};

use super::keys;
use super::spoken::{self, Spoken};
use super::theme::Palette;
use crate::play::Seek;
use crate::words::say;

#[derive(Clone, Copy)]
enum Icon {
    Play,
    Pause,
    /// One step, toward −1 or +1.
    Step(f32),
}

/// What the keys ask for.
pub fn keys(ui: &Ui) -> Option<Seek> {
    let asked = [
        (keys::pressed(ui, Key::Home), Seek::To(0)),
        (keys::pressed(ui, Key::End), Seek::To(usize::MAX)),
        (keys::typed(ui, 'j'), Seek::By(-1)),
        (keys::typed(ui, 'k'), Seek::PlayOrPause),
        (keys::typed(ui, 'l'), Seek::By(1)),
    ];
    asked
        .into_iter()
        .find_map(|(pressed, step)| pressed.then_some(step))
        .or_else(|| keys::clicker(ui).map(Seek::By))
}

/// Step back, play and step forward. `playing` is `None` where there is nothing to play.
pub fn buttons(ui: &mut Ui, playing: Option<bool>) -> Option<Seek> {
    ui.spacing_mut().item_spacing.x = 4.0;
    let play = playing.map(|playing| if playing { Icon::Pause } else { Icon::Play });
    let back = button(ui, Icon::Step(-1.0), say!("transport-back"));
    let toggle = play.is_some_and(|icon| button(ui, icon, say!("transport-play")));
    let forward = button(ui, Icon::Step(1.0), say!("transport-forward"));
    let asked = [(back, Seek::By(-1)), (toggle, Seek::PlayOrPause), (forward, Seek::By(1))];
    asked.into_iter().find_map(|(is_clicked, step)| is_clicked.then_some(step))
}

/// The width of all three [`buttons`].
pub fn buttons_width(ui: &Ui) -> f32 {
    3.0 * ui.spacing().interact_size.x + 32.0
}

/// Fills a row with the [`buttons`], a slider and a counter.
pub fn show(
    ui: &mut Ui,
    cursor: usize,
    end: usize,
    counter: String,
    playing: Option<bool>,
) -> Option<Seek> {
    let mut asked = buttons(ui, playing);
    ui.add_space(8.0);
    ui.spacing_mut().slider_width = (ui.available_width() - 84.0).max(20.0);
    let mut position = cursor;
    ui.scope(|ui| {
        // egui sizes the knob by the row, which is made for fingers.
        ui.visuals_mut().handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.45 };
        ui.visuals_mut().widgets.inactive.bg_fill = Palette::current(ui.ctx()).control_hover;
        if ui
            .add(egui::Slider::new(&mut position, 0..=end).show_value(false).smart_aim(false))
            .named(say!("reader-shots-fired"))
            .changed()
        {
            asked = Some(Seek::To(position));
        }
    });
    ui.add_sized([76.0, 20.0], egui::Label::new(counter).extend());
    asked
}

/// Says whether it was clicked.
fn button(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    let palette = Palette::current(ui.ctx());
    let is_main = matches!(icon, Icon::Play | Icon::Pause);
    let size = ui.spacing().interact_size + vec2(if is_main { 16.0 } else { 4.0 }, 0.0);
    let response = ui.add_sized(size, egui::Button::new("").selected(is_main)).without_state();
    if is_main {
        spoken::edit(ui, response.id, |node| node.set_toggled(matches!(icon, Icon::Pause).into()));
    }
    let middle = response.rect.center();
    let colour = if is_main { palette.on_accent } else { palette.text };
    let bar = |x: f32| {
        Shape::line_segment([middle + vec2(x, -7.0), middle + vec2(x, 7.0)], (3.5, colour))
    };
    let arrowhead = |x: f32, way: f32| -> Vec<Pos2> {
        vec![
            middle + vec2(x - 4.0 * way, -7.0 * way),
            middle + vec2(x + 5.0 * way, 0.0),
            middle + vec2(x - 4.0 * way, 7.0 * way),
        ]
    };
    let solid = |points| Shape::convex_polygon(points, colour, (1.0, colour));
    ui.painter().extend(match icon {
        Icon::Play => vec![solid(arrowhead(0.0, 1.1))],
        Icon::Pause => vec![bar(-3.5), bar(3.5)],
        Icon::Step(way) => vec![Shape::line(arrowhead(0.0, way * 0.85), (2.5, colour))],
    });
    response.named(name).on_hover_text(name).clicked()
}
