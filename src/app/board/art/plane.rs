//! The sea, the grid, the axes, a clue and the heat.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{scatter, seas};
use crate::app::board::Geometry;
use crate::app::ui::theme::{Palette, YELLOW};
use crate::rules::Cell;

/// One cell of a heatmap. The default is no tile at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    /// Its place on the heat ramp, from 0 to 1.
    pub shade: f32,
    pub opacity: f32,
}

impl Tile {
    pub fn is_visible(self) -> bool {
        self.opacity > 0.0
    }
}

/// The sea with a grid over it: graph paper for points, a chequer of lines for squares.
pub fn paper(geometry: &Geometry, palette: &Palette) -> Vec<Shape> {
    let Geometry { grid, paper, pitch, .. } = *geometry;
    let mut shapes = vec![seas::sheet(geometry.sea, paper, palette)];
    shapes.extend(waves(geometry, palette));
    shapes.push(Shape::rect_stroke(
        paper,
        12.0,
        Stroke::new(1.5, palette.border),
        StrokeKind::Middle,
    ));
    let area = geometry.lattice().expand(pitch / 2.0);
    let (first, extra) = if grid.has_points() { (geometry.origin, 0) } else { (area.min, 1) };
    let stroke = Stroke::new(1.0, palette.grid_line);
    let steps = |count: u8| (0..count + extra).map(|step| f32::from(step) * pitch);
    shapes.extend(
        steps(grid.width()).map(|step| Shape::vline(first.x + step, area.y_range(), stroke)),
    );
    shapes.extend(
        steps(grid.height()).map(|step| Shape::hline(area.x_range(), first.y + step, stroke)),
    );
    shapes
}

/// A sign of the weather here and there, where no ship or shot can be.
fn waves(geometry: &Geometry, palette: &Palette) -> Vec<Shape> {
    let Geometry { grid, pitch, sea, .. } = *geometry;
    let between = if grid.has_points() { vec2(0.5, 0.5) } else { vec2(0.0, 0.28) };
    let places = grid.cells().enumerate().filter(|&(index, _)| scatter(index, 9) < 0.22);
    let places = places.map(|(_, cell)| geometry.centre(cell) + between * pitch);
    // The numbers of the axes stand under the one and left of the other.
    let is_by_numbers = |at: Pos2| {
        geometry.crossing().is_some_and(|zero| {
            [at.y - zero.y, zero.x - at.x].iter().any(|gap| (0.0..pitch).contains(gap))
        })
    };
    let inside = places
        .filter(|&at| geometry.lattice().expand(pitch * 0.3).contains(at) && !is_by_numbers(at));
    inside.flat_map(|at| seas::weather(sea, at, pitch, palette)).collect()
}

/// The x and y axes, each in its colour, with arrows and ticks.
pub fn axes(geometry: &Geometry, palette: &Palette) -> Vec<Shape> {
    let Some(crossing) = geometry.crossing() else { return Vec::new() };
    let grid = geometry.grid;
    let pitch = geometry.pitch;
    let lattice = geometry.lattice();
    let axis = |first: Pos2, way: Vec2, count: u8, colour| {
        let stroke = Stroke::new((pitch * 0.055).max(1.5), colour);
        let at = move |step: f32| first + way * pitch * step;
        let across = way.rot90() * pitch * 0.1;
        let ticks = (0..count)
            .map(move |step| at(step.into()))
            .map(move |at| Shape::line_segment([at - across, at + across], stroke));
        arrow(at(-0.5), at(f32::from(count) - 0.2), pitch * 0.28, stroke).into_iter().chain(ticks)
    };
    let x = axis(pos2(lattice.left(), crossing.y), Vec2::X, grid.width(), palette.x);
    x.chain(axis(pos2(crossing.x, lattice.bottom()), -Vec2::Y, grid.height(), palette.y)).collect()
}

/// A wash over the cells that a clue points to, which make a rectangle.
pub fn clue(geometry: &Geometry, cells: &[Cell], palette: &Palette) -> Vec<Shape> {
    let centres: Vec<_> = cells.iter().map(|&cell| geometry.centre(cell)).collect();
    let area = Rect::from_points(&centres).expand(geometry.pitch * 0.44);
    let corner = geometry.pitch * 0.3;
    let wash = YELLOW.gamma_multiply(if palette.dark { 0.07 } else { 0.4 });
    let edge = Shape::rect_stroke(area, corner, (2.0, palette.focus), StrokeKind::Middle);
    if cells.is_empty() { Vec::new() } else { vec![Shape::rect_filled(area, corner, wash), edge] }
}

pub fn arrow(from: Pos2, tip: Pos2, head: f32, stroke: Stroke) -> [Shape; 2] {
    let back = (from - tip).normalized() * head;
    let side = back.rot90() * 0.45;
    [
        Shape::line_segment([from, tip + back * 0.8], stroke),
        Shape::convex_polygon(
            vec![tip, tip + back + side, tip + back - side],
            stroke.color,
            Stroke::NONE,
        ),
    ]
}

/// One tile for each cell, from its shade and its opacity.
pub fn heat(geometry: &Geometry, tiles: &[Tile], palette: &Palette) -> Vec<Shape> {
    // Rounder, smaller tiles let a plane's lines show, so that it does not turn into squares.
    let (side, corner) = if geometry.grid.has_points() { (0.86, 0.26) } else { (0.92, 0.1) };
    let size = Vec2::splat(geometry.pitch * side);
    let tiles = geometry.grid.cells().zip(tiles).filter(|(_, tile)| tile.is_visible());
    let tile = |(cell, &Tile { shade, opacity }): (Cell, &Tile)| {
        let colour = palette.heat(shade).gamma_multiply(opacity);
        Shape::rect_filled(
            Rect::from_center_size(geometry.centre(cell), size),
            geometry.pitch * corner,
            colour,
        )
    };
    tiles.map(tile).collect()
}
