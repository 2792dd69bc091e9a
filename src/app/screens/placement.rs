//! The placement screen: a board for the ships, and a panel that says how the fleet stands.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Rect, RichText, Ui, vec2};

use crate::app::board::art::ships::{self, Figure};
use crate::app::board::{Boards, Hull, Look, Picking, Scene, SceneShip};
use crate::app::frame::Screen;
use crate::app::gameplay::meter::Meter;
use crate::app::gameplay::placement::{PlacementIntent, PlacementSession};
use crate::app::gameplay::placement_drag::{Edit, Held, PlacedFleet};
use crate::app::outcomes::BoardId;
use crate::app::services::links::Address;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::Status;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::words::terms;
use crate::app::ui::{caption, goals, spoken, theme, widgets};
use crate::bots::Concealment;
use crate::play::voyage::{Level, Star};
use crate::play::{Rival, Switch};
use crate::rules::{Contact, Fault, ShipId};
use crate::words::say;

pub fn plugin(app: &mut App) {
    let is_covered =
        |session: Option<Res<PlacementSession>>| session.is_some_and(|session| session.is_covered);
    let uncovered = (describe, board, panel).chain().run_if(not(is_covered));
    Screen::Placement.draw_with(app, (set_address, cover.run_if(is_covered), uncovered).chain());
}

fn set_address(session: Res<PlacementSession>, fleet: PlacedFleet, mut address: ResMut<Address>) {
    address.set_with_seed(session.link(fleet.layout()), session.seed);
}

fn cover(gui: Res<Gui>, mut intents: MessageWriter<PlacementIntent>, mut status: ResMut<Status>) {
    status.0 = say!("cover-status", number = 2_u8);
    if widgets::cover(&mut gui.ui("cover"), gui.room, 2, say!("placement-uncover")) {
        intents.write(PlacementIntent::Uncover);
    }
}

fn describe(
    session: Res<PlacementSession>,
    fleet: PlacedFleet,
    meter: Res<Meter>,
    preferences: Res<Preferences>,
    mut status: ResMut<Status>,
) {
    status.0 = say!("placement-status", detail = whereabouts(&fleet, fleet.selected()));
    if session.is_for_two_players() {
        status.0 = format!("{} {}", secret(&session), status.0);
    }
    status.add(first_fault(&fleet).as_deref().unwrap_or(say!("placement-ready")));
    if session.allows_meter()
        && preferences.is_on(Switch::Meter)
        && let Meter::Fresh(reading) = *meter
    {
        status.0 = format!("{} {}", status.0, reading_in_words(reading));
    }
}

struct Areas {
    board: Rect,
    panel: Rect,
}

fn areas(gui: &Gui) -> Areas {
    let mut room = gui.room;
    let panel = if gui.ctx.is_portrait() {
        room.cut_bottom((room.height() - room.width()).clamp(290.0, 360.0))
    } else {
        room = layout::centred(room, vec2(room.height() + 440.0, room.height()));
        room.cut_right(420.0)
    };
    Areas { board: room.shrink(2.0), panel }
}

/// The scene has no ships, because `placement_drag` spawns them itself.
fn board(
    gui: Res<Gui>,
    session: Res<PlacementSession>,
    fleet: PlacedFleet,
    held: Query<(), With<Held>>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
) {
    let ui = gui.ui("placement board");
    let rules = fleet.rules();
    let layout = fleet.layout();
    if !ui.is_covered() {
        widgets::keep_focus(&ui, Boards::focus_id(BoardId::Placement));
    }
    let sea = session.setup().and_then(|setup| setup.rival.level()).map(Level::sea);
    let scene = Scene { rules: Some(*rules), sea, ..Scene::empty(rules.grid()) };
    let scene = scene.named(say!("battle-own-fleet"));
    let geometry = boards.show(&ui, BoardId::Placement, areas(&gui).board, scene, Picking::Ships);

    let ships = rules.ships().zip(&layout);
    let ships = ships.map(|(ship, &at)| SceneShip::new(rules, ship, at, Look::Afloat));
    let picture = Scene { ships: ships.collect(), ..Scene::empty(rules.grid()) };
    let heading = || Heading { title: say!("placement-picture").into(), terms: terms(rules, None) };
    slides.offer_board(&ui, geometry.paper, heading, &picture);

    let is_over_a_ship = |at| layout.iter().any(|ship| geometry.spot(at).distance_to(ship) <= 0.5);
    if !held.is_empty() {
        ui.set_cursor_icon(egui::CursorIcon::Grabbing);
    } else if ui.pointer_hover_pos().is_some_and(is_over_a_ship) && !ui.is_covered() {
        ui.set_cursor_icon(egui::CursorIcon::Grab);
    }
}

