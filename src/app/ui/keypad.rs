//! On-screen keys, since a tablet's own keyboard cannot be relied on to appear.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Button, Context, Id, RichText, TextBuffer, TextEdit, Ui, vec2};

use super::spoken::Spoken;
use super::theme;
use crate::rules::Grid;
use crate::words::say;

const SPACING: f32 = 4.0;
const DELETE: char = '⌫';
const SPACE: char = '␣';
/// A key may be this much narrower than other controls, if that saves a row.
const SQUEEZE: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Character(char),
    Delete,
}

impl Press {
    /// Edits the text of the box with that id at its caret, as the keyboard would.
    pub fn edit(self, ctx: &Context, id: Id, text: &mut String) {
        let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
        let end = CCursor::new(text.chars().count());
        let selection =
            state.cursor.char_range().filter(|range| range.sorted_cursors()[1].index <= end.index);
        let selection = selection.unwrap_or(CCursorRange::one(end));
        let mut caret = text.delete_selected(&selection);
        match self {
            Self::Character(key) => text.insert_text_at(&mut caret, &key.to_string(), 200),
            Self::Delete if selection.is_empty() => caret = text.delete_previous_char(caret),
            Self::Delete => {}
        }
        state.cursor.set_char_range(Some(CCursorRange::one(caret)));
        state.store(ctx, id);
    }
}

/// The characters that shots on this board are made of. `sparing` leaves out the brackets, and the
/// digits and the sign that the board has no use for.
pub fn keys_for(grid: &Grid, sparing: bool) -> String {
    let Some((x, y)) = grid.ranges() else {
        return (0..grid.width()).map(Grid::column_letter).chain("1234567890".chars()).collect();
    };
    let used: String = x.chain(y).map(|value| value.to_string().replace('-', "−")).collect();
    let separator = say!("point-separator");
    if sparing {
        "0123456789−".replace(|key| !used.contains(key), "") + separator
    } else {
        format!("1234567890−{separator}()")
    }
}

fn rows(ui: &Ui, keys: &str, width: f32) -> usize {
    let most = (width + SPACING) / (ui.spacing().interact_size.x * SQUEEZE + SPACING);
    (keys.chars().count() + 1).div_ceil((most as usize).max(1))
}

/// The height that [`show`] takes in that width.
pub fn height(ui: &Ui, keys: &str, width: f32) -> f32 {
    rows(ui, keys, width) as f32 * (ui.spacing().interact_size.y + SPACING) - SPACING
}

/// Lays the keys out in as few rows as hold them, with a delete key last.
pub fn show(ui: &mut Ui, keys: &str) -> Option<Press> {
    let mut press = None;
    let width = ui.available_width();
    let columns = (keys.chars().count() + 1).div_ceil(rows(ui, keys, width));
    let keys: Vec<_> = keys.chars().chain([DELETE]).collect();
    let key_width = ((width + SPACING) / columns as f32 - SPACING).floor().max(1.0);
    let size = vec2(key_width, ui.spacing().interact_size.y);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        for row in keys.chunks(columns) {
            ui.horizontal(|ui| {
                for &key in row {
                    let button = Button::new(
                        RichText::new(if key == SPACE { '_' } else { key })
                            .font(theme::bold(theme::LARGE)),
                    );
                    let button = match (ui.add_sized(size, button), key) {
                        (button, DELETE) => button.named(say!("reader-key-delete")),
                        (button, SPACE) => button.named(say!("reader-key-space")),
                        (button, _) => button,
                    };
                    if button.clicked() {
                        press = Some(if key == DELETE {
                            Press::Delete
                        } else {
                            Press::Character(if key == SPACE { ' ' } else { key })
                        });
                    }
                }
            });
        }
    });
    press
}
