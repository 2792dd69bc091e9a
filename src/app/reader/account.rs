//! A board in words. They come from its scene, so they cannot tell of a ship that is not drawn.

use crate::app::board::{Look, Pin, Scene, SceneShip};
use crate::rules::{Axis, Cell, HeatKind, Outcome, Point, ShipId, Shot};
use crate::tasks::Exercise;
use crate::words::{Noun, decimal, listed, percent, say};

/// How many of a map's highest cells are read out. On a flat map that could be all of them.
const PEAKS_TOLD: usize = 4;

/// What a board can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Hits,
    Afloat,
    Ships,
    Peak,
}

impl Question {
    /// Each with its key, which no answer starts with.
    pub const ALL: [(Self, char); 4] =
        [(Self::Hits, '!'), (Self::Afloat, '*'), (Self::Ships, '#'), (Self::Peak, '%')];

    pub fn suits(self, scene: &Scene) -> bool {
        self != Self::Peak || scene.heat.is_some()
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Hits => say!("reader-ask-hits"),
            Self::Afloat => say!("reader-ask-afloat"),
            Self::Ships => say!("reader-ask-ships"),
            Self::Peak => say!("reader-ask-peak"),
        }
    }

    pub fn answer(self, scene: &Scene) -> String {
        match self {
            Self::Hits => hits(scene),
            Self::Afloat => afloat(scene),
            Self::Ships => whereabouts(scene),
            Self::Peak => peak(scene),
        }
    }
}

fn noun(scene: &Scene, ship: &SceneShip) -> Option<Noun> {
    let is_real = !matches!(ship.look, Look::Possible | Look::RuledOut);
    scene.rules.filter(|_| is_real).map(|rules| rules.noun(ShipId(ship.key as u8)))
}

fn outcome(scene: &Scene, shot: &Shot) -> String {
    scene.rules.map(|rules| shot.shown(&rules)).unwrap_or_default()
}

fn hits(scene: &Scene) -> String {
    let (misses, hits): (Vec<&Shot>, _) =
        scene.shots.iter().partition(|shot| shot.outcome == Outcome::Miss);
    let count = say!("reader-hits", hits = hits.len(), misses = misses.len());
    let hits = hits.iter().map(|shot| {
        say!("reader-hit", place = scene.grid.shown(shot.cell), outcome = outcome(scene, shot))
    });
    [count].into_iter().chain(hits).collect::<Vec<_>>().join(" ")
}

fn afloat(scene: &Scene) -> String {
    let Some(rules) = scene.rules else { return say!("reader-no-ships").into() };
    let sinkings = scene.shots.iter().filter(|shot| shot.outcome == Outcome::Sunk);
    let is_sunk = |id: ShipId| {
        sinkings.clone().any(|shot| shot.ship == Some(id))
            || scene.ships.iter().any(|ship| ship.key == id.index() && ship.look == Look::Sunk)
    };
    let total = rules.lengths().len();
    let left = rules.ships().filter(|&id| !is_sunk(id));
    let left: Vec<_> = left
        .map(|id| {
            say!("reader-ship-length", ship = rules.noun(id), length = rules.lengths()[id.index()])
        })
        .collect();
    // Where sinkings are not named, it may not be known which ships they were.
    match total.saturating_sub(sinkings.count()) {
        count if count == left.len() && count > 0 => {
            say!("reader-afloat-named", count = count, total = total, ships = listed(left))
        }
        count => say!("reader-afloat", count = count, total = total),
    }
}

fn whereabouts(scene: &Scene) -> String {
    let ships = scene.ships.iter().filter_map(|ship| {
        let cells: Vec<_> = ship.placement.cells(&scene.grid).collect();
        let [from, to] = [cells.first()?, cells.last()?].map(|&cell| scene.grid.shown(cell));
        let name = noun(scene, ship)?;
        Some(match (ship.look == Look::Sunk, cells.len()) {
            (false, 1) => say!("reader-ship-on", ship = name, place = from),
            (true, 1) => say!("reader-wreck-on", ship = name, place = from),
            (false, _) => say!("reader-ship-from", ship = name, from = from, to = to),
            (true, _) => say!("reader-wreck-from", ship = name, from = from, to = to),
        })
    });
    let ships: Vec<_> = ships.collect();
    if ships.is_empty() { say!("reader-no-ships").into() } else { ships.join(" ") }
}

fn peak(scene: &Scene) -> String {
    let top = scene.hottest();
    let Some(value) = heat_words(scene, top).filter(|_| top > 0.0) else {
        return say!("reader-no-map").into();
    };
    let cells = scene.grid.cells().zip(scene.open_heat());
    let peaks: Vec<_> = cells.filter(|&(_, heat)| heat == Some(top)).collect();
    let told = peaks
        .iter()
        .take(PEAKS_TOLD)
        .map(|&(cell, _)| say!("reader-hit", place = place(scene, cell), outcome = value.as_str()));
    [say!("reader-peak", count = peaks.len())].into_iter().chain(told).collect::<Vec<_>>().join(" ")
}

