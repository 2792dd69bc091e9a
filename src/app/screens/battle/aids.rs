//! The switches that help a player, as far as the lesson allows them.

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Rect, Ui, vec2};

use super::BattleDialog;
use crate::app::board::legend::Scale;
use crate::app::gameplay::hand_in::OpenHandIn;
use crate::app::gameplay::odds::{Examine, Tab};
use crate::app::services::preferences::Preferences;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{theme, widgets};
use crate::play::{Battle, Link, Switch};
use crate::words::{Noun, noun, say};

const SWITCHES: [(Switch, Noun); 4] = [
    (Switch::Thinking, noun!("aid-thinking")),
    (Switch::Hint, noun!("aid-hint")),
    (Switch::Hover, noun!("aid-hover")),
    (Switch::Click, noun!("aid-click")),
];

pub(super) struct Aids<'a> {
    pub battle: &'a Battle,
    /// The way back to the battle.
    pub link: Link,
    pub preferences: &'a Preferences,
}

impl Aids<'_> {
    /// Draws them along the bottom of the column, and gives the room that is left.
    pub fn column(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        mut room: Rect,
        dialog: &mut Option<BattleDialog>,
    ) -> Rect {
        if ui.has_keypad() {
            if ui
                .place(
                    room.cut_bottom(ui.spacing().interact_size.y),
                    Button::new(say!("battle-more")),
                )
                .clicked()
            {
                *dialog = Some(BattleDialog::More);
            }
        } else if !ui.is_presenting() {
            layout::bottom(ui, &mut room, "aids", |ui| self.show(ui, commands, dialog));
        }
        room
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, dialog: &mut Option<BattleDialog>) {
        let Self { battle, preferences, .. } = *self;
        ui.spacing_mut().item_spacing.y = 0.0;
        if !ui.is_touch() {
            ui.spacing_mut().interact_size.y = 29.0;
        }
        for (switch, text) in SWITCHES.into_iter().filter(|&(switch, _)| battle.allows(switch)) {
            widgets::setting(ui, commands, preferences, switch, text.text());
        }
        if battle.allows(Switch::Hint) {
            if preferences.is_on(Switch::Thinking) || preferences.is_on(Switch::Hint) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0));
                let scale =
                    if preferences.is_on(Switch::Hint) { Scale::Chance } else { Scale::Score };
                scale.paint(ui, rect, theme::SMALL);
            }
            ui.add_space(4.0);
            if widgets::wide(ui, Button::new(say!("aid-odds"))).clicked() {
                commands.trigger(Examine::game(
                    &battle.recorded_game(battle.viewer()),
                    usize::MAX,
                    self.link.clone(),
                    Tab::Maps,
                ));
            }
        }
        if battle.lesson().name_it || battle.lesson().plot_it {
            ui.add_space(4.0);
            if widgets::wide(ui, Button::new(say!("aid-report"))).clicked() {
                *dialog = Some(BattleDialog::Report);
            }
        }
        if battle.can_hand_in() {
            ui.add_space(4.0);
            if widgets::wide(ui, Button::new(say!("aid-hand-in"))).clicked() {
                commands.trigger(OpenHandIn);
            }
        }
    }
}
