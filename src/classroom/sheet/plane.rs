//! A coordinate plane as SVG, in black and grey for a photocopier.

use super::escaped;
use crate::rules::{Grid, Point};
use crate::tasks::{Exercise, Task};
use crate::words::{say, signed};

/// The picture is this many units square, about a millimetre each.
const SIZE: f64 = 112.0;
/// Room for the numbers, the arrows and their letters.
const MARGIN: f64 = 9.0;

/// What is drawn on a plane.
#[derive(Default)]
pub(super) struct Drawing {
    dots: Vec<(Point, String)>,
    /// The two ends of each line.
    lines: Vec<[Point; 2]>,
}

impl Drawing {
    /// Adds what the task shows, among the `others` on its plane.
    /// A key also shows the point that is to be marked.
    pub fn add(&mut self, grid: &Grid, task: Task, letter: char, others: &[Task], is_key: bool) {
        let is_shown = is_key || task.exercise.kind().is_typed();
        let mut name = letter.to_string();
        let mut point = task.point;
        if task.exercise == Exercise::Line {
            let track = task.targets(grid);
            let ends = track.first().zip(track.last()).map(|(&first, &last)| [first, last]);
            self.lines.extend(ends);
            // The letter stands near an end, on a point that no other line passes through.
            let is_shared = |at: &&Point| {
                others.iter().any(|other| *other != task && other.targets(grid).contains(at))
            };
            point = track.iter().rfind(|at| !is_shared(at)).copied().unwrap_or(point);
        } else if task.exercise.has_diagram() {
            self.dot(task.diagram.from, &name);
            name.push('′');
        }
        if is_shown {
            self.dot(point, &name);
        }
    }

    /// Two names of one point share its dot.
    fn dot(&mut self, point: Point, name: &str) {
        match self.dots.iter_mut().find(|(at, _)| *at == point) {
            Some((_, names)) => *names += &format!(", {name}"),
            None => self.dots.push((point, name.into())),
        }
    }
}

/// The board's plane, with the drawing on it.
pub(super) fn svg(grid: &Grid, drawing: &Drawing) -> String {
    let Some((xs, ys)) = grid.ranges() else { return String::new() };
    let steps = f64::from(grid.width().max(grid.height()).max(2) - 1);
    let step = (SIZE - 2.0 * MARGIN) / steps;
    let across = |x: i32| MARGIN + f64::from(x - xs.start()) * step;
    let down = |y: i32| MARGIN + f64::from(ys.end() - y) * step;
    let left = MARGIN;
    let right = across(*xs.end());
    let top = MARGIN;
    let bottom = down(*ys.start());
    // Where an axis is off the board, its numbers run along the edge.
    let axis_x = across(if xs.contains(&0) { 0 } else { *xs.start() });
    let axis_y = down(if ys.contains(&0) { 0 } else { *ys.start() });

    let lines: String = (xs.clone().map(|x| format!("M{:.1} {top}V{bottom:.1}", across(x))))
        .chain(ys.clone().map(|y| format!("M{left} {:.1}H{right:.1}", down(y))))
        .collect();
    let mut axes = String::new();
    if ys.contains(&0) {
        axes += &format!("M{left} {axis_y:.1}H{:.1}m-2 -1.2l2 1.2l-2 1.2", right + 5.0);
    }
    if xs.contains(&0) {
        axes += &format!("M{axis_x:.1} {bottom:.1}V{}m-1.2 2l1.2 -2l1.2 2", top - 5.0);
    }

    let place = |point: Point| format!("{:.1} {:.1}", across(point.x), down(point.y));
    let tracks: String =
        drawing.lines.iter().map(|&[from, to]| format!("M{}L{}", place(from), place(to))).collect();

    let size = (step * 0.5).min(3.6);
    let has_origin = xs.contains(&0) && ys.contains(&0);
    let mut text =
        label(right + 7.0, axis_y + 1.2, "middle", 4.4, "<tspan font-style=\"italic\">x</tspan>");
    // A point's letter goes to the right of this axis.
    text +=
        &label(axis_x - 3.4, top - 4.0, "middle", 4.4, "<tspan font-style=\"italic\">y</tspan>");
    // Numbers of three digits would run into each other.
    let widest = xs.clone().map(|x| signed(x).chars().count()).max().unwrap_or(1);
    let every = (widest as f64 * size * 0.6 / step).ceil() as i32;
    let below = axis_y + 1.2 + size;
    for x in xs.clone().filter(|&x| x % every == 0 && !(has_origin && x == 0)) {
        text += &label(across(x), below, "middle", size, &signed(x));
    }
    // On a fine grid, the origin's 0 would turn the −1 beside it into −10.
    let is_crowded = has_origin && xs.contains(&-1) && step < 7.0;
    for y in ys.clone().filter(|&y| !(is_crowded && y == 0)) {
        let baseline = if has_origin && y == 0 { below } else { down(y) + size * 0.35 };
        text += &label(axis_x - 1.6, baseline, "end", size, &signed(y));
    }
    let mut dots = String::new();
    for (point, letter) in &drawing.dots {
        let (x, y) = (across(point.x), down(point.y));
        dots += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"1.2\"/>");
        // Next to an axis, the letter goes on the side away from its numbers.
        let (x, anchor) = if point.x == -1 { (x - 1.2, "end") } else { (x + 1.2, "start") };
        let y = if point.y == -1 { y + 1.0 + size } else { y - 1.2 };
        text += &label(
            x,
            y,
            anchor,
            size * 1.25,
            &format!("<tspan font-weight=\"bold\">{letter}</tspan>"),
        );
    }
    let (low_x, high_x) = xs.into_inner();
    let (low_y, high_y) = ys.into_inner();
    let description = escaped(&if (low_x, high_x) == (low_y, high_y) {
        say!("sheet-plane-square", low = low_x, high = high_x)
    } else {
        say!("sheet-plane", left = low_x, right = high_x, bottom = low_y, top = high_y)
    });
    format!(
        "<svg viewBox=\"0 0 {SIZE} {SIZE}\" role=\"img\" aria-label=\"{description}\">\
         <path d=\"{lines}\" fill=\"none\" stroke=\"#888\" stroke-width=\"0.18\"/>\
         <path d=\"{axes}{tracks}\" fill=\"none\" stroke=\"#000\" stroke-width=\"0.45\"/>\
         <g stroke=\"#fff\" stroke-width=\"1\" stroke-linejoin=\"round\" paint-order=\"stroke\">{text}</g>\
         {dots}</svg>"
    )
}

fn label(x: f64, y: f64, anchor: &str, size: f64, markup: &str) -> String {
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" font-size=\"{size:.1}\">{markup}</text>"
    )
}
