//! Short instructions, and how each opponent thinks.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, vec2};

use crate::app::board::{Boards, Picking, Scene, legend};
use crate::app::frame::Screen;
use crate::app::outcomes::BoardId;
use crate::app::services::links::Address;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{theme, widgets};
use crate::bots::STRATEGIES;
use crate::play::{Lesson, Link, Page};
use crate::rules::{Point, Preset};
use crate::words::say;

const EXAMPLE: Point = Point { x: 3, y: -4 };

pub(super) fn plugin(app: &mut App) {
    Screen::Help.draw_with(app, view);
}

fn view(
    gui: Res<Gui>,
    mut boards: ResMut<Boards>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
    mut on_opponents: Local<bool>,
) {
    let mut ui = gui.ui("help");
    address.set(Link::new(Page::Help, Lesson::default()));
    let mut room = layout::centred(gui.room, vec2(1200.0, 2000.0));
    layout::top(&mut ui, &mut room, |ui| {
        let pages = [(false, say!("help-game")), (true, say!("help-opponents"))];
        *on_opponents = widgets::choice(ui, &*on_opponents, pages).unwrap_or(*on_opponents);
    });
    room.gap_top();
    let paragraphs: Vec<_> = if *on_opponents {
        STRATEGIES
            .iter()
            .map(|strategy| (strategy.title(), strategy.explanation().into()))
            .collect()
    } else {
        steps().into()
    };
    status.0 = paragraphs.iter().map(|(title, text)| format!("{title}. {text} ")).collect();
    if !*on_opponents {
        let side = if ui.is_portrait() {
            room.cut_bottom(room.width().min(room.height() * 0.45))
        } else {
            room.cut_right(room.height().min(room.width() * 0.5))
        };
        boards.show(&ui, BoardId::Map(0), side, example(), Picking::Nothing);
    }
    let inside = widgets::card(&ui, room).shrink(6.0);
    widgets::scrolling(&mut ui, inside, "help", |ui| {
        for (title, text) in paragraphs {
            ui.label(
                RichText::new(title).font(theme::bold(theme::LARGE)).color(ui.palette().accent),
            );
            ui.add_space(-5.0);
            ui.label(RichText::new(text).size(18.0));
            ui.add_space(6.0);
        }
        if *on_opponents {
            widgets::note(ui, say!("help-no-cheating"));
        } else {
            legend::wrapped(ui);
        }
    });
}

/// Each paragraph's title and text.
fn steps() -> [(&'static str, String); 5] {
    [
        (say!("help-place-title"), say!("help-place").into()),
        (say!("help-type-title"), say!("help-type", point = EXAMPLE)),
        (say!("help-squares-title"), say!("help-squares").into()),
        (say!("help-read-title"), say!("help-read").into()),
        (say!("help-sink-title"), say!("help-sink").into()),
    ]
}

/// The walk to the point that the instructions name.
fn example() -> Scene {
    Scene::walking_to(Preset::Cartesian.rules().grid(), EXAMPLE)
}
