//! The replay screen: a headline, the tracks side by side, the graph of the race and a few controls.

mod captions;
mod controls;
mod filming;
mod graph;
mod lane;
mod luck;
mod new_race;
pub mod places;
mod stadium;
mod track;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Key, Rect, Ui, vec2};

use self::new_race::RaceDraft;
use self::places::{Controls, Places};
pub use self::stadium::Stadium;
use crate::app::board::Boards;
use crate::app::board::picking::PickingSystems;
use crate::app::board::shells::Shells;
use crate::app::frame::{Draw, Screen, Step};
use crate::app::gameplay::luck::Luck;
use crate::app::gameplay::playback::{Replay, ReplayIntent, is_watching};
use crate::app::outcomes::{BoardId, ShellLanded};
use crate::app::platform::Platform;
use crate::app::services::links::{Address, Visit};
use crate::app::services::preferences::Preferences;
use crate::app::services::status::{Speech, Status};
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::Cut;
use crate::app::ui::{caption, keys, layout, report, theme, transport, widgets};
use crate::play::{Page, Seek, Switch};
use crate::words::say;

const SIDEBAR_WIDTH: f32 = 232.0;

pub fn plugin(app: &mut App) {
    let has_replay = resource_exists::<Replay>;
    app.init_resource::<ReplayPanels>().add_plugins(filming::plugin);
    app.add_observer(|_: On<filming::SaveFilm>, mut panels: ResMut<ReplayPanels>| {
        *panels = default()
    });
    app.add_observer(tell_shot);
    app.add_systems(OnExit(Screen::Replay), |mut panels: ResMut<ReplayPanels>| *panels = default());
    // Any of these may ask for a new race, which takes the replay away from the next.
    let with_replay =
        (shortcuts, sidebar, race_view, luck_view, dialogs).chain().distributive_run_if(has_replay);
    Screen::Replay.draw_with(app, (waiting.run_if(not(has_replay)), with_replay));
    let in_any_race = (
        switch_keys.in_set(Draw::Overlays),
        track::pick.after(PickingSystems).in_set(Step::Input),
        speak_captions.in_set(Draw::Overlays),
    );
    app.add_systems(Update, in_any_race.distributive_run_if(is_watching));
}

/// What the screen itself remembers.
#[derive(Resource, Default)]
struct ReplayPanels {
    /// Whether the options are open: in a sidebar if there is room for one, and else in a dialog.
    has_options: bool,
    dialog: Option<ReplayDialog>,
}

enum ReplayDialog {
    NewRace(Box<RaceDraft>),
    /// The coordinates report of that game.
    Report(usize),
}

fn waiting(gui: Res<Gui>, mut status: ResMut<Status>) {
    let ui = gui.ui("replay");
    status.0 = say!("replay-waiting").into();
    caption::bold(&status.0, theme::TITLE)
        .centred()
        .colour(ui.palette().muted)
        .paint(&ui, gui.room);
}

fn shortcuts(
    mut commands: Commands,
    gui: Res<Gui>,
    replay: Res<Replay>,
    preferences: Res<Preferences>,
) {
    let ui = &gui.ui("replay keys");
    let space_steps = ui.is_presenting() || preferences.is_on(Switch::Predict);
    let space = (!space_steps && keys::pressed(ui, Key::Space)).then_some(Seek::PlayOrPause);
    if let Some(step) = space.or_else(|| transport::keys(ui)) {
        commands.trigger(ReplayIntent::Seek(step));
    }
    for (letter, factor) in [('+', 2.0), ('=', 2.0), ('-', 0.5)] {
        if keys::typed(ui, letter) {
            commands.trigger(controls::change_speed(&replay.playback, factor));
        }
    }
    if keys::typed(ui, 'o') {
        commands.trigger(ReplayIntent::Loop(!replay.playback.looping));
    }
}

