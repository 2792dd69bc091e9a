//! The dialog in which a pupil hands in a battle or a practice: as a file, a link or a code.

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui};

use super::name;
use crate::app::frame::Draw;
use crate::app::gameplay::hand_in::{HandInIntent, HandInStage, HandingIn, SignWork};
use crate::app::platform::Platform;
use crate::app::services::files::SaveFiles;
use crate::app::services::links;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::{theme, widgets};
use crate::classroom::HandIn;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Draw::Overlays).run_if(resource_exists::<HandingIn>));
}

fn show(
    mut commands: Commands,
    gui: Res<Gui>,
    handing_in: ResMut<HandingIn>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    mut status: ResMut<Status>,
) {
    let HandingIn { name, stage } = handing_in.into_inner();
    let is_open = widgets::dialog(&gui.ctx, say!("hand-in-title"), 620.0, |ui| match stage {
        HandInStage::AskingName => {
            status.0 = say!("hand-in-status-unnamed").into();
            if name::form(ui, name, say!("name-note")) {
                commands.trigger(SignWork);
            }
        }
        HandInStage::Signed(work) => {
            status.0 = say!("hand-in-status", code = work.code());
            ways(ui, &mut commands, work, &links::site(&preferences, &platform));
            widgets::note(ui, say!("hand-in-note"));
            ui.separator();
            afterwards(ui, &mut commands);
        }
        HandInStage::ConfirmingRemoval { count, names, .. } => {
            status.0 = say!("hand-in-remove-question", count = *count, name = names.as_str());
            ui.label(&status.0);
            if widgets::wide(ui, widgets::primary(ui, say!("hand-in-keep"))).clicked() {
                commands.trigger(HandInIntent::Keep);
            }
            if widgets::wide(ui, Button::new(say!("hand-in-remove-confirm"))).clicked() {
                commands.trigger(HandInIntent::Remove);
            }
        }
    });
    if !is_open {
        commands.trigger(HandInIntent::Close);
    }
}

fn afterwards(ui: &mut Ui, commands: &mut Commands) {
    ui.horizontal_wrapped(|ui| {
        if ui.button(say!("hand-in-remove")).clicked() {
            commands.trigger(HandInIntent::Remove);
        }
        if ui.button(say!("hand-in-rename")).clicked() {
            commands.trigger(HandInIntent::Rename);
        }
    });
}

fn ways(ui: &mut Ui, commands: &mut Commands, work: &HandIn, site: &str) {
    ui.label(say!("hand-in-ways", name = work.name()));
    if widgets::wide(ui, widgets::primary(ui, say!("hand-in-save"))).clicked() {
        commands.trigger(SaveFiles(vec![(work.file_name(), work.file().into_bytes())]));
    }
    if widgets::wide(ui, Button::new(say!("hand-in-copy-link"))).clicked() {
        let link = work.link(site);
        commands.trigger(links::copied(&link, say!("hand-in-copied")));
        ui.copy_text(link);
    }
    if widgets::wide(ui, Button::new(say!("hand-in-copy-code"))).clicked() {
        ui.copy_text(work.code());
        commands.trigger(Notice::news(say!("hand-in-copied")));
    }
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(work.code()).font(theme::bold(28.0)).color(ui.palette().accent))
    });
}
