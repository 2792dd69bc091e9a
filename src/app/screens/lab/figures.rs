//! The five charts: their cards and captions, and the head-to-head grid.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::bars::{self, BarRow};
use super::{about, spread};
use crate::app::gameplay::lab::{Lab, LabChart};
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::theme::Palette;
use crate::app::ui::words::player_title;
use crate::app::ui::{caption, layout, spoken, theme, widgets};
use crate::arena::{HeadToHead, Plan, Report, Results};
use crate::words::{decimal, percent, say};

pub fn title(chart: LabChart) -> &'static str {
    match chart {
        LabChart::WinRate => say!("lab-tab-win-rate"),
        LabChart::MeanShots => say!("lab-tab-mean-shots"),
        LabChart::HeadToHead => say!("lab-tab-head-to-head"),
        LabChart::Distribution => say!("lab-tab-distribution"),
        LabChart::Cost => say!("lab-tab-cost"),
    }
}

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    slides: &mut Slides,
    rect: Rect,
    chart: LabChart,
    lab: &Lab,
    results: &Results,
) {
    if !ui.is_rect_visible(rect) && !spoken::is_listening(ui) {
        return;
    }
    let heading = || Heading { title: title(chart).into(), terms: about(results) };
    slides.offer(ui, rect, heading, |ui, _, room| card(ui, commands, room, chart, lab, results));
    card(ui, commands, rect, chart, lab, results);
}

fn card(
    ui: &mut Ui,
    commands: &mut Commands,
    rect: Rect,
    chart: LabChart,
    lab: &Lab,
    results: &Results,
) {
    let palette = ui.palette();
    let name = title(chart);
    let size = (rect.height() / 24.0).min(rect.width() / 30.0).clamp(13.0, 20.0).round();
    let mut inside = widgets::card(ui, rect);
    let title = inside.cut_top(size * 1.7);
    let line = inside.cut_top(size * 1.25);
    let run = lab.run().filter(|run| run.games() > 0);
    let Some((headline, caption)) = caption(chart, results, run.map(|run| run.games())) else {
        caption::bold(name, size * 1.35).paint(ui, title);
        let why = match (lab.run(), chart) {
            (Some(run), _) if run.is_running() && run.games() == 0 => say!("lab-playing").into(),
            (Some(_), _) => say!("lab-needs-two").into(),
            (None, LabChart::WinRate) => say!("lab-needs-file", file = "tournament_summary.csv"),
            (None, LabChart::MeanShots) => say!("lab-needs-file", file = "performance_summary.csv"),
            (None, LabChart::HeadToHead) => {
                say!("lab-needs-file", file = "tournament_pairwise.csv")
            }
            (None, _) => say!("lab-needs-run").into(),
        };
        return caption::plain(&why, size).centred().colour(palette.muted).paint(ui, inside);
    };
    caption::bold(&headline, size * 1.35).paint(ui, title);
    caption::plain(&caption, size).colour(palette.muted).paint(ui, line);
    plot(ui, commands, inside, chart, run.map(|run| (&run.plan, &run.report)), results, size);
}

/// The chart alone, in type of that size. Results that came from files have no `run`.
pub fn plot(
    ui: &mut Ui,
    commands: &mut Commands,
    inside: Rect,
    chart: LabChart,
    run: Option<(&Plan, &Report)>,
    results: &Results,
    size: f32,
) {
    match (chart, run) {
        (LabChart::WinRate, _) => {
            let rows = results.win_rates.iter().map(|bot| {
                BarRow::new(&bot.label, bot.rate, 100.0, percent(bot.rate.value, 1))
                    .within(results.interval(bot), 100.0)
            });
            bars::show(ui, inside, say!("lab-axis-won"), rows.collect(), size);
        }
        (LabChart::MeanShots, _) => {
            let rows = results
                .means
                .iter()
                .map(|bot| BarRow::new(&bot.label, bot.mean, 1.0, decimal(bot.mean.value, 1)));
            // The study's mean is that of the self-play winner. Only our files have both means, in
            // two columns.
            let ours = results.means.iter().all(|bot| bot.self_play_mean.is_some());
            bars::show(
                ui,
                inside,
                if ours { say!("lab-axis-shots") } else { say!("lab-axis-file-shots") },
                rows.collect(),
                size,
            );
        }
        (LabChart::HeadToHead, _) => grid(ui, inside, &results.head_to_head, size),
        (LabChart::Distribution, Some((plan, report))) => {
            spread::distribution(ui, commands, inside, plan, report, size);
        }
        (LabChart::Cost, Some((_, report))) => spread::cost(ui, inside, report, size),
        (_, None) => {}
    }
}

