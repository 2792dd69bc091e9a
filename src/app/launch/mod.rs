//! Starting the game: its plugins, and a window around them on the desktop or in a page.

#[cfg(not(target_arch = "wasm32"))]
mod graphics;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub(super) mod probe;
#[cfg(not(target_arch = "wasm32"))]
mod startup_failure;
mod warm_up;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
#[cfg(not(target_arch = "wasm32"))]
pub use startup_failure::StartError;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::{board, frame, gameplay, platform, reader, screens, services, slides, sound, ui};

/// The whole game except the window and the renderer, so that tests can run it headless.
pub(super) fn game(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        platform::plugin,
        services::plugin,
        ui::plugin,
        board::plugin,
        sound::plugin,
        slides::plugin,
        reader::plugin,
        gameplay::plugin,
        screens::plugin,
    ));
}
