//! Each shot of a game against the best that was available.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Button, Rect, Ui, vec2};
use egui_plot::{AxisHints, Bar, BarChart, Line, Plot, Points, VLine};

use crate::app::board::{Boards, Picking, Pin, Scene};
use crate::app::gameplay::odds::findings::grades;
use crate::app::gameplay::odds::{Examination, OddsIntent};
use crate::app::outcomes::BoardId;
use crate::app::platform::Platform;
use crate::app::services::maps::Model;
use crate::app::services::workers::Workers;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::spoken;
use crate::app::ui::theme::HIT;
use crate::app::ui::{caption, chart, layout, theme, widgets};
use crate::play::Seek;
use crate::play::{Grade, Review};
use crate::rules::Grid;
use crate::words::{decimal, grouped, percent, say};

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    platform: &Platform,
    workers: &mut Workers,
    boards: &mut Boards,
    mut room: Rect,
    position: &Examination,
) -> String {
    let palette = ui.palette();
    let grid = *position.log.rules().grid();
    let shots = position.log.shots().len();
    // The board's own map is asked for first, so that it does not wait for the whole review.
    let seen = position.seen();
    let map = Model::Exact.map(&seen, workers);
    let (grades, failure) = grades(platform, workers, position);
    let review = Review::new(&grades);

    let panel = if ui.is_portrait() {
        room.cut_bottom((room.height() * 0.5).max(380.0))
    } else {
        room.cut_right((room.width() - room.height()).min(room.width() * 0.6).max(420.0))
    };
    let mut scene =
        Scene { heat: map.heat().cloned(), shows_numbers: true, ..Scene::attacker(&seen) };
    let verdict = grades.get(position.cursor).map_or_else(
        || map.caption(),
        |grade| {
            scene.pins = vec![(grade.best_cell, Pin::Next), (grade.cell, Pin::Chosen)];
            verdict(grade, position.cursor + 1, &grid)
        },
    );
    caption::bold(&verdict, 17.0).centred().paint(ui, room.cut_top(44.0));
    boards.show(ui, BoardId::Map(0), room, scene.named(position.tab.title()), Picking::Nothing);

    let mut inside = widgets::card(ui, panel);
    let headline = if let Some(failure) = failure {
        failure
    } else if grades.len() < shots {
        say!("odds-review-working", number = grades.len() + 1, count = shots)
    } else if shots == 0 {
        say!("odds-review-nothing").into()
    } else {
        let expected = decimal(review.expected_hits, 1);
        say!("odds-review-headline", expected = expected, hits = review.hits)
    };
    caption::bold(&headline, 24.0).paint(ui, inside.cut_top(32.0));
    // A total over some of the shots would read as the whole game's.
    let is_complete = shots > 0 && grades.len() == shots;
    let hits = if is_complete { decimal(review.best_expected_hits, 1) } else { "…".into() };
    caption::plain(&say!("odds-review-key", hits = hits), 15.0)
        .align(Align2::LEFT_TOP)
        .colour(palette.muted)
        .paint(ui, inside.cut_top(36.0));
    let buttons = inside.cut_bottom(ui.spacing().interact_size.y);
    let (title, costliest) = match &review.costliest[..] {
        _ if !is_complete => ("", &[][..]),
        [] => (say!("odds-review-no-loss"), &[][..]),
        costliest => (say!("odds-review-costliest"), costliest),
    };
    widgets::section(&mut layout::column(ui, inside.cut_bottom(20.0)), title);
    ui.spacing_mut().button_padding.x = 2.0;
    for (tile, &shot) in layout::tiles(buttons, 3, 3).zip(costliest) {
        let lost = (100.0 * grades[shot].cost()).round() as u32;
        let long = say!("odds-review-shot-lost", number = shot + 1, count = lost);
        let needed = layout::text_width(ui, &long, theme::regular(theme::BODY)) + 4.0;
        let text = if lost > 0 && tile.width() > needed.max(170.0) {
            long
        } else {
            say!("odds-review-shot", number = shot + 1)
        };
        if ui.place(tile, Button::new(text).selected(shot == position.cursor).truncate()).clicked()
        {
            commands.trigger(OddsIntent::Seek(Seek::To(shot)));
        }
    }
    chances(ui, commands, inside.shrink2(vec2(0.0, 4.0)), &grades, position);
    format!("{headline} {verdict}")
}

