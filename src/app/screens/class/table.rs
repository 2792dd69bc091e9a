//! One task, with a row for each hand-in: each kind of task apart, then by quadrant or by kind of mistake.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Color32, Rect, Sense, Ui, vec2};

use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::spoken::{self, Spoken};
use crate::app::ui::{caption, layout, theme, widgets};
use crate::classroom::{Report, Tallies, Tally, WorkId};
use crate::play::Region;
use crate::tasks::{Exercise, Slip};
use crate::words::{grouped, say};

/// The scroll bar takes the same room from every row.
pub const SCROLL_BAR: f32 = 12.0;

/// What the columns after the first three count.
#[derive(Default)]
pub struct Columns {
    /// One kind of task alone, or all of them together.
    exercise: Option<Exercise>,
    by_quadrant: bool,
}

/// The share of the width that the names take.
fn names_share(ui: &Ui) -> f32 {
    if ui.is_portrait() { 0.26 } else { 0.2 }
}

fn region_head(region: Region) -> &'static str {
    match region {
        Region::First => say!("class-column-first"),
        Region::Second => say!("class-column-second"),
        Region::Third => say!("class-column-third"),
        Region::Fourth => say!("class-column-fourth"),
        Region::Axes => say!("class-column-axes"),
    }
}

/// Gives the hand-in whose row was clicked.
pub fn show(ui: &mut Ui, rect: Rect, report: &Report, columns: &mut Columns) -> Option<WorkId> {
    let mut inside = widgets::card(ui, rect);
    let palette = ui.palette();
    let kinds = report.tallies().kinds();
    columns.exercise.take_if(|exercise| !kinds.contains(exercise));
    layout::top(ui, &mut inside, |ui| {
        ui.horizontal_wrapped(|ui| {
            columns.by_quadrant = widgets::chips(
                ui,
                &columns.by_quadrant,
                [(false, say!("class-by-mistake")), (true, say!("class-by-quadrant"))],
            )
            .unwrap_or(columns.by_quadrant);
            if ui.is_portrait() {
                ui.end_row()
            } else {
                ui.add_space(14.0)
            }
            let each = kinds.iter().map(|&exercise| (Some(exercise), exercise.kind().title.text()));
            let options = [(None, say!("class-both"))].into_iter().chain(each);
            if kinds.len() > 1
                && let Some(exercise) = widgets::chips(ui, &columns.exercise, options)
            {
                columns.exercise = exercise;
            }
        });
    });
    let titles = if columns.by_quadrant {
        Region::ALL.map(region_head).to_vec()
    } else {
        Exercise::slips_of(kinds.iter().copied()).into_iter().map(Slip::heading).collect()
    };
    let heads = kinds.iter().map(|exercise| exercise.kind().heading.text()).chain(titles);
    let rows = &report.rows;
    let mut labels = Vec::new();
    for row in rows {
        let label =
            if row.is_again { say!("class-again", name = row.label) } else { row.label.clone() };
        let unfinished = || format!("{label} · {}", say!("class-unfinished"));
        labels.push(if row.work.is_unfinished() { unfinished() } else { label });
    }
    spoken::table(ui, inside, say!("class-first-tries"), || {
        let heads =
            [say!("reader-column-pupil")].into_iter().chain(heads.clone()).map(String::from);
        let pupils = labels.iter().zip(rows).map(|(label, row)| (&**label, *row.work.tallies()));
        let lines = [(say!("class-whole"), report.tallies())].into_iter().chain(pupils);
        let lines = lines.map(|(name, tallies)| {
            let cells = cells(ui, &tallies, &kinds, columns)
                .into_iter()
                .map(|(text, _)| text.replace('·', "0"));
            [name.to_owned()].into_iter().chain(cells).collect()
        });
        [heads.collect()].into_iter().chain(lines).collect()
    });
    let mut top = inside.with_max_x(inside.right() - SCROLL_BAR);
    headings(ui, &mut top, heads.collect());
    let whole = if ui.is_portrait() { say!("class-whole-short") } else { say!("class-whole") };
    line(
        ui,
        top.cut_top(28.0),
        (whole, palette.accent),
        cells(ui, &report.tallies(), &kinds, columns),
        16.0,
    );

    inside.min.y = top.top();

    let clicked =
        self::rows(ui, inside, "hand-ins", labels.iter().map(String::as_str), |ui, place, rect| {
            let work = rows[place].work;
            let name = rect
                .with_max_x(rect.left() + rect.width() * names_share(ui))
                .shrink2(vec2(4.0, 0.0));
            paint_name(ui, name, &labels[place], work.needs_help());
            line(ui, rect, ("", palette.text), cells(ui, work.tallies(), &kinds, columns), 16.0);
        });
    clicked.map(|place| rows[place].work.id())
}

