//! One bar for each bot, with whiskers.

use bevy_egui::egui::{Align2, Rect, RichText, Ui};
use egui_plot::{AxisHints, Bar, BarChart, Line, Plot, Text};

use crate::app::ui::layout::Cut;
use crate::app::ui::theme::Palette;
use crate::app::ui::words::player_title;
use crate::app::ui::{caption, chart, layout, spoken, theme};
use crate::arena::Estimate;
use crate::words::{decimal, say};

/// Standard errors in half of a 95% interval.
const WHISKER: f64 = 1.96;

pub(super) struct BarRow {
    label: String,
    title: String,
    value: f64,
    /// The 95% interval.
    low: f64,
    high: f64,
    /// The value as it is written beside the bar.
    text: String,
}

impl BarRow {
    pub fn new(label: &str, estimate: Estimate, scale: f64, text: String) -> Self {
        let whisker = estimate.std_error.unwrap_or(0.0) * scale * WHISKER;
        Self {
            label: label.into(),
            title: player_title(label),
            value: estimate.value * scale,
            low: (estimate.value * scale - whisker).max(0.0),
            high: estimate.value * scale + whisker,
            text: format!("  {text}"),
        }
    }

    /// A rate has an interval of its own, which holds near 0 and 1.
    pub fn within(self, interval: Option<(f64, f64)>, scale: f64) -> Self {
        let (low, high) =
            interval.map_or((self.low, self.high), |(low, high)| (low * scale, high * scale));
        Self { low, high, ..self }
    }
}

/// Draws a chart with a row for each title, the first on top: row `n` lies along y = −`n`.
pub(super) fn in_rows<'a>(
    ui: &mut Ui,
    mut rect: Rect,
    (axis, size): (&str, f32),
    titles: &[&str],
    xs: std::ops::RangeInclusive<f64>,
    contents: impl FnOnce(&mut egui_plot::PlotUi<'a>) + 'a,
) -> Option<egui_plot::PlotResponse<()>> {
    let names = rect.cut_left((rect.width() * 0.33).min(size * 8.5));
    let plot = Plot::new(axis)
        .custom_x_axes(vec![chart::axis(ui, AxisHints::new_x(), axis, size)])
        .x_grid_spacer(chart::round_ticks(rect.width() / (size * 3.6)))
        .show_axes([true, false])
        .show_grid([true, false]);
    let drawn = chart::show(ui, rect, plot, (xs, 0.5 - titles.len() as f64..=0.5), contents)?;
    let unread = spoken::unread(ui);
    for (row, title) in titles.iter().enumerate() {
        let [top, bottom] =
            [0.5, -0.5].map(|edge| drawn.transform.position_from_point_y(edge - row as f64));
        let colour = Palette::current(ui.ctx()).text;
        caption::plain(title, size)
            .right()
            .colour(colour)
            .paint(&unread, names.with_min_y(top).with_max_y(bottom));
    }
    Some(drawn)
}

pub(super) fn show(ui: &mut Ui, rect: Rect, axis: &str, rows: Vec<BarRow>, size: f32) {
    let palette = Palette::current(ui.ctx());
    spoken::table(ui, rect, axis, || {
        let heads = [say!("reader-column-bot"), axis, say!("reader-column-interval")];
        let rows = rows.iter().map(|row| {
            let interval =
                say!("reader-interval", low = decimal(row.low, 1), high = decimal(row.high, 1));
            vec![row.title.clone(), row.text.trim().into(), interval]
        });
        [heads.map(String::from).to_vec()].into_iter().chain(rows).collect()
    });
    let longest = rows.iter().map(|row| row.high).fold(1.0, f64::max).min(1e9);
    // The value is written past the end of its whisker.
    let width = |row: &BarRow| layout::text_width(ui, &row.text, theme::bold(size));
    let widest = rows.iter().map(width).fold(size * 4.0, f32::max);
    let margin = f64::from(widest / (rect.width() * 0.67 - widest).max(40.0));
    let titles: Vec<_> = rows.iter().map(|row| row.title.as_str()).collect();
    in_rows(ui, rect, (axis, size), &titles, -0.03 * longest..=longest * (1.0 + margin), |plot| {
        for (place, row) in rows.iter().enumerate() {
            let y = -(place as f64);
            let colour = palette.player(&row.label).lerp_to_gamma(palette.card, 0.25);
            let bar = Bar::new(y, row.value).width(0.62).fill(colour).stroke((0.0, colour));
            plot.bar_chart(BarChart::new("", vec![bar]).horizontal());
            let low = row.low;
            let high = row.high;
            for line in [
                [[low, y], [high, y]],
                [[low, y - 0.16], [low, y + 0.16]],
                [[high, y - 0.16], [high, y + 0.16]],
            ] {
                plot.line(Line::new("", line.to_vec()).color(palette.text).width(2.0));
            }
            let value = RichText::new(&row.text).font(theme::bold(size)).color(palette.text);
            plot.text(Text::new("", [high, y].into(), value).anchor(Align2::LEFT_CENTER));
        }
    });
}