fn panel(
    mut commands: Commands,
    gui: Res<Gui>,
    session: Res<PlacementSession>,
    fleet: PlacedFleet,
    meter: Res<Meter>,
    preferences: Res<Preferences>,
    mut intents: MessageWriter<PlacementIntent>,
) {
    let mut ui = gui.ui("placement panel");
    let mut inside = widgets::card(&ui, areas(&gui).panel);
    let height = ui.spacing().interact_size.y;
    let start_row = inside.cut_bottom(height.max(52.0));
    inside.gap_bottom();
    let tools_row = inside.cut_bottom(height);
    let fault = first_fault(&fleet);
    // On a phone, a level's goals need the room of a verdict that has nothing to object to.
    let is_crowded =
        ui.is_portrait() && session.setup().is_some_and(|setup| setup.rival.level().is_some());
    let verdict_row = (fault.is_some() || !is_crowded)
        .then(|| inside.cut_bottom(if ui.is_portrait() { 26.0 } else { 44.0 }));

    if session.allows_meter() {
        layout::bottom(&mut ui, &mut inside, "meter", |ui| {
            let label = say!("placement-meter");
            widgets::setting(ui, &mut commands, &preferences, Switch::Meter, label);
            if preferences.is_on(Switch::Meter) {
                show_meter(ui, *meter);
            }
        });
    }
    widgets::scrolling(&mut ui, inside, "instructions", |ui| {
        instructions(ui, &mut commands, &session, &fleet)
    });

    let (verdict, colour) = match &fault {
        Some(fault) => (format!("✗ {fault}"), ui.palette().bad),
        None => (format!("✓ {}", say!("placement-ready")), ui.palette().good),
    };
    if let Some(row) = verdict_row {
        caption::bold(&verdict, 18.0).colour(colour).paint(&ui, row);
    }

    let tiles: Vec<_> = layout::tiles(tools_row, 3, 3).collect();
    if widgets::fitted(&mut ui, tiles[0], false, say!("placement-turn")).clicked() {
        commands.trigger(Edit::Turn);
    }
    if widgets::fitted(&mut ui, tiles[1], false, say!("placement-randomize")).clicked() {
        intents.write(PlacementIntent::Randomize);
    }
    if widgets::fitted(&mut ui, tiles[2], false, say!("placement-reset")).clicked() {
        intents.write(PlacementIntent::Reset);
    }
    let start = if fault.is_none() {
        widgets::primary(&ui, say!("placement-start"))
    } else {
        Button::new(RichText::new(say!("placement-start")).weak())
    };
    if ui.place(start_row, start).clicked() {
        intents.write(PlacementIntent::Start);
    }
}

