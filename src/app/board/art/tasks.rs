//! What a task shows on the plane, and what an answer to it would do.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::plane::arrow;
use super::seas;
use crate::app::board::{Geometry, Scene};
use crate::app::ui::theme::{INK, Palette, YELLOW};
use crate::rules::{Axis, Line, Point};
use crate::tasks::{Attempt, Diagram, Exercise, Task, Turn};

/// The scene's task and the reach of its two latest soundings.
pub fn diagram(geometry: &Geometry, scene: &Scene, palette: &Palette) -> Vec<Shape> {
    let pen = Pen { geometry, palette };
    let mut shapes = Vec::new();
    for (sounding, (radius, ink)) in
        scene.soundings.iter().zip([(0.16, palette.accent), (0.27, palette.muted)])
    {
        let reached =
            scene.grid.all_points().filter(|&point| sounding.at.steps_to(point) == sounding.steps);
        shapes.extend(reached.map(|point| pen.ring(point, radius, ink)));
    }
    shapes.extend(scene.task.map(|task| pen.task(task)).unwrap_or_default());
    shapes
}

/// The first `share` of what the answer would do. It ends in a ring of that colour.
pub fn walk(
    geometry: &Geometry,
    answer: Attempt,
    share: f32,
    ink: Color32,
    palette: &Palette,
) -> Vec<Shape> {
    let pen = Pen { geometry, palette };
    let Diagram { from, current, line, .. } = answer.diagram;
    let mut end = answer.given;
    let mut shapes = match answer.exercise {
        Exercise::Name | Exercise::Plot | Exercise::Distance => pen.steps(from, end, share),
        Exercise::Move => {
            let sailed = end.minus(current);
            let drift =
                (current != Point::ORIGIN && share >= 1.0).then(|| pen.drift(sailed, current));
            [pen.steps(from, sailed, share), drift.unwrap_or_default()].concat()
        }
        Exercise::Reflect => pen.dashes(&[pen.at(from), pen.at(end)], ink),
        Exercise::Turn => pen.dashes(&[from, Point::ORIGIN, end].map(|point| pen.at(point)), ink),
        Exercise::Line => match answer.wrong_line {
            Some(wrong) => return pen.line(wrong, Stroke::new(geometry.pitch * 0.08, palette.bad)),
            None => {
                // The way leads to where the line crosses its axis, and then along one step of its slope.
                end = line.at(0);
                let slope =
                    (line.slope != 0 && share >= 1.0).then(|| pen.steps(end, line.at(1), 1.0));
                [pen.steps(Point::ORIGIN, end, share), slope.unwrap_or_default()].concat()
            }
        },
    };
    shapes.extend((share >= 1.0 && pen.is_in_sight(pen.at(end))).then(|| pen.ring(end, 0.3, ink)));
    shapes
}

/// The arc that a turn about `centre` takes a place along.
pub fn arc(centre: Pos2, from: Pos2, turn: Turn) -> Vec<Pos2> {
    // The screen's y runs down, so an anticlockwise turn has a negative angle.
    let angle = -FRAC_PI_2 * f32::from(turn.quarters());
    let at = |step: u8| centre + Rot2::from_angle(angle * f32::from(step) / 16.0) * (from - centre);
    (0..=16).map(at).collect()
}

/// A small yellow submarine, seen from the side.
pub fn submarine(at: Pos2, size: f32) -> Vec<Shape> {
    let edge = Stroke::new((size * 0.04).max(1.0), INK);
    let part = |x: f32, y: f32, width: f32, height: f32| {
        let rect = Rect::from_center_size(at + vec2(x, y) * size, vec2(width, height) * size);
        Shape::Rect(RectShape::new(
            rect,
            rect.size().min_elem() / 2.0,
            YELLOW,
            edge,
            StrokeKind::Outside,
        ))
    };
    let mut shapes =
        vec![part(0.02, -0.2, 0.2, 0.26), part(-0.38, 0.0, 0.1, 0.34), part(0.0, 0.0, 0.74, 0.34)];
    shapes.extend(
        [-0.17, 0.0, 0.17]
            .map(|x| Shape::circle_filled(at + vec2(x, 0.0) * size, size * 0.055, INK)),
    );
    shapes
}

