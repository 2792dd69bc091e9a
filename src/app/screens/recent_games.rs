//! The dialog that lists saved battles and practices. Those with a name are listed once it is given.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};

use super::name;
use crate::app::frame::{Draw, Screen};
use crate::app::gameplay::commentary::{self, number};
use crate::app::gameplay::saved_work::{RecentWork, SavedWork, to_resume};
use crate::app::platform::Platform;
use crate::app::ui::gui::Gui;
use crate::app::ui::widgets;
use crate::app::ui::words::board_name;
use crate::classroom::tidy_name;
use crate::play::{Battle, Rival, Seat};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Menu), close);
    app.add_systems(Update, show.in_set(Draw::Overlays).run_if(resource_exists::<RecentDialog>));
}

/// Exists while the dialog is open.
#[derive(Resource)]
pub enum RecentDialog {
    /// Lists the work that has no name, or that has this one.
    Listing { name: String },
    /// With `resumes`, that name's unfinished work then opens at once.
    AskingName { typed: String, resumes: bool },
}

fn close(mut commands: Commands) {
    commands.remove_resource::<RecentDialog>();
}

fn show(
    mut commands: Commands,
    gui: Res<Gui>,
    mut dialog: ResMut<RecentDialog>,
    recent: Res<RecentWork>,
    platform: Res<Platform>,
) {
    let is_open = match &mut *dialog {
        RecentDialog::Listing { name } => {
            widgets::dialog(&gui.ctx, say!("recent-title"), 640.0, |ui| {
                list(ui, &mut commands, &recent, name, platform.now());
            })
        }
        RecentDialog::AskingName { typed, resumes } => {
            widgets::dialog(&gui.ctx, say!("name-title"), 460.0, |ui| {
                if name::form(ui, typed, say!("recent-name-note")) {
                    find(&mut commands, &recent, tidy_name(typed), *resumes);
                }
            })
        }
    };
    if !is_open {
        commands.remove_resource::<RecentDialog>();
    }
}

fn find(commands: &mut Commands, recent: &RecentWork, name: String, resumes: bool) {
    let theirs = recent.iter().filter(|work| !work.name().is_empty() && work.is_open_to(&name));
    match to_resume(theirs) {
        Some(work) if resumes => commands.trigger(work.clone()),
        _ => commands.insert_resource(RecentDialog::Listing { name }),
    }
}

fn list(ui: &mut Ui, commands: &mut Commands, recent: &RecentWork, name: &str, now: u64) {
    let mut named = recent.iter().filter(|work| !work.name().is_empty());
    if named.clone().next().is_some() && !named.any(|work| work.is_open_to(name)) {
        if !name.is_empty() {
            ui.label(say!("recent-none-of-name", name = name));
        }
        if widgets::wide(ui, widgets::primary(ui, say!("recent-find-mine"))).clicked() {
            let typed = String::new();
            commands.insert_resource(RecentDialog::AskingName { typed, resumes: false });
        }
    }
    for work in recent.iter().filter(|work| work.is_open_to(name)) {
        // A practice that an earlier release stored has no time.
        let when = match work.saved_at() {
            0 => String::new(),
            then => ago(now.saturating_sub(then) / 1000),
        };
        if widgets::wide(ui, Button::new(summary(work)).right_text(when).wrap()).clicked() {
            commands.trigger(work.clone());
        }
    }
}

fn summary(work: &SavedWork) -> String {
    let text = match work {
        SavedWork::Battle(game) => battle_summary(&game.battle),
        SavedWork::Practice(current) => {
            let practice = &current.practice;
            say!("recent-practice", done = practice.done(), total = practice.tasks().len())
        }
    };
    match work.name() {
        "" => text,
        name => say!("recent-of-pupil", name = name, game = text),
    }
}

/// A time that needs no time zone.
fn ago(seconds: u64) -> String {
    match seconds {
        0..60 => say!("recent-just-now").into(),
        60..3_600 => say!("recent-minutes-ago", count = seconds / 60),
        3_600..86_400 => say!("recent-hours-ago", count = seconds / 3_600),
        _ => say!("recent-days-ago", count = seconds / 86_400),
    }
}

fn battle_summary(battle: &Battle) -> String {
    let board = match battle.rival() {
        Rival::Voyage(level) => level.title().into(),
        _ => board_name(&battle.lesson().rules).unwrap_or(say!("recent-custom-board").into()),
    };
    let shots = say!("shots", count = battle.game(Seat::First).shots().len());
    [standing(battle), board, shots].join(" · ")
}

/// Who has won, and against whom.
fn standing(battle: &Battle) -> String {
    let rival = commentary::name(battle, Seat::Second);
    match (battle.rival(), battle.winner()) {
        (Rival::Person, Some(seat)) => say!("recent-two-won", number = number(seat)),
        (Rival::Person, None) => say!("recent-two-unfinished").into(),
        (Rival::Challenge(_), Some(Seat::First)) => say!("recent-challenge-won").into(),
        (Rival::Challenge(_), Some(Seat::Second)) => say!("recent-challenge-lost").into(),
        (Rival::Challenge(_), None) if battle.is_over() => say!("recent-challenge-tied").into(),
        (Rival::Challenge(_), None) => say!("recent-challenge-unfinished").into(),
        (Rival::Voyage(level), Some(Seat::First)) => {
            say!("recent-level-won", level = level.number())
        }
        (Rival::Voyage(level), _) if battle.is_over() => {
            say!("recent-level-lost", level = level.number())
        }
        (Rival::Voyage(level), _) => say!("recent-level-unfinished", level = level.number()),
        (_, Some(Seat::First)) => say!("recent-bot-won", name = rival),
        (_, Some(Seat::Second)) => say!("recent-bot-lost", name = rival),
        (_, None) => say!("recent-bot-unfinished", name = rival),
    }
}
