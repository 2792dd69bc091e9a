//! The keys of a [`Pad`], which fill the shot box.

use bevy_egui::egui::{Button, Id, Rect, RichText, Sense, TextWrapMode, Ui, vec2};

use super::shot_box;
use crate::app::gameplay::shot_input::ShotBox;
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{layout, theme, widgets};
use crate::play::{Pad, PadKey};
use crate::rules::Axis;
use crate::words::say;

const SPACING: f32 = 4.0;
const NARROWEST_KEY: f32 = 30.0;
pub const KEY_HEIGHT: f32 = 44.0;
/// Two rows, which is enough across a phone.
pub const HEIGHT: f32 = 2.0 * KEY_HEIGHT + SPACING;

/// Whether the pad's numbers fit in one row across a phone.
pub fn fits_one_row(pad: &Pad) -> bool {
    pad.numbers().count() < 10
}

/// The keys, row by row, and the number of columns. In a low room they make one number line, and in a
/// narrow one each of the pad's rows takes two.
fn arrange(
    room: Rect,
    [mut upper, mut lower]: [Vec<PadKey>; 2],
    delete: PadKey,
) -> (Vec<Vec<PadKey>>, usize) {
    let has_negatives =
        lower.len() + 1 == upper.len() && lower.iter().all(|key| key.label.starts_with('−'));
    if room.height() < 1.5 * KEY_HEIGHT {
        if has_negatives {
            lower.reverse();
            std::mem::swap(&mut upper, &mut lower);
        }
        let row = [upper, lower, vec![delete]].concat();
        let columns = row.len();
        return (vec![row], columns);
    }
    // Under the 0, it leaves each negative number under its opposite.
    lower.insert(if has_negatives { 0 } else { lower.len() }, delete);
    let longest = upper.len().max(lower.len());
    let fits = (room.width() + SPACING) / longest as f32 >= NARROWEST_KEY + SPACING;
    let columns = if fits || room.height() < 1.5 * HEIGHT { longest } else { longest.div_ceil(2) };
    (upper.chunks(columns).chain(lower.chunks(columns)).map(<[_]>::to_vec).collect(), columns)
}

/// The keys lie along the bottom of the room.
pub fn show(ui: &mut Ui, room: Rect, pad: &Pad, shot_box: &mut ShotBox) {
    // This takes clicks between two keys, which would otherwise reach the background and fire the shot.
    ui.interact(room.expand(8.0), Id::new("answer pad"), Sense::CLICK);
    let delete = PadKey { label: "⌫".into(), text: pad.shortened(&shot_box.text), axis: None };
    let (rows, columns) = arrange(room, pad.rows(&shot_box.text), delete.clone());
    let height = ((room.height() + SPACING) / rows.len() as f32).min(KEY_HEIGHT + SPACING);
    let pitch = vec2((room.width() + SPACING) / columns as f32, height);
    let first = room.left_bottom() + vec2(0.0, SPACING - height * rows.len() as f32);
    let mut ui = layout::column(ui, room);
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    ui.spacing_mut().interact_size = vec2(0.0, 0.0);
    for (row, keys) in rows.into_iter().enumerate() {
        for (column, key) in keys.iter().enumerate() {
            let corner = first + pitch * vec2(column as f32, row as f32);
            let rect = Rect::from_min_size(corner, pitch - vec2(SPACING, SPACING));
            let ink = match key.axis {
                Some(Axis::X) => ui.palette().x,
                Some(Axis::Y) => ui.palette().y,
                None => ui.palette().text,
            };
            let size = if pitch.x < 44.0 { theme::BODY } else { theme::LARGE };
            let label = RichText::new(&key.label).font(theme::bold(size)).color(ink);
            let button = ui.place(rect, Button::new(label).wrap_mode(TextWrapMode::Extend));
            let button =
                if *key == delete { button.named(say!("reader-key-delete")) } else { button };
            if button.clicked() {
                shot_box.text.clone_from(&key.text);
                shot_box.text_was_refused = false;
                widgets::select_from(&ui, shot_box::id(), &shot_box.text, usize::MAX);
            }
        }
    }
}
