//! The ribbon across a board when a ship goes down or a game is won.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, LayerId, Order};

use super::Geometry;
use super::art::lettering;
use super::motion::{Motion, Tween};
use crate::app::frame::Step;
use crate::app::outcomes::{BoardId, ShipSunk, Victory};
use crate::app::ui::gui::Gui;
use crate::app::ui::theme::YELLOW;
use crate::rules::Cell;
use crate::words::say;

/// Darker than a hit, so that its words are white.
const CRIMSON: Color32 = Color32::from_rgb(0xb5, 0x14, 0x26);

pub fn plugin(app: &mut App) {
    app.add_observer(on_sunk).add_observer(on_victory);
    app.add_systems(Update, show.in_set(Step::Animate));
}

/// A ribbon of text on a board. A newer banner replaces it.
#[derive(Component)]
struct Banner {
    text: String,
    /// The shot that it is about, which it keeps clear of. With none, it is about the whole game.
    cell: Option<Cell>,
    tween: Tween,
}

fn hang(commands: &mut Commands, boards: &Query<(Entity, &BoardId)>, id: BoardId, banner: Banner) {
    if let Some((board, _)) = boards.iter().find(|(_, other)| **other == id) {
        commands.entity(board).insert(banner);
    }
}

fn on_sunk(sunk: On<ShipSunk>, mut commands: Commands, boards: Query<(Entity, &BoardId)>) {
    let text =
        sunk.name.map_or(say!("banner-sunk").into(), |ship| say!("banner-ship-sunk", ship = ship));
    let tween = Tween::new(0.7 + 2.0 * sunk.flight);
    hang(&mut commands, &boards, sunk.board, Banner { text, cell: Some(sunk.cell), tween });
}

fn on_victory(victory: On<Victory>, mut commands: Commands, boards: Query<(Entity, &BoardId)>) {
    let text = say!("banner-victory").into();
    let banner = Banner { text, cell: None, tween: Tween::after(0.3, 3.2) };
    hang(&mut commands, &boards, victory.board, banner);
}

fn show(
    mut commands: Commands,
    gui: Res<Gui>,
    mut boards: Query<(Entity, &Geometry, &Visibility, &mut Banner)>,
    mut motion: Motion,
) {
    let painter = gui.ctx.layer_painter(LayerId::new(Order::Middle, Id::new("banners")));
    for (board, geometry, visibility, mut banner) in &mut boards {
        motion.wait(&mut banner.tween);
        if banner.tween.is_done() || visibility == Visibility::Hidden {
            commands.entity(board).remove::<Banner>();
        } else if !banner.tween.is_waiting() {
            let progress = if motion.is_still() { 0.5 } else { banner.tween.progress() };
            let (height, size, colour) = match banner.cell {
                Some(cell) if cell.row < geometry.grid.height() / 2 => (0.8, 0.075, CRIMSON),
                Some(_) => (0.17, 0.075, CRIMSON),
                None => (0.5, 0.15, YELLOW),
            };
            lettering::ribbon(
                &painter,
                geometry.paper,
                &banner.text,
                (height, size),
                colour,
                progress,
            );
        }
    }
}
