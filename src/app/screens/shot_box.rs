//! The shot box, its Fire button and its keypad.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Event, Id, Key, Rect, TextBuffer, Ui};

use crate::app::gameplay::shot_input::{ShotBox, Submit};
use crate::app::ui::gui::Display;
use crate::app::ui::keypad::{self, Press};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{keys, theme, widgets};
use crate::play::voyage::Question;
use crate::rules::Grid;
use crate::tasks::{Exercise, Task};
use crate::words::say;

pub fn id() -> Id {
    Id::new("shot box")
}

/// Whether a character has been typed in this frame. A space presses whatever has the focus.
pub fn is_typed(ui: &Ui) -> bool {
    let is_text =
        |event: &Event| matches!(event, Event::Text(text) | Event::Paste(text) if text != " ");
    ui.input(|input| input.events.iter().any(is_text))
}

/// The form of what is to be typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Square,
    Point,
    Move,
    Image,
    /// Nothing is typed: the point is marked on the board.
    Plot,
    Number,
    Equation,
}

pub fn hint(grid: &Grid, task: Option<Task>) -> Hint {
    match task.map(|task| task.exercise) {
        _ if !grid.has_points() => Hint::Square,
        Some(Exercise::Move) => Hint::Move,
        Some(Exercise::Reflect | Exercise::Turn) => Hint::Image,
        Some(Exercise::Plot) => Hint::Plot,
        Some(Exercise::Distance) => Hint::Number,
        Some(Exercise::Line) => Hint::Equation,
        _ => Hint::Point,
    }
}

/// Draws the box with a button beside it, which stands out if it is the thing to press.
pub fn show(
    ui: &mut Ui,
    mut row: Rect,
    shot_box: &mut ShotBox,
    hint: Hint,
    (label, is_main): (&str, bool),
) -> Option<Submit> {
    let button = row.cut_right(110.0);
    let on_points = hint != Hint::Square;
    if is_typed(ui) && !ui.is_covered() {
        shot_box.clear_refused_text();
    }
    let moves_caret = [Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End];
    if shot_box.text_was_refused {
        widgets::select_from(ui, id(), &shot_box.text, 0);
    }
    let palette = ui.palette();
    let mut in_colours = |ui: &Ui, text: &dyn TextBuffer, _| {
        let text = text.as_str();
        let is_divider = |letter: char| {
            if on_points { ",;|/".contains(letter) } else { letter.is_ascii_digit() }
        };
        let (x, y) = text.split_at(text.find(is_divider).unwrap_or(text.len()));
        let is_pair = hint != Hint::Number && !text.contains('=') && !Question::is_meant(text);
        let mut job = LayoutJob::default();
        for (part, ink) in [(x, if is_pair { palette.x } else { palette.text }), (y, palette.y)] {
            job.append(part, 0.0, TextFormat::simple(theme::bold(24.0), ink));
        }
        ui.painter().layout_job(job)
    };
    let example = egui::RichText::new(match hint {
        Hint::Square => say!("battle-box-square"),
        Hint::Point => say!("battle-box-point"),
        Hint::Move => say!("battle-box-move"),
        Hint::Image => say!("battle-box-image"),
        Hint::Plot => say!("battle-box-plot"),
        Hint::Number => say!("battle-box-number"),
        Hint::Equation => say!("battle-box-equation"),
    })
    .size(theme::LARGE);
    let field = widgets::text_box(ui, &mut shot_box.text, 24.0).id(id()).char_limit(60);
    let field = ui
        .place(row, field.layouter(&mut in_colours).hint_text(example))
        .named(say!("reader-shot-box"));
    let is_edited =
        field.has_focus() && moves_caret.into_iter().any(|key| keys::fresh_press(ui, key));
    shot_box.text_was_refused &=
        !(field.changed() || field.is_pointer_button_down_on() || is_edited);

    // These characters stay shortcuts while the box is empty: no shot starts with them, and a
    // clicker sends them to blank the screen.
    let spare = if on_points && ui.is_presenting() { ".b" } else { "." };
    keys::claim_characters(ui, if shot_box.has_unsent_text() { "" } else { spare });
    let entered = field.has_focus() && keys::fresh_press(ui, Key::Enter);
    let pressed = widgets::fitted(ui, button, is_main, label).clicked();
    pressed.then_some(Submit::Button).or(entered.then_some(Submit::Shortcut))
}

/// As with a keyboard, a character replaces text that has been refused.
pub fn keypad(ui: &mut Ui, rect: Rect, keys: &str, shot_box: &mut ShotBox) {
    // This takes clicks between two keys, which would otherwise reach the background and fire the
    // shot.
    ui.interact(rect.expand(8.0), Id::new("keypad"), egui::Sense::CLICK);
    let Some(press) = keypad::show(&mut layout::column(ui, rect), keys) else { return };
    if shot_box.text_was_refused {
        // Delete takes back only the last character, so that a slip can be mended.
        widgets::select_from(ui, id(), &shot_box.text, usize::MAX);
        shot_box.text_was_refused = press != Press::Delete;
        shot_box.clear_refused_text();
    }
    press.edit(ui, id(), &mut shot_box.text);
}

/// The focus follows the turn, and otherwise stays where the player has put it. Whatever is typed
/// brings it back, even when that is too early, so that it gets an answer.
pub fn steer_focus(ui: &Ui, focus: Id) {
    if ui.is_covered() {
        return;
    }
    let last =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), Id::NULL), focus));
    if last != focus || is_typed(ui) {
        ui.memory_mut(|memory| memory.request_focus(focus));
    }
    widgets::keep_focus(ui, focus);
}
