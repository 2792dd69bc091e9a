//! The game in a page.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};

use super::warm_up::WarmedUp;
use super::window;
use crate::app::platform::web::{self, page};
use crate::app::services::links::{Open, Opening};

/// Starts the game in the page's canvas and returns; the browser drives it from then on.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    if web::worker::is_current() {
        return;
    }
    let canvas = Window {
        canvas: Some("#game".into()),
        resolution: (page::width(), page::height()).into(),
        // The page gives the focus, so that a page around it is not scrolled.
        focused: false,
        // The page decides which keys are the browser's. This also keeps out bevy_egui's hidden
        // text field, which would raise the system keyboard over our keypad.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(web::plugin);
    window::add_window(&mut app, canvas);
    window::add_game(&mut app, default());
    app.insert_resource(Opening(Open { address: page::query(), is_reload: page::is_reload() }))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::report_panic(&format!("{:?}: {}", error.ty, error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(
            Last,
            page::finish_loading.run_if(resource_exists::<WarmedUp>.and_then(run_once)),
        )
        .run();
}
