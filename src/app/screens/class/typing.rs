//! The dialogs in which a teacher types: one name, or one pupil's code after another.

use bevy::prelude::Commands;
use bevy_egui::egui::{Id, Key, Ui};

use super::dialogs::{Next, dialog};
use crate::app::gameplay::class_report::{ClassIntent, ClassReport};
use crate::app::screens::name;
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{keypad, keys, widgets};
use crate::classroom::{Class, MAX_NAME};
use crate::words::say;

/// The most characters in the box for a code, which may have its name with it.
const MAX_CODE: usize = 200;

/// A dialog with one box, whose text goes to `then` once it is confirmed.
pub fn ask(
    ui: &Ui,
    title: &str,
    hint: &str,
    text: &mut String,
    then: impl FnOnce(String) -> Next,
) -> Next {
    dialog(ui, title, 460.0, |ui, next| {
        let is_entered = name::field(ui, text, hint);
        let is_clicked = widgets::wide(ui, widgets::primary(ui, say!("name-confirm"))).clicked();
        if (is_entered || is_clicked) && !text.trim().is_empty() {
            *next = then(text.clone());
        }
    })
}

/// Whether a paste is one code or one name. A list or a long link is added as it is.
pub fn fits_a_box(text: &str) -> bool {
    !text.trim().contains('\n') && text.chars().count() <= MAX_CODE
}

#[derive(Default)]
pub struct Typing {
    /// The code, and the name.
    texts: [String; 2],
    /// Which of them the keypad types in.
    last_focused: usize,
    has_added: bool,
}

impl Typing {
    pub fn show(&mut self, ui: &Ui, commands: &mut Commands, report: &ClassReport) -> Next {
        let ids = ["hand-in code", "hand-in name"].map(Id::new);
        let next = dialog(ui, say!("class-typing-title"), 560.0, |ui, _| {
            widgets::keep_focus(ui, ids[self.last_focused]);
            for (place, (hint, most)) in
                [(say!("class-typing-code"), MAX_CODE), (say!("class-typing-name"), MAX_NAME)]
                    .into_iter()
                    .enumerate()
            {
                let field = widgets::text_box(ui, &mut self.texts[place], 22.0)
                    .id(ids[place])
                    .char_limit(most);
                if ui
                    .add_sized([ui.available_width(), 48.0], field.hint_text(hint))
                    .named(hint)
                    .has_focus()
                {
                    self.last_focused = place;
                }
            }
            let keys: String = ('0'..='9').chain(name::letters(true)).chain(['␣']).collect();
            if ui.has_keypad()
                && let Some(press) = keypad::show(ui, &keys)
            {
                press.edit(ui, ids[self.last_focused], &mut self.texts[self.last_focused]);
            }
            let is_entered = ui.text_edit_focused() && keys::fresh_press(ui, Key::Enter);
            if (widgets::wide(ui, widgets::primary(ui, say!("class-typing-add"))).clicked()
                || is_entered)
                && !self.texts[0].trim().is_empty()
            {
                ui.memory_mut(|memory| memory.request_focus(ids[self.submit(commands)]));
            }
            if let Some(intake) = report.intake().filter(|_| self.has_added) {
                let (text, ink) = intake
                    .problems
                    .first()
                    .map_or((intake.to_string(), ui.palette().good), |problem| {
                        (problem.shown(report.hide_names), ui.palette().bad)
                    });
                ui.colored_label(ink, text);
            }
        });
        self.has_added &= matches!(next, Next::Stay);
        next
    }

    /// Gives the box that is to be typed in next. A mistyped code stays in its own, to be mended.
    fn submit(&mut self, commands: &mut Commands) -> usize {
        let [code, name] = self.texts.clone();
        let mut trial = Class::default();
        let is_sound = trial.add_code(&code, &name).problems.is_empty();
        let is_unnamed = trial.works().iter().any(|work| work.name().is_empty());
        if is_unnamed && self.last_focused == 0 {
            return 1;
        }
        if is_sound {
            self.texts = Default::default();
        }
        self.has_added = true;
        commands.trigger(ClassIntent::Code { code, name });
        0
    }
}
