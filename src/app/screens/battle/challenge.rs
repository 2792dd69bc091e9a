//! The dialog that makes a challenge for a friend, and the card that shows one being answered.

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, RichText, Ui};

use super::places::Side;
use crate::app::services::links;
use crate::app::ui::gui::Display;
use crate::app::ui::{caption, theme, widgets};
use crate::play::{Battle, Challenge, Link, Seat};
use crate::words::say;

/// Returns whether it is still open.
pub fn dialog(ui: &Ui, commands: &mut Commands, battle: &Battle, site: &str) -> bool {
    let you = battle.viewer();
    let sunk = battle.yours().is_finished().then_some(you);
    let own = battle.player(you.other()).map(|_| you.other());
    widgets::dialog(ui, say!("challenge-title"), 560.0, |ui| {
        ui.label(say!("challenge-how"));
        for attacker in [sunk, own].into_iter().flatten() {
            let challenge = Challenge::after(battle, attacker);
            ui.separator();
            let title = if attacker == you {
                say!("challenge-sunk-fleet", count = challenge.shots)
            } else {
                say!("challenge-own-fleet", count = challenge.shots)
            };
            widgets::section(ui, &title);
            ui.label(
                RichText::new(challenge.code()).font(theme::bold(30.0)).color(ui.palette().accent),
            );
            let link = format!("{site}?{}", Link::to_answer(challenge).query());
            ui.columns_const(|[left, right]| {
                for (ui, label, text) in [
                    (left, say!("challenge-copy-link"), link),
                    (right, say!("challenge-copy-code"), challenge.code()),
                ] {
                    if widgets::wide(ui, Button::new(label)).clicked() {
                        commands
                            .trigger(links::copied(&text, say!("challenge-copied", text = text)));
                        ui.copy_text(text);
                    }
                }
            });
        }
    })
}

/// In the place of the player's own board, which a challenge does not have.
pub fn card(ui: &Ui, side: &Side, battle: &Battle, count: u16) {
    let fired = say!("challenge-fired", count = battle.game(Seat::First).shots().len());
    let (room, size) = if side.is_small {
        (side.board.union(side.prompt).with_max_y(side.title.bottom()), 18.0)
    } else {
        (widgets::card(ui, side.board), 32.0)
    };
    let goal = if is_lost(battle, count) {
        say!("challenge-lost").into()
    } else {
        say!("challenge-goal", count = count)
    };
    let text = [goal, fired].join("\n");
    caption::bold(&text, size).centred().paint(ui, room);
}

/// Whether the battle goes on, although even a hit with every shot would take more than `count` shots.
pub fn is_lost(battle: &Battle, count: u16) -> bool {
    !battle.is_over() && battle.game(Seat::First).earliest_finish() > count.into()
}