fn switch_keys(mut commands: Commands, gui: Res<Gui>) {
    for (letter, switch) in
        [('h', Switch::Heat), ('n', Switch::Numbers), ('r', Switch::Reveal), ('g', Switch::Predict)]
    {
        if keys::typed(&gui.ctx, letter) {
            commands.trigger(ReplayIntent::Flip(switch));
        }
    }
}

/// Takes its room from the rest of the screen, so that a switch can be seen to work.
fn sidebar(
    mut commands: Commands,
    mut gui: ResMut<Gui>,
    replay: Res<Replay>,
    preferences: Res<Preferences>,
    mut panels: ResMut<ReplayPanels>,
) {
    let mut ui = gui.ui("replay sidebar");
    if panels.has_options && ui.has_sidebar() && replay.luck.is_none() {
        let inside = widgets::card(&ui, gui.room.cut_right(SIDEBAR_WIDTH));
        widgets::scrolling(&mut ui, inside, "replay controls", |ui| {
            controls::show(ui, &mut commands, &preferences, &replay, &mut panels.dialog);
        });
    }
}

fn race_view(
    mut commands: Commands,
    gui: Res<Gui>,
    replay: Res<Replay>,
    shells: Res<Shells>,
    preferences: Res<Preferences>,
    mut panels: ResMut<ReplayPanels>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    address.set(replay.link());
    if replay.luck.is_some() {
        return;
    }
    let mut ui = gui.ui("replay");
    let mut room = gui.room;
    let race = Stadium::new(&replay, &preferences, replay.landed(&shells));
    let headline = room.cut_top(places::headline_height(&ui));
    let whole = |ui: &mut Ui, boards: &mut Boards, room| race.show_on_slide(ui, boards, room);
    slides.offer(&ui, headline, || race.heading(), whole);
    top_line(&mut ui, &mut commands, headline, &race);

    let places = places::arrange(&ui, room, race.names.len(), Controls::TransportAndOptions);
    let tracks = race.show(&ui, &mut boards, &mut slides, &places);
    status.0 = tracks;
    // A lone game's usual headline only repeats its count.
    if race.names.len() > 1 || replay.playback.moment(race.shots).is_some() {
        status.add(&words::sentence(race.headline()));
    }
    let buttons = transport::buttons(
        &mut layout::row(&mut ui, places.transport),
        Some(replay.playback.is_playing()),
    );
    if let Some(step) = buttons {
        commands.trigger(ReplayIntent::Seek(step));
    }
    scrub(&mut ui, &mut commands, &places, &race);
    let options = Button::new(say!("replay-options")).selected(panels.has_options).truncate();
    panels.has_options ^= ui.place(places.options, options).clicked();
}

/// The headline, with the way back on its left and, once the race is over, the way on to its right.
fn top_line(ui: &mut Ui, commands: &mut Commands, mut rect: Rect, race: &Stadium) {
    let playback = race.playback();
    let size =
        vec2(if ui.is_portrait() { 110.0 } else { 190.0 }, ui.spacing().interact_size.y.max(44.0));
    if let Some(back) = race.replay.back() {
        let screen = if back.page == Page::Tour { Screen::Tour } else { Screen::Battle };
        let place = layout::centred(rect.cut_left(size.x.min(130.0)), size);
        if widgets::fitted(ui, place, false, &format!("‹ {}", screen.title())).clicked() {
            commands.trigger(Visit(back.clone()));
        }
    }
    if race.shots == playback.end() && Luck::plan_for(playback).is_some() {
        let place = layout::centred(rect.cut_right(size.x), size);
        if widgets::fitted(ui, place, true, say!("luck-ask")).clicked() {
            commands.trigger(ReplayIntent::AskAboutLuck);
        }
    }
    race.paint_headline(ui, rect);
    reading_bar(ui, rect, race);
}

/// Under a caption that the race is waiting for, a countdown, so that the wait is no freeze.
pub fn reading_bar(ui: &Ui, caption: Rect, race: &Stadium) {
    let has_landed = race.shots == race.playback().cursor();
    if let Some(progress) = race.playback().reading_progress().filter(|_| has_landed) {
        widgets::countdown(ui, caption, progress);
    }
}

