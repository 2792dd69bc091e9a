//! Behind the Teach door: everything that a teacher or a lecturer sets up.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use crate::app::frame::{Go, Screen};
use crate::app::services::files::PickFiles;
use crate::app::services::links::{Address, Visit};
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::{layout, widgets};
use crate::play::{Lesson, Link, Page};
use crate::words::{Noun, noun, say};

const TILES: &[(Noun, Noun, fn(&mut Commands))] = &[
    (noun!("teach-lesson"), noun!("teach-lesson-line"), |commands| {
        commands.trigger(Go(Screen::Lesson))
    }),
    (noun!("teach-class"), noun!("teach-class-line"), |commands| {
        commands.trigger(Go(Screen::Class))
    }),
    (noun!("teach-tour"), noun!("teach-tour-line"), |commands| {
        commands.trigger(Visit(Link::new(Page::Tour, Lesson::default())));
    }),
    (noun!("teach-odds"), noun!("teach-odds-line"), |commands| {
        commands.trigger(crate::app::gameplay::odds::OpenOddsBoard)
    }),
    (noun!("teach-lab"), noun!("teach-lab-line"), |commands| commands.trigger(Go(Screen::Lab))),
    (noun!("teach-open"), noun!("teach-open-line"), |commands| commands.trigger(PickFiles)),
];

pub fn plugin(app: &mut App) {
    Screen::Teach.draw_with(app, view);
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    let mut ui = gui.ui("teach");
    let heading = format!("{}.", say!("teach-title"));
    status.0 = TILES.iter().fold(heading, |line, (title, ..)| format!("{line} {title}."));
    address.set(Link::new(Page::Teach, Lesson::default()));
    let columns = if ui.is_portrait() { 1 } else { 2 };
    let room =
        layout::centred(gui.room, vec2(1000.0, 140.0 * TILES.len().div_ceil(columns) as f32));
    for (place, (tile, (title, line, open))) in
        layout::tiles(room, columns, TILES.len()).zip(TILES).enumerate()
    {
        if widgets::tile(&mut ui, tile, place == 0, title.text(), line.text()) {
            open(&mut commands);
        }
    }
}
