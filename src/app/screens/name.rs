//! The dialogs that ask a pupil for a name, and whether work under that name is theirs.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Id, Key, Ui};

use crate::app::frame::{Draw, Go, Screen, ViewChanged};
use crate::app::gameplay::practice::SetHomework;
use crate::app::gameplay::pupil::{AskName, NameSettled, PupilName};
use crate::app::gameplay::rejoin::{EarlierWork, Rejoin};
use crate::app::gameplay::saved_work::SavedWork;
use crate::app::services::status::Status;
use crate::app::ui::gui::Display;
use crate::app::ui::gui::Gui;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{keypad, keys, widgets};
use crate::classroom::{MAX_NAME, tidy_name};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<AskName>, mut commands: Commands| {
        commands.insert_resource(Asking::default())
    });
    // Back in a browser can leave the question unanswered.
    for screen in [Screen::Placement, Screen::Practice] {
        app.add_systems(
            OnExit(screen),
            forget_question
                .run_if(not(in_state(Screen::Placement).or_else(in_state(Screen::Practice)))),
        );
    }
    app.add_systems(
        Update,
        offer_earlier.in_set(Draw::Overlays).run_if(resource_exists::<EarlierWork>),
    );
    app.add_systems(Update, ask.in_set(Draw::Overlays).run_if(resource_exists::<Asking>));
}

#[derive(Resource, Default)]
struct Asking(String);

fn forget_question(mut commands: Commands) {
    commands.remove_resource::<Asking>();
    commands.remove_resource::<SetHomework>();
}

fn ask(
    mut commands: Commands,
    gui: Res<Gui>,
    mut asking: ResMut<Asking>,
    mut name: ResMut<PupilName>,
    mut status: ResMut<Status>,
) {
    status.0 = say!("name-status").into();
    let mut is_done = false;
    let is_open = widgets::dialog(&gui.ctx, say!("name-title"), 460.0, |ui| {
        is_done = form(ui, &mut asking.0, say!("name-note"));
    });
    if is_done || !is_open {
        name.0 = tidy_name(&asking.0);
        commands.remove_resource::<Asking>();
        commands.trigger(ViewChanged);
        commands.trigger(NameSettled);
    }
}

fn offer_earlier(
    mut commands: Commands,
    gui: Res<Gui>,
    earlier: Res<EarlierWork>,
    name: Res<PupilName>,
    mut status: ResMut<Status>,
) {
    status.0 = match &earlier.0 {
        SavedWork::Battle(game) if !name.0.is_empty() => {
            say!("name-earlier-battle", name = name.0, count = game.battle.yours().shots().len())
        }
        SavedWork::Practice(current) if !name.0.is_empty() => {
            say!("name-earlier-practice", name = name.0, count = current.practice.done())
        }
        SavedWork::Battle(_) | SavedWork::Practice(_) => say!("name-earlier-unnamed").into(),
    };
    let is_open = widgets::dialog(&gui.ctx, say!("name-earlier-title"), 460.0, |ui| {
        ui.label(&status.0);
        if widgets::wide(ui, widgets::primary(ui, say!("name-earlier-yes"))).clicked() {
            commands.trigger(Rejoin::GoOn);
        }
        if widgets::wide(ui, Button::new(say!("name-earlier-no"))).clicked() {
            commands.trigger(Rejoin::StartAfresh);
        }
    });
    // Closing the dialog is no answer, so nothing is begun.
    if !is_open {
        commands.trigger(Go(Screen::Menu));
    }
}

/// A box for a name, a note under it, and a button. Says whether the name was confirmed.
pub fn form(ui: &mut Ui, name: &mut String, note: &str) -> bool {
    let is_entered = field(ui, name, say!("name-hint"));
    widgets::note(ui, note);
    let button = widgets::wide(ui, widgets::primary(ui, say!("name-confirm")));
    is_entered || button.clicked()
}

/// The box, with keys on a touch screen. Says whether Enter was pressed in it.
pub fn field(ui: &mut Ui, name: &mut String, hint: &str) -> bool {
    let id = Id::new("name");
    widgets::keep_focus(ui, id);
    let field = widgets::text_box(ui, name, 24.0).id(id).char_limit(MAX_NAME).hint_text(hint);
    let field = ui.add_sized([ui.available_width(), 48.0], field).named(hint);
    if ui.has_keypad() {
        // Capitals start a word, so one set of keys is enough.
        let starts_word = name.is_empty() || name.ends_with([' ', '-', '\'']);
        let keys: String = letters(starts_word).chain("-'1234567890␣".chars()).collect();
        if let Some(press) = keypad::show(ui, &keys) {
            press.edit(ui, id, name);
        }
    }
    field.has_focus() && keys::fresh_press(ui, Key::Enter)
}

/// The keypad's letters for a name: a to z, and those that the language adds.
pub fn letters(as_capitals: bool) -> impl Iterator<Item = char> {
    let small = ('a'..='z').chain(say!("name-extra-keys").chars());
    small.map(move |letter| if as_capitals { capital(letter) } else { letter })
}

/// ß stays as it is, since SS would be two keys.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_is_one_key_as_a_capital_too() {
        assert_eq!(['é', 'ñ', 'œ', 'ß'].map(capital), ['É', 'Ñ', 'Œ', 'ß']);
    }
}
