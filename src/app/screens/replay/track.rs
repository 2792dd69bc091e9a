//! One game of a replay: its board, and a header with its name, what it does and its lane of ships.

use bevy::prelude::{Commands, MessageReader, Res};
use bevy_egui::egui::{Color32, Rect, StrokeKind, Ui, vec2};

use super::places::{TrackPlace, WIDE_HEADER};
use super::stadium::Stadium;
use super::{captions, lane, words};
use crate::app::board::picking::CellPicked;
use crate::app::board::shells::Shells;
use crate::app::board::{Boards, Picking, Pin, Scene};
use crate::app::gameplay::odds::{Examine, Tab};
use crate::app::gameplay::playback::{Replay, ReplayIntent};
use crate::app::outcomes::BoardId;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{Cut, GAP};
use crate::app::ui::{caption, layout, theme};
use crate::play::{Moment, Standing, Switch, TurningPoint};
use crate::record::Game;
use crate::rules::{HeatKind, Observation};
use crate::words::say;

/// Draws the race's track of that number, and returns it in words.
pub fn show(
    ui: &Ui,
    boards: &mut Boards,
    slides: &mut Slides,
    place: TrackPlace,
    race: &Stadium,
    track: usize,
    ink: Color32,
) -> String {
    let playback = race.playback();
    let game = &playback.record().games[playback.shown()[track]];
    let seen = game.seen().after(race.shots);
    let name = &race.names[track];
    let goes_on = race.shots < game.shots().len();
    let is_predicting = race.is_on(Switch::Predict);
    let guess = race.replay.guess.filter(|_| is_predicting && goes_on);
    let is_asking = is_predicting && goes_on && !race.replay.revealed;

    let mut scene = scene(race, track, game, &seen, is_asking).named(name);
    scene.pins.extend(guess.map(|cell| (cell, Pin::Chosen)));
    scene.lettered = place.board.width() > 170.0;
    let outlook = match (is_asking, guess) {
        (true, None) => say!("replay-guess-prompt").into(),
        (true, Some(guess)) => say!("replay-guess-made", cell = scene.grid.shown(guess)),
        (false, guess) => words::outlook(game, &seen, guess),
    };
    let line = if is_predicting || !goes_on {
        &outlook
    } else {
        captions::strategy(playback, track, game)
    };
    if race.names.len() > 2 && place.header.right() <= place.board.left() {
        // In a grid, a header lies between two boards. A frame says which is its own.
        let frame = place.board.with_min_x(place.header.left() - GAP);
        ui.painter().rect_stroke(frame, 12.0, (1.5, ink), StrokeKind::Inside);
    }
    let lane_room = header(ui, place.header, name, line, ink);
    // Which ship a hit is on would help a room that is guessing.
    lane::show(ui, lane_room, game.fleet(), &seen, !is_predicting, ink);

    let summary = |name: &str| say!("replay-track", name = name, tally = words::tally(&seen));
    let heading = || Heading { title: summary(&words::names(playback)[track]), ..race.heading() };
    slides.offer_board(ui, place.board, heading, &scene);
    let has_scores = scene.heat.as_ref().is_some_and(|heat| heat.kind == HeatKind::Score);
    let can_explain = has_scores && race.replay.tour_switches.is_none();
    let is_pickable = if is_predicting { goes_on } else { can_explain };
    let picking = if is_pickable { Picking::Cells } else { Picking::Nothing };
    let paper = boards.show(ui, BoardId::Attack(track), place.board, scene, picking).paper;
    let has_won = matches!(&race.standing, Standing::Won { games, .. } if games.contains(&track));
    if has_won && race.names.len() > 1 {
        ui.painter().rect_stroke(paper, 12.0, (4.0, ui.palette().focus), StrokeKind::Inside);
    }
    [summary(name), outlook].map(words::sentence).join(" ")
}

/// While the room `is_asking` itself where the next shot will fall, the scene has neither that nor the map.
fn scene(race: &Stadium, track: usize, game: &Game, seen: &Observation, is_asking: bool) -> Scene {
    let mut scene = if race.shows_fleet() || seen.is_finished() {
        Scene::watched(seen, game.fleet())
    } else {
        Scene::attacker(seen)
    };
    let next = game.shots().get(race.shots).zip(game.thinking().get(race.shots));
    if let Some((shot, thinking)) = next.filter(|_| !is_asking) {
        let shows_map = race.is_on(Switch::Heat) || race.is_on(Switch::Predict);
        scene.heat = thinking.heat.clone().filter(|_| shows_map);
        scene.shows_numbers = race.is_on(Switch::Numbers);
        scene.pins.push((shot.cell, Pin::Next));
    }
    if let Some(Moment { track: about, point: TurningPoint::MissCools { cooled, .. } }) =
        race.playback().moment(race.shots)
        && *about == track
    {
        scene.pins.extend(cooled.iter().map(|&cell| (cell, Pin::Noted)));
    }
    scene
}

/// Paints the name and the line under it, and gives the room that is left for the lane.
fn header(ui: &Ui, mut rect: Rect, name: &str, line: &str, ink: Color32) -> Rect {
    let is_wide = rect.width() >= WIDE_HEADER;
    let is_beside_board = rect.height() > 100.0;
    if is_wide && !is_beside_board {
        let mut upper = rect.cut_top(34.0);
        let width = layout::text_width(ui, name, theme::bold(30.0)) + 2.0;
        let lane = (upper.width() - width - GAP).max(upper.width() * 0.5).min(340.0);
        upper = layout::centred(upper, vec2(width + GAP + lane, upper.height()));
        let lane = upper.cut_right(lane);
        caption::bold(name, 30.0).colour(ink).paint(ui, upper);
        let lower = rect.expand2(vec2(0.0, 3.0)).translate(vec2(0.0, -3.0));
        caption::plain(line, 25.0).centred().points().paint(ui, lower);
        return lane;
    }
    let (name_size, line_size) = match (is_wide, is_beside_board) {
        (true, _) => (40.0, 28.0),
        (false, true) => (26.0, 19.0),
        (false, false) => (20.0, 14.0),
    };
    let lane = rect.cut_bottom(if is_wide { 34.0 } else { line_size * 0.8 });
    caption::bold(name, name_size).colour(ink).paint(ui, rect.cut_top(name_size * 1.2));
    caption::plain(line, line_size).points().paint(ui, rect.expand2(vec2(0.0, 2.0)));
    lane
}

/// A click is the room's guess when predicting, and otherwise asks why the cell scores what it does.
pub fn pick(
    mut commands: Commands,
    mut picks: MessageReader<CellPicked>,
    replay: Res<Replay>,
    shells: Res<Shells>,
    preferences: Res<Preferences>,
) {
    for &CellPicked { board, cell } in picks.read() {
        let BoardId::Attack(track) = board else { continue };
        let Some(game) = replay.playback.tracks().nth(track) else { continue };
        let seen = game.seen().after(replay.landed(&shells));
        if seen.check(cell).is_err() {
            let cell = seen.rules().grid().shown(cell);
            commands.trigger(Notice::refusal(say!("replay-already-fired", cell = cell)));
        } else if replay.is_on(Switch::Predict, &preferences) {
            commands.trigger(ReplayIntent::Guess(cell));
        } else {
            let position = Examine::game(game, seen.shots().len(), replay.link(), Tab::Explain);
            commands.trigger(position.played_by(game).at(cell));
        }
    }
}