/// A stale reading stays up, dimmed, until the next one is ready.
fn show_meter(ui: &mut Ui, meter: Meter) {
    let palette = ui.palette();
    let (text, ink) = match meter {
        Meter::Unmeasured => (say!("placement-measuring").into(), palette.muted),
        Meter::Stale(reading) => (reading_in_words(reading), palette.muted),
        Meter::Fresh(reading) if reading.extra_shots() > 0.0 => {
            (reading_in_words(reading), palette.good)
        }
        Meter::Fresh(reading) => (reading_in_words(reading), palette.text),
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    caption::bold(&text, theme::BODY).colour(ink).paint(ui, row);
}

fn reading_in_words(reading: Concealment) -> String {
    let count = reading.shots.round() as u32;
    let random = reading.random_shots.round() as u32;
    say!("placement-reading", count = count, random = random)
}

/// The cell that a ship starts on and, if it has more than one, the cell that it ends on.
fn ends(fleet: &PlacedFleet, ship: ShipId) -> (String, Option<String>) {
    let grid = fleet.rules().grid();
    let mut cells = fleet.placement(ship).cells(grid).map(|cell| grid.shown(cell));
    (cells.next().unwrap_or_default(), cells.last())
}

/// "The Cruiser lies from (1,2) to (1,4)."
fn whereabouts(fleet: &PlacedFleet, id: ShipId) -> String {
    let ship = fleet.rules().noun(id);
    match ends(fleet, id) {
        (first, Some(last)) => {
            say!("placement-lies-between", ship = ship, first = first, last = last)
        }
        (point, None) => say!("placement-lies-on", ship = ship, point = point),
    }
}

/// "The Cruiser overlaps the Destroyer."
fn fault(fleet: &PlacedFleet, id: ShipId) -> Option<String> {
    let rules = fleet.rules();
    let ship = fleet.rules().noun(id);
    Some(match fleet.fault(id)? {
        Fault::OffGrid => say!("placement-off-grid", ship = ship),
        Fault::Overlaps(other) => {
            say!("placement-overlaps", ship = ship, other = rules.noun(other))
        }
        Fault::Touches(other) => say!("placement-touches", ship = ship, other = rules.noun(other)),
    })
}

fn first_fault(fleet: &PlacedFleet) -> Option<String> {
    fleet.rules().ships().find_map(|ship| fault(fleet, ship))
}

fn secret(session: &PlacementSession) -> String {
    say!("placement-secret", number = 1 + u8::from(session.first_fleet.is_some()))
}

fn instructions(
    ui: &mut Ui,
    commands: &mut Commands,
    session: &PlacementSession,
    fleet: &PlacedFleet,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let rival = session.setup().map(|setup| &setup.rival);
    let heading = match rival {
        Some(Rival::Voyage(level)) => Some(level.title().into()),
        Some(Rival::Person) => Some(secret(session)),
        _ => None,
    };
    if let Some(heading) = heading {
        ui.label(RichText::new(heading).font(theme::bold(24.0)).color(ui.palette().accent));
    }
    if let Some(Rival::Voyage(level)) = rival {
        ui.label(level.goal());
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), goals::HEIGHT));
        goals::list(ui, room.shrink2(vec2(0.0, 3.0)), Star::all_of(*level), false);
    }
    let how = if ui.is_touch() { say!("placement-by-touch") } else { say!("placement-by-mouse") };
    ui.label(RichText::new(how).size(if ui.is_portrait() { theme::BODY } else { theme::LARGE }));
    if !ui.is_touch() && !ui.is_portrait() {
        widgets::note(ui, say!("placement-keys"));
    }
    ui.add_space(4.0);
    let is_voyage = matches!(rival, Some(Rival::Voyage(_)));
    let has_room = !ui.is_portrait();
    if has_room {
        for ship in fleet.rules().ships() {
            if ship_row(ui, fleet, ship).clicked() {
                commands.trigger(Edit::Select(ship));
            }
        }
    }
    if has_room && !is_voyage || fleet.rules().contact() != Contact::Any {
        widgets::note(ui, fleet.rules().to_string());
    }
}

/// A ship's picture, its name, and where it lies or what is wrong with it.
fn ship_row(ui: &mut Ui, fleet: &PlacedFleet, ship: ShipId) -> egui::Response {
    let rules = fleet.rules();
    let palette = ui.palette();
    let length = fleet.placement(ship).length;
    let edge = if ship == fleet.selected() { (2.0, palette.focus) } else { (1.0, palette.border) };
    let response = ui.add_sized([ui.available_width(), 48.0], Button::new("").stroke(edge));
    spoken::edit(ui, response.id, |node| node.set_toggled((ship == fleet.selected()).into()));
    let mut row = response.rect.shrink2(vec2(10.0, 4.0));
    let fault = fleet.fault(ship);
    let line = match (fault, ends(fleet, ship)) {
        (Some(Fault::OffGrid), _) => say!("placement-row-off-grid").into(),
        (Some(Fault::Overlaps(other)), _) => {
            say!("placement-row-overlaps", ship = rules.noun(other))
        }
        (Some(Fault::Touches(other)), _) => say!("placement-row-touches", ship = rules.noun(other)),
        (None, (first, Some(last))) => say!("placement-row-between", first = first, last = last),
        (None, (point, None)) => say!("placement-row-on", point = point),
    };
    let (look, colour) =
        if fault.is_some() { (Look::Wrong, palette.bad) } else { (Look::Afloat, palette.muted) };
    let figure = Figure::plain(Hull::of(rules, ship), length, look);
    let pitch = (130.0 / f32::from(length)).min(26.0);
    ui.painter().extend(ships::draw(figure, row.cut_left(130.0).center(), pitch, palette));
    let (upper, lower) = row.split_top_bottom_at_fraction(0.5);
    caption::bold(rules.noun(ship).text(), theme::BODY).paint(ui, upper);
    caption::plain(&line, 15.0).points().colour(colour).paint(ui, lower);
    response
}
