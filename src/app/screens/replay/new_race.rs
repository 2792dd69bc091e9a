//! The dialog that sets up a race.

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Context, Ui};

use crate::app::gameplay::bundled;
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::race::Race;
use crate::app::gameplay::watch::Watch;
use crate::app::platform::Platform;
use crate::app::ui::{pickers, widgets};
use crate::bots::{BotSpec, Placer};
use crate::record::Record;
use crate::rules::Rules;
use crate::words::say;

/// What the New race dialog has chosen so far.
pub(super) struct RaceDraft {
    pub rules: Rules,
    pub bots: [BotSpec; 2],
}

impl RaceDraft {
    /// Starts from the bots on show, where they are bots.
    pub fn like(record: &Record) -> Self {
        let rules = record.rules;
        let fallback = crate::play::Lesson::default_opponent(&record.rules);
        let mut bots = record.games.iter().take(8).filter_map(|game| game.player.parse().ok());
        Self { rules, bots: [(); 2].map(|()| bots.next().unwrap_or(fallback)) }
    }

    /// Returns whether the dialog is still open.
    pub fn show(&mut self, ctx: &Context, commands: &mut Commands, platform: &Platform) -> bool {
        let mut done = false;
        let open = widgets::dialog(ctx, say!("replay-new-race"), 580.0, |ui| {
            self.choices(ui);
            ui.add_space(6.0);
            let bots = self.bots.to_vec();
            let fresh = widgets::wide(ui, widgets::primary(ui, say!("replay-new-fresh"))).clicked();
            let placed = widgets::wide(ui, Button::new(say!("replay-new-place"))).clicked();
            widgets::section(ui, say!("replay-new-recorded"));
            let titles = bundled::TITLES.map(|title| title.text());
            let recorded = widgets::choice(ui, &usize::MAX, titles.into_iter().enumerate());
            if fresh {
                commands.trigger(Watch::Race(Race::seeded(
                    &self.rules,
                    bots,
                    platform.fresh_seed(),
                    0,
                    Placer::Uniform,
                )));
            } else if placed {
                commands.trigger(OpenPlacement::Race(self.rules, bots));
            } else if let Some(index) = recorded {
                commands.trigger(Watch::Bundled(index));
            }
            done = fresh || placed || recorded.is_some();
        });
        open && !done
    }

    fn choices(&mut self, ui: &mut Ui) {
        widgets::section(ui, say!("replay-new-board"));
        self.rules = pickers::preset(ui, &self.rules).unwrap_or(self.rules);
        let titles = [say!("replay-new-first-bot"), say!("replay-new-second-bot")];
        for (bot, title) in self.bots.iter_mut().zip(titles) {
            if !pickers::can_play(ui, *bot, &self.rules) {
                *bot = crate::play::Lesson::default_opponent(&self.rules);
            }
            widgets::section(ui, title);
            *bot = pickers::bot(ui, &self.rules, &[*bot]).unwrap_or(*bot);
        }
    }
}
