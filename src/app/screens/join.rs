//! The dialog in which a code is typed.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key};

use crate::app::frame::{Draw, Go};
use crate::app::services::links::Open;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{keypad, keys, theme, widgets};
use crate::classroom::{ShareCode, ShareCodeError};
use crate::play::CODE_ALPHABET;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenJoin>, mut commands: Commands| commands.init_resource::<Joining>());
    app.add_observer(|_: On<Go>, mut commands: Commands| commands.remove_resource::<Joining>());
    app.add_observer(join);
    app.add_systems(Update, show.in_set(Draw::Overlays).run_if(resource_exists::<Joining>));
}

#[derive(Event)]
pub struct OpenJoin;

/// The code being typed, and what was wrong with it.
#[derive(Resource, Default)]
struct Joining {
    code: String,
    problem: Option<JoinError>,
}

#[derive(Debug, thiserror::Error)]
enum JoinError {
    #[error(transparent)]
    Unreadable(#[from] ShareCodeError),
    #[error("{}", say!("join-is-hand-in"))]
    HandIn,
}

#[derive(Event)]
struct Join;

fn join(_: On<Join>, mut commands: Commands, mut joining: ResMut<Joining>) {
    match ShareCode::read(joining.code.trim()).map(|code| code.link()) {
        Ok(Some(link)) => commands.trigger(Open::link(link.query())),
        Ok(None) => joining.problem = Some(JoinError::HandIn),
        Err(cause) => joining.problem = Some(cause.into()),
    }
}

fn show(
    mut commands: Commands,
    gui: Res<Gui>,
    joining: ResMut<Joining>,
    mut status: ResMut<Status>,
) {
    let Joining { code, problem } = joining.into_inner();
    let id = Id::new("code");
    let is_open = widgets::dialog(&gui.ctx, say!("join-title"), 440.0, |ui| {
        ui.label(say!("join-prompt"));
        widgets::keep_focus(ui, id);
        let field = widgets::text_box(ui, code, theme::TITLE).id(id).char_limit(2000);
        let field =
            ui.add_sized([ui.available_width(), 52.0], field).named(say!("reader-code-box"));
        if ui.has_keypad()
            && let Some(press) = keypad::show(ui, &String::from_utf8_lossy(CODE_ALPHABET))
        {
            press.edit(ui, id, code);
        }
        let entered = field.has_focus() && keys::fresh_press(ui, Key::Enter);
        if widgets::wide(ui, widgets::primary(ui, say!("join-confirm"))).clicked() || entered {
            // If it is refused, typing replaces it.
            widgets::select_from(ui, id, code, 0);
            commands.trigger(Join);
        }
        if let Some(problem) = problem {
            status.0 = problem.to_string();
            ui.colored_label(ui.palette().bad, &status.0);
        }
    });
    if !is_open {
        commands.remove_resource::<Joining>();
    }
}
