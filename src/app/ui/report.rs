//! First-try accuracy on one screen, large enough for a teacher to read in passing.

use bevy_egui::egui::{Context, Rect, RichText, Ui, vec2};

use super::gui::Display;
use super::layout::{self, Cut};
use super::theme::{self, Palette};
use super::{caption, spoken, widgets};
use crate::app::services::status::Status;
use crate::play::{Accuracy, Region};
use crate::tasks::Attempt;
use crate::words::{grouped, percent, say};

/// The quadrants as they lie on the plane, row by row.
const QUADRANTS: [Region; 4] = [Region::Second, Region::First, Region::Third, Region::Fourth];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReportChoice {
    Stay,
    Close,
    Practise,
}

/// `can_practise` adds the button for practising the slips, which only a pupil's own report has.
pub fn show(
    ctx: &Context,
    status: &mut Status,
    attempts: &[Attempt],
    can_practise: bool,
) -> ReportChoice {
    let accuracy = Accuracy::of(attempts);
    // Rounded here so that a half goes up.
    let share = (100.0 * accuracy.right as f64 / accuracy.total.max(1) as f64).round() / 100.0;
    let headline = match accuracy.total {
        0 => say!("report-empty").into(),
        total => say!(
            "report-headline",
            right = accuracy.right,
            total = total,
            percent = percent(share, 0)
        ),
    };
    status.0 = format!("{} {headline}.", status.0);
    let mut choice = ReportChoice::Stay;
    let is_open = widgets::dialog(ctx, say!("report-title"), 820.0, |ui| {
        ui.label(RichText::new(headline).font(theme::bold(38.0)));
        if ui.is_portrait() {
            regions(ui, &accuracy);
            mistakes(ui, &accuracy);
        } else {
            ui.columns_const(|[left, right]| {
                regions(left, &accuracy);
                mistakes(right, &accuracy);
            });
        }
        if accuracy.right < accuracy.total {
            if can_practise
                && widgets::wide(ui, widgets::primary(ui, say!("report-practise"))).clicked()
            {
                choice = ReportChoice::Practise;
            }
            widgets::section(ui, say!("report-slips"));
            answers(ui, attempts, false);
        }
    });
    if is_open { choice } else { ReportChoice::Close }
}

/// A line for each slip, later tries at a point too, and for each right answer if those are wanted.
pub fn answers(ui: &mut Ui, attempts: &[Attempt], with_right_ones: bool) {
    let palette = Palette::current(ui.ctx());
    for (place, attempt) in attempts.iter().enumerate() {
        let is_later = attempts[..place].iter().any(|earlier| earlier.task() == attempt.task());
        let (text, ink) = match attempt.slip() {
            None if with_right_ones => (format!("✓ {}", attempt.report_line()), palette.good),
            None => continue,
            Some(slip) if is_later => {
                let again =
                    say!("report-wrong-again", given = attempt.written(), mistake = slip.title());
                (format!("      {again}"), palette.muted)
            }
            Some(_) => (format!("✗ {}", attempt.report_line()), palette.text),
        };
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        if ui.is_rect_visible(row) {
            caption::plain(&text, 18.0).points().colour(ink).paint(ui, row.expand2(vec2(0.0, 2.0)));
        } else {
            spoken::text(ui, row, &text);
        }
    }
}

fn regions(ui: &mut Ui, accuracy: &Accuracy) {
    widgets::section(ui, say!("report-by-quadrant"));
    let (_, mut block) = ui.allocate_space(vec2(ui.available_width() - 16.0, 290.0));
    let axes = block.cut_bottom(76.0);
    block.gap_bottom();
    for (rect, region) in layout::tiles(block, 2, 4).zip(QUADRANTS).chain([(axes, Region::Axes)]) {
        region_tile(ui, rect, region, accuracy);
    }
}

fn region_tile(ui: &Ui, rect: Rect, region: Region, accuracy: &Accuracy) {
    let palette = Palette::current(ui.ctx());
    let tally =
        accuracy.by_region.iter().find(|&&(listed, _, total)| listed == region && total > 0);
    let (text, colour) = match tally {
        Some(&(_, right, total)) if right == total => {
            (format!("✓ {}", say!("report-score", right = right, total = total)), palette.good)
        }
        Some(&(_, right, total)) => (
            say!("report-score", right = right, total = total),
            if right * 4 < total * 3 { palette.bad } else { palette.text },
        ),
        None => (say!("report-no-tries").into(), palette.muted),
    };
    ui.painter().rect(
        rect,
        10.0,
        palette.control,
        (1.0, palette.border),
        bevy_egui::egui::StrokeKind::Inside,
    );
    let (upper, lower) = rect.shrink(6.0).split_top_bottom_at_fraction(0.36);
    caption::plain(region.title(), theme::BODY).centred().colour(palette.muted).paint(ui, upper);
    caption::bold(&text, 30.0).centred().colour(colour).paint(ui, lower);
}

fn mistakes(ui: &mut Ui, accuracy: &Accuracy) {
    let palette = Palette::current(ui.ctx());
    widgets::section(ui, say!("report-by-mistake"));
    let kinds = &accuracy.by_slip;
    if kinds.is_empty() && accuracy.total > 0 {
        ui.label(RichText::new(say!("report-no-mistakes")).size(24.0).color(palette.good));
    }
    for (mistake, count) in kinds {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
        caption::bold(&grouped(*count as u64), theme::TITLE)
            .right()
            .colour(palette.bad)
            .paint(ui, row.cut_left(52.0));
        caption::plain(mistake.title(), 24.0).paint(ui, row);
    }
}
