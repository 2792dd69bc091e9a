//! The tour's screen: one sentence that the back row can read, over a stage with no other controls.

mod board;
mod chart;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Rect, Ui, vec2};

use super::replay::places::{self, Controls};
use super::replay::{self, Stadium};
use crate::app::board::Boards;
use crate::app::board::shells::Shells;
use crate::app::frame::Screen;
use crate::app::gameplay::playback::{Replay, ReplayIntent};
use crate::app::gameplay::tour::{Beat, Stage, Tour, TourIntent, TourStep};
use crate::app::platform::Platform;
use crate::app::services::links::Address;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::{Speech, Status};
use crate::app::services::workers::Workers;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::{caption, keys, transport, widgets};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    Screen::Tour.draw_with(app, (shortcuts, view).chain());
}

fn shortcuts(mut commands: Commands, gui: Res<Gui>) {
    let ui = gui.ui("tour keys");
    // A key that is held would run through the answers of several steps.
    let is_fresh = keys::any_fresh_press(&ui);
    match keys::clicker(&ui).filter(|_| is_fresh) {
        Some(1..) => commands.trigger(TourIntent::Forward),
        Some(_) => commands.trigger(TourIntent::Back),
        None => {}
    }
    // The clicker's keys are used up by now, and the rest move a race.
    if let Some(step) = transport::keys(&ui) {
        commands.trigger(ReplayIntent::Seek(step));
    }
}

fn view(
    mut commands: Commands,
    gui: Res<Gui>,
    tour: Res<Tour>,
    replay: Option<Res<Replay>>,
    shells: Res<Shells>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    mut workers: ResMut<Workers>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
    mut address: ResMut<Address>,
) {
    let mut ui = gui.ui("tour");
    let mut room = gui.room;
    address.set(tour.link());
    let race =
        replay.as_ref().map(|replay| Stadium::new(replay, &preferences, replay.landed(&shells)));
    let sentence = words::sentence(&tour, race.as_ref(), &mut workers);
    let mut banner = room.cut_top(sentence_height(&ui, room));
    let is_paused = replay.as_ref().is_some_and(|replay| tour.is_race_paused(replay));
    arrows(&mut ui, &mut commands, &mut banner, &tour, is_paused);
    match &race {
        // The share of a race that has been shown would give away its length.
        Some(race) => replay::reading_bar(&ui, banner, race),
        None if tour.beat.is_running() => widgets::countdown(&ui, banner, tour.beat.progress()),
        None => {}
    }

    let mut stage = |ui: &mut Ui, boards: &mut Boards, banner: Rect, mut room: Rect| {
        let palette = ui.palette();
        let ink = if tour.beat == Beat::Answer { palette.good } else { palette.text };
        caption::bold(&sentence, 28.0).centred().colour(ink).paint(ui, banner);
        match (&tour.stage, &race) {
            (Stage::Race { .. }, None) => String::new(),
            (Stage::Race { .. }, Some(race)) => {
                let places = places::arrange(ui, room, race.names.len(), Controls::None);
                replay::scrub(ui, &mut commands, &places, race);
                race.show(ui, boards, &mut Slides::default(), &places)
            }
            (Stage::Board(position), _) => {
                board::show(ui, boards, &mut workers, room, &tour, position)
            }
            (Stage::Games(run), _) => {
                if tour.step == TourStep::Closing && tour.beat == Beat::Answer {
                    chart::invitation(ui, &mut commands, &mut room, &preferences, &platform);
                }
                chart::show(ui, &mut commands, room, &tour, run)
            }
        }
    };
    let number = tour.step.number();
    let steps = TourStep::ALL.len();
    let heading = || Heading {
        title: Screen::Tour.title().into(),
        terms: say!("tour-counter", step = number, steps = steps),
    };
    slides.offer(&ui, room, heading, |ui, boards, mut room| {
        let banner = room.cut_top(places::headline_height(ui));
        stage(ui, boards, banner, room);
    });
    let details = stage(&mut ui, &mut boards, banner, room);
    status.0 = format!("{} {sentence}", say!("tour-status", step = number, steps = steps));
    if !details.is_empty() {
        status.add(&details);
    }
    let is_unsettled = tour.beat != Beat::Question && workers.is_waited_for();
    if tour.beat.is_running() && race.is_none() || is_unsettled {
        speech.hush();
    }
}

/// A narrow screen gives the sentence another line, so that its type need not shrink.
fn sentence_height(ui: &Ui, room: Rect) -> f32 {
    places::headline_height(ui) + if room.width() < 1000.0 { 34.0 } else { 0.0 }
}

/// Takes the two ends of the banner for what a clicker's keys do, with the step's number under the first.
fn arrows(ui: &mut Ui, commands: &mut Commands, banner: &mut Rect, tour: &Tour, is_paused: bool) {
    let side = ui.spacing().interact_size.y.max(44.0);
    let mut left = banner.cut_left(side);
    let mut right = banner.cut_right(side);
    let back = ui.place(left.cut_top(side), Button::new("←")).named(say!("transport-back"));
    if back.clicked() {
        commands.trigger(TourIntent::Back);
    }
    // The button lights up when the stage is waiting for the presenter.
    let is_last = tour.step == TourStep::Closing && tour.beat == Beat::Answer;
    let is_waiting = is_paused || !tour.beat.is_running();
    let forward = Button::new(if is_waiting { "→" } else { "»" }).selected(is_waiting && !is_last);
    let forward = ui.place(right.cut_top(side), forward).without_state();
    if forward.named(say!("transport-forward")).clicked() {
        commands.trigger(TourIntent::Forward);
    }
    let palette = ui.palette();
    let counter = format!("{}/{}", tour.step.number(), TourStep::ALL.len());
    let line = left.with_max_y(left.top() + 18.0);
    caption::plain(&counter, 14.0).centred().colour(palette.muted).paint(&spoken::unread(ui), line);
    // A dot for each beat, so that the presenter knows what the next press will do.
    let dots = Rect::from_min_size(right.min, vec2(side, 18.0));
    for (beat, dot) in (1..).zip(layout::tiles(dots, 3, 3)) {
        let ink = if beat <= tour.beat.number() { palette.accent } else { palette.border };
        if beat == tour.beat.number() && tour.beat.is_running() {
            ui.painter().circle_stroke(dot.center(), 3.5, (1.5, ink));
        } else {
            ui.painter().circle_filled(dot.center(), 4.0, ink);
        }
    }
}