/// Striped rows that scroll, of which only those in view are painted. Gives the one that was clicked.
pub fn rows<'a>(
    ui: &mut Ui,
    room: Rect,
    id: &str,
    labels: impl Iterator<Item = &'a str>,
    paint: impl Fn(&Ui, usize, Rect),
) -> Option<usize> {
    let palette = ui.palette();
    let size = vec2(room.width() - SCROLL_BAR, if ui.is_touch() { 44.0 } else { 25.0 });
    let mut clicked = None;
    widgets::scrolling(ui, room, id, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, label) in labels.enumerate() {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let response = response.named(label);
            clicked = response.clicked().then_some(place).or(clicked);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            if response.hovered() {
                ui.painter().rect_filled(rect, 4.0, palette.control_hover);
            } else if place % 2 == 0 {
                ui.painter().rect_filled(rect, 4.0, palette.control);
            }
            paint(&spoken::unread(ui), place, rect);
        }
    });
    clicked
}

/// A pupil who needs help has a mark too, which shows without colour.
pub fn paint_name(ui: &Ui, rect: Rect, name: &str, needs_help: bool) {
    if needs_help {
        caption::bold(&format!("! {name}"), 16.0).colour(ui.palette().bad).paint(ui, rect);
    } else {
        caption::bold(name, 16.0).paint(ui, rect);
    }
}

/// Where the columns are narrower than their words, the headings stand on end.
fn headings(ui: &Ui, room: &mut Rect, heads: Vec<&str>) {
    let ink = ui.palette().text;
    let font = theme::bold(15.0);
    let first = (say!("class-first-tries"), ink);
    let width = |text: &str| layout::text_width(ui, text, font.clone());
    let pitch = room.width() * (1.0 - names_share(ui)) / heads.len() as f32;
    let words = heads.iter().flat_map(|head| head.split_whitespace());
    let widest = words.map(width).fold(0.0, f32::max);
    if widest < pitch - 2.0 {
        let size = (font.size * (pitch - 8.0) / widest).floor().clamp(font.size, 17.0);
        let heads = heads.iter().map(|&head| (head.to_owned(), ink)).collect();
        return line(ui, room.cut_top(44.0), first, heads, size);
    }
    // A column with room for two lines keeps them, and the headings are then less tall.
    let joint = if pitch > 2.6 * font.size { "\n" } else { " " };
    let heads: Vec<_> = heads.iter().map(|head| head.replace('\n', joint)).collect();
    let mut row = room.cut_top(heads.iter().map(|head| width(head)).fold(44.0, f32::max));
    line(ui, row, first, Vec::new(), 14.0);
    row.cut_left(row.width() * names_share(ui));
    for (tile, head) in layout::tiles(row, heads.len(), heads.len()).zip(heads) {
        let text = ui.painter().layout_no_wrap(head, font.clone(), ink);
        let foot = tile.center_bottom() - vec2(text.size().y / 2.0, 0.0);
        ui.painter().add(TextShape::new(foot, text, ink).with_angle(-FRAC_PI_2));
    }
}

fn cells(
    ui: &Ui,
    tallies: &Tallies,
    kinds: &[Exercise],
    columns: &Columns,
) -> Vec<(String, Color32)> {
    let palette = ui.palette();
    let score = |(right, tries): (usize, usize)| match tries {
        0 => ("·".to_owned(), palette.muted),
        _ => (
            format!("{}/{}", grouped(right as u64), grouped(tries as u64)),
            if right * 10 < tries * 7 { palette.bad } else { palette.text },
        ),
    };
    let tally: Tally = columns.exercise.map_or(tallies.both(), |exercise| tallies[exercise]);
    let slips = |slip: Slip| match tally.times(slip) {
        0 => ("·".to_owned(), palette.muted),
        times => (grouped(times as u64), palette.bad),
    };
    let details = if columns.by_quadrant {
        Region::ALL.map(|region| score(tally.region(region))).to_vec()
    } else {
        Exercise::slips_of(kinds.iter().copied()).into_iter().map(slips).collect()
    };
    kinds
        .iter()
        .map(|&kind| score((tallies[kind].right(), tallies[kind].tries())))
        .chain(details)
        .collect()
}

fn line(
    ui: &Ui,
    mut rect: Rect,
    (name, ink): (&str, Color32),
    cells: Vec<(String, Color32)>,
    size: f32,
) {
    let ui = &spoken::unread(ui);
    caption::bold(name, size)
        .colour(ink)
        .paint(ui, rect.cut_left(rect.width() * names_share(ui)).shrink2(vec2(4.0, 0.0)));
    for (tile, (text, ink)) in layout::tiles(rect, cells.len().max(1), cells.len()).zip(&cells) {
        caption::bold(text, size)
            .centred()
            .colour(*ink)
            .shrinking_to(9.0)
            .paint(ui, tile.expand2(vec2(5.0, 0.0)));
    }
}
