//! The few controls that every screen is built from.

use bevy::prelude::Commands;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob};
use bevy_egui::egui::{
    self, Align, Button, Color32, Frame, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui,
    vec2,
};

use super::gui::Display;
use super::layout::{self, Cut};
use super::spoken::{self, Spoken};
use super::theme::{self, BODY, LARGE, Palette, SMALL};
use super::{caption, keys};
use crate::app::services::preferences::{Prefer, Preferences};
use crate::play::Switch;
use crate::words::{say, signed};

pub fn heading(ui: &mut Ui, text: &str) {
    spoken::heading(&ui.label(RichText::new(text).font(theme::bold(LARGE))), text, 2);
}

/// The name of a group of controls.
pub fn section(ui: &mut Ui, text: &str) {
    spoken::heading(&ui.label(RichText::new(text).font(theme::bold(SMALL)).weak()), text, 2);
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(SMALL).weak());
}

/// The button that most people want next.
pub fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let palette = Palette::current(ui.ctx());
    let text = RichText::new(text).font(theme::bold(BODY)).color(palette.on_accent);
    Button::new(text).fill(palette.accent).stroke(Stroke::NONE)
}

/// Adds a button that spans the column.
pub fn wide(ui: &mut Ui, button: Button) -> Response {
    ui.add_sized(vec2(ui.available_width().max(0.0), ui.spacing().interact_size.y), button)
}

/// A button that fills `rect` whatever its label, which shrinks, then takes two lines, then is cut.
pub fn fitted(ui: &mut Ui, rect: Rect, is_main: bool, text: &str) -> Response {
    const PADDING: f32 = 2.0;
    let palette = Palette::current(ui.ctx());
    let (mut font, ink) = if is_main {
        (theme::bold(BODY), palette.on_accent)
    } else {
        (theme::regular(BODY), Color32::PLACEHOLDER)
    };
    let room = (rect.width() - 2.0 * PADDING).max(1.0);
    let needed = ui.painter().layout_no_wrap(text.into(), font.clone(), ink).size().x;
    font.size = (BODY * room / needed).floor().clamp(12.0, BODY);
    let mut job = LayoutJob::simple(text.into(), font, ink, room);
    job.wrap.max_rows = 2;
    let button = Button::new(ui.painter().layout_job(job));
    let mut ui = layout::column(ui, rect);
    ui.spacing_mut().button_padding = vec2(PADDING, 0.0);
    ui.place(rect, if is_main { button.fill(palette.accent).stroke(Stroke::NONE) } else { button })
}

/// The width that a plain button takes with that label.
pub fn button_width(ui: &Ui, text: &str) -> f32 {
    let label =
        ui.painter().layout_no_wrap(text.into(), theme::regular(BODY), Color32::PLACEHOLDER);
    label.size().x + 2.0 * ui.spacing().button_padding.x
}

/// One of several choices. The chosen one is filled, which shows without colour too.
pub fn chip_button(ui: &Ui, chosen: bool, text: &str) -> Button<'static> {
    let least = ui.spacing().interact_size;
    Button::new(text).selected(chosen).min_size(least).wrap_mode(egui::TextWrapMode::Extend)
}

/// Adds chips to a row, and gives the value of the one that was clicked.
pub fn chips<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, S)>,
) -> Option<T> {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let clicked = options
        .into_iter()
        .filter(|(value, text)| ui.add(chip_button(ui, value == current, text.as_ref())).clicked());
    clicked.last().map(|(value, _)| value)
}

/// [`chips`] in a row of their own.
pub fn choice<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, S)>,
) -> Option<T> {
    ui.horizontal_wrapped(|ui| chips(ui, current, options)).inner
}

/// A [`fitted`] button that spans a narrow column.
pub fn wide_fitted(ui: &mut Ui, text: &str) -> Response {
    let size = vec2(ui.available_width().max(0.0), ui.spacing().interact_size.y);
    let (_, rect) = ui.allocate_space(size);
    fitted(ui, rect, false, text)
}

