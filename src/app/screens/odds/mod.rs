//! The odds screen: its tabs, the odds board's tools and the transport. Each tab has a file.

mod convergence;
pub mod explain;
mod maps;
mod review;

use bevy::prelude::{App, Commands, Res, ResMut};
use bevy_egui::egui::{Button, Ui, vec2};

use crate::app::board::Boards;
use crate::app::frame::Screen;
use crate::app::gameplay::odds::findings::find_contradiction;
use crate::app::gameplay::odds::{Examination, OddsIntent, Tab};
use crate::app::platform::Platform;
use crate::app::services::links::Address;
use crate::app::services::status::{Speech, Status};
use crate::app::services::workers::Workers;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::words::terms;
use crate::app::ui::{caption, layout, pickers, theme, transport, widgets};
use crate::rules::Outcome;
use crate::words::say;

pub fn plugin(app: &mut App) {
    Screen::Odds.draw_with(app, view);
}

/// The heading of a picture of the position.
fn heading(position: &Examination, title: &str) -> Heading {
    let seed = position.back.as_ref().and_then(|source| source.link.lesson.seed);
    let after = say!("odds-after", count = position.cursor);
    let terms = format!("{} · {after}", terms(position.log.rules(), seed));
    Heading { title: title.into(), terms }
}

fn view(
    gui: Res<Gui>,
    mut commands: Commands,
    platform: Res<Platform>,
    mut workers: ResMut<Workers>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
    mut address: ResMut<Address>,
    position: Res<Examination>,
) {
    let mut ui = gui.ui("odds");
    let mut room = gui.room;
    address.set(position.link());
    let explaining = position.tab.is_explanation();
    if let Some(step) = transport::keys(&ui) {
        commands.trigger(if explaining { OddsIntent::Slide(step) } else { OddsIntent::Seek(step) });
    }
    if ui.has_sidebar() {
        let inside = widgets::card(&ui, room.cut_left(sidebar_width(&ui)));
        widgets::scrolling(&mut ui, inside, "odds controls", |ui| {
            controls(ui, &mut commands, &position)
        });
    } else {
        layout::bottom(&mut ui, &mut room, "odds controls", |ui| {
            ui.horizontal_wrapped(|ui| controls(ui, &mut commands, &position));
        });
    }
    let shots = position.log.shots().len();
    if !explaining && (position.back.is_some() || ui.has_sidebar() || position.cursor < shots) {
        // An empty board keeps the room, or the first mark would move the board under the pointer.
        let bar = room.cut_bottom(ui.spacing().interact_size.y);
        if shots > 0
            && let Some(step) = transport::show(
                &mut layout::row(&mut ui, bar),
                position.cursor,
                shots,
                format!("{} / {shots}", position.cursor),
                None,
            )
        {
            commands.trigger(OddsIntent::Seek(step));
        }
    }
    if let Some(obstacle) = obstacle(&position, &mut workers) {
        let inside = widgets::card(&ui, layout::centred(room, vec2(640.0, 180.0)));
        caption::bold(&obstacle, theme::LARGE).centred().paint(&ui, inside);
        status.0 = obstacle;
        return;
    }
    if let Some(caveat) = position.caveat {
        let line = room.cut_top(if ui.is_portrait() { 38.0 } else { 22.0 });
        caption::bold(caveat.note(), 16.0).centred().colour(ui.palette().amber()).paint(&ui, line);
    }
    let mut tab = |ui: &mut Ui, boards: &mut Boards, slides: &mut Slides, room| match position.tab {
        Tab::Maps => maps::show(ui, &mut commands, &mut workers, boards, slides, room, &position),
        Tab::Convergence => convergence::show(ui, &mut workers, boards, room, &position.seen()),
        Tab::Explain | Tab::Miss => explain::show(ui, &mut commands, boards, room, &position),
        Tab::Review => {
            review::show(ui, &mut commands, &platform, &mut workers, boards, room, &position)
        }
    };
    let whole = if position.tab == Tab::Maps { room.with_max_y(room.top() + 60.0) } else { room };
    slides.offer(
        &ui,
        whole,
        || heading(&position, position.tab.title()),
        |ui, boards, room| {
            tab(ui, boards, &mut Slides::default(), room);
        },
    );
    status.0 = tab(&mut ui, &mut boards, &mut slides, room);
    if workers.is_waited_for() {
        speech.hush();
    }
}

