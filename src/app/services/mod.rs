//! What every screen can call on: saves, settings, links, long work, files and messages.

pub mod files;
pub mod language;
pub mod links;
pub mod maps;
pub mod notices;
pub mod preferences;
pub mod status;
pub mod storage;
pub mod workers;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        // The language comes first, because the other plugins may word an error as they start.
        language::plugin,
        notices::plugin,
        status::plugin,
        storage::plugin,
        preferences::plugin,
        links::plugin,
        workers::plugin,
        files::plugin,
    ));
}
