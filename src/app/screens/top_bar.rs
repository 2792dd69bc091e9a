//! The bar over every screen, and the display settings that it opens.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::app::frame::{Draw, Go, Screen};
use crate::app::gameplay::lab::{Lab, Shown};
use crate::app::platform::Platform;
use crate::app::services::language::{ChooseLanguage, Languages};
use crate::app::services::links::{self, Address};
use crate::app::services::notices::Notice;
use crate::app::services::preferences::{Prefer, Preferences};
use crate::app::slides::Slides;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::presenter::Presenter;
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::{caption, icons, theme, widgets};
use crate::play::{Page, Switch, Theme};
use crate::words::{Language, say};

pub fn plugin(app: &mut App) {
    app.add_observer(use_tool).add_systems(Update, bar.in_set(Draw::Bar));
}

#[derive(Default)]
struct TopBar {
    settings_open: bool,
    /// While presenting, the bar comes out only when the pointer goes to the top edge.
    called_out: bool,
}

#[derive(Event, Clone, Copy)]
enum Tool {
    Picture,
    CopyLink,
    Present,
    Keys,
}

fn bar(
    mut commands: Commands,
    mut gui: ResMut<Gui>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    languages: Res<Languages>,
    mut bar: Local<TopBar>,
) {
    let mut ui = gui.ui("top bar");
    let screen = *screen.get();
    let height = ui.spacing().interact_size.y;
    let pointer = ui.input(|input| input.pointer.hover_pos()).map_or(f32::MAX, |pointer| pointer.y);
    bar.called_out = pointer < if bar.called_out { height + 20.0 } else { 8.0 };
    // A pupil's screens keep the teacher's tools one step away.
    let is_a_pupils = matches!(
        screen,
        Screen::Menu
            | Screen::Voyage
            | Screen::FreePlay
            | Screen::Help
            | Screen::Placement
            | Screen::Battle
            | Screen::Practice
    );
    // A race and the tour are watched, so they keep only Present in the bar.
    let is_a_show = matches!(screen, Screen::Replay | Screen::Tour);
    let is_wide = gui.room.width() > width_with_tools(&ui);
    let tools_in_bar = is_wide && (ui.is_presenting() || !is_a_pupils && !is_a_show);
    let is_fixed = !ui.is_presenting() || ui.is_touch();
    if is_fixed || bar.called_out {
        let mut strip = gui.room.with_max_y(gui.room.top() + height);
        if is_fixed {
            gui.room.cut_top(height + 3.0);
        } else {
            let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::new("top bar"));
            ui = ui.new_child(egui::UiBuilder::new().layer_id(layer));
            ui.painter().rect_filled(
                strip.expand2(egui::vec2(12.0, 8.0)),
                0.0,
                ui.palette().control_hover,
            );
        }
        let mut left = layout::row(&mut ui, strip);
        if screen != Screen::Menu && left.button(say!("bar-menu")).clicked() {
            commands.trigger(Go(Screen::Menu));
        }
        let mut right = layout::row_from_right(&mut ui, strip);
        bar.settings_open |= right.button(say!("settings-title")).clicked();
        let is_on = preferences.is_on(Switch::Sound);
        let mute = right.add_sized([height + 8.0, height], egui::Button::new(""));
        icons::speaker(&right, mute.rect.center(), is_on);
        let tip = if is_on { say!("bar-mute") } else { say!("bar-unmute") };
        if mute.named(tip).on_hover_text(tip).clicked() {
            commands.trigger(Prefer::Flip(Switch::Sound));
        }
        if tools_in_bar {
            tools(&mut right, &mut commands, screen);
        } else if is_a_show && is_wide && right.button(say!("bar-present")).clicked() {
            commands.trigger(Tool::Present);
        }
        strip.min.x = left.min_rect().right() + 14.0;
        strip.max.x = right.min_rect().left() - 8.0;
        caption::bold(screen.title(), theme::LARGE).paint(&spoken::unread(&ui), strip);
    }
    if bar.settings_open {
        let mut used_a_tool = false;
        // Its title changes with the language, and the focus must outlast that.
        let id = egui::Id::new("settings");
        let open = widgets::dialog_with_id(ui.ctx(), id, say!("settings-title"), 420.0, |ui| {
            language_setting(ui, &mut commands, &languages);
            display_settings(ui, &mut commands, &preferences);
            used_a_tool =
                !tools_in_bar && ui.horizontal_wrapped(|ui| tools(ui, &mut commands, screen)).inner;
        });
        bar.settings_open = open && !used_a_tool;
    }
}

