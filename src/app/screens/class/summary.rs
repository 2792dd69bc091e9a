//! What stands beside a table: the term's findings, or one task's with its wrong answers on a plane.

use bevy_egui::egui::{Rect, RichText, Ui};

use crate::app::board::{Boards, Picking, Scene};
use crate::app::outcomes::BoardId;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::{spoken, theme, widgets};
use crate::classroom::{Finding, Report};
use crate::words::{grouped, say};

/// More arrows than this would hide the commonest.
const MOST_ARROWS: usize = 40;
const MOST_NAMES: usize = 12;

/// A task's accuracy, its commonest slip and who found it hard, in a sentence each.
pub fn findings(report: &Report) -> Vec<String> {
    let mut findings = report.overview();
    if report.tallies().both().tries() == 0 {
        return findings;
    }
    let weakest = report.weakest();
    let names: Vec<_> = weakest.iter().take(MOST_NAMES).copied().collect();
    let more = weakest.len() - names.len();
    let help = if !report.rows.iter().any(|row| row.work.tallies().both().is_enough_to_judge()) {
        say!("class-help-too-early").into()
    } else if names.is_empty() {
        say!("class-help-nobody").into()
    } else if more == 0 {
        say!("class-help", names = names.join(", "))
    } else {
        say!("class-help-and-more", names = names.join(", "), more = more)
    };
    findings.push(help);
    findings
}

pub fn of_term(ui: &mut Ui, room: Rect, findings: &[Finding]) {
    let inside = widgets::card(ui, room);
    widgets::scrolling(ui, inside, "term findings", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for Finding { heading, lines } in findings {
            let title =
                RichText::new(heading).font(theme::bold(theme::LARGE)).color(ui.palette().accent);
            spoken::heading(&ui.label(title), heading, 2);
            for line in lines {
                ui.label(line);
            }
            ui.add_space(10.0);
        }
    });
}

pub fn of_task(
    ui: &mut Ui,
    boards: &mut Boards,
    mut room: Rect,
    report: &Report,
    findings: &[String],
) {
    let palette = ui.palette();
    let plane = if room.aspect_ratio() > 1.3 {
        room.cut_right(room.height())
    } else {
        room.cut_bottom(room.width().min(room.height() * 0.6))
    };
    let inside = widgets::card(ui, room);
    let answers = report.wrong_answers();
    let size = if inside.height() > 400.0 { 24.0 } else { 17.0 };
    widgets::scrolling(ui, inside, "findings", |ui| {
        for (finding, ink) in findings.iter().zip([palette.text, palette.accent].iter().cycle()) {
            ui.label(RichText::new(finding).font(theme::bold(size)).color(*ink));
        }
        let legend = if answers.len() > MOST_ARROWS {
            say!("class-arrows-commonest", count = MOST_ARROWS)
        } else {
            say!("class-arrows").into()
        };
        widgets::note(ui, legend);
    });
    let geometry =
        boards.show(ui, BoardId::Map(0), plane, Scene::empty(&report.plane()), Picking::Nothing);
    spoken::table(ui, plane, say!("reader-wrong-answers"), || {
        let heads = [
            say!("reader-column-right"),
            say!("reader-column-given"),
            say!("reader-column-mistake"),
            say!("reader-column-times"),
        ];
        let rows = answers.iter().take(MOST_ARROWS).map(|answer| {
            let [wanted, given] =
                [answer.attempt.wanted, answer.attempt.given].map(|point| point.shown());
            vec![wanted, given, answer.slip.title().into(), grouped(answer.times as u64)]
        });
        [heads.map(String::from).to_vec()].into_iter().chain(rows).collect()
    });
    let painter = ui.painter().with_clip_rect(geometry.paper);
    for answer in answers.iter().take(MOST_ARROWS).rev() {
        let Some((from, to)) =
            geometry.plot(answer.attempt.wanted).zip(geometry.plot(answer.attempt.given))
        else {
            continue;
        };
        let width = (1.2 * (answer.times as f32).sqrt()).min(6.0);
        painter.extend(crate::app::board::art::plane::arrow(
            from,
            to,
            7.0 + 2.0 * width,
            (width, palette.bad).into(),
        ));
        painter.circle_filled(from, 2.5 + width, palette.good);
    }
}
