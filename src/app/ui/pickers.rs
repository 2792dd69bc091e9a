//! Choosing rules and bots. The lists come from the presets and the table of bots.

use bevy_egui::egui::{self, FocusDirection, Key, Ui};

use super::gui::Display;
use super::spoken::{self, Spoken};
use super::words::{board_name, rules_title};
use super::{keypad, theme, widgets};
use crate::bots::BotSpec;
use crate::play::Lesson;
use crate::rules::{NationalFleet, Preset, Rules, Seed};
use crate::words::{listed, say};

/// The presets and the national fleets, with their names.
pub fn boards() -> impl Iterator<Item = (Rules, String)> {
    let presets = Preset::ALL.map(|preset| preset.rules()).into_iter();
    let boards = presets.chain(NationalFleet::ALL.iter().map(|fleet| fleet.rules()));
    boards.filter_map(|rules| Some((rules, board_name(&rules)?)))
}

/// The presets as chips. With custom rules, none is lit.
pub fn preset(ui: &mut Ui, current: &Rules) -> Option<Rules> {
    widgets::choice(ui, current, boards())
}

/// The presets as a drop-down list.
pub fn preset_list(ui: &mut Ui, current: &Rules) -> Option<Rules> {
    let title = |rules: &Rules| rules_title(rules).unwrap_or(say!("rules-title-custom"));
    let options = boards().map(|(rules, _)| (rules, title(&rules).into()));
    list(ui, say!("reader-list-rules"), title(current), current, options)
}

/// A drop-down list with a name that is spoken but not shown, and the value that was chosen from it.
pub fn list<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    current: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    // A list does not know its width in time to wrap by itself.
    if ui.layout().main_wrap && ui.available_size_before_wrap().x < width_of(ui, shown) + 50.0 {
        ui.end_row();
    }
    let list = egui::ComboBox::from_id_salt(name)
        .selected_text(shown)
        .wrap_mode(egui::TextWrapMode::Extend);
    let chosen = list.show_ui(ui, |ui| {
        let mut chosen = None;
        step_by_arrows(ui);
        for (value, text) in options {
            let option = ui.selectable_label(value == *current, text);
            take_focus(&option);
            if option.clicked() {
                chosen = Some(value);
                ui.close();
            }
        }
        chosen
    });
    spoken::edit(ui, chosen.response.id, |node| node.set_expanded(chosen.inner.is_some()));
    let list = chosen.response.named(name);
    let chosen = chosen.inner.flatten();
    if chosen.is_some() && ui.is_on_keyboard() {
        list.request_focus();
    }
    chosen
}

/// Left to egui, the arrows would go from an option to whatever lies under the list.
pub fn step_by_arrows(list: &Ui) {
    for (key, way) in
        [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)]
    {
        if list.input(|input| input.key_pressed(key)) {
            list.memory_mut(|memory| memory.move_focus(way));
        }
    }
}

/// Brings the keyboard into a list that has just opened, at the first option that this is called for.
pub fn take_focus(option: &egui::Response) {
    let focused = option.ctx.memory(|memory| memory.focused());
    let focused = focused.and_then(|id| option.ctx.read_response(id));
    if option.ctx.is_on_keyboard() && focused.is_none_or(|other| other.layer_id != option.layer_id)
    {
        option.request_focus();
    }
}

fn width_of(ui: &Ui, text: &str) -> f32 {
    let font = theme::regular(theme::BODY);
    ui.painter().layout_no_wrap(text.into(), font, egui::Color32::PLACEHOLDER).size().x
}

