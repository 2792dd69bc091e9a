//! The first screen: three doors, to play, to watch and to teach.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, vec2};

use super::join::OpenJoin;
use super::recent_games::RecentDialog;
use crate::app::board::{Boards, Picking, Scene};
use crate::app::frame::{Go, Screen};
use crate::app::gameplay::bundled;
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::saved_work::{RecentWork, to_resume};
use crate::app::gameplay::watch::Watch;
use crate::app::outcomes::BoardId;
use crate::app::services::links::Address;
use crate::app::services::status::Status;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, keys, widgets};
use crate::play::{Lesson, Link, Page, Rival, Setup};
use crate::record::{Game, Thinking};
use crate::rules::{Fleet, Point, Preset, Seed};
use crate::words::{Noun, noun, say};

const DOORS: [(Noun, Noun); 3] = [
    (noun!("menu-play"), noun!("menu-play-line")),
    (noun!("menu-watch"), noun!("menu-watch-line")),
    (noun!("menu-teach"), noun!("menu-teach-line")),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<DoorPictures>();
    Screen::Menu.draw_with(app, view);
}

/// A board for each door, which shows what is behind it.
#[derive(Resource)]
struct DoorPictures([Scene; 3]);

impl Default for DoorPictures {
    fn default() -> Self {
        let rules = Preset::Quick.rules();
        let mut game = Game::new("", &Fleet::random(&rules, &mut Seed(4).rng()));
        for cell in rules.grid().cells().step_by(5) {
            game.fire(cell, Thinking::default()).ok();
        }
        let play = Scene { pins: Vec::new(), ..Scene::revealed(game.seen(), game.fleet()) };
        let watch = bundled::record(0).and_then(|record| {
            let game = record.games.first()?;
            let shots = 14;
            Some(Scene {
                heat: game.thinking().get(shots)?.heat.clone(),
                ..Scene::attacker(&game.seen().after(shots))
            })
        });
        let teach = Scene::walking_to(rules.grid(), Point { x: 2, y: -3 });
        let plain = |scene| Scene { lettered: false, ..scene };
        Self([plain(play), plain(watch.unwrap_or(teach.clone())), teach])
    }
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    pictures: Res<DoorPictures>,
    recent: Res<RecentWork>,
    mut boards: ResMut<Boards>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    let mut ui = gui.ui("menu");
    status.0 = say!("menu-status").into();
    address.set(Link::new(Page::Menu, Lesson::default()));
    let portrait = ui.is_portrait();
    let row = ui.spacing().interact_size.y.max(48.0);
    let mut room =
        layout::centred(gui.room, if portrait { vec2(680.0, 1000.0) } else { vec2(1060.0, 640.0) });
    caption::bold(say!("game-title"), if portrait { 52.0 } else { 68.0 })
        .centred()
        .paint(&ui, room.cut_top(if portrait { 70.0 } else { 96.0 }));

    let resume = to_resume(recent.iter());
    let count = 4 + usize::from(resume.is_some()) + usize::from(!recent.is_empty());
    let columns = if portrait { count.div_ceil(2) } else { count };
    let others = room.cut_bottom((row + layout::GAP) * count.div_ceil(columns) as f32);
    room.cut_bottom(14.0);

    let doors = layout::tiles(room, if portrait { 1 } else { 3 }, 3).enumerate();
    let pressed: Vec<_> = doors
        .map(|(place, tile)| door(&mut ui, &mut boards, tile, place, &pictures.0[place]))
        .collect();
    if pressed[0] || keys::pressed(&ui, Key::Enter) {
        commands.trigger(Go(Screen::Voyage));
    } else if pressed[1] {
        commands.trigger(Watch::Bundled(0));
    } else if pressed[2] {
        commands.trigger(Go(Screen::Teach));
    }

    let mut tiles = layout::tiles(others.with_max_y(others.bottom() - layout::GAP), columns, count);
    let mut is_pressed = |label: &str, is_main| {
        tiles.next().is_some_and(|tile| widgets::fitted(&mut ui, tile, is_main, label).clicked())
    };
    if let Some(work) = resume
        && is_pressed(say!("menu-resume"), true)
    {
        if work.name().is_empty() {
            commands.trigger(work.clone());
        } else {
            commands
                .insert_resource(RecentDialog::AskingName { typed: String::new(), resumes: true });
        }
    }
    if is_pressed(say!("menu-original"), false) {
        commands.trigger(OpenPlacement::Battle(Setup::new(Lesson::default(), Rival::Bot)));
    }
    if is_pressed(say!("menu-free-play"), false) {
        commands.trigger(Go(Screen::FreePlay));
    }
    if is_pressed(say!("menu-join"), false) {
        commands.trigger(OpenJoin);
    }
    if is_pressed(say!("menu-help"), false) {
        commands.trigger(Go(Screen::Help));
    }
    if !recent.is_empty() && is_pressed(say!("menu-recent"), false) {
        commands.insert_resource(RecentDialog::Listing { name: String::new() });
    }
}

/// A picture over, or beside, a label. The whole of it is one button.
fn door(ui: &mut Ui, boards: &mut Boards, tile: Rect, place: usize, picture: &Scene) -> bool {
    let palette = ui.palette();
    let (title, line) = DOORS[place];
    let is_main = place == 0;
    let title = title.text();
    let line = line.text();
    let mut label = layout::centred(tile, vec2(tile.width(), tile.width() + 110.0));
    let whole = label;
    let side = if ui.is_portrait() {
        label.cut_left(label.height().min(label.width() * 0.5))
    } else {
        label.cut_top(label.height() - 110.0)
    };
    boards.show(ui, BoardId::Map(place), side.shrink(6.0), picture.clone(), Picking::Nothing);
    let response = widgets::area_button(ui, whole, title);
    let (fill, ink, muted) = match (is_main, response.hovered()) {
        (true, _) => (palette.accent, palette.on_accent, palette.on_accent),
        (_, true) => (palette.control_hover, palette.text, palette.muted),
        _ => (palette.control, palette.text, palette.muted),
    };
    ui.painter().rect_filled(label.shrink(6.0), 14.0, fill);
    let edge =
        if response.hovered() || is_main { (3.0, palette.accent) } else { (1.0, palette.border) };
    ui.painter().rect_stroke(whole, 18.0, edge, bevy_egui::egui::StrokeKind::Inside);
    let (upper, lower) =
        layout::centred(label, vec2(label.width() - 24.0, 92.0)).split_top_bottom_at_fraction(0.55);
    caption::bold(title, 40.0).centred().colour(ink).paint(ui, upper);
    caption::plain(line, 17.0).centred().colour(muted).paint(ui, lower);
    response.clicked()
}
