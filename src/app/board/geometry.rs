//! Where a board's cells fall on the screen, in egui's points.

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::Scene;
use crate::play::Spot;
use crate::play::voyage::Sea;
use crate::rules::{Cell, Grid, Placement, Point};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub grid: Grid,
    /// Where on the voyage the board lies, which gives its paper a look.
    pub sea: Option<Sea>,
    /// The sheet that the board is drawn on, lettering included.
    pub paper: Rect,
    /// The middle of the top left cell.
    pub origin: Pos2,
    /// The distance from one cell to the next.
    pub pitch: f32,
}

impl Geometry {
    /// The largest board that fits the room, in its middle.
    pub fn fit(scene: &Scene, room: Rect) -> Self {
        let grid = &scene.grid;
        // In cells, from the outermost middles to the edge: room for lettering and arrows.
        let (before, after) = if grid.has_points() {
            (vec2(1.15, 0.95), vec2(0.95, 1.15))
        } else if scene.lettered {
            (vec2(1.25, 1.2), vec2(0.7, 0.75))
        } else {
            (Vec2::splat(0.8), Vec2::splat(0.8))
        };
        let span = vec2(f32::from(grid.width() - 1), f32::from(grid.height() - 1)) + before + after;
        let pitch = (room.size() / span.max(Vec2::splat(5.0))).min_elem().max(1.0);
        let paper = Rect::from_center_size(room.center(), span * pitch);
        Self { grid: *grid, sea: scene.sea, paper, origin: paper.min + before * pitch, pitch }
    }

    pub fn at(&self, spot: Spot) -> Pos2 {
        self.origin + vec2(spot.col, spot.row) * self.pitch
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.at(Spot { row: cell.row.into(), col: cell.col.into() })
    }

    /// The middle of a ship.
    pub fn midship(&self, ship: &Placement) -> Pos2 {
        let along = if ship.vertical { Vec2::Y } else { Vec2::X };
        self.at(Spot { row: ship.row.into(), col: ship.col.into() })
            + along * self.pitch * f32::from(ship.length - 1) / 2.0
    }

    /// Where a point of the plane falls, on the board or off it.
    pub fn plot(&self, point: Point) -> Option<Pos2> {
        let corner = self.grid.point(Cell { row: 0, col: 0 })?;
        Some(self.at(Spot {
            row: corner.y as f32 - point.y as f32,
            col: point.x as f32 - corner.x as f32,
        }))
    }

    /// The middles of the outermost cells.
    pub fn lattice(&self) -> Rect {
        Rect::from_min_max(
            self.origin,
            self.centre(Cell { row: self.grid.height() - 1, col: self.grid.width() - 1 }),
        )
    }

    /// Where the axes cross. An axis that is off the board is drawn along its edge.
    pub fn crossing(&self) -> Option<Pos2> {
        let zero = self.plot(Point { x: 0, y: 0 })?;
        let lattice = self.lattice();
        let near = lattice.expand(self.pitch / 2.0);
        let edge = lattice.expand(self.pitch / 2.0).left_bottom();
        let x = if near.x_range().contains(zero.x) { zero.x } else { edge.x };
        Some(Pos2::new(x, if near.y_range().contains(zero.y) { zero.y } else { edge.y }))
    }

    pub fn spot(&self, position: Pos2) -> Spot {
        let cells = (position - self.origin) / self.pitch;
        Spot { row: cells.y, col: cells.x }
    }

    pub fn cell(&self, position: Pos2) -> Option<Cell> {
        let spot = self.spot(position);
        self.grid.cell_at(spot.row.round() as i32, spot.col.round() as i32)
    }
}
