//! The two charts that only a run can give: the distribution of shots, and strength against cost.

use bevy::prelude::Commands;
use bevy_egui::egui::{CursorIcon, Rect, Ui, Vec2};
use egui_plot::{AxisHints, Bar, BarChart, Plot, PlotResponse, PlotTransform, Points};

use super::bars;
use crate::app::gameplay::race::Race;
use crate::app::gameplay::watch::Watch;
use crate::app::ui::gui::Display;
use crate::app::ui::theme::Palette;
use crate::app::ui::{chart, layout, spoken, theme};
use crate::arena::{Plan, Report};
use crate::words::{decimal, grouped, say};

/// A row of bars for each bot, the first along y = 0 and each next one lower by 1. A click on a bar
/// opens one of its games. Gives where the chart has put its values.
pub fn distribution(
    ui: &mut Ui,
    commands: &mut Commands,
    rect: Rect,
    plan: &Plan,
    report: &Report,
    size: f32,
) -> Option<PlotTransform> {
    let palette = ui.palette();
    let bots = &report.bots;
    let titles: Vec<_> = bots.iter().map(|bot| bot.title.as_str()).collect();
    let fewest = bots.iter().map(|bot| bot.quantiles.min).min().unwrap_or(0);
    let most = bots.iter().map(|bot| bot.quantiles.max).max().unwrap_or(0);
    spoken::table(ui, rect, say!("lab-tab-distribution"), || {
        let heads = [say!("replay-chart-shots")].into_iter().chain(titles.iter().copied());
        let rows = (fewest..=most).map(|shots| {
            let games = bots.iter().map(|bot| {
                bot.histogram.iter().find(|bar| bar.shots == shots).map_or(0, |bar| bar.games)
            });
            [shots.into()].into_iter().chain(games).map(grouped).collect()
        });
        [heads.map(String::from).collect()].into_iter().chain(rows).collect()
    });
    let xs = f64::from(fewest) - 3.0..=f64::from(most) + 4.0;
    let drawn =
        bars::in_rows(ui, rect, (say!("lab-axis-distribution"), size), &titles, xs, |plot| {
            for (place, bot) in bots.iter().enumerate() {
                let tallest = bot.histogram.iter().map(|bar| bar.games).max().unwrap_or(1) as f64;
                let floor = -(place as f64) - 0.42;
                let colour = palette.player(&bot.label);
                let bars = bot.histogram.iter().map(|bar| {
                    let height = (0.86 * bar.games as f64 / tallest).max(0.02);
                    Bar::new(bar.shots.into(), height)
                        .base_offset(floor)
                        .width(0.85)
                        .fill(colour)
                        .stroke((0.0, colour))
                });
                plot.bar_chart(BarChart::new("", bars.collect()));
            }
        });
    let drawn = drawn?;
    let bar_at = |point: egui_plot::PlotPoint| {
        let bot = bots.get((-point.y).round().max(0.0) as usize)?;
        let distance = |bar: &&crate::arena::HistogramBar| (f64::from(bar.shots) - point.x).abs();
        let bar = bot.histogram.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(&bar) < 2.0).then_some((bot, bar))
    };
    if let Some((bot, bar)) = chart::clicked(&drawn).and_then(bar_at) {
        commands.trigger(Watch::Race(Race::seeded(
            &plan.rules,
            bot.spec.into_iter().collect(),
            plan.seed,
            bar.first_game,
            plan.placer,
        )));
    }
    if let Some((bot, bar)) =
        drawn.response.hover_pos().and_then(|at| bar_at(drawn.transform.value_from_position(at)))
    {
        let text = say!("lab-bar", name = bot.title, shots = bar.shots, games = bar.games);
        drawn.response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(text);
    }
    Some(drawn.transform)
}

pub(super) fn cost(ui: &mut Ui, rect: Rect, report: &Report, size: f32) {
    let palette = Palette::current(ui.ctx());
    spoken::table(ui, rect, say!("lab-tab-cost"), || {
        let heads = [say!("reader-column-bot"), say!("lab-axis-mean"), say!("lab-axis-time")];
        let rows = report.bots.iter().map(|bot| {
            let time = format!("{} µs", decimal(bot.seconds_per_shot * 1e6, 2));
            vec![bot.title.clone(), decimal(bot.mean.value, 1), time]
        });
        [heads.map(String::from).to_vec()].into_iter().chain(rows).collect()
    });
    // In powers of ten of nanoseconds.
    let points: Vec<_> = report
        .bots
        .iter()
        .map(|bot| [(bot.seconds_per_shot * 1e9).max(1.0).log10(), bot.mean.value])
        .collect();
    let span = |axis: usize| {
        points.iter().fold((f64::MAX, f64::MIN), |(low, high), point| {
            (low.min(point[axis]), high.max(point[axis]))
        })
    };
    let (cheapest, dearest) = span(0);
    let (best, worst) = span(1);
    let duration = |mark: egui_plot::GridMark, _: &_| {
        let power = mark.value.round().clamp(0.0, 11.0) as u32;
        format!("{} {}", 10_u32.pow(power % 3), ["ns", "µs", "ms", "s"][power as usize / 3])
    };
    let plot = Plot::new("cost")
        .custom_x_axes(vec![
            chart::axis(ui, AxisHints::new_x(), say!("lab-axis-time"), size).formatter(duration),
        ])
        .custom_y_axes(vec![
            chart::axis(ui, AxisHints::new_y(), say!("lab-axis-mean"), size)
                .min_thickness(size * 2.2),
        ])
        .x_grid_spacer(chart::round_ticks(rect.width() / (size * 5.0)))
        .y_grid_spacer(chart::round_ticks(rect.height() / (size * 3.5)));
    let margin = ((worst - best) * 0.22).max(3.0);
    // A tick at the very corner would run into the labels of the other axis.
    let bounds = (cheapest.floor() - 0.5..=dearest + 1.1, best - margin..=worst + margin);
    // The last tick's label can stand half outside the plot.
    let radius = size * 0.4;
    let drawn = chart::show(ui, rect.with_max_x(rect.right() - size), plot, bounds, |plot| {
        for (bot, point) in report.bots.iter().zip(&points) {
            plot.points(Points::new("", *point).radius(radius).color(palette.player(&bot.label)));
        }
    });
    let Some(PlotResponse { transform, .. }) = drawn else { return };
    let dot = |&point: &[f64; 2]| {
        Rect::from_center_size(
            transform.position_from_point(&point.into()),
            Vec2::splat(2.0 * radius),
        )
    };
    let mut taken: Vec<_> = points.iter().map(dot).collect();
    for (bot, point) in report.bots.iter().zip(&points) {
        let colour = palette.player(&bot.label);
        let label = ui.painter().layout_no_wrap(bot.title.clone(), theme::bold(size), colour);
        let place = layout::beside(dot(point), label.size(), &taken, *transform.frame());
        ui.painter().galley(place.min, label, colour);
        taken.push(place);
    }
}
