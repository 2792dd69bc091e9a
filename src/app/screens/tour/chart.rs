//! The steps that play thousands of games: the contestants, then their chart, and at last a QR code.

use bevy::prelude::Commands;
use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::gameplay::lab::{LabChart, LabRun};
use crate::app::gameplay::tour::{Tour, TourStep};
use crate::app::platform::Platform;
use crate::app::screens::lab::figures;
use crate::app::services::links;
use crate::app::services::preferences::{Prefer, Preferences};
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, pickers, qr, widgets};
use crate::arena::Results;
use crate::words::say;

/// The game that the closing step invites the room to play.
const INVITATION: &str = "screen=play&rules=classic&opponent=markov";

/// Returns how many games the chart holds, in words.
pub fn show(ui: &mut Ui, commands: &mut Commands, room: Rect, tour: &Tour, run: &LabRun) -> String {
    let size = if ui.is_portrait() { 16.0 } else { 26.0 };
    let mut inside = widgets::card(ui, room);
    // The first games come slowly, so that the room sees the chart fill and settle. They come in pairs.
    let pairs = (run.target as f32 / 2.0 * tour.beat.progress().powi(3)).ceil() as u64;
    let games = run.games().min(2 * pairs);
    if games == 0 {
        contestants(ui, inside, run, size);
        return String::new();
    }
    let chart = match tour.step {
        TourStep::Spread => LabChart::Distribution,
        TourStep::Tournament => LabChart::WinRate,
        TourStep::Cost => LabChart::Cost,
        _ => LabChart::MeanShots,
    };
    let count = say!("tour-games", count = games, ships = run.plan.rules.lengths().len());
    caption::bold(&count, size)
        .right()
        .colour(ui.palette().amber())
        .paint(ui, inside.cut_top(size * 1.3));
    let report = run.report_after(games);
    let results = Results::new(&run.plan, &report);
    figures::plot(ui, commands, inside, chart, Some((&run.plan, &report)), &results, size);
    count
}

fn contestants(ui: &Ui, room: Rect, run: &LabRun, size: f32) {
    let bots = &run.plan.bots;
    let room = layout::centred(room, vec2(900.0, size * 3.4 * bots.len() as f32));
    for (mut row, bot) in layout::tiles(room, 1, bots.len()).zip(bots) {
        let ink = ui.palette().player(bot.strategy().name);
        let name = row.cut_left(row.width() * 0.3);
        caption::bold(&bot.title(), size * 1.4).right().colour(ink).paint(ui, name);
        row.cut_left(0.0);
        caption::plain(bot.strategy().summary(), size * 1.1).paint(ui, row);
    }
}

/// Takes a side of the room for a QR code that opens a game. The desktop first asks where it is hosted.
pub fn invitation(
    ui: &mut Ui,
    commands: &mut Commands,
    room: &mut Rect,
    preferences: &Preferences,
    platform: &Platform,
) {
    let site = links::site(preferences, platform);
    // The room is not shown a question that is for the presenter.
    if site.is_empty() && ui.is_presenting() {
        return;
    }
    let mut side = if ui.is_portrait() {
        room.cut_bottom(room.height() * 0.45)
    } else {
        room.cut_right(room.width() * 0.34)
    };
    if platform.site().is_none() && !ui.is_presenting() {
        let field = side.cut_bottom(ui.spacing().interact_size.y);
        if let Some(site) = pickers::site(ui, field, &preferences.current.site) {
            commands.trigger(Prefer::Site(site));
        }
    }
    if site.is_empty() {
        let muted = ui.palette().muted;
        return caption::plain(say!("tour-no-site"), 22.0).centred().colour(muted).paint(ui, side);
    }
    let mut side = layout::centred(side, vec2(side.width(), side.width() + 50.0));
    caption::bold(say!("tour-scan"), 30.0).centred().paint(ui, side.cut_top(44.0));
    qr::paint(ui, side, &format!("{site}?{INVITATION}"));
}
