//! The replay's options: which games, how fast, and what the boards show.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Button, Ui};

use super::new_race::RaceDraft;
use super::{ReplayDialog, words};
use crate::app::gameplay::odds::Examine;
use crate::app::gameplay::odds::Tab;
use crate::app::gameplay::playback::{Replay, ReplayIntent};
use crate::app::services::files::{PickFiles, SaveFiles};
use crate::app::services::preferences::Preferences;
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{pickers, widgets};
use crate::play::{Caveat, Playback, Switch};
use crate::words::{localised, say};

pub(super) fn change_speed(playback: &Playback, factor: f32) -> ReplayIntent {
    ReplayIntent::Speed((playback.speed * factor).clamp(0.5, 32.0))
}

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    preferences: &Preferences,
    replay: &Replay,
    dialog: &mut Option<ReplayDialog>,
) {
    let playback = &replay.playback;
    ui.spacing_mut().item_spacing.y = 6.0;
    games(ui, commands, playback);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if !ui.is_touch() {
            ui.spacing_mut().interact_size.y = 29.0;
        }
        for (switch, label) in [
            (Switch::Heat, say!("replay-switch-heat")),
            (Switch::Numbers, say!("replay-switch-numbers")),
            (Switch::Reveal, say!("replay-switch-reveal")),
            (Switch::Predict, say!("replay-switch-predict")),
        ] {
            if widgets::toggle(ui, preferences.is_on(switch), label).clicked() {
                commands.trigger(ReplayIntent::Flip(switch));
            }
        }
        if widgets::toggle(ui, playback.looping, say!("replay-switch-loop")).clicked() {
            commands.trigger(ReplayIntent::Loop(!playback.looping));
        }
    });
    ui.horizontal(|ui| {
        let size = ui.spacing().interact_size;
        let speed = say!("replay-speed", speed = localised(&playback.speed.to_string()));
        let buttons = [("−", say!("reader-slower"), 0.5), ("+", say!("reader-faster"), 2.0)];
        for (text, name, factor) in buttons {
            if ui
                .add_sized(size, Button::new(text))
                .named(&say!("reader-cell", place = name, contents = speed))
                .clicked()
            {
                commands.trigger(change_speed(playback, factor));
            }
        }
        ui.label(speed);
    });
    let rules = &playback.record().rules;
    let bots = playback.tracks().filter_map(|game| game.player.parse().ok());
    pickers::contact_note(ui, rules, bots);
    if playback.tracks().any(|game| Caveat::of(game) == Some(Caveat::Hiding)) {
        widgets::note(ui, say!("bot-hiding-note"));
    }
    ui.separator();
    if widgets::wide(ui, widgets::primary(ui, say!("replay-new-race"))).clicked() {
        *dialog = Some(ReplayDialog::NewRace(Box::new(RaceDraft::like(playback.record()))));
    }
    for ((&index, game), name) in
        playback.shown().iter().zip(playback.tracks()).zip(words::names(playback))
    {
        let text = say!("replay-odds-of", name = name);
        // The odds would give away what the room is to predict.
        if !preferences.is_on(Switch::Predict) && widgets::wide_fitted(ui, &text).clicked() {
            let position = Examine::game(game, playback.cursor(), replay.link(), Tab::Maps);
            commands.trigger(position.played_by(game));
        }
        if !game.attempts.is_empty()
            && widgets::wide(ui, Button::new(say!("replay-report"))).clicked()
        {
            *dialog = Some(ReplayDialog::Report(index));
        }
    }
    if widgets::wide(ui, Button::new(say!("replay-save-film"))).clicked() {
        commands.trigger(super::filming::SaveFilm);
    }
    ui.columns_const(|[left, right]| {
        if widgets::wide_fitted(left, say!("replay-open")).clicked() {
            commands.trigger(PickFiles);
        }
        if widgets::wide_fitted(right, say!("replay-save")).clicked() {
            commands.trigger(SaveFiles::record(playback.record()));
        }
    });
}

/// The races and then the single games. Only the rows in view are laid out: a record can hold thousands.
fn games(ui: &mut Ui, commands: &mut Commands, playback: &Playback) {
    let races = playback.races();
    let games = &playback.record().games;
    let entry = |row: usize| races.get(row).cloned().unwrap_or_else(|| vec![row - races.len()]);
    let describe = |tracks: &[usize]| match *tracks {
        // The number of shots is left out, because it would give away the ending.
        [alone] => {
            say!("replay-list-game", number = alone + 1, name = words::player(playback, alone))
        }
        _ => {
            let names = tracks.iter().map(|&game| words::player(playback, game));
            let versus = |first: String, second: String| {
                say!("replay-list-versus", first = first, second = second)
            };
            let names = match tracks.len() {
                count @ 3.. => say!("replay-title-many", count = count),
                _ => names.reduce(versus).unwrap_or_default(),
            };
            match races.iter().position(|race| race == tracks).filter(|_| races.len() > 1) {
                Some(race) => say!("replay-list-race", number = race + 1, names = names),
                None => names,
            }
        }
    };
    let shown = describe(playback.shown());
    let button = widgets::wide(ui, Button::new(&shown).right_text("↓").wrap()).named(&shown);
    egui::Popup::menu(&button).style(egui::style::StyleModifier::default()).width(300.0).show(
        |ui| {
            ui.set_width(300.0);
            pickers::step_by_arrows(ui);
            let height = ui.spacing().interact_size.y;
            let rows = races.len() + games.len();
            egui::ScrollArea::vertical().max_height(380.0).show_rows(
                ui,
                height,
                rows,
                |ui, rows| {
                    for tracks in rows.map(entry) {
                        let option =
                            Button::selectable(tracks == playback.shown(), describe(&tracks));
                        let option = ui.add(option.truncate());
                        pickers::take_focus(&option);
                        if option.clicked() {
                            commands.trigger(ReplayIntent::Show(tracks));
                            ui.close();
                        }
                    }
                },
            );
        },
    );
}