/// A yellow turret, with its barrel pointing that way.
pub fn gunboat(at: Pos2, way: Vec2, size: f32) -> Vec<Shape> {
    let layer = |(rim, ink): (f32, Color32)| {
        let barrel = Shape::line_segment(
            [at, at + way * size * (0.55 + rim)],
            (size * (0.13 + 2.0 * rim), ink),
        );
        [barrel, Shape::circle_filled(at, size * (0.24 + rim), ink)]
    };
    [(0.04, INK), (0.0, YELLOW)].into_iter().flat_map(layer).collect()
}

/// A yellow torpedo at `center`, pointing along the unit vector `direction`.
fn draw_torpedo(center: Pos2, direction: Vec2, size: f32) -> Vec<Shape> {
    // Each part is the upper half of a convex outline that is symmetric about the torpedo's axis.
    const FINS: &[(f32, f32)] = &[(-0.4, 0.2), (-0.14, 0.04)];
    const BODY: &[(f32, f32)] =
        &[(-0.33, 0.05), (-0.16, 0.13), (0.2, 0.13), (0.32, 0.09), (0.38, 0.02)];
    let stroke = Stroke::new((size * 0.035).max(1.0), INK);
    let draw_part = |half_outline: &[(f32, f32)]| {
        let upper = half_outline.iter().copied();
        let lower = half_outline.iter().rev().map(|&(along, across)| (along, -across));
        let to_screen =
            |(along, across)| center + (direction * along + direction.rot90() * across) * size;
        Shape::convex_polygon(upper.chain(lower).map(to_screen).collect(), YELLOW, stroke)
    };
    [FINS, BODY].map(draw_part).into()
}

struct Pen<'a> {
    geometry: &'a Geometry,
    palette: &'a Palette,
}