/// An on-off switch with its label, which wraps if it is wider than the column.
pub fn toggle(ui: &mut Ui, on: bool, text: &str) -> Response {
    let palette = Palette::current(ui.ctx());
    let room = (ui.max_rect().width() - 44.0).max(150.0);
    let label = ui.painter().layout(text.into(), theme::regular(BODY), palette.text, room);
    let width = (label.size().x + 52.0).min(room + 44.0);
    let size = vec2(width, ui.spacing().interact_size.y.max(label.size().y));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let track = Rect::from_min_size(rect.left_center() - vec2(0.0, 10.0), vec2(36.0, 20.0));
    let (fill, knob) =
        if on { (palette.accent, palette.on_accent) } else { (palette.control, palette.muted) };
    let edge = Stroke::new(1.0, if on { palette.accent } else { palette.muted });
    let slide = ui.ctx().animate_bool(response.id, on);
    ui.painter().rect(track, 10.0, fill, edge, StrokeKind::Inside);
    ui.painter().circle_filled(track.left_center() + vec2(10.0 + 16.0 * slide, 0.0), 7.0, knob);
    ui.painter().galley(
        rect.left_center() + vec2(44.0, -label.size().y / 2.0),
        label,
        palette.text,
    );
    spoken::edit(ui, response.id, |node| node.set_toggled(on.into()));
    response.named(text).with_role(Role::Switch).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A number between a minus and a plus button, which a finger or a key can change.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut i32, range: std::ops::RangeInclusive<i32>) {
    let size = ui.spacing().interact_size;
    let less = say!("reader-less", name = name, value = *value);
    let more = say!("reader-more", name = name, value = *value);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        *value -= i32::from(ui.add_sized(size, Button::new("−")).named(&less).clicked());
        ui.add_sized(size, egui::Label::new(signed(*value)));
        *value += i32::from(ui.add_sized(size, Button::new("+")).named(&more).clicked());
    });
    *value = (*value).max(*range.start()).min(*range.end());
}

/// A one-line text box in the theme's style.
pub fn text_box<'t>(ui: &Ui, text: &'t mut String, size: f32) -> egui::TextEdit<'t> {
    let palette = Palette::current(ui.ctx());
    let frame = Frame::new()
        .fill(palette.backdrop)
        .stroke(Stroke::new(1.5, palette.muted))
        .corner_radius(8);
    egui::TextEdit::singleline(text)
        .font(theme::regular(size))
        .frame(frame.inner_margin(vec2(10.0, 4.0)))
        .vertical_align(Align::Center)
        .return_key(None)
}

/// A button with no look of its own, for the caller to paint.
pub fn area_button(ui: &Ui, rect: Rect, name: &str) -> Response {
    ui.interact(rect, ui.id().with(name), Sense::click())
        .on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A large button with a title over a line of explanation.
pub fn tile(ui: &mut Ui, rect: Rect, is_main: bool, title: &str, line: &str) -> bool {
    let clicked = ui
        .place(rect, Button::new("").selected(is_main).corner_radius(14))
        .without_state()
        .clicked();
    let palette = Palette::current(ui.ctx());
    let (ink, muted) = if is_main {
        (palette.on_accent, palette.on_accent)
    } else {
        (palette.text, palette.muted)
    };
    let inside = layout::centred(rect, vec2(rect.width() - 20.0, (rect.height() - 10.0).min(84.0)));
    let (upper, lower) = inside.split_top_bottom_at_fraction(0.5);
    caption::bold(title, 24.0).centred().colour(ink).paint(ui, upper);
    caption::plain(line, BODY).centred().colour(muted).paint(ui, lower);
    clicked
}

/// Fills the room with a player's number and one button, so that nobody sees what is not theirs. Says whether it was pressed.
pub fn cover(ui: &mut Ui, room: Rect, player: usize, button: &str) -> bool {
    let mut middle = layout::centred(card(ui, room), vec2(520.0, 250.0));
    caption::plain(say!("cover-pass"), 24.0).centred().paint(ui, middle.cut_top(36.0));
    caption::bold(&say!("player-numbered", number = player), 60.0)
        .centred()
        .colour(Palette::current(ui.ctx()).accent)
        .paint(ui, middle.cut_top(90.0));
    only_way_on(ui, layout::centred(middle, vec2(360.0, 64.0)), button)
}

/// Paints a card, and gives the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    let palette = Palette::current(ui.ctx());
    ui.painter().rect(
        rect,
        12.0,
        palette.card,
        Stroke::new(1.0, palette.border),
        StrokeKind::Inside,
    );
    layout::centred(rect, rect.size() - vec2(24.0, 20.0))
}

/// A column that scrolls if it must.
pub fn scrolling(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut layout::column(ui, rect), |ui| following_focus(ui, contents));
}

