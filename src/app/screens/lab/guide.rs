//! "How to read these numbers", with switches that put each caveat to the test.

use bevy::prelude::Commands;
use bevy_egui::egui::{Context, RichText, Ui};

use crate::app::gameplay::lab::{Lab, LabIntent, markovs};
use crate::app::ui::{theme, widgets};
use crate::arena::FirstMove;
use crate::words::{decimal, percent, say};

/// Returns whether the dialog is still open.
pub(super) fn show(ctx: &Context, commands: &mut Commands, lab: &Lab) -> bool {
    let bots = lab.run().filter(|run| run.games() > 0).map_or(&[][..], |run| &run.report.bots);
    widgets::dialog(ctx, say!("lab-guide"), 820.0, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        topic(ui, say!("lab-guide-whiskers-title"), say!("lab-guide-whiskers"));

        topic(ui, say!("lab-guide-first-move-title"), say!("lab-guide-first-move"));
        let listed = lab.plan.first_move == FirstMove::Listed;
        if widgets::toggle(ui, listed, say!("lab-guide-listed-first")).clicked() {
            commands.trigger(LabIntent::FirstMove(if listed {
                FirstMove::Alternate
            } else {
                FirstMove::Listed
            }));
        }
        let rivals = bots.iter().filter(|bot| bot.duels > 0);
        let rates = rivals.map(|bot| {
            say!("lab-guide-wins", name = bot.title, percent = percent(bot.win_rate.value, 1))
        });
        findings(ui, rates);

        topic(ui, say!("lab-guide-self-play-title"), say!("lab-guide-self-play"));
        let means = bots.iter().map(|bot| {
            let mean = decimal(bot.mean.value, 1);
            let winner = decimal(bot.self_play_mean.value, 1);
            say!("lab-guide-means", name = bot.title, mean = mean, winner = winner)
        });
        findings(ui, means);

        topic(ui, say!("lab-guide-contact-title"), say!("lab-guide-contact"));
        let places: Vec<_> = markovs()
            .iter()
            .filter_map(|spec| bots.iter().position(|bot| bot.spec == Some(*spec)))
            .collect();
        let on = markovs().iter().all(|bot| lab.plan.bots.contains(bot));
        if widgets::toggle(ui, on, say!("lab-guide-contact-cost")).clicked() {
            commands.trigger(LabIntent::ContactCost(!on));
        }
        if let (Some(run), &[plain, careful]) = (lab.run(), &places[..]) {
            finding(ui, &run.report.compare(careful, plain).sentence);
        }
    })
}

fn topic(ui: &mut Ui, title: &str, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(theme::bold(18.0)));
    ui.label(text);
}

fn finding(ui: &mut Ui, text: &str) {
    if !text.is_empty() {
        let colour = theme::Palette::current(ui.ctx()).accent;
        ui.label(RichText::new(text).font(theme::bold(theme::BODY)).color(colour));
    }
}

/// A figure for each bot. A line breaks between two of them sooner than inside one.
fn findings(ui: &mut Ui, figures: impl Iterator<Item = String>) {
    let unbroken: Vec<_> = figures.map(|chart| chart.replace(' ', "\u{a0}")).collect();
    finding(ui, &unbroken.join("  ·  "));
}
