//! The steps that happen on one board, with the figures that they count beside it.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::board::legend::Scale;
use crate::app::board::{Boards, Look, Picking, Pin, Scene, SceneShip};
use crate::app::gameplay::odds::Examination;
use crate::app::gameplay::tour::{Beat, Tour, TourStep};
use crate::app::outcomes::BoardId;
use crate::app::screens::odds::explain;
use crate::app::services::maps::Map;
use crate::app::services::workers::Workers;
use crate::app::ui::caption;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::odds;
use crate::rules::{Cell, Heat, HeatKind, MAX_SHIPS, Placement, Rules, Seed};
use crate::words::{grouped, say};

/// How many places the shortest ship tries, to show that it cannot avoid either colour.
const HOPS: f32 = 12.0;
const SAMPLES: [u32; 5] = [1, 10, 100, 1_000, 10_000];

/// What a step shows at one moment.
struct Exhibit {
    scene: Scene,
    picking: Picking,
    /// Lines of a sum, each with its number so far.
    rows: Vec<(String, String)>,
    /// A large number, and what it counts.
    figure: Option<(String, String)>,
    /// What the colours mean, if they are a ramp.
    scale: Option<Scale>,
}

impl Exhibit {
    fn of(scene: Scene) -> Self {
        let scale = scene.heat.as_ref().map(Scale::of);
        Self { scene, picking: Picking::Nothing, rows: Vec::new(), figure: None, scale }
    }
}

/// Returns the figure in words.
pub fn show(
    ui: &Ui,
    boards: &mut Boards,
    workers: &mut Workers,
    mut room: Rect,
    tour: &Tour,
    position: &Examination,
) -> String {
    let exhibit = match tour.step {
        TourStep::Counting | TourStep::Miss => placements(tour, position),
        TourStep::Lattice => lattice(tour.beat, position),
        TourStep::Sampling => sampling(tour.beat, position, workers),
        _ => exact(tour.beat, position, workers),
    };
    let mut panel = if ui.is_portrait() {
        room.cut_bottom((room.height() - room.width()).max(150.0))
    } else {
        room = layout::centred(room, vec2(room.height() + 440.0, room.height()));
        room.cut_right((room.width() - room.height() - 20.0).max(320.0))
    };
    let scene = exhibit.scene.named(say!("teach-tour"));
    boards.show(ui, BoardId::Map(0), room, scene, exhibit.picking);
    let size = if ui.is_portrait() { 16.0 } else { 26.0 };
    let ramp = panel.cut_bottom(size * 1.4);
    if let Some(scale) = exhibit.scale {
        scale.paint(ui, ramp, size - 2.0);
    }
    let figure_height = size * 5.0;
    let rows = if panel.height() > figure_height + size * 9.0 { &exhibit.rows[..] } else { &[] };
    let height = (size * 1.25 + layout::GAP / 2.0) * rows.len() as f32 + figure_height;
    let mut panel = layout::centred(panel, vec2(panel.width(), height));
    for (name, count) in rows {
        let mut row = panel.cut_top(size * 1.25);
        caption::bold(count, size).right().paint(ui, row.cut_right(size * 1.6));
        caption::plain(name, size).paint(ui, row);
    }
    let Some((number, what)) = exhibit.figure else { return String::new() };
    let amber = ui.palette().amber();
    caption::bold(&number, size * 2.8).centred().colour(amber).paint(ui, panel.cut_top(size * 3.4));
    caption::plain(&what, size).centred().paint(ui, panel);
    say!("tour-figure", what = what, number = number)
}

/// A line for each ship, with no number yet.
fn fleet(rules: &Rules) -> Vec<(String, String)> {
    let ships = rules.ships().zip(rules.lengths());
    let names = ships
        .map(|(ship, length)| say!("odds-explain-ship", ship = rules.noun(ship), length = length));
    names.map(|name| (name, String::new())).collect()
}