fn place(scene: &Scene, cell: Cell) -> String {
    let point = scene.grid.point(cell).filter(|_| scene.is_quiz);
    point.map_or_else(|| scene.grid.shown(cell), steps)
}

/// The way from the origin. It leaves the signs and the order of x and y for the pupil to work out,
/// as a mark on the plane does.
fn steps(Point { x, y }: Point) -> String {
    let across = x.unsigned_abs();
    let upward = y.unsigned_abs();
    match (x.signum(), y.signum()) {
        (1, 1) => say!("reader-steps-right-up", across = across, upward = upward),
        (1, -1) => say!("reader-steps-right-down", across = across, downward = upward),
        (-1, 1) => say!("reader-steps-left-up", across = across, upward = upward),
        (-1, -1) => say!("reader-steps-left-down", across = across, downward = upward),
        (1, _) => say!("reader-steps-right", across = across),
        (-1, _) => say!("reader-steps-left", across = across),
        (_, 1) => say!("reader-steps-up", upward = upward),
        (_, -1) => say!("reader-steps-down", downward = upward),
        _ => say!("reader-steps-none").into(),
    }
}

/// The mark and the arrows of an exercise, as sentences.
pub fn exercise(scene: &Scene) -> impl Iterator<Item = String> {
    let mark = scene.pins.iter().find(|(_, pin)| scene.is_quiz && *pin == Pin::Chosen);
    let mark = mark.and_then(|&(cell, _)| scene.grid.point(cell));
    let mark = mark.map(|point| say!("reader-mark", steps = steps(point)));
    let walk = match (scene.right_walk, scene.walk) {
        (Some(way), _) if way.exercise.has_diagram() => {
            Some(say!("reader-right-answer", answer = way.written()))
        }
        (Some(way), _) => Some(say!("reader-right-walk", steps = steps(way.given))),
        (_, wrong) => wrong.map(|slip| say!("reader-wrong-walk", steps = steps(slip.given))),
    };
    let asked = scene.task.filter(|task| mark.is_some() && task.exercise.has_diagram());
    let question = asked.map(|task| format!("{}.", (task.exercise.kind().question)(task)));
    let track = asked.filter(|task| task.exercise == Exercise::Line);
    let torpedo_start = track.map(|task| match task.diagram.line.subject {
        Axis::X => say!("reader-torpedo-from-bottom").to_owned(),
        Axis::Y => say!("reader-torpedo-from-left").to_owned(),
    });
    question.or(mark).into_iter().chain(torpedo_start).chain(walk)
}

/// Every cell's place and what is on it, row by row.
pub fn cells(scene: &Scene) -> impl Iterator<Item = String> {
    scene.grid.cells().zip(scene.open_heat()).map(|(cell, heat)| {
        let place = place(scene, cell);
        match contents(scene, cell, heat).join(", ") {
            nothing if nothing.is_empty() => place,
            contents => say!("reader-cell", place = place, contents = contents),
        }
    })
}

fn heat_words(scene: &Scene, value: f64) -> Option<String> {
    match scene.heat.as_ref()?.kind {
        HeatKind::Score => Some(say!("reader-cell-score", score = decimal(value, 0))),
        HeatKind::Targets => (value > 0.0).then(|| say!("reader-cell-target").into()),
        HeatKind::Estimate { .. } | HeatKind::Exact { .. } => Some(percent(value, 0)),
    }
}

fn contents(scene: &Scene, cell: Cell, heat: Option<f64>) -> Vec<String> {
    let shot = scene.shots.iter().find(|shot| shot.cell == cell);
    let is_unsaid = |ship: &&SceneShip| {
        ship.placement.covers(cell)
            && shot.and_then(|shot| shot.ship) != Some(ShipId(ship.key as u8))
    };
    let ships = scene.ships.iter().filter(is_unsaid).map(|ship| match noun(scene, ship) {
        Some(name) if ship.look == Look::Wrong => say!("reader-cell-misplaced", ship = name),
        Some(name) => name.to_string(),
        None if ship.look == Look::RuledOut => say!("reader-cell-ruled-out").into(),
        None => say!("reader-cell-possible").into(),
    });
    let pins = scene.pins.iter().filter(|(at, _)| *at == cell).filter_map(|(_, pin)| match pin {
        Pin::Latest => Some(say!("reader-cell-latest")),
        Pin::Next => Some(say!("reader-cell-next")),
        Pin::Chosen => Some(say!("reader-cell-marked")),
        Pin::Unconfirmed | Pin::Cursor | Pin::Noted => None,
    });
    let clue = scene.clue.contains(&cell).then(|| say!("reader-cell-clue"));
    let sounding = scene.soundings.iter().find(|it| scene.grid.point(cell) == Some(it.at));
    let sounding = sounding.map(|it| say!("reader-cell-sounding", count = it.steps));
    let heat = heat.and_then(|value| heat_words(scene, value)).or(sounding);
    let mut contents = Vec::from_iter(shot.map(|shot| outcome(scene, shot)));
    contents.extend(ships.chain(pins.chain(clue).map(str::to_owned)).chain(heat));
    contents.dedup();
    contents
}