fn labelled_tools(ui: &Ui) -> [(Tool, &'static str); 4] {
    let present =
        if ui.is_presenting() { say!("bar-stop-presenting") } else { say!("bar-present") };
    [
        (Tool::Picture, say!("bar-picture")),
        (Tool::CopyLink, say!("bar-copy-link")),
        (Tool::Present, present),
        (Tool::Keys, say!("bar-keys")),
    ]
}

/// The least width of a bar that holds the tools.
fn width_with_tools(ui: &Ui) -> f32 {
    const TITLE_AND_MUTE: f32 = 200.0;
    let tools = labelled_tools(ui).map(|(_, label)| label);
    let labels = tools.into_iter().chain([say!("bar-menu"), say!("settings-title")]);
    let buttons: f32 = labels.map(|label| widgets::button_width(ui, label)).sum();
    (buttons + TITLE_AND_MUTE).max(800.0)
}

/// Says whether one was used.
fn tools(ui: &mut Ui, commands: &mut Commands, screen: Screen) -> bool {
    let has_pictures = matches!(
        screen,
        Screen::Placement
            | Screen::Battle
            | Screen::Replay
            | Screen::Tour
            | Screen::Odds
            | Screen::Lab
            | Screen::Class
    );
    let offered = labelled_tools(ui).into_iter().skip(usize::from(!has_pictures));
    let mut was_used = false;
    for (tool, label) in offered {
        if ui.button(label).clicked() {
            commands.trigger(tool);
            was_used = true;
        }
    }
    was_used
}

fn use_tool(
    tool: On<Tool>,
    mut commands: Commands,
    mut slides: ResMut<Slides>,
    mut presenter: ResMut<Presenter>,
) {
    match *tool {
        Tool::Picture => slides.toggle_choosing(),
        Tool::CopyLink => commands.run_system_cached(copy_link),
        Tool::Present => commands.trigger(Prefer::Flip(Switch::Present)),
        Tool::Keys => presenter.listing_keys = true,
    }
}

fn copy_link(
    mut commands: Commands,
    gui: Res<Gui>,
    address: Res<Address>,
    lab: Res<Lab>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
) {
    let Some(link) = address.to_share() else { return };
    if link.page == Page::Replay && link.saved.is_some() {
        return commands.trigger(Notice::problem(say!("bar-no-link")));
    }
    if link.page == Page::Lab && matches!(lab.shown, Shown::Opened(_)) {
        return commands.trigger(Notice::problem(say!("lab-no-link")));
    }
    let text = links::shareable(&link, &preferences, &platform);
    let start: String = text.chars().take(200).collect();
    commands.trigger(links::copied(&text, say!("bar-link-copied", link = start)));
    gui.ctx.copy_text(text);
}

fn language_setting(ui: &mut Ui, commands: &mut Commands, languages: &Languages) {
    widgets::section(ui, say!("settings-language"));
    let named = Language::all().map(|language| (Some(language), language.name()));
    let options = [(None, say!("settings-language-automatic"))].into_iter().chain(named);
    if let Some(language) = widgets::choice(ui, &languages.asked_for(), options) {
        commands.trigger(ChooseLanguage(language));
    }
}

fn display_settings(ui: &mut Ui, commands: &mut Commands, preferences: &Preferences) {
    widgets::section(ui, say!("settings-theme"));
    let themes = [
        (Theme::Dark, say!("settings-theme-dark")),
        (Theme::Light, say!("settings-theme-light")),
        (Theme::Contrast, say!("settings-theme-contrast")),
    ];
    if let Some(theme) = widgets::choice(ui, &preferences.current.theme, themes) {
        commands.trigger(Prefer::Theme(theme));
    }
    for (switch, label) in [
        (Switch::Sound, say!("settings-sound")),
        (Switch::Still, say!("settings-still")),
        (Switch::Keypad, say!("settings-keypad")),
    ] {
        widgets::setting(ui, commands, preferences, switch, label);
    }
}