/// Each ship slides over one cell. The count of the ways is the answer, so the map waits for it.
fn placements(tour: &Tour, position: &Examination) -> Exhibit {
    let Some((cell, explanation)) = position.explanation() else {
        return Exhibit::of(Scene::attacker(&position.seen()));
    };
    let terms = &explanation.terms;
    let counted = (tour.beat.progress() * terms.len() as f32).ceil() as usize;
    let is_answer = tour.beat == Beat::Answer;
    let mut scene =
        explain::scene(position, cell, terms, if is_answer { terms.len() + 2 } else { counted });
    let is_counting = tour.step == TourStep::Counting;
    if is_counting && !is_answer {
        scene.heat = None;
    }
    if !is_counting && is_answer {
        let grid = scene.grid;
        let crossed = terms.iter().flat_map(|term| term.placement.cells(&grid));
        let mut crossed: Vec<_> = crossed.filter(|&other| other != cell).collect();
        crossed.sort_by_key(|&cell| grid.index(cell));
        crossed.dedup();
        scene.pins.extend(crossed.into_iter().map(|cell| (cell, Pin::Noted)));
    }
    let rules = position.log.rules();
    let mut rows = if is_counting { fleet(rules) } else { Vec::new() };
    for ((_, count), ship) in rows.iter_mut().zip(rules.ships()) {
        let ways = terms[..counted].iter().filter(|term| term.ship == ship).count();
        *count = if tour.beat == Beat::Question { "?".into() } else { grouped(ways as u64) };
    }
    let what = if is_counting {
        say!("tour-figure-ways", count = counted)
    } else {
        say!("tour-figure-ruled-out", count = counted)
    };
    let figure = (tour.beat != Beat::Question).then(|| (grouped(counted as u64), what));
    Exhibit { picking: Picking::Cells, rows, figure, ..Exhibit::of(scene) }
}

/// The shortest ship hops over a chequerboard, and always covers both colours. Markov's map follows.
fn lattice(beat: Beat, position: &Examination) -> Exhibit {
    let seen = position.seen();
    let rules = seen.rules();
    let mut scene = Scene::attacker(&seen);
    if beat == Beat::Answer {
        let heat = Some(odds::markov(&seen, false));
        return Exhibit::of(Scene { heat, shows_numbers: true, ..scene });
    }
    let Some((ship, &length)) =
        rules.ships().zip(rules.lengths()).min_by_key(|&(_, length)| length)
    else {
        return Exhibit::of(scene);
    };
    let hop = (beat.progress() * HOPS).ceil() as u64;
    let places: Vec<_> = Placement::all(rules.grid(), length).collect();
    let place_at = |hop| places[(Seed(hop).derive(5).0 % places.len() as u64) as usize];
    let place = place_at(hop);
    scene
        .ships
        .push(SceneShip { key: MAX_SHIPS, ..SceneShip::new(rules, ship, place, Look::Possible) });
    if beat == Beat::Question {
        return Exhibit::of(scene);
    }
    let is_searched = |cell: &Cell| (cell.row + cell.col).is_multiple_of(length);
    let cells = rules.grid().cells().map(|cell| f64::from(is_searched(&cell))).collect();
    scene.heat = Some(Heat { kind: HeatKind::Targets, cells });
    // Half of the ramp keeps the ship in sight on its squares.
    scene.heat_scale = Some(2.0);
    scene.pins.extend(place.cells(rules.grid()).filter(is_searched).map(|cell| (cell, Pin::Next)));
    let is_found = |&hop: &u64| place_at(hop).cells(rules.grid()).any(|cell| is_searched(&cell));
    let found = (1..=hop).filter(is_found).count();
    let figure = Some((format!("{found} / {hop}"), say!("tour-figure-found").into()));
    Exhibit { figure, scale: None, ..Exhibit::of(scene) }
}

/// Whole fleets are dealt, ten times as many each time.
fn sampling(beat: Beat, position: &Examination, workers: &mut Workers) -> Exhibit {
    let seen = position.seen();
    let scene = Scene::attacker(&seen);
    // All are asked for at the question, so that each is ready in its turn.
    let maps = SAMPLES.map(|samples| Map::sampled(&seen, samples, workers));
    if beat == Beat::Question {
        return Exhibit { rows: fleet(seen.rules()), ..Exhibit::of(scene) };
    }
    let stage = ((beat.progress() * SAMPLES.len() as f32) as usize).min(SAMPLES.len() - 1);
    let scene = Scene { heat: maps[stage].heat().cloned(), shows_numbers: true, ..scene };
    let figure =
        Some((grouped(SAMPLES[stage]), say!("tour-figure-fleets", count = SAMPLES[stage])));
    Exhibit { figure, ..Exhibit::of(scene) }
}

fn exact(beat: Beat, position: &Examination, workers: &mut Workers) -> Exhibit {
    let seen = position.seen();
    let scene = Scene::attacker(&seen);
    let map = Map::counted(&seen, workers);
    let Some(heat) = map.heat().filter(|_| beat != Beat::Question) else {
        return Exhibit { rows: fleet(seen.rules()), ..Exhibit::of(scene) };
    };
    let figure = match heat.kind {
        HeatKind::Exact { layouts } => Some((grouped(layouts), say!("tour-figure-layouts").into())),
        _ => None,
    };
    let scene = Scene { heat: Some(heat.clone()), shows_numbers: true, ..scene };
    Exhibit { picking: Picking::Cells, figure, ..Exhibit::of(scene) }
}