impl Pen<'_> {
    fn at(&self, point: Point) -> Pos2 {
        self.geometry.plot(point).unwrap_or_default()
    }

    fn is_in_sight(&self, at: Pos2) -> bool {
        self.geometry.paper.expand(self.geometry.pitch * 0.1).contains(at)
    }

    fn task(&self, task: Task) -> Vec<Shape> {
        let Diagram { from, current, line, turn } = task.diagram;
        let pitch = self.geometry.pitch;
        let accent = self.palette.accent;
        match task.exercise {
            Exercise::Name | Exercise::Plot => Vec::new(),
            Exercise::Move if current == Point::ORIGIN => submarine(self.at(from), pitch),
            Exercise::Move => [self.stream(current), submarine(self.at(from), pitch)].concat(),
            Exercise::Distance => {
                let [gun, mark] = [from, task.point].map(|point| self.at(point));
                [
                    self.dashes(&[gun, mark], YELLOW),
                    gunboat(gun, (mark - gun).normalized(), pitch * 1.2),
                ]
                .concat()
            }
            Exercise::Reflect => {
                let glow = self.line(line, Stroke::new(pitch * 0.26, accent.gamma_multiply(0.3)));
                [glow, self.line(line, Stroke::new(pitch * 0.07, self.palette.text))].concat()
            }
            Exercise::Turn => {
                let origin = self.at(Point::ORIGIN);
                let spoke = (self.at(from) - origin).normalized() * pitch * 0.72;
                let arc = arc(origin, origin + spoke, turn);
                let stroke = Stroke::new(pitch * 0.09, accent);
                let mut shapes = self.dashes(&[origin, self.at(from)], accent);
                shapes.extend(arrow(arc[13], arc[16], pitch * 0.3, stroke));
                shapes.push(Shape::line(arc[..14].to_vec(), stroke));
                shapes
            }
            Exercise::Line => {
                let mut shapes = self.line(line, Stroke::new(pitch * 0.07, accent));
                let stops = task.targets(&self.geometry.grid);
                shapes.extend(stops.iter().map(|&stop| self.ring(stop, 0.14, accent)));
                shapes.extend(self.draw_torpedo_direction(line, &stops));
                shapes
            }
        }
    }

    /// A torpedo before the first of `stops`, and an arrowhead between each stop and the next.
    fn draw_torpedo_direction(&self, line: Line, stops: &[Point]) -> Vec<Shape> {
        let Some(&first_stop) = stops.first() else { return Vec::new() };
        let pitch = self.geometry.pitch;
        let stride = self.at(line.at(1)) - self.at(line.at(0));
        let direction = stride.normalized();
        let stroke = Stroke::new(pitch * 0.07, self.palette.accent);
        let mut shapes =
            draw_torpedo(self.at(first_stop) - direction * pitch * 0.55, direction, pitch);
        for &stop in &stops[1..] {
            let tip = self.at(stop) - stride / 2.0 + direction * pitch * 0.14;
            shapes.extend(arrow(tip - direction * pitch * 0.3, tip, pitch * 0.28, stroke));
        }
        shapes
    }

    /// Faint arrows all over the sea, between its points.
    fn stream(&self, current: Point) -> Vec<Shape> {
        let Geometry { grid, pitch, .. } = *self.geometry;
        let way = (self.at(current) - self.at(Point::ORIGIN)).normalized() * pitch * 0.3;
        let places = grid.all_points().filter(|point| (point.x + point.y) % 2 == 0);
        let places = places.map(|point| self.at(point) + Vec2::splat(pitch / 2.0));
        let stroke = Stroke::new(pitch * 0.05, self.palette.accent.gamma_multiply(0.55));
        let inside = places.filter(|&at| self.geometry.lattice().contains(at));
        inside.flat_map(|at| arrow(at - way, at + way, pitch * 0.2, stroke)).collect()
    }

    fn drift(&self, from: Point, current: Point) -> Vec<Shape> {
        let [from, to] = [from, from.plus(current)].map(|point| self.at(point));
        let pitch = self.geometry.pitch;
        let shapes = arrow(from, to, pitch * 0.4, Stroke::new(pitch * 0.13, self.palette.accent));
        if self.is_in_sight(from) && self.is_in_sight(to) { shapes.into() } else { Vec::new() }
    }

    fn ring(&self, point: Point, radius: f32, ink: Color32) -> Shape {
        let pitch = self.geometry.pitch;
        Shape::circle_stroke(
            self.at(point),
            pitch * radius,
            (pitch * if radius < 0.3 { 0.045 } else { 0.08 }, ink),
        )
    }

    fn dashes(&self, path: &[Pos2], ink: Color32) -> Vec<Shape> {
        let pitch = self.geometry.pitch;
        // A typed answer may lie far off the board.
        if !path.iter().all(|&at| self.is_in_sight(at)) {
            return Vec::new();
        }
        Shape::dashed_line(path, (pitch * 0.06, ink), pitch * 0.2, pitch * 0.12)
    }

    /// As much of the line as lies over the board.
    fn line(&self, line: Line, stroke: Stroke) -> Vec<Shape> {
        let area = self.geometry.lattice().expand(self.geometry.pitch / 2.0);
        let start = self.at(line.at(0));
        let way = self.at(line.at(1)) - start;
        // On each axis of the screen, the line is inside between two multiples of `way`.
        let spans = [0, 1].map(|axis| {
            let [one, other] =
                [area.min[axis], area.max[axis]].map(|edge| (edge - start[axis]) / way[axis]);
            (one.min(other), one.max(other))
        });
        let (first, last) = (spans[0].0.max(spans[1].0), spans[0].1.min(spans[1].1));
        let segment = (first < last)
            .then(|| Shape::line_segment([start + way * first, start + way * last], stroke));
        segment.into_iter().collect()
    }

    /// The first `share` of a walk along x and then along y, one arrow a step.
    fn steps(&self, from: Point, to: Point, share: f32) -> Vec<Shape> {
        /// A walk to a point far off the board only has to be seen leaving it.
        const FAR: i32 = 2000;
        let mut stops = vec![from];
        for axis in Axis::BOTH {
            let (start, length) =
                (stops[stops.len() - 1], axis.of(to.minus(from)).clamp(-FAR, FAR));
            stops.extend(
                (1..=length.abs()).map(|step| start.plus(axis.point(step * length.signum(), 0))),
            );
        }
        stops.truncate((stops.len() as f32 * share) as usize + 1);
        let stops: Vec<_> = stops.into_iter().map(|stop| self.at(stop)).collect();
        let pitch = self.geometry.pitch;
        let water = seas::water(self.geometry.sea, 0.0, self.palette);
        let mut shapes = Vec::new();
        for is_rim in [true, false] {
            for pair in
                stops.windows(2).filter(|pair| pair.iter().all(|&stop| self.is_in_sight(stop)))
            {
                let ink = if pair[0].y == pair[1].y { self.palette.x } else { self.palette.y };
                let (colour, width) = if is_rim { (water, 0.24) } else { (ink, 0.13) };
                shapes.extend(arrow(
                    pair[0],
                    pair[1],
                    pitch * (0.28 + width),
                    Stroke::new(pitch * width, colour),
                ));
            }
        }
        shapes
    }
}
