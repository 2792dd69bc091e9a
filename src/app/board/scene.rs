//! What a board shows. Whatever is not in the scene cannot reach the screen.

use bevy::prelude::Component;

use super::art::plane::Tile;
use crate::odds;
use crate::play::voyage::{Sea, Sounding};
use crate::rules::{
    Cell, Fleet, Grid, Heat, Observation, Outcome, Placement, Point, Rules, ShipId, Shot,
};
use crate::tasks::{Attempt, Exercise, Task};

/// What the user can do to a board.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Picking {
    #[default]
    Nothing,
    /// No cell is highlighted, but a click is still reported, so that the game can say what to do instead.
    Unlit,
    /// Choose a cell: by a click, or by arrows and Enter.
    Cells,
    /// Like `Cells`, but a finger on a small cell has to confirm it, because the choice cannot be
    /// undone.
    Confirmed,
    /// Move its ships.
    Ships,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Afloat,
    Sunk,
    /// Afloat and unknown to the attacker, so that only the viewer sees its outline.
    Hidden,
    /// Placed against the rules.
    Wrong,
    /// A place where a ship might be.
    Possible,
    /// A place that a shot has just ruled out.
    RuledOut,
}

/// The outline that a ship is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hull {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    Boat,
}

impl Hull {
    pub fn of(rules: &Rules, ship: ShipId) -> Self {
        match (rules.name(ship), rules.lengths()[ship.index()]) {
            ("Submarine", _) => Self::Submarine,
            ("Destroyer", _) => Self::Destroyer,
            (_, 1 | 2) => Self::Boat,
            (_, 3) => Self::Cruiser,
            (_, 4) => Self::Battleship,
            _ => Self::Carrier,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneShip {
    /// The same from frame to frame, so that a ship glides instead of jumping.
    pub key: usize,
    pub hull: Hull,
    pub placement: Placement,
    pub look: Look,
}

impl SceneShip {
    pub fn new(rules: &Rules, ship: ShipId, placement: Placement, look: Look) -> Self {
        Self { key: ship.index(), hull: Hull::of(rules, ship), placement, look }
    }
}

/// Something that points at a cell. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    /// The yellow cross.
    Latest,
    /// Sights on the shot to come.
    Next,
    /// A diamond on a person's choice.
    Chosen,
    /// A triangle on a tap that has not been confirmed.
    Unconfirmed,
    /// Corner brackets under the pointer or the keyboard's cursor.
    Cursor,
    /// A frame around a cell that a caption is about.
    Noted,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Scene {
    pub grid: Grid,
    /// What a screen reader calls it. A board with no name is only a picture.
    pub name: Option<String>,
    /// For the names of its ships.
    pub rules: Option<Rules>,
    /// Whether a pupil is being asked for its points, so that a screen reader must not name them.
    pub is_quiz: bool,
    pub ships: Vec<SceneShip>,
    /// Whether those are the whole fleet, and not only wrecks.
    pub fleet_in_view: bool,
    pub shots: Vec<Shot>,
    pub heat: Option<Heat>,
    /// The value that gets the hottest colour, if not the map's own highest.
    pub heat_scale: Option<f64>,
    pub shows_numbers: bool,
    /// Whether the rows and columns, or the axes, are named.
    pub lettered: bool,
    pub pins: Vec<(Cell, Pin)>,
    /// Where on the voyage it lies.
    pub sea: Option<Sea>,
    /// The task whose boat, mirror, whirlpool or track is drawn.
    pub task: Option<Task>,
    /// An answer, which is drawn as what it would do.
    pub walk: Option<Attempt>,
    /// The way to the right answer, which is drawn step by step in its place.
    pub right_walk: Option<Attempt>,
    /// What the latest misses have heard in the fog, the latest first.
    pub soundings: Vec<Sounding>,
    /// The player's flag, by its place among the flags.
    pub flag: Option<usize>,
    /// The cells that a clue points to.
    pub clue: Vec<Cell>,
}

impl Scene {
    pub fn empty(grid: &Grid) -> Self {
        Self {
            grid: *grid,
            name: None,
            rules: None,
            is_quiz: false,
            ships: Vec::new(),
            shots: Vec::new(),
            heat: None,
            heat_scale: None,
            shows_numbers: false,
            lettered: true,
            pins: Vec::new(),
            sea: None,
            task: None,
            walk: None,
            right_walk: None,
            soundings: Vec::new(),
            flag: None,
            clue: Vec::new(),
            fleet_in_view: false,
        }
    }

    /// An empty board with the walk from the origin to that point.
    pub fn walking_to(grid: &Grid, point: Point) -> Self {
        Self { walk: Some(Task::plain(Exercise::Plot, point).solved()), ..Self::empty(grid) }
    }

    /// Shows a task with its mark, and what the pupil's `slip` would do or, with help, the right way.
    pub fn ask(&mut self, task: Task, slip: Option<Attempt>, needs_help: bool) {
        let mark = task.mark().and_then(|point| self.grid.cell_at_point(point));
        self.pins.extend(mark.map(|cell| (cell, Pin::Chosen)));
        self.task = Some(task);
        self.walk = slip.filter(|slip| slip.task() == task);
        self.right_walk = needs_help.then(|| task.solved());
    }

    /// The board as the attacker knows it: shots, and wrecks whose place follows from them.
    pub fn attacker(seen: &Observation) -> Self {
        let wrecks = odds::wrecks(seen).into_iter();
        let ships = wrecks.filter_map(|wreck| {
            Some(SceneShip::new(seen.rules(), wreck.ship, wreck.placement?, Look::Sunk))
        });
        Self { ships: ships.collect(), ..Self::shots(seen) }
    }

    /// The board with the whole fleet in view.
    pub fn revealed(seen: &Observation, fleet: &Fleet) -> Self {
        let ships = fleet.rules().ships().zip(fleet.layout()).map(|(ship, &placement)| {
            let sunk = (placement.mask(seen.rules().grid()) - *seen.hits()).is_empty();
            SceneShip::new(
                fleet.rules(),
                ship,
                placement,
                if sunk { Look::Sunk } else { Look::Afloat },
            )
        });
        Self { ships: ships.collect(), fleet_in_view: true, ..Self::shots(seen) }
    }

    /// The whole fleet as a viewer of the attack sees it: wrecks, and the outlines of the rest.
    pub fn watched(seen: &Observation, fleet: &Fleet) -> Self {
        let mut scene = Self::revealed(seen, fleet);
        for ship in scene.ships.iter_mut().filter(|ship| ship.look == Look::Afloat) {
            ship.look = Look::Hidden;
        }
        scene
    }

    fn shots(seen: &Observation) -> Self {
        let pins = seen.shots().last().map(|shot| (shot.cell, Pin::Latest)).into_iter().collect();
        let shots = seen.shots().to_vec();
        let rules = Some(*seen.rules());
        Self { shots, pins, rules, ..Self::empty(seen.rules().grid()) }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// A bit for each cell of the ship that has been hit, from its top or left end.
    pub fn damage(&self, ship: &SceneShip) -> u32 {
        let is_hit =
            |cell| self.shots.iter().any(|shot| shot.cell == cell && shot.outcome != Outcome::Miss);
        let cells = ship.placement.cells(&self.grid).zip(0..);
        cells.filter(|&(cell, _)| is_hit(cell)).map(|(_, bit)| 1 << bit).sum()
    }

    /// The map's numbers on the cells that have not been fired at.
    pub fn open_heat(&self) -> Vec<Option<f64>> {
        let Some(heat) = &self.heat else { return vec![None; self.grid.area()] };
        let mut values: Vec<_> = heat.cells.iter().copied().map(Some).collect();
        self.shots.iter().for_each(|shot| values[self.grid.index(shot.cell)] = None);
        values
    }

    /// The highest of those numbers.
    pub fn hottest(&self) -> f64 {
        self.open_heat().into_iter().flatten().fold(0.0, f64::max)
    }

    /// Each cell's place on the heat ramp. A cell where no ship can be has none.
    pub fn shades(&self) -> Vec<Option<f32>> {
        let scale = self.heat_scale.unwrap_or_else(|| self.hottest());
        let shade = |value: f64| (value > 0.0).then(|| (value / scale).min(1.0) as f32);
        self.open_heat().into_iter().map(|value| value.and_then(shade)).collect()
    }

    /// A tile for each cell, row by row.
    pub fn heat_tiles(&self) -> Vec<Tile> {
        let tile = |shade| Tile { shade, opacity: 1.0 };
        self.shades().into_iter().map(|shade| shade.map(tile).unwrap_or_default()).collect()
    }
}
