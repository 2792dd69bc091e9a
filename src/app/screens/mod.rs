//! One plugin for each screen. A screen lays out, draws panels and sends intents.

mod answer_pad;
mod battle;
mod class;
mod free_play;
mod hand_in;
mod help;
mod join;
mod lab;
mod lesson;
mod menu;
mod name;
mod odds;
mod placement;
mod practice;
mod recent_games;
mod replay;
mod shot_box;
mod teach;
mod top_bar;
mod tour;
mod voyage;

use bevy::prelude::*;

use super::frame::{Go, Screen};
use super::services::links::Visit;
use crate::play::Page;

pub fn plugin(app: &mut App) {
    app.add_observer(visit).add_plugins((
        (top_bar::plugin, join::plugin, recent_games::plugin),
        (menu::plugin, help::plugin, voyage::plugin, free_play::plugin, teach::plugin),
        (placement::plugin, battle::plugin, replay::plugin, odds::plugin),
        (lab::plugin, lesson::plugin, tour::plugin),
        (name::plugin, hand_in::plugin, practice::plugin, class::plugin),
    ));
}

/// The screens that take nothing from a link.
fn visit(link: On<Visit>, mut commands: Commands) {
    commands.trigger(Go(match link.page {
        Page::Menu => Screen::Menu,
        Page::Help => Screen::Help,
        Page::Voyage => Screen::Voyage,
        Page::FreePlay => Screen::FreePlay,
        Page::Teach => Screen::Teach,
        Page::Class => Screen::Class,
        _ => return,
    }));
}
