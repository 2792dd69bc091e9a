//! The look that all charts share.

use bevy_egui::egui::{Rect, RichText, Ui};
use egui_plot::{AxisHints, GridMark, Plot, PlotResponse, PlotUi};

use super::layout;
use super::theme::{self, Palette};
use crate::words::decimal;

/// An axis with its name, in type of that size.
pub fn axis<'a>(ui: &Ui, hints: AxisHints<'a>, name: &str, size: f32) -> AxisHints<'a> {
    let palette = Palette::current(ui.ctx());
    let hints = hints.tick_label_font(theme::regular(size)).tick_label_color(palette.text);
    // Labels are given room by the choice of ticks, so none needs to fade out.
    let hints = hints.label_spacing(1.0..=2.0);
    // Ticks fall on whole numbers.
    let hints = hints.formatter(|mark, _| decimal(mark.value, 0));
    if name.is_empty() {
        hints
    } else {
        // Room for the ticks and the name. A y axis sets its own.
        hints.min_thickness(size * 2.7).label(RichText::new(name).size(size).color(palette.muted))
    }
}

/// Ticks at round numbers, about `count` of them between the bounds.
pub fn round_ticks(count: f32) -> impl Fn(egui_plot::GridInput) -> Vec<GridMark> {
    move |input| {
        let (low, high) = input.bounds;
        let rough = (high - low) / f64::from(count.max(1.5));
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .map(|factor| factor * power)
            .into_iter()
            .find(|&step| step >= rough);
        ticks(input.bounds, step.unwrap_or(1.0).max(1.0))
    }
}

/// A tick at each multiple of `step`.
pub fn ticks((low, high): (f64, f64), step: f64) -> Vec<GridMark> {
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    multiples
        .take(100)
        .map(|multiple| GridMark { value: multiple as f64 * step, step_size: step })
        .collect()
}

/// Draws a chart that holds still: no panning, zooming or read-outs under the pointer.
pub fn show<'a, R>(
    ui: &mut Ui,
    rect: Rect,
    plot: Plot<'a>,
    (xs, ys): (std::ops::RangeInclusive<f64>, std::ops::RangeInclusive<f64>),
    contents: impl FnOnce(&mut PlotUi<'a>) -> R + 'a,
) -> Option<PlotResponse<R>> {
    if rect.width() < 120.0 || rect.height() < 60.0 {
        return None;
    }
    let plot = plot
        .width(rect.width())
        .height(rect.height())
        .min_size(bevy_egui::egui::Vec2::splat(20.0))
        .sense(bevy_egui::egui::Sense::CLICK)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .grid_color(Palette::current(ui.ctx()).border)
        .grid_spacing(1.0..=2.0);
    Some(plot.show(&mut layout::column(ui, rect), move |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [*xs.start(), *ys.start()],
            [*xs.end(), *ys.end()],
        ));
        contents(plot)
    }))
}

/// Where the chart was clicked, in its own units.
pub fn clicked<R>(chart: &PlotResponse<R>) -> Option<egui_plot::PlotPoint> {
    let position = chart.response.interact_pointer_pos().filter(|_| chart.response.clicked())?;
    Some(chart.transform.value_from_position(position))
}