/// The headline and the line under it, if there is anything to draw.
fn caption(chart: LabChart, results: &Results, played: Option<u64>) -> Option<(String, String)> {
    let (headline, line) = match chart {
        LabChart::WinRate => {
            let duels = results.win_rates.first().filter(|bot| bot.duels > 0)?.duels;
            (say!("lab-win-rate-title"), say!("lab-win-rate-line", count = duels))
        }
        LabChart::MeanShots => (
            say!("lab-mean-shots-title"),
            say!("lab-mean-shots-line", count = results.means.first()?.games),
        ),
        LabChart::HeadToHead => {
            let wins = &results.head_to_head.wins;
            let duels = wins.first()?.get(1)?.saturating_add(*wins.get(1)?.first()?);
            (say!("lab-head-to-head-title"), say!("lab-head-to-head-line", count = duels))
        }
        LabChart::Distribution => {
            (say!("lab-distribution-title"), say!("lab-distribution-line", count = played?))
        }
        LabChart::Cost => (say!("lab-cost-title"), say!("lab-cost-line", count = played?)),
    };
    Some((headline.into(), line))
}

/// How much of their duels the row has won. Only a clean sweep reads as 0% or 100%.
fn share(table: &HeadToHead, row: usize, col: usize) -> f32 {
    let won = table.wins[row][col];
    let lost = table.wins[col][row];
    let share = won as f32 / (won as f32 + lost as f32).max(1.0);
    if won > 0 && lost > 0 { share.clamp(0.01, 0.99) } else { share }
}

fn grid(ui: &Ui, mut rect: Rect, table: &HeadToHead, size: f32) {
    let palette = Palette::current(ui.ctx());
    let count = table.labels.len();
    let mut names = rect.cut_left((rect.width() * 0.32).min(size * 8.5));
    let titles: Vec<_> = table.labels.iter().map(|label| player_title(label)).collect();
    spoken::table(ui, rect, title(LabChart::HeadToHead), || {
        let heads = [say!("reader-column-bot").into()].into_iter().chain(titles.clone()).collect();
        let rows = titles.iter().enumerate().map(|(row, title)| {
            let cell =
                |col| if row == col { String::new() } else { percent(share(table, row, col), 0) };
            [title.clone()].into_iter().chain((0..count).map(cell)).collect()
        });
        [heads].into_iter().chain(rows).collect()
    });
    let ui = &spoken::unread(ui);
    // Where the columns are too narrow for their names, numbers tie them to the rows.
    let is_too_wide = |word: &str| {
        let word =
            ui.painter().layout_no_wrap(word.into(), theme::regular(size - 2.0), palette.text);
        word.size().x > rect.width() / count as f32
    };
    let numbered = titles.iter().flat_map(|title| title.split(' ')).any(is_too_wide);
    let heads = rect.cut_top(size * if numbered { 1.5 } else { 2.5 });
    names.min.y = rect.top();
    let tight = |rect: Rect| rect.expand(layout::GAP / 2.0 - 1.0);
    let places = layout::tiles(names, 1, count).zip(layout::tiles(heads, count, count));
    for ((number, title), (name, head)) in (1..).zip(titles).zip(places) {
        let (row, column) = if numbered {
            (format!("{number}. {title}"), number.to_string())
        } else {
            (title.clone(), title)
        };
        caption::plain(&row, size).right().paint(ui, tight(name).translate(vec2(-4.0, 0.0)));
        caption::plain(&column, size - 2.0)
            .align(Align2::CENTER_BOTTOM)
            .paint(ui, tight(head).translate(vec2(0.0, -6.0)));
    }
    for (index, tile) in layout::tiles(rect, count, count * count).map(tight).enumerate() {
        let row = index / count;
        let col = index % count;
        if row == col {
            ui.painter().rect_filled(tile, 4.0, palette.control);
            continue;
        }
        let shown = share(table, row, col);
        let fill = palette.heat(shown);
        ui.painter().rect_filled(tile, 4.0, fill);
        let text =
            if tile.width() < size * 2.8 { decimal(100.0 * shown, 0) } else { percent(shown, 0) };
        caption::bold(&text, (size * 1.1).min((tile.width() / 2.1).floor().max(1.0)))
            .centred()
            .colour(theme::text_on(fill))
            .paint(ui, tile);
    }
}