/// Lets the graph be clicked and dragged.
pub fn scrub(ui: &mut Ui, commands: &mut Commands, places: &Places, race: &Stadium) {
    if let Some(shots) = graph::scrubber(ui, places.graph, race) {
        commands.trigger(ReplayIntent::Seek(Seek::To(shots)));
    }
}

fn luck_view(
    mut commands: Commands,
    gui: Res<Gui>,
    replay: Res<Replay>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
) {
    let Some(luck) = &replay.luck else { return };
    let mut ui = gui.ui("luck");
    let mut room = gui.room;
    let race = Stadium::new(&replay, &preferences, replay.playback.end());
    luck::buttons(&mut ui, &mut commands, &mut room, &race, luck, &platform);
    let heading = || Heading { title: say!("luck-ask").into(), ..race.heading() };
    slides.offer(&ui, room, heading, |ui, _, room| {
        luck::show(ui, &mut commands, room, &race, luck);
    });
    status.0 = luck::show(&mut ui, &mut commands, room, &race, luck);
    if luck.run.is_running() {
        speech.hush();
    }
}

/// A playing race changes its status too fast to be read out, so a screen reader hears only its captions.
fn speak_captions(
    replay: Res<Replay>,
    shells: Res<Shells>,
    preferences: Res<Preferences>,
    mut speech: ResMut<Speech>,
    mut spoken_at: Local<Option<usize>>,
) {
    let playback = &replay.playback;
    if playback.is_playing() || !shells.is_empty() {
        speech.hush();
    }
    let shots = replay.landed(&shells);
    let is_new = spoken_at.replace(shots) != Some(shots) || replay.is_added();
    let is_news = playback.moment(shots).is_some() || shots == playback.end();
    // The tour asks its own question in place of the opening.
    let is_replaced = shots == 0 && replay.tour_switches.is_some();
    if is_new && is_news && playback.is_playing() && !is_replaced {
        speech.say(words::sentence(Stadium::new(&replay, &preferences, shots).headline()));
    }
}

/// While stepping through a paused replay, tells a screen reader where each shot fell.
fn tell_shot(
    landed: On<ShellLanded>,
    screen: Res<State<Screen>>,
    If(replay): If<Res<Replay>>,
    mut speech: ResMut<Speech>,
) {
    let playback = &replay.playback;
    if let (Screen::Replay | Screen::Tour, BoardId::Attack(track)) = (screen.get(), landed.board)
        && !playback.is_playing()
    {
        let rules = &playback.record().rules;
        let place = rules.grid().shown(landed.shot.cell);
        let shot = say!("reader-hit", place = place, outcome = landed.shot.shown(rules));
        speech.answer(say!("reader-answer", board = words::names(playback)[track], answer = shot));
    }
}

fn dialogs(
    mut commands: Commands,
    gui: Res<Gui>,
    replay: Res<Replay>,
    preferences: Res<Preferences>,
    platform: Res<Platform>,
    panels: ResMut<ReplayPanels>,
    mut status: ResMut<Status>,
) {
    let ReplayPanels { has_options, dialog } = panels.into_inner();
    if *has_options && !gui.ctx.has_sidebar() {
        let is_open = widgets::dialog(&gui.ctx, say!("replay-options"), 300.0, |ui| {
            controls::show(ui, &mut commands, &preferences, &replay, dialog);
        });
        *has_options = is_open && dialog.is_none();
        return;
    }
    let is_open = match dialog {
        Some(ReplayDialog::NewRace(draft)) => draft.show(&gui.ctx, &mut commands, &platform),
        Some(ReplayDialog::Report(game)) => {
            let game = replay.playback.record().games.get(*game);
            game.is_some_and(|game| {
                report::show(&gui.ctx, &mut status, &game.attempts, false)
                    == report::ReportChoice::Stay
            })
        }
        None => false,
    };
    if !is_open {
        *dialog = None;
    }
}
