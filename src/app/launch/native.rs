//! The game on the desktop.

use std::io::IsTerminal;
use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use super::startup_failure::{self, StartError};
use super::{graphics, window};
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::watch::OpeningRecord;
use crate::app::platform::native;
use crate::app::services::links::{Open, Opening};
use crate::play::{Launch, Link, Page, Rival, Setup};
use crate::words::{Language, say};

/// Opens the window, and returns when it closes or if it cannot open.
pub fn run(launch: Launch) -> Result<ExitCode, StartError> {
    let exit = startup_failure::catch(|| {
        let mut app = App::new();
        if let Launch::PlayProgram(_, program, _) = &launch {
            app.insert_resource(native::OpponentProgram(program.clone()));
        }
        app.add_plugins((
            // A closed connection to the sound server, and a driver that is passed over, are no errors.
            LogPlugin {
                level: Level::ERROR,
                filter: "pulseaudio=off,wgpu_hal=off".into(),
                ..default()
            },
            native::plugin,
        ));
        window::add_window(&mut app, Window { resolution: (1280, 720).into(), ..default() });
        startup_failure::window_opened(&mut app);
        let graphics = graphics::choose(&app);
        window::add_game(&mut app, graphics);
        // A frame is rendered on its own thread while the next one is updated. On macOS the renderer
        // must create its surface on the main thread, which Bevy's single-threaded executor cannot arrange.
        if !cfg!(target_os = "macos") {
            app.add_plugins(PipelinedRenderingPlugin);
        }
        match launch {
            Launch::Menu => &mut app,
            Launch::Link(address) => app.insert_resource(Opening(Open::link(address))),
            Launch::Play(lesson) => {
                app.insert_resource(Opening(Open::link(Link::new(Page::Play, lesson).query())))
            }
            Launch::PlayProgram(lesson, program, placer) => {
                let place = OpenPlacement::Battle(Setup {
                    lesson,
                    rival: Rival::Program(program.name().into()),
                    placer,
                });
                app.add_systems(Startup, move |mut commands: Commands| {
                    commands.trigger(place.clone())
                })
            }
            Launch::Replay(None) => app.insert_resource(Opening(Open::link("screen=replay"))),
            Launch::Replay(Some((name, record))) => {
                app.insert_resource(OpeningRecord(name, record))
            }
        }
        .run()
    })
    .inspect_err(show_if_double_clicked)?;
    Ok(if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// After a double click, Windows closes the console before anyone can read what was printed there.
fn show_if_double_clicked(error: &StartError) {
    if cfg!(windows) && std::env::args_os().len() == 1 && std::io::stderr().is_terminal() {
        // The game has not lived to read which language the user chose.
        Language::best_of(sys_locale::get_locales()).unwrap_or_default().during(|| {
            let message = say!("start-failed", cause = error.cause.text());
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title(say!("start-failed-title"))
                .set_description(format!("{message}\n\n{}", error.detail()))
                .show()
        });
    }
}
