//! The game's state and the systems that change it. Nothing here draws, and nothing here names egui.

pub mod autosave;
pub mod battle;
pub mod bundled;
pub mod class_report;
pub mod commentary;
pub mod hand_in;
pub mod lab;
pub mod list_draft;
pub mod luck;
pub mod meter;
pub mod odds;
mod open_files;
pub mod opponent;
pub mod placement;
pub mod placement_drag;
pub mod playback;
pub mod practice;
pub mod pupil;
pub mod race;
pub mod rejoin;
pub mod saved_work;
pub mod shot_input;
pub mod tour;
pub mod voyage;
pub mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        (placement_drag::plugin, placement::plugin, meter::plugin),
        (shot_input::plugin, opponent::plugin, battle::plugin),
        (commentary::plugin, autosave::plugin, voyage::plugin),
        (watch::plugin, playback::plugin, odds::plugin, lab::plugin, tour::plugin),
        (practice::plugin, pupil::plugin, rejoin::plugin, saved_work::plugin),
        (hand_in::plugin, class_report::plugin, open_files::plugin),
    ));
}