/// Why the tab has nothing true to show. The maps say so themselves, beside the mark at fault.
fn obstacle(position: &Examination, workers: &mut Workers) -> Option<String> {
    if position.tab == Tab::Review
        && let Some(caveat) = position.caveat
    {
        return Some(format!("{} {}", caveat.note(), say!("odds-review-no-chances")));
    }
    if position.tab == Tab::Maps || position.back.is_some() {
        return None;
    }
    find_contradiction(&position.seen(), workers).map(|contradiction| contradiction.message)
}

/// Wide enough for every tab, with its padding and the card's margins.
fn sidebar_width(ui: &Ui) -> f32 {
    let width = |tab: Tab| layout::text_width(ui, tab.title(), theme::regular(theme::BODY)) + 50.0;
    Tab::ALL.into_iter().map(width).fold(222.0, f32::max)
}

/// A column in the sidebar, and a row where there is none.
fn controls(ui: &mut Ui, commands: &mut Commands, position: &Examination) {
    ui.spacing_mut().item_spacing = [6.0, 6.0].into();
    if let Some(origin) = &position.back
        && ui.button(format!("‹ {}", origin.screen().title())).clicked()
    {
        commands.trigger(OddsIntent::Back);
    }
    let offered = Tab::ALL.into_iter().map(|tab| (tab, tab.title()));
    let chosen = if ui.has_sidebar() {
        ui.vertical_centered_justified(|ui| widgets::chips(ui, &position.tab, offered)).inner
    } else {
        pickers::list(
            ui,
            say!("reader-list-view"),
            position.tab.title(),
            &position.tab,
            offered.map(|(tab, text)| (tab, text.into())),
        )
    };
    if let Some(tab) = chosen {
        commands.trigger(OddsIntent::Tab(tab));
    }
    if position.tab != Tab::Maps {
        return;
    }
    if !maps::is_narrow(ui)
        && widgets::toggle(ui, position.models.len() > 1, say!("odds-side-by-side")).clicked()
    {
        commands.trigger(OddsIntent::ToggleSideBySide);
    }
    if position.back.is_none() && ui.has_sidebar() {
        ui.separator();
        widgets::note(ui, say!("odds-board-note"));
        ui.horizontal_wrapped(|ui| marking_tools(ui, commands, position));
    } else if position.back.is_none() {
        marking_tools(ui, commands, position);
    }
}

fn marking_tools(ui: &mut Ui, commands: &mut Commands, position: &Examination) {
    let rules = position.log.rules();
    let outcomes = [
        (Outcome::Miss, say!("odds-mark-miss")),
        (Outcome::Hit, say!("odds-mark-hit")),
        (Outcome::Sunk, say!("odds-mark-sunk")),
    ];
    if let Some(outcome) = widgets::chips(ui, &position.outcome, outcomes) {
        commands.trigger(OddsIntent::Announce(outcome));
    }
    let ships = rules
        .ships()
        .map(|ship| (ship, format!("{} {}", rules.noun(ship), rules.lengths()[ship.index()])));
    if position.names_ship()
        && let Some(ship) = pickers::list(
            ui,
            say!("reader-list-ship"),
            rules.noun(position.ship).text(),
            &position.ship,
            ships,
        )
    {
        commands.trigger(OddsIntent::Name(ship));
    }
    if ui.has_sidebar() {
        ui.end_row();
    }
    let has_marks = !position.log.shots().is_empty();
    for (enabled, text, intent) in [
        (position.can_undo(), say!("odds-undo"), OddsIntent::Undo),
        (has_marks, say!("odds-clear"), OddsIntent::Clear(*rules)),
    ] {
        if ui.add_enabled(enabled, Button::new(text)).clicked() {
            commands.trigger(intent);
        }
    }
    if let Some(rules) = pickers::preset_list(ui, rules) {
        commands.trigger(OddsIntent::Rules(rules));
    }
}