/// The chance that the shot with that number had, and the best that there was.
fn verdict(grade: &Grade, number: usize, grid: &Grid) -> String {
    // Two chances that differ get enough decimals to show it.
    let differ =
        |&decimals: &usize| percent(grade.chance, decimals) != percent(grade.best_chance, decimals);
    let decimals = (0..=2).find(differ);
    let cell = grid.shown(grade.cell);
    let chance = percent(grade.chance, decimals.unwrap_or(0));
    let shot = if grade.exact {
        say!("odds-review-had", number = number, cell = cell, chance = chance)
    } else {
        say!("odds-review-had-about", number = number, cell = cell, chance = chance)
    };
    let cell = grid.shown(grade.best_cell);
    let chance = percent(grade.best_chance, decimals.unwrap_or(0));
    let best = if decimals.is_none() {
        say!("odds-review-none-better").into()
    } else if grade.exact {
        say!("odds-review-best", cell = cell, chance = chance)
    } else {
        say!("odds-review-best-about", cell = cell, chance = chance)
    };
    format!("{shot} {best}")
}

fn rows(grades: &[Grade], position: &Examination) -> Vec<Vec<String>> {
    let heads = [
        say!("reader-column-shot"),
        say!("reader-column-place"),
        say!("reader-column-chance"),
        say!("reader-column-best"),
    ];
    let rules = position.log.rules();
    let shots = position.log.shots();
    let rows = grades.iter().zip(shots).zip(1_u32..).map(|((grade, shot), number)| {
        let place = say!(
            "reader-cell",
            place = rules.grid().shown(shot.cell),
            contents = shot.shown(rules)
        );
        vec![grouped(number), place, percent(grade.chance, 0), percent(grade.best_chance, 0)]
    });
    [heads.map(String::from).to_vec()].into_iter().chain(rows).collect()
}

fn chances(
    ui: &mut Ui,
    commands: &mut Commands,
    rect: Rect,
    grades: &[Grade],
    position: &Examination,
) {
    let palette = ui.palette();
    spoken::table(ui, rect, position.tab.title(), || rows(grades, position));
    let plot = Plot::new("chances")
        .custom_x_axes(vec![chart::axis(
            ui,
            AxisHints::new_x(),
            say!("odds-review-axis-shot"),
            15.0,
        )])
        .custom_y_axes(vec![
            chart::axis(ui, AxisHints::new_y(), say!("odds-review-axis-chance"), 15.0)
                .min_thickness(34.0),
        ])
        .x_grid_spacer(chart::round_ticks(rect.width() / 70.0))
        .y_grid_spacer(chart::round_ticks(rect.height() / 50.0));
    let series = |value: fn(&Grade) -> f64| {
        grades.iter().zip(1..).map(move |(grade, shot)| [f64::from(shot), 100.0 * value(grade)])
    };
    let bounds = (0.2..=position.log.shots().len() as f64 + 1.0, -4.0..=106.0);
    let drawn = chart::show(ui, rect, plot, bounds, |plot| {
        plot.vline(VLine::new("", position.cursor as f64 + 1.0).color(palette.focus).width(2.0));
        let bar = |[shot, chance]: [f64; 2]| {
            Bar::new(shot, chance).width(0.75).fill(palette.accent).stroke((0.0, palette.accent))
        };
        plot.bar_chart(BarChart::new("", series(|grade| grade.chance).map(bar).collect()));
        plot.line(
            Line::new("", series(|grade| grade.best_chance).collect::<Vec<_>>())
                .color(palette.amber())
                .width(2.0),
        );
        let hits: Vec<_> = series(|grade| grade.chance)
            .zip(grades)
            .filter(|(_, grade)| grade.hit)
            .map(|(point, _)| point)
            .collect();
        plot.points(
            Points::new("", hits).shape(egui_plot::MarkerShape::Diamond).radius(6.0).color(HIT),
        );
    });
    if let Some(point) = drawn.as_ref().and_then(chart::clicked) {
        commands.trigger(OddsIntent::Seek(Seek::To((point.x.round() as usize).saturating_sub(1))));
    }
}
