//! Saves the race on show as an animated GIF, one frame of it in each frame of the window.

use bevy::prelude::*;
use bevy_egui::egui::ProgressBar;

use super::Stadium;
use crate::app::frame::Draw;
use crate::app::gameplay::playback::Replay;
use crate::app::services::files::SaveFiles;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::{Speech, Status};
use crate::app::slides::film::{self, Film};
use crate::app::slides::{self, Canvas};
use crate::app::ui::gui::Gui;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::widgets;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(start);
    app.add_systems(Update, shoot.in_set(Draw::Overlays).run_if(resource_exists::<Filming>));
}

#[derive(Event)]
pub struct SaveFilm;

#[derive(Resource)]
struct Filming {
    /// A copy with a cursor of its own.
    replay: Replay,
    canvas: Canvas,
    film: Option<Film>,
}

fn start(_: On<SaveFilm>, mut commands: Commands, gui: Res<Gui>, mut replay: ResMut<Replay>) {
    replay.playback.pause();
    let canvas = Canvas::new(film::WIDTH, &gui.ctx);
    commands.insert_resource(Filming { replay: replay.excerpt(), canvas, film: Film::new().ok() });
}

fn shoot(
    mut commands: Commands,
    gui: Res<Gui>,
    filming: ResMut<Filming>,
    preferences: Res<Preferences>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
) {
    let Filming { replay, canvas, film } = filming.into_inner();
    let cursor = replay.playback.cursor();
    let end = replay.playback.end();
    status.0 = say!("replay-film-status", shot = cursor, count = end);
    speech.hush();
    let is_wanted = widgets::dialog(&gui.ctx, say!("replay-film-title"), 380.0, |ui| {
        ui.label(say!("replay-film-progress", shot = cursor, count = end));
        ui.add(ProgressBar::new(cursor as f32 / end.max(1) as f32).desired_height(10.0))
            .named(say!("replay-film-title"));
    });
    gui.ctx.request_repaint();

    // A playing race has only the captions that it waits for, and so has its film.
    replay.playback.resume();
    let race = Stadium::new(replay, &preferences, cursor);
    let picture =
        canvas.draw(&race.heading(), |ui, boards, room| race.show_on_slide(ui, boards, room));
    let seconds = replay.playback.seconds_here();
    let name = slides::file_name(|| race.heading(), "gif");
    let is_added = film.as_mut().is_some_and(|film| film.add(picture, seconds).is_ok());
    replay.playback.seek(cursor + 1);
    if is_wanted && is_added && cursor < end {
        return;
    }
    commands.remove_resource::<Filming>();
    if !is_wanted {
        return;
    }
    match film.take().filter(|_| is_added).and_then(|film| film.finish().ok()) {
        Some(gif) => commands.trigger(SaveFiles(vec![(name, gif)])),
        None => commands.trigger(Notice::problem(say!("replay-film-failed"))),
    }
}