/// Draws the contents of a scrolling area, and brings into view the control that Tab has just reached.
fn following_focus(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    contents(ui);
    let focused = ui.memory(|memory| memory.focused());
    let is_new = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(ui.id().with("focus")), focused) != focused
    });
    let control = focused.filter(|_| is_new).and_then(|id| ui.read_response(id));
    let is_inside = |control: &Response| {
        control.layer_id == ui.layer_id() && ui.min_rect().contains(control.rect.center())
    };
    if let Some(control) = control.filter(is_inside) {
        ui.scroll_to_rect(control.rect.expand(6.0), None);
    }
}

/// A dialog with a title and a Close button. Returns whether it is still open.
pub fn dialog(
    ctx: &egui::Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    dialog_with_id(ctx, egui::Id::new(title), title, width, contents)
}

/// A [`dialog`] whose title may change while it is open.
pub fn dialog_with_id(
    ctx: &egui::Context,
    id: egui::Id,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    draw_dialog(ctx, id, title, width, contents) == DialogState::Open
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogState {
    Open,
    /// By Escape, PageDown or a click outside it, any of which may be an accident.
    Dismissed,
    /// By its Close button.
    Closed,
}

/// A [`dialog`] that tells how the user left it.
pub fn draw_dialog(
    ctx: &egui::Context,
    id: egui::Id,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> DialogState {
    let window = ctx.viewport_rect().size();
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    let modal = egui::Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(215));
    let modal = modal.show(ctx, |ui| {
        spoken::dialog(ui, title);
        ui.set_width(width.min(window.x - 50.0).max(200.0));
        let height = ui.spacing().interact_size.y;
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), height));
        let close = layout::row_from_right(ui, bar).button(say!("close"));
        caption::bold(title, LARGE).paint(ui, bar.with_max_x(close.rect.left() - layout::GAP));
        let most = (window.y - 70.0 - height).max(60.0);
        let area = egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        area.show(ui, |ui| following_focus(ui, contents));
        close.clicked()
    });
    // PageDown closes a dialog too, because a presenter with a clicker has no other key.
    let clicked_on =
        modal.is_top_modal && ctx.input(|input| input.key_pressed(egui::Key::PageDown));
    if modal.inner {
        DialogState::Closed
    } else if clicked_on || modal.should_close() {
        DialogState::Dismissed
    } else {
        DialogState::Open
    }
}

/// Selects the text of that box from a character to the end.
pub fn select_from(ctx: &egui::Context, id: egui::Id, text: &str, start: usize) {
    let mut state = egui::TextEdit::load_state(ctx, id).unwrap_or_default();
    let end = text.chars().count();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(CCursor::new(start.min(end)), CCursor::new(end))));
    state.store(ctx, id);
}

/// The one button that goes on from here. Enter presses it while nothing else has the focus, and
/// whoever is on the keyboard or on a screen reader is taken to it. Says whether it was pressed.
pub fn only_way_on(ui: &mut Ui, rect: Rect, label: &str) -> bool {
    let button = ui.place(rect, primary(ui, label));
    let is_pressed = button.clicked() || keys::pressed(ui, egui::Key::Enter);
    if ui.is_on_keyboard() && !ui.is_covered() {
        keep_focus(ui, button.id);
    }
    is_pressed
}

/// Gives the control the focus whenever nothing else has it.
pub fn keep_focus(ui: &Ui, id: egui::Id) {
    ui.memory_mut(|memory| {
        if memory.focused().is_none() {
            memory.request_focus(id);
        }
    });
}

/// A switch for one of the user's settings.
pub fn setting(
    ui: &mut Ui,
    commands: &mut Commands,
    preferences: &Preferences,
    switch: Switch,
    label: &str,
) {
    if toggle(ui, preferences.is_on(switch), label).clicked() {
        commands.trigger(Prefer::Flip(switch));
    }
}

/// A line under a caption, which shrinks to nothing as `progress` goes from 0 to 1.
pub fn countdown(ui: &Ui, caption: Rect, progress: f32) {
    let size = egui::vec2(caption.width().min(600.0) * (1.0 - progress), 4.0);
    let line = Rect::from_center_size(caption.center_bottom() + egui::vec2(0.0, 2.0), size);
    ui.painter().rect_filled(line, 2.0, ui.palette().accent);
}