/// Every bot as a chip, lit if it is in `chosen`. Those that cannot play under the rules say why.
pub fn bot(ui: &mut Ui, rules: &Rules, chosen: &[BotSpec]) -> Option<BotSpec> {
    let mut bots: Vec<_> = Lesson::opponents(rules).collect();
    bots.extend(
        chosen.iter().filter(|&bot| !Lesson::opponents(rules).any(|offered| offered == *bot)),
    );
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        for bot in bots {
            let chip = widgets::chip_button(ui, chosen.contains(&bot), &bot.title());
            let chip = ui.add_enabled(can_play(ui, bot, rules), chip);
            if !chip.enabled() {
                spoken::edit(ui, chip.id, |node| {
                    node.set_description(say!("bot-needs-names-hint"))
                });
            }
            if chip.on_disabled_hover_text(say!("bot-needs-names-hint")).clicked() {
                clicked = Some(bot);
            }
        }
    });
    clicked
}

/// Checking builds the bot, which is too much work for every frame.
pub fn can_play(ui: &Ui, bot: BotSpec, rules: &Rules) -> bool {
    ui.data_mut(|data| {
        *data.get_temp_mut_or_insert_with(egui::Id::new((bot, rules)), || bot.check(rules).is_ok())
    })
}

/// A seed that can be typed, tapped in on a keypad, or drawn afresh.
pub fn seed(ui: &mut Ui, label: &str, current: Seed, fresh: impl FnOnce() -> Seed) -> Option<Seed> {
    let id = ui.id().with(label);
    // What is typed is kept apart from the seed, so that the box can be empty on the way to a number.
    let kept = ui.data(|data| data.get_temp::<(Seed, String)>(id));
    let mut text = kept
        .filter(|(seed, _)| *seed == current)
        .map_or_else(|| current.to_string(), |(_, text)| text);
    let mut is_editing = false;
    let renew = say!("rules-new-seed");
    // A long label stands over the box, so that six digits show.
    let is_beside = ui.available_width() > width_of(ui, label) + width_of(ui, renew) + 130.0;
    if !is_beside {
        ui.label(label);
    }
    let row = ui.horizontal(|ui| {
        if is_beside {
            ui.label(label);
        }
        let spacing = ui.spacing();
        let button = width_of(ui, renew) + 2.0 * spacing.button_padding.x + spacing.item_spacing.x;
        let size = [(ui.available_width() - button).clamp(40.0, 140.0), spacing.interact_size.y];
        let field = widgets::text_box(ui, &mut text, theme::BODY).id(id).char_limit(19);
        let field = ui.add_sized(size, field).named(label);
        is_editing = field.has_focus();
        if ui.has_keypad() {
            let popup = egui::Popup::from_toggle_button_response(&field);
            let popup =
                popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
                    ui.set_width(230.0);
                    if let Some(press) = keypad::show(ui, "1234567890") {
                        press.edit(ui, id, &mut text);
                    }
                });
            is_editing |= popup.is_some();
        }
        ui.button(renew).clicked()
    });
    text.retain(|letter| letter.is_ascii_digit());
    let seed = row.inner.then(fresh).or(text.parse().ok()).unwrap_or(current);
    let draft = if is_editing && !row.inner { text } else { seed.to_string() };
    ui.data_mut(|data| data.insert_temp(id, (seed, draft)));
    (seed != current).then_some(seed)
}

/// The box for the address where the game is hosted, which the desktop cannot know. Gives the new address.
pub fn site(ui: &mut Ui, rect: egui::Rect, current: &str) -> Option<String> {
    let mut site = current.to_owned();
    let hint = say!("lesson-site-hint");
    let field = widgets::text_box(ui, &mut site, theme::SMALL).hint_text(say!("lesson-site-short"));
    ui.place(rect, field).named(hint).on_hover_text(hint).changed().then_some(site)
}

/// Says which of the bots fire as if ships could touch, where the rules do not let them.
pub fn contact_note(ui: &mut Ui, rules: &Rules, bots: impl Iterator<Item = BotSpec>) {
    let mut careless: Vec<_> =
        bots.filter(|bot| bot.contact_note(rules).is_some()).map(|bot| bot.title()).collect();
    careless.dedup();
    if !careless.is_empty() {
        widgets::note(
            ui,
            say!("bot-ignores-contact", names = listed(&careless), count = careless.len()),
        );
    }
}
