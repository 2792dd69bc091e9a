//! The strategy lab's screen: its controls, its charts and a verdict on two bots.

mod bars;
pub mod figures;
mod guide;
mod setup;
pub mod spread;

use bevy::prelude::{App, Commands, Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, vec2};

use self::setup::{Dialogs, progress};
use crate::app::frame::Screen;
use crate::app::gameplay::lab::{Lab, LabChart, LabIntent, Shown};
use crate::app::platform::Platform;
use crate::app::services::links::Address;
use crate::app::services::status::{Speech, Status};
use crate::app::slides::Slides;
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::words::terms;
use crate::app::ui::{caption, keys, layout, pickers, theme, widgets};
use crate::arena::{FirstMove, Results};
use crate::bots::Placer;
use crate::words::say;

pub fn plugin(app: &mut App) {
    Screen::Lab.draw_with(app, view);
}

/// Which experiment the results came from.
fn about(results: &Results) -> String {
    let Some(origin) = results.origin else { return say!("lab-about-unknown").into() };
    let rules = terms(&origin.rules, None);
    let seed = origin.seed.to_string();
    let games = say!("lab-about", rules = rules, seed = seed, count = origin.games);
    let hiding = (origin.placer != Placer::Uniform).then_some(say!("lab-about-hiding"));
    let listed = (origin.first_move == FirstMove::Listed).then_some(say!("lab-about-listed"));
    [Some(games.as_str()), hiding, listed].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn view(
    gui: Res<Gui>,
    mut commands: Commands,
    platform: Res<Platform>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
    mut address: ResMut<Address>,
    lab: Res<Lab>,
    mut dialogs: Local<Dialogs>,
) {
    let mut ui = gui.ui("lab");
    let mut room = gui.room;
    address.set(lab.link());
    let has_sidebar = ui.has_sidebar();
    if has_sidebar {
        let inside = widgets::card(&ui, room.cut_left(256.0));
        widgets::scrolling(&mut ui, inside, "lab setup", |ui| {
            setup::show(ui, &mut commands, &platform, &lab, &mut dialogs)
        });
    }
    if let Some(steps) = keys::clicker(&ui) {
        commands.trigger(LabIntent::StepChart(steps));
    }
    layout::top(&mut ui, &mut room, |ui| {
        ui.horizontal_wrapped(|ui| {
            tabs(ui, &mut commands, lab.chart);
            if !has_sidebar {
                dialogs.setup |= ui.button(say!("lab-set-up")).clicked();
                setup::run_button(ui, &mut commands, &lab, 100.0);
            }
        });
    });
    let about = matches!(lab.shown, Shown::Played(_) | Shown::Opened(_))
        .then(|| about(&lab.shown.results()));
    if let Some(about) = about.filter(|_| lab.run().is_none_or(|run| run.games() > 0)) {
        let is_stale = lab.run().is_some_and(|run| run.plan != lab.plan);
        let text = if is_stale { format!("{about}. {}", say!("lab-stale")) } else { about };
        caption::bold(&text, 17.0).colour(ui.palette().muted).paint(&ui, room.cut_top(22.0));
    } else {
        room.gap_top();
    }
    let sentence = verdict(&mut ui, &mut commands, &mut room, &lab);
    status.0 = format!("{} {sentence}", progress(&lab));
    if lab.run().is_some_and(|run| run.is_running()) {
        speech.hush();
    }
    charts(&mut ui, &mut commands, &mut slides, room, &lab);

    if dialogs.setup && !dialogs.guide {
        let open = widgets::dialog(ui.ctx(), say!("lab-set-up-title"), 340.0, |ui| {
            setup::show(ui, &mut commands, &platform, &lab, &mut dialogs)
        });
        dialogs.setup &= open;
    }
    if dialogs.guide {
        dialogs.guide = guide::show(&ui, &mut commands, &lab);
    }
}

/// The first tab shows every chart, and each of the others one.
fn tabs(ui: &mut Ui, commands: &mut Commands, current: Option<LabChart>) {
    let title = |tab: Option<LabChart>| tab.map_or(say!("lab-tab-all"), figures::title);
    let tabs = [None].into_iter().chain(LabChart::ALL.map(Some));
    let tabs = tabs.map(|tab| (tab, title(tab).to_owned()));
    let chosen = if ui.is_portrait() {
        pickers::list(ui, say!("reader-list-view"), title(current), &current, tabs)
    } else {
        widgets::chips(ui, &current, tabs)
    };
    if let Some(tab) = chosen {
        commands.trigger(LabIntent::Chart(tab));
    }
}

/// Two bots to choose, and one plain sentence about them.
fn verdict(ui: &mut Ui, commands: &mut Commands, room: &mut Rect, lab: &Lab) -> String {
    let Some(report) = lab.run().map(|run| &run.report).filter(|report| report.bots.len() > 1)
    else {
        return String::new();
    };
    let row = ui.spacing().interact_size.y;
    let stacked = room.width() < 760.0;
    let mut inside = widgets::card(ui, room.cut_bottom(if stacked { row + 90.0 } else { 70.0 }));
    room.gap_bottom();
    let mut lists = layout::row(ui, if stacked { inside.cut_top(row) } else { inside });
    let [first, second] = lab.pair;
    for (side, current) in lab.pair.into_iter().enumerate() {
        let titles = report.bots.iter().map(|bot| bot.title.clone()).enumerate();
        if let Some(place) = pickers::list(
            &mut lists,
            &say!("reader-list-bot", number = side + 1),
            &report.bots[current].title,
            &current,
            titles,
        ) {
            commands.trigger(LabIntent::Compare { side, place });
        }
        if side == 0 {
            lists.label(say!("lab-or"));
        }
    }
    if !stacked {
        inside.min.x = lists.min_rect().right() + 16.0;
    }
    let sentence = report.compare(first, second).sentence;
    caption::bold(&sentence, theme::LARGE).paint(ui, inside);
    sentence
}

fn charts(ui: &mut Ui, commands: &mut Commands, slides: &mut Slides, room: Rect, lab: &Lab) {
    if matches!(lab.shown, Shown::None) {
        let text = say!("lab-welcome");
        let inside = widgets::card(ui, room);
        return caption::plain(text, 24.0).centred().colour(ui.palette().muted).paint(ui, inside);
    }
    let results = lab.shown.results();
    // The files hold the study's three charts, and no more.
    let all = &LabChart::ALL[..if lab.run().is_some() { LabChart::ALL.len() } else { 3 }];
    match lab.chart {
        Some(chart) => figures::show(ui, commands, slides, room, chart, lab, &results),
        None if ui.is_portrait() => widgets::scrolling(ui, room, "figures", |ui| {
            for chart in all {
                let (_, tile) = ui.allocate_space(vec2(ui.available_width(), 300.0));
                figures::show(ui, commands, slides, tile, *chart, lab, &results);
            }
        }),
        None => {
            let rows: Vec<_> = layout::tiles(room, 1, 2).collect();
            let upper = all.len().div_ceil(2);
            let lower = all.len() / 2;
            let tiles =
                layout::tiles(rows[0], upper, upper).chain(layout::tiles(rows[1], lower, lower));
            tiles.zip(all).for_each(|(tile, chart)| {
                figures::show(ui, commands, slides, tile, *chart, lab, &results)
            });
        }
    }
}
