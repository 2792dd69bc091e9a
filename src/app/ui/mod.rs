//! Panels, text and charts, drawn with egui. Nothing here knows a screen.

pub mod caption;
pub mod chart;
pub mod goals;
pub mod gui;
pub mod icons;
pub mod input;
pub mod keypad;
pub mod keys;
pub mod layout;
mod letters;
mod notices;
pub mod pacing;
pub mod pickers;
pub mod portraits;
pub mod presenter;
pub mod qr;
pub mod report;
pub mod spoken;
pub mod theme;
pub mod transport;
pub mod widgets;
pub mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        gui::plugin,
        letters::plugin,
        input::plugin,
        notices::plugin,
        pacing::plugin,
        presenter::plugin,
    ));
}
